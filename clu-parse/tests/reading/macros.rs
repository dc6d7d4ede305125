//! Macro expansion and conditions.

use super::*;

/// What `code` expands to after `definitions`, seen as an attribute of a kernel.
fn expansion(definitions: &str, code: &str) -> String {
    let program = read(&format!(
        "{definitions}\nkernel __attribute__((a({code}))) void k(void) {{}}"
    ));
    let attribute = &program.kernels[0].attributes[0];
    attribute["a(".len()..attribute.len() - 1].trim().to_owned()
}

#[test]
fn macros_expand_as_in_c99() {
    for (definitions, code, expected) in [
        ("#define A A + B\n#define B A", "A", "A + A"),
        ("#define f(a) a*g\n#define g(a) f(a)", "f(2)(9)", "2*9*g"),
        ("#define F(x) x\n#define G F", "G (1) G", "1 F"),
        (
            "#define S(x) #x",
            r#"S( a  +"b\n" '"' )"#,
            r#""a +\"b\\n\" '\"'""#,
        ),
        (
            "#define S(x) #x\n#define X(x) S(x)\n#define D dir",
            "X(D/f.h) S(D) S()",
            r#""dir/f.h" "D" """#,
        ),
        (
            "#define C(a, b, c) a ## b ## c",
            "C(1, 2, 3) C(, x, ) C(,,) C(<, <, =)",
            "123 x <<=",
        ),
        (
            "#define C(a, b) a ## b\n#define AB 1\n#define A 2",
            "C(A, B)",
            "1",
        ),
        (
            "#define H # ## #\n#define S(x) #x\n#define X(x) S(x)",
            "X(H)",
            r###""##""###,
        ),
        (
            "#define V(a, ...) [a|__VA_ARGS__|#__VA_ARGS__]",
            "V(1, 2, 3) V(1)",
            r#"[1|2, 3|"2, 3"] [1||""]"#,
        ),
        (
            "#define P(f, ...) p(f, ## __VA_ARGS__)",
            "P(1) P(1,2)",
            "p(1) p(1,2)",
        ),
        (
            "#define P(f, rest...) p(f, ##rest)",
            "P(1) P(1,2,3)",
            "p(1) p(1,2,3)",
        ),
        (
            "#define O(a, ...) a __VA_OPT__(+ (__VA_ARGS__))",
            "O(1) O(1, 2)",
            "1 1 + (2)",
        ),
        (
            "#define F(a, b) a b",
            "F(1,\n#ifdef F\n2\n#else\n3\n#endif\n)",
            "1 2",
        ),
        (
            "#define E()\n#define D(x) x E()\n#define A() 1\n#define R(x) x",
            "D(A)() R(D(A)())",
            "A () 1",
        ),
        (
            "%:define S(x) %:x\n??=define T ??< ??>",
            "S(<: :>) T",
            r#""<: :>" { }"#,
        ),
        ("#def\\\nine LO\\ \nNG 1??/\n2", "LONG", "12"),
        (
            "/* a\nb */ # /**/ define A /* c\nd */ 1 // e \\\nf",
            "A",
            "1",
        ),
        (
            "#define L __LINE__\n",
            "L __LINE__ __FILE__",
            r#"3 3 "main.cl""#,
        ),
        (
            "#define N 70\n#line N \"other.cl\"",
            "__LINE__ __FILE__",
            r#"70 "other.cl""#,
        ),
        (
            "#define T(x) x x",
            "__COUNTER__ T(__COUNTER__) __COUNTER__",
            "0 1 1 2",
        ),
        (
            "#define A 1\n#pragma push_macro(\"A\")\n#undef A\n#define A 2\n_Pragma(\"pop_macro(\\\"A\\\")\")",
            "A",
            "1",
        ),
    ] {
        assert_eq!(
            expansion(definitions, code),
            expected,
            "after:\n{definitions}"
        );
    }
}

#[test]
fn conditions_are_evaluated_in_64_bits() {
    let holds = |condition| {
        expansion(
            &format!("#define D defined(D)\n#if {condition}\n#define R 1\n#endif"),
            "R",
        ) == "1"
    };
    for condition in [
        "2 + 3 * 4 == 14 && (1 << 40) / 1024 == 0x40000000",
        "-1 < 0 && -1 > 0u && -7 / 2 == -3 && -8 >> 1 == -4",
        "0 ? 1 / 0 : 1 || 1 % 0",
        "(1 ? -1 : 0u) > 0",
        "'a' == 97 && '\\377' < 0 && '\\n' == 10 && 010 == 0b1000",
        "D && !defined UNSET && UNSET == 0 && true",
        "__OPENCL_VERSION__ == CL_VERSION_1_2 && defined cl_khr_fp64",
        "defined __has_attribute && !__has_attribute(packed) && !__has_builtin(x)",
        "__has_include(\"main.cl\") && !__has_include(<main.cl>)",
    ] {
        assert!(holds(condition), "{condition}");
    }
    for condition in [
        "1 - 1",
        "defined __clang__ || defined __GNUC__ || defined cl_khr_fp16",
        "false",
    ] {
        assert!(!holds(condition), "{condition}");
    }
}

#[test]
fn inactive_branches_may_hold_anything() {
    let source = "#if 0\ndon't @ \"\n#bogus\n#if 1/0\n#error no\n#endif\n#elif 1\nkernel void k() {}\n#elif 1/0\n#endif";
    assert_eq!(interface(&read(source)), "k()");
}

#[test]
fn includes_follow_the_search_order_of_c() {
    let mut options = Options::default();
    options.include_dirs = vec!["first".into(), "second".into()];
    let main = "#define H(x) <x.h>\n#include \"a.h\"\n#include H(a)\n#include \"sub\\b.h\"";
    let files = [
        ("main.cl", main),
        ("a.h", "kernel void beside() {}"),
        ("first/a.h", "kernel void first() {}\n#include_next <a.h>"),
        ("second/a.h", "kernel void second() {}"),
        ("sub/b.h", "#include \"a.h\""),
        ("sub/a.h", "kernel void nested() {}"),
    ];
    assert_eq!(
        interface(&read_files(&files, &options)),
        "beside() first() second() nested()"
    );
}

#[test]
fn a_warning_directive_is_passed_on() {
    assert_has(
        &lines(&read("#warning it's old\nkernel void k() {}").warnings),
        "1:1: warning: #warning it's old",
    );
}
