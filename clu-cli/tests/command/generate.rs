use clu_testing::{Case, Run, Scratch};

use crate::project;

#[test]
fn the_language_comes_from_the_extension_unless_it_is_given() {
    let project = project();
    let cases: [(&[&str], &str); 5] = [
        (&["-o", "a.rs"], "pub struct Advance"),
        (&["-o", "a.h"], "clugEnqueue_advance"),
        (&["-o", "a.hpp"], "namespace"),
        (&["-o", "b.h", "--lang", "cpp"], "namespace"),
        (&["-o", "b.inc", "--lang", "rust"], "pub struct Advance"),
    ];
    for (arguments, marker) in cases {
        let outcome = project.clu(&["gen", "main.cl"]).args(arguments).succeed();
        assert_eq!((&*outcome.stdout, &*outcome.stderr), ("", ""));
        assert!(project.read(arguments[1]).contains(marker), "{arguments:?}");
    }
}

#[test]
fn standard_output_gets_what_a_file_would() {
    let project = project();
    let cases: [(_, &[&str]); 3] = [
        ("main.h", &[]),
        ("main.hpp", &["--lang", "cpp", "-o", "-"]),
        ("main.rs", &["--lang", "rust"]),
    ];
    for (name, arguments) in cases {
        project.clu(&["gen", "main.cl", "-o", name]).succeed();
        let printed = project.clu(&["gen", "main.cl"]).args(arguments).succeed();
        assert_eq!(printed.stdout, project.read(name));
    }
}

#[test]
fn several_files_share_their_types() {
    let project = project();
    let second = "#include \"types.h\"\nkernel void weigh(global const Body *b) {}\n";
    project.write("second.cl", second);
    let arguments = ["gen", "main.cl", "second.cl", "./main.cl", "--lang=rust"];
    let code = project.clu(&arguments).succeed().stdout;
    for item in ["Advance", "Weigh", "Body"] {
        let count = code.matches(&format!("pub struct {item}")).count();
        assert_eq!(count, 1, "{item} in {code}");
    }
}

#[test]
fn each_option_reaches_the_emitter() {
    let project = project();
    let source = "typedef struct { int n; } Hidden;\n#include \"main.cl\"\n";
    project.write("all.cl", source);
    let cases = [
        ("c", "--prefix", "f64", "f64Enqueue_advance"),
        ("c", "--driver-option", "-cl-mad-enable", "-cl-mad-enable"),
        ("rust", "--mirror", "Hidden", "pub struct Hidden"),
        ("rust", "--derive", "own::Trait", "own::Trait"),
        ("rust", "--use-type", "Body=crate::Mine", "crate::Mine"),
    ];
    for (language, option, value, marker) in cases {
        let mut command = project.clu(&["gen", "all.cl", "--lang", language]);
        assert!(!command.succeed().stdout.contains(marker), "{option}");
        command.args([option, value]);
        assert!(command.succeed().stdout.contains(marker), "{option}");
    }
}

#[test]
fn check_fails_on_a_missing_or_stale_output_and_writes_nothing() {
    let project = project();
    let generate = ["gen", "main.cl", "-o", "out.h", "--depfile", "out.d"];
    let mut check = project.clu(&generate);
    check.arg("--check");
    assert!(check.exit_with(1).stderr.contains("`out.h` does not exist"));
    assert!(!project.join("out.h").exists() && !project.join("out.d").exists());

    project.clu(&generate).succeed();
    check.succeed();
    let fresh = project.read("out.h");
    project.write("out.h", fresh.clone() + "\n");
    assert!(check.exit_with(1).stderr.contains("`out.h` is stale"));

    project.write("out.h", &fresh);
    project.write("types.h", project.read("types.h").replace("64", "65"));
    assert!(check.exit_with(1).stderr.contains("`out.h` is stale"));
    assert_eq!(project.read("out.h"), fresh);
}

#[test]
fn outputs_do_not_depend_on_where_the_files_are_or_how_they_are_named() {
    let case = Case::named("include-spaces-shadowing");
    let (first, second) = (Scratch::new(), Scratch::new());
    first.copy(&case.dir, "");
    second.copy(&case.dir, "deeper/down");
    let commands: [&[&str]; 5] = [
        &["gen", "--lang", "c"],
        &["gen", "--lang", "cpp"],
        &["gen", "--lang", "rust"],
        &["bundle"],
        &["inspect", "--json"],
    ];
    for command in commands {
        let mut relative = first.clu(command);
        relative.args(["main.cl", "-I", "inc"]);
        let mut absolute = second.clu(command);
        absolute.arg(second.join("deeper/down/main.cl"));
        absolute.arg("-I").arg(second.join("deeper/down/inc"));
        let text = absolute.succeed().stdout;
        assert_eq!(relative.succeed().stdout, text, "{command:?}");
        assert!(!text.contains("clu-test-"), "{command:?}: {text}");
    }
}

#[test]
fn generating_needs_no_opencl() {
    let project = project();
    let mut command = project.clu(&["gen", "main.cl"]);
    // The dynamic loader then names every library that is opened.
    let outcome = command.env("LD_DEBUG", "files").succeed();
    assert!(outcome.stdout.contains("clugEnqueue_advance"));
    assert!(!outcome.stderr.contains("OpenCL"), "{}", outcome.stderr);
}

#[test]
fn runtime_writes_its_files_into_a_new_folder() {
    let folder = Scratch::new();
    folder.clu(&["runtime", "-o", "third party/clu"]).succeed();
    let files = [
        ("clu.h", "cluInitialize"),
        ("clu.c", "cluInitialize"),
        ("clu.hpp", "namespace clu"),
        ("clu.cmake", "clu_add_kernels"),
    ];
    for (name, marker) in files {
        let text = folder.read(format!("third party/clu/{name}"));
        assert!(text.contains(marker), "{name}");
    }
}

#[test]
fn runtime_renews_its_own_build_files_and_keeps_the_projects() {
    let folder = Scratch::new();
    let own = ["CMakeLists.txt", "CL/cl.hpp"];
    for name in own {
        folder.write(name, "the project's");
    }
    folder.write("meson.build", "# Written by `clu runtime`, long ago.\n");
    let notes = folder.clu(&["runtime", "-o", "."]).succeed().stderr;
    for name in own {
        assert_eq!(folder.read(name), "the project's");
        assert!(notes.contains(&format!("{name} is not clu's")), "{notes}");
    }
    assert!(folder.read("meson.build").contains("clu_dep"));
}
