//! The appended checks fail where the interface changed, and nowhere else.

use super::*;

fn compile(source: &str, arguments: &[&str]) -> Outcome {
    assert_eq!(
        clang_check(source.as_bytes(), arguments).stderr,
        "",
        "it must build alone:\n{source}"
    );
    clang_check(
        &parse(source, &Options::default()).unwrap().bundle,
        arguments,
    )
}

#[test]
fn checks_never_break_a_file_whose_interface_holds() {
    for source in [
        // Macros that are left defined.
        "typedef struct { float x; } P; kernel void k(P p, global int *n) {}
         #define x 1\n#define P 2\n#define k 3\n#define float double\n#define int\n#define char 4\n#define void 5
         #define sizeof 6\n#define __kernel 7\n#define __global 8\n#define kernel 9\n#define typedef",
        "#ifndef X\nenum e { A }; kernel void k(enum e v) {}\n#endif\n#define A 5\n#define kernel\n#define void 1",
        // A kernel, its types, or both are missing.
        "#ifndef X\ntypedef struct { int a; } P; kernel void k(P p) {}\n#endif",
        "#ifndef X\n#define BODY typedef struct { int a; } P; kernel void k(P p) {}\n#else\n#define BODY\n#endif\nBODY",
        "struct p { int a;\n#ifdef X\nint b;\n#endif\n};\n#ifndef X\nkernel void k(struct p v) {}\n#endif",
        "#ifdef X\n#define S b\n#else\n#define S a\n#endif\n#define J(x, y) x ## y\n#define N(x, y) J(x, y)
         typedef struct { int i; } N(P, S); kernel void N(k, S)(N(P, S) p) {}",
"#ifndef T\n#ifdef X\n#define T Pb\n#include \"main.cl\"\n#else\n#define T Pa\n#include \"main.cl\"\n#endif
         #else\ntypedef struct { int i; } T; kernel void k(T p) {}\n#endif",
// The end of the file forbids what its start allowed.
"#pragma OPENCL EXTENSION cl_khr_fp16 : enable\nkernel void k(half h) {}\n#pragma OPENCL EXTENSION cl_khr_fp16 : disable",
"kernel __attribute__((overloadable)) void k(int a) {}",
// Its name is something else.
        "#ifndef X\nkernel void k(int a) {}\n#else\nint k(float a) { return 0; }\n#endif",
        "#ifndef X\nkernel void k(int a) {}\n#else\n#define k(a) 0\n#endif",
        // The same signature from another branch.
        "#ifndef X\nkernel void k(uint a) {}\n#else\nkernel void k(unsigned int const a) {}\n#endif",
        "#ifndef X\ntypedef float T;\n#else\n#define T float\n#endif\nkernel void k(global T *a) {}",
        // Types without a name of their own.
        "typedef global struct { int a; } *P; kernel void k(P p, global struct unseen *q) {}",
        "typedef const struct { int a[2]; const int b; volatile int c; int rest[]; } P; kernel void k(global P *p) {}",
        "typedef int V __attribute__((vector_size(16))); struct s { V v; }; kernel void k(V v, struct s w) {}",
        "kernel void k(global const float (*rows)[2][3], constant signed char *c, local volatile int a[]) {}",
        "enum e { LEAST = -9223372036854775807L - 1 }; kernel void k(enum e v) {}",
    ] {
        for arguments in [&[][..], &["-DX"], &["-DX", "-Dclu_explain"], &["-Dclu_explain"]] {
            assert_eq!(compile(source, arguments).stderr, "", "{arguments:?}\n{source}");
        }
    }
}

#[test]
fn checks_name_what_changed() {
    let choice =
        "#ifdef X\n#define T int\n#define N 3\n#else\n#define T float\n#define N 2\n#endif\n";
    for (source, message) in [
        (
            "kernel void k(int n, global T *x) {}",
            "|kernel|k|parameter|x|float|",
        ),
        (
            "typedef T real; kernel void k(real x) {}",
            "|kernel|k|parameter|x|float|",
        ),
        (
            "kernel void k(int a\n#ifdef X\n, int b\n#endif\n) {}",
            "|kernel|k|signature||int|",
        ),
        (
            "struct s { T a; }; kernel void k(struct s v) {}",
            "|type|s|field|a|float|",
        ),
        (
            "struct s { int a[N][5 - N]; }; kernel void k(struct s v) {}",
            "|field|a|int[2][3]|",
        ),
        (
            "struct s { struct { union { T a; }; } in[2]; }; kernel void k(struct s v) {}",
            "|field|in[0].a|",
        ),
        (
            "struct t { T a; }; struct s { struct t in; }; kernel void k(local struct s *v) {}",
            "|type|t|field|a|",
        ),
        (
            "enum e { A = N }; kernel void k(enum e v) {}",
            "|type|e|value|A|2|",
        ),
    ] {
        let source = format!("{choice}{source}");
        assert_ne!(compile(&source, &["-DX"]).code, Some(0), "{source}");
        let log = compile(&source, &["-DX", "-Dclu_explain"]).stderr;
        assert!(log.contains(message), "{source}\n{log}");
    }
}

#[test]
fn checks_notice_a_built_in_type_redefined_and_narrow_addresses() {
    assert!(
        compile("kernel void k(double x) {}", &["-Ddouble=float"])
            .stderr
            .contains("|signature||double|")
    );
    let narrow = compile(
        "struct s { size_t n; }; kernel void k(global struct s *v) {}",
        &["-target", "spir"],
    );
    assert!(
        narrow.stderr.contains("|type|s|size||8|"),
        "{}",
        narrow.stderr
    );
}

#[test]
fn narrow_and_big_endian_devices_fail_only_the_kernels_that_they_garble() {
    let narrow = &["-target", "spir"][..];
    let big_endian = &[
        "-target",
        "powerpc64-unknown-linux-gnu",
        "-Xclang",
        "-finclude-default-header",
    ][..];
    let types = "typedef size_t index; struct bytes { uchar a[3]; }; struct outer { struct { short s; } in; };";
    for (parameters, fails_if_narrow, fails_if_big_endian) in [
        ("global size_t *x", true, true),
        ("constant ptrdiff_t *x", true, true),
        ("global uintptr_t (*x)[2]", true, true),
        ("global const index *x", true, true),
        ("global int *global *x", true, true),
        ("global ulong *x", false, true),
        ("float2 x", false, true),
        ("char c, global struct outer *x", false, true),
        ("local size_t *x", false, false),
        (
            "global void *v, global uchar4 *u, struct bytes b, image2d_t i, sampler_t s",
            false,
            false,
        ),
    ] {
        let source = format!("{types} kernel void k({parameters}) {{}}");
        let mut options = Options::default();
        options.standard = clu_parse::Standard::Cl2_0;
        let bundle = parse(&source, &options).unwrap().bundle;
        for (device, fails, row) in [
            (narrow, fails_if_narrow, "|kernel|k|width|x|"),
            (big_endian, fails_if_big_endian, "|kernel|k|byte_order|x|"),
        ] {
            let log = clang_check(&bundle, &[device, &["-cl-std=CL2.0"]].concat()).stderr;
            assert!(
                if fails {
                    log.contains(row)
                } else {
                    log.is_empty()
                },
                "{parameters}\n{log}"
            );
        }
        let same_order = [big_endian, &["-cl-std=CL2.0", "-Dclu_big_endian_host"]].concat();
        assert_eq!(clang_check(&bundle, &same_order).stderr, "");
    }
}
