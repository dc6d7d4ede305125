//! The tests of `input/wrappers.cpp`, which is compiled once, with AddressSanitizer and UBSan.

use std::path::PathBuf;
use std::process::Command;
use std::sync::OnceLock;

use clu_codegen::{Builder, Standard};
use clu_testing::{Compile, Feature, Run, Sanitizer, Scratch};
use clu_testing::{device, device_with, shared_dir, skip};

use crate::{generate, input};

/// The functions of `input/spies.hpp`.
const SPIED_ON: &str = "\
    malloc calloc realloc _Znwm clRetainKernel clReleaseKernel clRetainProgram clReleaseProgram \
    clRetainMemObject clReleaseMemObject clCreateKernel clCreateProgramWithSource \
    clCreateProgramWithBinary clCreateBuffer clCreateSubBuffer clCreateImage clCreatePipe";

fn compile() -> PathBuf {
    let scratch = Scratch::new();
    generate(&scratch, &Builder::new().file(input("work.cl")), "work.hpp");
    generate(&scratch, &Builder::new().file(input("tiny.cl")), "tiny.hpp");
    generate(
        &scratch,
        &Builder::new().file(input("chosen.cl")),
        "chosen.hpp",
    );
    let pipes = Builder::new().file(input("pipes.cl"));
    generate(&scratch, &pipes.standard(Standard::Cl2_0), "pipes.hpp");

    let program = shared_dir("cpp-wrappers").join("wrappers");
    Compile::cpp()
        .sanitize(Sanitizer::Address)
        .include(scratch.path())
        .arg("-DCL_HPP_ENABLE_EXCEPTIONS")
        .args(SPIED_ON.split(' ').map(|name| format!("-Wl,--wrap={name}")))
        .arg(input("wrappers.cpp"))
        .link(&program);
    program
}

fn command(test: &str) -> Command {
    static PROGRAM: OnceLock<PathBuf> = OnceLock::new();
    let mut command = Command::new(PROGRAM.get_or_init(compile));
    command.arg(test);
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
    a_write_is_done_for_other_queues,
    buffers,
    build_errors,
    errors_are_khronos_errors,
    events,
    functor,
    launches,
    launches_do_not_allocate,
    launches_with_settings_and_a_contract_do_not_allocate,
    metadata,
    numbers,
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
