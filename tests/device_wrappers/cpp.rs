//! The tests of `input/wrappers.cpp`, which is compiled once, with AddressSanitizer and UBSan.

use std::path::PathBuf;
use std::process::Command;
use std::sync::OnceLock;

use clu_codegen::{Builder, Standard};
use clu_testing::{Compile, Feature, Run, Sanitizer, Scratch};
use clu_testing::{device, device_with, shared_dir, skip};

use crate::{generate, input};

fn compile() -> PathBuf {
    let scratch = Scratch::new();
    generate(&scratch, &Builder::new().file(input("work.cl")), "work.hpp");
    generate(&scratch, &Builder::new().file(input("tiny.cl")), "tiny.hpp");
    let pipes = Builder::new().file(input("pipes.cl"));
    generate(&scratch, &pipes.standard(Standard::Cl2_0), "pipes.hpp");

    // Other processes may be running the program, so it is put in place whole.
    let program = shared_dir("cpp-wrappers").join("wrappers");
    let partial = program.with_extension(std::process::id().to_string());
    Compile::cpp()
        .sanitize(Sanitizer::Address)
        .include(scratch.path())
        .arg("-DCL_HPP_ENABLE_EXCEPTIONS")
        .arg("-Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=_Znwm")
        .arg(input("wrappers.cpp"))
        .link(&partial);
    std::fs::rename(partial, &program).unwrap();
    program
}

fn command(test: &str) -> Command {
    static PROGRAM: OnceLock<PathBuf> = OnceLock::new();
    let mut command = Command::new(PROGRAM.get_or_init(compile));
    // The drivers' compilers leak, and Oclgrind deletes images as another type.
    let options = "detect_leaks=0:new_delete_type_mismatch=0";
    command.env("ASAN_OPTIONS", options).arg(test);
    command
}

#[track_caller]
fn run(test: &str) {
    command(test).succeed();
}

macro_rules! on_every_device {
    ($($test:ident,)*) => {$(
        #[test]
        fn $test() {
            device();
            run(stringify!($test));
        }
    )*};
}

on_every_device! {
    buffers,
    build_errors,
    errors_are_khronos_errors,
    events,
    functor,
    launches,
    launches_do_not_allocate,
    metadata,
    options_and_build_info,
    ranges,
    session,
    threads_share_a_kernel,
}

#[test]
fn precompiled() {
    device();
    let scratch = Scratch::new();
    let mut compile = scratch.clu(&["compile", "-o", "tiny.clubin"]);
    compile.arg(input("tiny.cl")).succeed();
    let path = scratch.join("tiny.clubin");
    command("precompiled").env("CLUBIN", path).succeed();
}

#[test]
fn images() {
    if device_with(&[Feature::Images]).is_some() {
        run("images");
    }
}

#[test]
fn pipes() {
    if device_with(&[Feature::Pipes]).is_some() {
        run("pipes");
    }
}

#[test]
fn no_pipes() {
    if device().has(Feature::Pipes) {
        return skip("the device has pipes");
    }
    run("no_pipes");
}
