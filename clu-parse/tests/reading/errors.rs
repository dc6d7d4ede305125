//! What is said of faulty input.

use clu_parse::MacroOption;

use super::*;

#[test]
fn each_fault_has_its_place_cause_and_remedy() {
    for (source, place_and_cause, remedy) in [
        (
            "kernel void k(flaot x) {}",
            "1:15: error: unknown type `flaot`",
            "did you mean `float`?",
        ),
        (
            "typedef int Body; kernel void k(Bodi x) {}",
            "1:33: error: unknown type",
            "did you mean `Body`?",
        ),
        (
            "struct p { int a; }; kernel void k(p x) {}",
            "1:36: error: unknown type",
            "write `struct p`",
        ),
        (
            "kernel void k(__globl int *x) {}",
            "1:15: error: unknown type",
            "did you mean `__global`?",
        ),
        (
            "kernel void k(queue_t q) {}",
            "1:15: error: unknown type",
            "--std CL2.0",
        ),
        (
            "kernel void k(REAL x) {}",
            "1:15: error: unknown type",
            "-D REAL=",
        ),
        (
            "__kernal void k() {}",
            "1:1: error: unknown type `__kernal`",
            "write `kernel`",
        ),
        (
            "kernel void k(bool b) {}",
            "1:20: error: a kernel cannot take `bool`",
            "use `uchar`",
        ),
        (
            "typedef size_t n_t; kernel void k(n_t n) {}",
            "1:39: error: a kernel cannot take `size_t`",
            "use `ulong`",
        ),
        (
            "struct s { bool b[2]; };\nkernel void k(struct s v) {}",
            "2:24: error: a kernel cannot take by value",
            "1:17: note",
        ),
        (
            "kernel void k(float *x) {}",
            "1:22: error: a kernel cannot take a pointer to private",
            "put `global`",
        ),
        (
            "kernel void k(global int x) {}",
            "1:26: error: a parameter passed by value",
            "add `*`",
        ),
        (
            "kernel void k(global int *global *x) {}",
            "1:35: error: a kernel cannot take a pointer to a pointer",
            "offsets",
        ),
        (
            "kernel int k() {}",
            "1:8: error: a kernel must return `void`",
            "`global` pointer",
        ),
        (
            "kernel void k(int a int b) {}",
            "1:21: error: expected `,` or `)`, found `int`",
            "comma",
        ),
        (
            "kernel void k(int a,) {}",
            "1:21: error: expected a type, found `)`",
            "",
        ),
        (
            "kernel void k(int a, int a) {}",
            "1:26: error: another parameter has this name",
            "",
        ),
        (
            "kernel void k() {}\nkernel void k() {}",
            "2:13: error: kernel `k` is defined twice",
            "1:13: note",
        ),
        (
            "kernel void k(struct s v) {}",
            "1:24: error: `struct s` is not defined",
            "",
        ),
        (
            "struct s { int a : 3; };\nkernel void k(global struct s *v) {}",
            "1:18: error: OpenCL C has no bit-fields",
            "2:15: note",
        ),
        (
            "typedef struct { int a[N]; } S;\nkernel void k(S v) {}",
            "1:24: error: `N` is neither",
            "-D N=",
        ),
        (
            "typedef struct { int a int b; } S;\nkernel void k(S v) {}",
            "1:24: error: expected `;`",
            "kernel `k` needs it",
        ),
        (
            "struct s { int a; }\nkernel void k() {}",
            "1:1: error: expected `;` after this type",
            "",
        ),
        (
            "constant int n = 3\nkernel void k() {}",
            "2:1: error: expected `;`, found `kernel`",
            "",
        ),
        (
            "kernel void k() {\n  if (1) {\n}",
            "1:17: error: this `{` is never closed",
            "",
        ),
        (
            "kernel void k() { f(1; }",
            "1:20: error: this `(` is never closed",
            "1:24: note",
        ),
        (
            "kernel void k() {}}",
            "1:19: error: this `}` closes nothing",
            "",
        ),
        (
            "kernel void k() { f(\"a); \n}",
            "1:21: error: this \" is not closed",
            "",
        ),
        (
            "int a; /* b",
            "1:8: error: this comment is never closed",
            "",
        ),
        (
            "#if 1\n#else\n#else\n#endif",
            "3:1: error: this directive comes after `#else`",
            "",
        ),
        (
            "\n#ifdef A",
            "2:1: error: this conditional has no `#endif`",
            "",
        ),
        ("#if 1 +\n#endif", "1:8: error: expected a value", ""),
        ("#if 1 / 0\n#endif", "1:7: error: division by zero", ""),
        (
            "#inclde \"a.h\"",
            "1:2: error: unknown directive",
            "did you mean `#include`?",
        ),
        (
            "#error no double here",
            "1:1: error: #error no double here",
            "",
        ),
        ("#define F(a) #b", "1:14: error: `#` must be followed", ""),
        (
            "#define F(a) a\nF(1, 2)",
            "2:1: error: this call of the macro `F` has 2 argument(s)",
            "takes 1",
        ),
        (
            "#define F(a) a ## +\nF(x)",
            "error: pasting `x` and `+`",
            "macro `F`",
        ),
        (
            "kernel\u{a0}void k() {}",
            "1:7: error: a non-breaking space (U+00A0)",
            "plain space",
        ),
        (
            "kernel void k() { f(\u{201c}a\u{201d}); }",
            "1:21: error: a typographic quote",
            "plain \"",
        ),
        (
            "kernel void a() {}\n\0kernel void b() {}",
            "2:1: error: a NUL byte",
            "remove it",
        ),
    ] {
        let text = errors(source);
        assert_has(&text, place_and_cause);
        assert_has(&text, remedy);
    }
}

