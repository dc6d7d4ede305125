//! Finding and running programs.

use std::env;
use std::path::PathBuf;
use std::process::Command;
use std::sync::{Once, OnceLock};

use crate::scratch::{profile_dir, repository};

/// The path of a binary of `clu-cli`, freshly built.
///
/// Cargo builds them only for that package's own tests, so other tests ask it to, unless
/// `scripts/test` says that it has.
pub fn binary(name: &str) -> PathBuf {
    static BUILT: Once = Once::new();
    if !env::var("CARGO_PKG_NAME").is_ok_and(|package| package == "clu-cli") {
        BUILT.call_once(|| build(&["--package", "clu-cli"]));
    }
    profile_dir().join(format!("{name}{}", env::consts::EXE_SUFFIX))
}

/// The command that runs one of the Rust examples, freshly built.
pub fn example(name: &str) -> Command {
    static BUILT: Once = Once::new();
    BUILT.call_once(|| build(&["--package", "clu-testing", "--examples"]));
    Command::new(profile_dir().join("examples").join(name))
}

fn build(targets: &[&str]) {
    if env::var_os("CLU_TEST_BINARIES_BUILT").is_some() {
        return;
    }
    let folder = profile_dir();
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--quiet"]).args(targets);
    cargo
        .arg("--target-dir")
        .arg(folder.parent().expect("a target folder"));
    cargo.args(folder.ends_with("release").then_some("--release"));
    cargo.current_dir(repository()).succeed();
}

/// The `clu` command, with no colour setting inherited.
pub fn clu() -> Command {
    let mut command = Command::new(binary("clu"));
    for name in ["NO_COLOR", "CLICOLOR", "CLICOLOR_FORCE"] {
        command.env_remove(name);
    }
    command
}

/// The name of clang: the newest `clang-N` on the `PATH` from 15 on, or else `clang`.
pub fn clang() -> &'static str {
    static NAME: OnceLock<String> = OnceLock::new();
    NAME.get_or_init(|| {
        let path = env::var_os("PATH").unwrap_or_default();
        let versioned = (15..50).rev().map(|version| format!("clang-{version}"));
        versioned
            .chain(["clang".to_owned()])
            .find(|name| env::split_paths(&path).any(|folder| folder.join(name).is_file()))
            .expect("this test needs clang: scripts/test installs it")
    })
}

/// What a program did.
#[derive(Debug)]
pub struct Outcome {
    /// Its exit code; `None` if a signal ended it.
    pub code: Option<i32>,
    /// Its standard output.
    pub stdout: String,
    /// Its standard error.
    pub stderr: String,
}

/// Runs a command to its end.
pub trait Run {
    /// Whatever happens.
    fn outcome(&mut self) -> Outcome;

    /// Panics, showing all output, unless it exits with `code`.
    #[track_caller]
    fn exit_with(&mut self, code: i32) -> Outcome;

    /// Panics, showing all output, unless it exits with 0.
    #[track_caller]
    fn succeed(&mut self) -> Outcome {
        self.exit_with(0)
    }
}

impl Run for Command {
    fn outcome(&mut self) -> Outcome {
        let output = self.output().unwrap_or_else(|error| {
            let program = self.get_program();
            panic!("cannot run {program:?}: {error} (scripts/test installs what tests need)")
        });
        Outcome {
            code: output.status.code(),
            stdout: String::from_utf8_lossy(&output.stdout).into_owned(),
            stderr: String::from_utf8_lossy(&output.stderr).into_owned(),
        }
    }

    fn exit_with(&mut self, code: i32) -> Outcome {
        let outcome = self.outcome();
        assert!(
            outcome.code == Some(code),
            "{self:?} ended with {:?}, not {code}\n--- stdout\n{}\n--- stderr\n{}",
            outcome.code,
            outcome.stdout,
            outcome.stderr,
        );
        outcome
    }
}
