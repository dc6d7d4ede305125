#![cfg(unix)]

use std::fs::{self, File};
use std::io::Read;
use std::os::unix::fs::{MetadataExt, PermissionsExt, symlink};

use clu_testing::{Run, Scratch};

use crate::project;

const MARKER: &str = "clugEnqueue_advance";

fn generate(project: &Scratch, output: &str) -> std::process::Command {
    project.clu(&["gen", "main.cl", "--lang", "c", "-o", output])
}

fn names_in(project: &Scratch) -> Vec<String> {
    let entries = fs::read_dir(project.path()).unwrap();
    let names = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let mut names: Vec<_> = names.collect();
    names.sort();
    names
}

#[test]
fn an_unchanged_output_is_left_alone() {
    let project = project();
    let identity = || {
        let metadata = fs::metadata(project.join("out.h")).unwrap();
        (metadata.ino(), metadata.modified().unwrap())
    };
    generate(&project, "out.h").succeed();
    let before = identity();
    generate(&project, "out.h").succeed();
    assert_eq!(identity(), before);
}

#[test]
fn a_changed_output_is_replaced_whole_and_keeps_its_permissions() {
    let project = project();
    let path = project.write("out.h", "old");
    fs::set_permissions(&path, fs::Permissions::from_mode(0o640)).unwrap();
    let mut reader = File::open(&path).unwrap();
    generate(&project, "out.h").succeed();

    let mut seen = String::new();
    reader.read_to_string(&mut seen).unwrap();
    assert_eq!(seen, "old", "a reader saw the file change under it");
    assert!(project.read("out.h").contains(MARKER));
    assert_eq!(fs::metadata(path).unwrap().mode() & 0o777, 0o640);
    assert_eq!(names_in(&project), ["main.cl", "out.h", "types.h"]);
}

#[test]
fn a_failed_run_leaves_the_earlier_output() {
    let project = project();
    project.write("out.h", "old");
    let mut unwritable_depfile = generate(&project, "out.h");
    unwritable_depfile.args(["--depfile", "main.cl/out.d"]);
    let outcome = unwritable_depfile.exit_with(1);
    assert!(outcome.stderr.contains("cannot write `main.cl/out.d`"));

    project.write("types.h", "#error broken\n");
    generate(&project, "out.h").exit_with(1);
    assert_eq!(project.read("out.h"), "old");
    assert_eq!(names_in(&project), ["main.cl", "out.h", "types.h"]);
}

#[test]
fn a_link_stays_and_its_target_is_written_even_if_new() {
    let project = project();
    fs::create_dir(project.join("include")).unwrap();
    symlink("../real/out.h", project.join("include/out.h")).unwrap();
    for _ in ["dangling", "existing"] {
        generate(&project, "include/out.h").succeed();
        assert!(project.join("include/out.h").is_symlink());
        assert!(project.read("real/out.h").contains(MARKER));
        project.write("real/out.h", "old");
    }
}

#[test]
fn standard_output_by_name_is_written_to_and_not_replaced() {
    let project = project();
    let piped = generate(&project, "/dev/stdout").succeed().stdout;
    assert!(piped.contains(MARKER));

    let log = project.write("log", "earlier\n");
    let log = File::options().append(true).open(log).unwrap();
    generate(&project, "/dev/stdout").stdout(log).succeed();
    assert_eq!(project.read("log"), format!("earlier\n{piped}"));
}

#[test]
fn no_input_is_ever_replaced() {
    let project = project();
    symlink("types.h", project.join("alias.h")).unwrap();
    let before = (project.read("main.cl"), project.read("types.h"));
    let commands: [&[&str]; 5] = [
        &["gen", "main.cl", "-o", "types.h"],
        &["gen", "main.cl", "-o", "./alias.h"],
        &["gen", "main.cl", "-o", "new/../types.h"],
        &["gen", "main.cl", "-o", "out.h", "--depfile", "main.cl"],
        &["bundle", "main.cl", "-o", "main.cl"],
    ];
    for arguments in commands {
        let outcome = project.clu(arguments).exit_with(1);
        assert!(outcome.stderr.contains("would replace"), "{outcome:?}");
    }
    assert_eq!((project.read("main.cl"), project.read("types.h")), before);
}

#[test]
fn what_cannot_be_a_file_is_refused_by_name() {
    let project = project();
    symlink("loop.h", project.join("loop.h")).unwrap();
    for output in [".", "new/", "main.cl/out.h", "loop.h"] {
        let outcome = generate(&project, output).exit_with(1);
        let expected = format!("cannot write `{output}`");
        assert!(outcome.stderr.contains(&expected), "{outcome:?}");
    }
    let mut twice = generate(&project, "out.h");
    let outcome = twice.args(["--depfile", "./out.h"]).exit_with(1);
    assert!(outcome.stderr.contains("both output and depfile"));
    assert_eq!(names_in(&project), ["loop.h", "main.cl", "types.h"]);
}
