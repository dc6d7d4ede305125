use std::process::{Command, Stdio};

use clu_testing::{Run, Scratch, clu};

use crate::project;

#[test]
fn a_wrong_command_line_exits_with_2_and_says_why() {
    let project = project();
    let cases: [(&[&str], &str); 11] = [
        (&[], "Usage"),
        (&["generate"], "gen"),
        (&["gen"], "FILE"),
        (&["gen", "main.cl", "-o", "out.txt"], "--lang"),
        (&["gen", "main.cl", "--check"], "needs an output file"),
        (
            &["gen", "main.cl", "--depfile", "d"],
            "needs an output file",
        ),
        (&["gen", "main.cl", "--use-type", "Body"], "Particle="),
        (
            &["bundle", "main.cl", "--std", "CL9"],
            "CL1.2, CL2.0, CL3.0 or CL3.1",
        ),
        (&["gen", "main.cl", "--derive", "Eq"], "Rust only"),
        (&["gen", "main.cl", "-ok.rs", "--prefix=f"], "C++ only"),
        (&["completions", "cobol"], "bash"),
    ];
    for (arguments, hint) in cases {
        let outcome = project.clu(arguments).exit_with(2);
        assert!(outcome.stderr.contains(hint), "{arguments:?}: {outcome:?}");
        assert_eq!(outcome.stdout, "");
    }
}

#[test]
fn every_command_has_examples_in_its_help() {
    let help = clu().arg("--help").succeed().stdout;
    assert!(help.contains("Examples:"));
    let listing = help.lines().skip_while(|line| *line != "Commands:").skip(1);
    let names = listing.map_while(|line| line.split_whitespace().next());
    let names: Vec<_> = names.filter(|name| *name != "help").collect();
    assert!(names.contains(&"gen"), "{help}");
    for name in names {
        let help = clu().args([name, "--help"]).succeed().stdout;
        let (_, examples) = help.split_once("Example").expect(name);
        assert!(examples.contains(&format!("clu {name}")), "{help}");
    }
}

#[test]
fn the_version_is_the_packages() {
    let expected = format!("clu {}\n", env!("CARGO_PKG_VERSION"));
    assert_eq!(clu().arg("--version").succeed().stdout, expected);
}

#[test]
fn bash_completes_an_option() {
    let script = clu().args(["completions", "bash"]).succeed().stdout;
    let folder = Scratch::new();
    let path = folder.write("clu.bash", script);
    let ask =
        "source $1; COMP_WORDS=(clu gen --dep) COMP_CWORD=2; _clu clu --dep gen; echo $COMPREPLY";
    let mut bash = Command::new("bash");
    bash.args(["-c", ask, "bash"]).arg(path);
    assert_eq!(bash.succeed().stdout, "--depfile\n");
}

#[test]
fn a_closed_pipe_is_no_error() {
    let project = project();
    let commands: [&[&str]; 7] = [
        &["gen", "main.cl"],
        &["gen", "main.cl", "--lang", "c", "-o", "/dev/stdout"],
        &["bundle", "main.cl"],
        &["inspect", "main.cl"],
        &["inspect", "main.cl", "--json"],
        &["completions", "zsh"],
        &["--help"],
    ];
    for arguments in commands {
        let outcome = project.clu(arguments).stdout(closed_pipe()).succeed();
        assert_eq!(outcome.stderr, "", "{arguments:?}");
    }
    let mut failing = project.clu(&["bundle", "absent.cl"]);
    failing.stderr(closed_pipe()).exit_with(1);
}

fn closed_pipe() -> Stdio {
    std::io::pipe().unwrap().1.into()
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_behind_standard_output_is_an_error() {
    let full = std::fs::File::options().write(true).open("/dev/full");
    let project = project();
    let mut command = project.clu(&["bundle", "main.cl"]);
    let outcome = command.stdout(full.unwrap()).exit_with(1);
    assert!(outcome.stderr.contains("cannot write to standard output"));
}
