//! `-include`, and files that are wrapped as C++ raw strings.

use super::*;

fn including(fragments: &[&str]) -> Options {
    let mut options = Options::default();
    options.include_dirs = vec!["lib".into()];
    options.include_files = fragments.iter().map(Into::into).collect();
    options
}

#[test]
fn fragments_are_read_in_order_and_embedded() {
    let files = [
        (
            "src/main.cl",
            "#include <once.h>\nkernel void second(pair p) {}",
        ),
        (
            "real.cl",
            "typedef float real;\n#include <once.h> // no final line feed",
        ),
        (
            "lib/once.h",
            "#pragma once\ntypedef struct { real a, b; } pair;",
        ),
        ("lib/first.cl", "kernel void first(global real *x) {}"),
    ];
    let fragments = ["real.cl", "once.h", "first.cl", "src/main.cl"];
    let mut options = including(&fragments);
    options.device_checks = false;
    let program = read_files(&files, &options);
    assert_eq!(interface(&program), "first(global float x) second(pair p)");
    let names: Vec<_> = program.files.iter().map(|file| &file.name).collect();
    assert_eq!(names, ["main.cl", "real.cl", "once.h", "first.cl"]);

    let bundle = String::from_utf8(program.bundle.clone()).unwrap();
    assert_eq!(bundle.matches("} pair;").count(), 1, "{bundle}");
    assert_eq!(interface(&read(&bundle)), interface(&program));
}

#[test]
fn a_fault_in_a_fragment_names_it() {
    let files: [(&str, &[u8]); 2] = [("main.cl", b"kernel void k() {}"), ("types.cl", b"\n/*")];
    let errors = |name| lines(&try_files(&files, &including(&[name])).unwrap_err());
    assert_has(&errors("types.cl"), "types.cl:2:1: error: this comment");
    assert_has(&errors("type.cl"), "cannot find `type.cl`");
    assert_has(&errors("type.cl"), "did you mean `types.cl`?");
}

#[test]
fn raw_strings_are_read_as_their_text_with_lines_kept() {
    for (source, line) in [
        ("// Host.\nR\"(\nkernel void k(int (*x)[2]) {}\n)\"\n", 3),
        ("R\"(kernel void k(int (*x)[2]) {})\";", 1),
        (
            "u8R\"cl(\nkernel void k(int (*x)[sizeof \")\"]) {}\n)cl\"",
            2,
        ),
        (
            "R\"(\n#define N 2\n)\"\n/* R\"( */\nR\"(\nkernel void k(int (*x)[N]) {})\"",
            6,
        ),
        (
            "R\"(#define N 1 +)\" // Cut.\n\nR\"( 1\nkernel void k(in)\" R\"(t (*x)[N]) {})\"",
            4,
        ),
        (
            "R\"(#define N \\\n)\"\nR\"(2\nkernel void k(int (*x)[N]) {})\"",
            4,
        ),
    ] {
        let source = source.replace("k(in", "k(global in");
        for source in [
            source.clone(),
            format!("\u{feff}{}", source.replace('\n', "\r\n")),
        ] {
            let files = [("main.cl", "#include \"k.opencl\""), ("k.opencl", &source)];
            for files in [&files[..], &files[1..]] {
                let program = read_files(files, &Options::default());
                assert_eq!(interface(&program), "k(global int[2] x)", "{source}");
                assert_eq!(program.kernels[0].location.line, line, "{source}");
                assert!(!program.bundle.windows(2).any(|pair| pair == b"R\""));
            }
        }
    }
    assert_has(
        &errors("\nR\"(kernel void k(flaot x) {})\""),
        "main.cl:2:18:",
    );
}

#[test]
fn a_broken_wrapping_is_named() {
    assert_has(
        &errors("\nR\"x(\n)\""),
        "starts on line 2 and is never closed",
    );
    assert_has(&errors("R\"(\n)\"\nint x;"), "has other code on line 3");
}
