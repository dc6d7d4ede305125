//! Constants: clang must confirm the type and the value of each.

use clu_parse::model::{Constant, Number, Scalar};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::*;

/// Compiles only if each constant has the model's value, and its type unless that was narrowed.
fn judge(source: &str, driver_options: &str) -> Program {
    let mut options = Options::default();
    options.driver_options = driver_options.into();
    let program = parse(source, &options).unwrap();
    let mut text = format!("#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n{source}\n");
    for (index, constant) in program.constants.iter().enumerate() {
        let Constant { name, scalar, .. } = constant;
        let ty = scalar.name();
        let claim = match constant.value {
            Number::Integer(value) => format!("(ulong)({name}) == {}UL", value as u64),
            Number::Float(value) if value.is_nan() => format!("({name}) != ({name})"),
            Number::Float(value) => {
                format!("(double)({name}) == {}", exactly(value))
            }
        };
        let may_be_wide = matches!(scalar, Scalar::Long | Scalar::Ulong);
        let wide = format!("{may_be_wide} && sizeof({name}) == 16");
        let same = format!("__builtin_types_compatible_p(__typeof__({name}), {ty})");
        text += &format!("enum {{ claim{index} = 1 / (({claim}) && ({same} || {wide})) }};\n");
    }
    let arguments: Vec<&str> = driver_options.split_whitespace().collect();
    let outcome = clang_check(text.as_bytes(), &arguments);
    assert_eq!(outcome.code, Some(0), "{source}\n{}", outcome.stderr);
    program
}

fn exactly(value: f64) -> String {
    format!("{value:e}").replace("inf", "1.0 / 0.0")
}

fn expression() -> impl Strategy<Value = String> {
    const ATOMS: &str = "0 1 7 63 64 3u 2L 5UL 1LL 1ULL 0x7fffffff 0x80000000 2147483648 \
        0xffffffffffffffff 9223372036854775808 0x1000001000000001 017 'a' '\\xff' L'é' true \
        INT_MIN LONG_MIN CLK_FILTER_LINEAR SMALL UNSIGNED WIDE NEXT byte sizeof(WIDE) sizeof(\"é\") @ @";
    const FLOATS: &[&str] = &[
        "0.1f",
        "0.1",
        "2.5h",
        "16777217",
        "0x1.000001000000001p0f",
        "1e-40f",
    ];
    const BINARY: &str = "+ - * < >= == != & | ^ && || << >>";
    const PREFIXES: &str =
        "- ! ~ + (char) (uchar) (short) (int) (uint) (long) (ulong) (bool) (LL) (ULL)";
    let words = |text: &'static str| select(text.split_whitespace().collect::<Vec<_>>());
    let integer = words(ATOMS)
        .prop_map(String::from)
        .prop_recursive(3, 10, 3, move |inner| {
            let pair = (inner.clone(), inner.clone());
            prop_oneof![
                5 => (pair.clone(), words(BINARY)).prop_map(|((a, b), op)| format!("{a} {op} {b}")),
                2 => (pair, words("/ %")).prop_map(|((a, b), op)| format!("{a} {op} (({b}) | 2)")),
                3 => (words(PREFIXES), inner.clone()).prop_map(|(op, a)| format!("{op}({a})")),
                1 => vec(inner, 3).prop_map(|it| format!("({} ? {} : {})", it[0], it[1], it[2])),
            ]
        });
    let floating = (
        integer.clone(),
        words("+ * / <"),
        select(FLOATS),
        words("(float) (double) +"),
    );
    prop_oneof![
        2 => integer.clone().prop_map(|it| format!("({it})")),
        1 => integer,
        1 => floating.prop_map(|(a, op, b, cast)| format!("(({cast}({a}) {op} {b}) != 0 ? {cast}({a}) {op} {b} : 1)")),
    ]
}

fn macros() -> impl Strategy<Value = String> {
    vec(expression(), 60).prop_map(|bodies| {
        let mut source = "#define LL long long\n#define ULL unsigned long long\n\
            enum { SMALL = 1L }; enum { UNSIGNED = 3000000000 }; enum { WIDE = 1ULL << 40, NEXT };\n\
            constant uchar byte = {300};\n"
            .to_owned();
        let mut previous = "1".to_owned();
        for (index, body) in bodies.iter().enumerate() {
            source += &format!("#define M{index} {}\n", body.replace('@', &previous));
            if !body.contains(" != 0 ? ") && !body.contains("@ ") {
                previous = format!("M{index}");
            }
        }
        source
    })
}

