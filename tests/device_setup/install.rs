use std::fs;
use std::os::unix::fs::PermissionsExt;

use clu_testing::{Outcome, Run, Scratch};

/// Asks for two packages with nothing on the `PATH` but mocks, which print their arguments.
fn install(mocks: &[(&str, i32)], code: i32) -> Outcome {
    let tools = Scratch::new();
    for (name, code) in mocks {
        let script = format!("#!/bin/sh\necho {name} \"$@\" >&2\nexit {code}\n");
        let path = tools.write(name, script);
        fs::set_permissions(path, fs::Permissions::from_mode(0o755)).unwrap();
    }
    let script = "need make has_command make; need clang has_clang; install_missing";
    crate::bash(script)
        .env("PATH", tools.path())
        .exit_with(code)
}

#[test]
fn what_is_missing_is_announced_and_then_installed() {
    let mocks = [("apt-get", 0), ("sudo", 0), ("env", 0), ("make", 0)];
    let log = install(&mocks, 0).stderr;
    let (before, after) = log.split_once("apt-get update").expect(&log);
    assert!(before.contains("Installing") && before.contains(": clang\n"));
    assert!(after.ends_with("--no-install-recommends clang\n"), "{log}");
}

#[test]
fn packages_are_named_where_they_cannot_be_installed() {
    let no_apt = install(&[], 1).stderr;
    let refused = install(&[("apt-get", 100), ("sudo", 1), ("env", 100)], 1).stderr;
    for log in [no_apt, refused] {
        let last = log.lines().last().unwrap();
        assert!(last.starts_with("error:") && last.ends_with(": make clang"));
    }
}

#[test]
fn nothing_is_installed_when_nothing_is_missing() {
    let mocks = [("apt-get", 0), ("make", 0), ("clang", 0)];
    assert_eq!(install(&mocks, 0).stderr, "");
}
