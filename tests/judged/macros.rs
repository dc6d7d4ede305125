//! Random macro programs and conditions.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::*;

/// Balanced token soup made of `atoms` and calls.
fn code(atoms: &'static [&'static str]) -> impl Strategy<Value = String> {
    let soup = |item: BoxedStrategy<String>| vec(item, 0..4).prop_map(|items| items.join(" "));
    let item = select(atoms)
        .prop_map(String::from)
        .prop_recursive(3, 12, 3, move |inner| {
            let callee = select(&["F", "G", "V", "A", ""][..]);
            (callee, soup(inner.clone()), soup(inner)).prop_map(|(callee, first, second)| {
                match callee {
                    "G" => format!("G({first}, {second})"),
                    "V" if second.len() % 2 == 1 => format!("V({first}, {second}, 7)"),
                    _ => format!("{callee}({first})"),
                }
            })
        });
    soup(item.boxed())
}

fn macro_program() -> impl Strategy<Value = String> {
    const PLAIN: &[&str] = &["A", "B", "F", "V", "n", "1", "+", "\"s\\n\"", "A ## B"];
    const USE: &[&str] = &["A", "B", "AB", "F", "V", "n", "2", "'\"'"];
    const UNARY: &[&str] = &["x", "x", "#x", "A", "B", "F", "V", "n ## x", "-"];
    const BINARY: &[&str] = &["x", "y", "#y", "x ## y", "A", "F", "*"];
    const VARIADIC: &[&str] = &[
        "x",
        "[__VA_ARGS__]",
        "#__VA_ARGS__",
        "V(x , ## __VA_ARGS__)",
        "B",
        "F",
    ];
    (code(PLAIN), code(PLAIN), code(UNARY), code(BINARY), code(VARIADIC), vec(code(USE), 4)).prop_map(
        |(a, b, f, g, v, uses)| {
            format!(
                "#define A {a}\n#define B {b}\n#define AB F\n#define F(x) {f}\n#define G(x, y) {g}\n#define V(x, ...) {v}\n\
                 kernel __attribute__((seen({}))) void k(void) {{}}\n",
                uses.join(" ; ")
            )
        },
    )
}

fn condition() -> impl Strategy<Value = String> {
    const ATOMS: &[&str] = &[
        "0",
        "1",
        "7",
        "3u",
        "0x7fffffff",
        "0xffffffffffffffff",
        "1ULL",
        "'a'",
        "UNSET",
        "defined D",
        "D",
    ];
    const BINARY: &[&str] = &[
        "+", "-", "*", "/", "%", "<", ">=", "==", "!=", "&", "|", "^", "&&", "||",
    ];
    select(ATOMS).prop_map(String::from).prop_recursive(4, 20, 3, |inner| {
        prop_oneof![
            4 => (inner.clone(), select(BINARY), inner.clone()).prop_map(|(a, op, b)| format!("{a} {op} {b}")),
            1 => (select(&["-", "!", "~", ""][..]), inner.clone()).prop_map(|(op, a)| format!("{op}({a})")),
            1 => (inner.clone(), select(&["<<", ">>"][..]), 0..140).prop_map(|(a, op, n)| format!("(({a}) {op} {n})")),
            1 => vec(inner, 3).prop_map(|parts| format!("({} ? {} : {})", parts[0], parts[1], parts[2])),
        ]
    })
}

/// Both reject the source, or both leave the same tokens in its kernel's attribute.
fn agrees_with_gcc(source: &str) -> Result<(), TestCaseError> {
    let ours = parse(source, &Options::default());
    // Chance sometimes writes a macro bomb, and GCC has no limit on those.
    let is_bomb = |errors: &Vec<Diagnostic>| errors[0].message.contains("than the limit of");
    prop_assume!(!ours.as_ref().is_err_and(is_bomb));
    let folder = Scratch::new();
    folder.write("main.cl", source);
    let theirs = gcc_preprocess(&folder, "main.cl", &[]);

    prop_assert_eq!(
        ours.is_ok(),
        theirs.code == Some(0),
        "{:?}\n{}",
        ours.err(),
        theirs.stderr
    );
    if let Ok(program) = ours {
        let ours = format!(
            "kernel __attribute__(({})) void k(void) {{}}",
            program.kernels[0].attributes[0]
        );
        prop_assert_eq!(without_spaces(&ours), without_spaces(&theirs.stdout));
    }
    Ok(())
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn macros_expand_as_gcc_expands_them(source in macro_program()) {
        agrees_with_gcc(&source)?;
    }

    /// In OpenCL C a condition has 128 bits, so GCC is no judge of it.
    #[test]
    fn conditions_hold_where_clang_says_so(condition in condition()) {
        let bits = [0, 1, 2, 31, 32, 63, 64, 127].map(|bit| format!("({condition}) >> {bit} & 1"));
        let tests = bits.into_iter().chain([format!("0 * ({condition}) - 1 < 0")]).enumerate();
        let members: String = tests.map(|(n, test)| format!("#if {test}\nchar m{n}[1 << {n}];\n#endif\n")).collect();
        let source = format!("#define D 2 - 5\nstruct s {{ char m[512];\n{members}}};\nkernel void k(global struct s *s) {{}}");
        let ours = parse(&source, &Options::default());
        let theirs = clang_check(ours.as_ref().map_or(source.as_bytes(), |it| &it.bundle), &[]);
        prop_assert_eq!(ours.is_ok(), theirs.code == Some(0), "{:?}\n{}", ours.err(), theirs.stderr);
    }
}
