//! Runs the programs of the first release, each of which checks its own result.

mod guard;

use std::path::Path;
use std::process::Command;

use clu_testing::{Compile, Run, Scratch, binary, device};

fn here() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

fn copy_of(example: &str) -> Scratch {
    device();
    let folder = Scratch::new();
    folder.copy(&here().join("examples").join(example), "");
    folder
}

fn run(folder: &Scratch, program: &str, arguments: &[&str]) -> String {
    let mut command = Command::new(program);
    command.current_dir(folder.path()).args(arguments);
    command.succeed().stdout
}

#[test]
fn the_rust_examples() {
    let folder = copy_of("blur");
    for (program, arguments) in [
        (
            env!("CARGO_BIN_EXE_released-blur"),
            &["rings.png", "out.png"][..],
        ),
        (env!("CARGO_BIN_EXE_released-build-script"), &[]),
        (env!("CARGO_BIN_EXE_released-matmul"), &["18"]),
        (env!("CARGO_BIN_EXE_released-nbody"), &[]),
        (env!("CARGO_BIN_EXE_released-saxpy"), &[]),
    ] {
        run(&folder, program, arguments);
    }
}

#[test]
fn the_c_example_with_its_makefile() {
    let clu = format!("CLU={}", binary("clu").display());
    let printed = run(
        &copy_of("c"),
        "make",
        &["-s", &clu, "CFLAGS=-std=c99", "run"],
    );
    assert!(printed.ends_with("agree with the host's.\n"), "{printed}");
}

#[test]
fn the_cpp_example_with_its_cmake_file() {
    let folder = copy_of("cpp");
    let clu = format!("-DCLU_EXECUTABLE={}", binary("clu").display());
    run(&folder, "cmake", &["-B", "build", &clu]);
    run(&folder, "cmake", &["--build", "build"]);
    let printed = Command::new(folder.join("build/heat")).succeed().stdout;
    assert!(printed.ends_with("agree with the host's.\n"), "{printed}");
}

#[test]
fn the_c_and_cpp_examples_with_the_wrappers_of_the_release() {
    for (example, main, compile) in [
        ("c", "main.c", Compile::c()),
        ("saxpy", "main.c", Compile::c()),
        ("cpp", "main.cpp", Compile::cpp()),
    ] {
        let folder = copy_of(example);
        let compile = compile.include(here().join("wrappers"));
        let compile = compile.arg(folder.join(main));
        compile.link(folder.join("main")).succeed();
    }
}
