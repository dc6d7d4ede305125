//! `-` as standard input and output, and outputs that are larger than memory should be.

use std::fs::{self, File};
use std::process::Command;

use clu_testing::{Run, Scratch, binary};

use crate::project;

fn piped(project: &Scratch, file: &str, arguments: &[&str]) -> String {
    let input = File::open(project.join(file)).unwrap();
    project.clu(arguments).stdin(input).succeed().stdout
}

#[test]
fn a_dash_is_standard_input_with_includes_from_the_working_folder() {
    let project = project();
    for (arguments, expected) in [
        (&["gen", "-"][..], "clugEnqueue_advance"),
        (
            &["gen", "-", "--lang=rust", "-o", "-"],
            "pub struct Advance",
        ),
        (&["inspect", "-"], "<stdin>:3"),
        (&["inspect", "--json", "-", "-"], "\"advance\""),
        (&["bundle", "-"], "#line 1 \"types.h\""),
    ] {
        let text = piped(&project, "main.cl", arguments);
        assert!(text.contains(expected), "{arguments:?}: {text}");
    }
    project.write("a.cl", "kernel void a(Body b) {}");
    project.write("b.cl", "kernel void b(Body b) {}");
    piped(
        &project,
        "types.h",
        &["gen", "-include", "-", "a.cl", "b.cl"],
    );

    let mut generator = Command::new(binary("clu_generator"));
    generator.current_dir(project.path()).arg("-");
    let input = File::open(project.join("main.cl")).unwrap();
    assert!(
        generator
            .stdin(input)
            .succeed()
            .stdout
            .contains("clugEnqueue_advance")
    );
}

#[test]
fn a_dash_is_never_a_file() {
    let project = project();
    let rule = piped(
        &project,
        "main.cl",
        &["gen", "-", "-o", "k.h", "--depfile", "-"],
    );
    assert_eq!(rule, "k.h: \\\n  types.h\n\ntypes.h:\n");
    project.clu(&["runtime", "-o", "-"]).exit_with(2);
    assert!(project.join("k.h").exists() && !project.join("-").exists());
}

/// The most memory that the command held, in KiB.
#[cfg(target_os = "linux")]
fn peak_memory(project: &Scratch, arguments: &[&str]) -> u64 {
    let mut time = Command::new("/usr/bin/time");
    time.args(["-f", "%M", "-o", "peak"])
        .arg(binary("clu"))
        .args(arguments);
    let output = File::create(project.join("output")).unwrap();
    time.current_dir(project.path()).stdout(output).succeed();
    project.read("peak").trim().parse().unwrap()
}

#[test]
#[cfg(target_os = "linux")]
fn rust_and_json_need_no_more_than_five_times_the_memory_of_c() {
    let project = Scratch::new();
    let fields: String = (0..20).map(|n| format!("int f{n};\n")).collect();
    let kernel = |n| format!("kernel void k{n}(global S *a, global const S *b, S c, int n) {{}}\n");
    let kernels: String = (0..2000).map(kernel).collect();
    project.write(
        "k.cl",
        format!("typedef struct {{ {fields} }} S;\n{kernels}"),
    );
    let c = peak_memory(&project, &["gen", "k.cl"]);
    for arguments in [
        ["gen", "k.cl", "--lang=rust"],
        ["inspect", "k.cl", "--json"],
    ] {
        let peak = peak_memory(&project, &arguments);
        assert!(peak < 5 * c, "{arguments:?} took {peak} KiB, and C {c}");
        assert!(fs::metadata(project.join("output")).unwrap().len() > 2_000_000);
    }
}
