//! Hostile input ends in an error, also unoptimised and on a small stack.

use super::*;

fn on_small_stack<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    std::thread::scope(|scope| {
        std::thread::Builder::new()
            .stack_size(2 << 20)
            .spawn_scoped(scope, work)
            .unwrap()
            .join()
            .unwrap()
    })
}

fn in_length(expression: &str) -> String {
    format!("struct s {{ char a[{expression}]; }}; kernel void k(struct s v) {{}}")
}

fn chain(depth: usize, link: impl Fn(usize) -> String) -> String {
    let links: String = (1..=depth).map(link).collect();
    format!("typedef int T0; {links} kernel void k(global T{depth} *v) {{}}")
}

/// Each way to nest, `depth` deep.
fn nestings(depth: usize) -> Vec<String> {
    let around = |open: &str, core: &str, close: &str| {
        [&open.repeat(depth), core, &close.repeat(depth)].concat()
    };
    let kernel = "kernel void k() {}";
    vec![
        format!("kernel void k() {{ {} }}", around("{", "", "}")),
        format!("#if {}\n#endif\n{kernel}", around("(", "1", ")")),
        format!("#if {}\n#endif\n{kernel}", around("!", "1", "")),
        format!("#if {}\n#endif\n{kernel}", around("1 ? 1 : ", "1", "")),
        format!("#define F(x) x\n{}", around("F(", kernel, ")")),
        (0..depth)
            .map(|n| format!("#define F{n}(x) x\n#define G{n} F{n}(G{})\n", n + 1))
            .collect::<String>()
            + "int G0;",
        in_length(&around("1 | 1 & 1 + 1 * (", "1", ")")),
        in_length(&around("(int)", "1", "")),
        in_length(&around("sizeof ", "1", "")),
        format!("kernel void k(global int {}) {{}}", around("(", "*x", ")")),
        format!("kernel void k(global int x{}) {{}}", "[1]".repeat(depth)),
        format!(
            "typedef {} T; kernel void k(T v) {{}}",
            around("struct { ", "int", " a; }")
        ),
        chain(depth, |n| format!("typedef T{} T{n}[1];", n - 1)),
        chain(depth, |n| {
            format!("typedef struct {{ T{} a; }} T{n};", n - 1)
        }),
    ]
}

#[test]
fn nesting_below_the_limit_is_read() {
    for source in nestings(250) {
        on_small_stack(|| read(&source));
    }
}

#[test]
fn nesting_beyond_the_limit_is_refused() {
    for source in nestings(20_000) {
        assert_has(&on_small_stack(|| errors(&source)), "the limit of 256");
    }
    let brackets = format!("kernel void k() {{ {}", "(".repeat(100_000));
    assert_has(
        &errors(brackets),
        "1:274: error: brackets are nested deeper than the limit of 256",
    );
}

#[test]
fn rules_that_recur_through_each_other_share_the_limit() {
    for (open, close) in [
        ("sizeof(char[", "])"),
        ("sizeof(struct { char a[", "]; })"),
        ("sizeof(int __attribute__((aligned(", "))))"),
        ("sizeof(enum { E = ", "})"),
        ("sizeof(__typeof__(", "))"),
    ] {
        for depth in [60, 80, 120] {
            let source = in_length(&[&open.repeat(depth), "4", &close.repeat(depth)].concat());
            let outcome = on_small_stack(|| {
                try_files(&[("main.cl", source.as_bytes())], &Options::default())
            });
            if let Err(errors) = outcome {
                assert_has(&lines(&errors), "the limit of 256");
            }
        }
    }
}

#[test]
fn a_long_chain_of_macros_or_conditionals_is_no_nesting() {
    let chain: String = (0..20_000)
        .map(|n| format!("#define A{n} A{}\n", n + 1))
        .collect();
    let conditionals = [
        "#if 1\n".repeat(20_000),
        "kernel void A0() {}\n".into(),
        "#endif\n".repeat(20_000),
    ]
    .concat();
    let undefined: String = (1..20_000).map(|n| format!("#undef A{n}\n")).collect();
    assert_eq!(
        interface(&on_small_stack(|| read(
            &[chain, conditionals, undefined].concat()
        ))),
        "A20000()"
    );
}

#[test]
fn a_macro_bomb_is_refused() {
    let wide = format!("#define W(x) {}\n", "x ".repeat(10_000));
    let text = errors(format!("{wide}kernel void k() {{ W(W(a)) }}"));
    assert_has(
        &text,
        "2:19: error: macros expand to more than the limit of 50 million tokens",
    );
}

#[test]
fn include_bombs_are_refused() {
    assert_has(
        &errors("#include \"main.cl\""),
        "deeper than the limit of 200",
    );
    for condition in ["1", "0"] {
        let twice = |n: usize| format!("#include \"{0}.h\"\n#include \"{0}.h\"\n", n + 1);
        let mut files = vec![(
            "main.cl".to_owned(),
            format!("#if {condition}\n#include \"0.h\"\n#endif"),
        )];
        files.extend((0..40).map(|n| (format!("{n}.h"), twice(n))));
        files.push(("40.h".into(), format!("/*{}*/", " ".repeat(1 << 16))));
        let files: Vec<_> = files
            .iter()
            .map(|(name, text)| (name.as_str(), text.as_bytes()))
            .collect();
        assert_has(&errors_in(&files), "larger than the limit of 64 MiB");
    }
}

#[test]
fn oversized_files_and_types_are_refused() {
    assert_has(
        &errors(vec![b' '; (32 << 20) + 1]),
        "larger than the limit of 32 MiB",
    );
    for members in [
        "long a[1L << 62];",
        "char a[1L << 40][1L << 40];",
        "char a[1L << 60], b[1L << 60], c;",
    ] {
        let source = format!("struct s {{ {members} }}; kernel void k(global struct s *v) {{}}");
        assert_has(&errors(source), "larger than the limit of 2^61 bytes");
    }
}

#[test]
fn a_bomb_of_declarations_is_refused_before_it_fills_memory() {
    let tenfold: String = (0..7)
        .map(|n| format!("#define A{} {}\n", n + 1, format!("A{n} ").repeat(10)))
        .collect();
    let text = errors(format!(
        "#define A0 enum {{ a, b, c, d, e, f, g, h, i, j, k, l }};\n{tenfold}A7"
    ));
    assert_has(&text, "declares more than the limit of 1 million names");
}

#[test]
fn macros_count_as_names() {
    let macros: String = (0..1_000_001).map(|n| format!("#define M{n}\n")).collect();
    assert_has(
        &errors(macros),
        "1000001:9: error: the source declares more than the limit of 1 million",
    );
}

#[test]
fn oversized_checks_are_refused() {
    let name = "n".repeat(1 << 20);
    let fields: String = (0..40).map(|n| format!("int a{n};")).collect();
    let text = errors(format!(
        "typedef struct {{ {fields} }} {name}; kernel void k({name} v) {{}}"
    ));
    assert_has(&text, "checks are larger than the limit of 128 MiB");
    assert_has(&text, "turn the device checks off");
}

#[test]
fn a_token_of_any_length_needs_no_stack() {
    let (escapes, exponents) = ("\\n.".repeat(200_000), "e+1".repeat(200_000));
    let program = read(&format!(
        "kernel void k() {{ f(\"{escapes}\", '{escapes}'); }}\nint n = 1{exponents};"
    ));
    assert_eq!(interface(&program), "k()");
}
