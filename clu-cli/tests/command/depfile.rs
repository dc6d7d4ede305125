//! Make and Ninja themselves judge the depfiles.
#![cfg(unix)]

use std::fs::{self, File};
use std::process::Command;
use std::time::{Duration, SystemTime};

use clu_testing::{Run, Scratch, binary};

const HEADERS: [&str; 10] = [
    "=first.h",
    "+=second.h",
    "plain.h",
    "my kernels (v2)/stage one.h",
    "up #1 $x.h",
    "c:lon.h",
    "données/é.h",
    "100%.h",
    "a=b.h",
    "~tilde [1].h",
];

const MAKEFILE: &str = "\
out\\ file.h:
\t\"$$CLU\" gen main.cl -o 'out file.h' --depfile out.d && touch 'out file.h' && echo >>runs
-include out.d
";

const BUILD_NINJA: &str = "\
rule clu
  command = \"$$CLU\" gen main.cl -o $out --depfile out.d && touch $out && echo >>runs
  depfile = out.d
build out$ file.h: clu
";

fn regenerates_exactly_when_a_header_changes(tool: &str) {
    let project = Scratch::new();
    project.write("Makefile", MAKEFILE);
    project.write("build.ninja", BUILD_NINJA);
    project.write("main.cl", "#include \"all.h\"\nkernel void k() {}\n");
    let includes = HEADERS.map(|name| format!("#include \"{name}\"\n"));
    project.write("all.h", includes.concat());
    for name in HEADERS {
        project.write(name, "\n");
    }
    let regenerates = || {
        project.write("runs", "");
        let mut build = Command::new(tool);
        build.current_dir(project.path()).env_remove("MAKEFLAGS");
        build.env("CLU", binary("clu")).succeed();
        !project.read("runs").is_empty()
    };

    assert!(regenerates());
    assert!(!regenerates(), "{}", project.read("out.d"));
    for name in HEADERS {
        let file = File::open(project.join(name)).unwrap();
        let (now, hour) = (SystemTime::now(), Duration::from_secs(3600));
        file.set_modified(now + hour).unwrap();
        assert!(regenerates(), "{tool} ignores {name}");
        file.set_modified(now - hour).unwrap();
        assert!(!regenerates(), "{tool} is never done after {name}");
    }

    project.write("all.h", "\n");
    // Make has no way to be told that the others may be gone.
    for name in HEADERS.iter().filter(|name| !name.contains(['%', '='])) {
        fs::remove_file(project.join(name)).unwrap();
    }
    assert!(regenerates(), "{tool} misses headers that are gone");
    assert!(!regenerates());
}

#[test]
fn make_regenerates_exactly_when_a_header_changes() {
    regenerates_exactly_when_a_header_changes("make");
}

#[test]
fn ninja_regenerates_exactly_when_a_header_changes() {
    regenerates_exactly_when_a_header_changes("ninja");
}

/// Whether `tool` generates `output` again after an edit to a fragment, and whether it is then done.
fn follows_an_edit(tool: &str, folder: &str, output: &str) -> (bool, bool) {
    let project = Scratch::new();
    let command = format!(
        "\"$$CLU\" gen {folder}/k.cl -include {folder}/value.h -o {output} --depfile k.d \
         && touch {output} && echo >>runs"
    );
    let target = output.replace('%', "\\%");
    project.write(
        "Makefile",
        format!(
            "OUT = {target}\nGOAL = {output}\nall: $(GOAL)\n$(OUT):\n\t{command}\n-include k.d\n"
        ),
    );
    let rule = format!("rule clu\n  command = {command}\n  depfile = k.d\n  deps = gcc\n");
    project.write("build.ninja", format!("{rule}build {output}: clu\n"));
    project.write(format!("{folder}/k.cl"), "kernel void k() {}\n");
    let fragment = File::open(project.write(format!("{folder}/value.h"), "\n")).unwrap();
    let regenerates = |modified: SystemTime| {
        fragment.set_modified(modified).unwrap();
        project.write("runs", "");
        let mut build = Command::new(tool);
        build.current_dir(project.path()).env_remove("MAKEFLAGS");
        build.env("CLU", binary("clu")).succeed();
        !project.read("runs").is_empty()
    };
    let (now, hour) = (SystemTime::now(), Duration::from_secs(3600));
    assert!(regenerates(now - hour));
    (regenerates(now + hour), !regenerates(now - hour))
}

#[test]
fn what_make_takes_for_an_assignment_or_a_pattern_is_still_a_path() {
    for tool in ["make", "ninja"] {
        for folder in ["plain", "os=linux"] {
            for output in ["k.h", "arch=x86/k.h", "100%/k.h"] {
                let outcome = follows_an_edit(tool, folder, output);
                assert_eq!(outcome, (true, true), "{tool}, {folder}, {output}");
            }
        }
    }
}

#[test]
fn a_name_that_would_become_a_rule_of_its_own_is_refused() {
    let project = Scratch::new();
    for name in ["two\nlines.cl", "a;b.cl"] {
        project.write(name, "kernel void k() {}\n");
        let arguments = ["gen", name, "-o", "out.h", "--depfile", "out.d"];
        let outcome = project.clu(&arguments).exit_with(1);
        assert!(outcome.stderr.contains("a depfile cannot name"));
        assert!(!project.join("out.h").exists() && !project.join("out.d").exists());
    }
}