#[test]
fn files_that_cannot_be_read_say_why() {
    let include = |name: &str| {
        let main = format!("#include {name}");
        let binary = b"\x7fELF\x02\x01\x01\0\0\0\0\0\0\0\0\0\x03\0";
        errors_in(&[
            ("main.cl", main.as_bytes()),
            ("Sub/Types.h", b""),
            ("common.h", b""),
            ("a.out", binary),
        ])
    };
    assert_has(
        &include("\"none.h\""),
        "main.cl:1:10: error: cannot find include file `none.h`",
    );
    assert_has(
        &include("\"sub/types.h\""),
        "`Sub/Types.h` differs only in letter case",
    );
    assert_has(&include("\"comon.h\""), "did you mean `common.h`?");
    assert_has(&include("<common.h>"), "write #include \"common.h\"");
    assert_has(&include("\"Sub\""), "`Sub` is a folder");
    assert_has(&include("\"a.out\""), "a.out:1:8: error: a NUL byte");
    assert_has(&include("\"a.out\""), "a binary file");
    assert_has(&errors(b"\xff\xfe\0\0k\0\0\0"), "UTF-32");
    assert_has(&errors(b"\xff\xfe\x00\xd8k\0"), "UTF-16 but is damaged");
    let utf16: Vec<u8> = "kernel void k() {}"
        .bytes()
        .flat_map(|byte| [byte, 0])
        .collect();
    assert_has(&errors(utf16), "UTF-16 without a byte-order mark");
}

#[test]
fn several_errors_come_with_their_includes_and_macros() {
    let text = errors_in(&[
        (
            "main.cl",
            b"#include \"a.h\"\nkernel void last(bool b, size_t n) {}",
        ),
        ("a.h", b"#define ARGS int n, flot x\n#include \"b.h\""),
        ("b.h", b"\nkernel void k(ARGS) {}"),
    ]);
    let expected = "b.h:2:15: error: unknown type `flot`
a.h:1:21: note: this comes from the macro `ARGS`
a.h:2:10: note: included from here
main.cl:1:10: note: included from here
help: did you mean `float`?
main.cl:2:23: error: a kernel cannot take `bool` by value";
    assert!(text.starts_with(expected), "{text}");
    assert_has(&text, "main.cl:2:33: error: a kernel cannot take `size_t`");
}

#[test]
fn an_option_cannot_reach_past_its_own_line() {
    for definition in [
        "A=1\n#define B",
        "A=/*",
        "A=1\\",
        "A=1??/",
        "=1",
        "1A",
        "A B",
    ] {
        let mut options = Options::default();
        options.macros.push(MacroOption::Define(definition.into()));
        let errors =
            try_files(&[("main.cl", b"kernel void k() {}")], &options).expect_err(definition);
        assert_has(&lines(&errors), "the option `-D ");
    }
}

#[test]
fn a_missing_include_is_the_only_error() {
    let text = errors("#include \"types.h\"\nkernel void k(Point a, Line b) {}");
    assert_has(&text, "types.h");
    assert_eq!(text.matches("error:").count(), 1, "{text}");
}
