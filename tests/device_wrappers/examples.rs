//! The C and C++ examples, built as their own files say.

use std::process::Command;

use clu_testing::{Run, Scratch, binary, device, repository};

fn copy_of(example: &str, files: &[&str]) -> Scratch {
    let scratch = Scratch::new();
    for file in files {
        let path = repository().join("examples").join(example).join(file);
        scratch.write(file, std::fs::read(path).unwrap());
    }
    scratch
}

fn run(scratch: &Scratch, program: &str, arguments: &[&str]) -> String {
    let mut command = Command::new(program);
    command.current_dir(scratch.path()).args(arguments);
    command.succeed().stdout
}

#[test]
fn c_with_make_on_any_driver() {
    device();
    let scratch = copy_of("c", &["Makefile", "histogram.cl", "main.c"]);
    let clu = format!("CLU={}", binary("clu").display());
    let printed = run(&scratch, "make", &["-s", &clu, "run"]);
    assert!(
        printed.ends_with("The counts agree with the host's.\n"),
        "{printed}"
    );
}

#[test]
fn cpp_with_cmake_on_any_driver() {
    device();
    let scratch = copy_of("cpp", &["CMakeLists.txt", "heat.cl", "main.cpp"]);
    let clu = format!("-DCLU_EXECUTABLE={}", binary("clu").display());
    run(&scratch, "cmake", &["-B", "build", &clu]);
    run(&scratch, "cmake", &["--build", "build"]);
    let printed = Command::new(scratch.join("build/heat")).succeed().stdout;
    assert!(
        printed.ends_with("The temperatures agree with the host's.\n"),
        "{printed}"
    );

    let old_name = scratch.read("build/clu_kernels/heat/fallback/heat.cl.h");
    assert_eq!(old_name, "#include \"../heat.cl.hpp\"\n");
}
