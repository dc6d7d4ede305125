//! Other processes.

use std::env;
use std::path::Path;
use std::process::{Command, Stdio};

use crate::Result;

pub const FLAG: &str = "--child";

/// This program again, to run the entry of `CHILDREN` with this name.
pub fn command(name: &str) -> Result<Command> {
    let mut command = Command::new(env::current_exe()?);
    command.args([FLAG, name]);
    Ok(command)
}

/// The `clu` command of this checkout, built first if need be.
pub fn clu() -> Command {
    let mut command = Command::new(env!("CARGO"));
    command.args(["run", "--quiet", "--package", "clu-cli", "--bin", "clu"]);
    command.args((!cfg!(debug_assertions)).then_some("--release"));
    command.arg("--manifest-path");
    command.arg(Path::new(env!("CARGO_MANIFEST_DIR")).join("../Cargo.toml"));
    command.arg("--");
    command
}

/// The standard output of a command that must succeed.
pub fn output(command: &mut Command) -> Result<String> {
    let output = command.stderr(Stdio::inherit()).output()?;
    if !output.status.success() {
        return Err(format!("{command:?} ended with {}", output.status).into());
    }
    Ok(String::from_utf8(output.stdout)?)
}
