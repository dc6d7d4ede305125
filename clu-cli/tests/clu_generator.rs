//! The command line of Intel's CLU.

use std::process::Command;

use clu_testing::{Compile, Run, Scratch, binary};

const KERNELS: &str = "
typedef struct { int steps; float dt; } Clock;
struct span { int first, last; };
typedef enum { SLOW, FAST } Pace;
kernel void advance(global Clock *all, Clock clock, struct span part, Pace pace, uint n) {}
kernel void reset(global float4 *x, float4 value, local int *scratch) {}
";

const HOST_TYPES: &str = "
typedef struct { int steps; DT dt; } Clock;
struct span { int first, last; };
typedef enum { SLOW, FAST } Pace;
#include \"k.cl.h\"
";

fn generator(scratch: &Scratch, arguments: &[&str]) -> Command {
    let mut command = Command::new(binary("clu_generator"));
    command.current_dir(scratch.path()).args(arguments);
    command
}

fn with_kernels() -> Scratch {
    let scratch = Scratch::new();
    scratch.write("k.cl", KERNELS);
    scratch
}

#[test]
fn writes_beside_the_input_and_lists_the_kernels() {
    let scratch = with_kernels();
    let outcome = generator(&scratch, &["k.cl"]).succeed();
    assert_eq!(outcome.stderr, "kernels found: advance, reset\n");
    assert_eq!(outcome.stdout, "");
    let header = scratch.read("k.cl.h");
    assert!(header.contains("cl_program clugGet_k_cl_h(cl_int *"));
    assert!(header.contains("/*    1 */ \""));
}

#[test]
fn options_work_in_either_case() {
    for [include, output, quiet, plain] in [["-i", "-o", "-q", "-n"], ["-I", "-O", "-Q", "-N"]] {
        let scratch = Scratch::new();
        scratch.write("src/k.cl", "#include \"here.h\"\n#include <there.h>\n");
        scratch.write("here.h", "kernel void working_folder() {}");
        scratch.write("inc/here.h", "kernel void shadowed() {}");
        scratch.write("inc/there.h", "kernel void given_folder() {}");
        let arguments = [
            include, "inc/", "src/k.cl", output, "my-k.hpp", quiet, plain,
        ];
        assert_eq!(generator(&scratch, &arguments).succeed().stderr, "");

        let header = scratch.read("my-k.hpp");
        for name in [
            "Get_my_k_hpp",
            "Enqueue_working_folder",
            "Enqueue_given_folder",
        ] {
            assert!(header.contains(name), "no {name}");
        }
        assert!(!header.contains("shadowed") && !header.contains("*/ \""));
    }
}

#[test]
fn the_host_declares_structs_and_their_size_is_asserted() {
    let scratch = with_kernels();
    generator(&scratch, &["k.cl"]).succeed();
    let call = "cl_int go(clug_advance s, Clock clock, struct span part) {
        return clugEnqueue_advance(s, NULL, NULL, clock, part, FAST, 1);
    }";
    let unit = scratch.write("main.c", [HOST_TYPES, call].concat());
    let compile = Compile::c().arg("-std=c11").arg("-fsyntax-only").arg(unit);
    compile.clone().arg("-DDT=float").command().succeed();
    let refusal = compile.arg("-DDT=double").command().exit_with(1).stderr;
    assert!(
        refusal.contains("Clock has 8 bytes on the device"),
        "{refusal}"
    );
}

#[test]
fn cpp_gives_the_functor() {
    let scratch = with_kernels();
    generator(&scratch, &["-cpp", "k.cl"]).succeed();
    let call = "cl::Event go(cl::EnqueueArgs &args, cl::Buffer &all, Clock clock, span part) {
        std::function<cl::Event(cl::EnqueueArgs &, cl::Buffer &, Clock, span, Pace, cl_uint)>
            advance = clugCreate_advance();
        return advance(args, all, clock, part, FAST, 1);
    }";
    let unit = scratch.write("main.cpp", [HOST_TYPES, call].concat());
    let compile = Compile::cpp().args(["-fsyntax-only", "-DDT=float"]);
    compile.arg(unit).command().succeed();
}

#[test]
fn a_failed_run_leaves_the_earlier_output() {
    let scratch = with_kernels();
    generator(&scratch, &["k.cl"]).succeed();
    let earlier = scratch.read("k.cl.h");
    scratch.write("k.cl", "\n#include \"gone.h\"\n");
    let message = generator(&scratch, &["-q", "k.cl"]).exit_with(1).stderr;
    assert!(
        message.contains("k.cl:2:") && message.contains("gone.h"),
        "{message}"
    );
    assert_eq!(scratch.read("k.cl.h"), earlier);
}

#[test]
fn the_input_is_never_replaced() {
    let scratch = with_kernels();
    generator(&scratch, &["k.cl", "-o", "k.cl"]).exit_with(1);
    assert_eq!(scratch.read("k.cl"), KERNELS);
}

#[test]
fn help_and_mistakes() {
    let scratch = with_kernels();
    assert!(
        generator(&scratch, &["-h"])
            .succeed()
            .stdout
            .contains("-cpp")
    );
    for (arguments, message) in [
        (&[][..], "no file was given"),
        (&["k.cl", "-o"], "`-o` needs a path"),
        (&["k.cl", "-x"], "unknown option `-x`"),
    ] {
        assert!(
            generator(&scratch, arguments)
                .exit_with(2)
                .stderr
                .contains(message)
        );
    }
    let message = generator(&scratch, &["other.cl", "k.cl"]).succeed().stderr;
    assert!(message.contains("`other.cl` is ignored"), "{message}");
}
