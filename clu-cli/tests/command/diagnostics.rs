use std::process::Command;

use clu_testing::{Run, Scratch};

use crate::project;

#[test]
fn a_fault_is_shown_with_its_place_and_line() {
    let project = Scratch::new();
    let cases = [
        ("kernel void k(int a,, int b) {}", "main.cl:2:"),
        ("#include \"absent.h\"", "main.cl:2:10"),
        ("kernel void k(global Unknown *a) {}", "main.cl:2:22"),
    ];
    for (line, place) in cases {
        project.write("main.cl", format!("\n{line}\n"));
        for command in ["gen", "inspect", "bundle"] {
            let outcome = project.clu(&[command, "main.cl"]).exit_with(1);
            for part in ["error: ", place, line, "^"] {
                assert!(outcome.stderr.contains(part), "{part}: {}", outcome.stderr);
            }
            assert_eq!(outcome.stdout, "");
        }
    }
}

#[test]
fn the_faults_of_all_files_come_in_one_run_each_once() {
    let project = Scratch::new();
    project.write("common.h", "#error in common\n");
    project.write("a.cl", "#include \"common.h\"\n");
    project.write("b.cl", "#include \"common.h\"\n");
    let arguments = ["gen", "a.cl", "b.cl", "absent.cl"];
    let errors = project.clu(&arguments).exit_with(1).stderr;
    assert_eq!(errors.matches("common.h:1:").count(), 1, "{errors}");
    assert!(errors.contains("absent.cl"), "{errors}");
}

#[test]
fn a_warning_is_shown_and_stops_nothing() {
    let project = Scratch::new();
    project.write("main.cl", "#warning mind this\nkernel void k() {}\n");
    let outcome = project.clu(&["gen", "main.cl"]).succeed();
    assert!(outcome.stderr.starts_with("warning: "), "{outcome:?}");
    assert!(outcome.stderr.contains("mind this"));
    assert!(outcome.stdout.contains("clugEnqueue_k"));
}

#[cfg(unix)]
#[test]
fn a_pipe_or_device_as_source_is_refused_without_waiting() {
    let project = Scratch::new();
    Command::new("mkfifo").arg(project.join("pipe.h")).succeed();
    project.write("main.cl", "#include \"pipe.h\"\n");
    for file in ["main.cl", "pipe.h", "/dev/zero"] {
        let errors = project.clu(&["bundle", file]).exit_with(1).stderr;
        assert!(errors.contains("not a regular file"), "{errors}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn colour_follows_the_terminal_and_no_color() {
    let project = project();
    for arguments in ["bundle absent.cl", "inspect main.cl", "--help"] {
        let words: Vec<_> = arguments.split(' ').collect();
        let piped = project.clu(&words).outcome();
        assert!(!(piped.stdout + &piped.stderr).contains('\x1b'));

        // `script` runs a command on a terminal of its own.
        let mut terminal = Command::new("script");
        terminal.args(["-qc", &format!("\"$CLU\" {arguments}"), "/dev/null"]);
        terminal.current_dir(project.path()).env_clear();
        terminal.env("CLU", clu_testing::binary("clu"));
        terminal.env("TERM", "xterm");
        assert!(terminal.outcome().stdout.contains('\x1b'), "{arguments}");
        let plain = terminal.env("NO_COLOR", "1").outcome().stdout;
        assert!(!plain.is_empty() && !plain.contains('\x1b'), "{arguments}");
    }
}
