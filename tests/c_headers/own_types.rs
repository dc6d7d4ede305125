//! `--check-fields`: the host's own struct must have each field at the device's offset, with its type.

use clu_testing::{Compile, Run, Scratch, clang};

use crate::{generate, source};

const DEVICE: &str = "
typedef struct { short lo, hi; } Span;
typedef struct { float weight; } Known;
typedef enum { OFF, ON } Mode;
typedef struct {
    float4 at; int count; float scale; ulong seed;
    Span spans[2], last; Known known; uchar grid[2][2]; Mode mode;
    union { int whole; char part; }; bool done;
} Step;
kernel void k(global Step *steps) {}
";

const HOST: &str = r#"
#include "clu.h"
typedef struct { short lo, hi; } span;
typedef struct { float weight; } known_t;
typedef struct { int weight; } whole_t;
typedef struct {
    cl_float4 at; int count; float scale; unsigned long long seed;
    span spans[2], last; known_t known; unsigned char grid[2][2]; int mode;
    CLU_ANONYMOUS union { int whole; char part; }; cl_uchar done;
} step;
#include "unchecked.h"
#include "k.h"
#include "again.h"
"#;

#[test]
fn every_field_is_compared() {
    let scratch = Scratch::new();
    let builder = |name: &str| {
        let text = DEVICE.replace("void k(", &format!("void {name}("));
        let builder = source(&scratch, &format!("{name}.cl"), text);
        builder
            .use_type("Step", "step")
            .use_type("Known", "known_t")
    };
    generate(&scratch, &builder("unchecked"), "unchecked.h");
    generate(&scratch, &builder("k").check_fields(true), "k.h");
    generate(&scratch, &builder("again").check_fields(true), "again.h");
    let compilers = [
        ("main.c", Compile::c().arg("-std=c11")),
        ("main.cpp", Compile::cpp()),
        ("main.c", Compile::with(clang()).arg("-std=c11")),
        ("main.c", Compile::c().arg("-std=c99")),
    ];
    for (index, (file, compiler)) in compilers.into_iter().enumerate() {
        let compiler = compiler.arg("-fsyntax-only").arg(scratch.join(file));
        let compile = |from: &str, to: &str| {
            assert!(HOST.contains(from));
            scratch.write(file, HOST.replace(from, to));
            compiler.command()
        };
        compile("", "").succeed();
        compile("cl_float4 at;", "float at[4] CLU_ALIGNED(16);").succeed();
        for (from, to, message) in [
            (
                "int count; float scale;",
                "float scale; int count;",
                "count lies at offset 16",
            ),
            (
                "int count; float scale;",
                "float count; int scale;",
                "count is of type int",
            ),
            ("int count;", "unsigned count;", "count is of type int"),
            ("int count;", "short count;", "count has 4 bytes"),
            ("cl_float4", "cl_int4", "at must be a cl_float4"),
            ("short lo, hi;", "short hi, lo;", "hi lies at offset 2"),
            (
                "known_t known",
                "whole_t known",
                "known must be a clug_Known",
            ),
            ("grid[2][2]", "grid[4][1]", "grid[0] has 2 bytes"),
            ("int whole;", "float whole;", "whole is of type int"),
        ] {
            let errors = compile(from, to).exit_with(1).stderr;
            // C99 has no assertion with a message.
            let message = if index == 3 {
                "clu_field_has_the_devices"
            } else {
                message
            };
            assert!(errors.contains(message), "{to}: {errors}");
        }
    }
}
