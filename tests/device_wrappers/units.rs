//! Translation units share one build of a program, and only of that program.

use clu_codegen::Builder;
use clu_testing::{Compile, Run, Scratch, device};

use crate::{generate, input};

#[test]
fn one_build_for_each_distinct_header() {
    device();
    let scratch = Scratch::new();
    let kernel = "kernel void mark(global int *out) { *out = MARK; }";
    let builder = Builder::new().file(scratch.write("mark.cl", kernel));
    let mut compile = Compile::c().arg(input("units.c"));
    // All three headers have the same file, kernel and prefix.
    for (name, mark) in [("first", 1), ("again", 1), ("other", 2)] {
        generate(
            &scratch,
            &builder.clone().define(format!("MARK={mark}")),
            "mark.h",
        );
        scratch.write(format!("{name}/mark.h"), scratch.read("mark.h"));
        let unit = format!(
            "#include \"mark.h\"\nclug_mark {name}(void) {{ return clugCreate_mark(NULL); }}\n"
        );
        compile = compile.arg(scratch.write(format!("{name}/unit.c"), unit));
    }
    std::fs::remove_file(scratch.join("mark.cl")).unwrap();
    let compile = compile.include(scratch.join("first"));
    compile.link(scratch.join("units")).succeed();
}
