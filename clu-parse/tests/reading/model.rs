//! Comments, constants and warnings.

use clu_parse::model::{Number, Scalar};

use super::*;

#[test]
fn constants_have_the_type_and_value_of_their_expression() {
    let program = read(
        "#define TILE (4 * HALF)\n#define HALF 8\n#define MASK 0xffffffff\n#define BIG -5000000000\n\
         #define STEP (1 / 4.0f)\n#define TAU (2 * M_PI)\n#define TINY 0x1.8p-3\n#define BYTE ((uchar)257)\n\
         #define GONE 1\n#undef GONE\n#define TEXT \"a\"\n#define ID get_global_id(0)\n#define HERE __LINE__\n\
         #define PAIR (1, 2)\n#define GUARD\n#define TWICE(x) 2\n\
         enum { LOW = -1, NEXT }; constant float HALVED = TILE / 64.0; constant int LIST[] = {1};
         kernel void k() {}",
    );
    let constants: Vec<_> = program
        .constants
        .iter()
        .map(|c| (c.name.as_str(), c.scalar, c.value))
        .collect();
    let expected = [
        ("LOW", Scalar::Int, Number::Integer(-1)),
        ("NEXT", Scalar::Int, Number::Integer(0)),
        ("HALVED", Scalar::Float, Number::Float(0.5)),
        ("TILE", Scalar::Int, Number::Integer(32)),
        ("HALF", Scalar::Int, Number::Integer(8)),
        ("MASK", Scalar::Uint, Number::Integer(0xffff_ffff)),
        ("BIG", Scalar::Long, Number::Integer(-5_000_000_000)),
        ("STEP", Scalar::Float, Number::Float(0.25)),
        ("TAU", Scalar::Double, Number::Float(std::f64::consts::TAU)),
        ("TINY", Scalar::Double, Number::Float(0.1875)),
        ("BYTE", Scalar::Uchar, Number::Integer(1)),
    ];
    assert_eq!(constants, expected);
}

#[test]
fn a_kernels_comment_may_stand_on_either_side_of_its_contract() {
    let program = read(
        "/// Above.
        #pragma clu kernel a: x[1]
        #pragma  clu  kernel a: \\\r
            range(1)\r
        kernel void a(global int *x) {}
        /// About the contract.
        #pragma clu kernel b: x[1]
        /// Below.
        kernel void b(global int *x) {}
        /// About the setting.
        #pragma clu setting N: 1, 2
        kernel void c() {}",
    );
    let docs = Vec::from_iter(program.kernels.iter().map(|kernel| &kernel.doc));
    assert_eq!(docs, ["Above.", "Below.", ""]);
}

#[test]
fn comments_go_to_what_they_describe() {
    let program = read(
        "// A licence, set apart.

        /** A point.
         *
         *   Indented. */
        typedef struct {
            float x; ///< Across.
            // Down.
            float y;
            float z, w; // Depth.
        } Point;
        #define N 4 // How many.

        // ---------
        /// Moves points.
        /// Quickly.
        kernel void move(global Point *points, // In place.
                         float by, int bare) // Trailing.
        {}
        kernel void plain(int a) {} // Not about `a`.",
    );
    let record = &program.records[0];
    assert_eq!(record.doc, "A point.\n\n  Indented.");
    assert_eq!(
        record
            .fields
            .iter()
            .map(|f| f.doc.as_str())
            .collect::<Vec<_>>(),
        ["Across.", "Down.", "", "Depth."]
    );
    assert_eq!(program.constants[0].doc, "How many.");
    let docs = program.kernels.iter().flat_map(|k| {
        [&k.doc]
            .into_iter()
            .chain(k.parameters.iter().map(|p| &p.doc))
    });
    assert_eq!(
        docs.collect::<Vec<_>>(),
        [
            "Moves points.\nQuickly.",
            "In place.",
            "",
            "Trailing.",
            "",
            ""
        ]
    );
}

#[test]
fn a_file_without_kernels_points_at_what_hid_them() {
    let warnings =
        lines(&read("int f();\n#ifdef cl_khr_fp16\nkernel void k() {}\n#endif").warnings);
    assert_has(
        &warnings,
        "main.cl:2:1: warning: this file defines no kernel, since this branch is not taken",
    );
    assert_has(&lines(&read("").warnings), "defines no kernel");
    assert_has(
        &lines(&read("ENTRY void k() {}").warnings),
        "`ENTRY` is not defined",
    );
}

#[test]
fn a_signature_that_depends_on_the_device_is_warned_of() {
    let choice = "#ifdef cl_khr_fp64\n#define WIDE\n#define N 2\ntypedef double real;\n#else\n#define NARROW\n#endif\n";
    for dependent in [
        "kernel void k(real x) {}",
        "struct s { int a[N]; }; kernel void k(global struct s *x) {}",
        "#ifndef NARROW\n#define T double\n#endif\nkernel void k(T x) {}",
        "kernel void k(int a\n#ifndef WIDE\n, int b\n#endif\n) {}",
    ] {
        assert_has(
            &lines(&read(&format!("{choice}{dependent}")).warnings),
            "depends on the device's macro `cl_khr_fp64`",
        );
    }
    for independent in [
        "kernel void k(float x) { real y = N; }",
        "#ifdef cl_khr_fp64\nkernel void k(real x) {}\n#endif",
        "#ifdef __OPENCL_VERSION__\ntypedef int T;\n#endif\nkernel void k(T x) {}",
    ] {
        assert_eq!(
            lines(&read(&format!("{choice}{independent}")).warnings),
            "",
            "{independent}"
        );
    }
}
