//! Other processes.

use std::env;
use std::process::{Command, Stdio};

use crate::Result;

pub const FLAG: &str = "--child";

/// This program again, to run the entry of `CHILDREN` with this name.
pub fn command(name: &str) -> Result<Command> {
    let mut command = Command::new(env::current_exe()?);
    command.args([FLAG, name]);
    Ok(command)
}

/// The `clu` command that `CLU_EXECUTABLE` names, or else the one on the `PATH`.
pub fn clu() -> Command {
    Command::new(env::var_os("CLU_EXECUTABLE").unwrap_or("clu".into()))
}

/// The standard output of a command that must succeed.
pub fn output(command: &mut Command) -> Result<String> {
    let output = command.stderr(Stdio::inherit()).output();
    let output = output.map_err(|error| format!("cannot run {command:?}: {error}"))?;
    if !output.status.success() {
        return Err(format!("{command:?} ended with {}", output.status).into());
    }
    Ok(String::from_utf8(output.stdout)?)
}