proptest! {
    #![proptest_config(Config { max_shrink_iters: 300, ..seeded(20) })]

    #[test]
    fn random_expressions_have_the_values_that_clang_finds(source in macros()) {
        prop_assert_eq!(judge(&source, "").constants.len(), 65);
    }
}

#[test]
fn tables_have_the_length_that_clang_finds() {
    let tables = [
        "char t[] = {\"hello\"}",
        "char t[] = {\"a\" \"b\",}",
        "int t[] = L\"é\"",
        "char t[][4] = {\"a\", \"b\", {'c'}, \"d\"}",
        "char t[][4] = {\"a\"}",
        "P t[] = {{1, 0}, {0, 1}, {2}}",
        "P t[] = {1, 2, 3, 4, 5}",
        "P t[] = {(P){1, 2}, (P){3, 4}, 5}",
        "P t[] = {[2].y = 1, [0] = {1}, {2}}",
        "N t[] = {1, {2, 3}, \"ab\", 4, {5}, 6, 7, 8, 9, {1}, {2}, {3}}",
        "U t[] = {1, 2, 3}",
        "int t[][3] = {{1}, {2}, 3, 4, 5, 6}",
        "int t[] = {1, [9] = 2, 3, [4] = 5}",
        "int t[] = {[A] = 1, [B + 1 ... 7] = 2, A, B, (1), -A}",
        "float2 t[] = {(float2)(1, 2), 3, {4, 5}, (float2){6, 7}}",
        "int u[2] = {1, 2}, t[] = {1, 2, 3}",
    ];
    for table in tables {
        let source = format!(
            "enum {{ A, B }}; typedef struct {{ int x, y; }} P; typedef union {{ int a[2]; P p; }} U;
             typedef struct {{ int n; P p; char s[3]; }} N; constant {table};\n#define SIZE sizeof t"
        );
        assert_eq!(judge(&source, "").constants.len(), 3, "{table}");
    }
}

#[test]
fn declarations_and_options_give_the_values_that_clang_finds() {
    let choice =
        |condition: &str| format!("#if {condition}\n#define X 1\n#else\n#define X 2\n#endif");
    let aligned =
        "enum __attribute__((aligned(16))) E { A }; typedef int I __attribute__((aligned(8)));";
    for (source, options) in [
        ("enum { X = 4 };\n#define X 8".into(), ""),
        ("constant int X = 4;\n#define X 0.5f".into(), ""),
        ("enum { A = 0x7fffffff, B, X = sizeof(B) };\n#define Y sizeof(B)".into(), ""),
        ("enum { A = -1, B = 0x80000000 };\n#define X (-B < 0)".into(), ""),
        ("enum { X = ~0ULL };".into(), ""),
        ("constant float X = {2.5,};".into(), ""),
        ("struct s { __fp16 h; __INTPTR_TYPE__ p; __UINT_FAST16_TYPE__ f; };\n#define X sizeof(struct s)".into(), ""),
        ("union U { _Static_assert(1, \"\"); int a[3]; };\n#define X sizeof(union U)".into(), ""),
        (format!("{aligned}\nstruct s {{ char c; enum E e; I i[3]; char d; }};\n#define X sizeof(struct s)"), ""),
        ("#define F(a) a * 2\n#define N 3\n#define P (N + 1)\n#define CALL(f, p) f p\n#define X CALL(F, P)".into(), ""),
        ("#define N 3\n#define P (N + 1)\n#define S(a) #a\n#define T(a) S(a)\n#define X sizeof T(P)".into(), ""),
        (choice("CLK_FILTER_LINEAR && CLK_RGBA > CLK_R"), ""),
        (choice("(1ULL << 64) && 0xffffffffffffffff > -1"), ""),
        (choice("defined __FAST_RELAXED_MATH__"), "-cl-fast-relaxed-math"),
        (choice("__OPENCL_C_VERSION__ == 200"), "-cl-std=CL2.0"),
        ("#ifndef X\n#define X 4\n#endif".into(), "-w -D X=8 -DY=1 -UY"),
        ("#define X 0.1".into(), "-cl-single-precision-constant"),
    ] as [(String, &str); 17]
    {
        let program = judge(&source, options);
        assert!(program.constants.iter().any(|it| it.name == "X"), "{source}");
    }
}
