//! What cannot become Rust is refused with its cause.

use clu_codegen::{Builder, Language};
use clu_parse::MemoryLoader;

/// The error for files `0.cl`, `1.cl`, ... with these sources.
fn refusal(builder: Builder, sources: &[&str]) -> String {
    let names: Vec<_> = (0..sources.len()).map(|at| format!("{at}.cl")).collect();
    let files = names.iter().zip(sources);
    let loader = files.fold(MemoryLoader::default(), |all, (name, text)| {
        all.with(name, *text)
    });
    let unit = builder.files(names).parse_with(&loader).unwrap();
    unit.emit(Language::Rust, "out.rs").unwrap_err().to_string()
}

#[test]
fn one_name_with_two_layouts() {
    let file = |ty: &str| format!("\ntypedef {ty} T;\nkernel void k(global T *t) {{}}");
    for (one, other, cause) in [
        (
            "struct { int a; float b; }",
            "struct { int a; int b; }",
            "they differ at field `b`",
        ),
        (
            "struct { int a; }",
            "struct { int a, b; }",
            "one has more fields",
        ),
        (
            "struct { int a; }",
            "struct __attribute__((aligned(8))) { int a; }",
            "size or alignment",
        ),
        ("struct { int a; }", "union { int a; }", "different kinds"),
        ("enum { A, B }", "enum { B, A }", "its constants differ"),
        (
            "struct { struct { int a; } s; }",
            "struct { struct { uint a; } s; }",
            "field `s`",
        ),
    ] {
        let error = refusal(Builder::new(), &[&file(one), &file(other)]);
        assert_eq!(error.matches("error:").count(), 1, "{error}");
        for part in ["type `T` has two layouts", cause, "at 0.cl:2", "at 1.cl:2"] {
            assert!(error.contains(part), "no {part:?} in\n{error}");
        }
    }
}

#[test]
fn options_that_cannot_work() {
    let source = "typedef float real; typedef struct s { int a; } S;
        kernel void k(S s) {}";
    let new = Builder::new;
    for (builder, cause) in [
        (
            new().derive("Eq, Hash"),
            "cannot derive `Eq, Hash`: it is not a path",
        ),
        (new().derive(""), "it is not a path"),
        (
            new().use_type("S", "u8; fn f() {}"),
            "it is not a Rust type",
        ),
        (
            new().use_type("real", "f64"),
            "only a struct, union or enum can be replaced",
        ),
        (
            new().use_type("S", "A").use_type("s", "B"),
            "it is `A` already",
        ),
    ] {
        let error = refusal(builder, &[source]);
        assert!(error.contains(cause), "no {cause:?} in\n{error}");
    }
}
