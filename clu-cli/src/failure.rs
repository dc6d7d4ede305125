//! How a command ends when it does not succeed.

use std::process::ExitCode;

use clu_codegen::Diagnostic;

use crate::terminal;

/// The result of a command.
pub type Result<T = (), E = Failure> = std::result::Result<T, E>;

/// Why a command stopped.
#[derive(Debug)]
pub enum Failure {
    /// A fault in the input or the device: exit code 1.
    Fault(Vec<Diagnostic>),
    /// A fault that the command has shown already: exit code 1.
    Reported,
    /// A command line that makes no sense: exit code 2.
    Usage(Box<Diagnostic>),
}

impl From<Diagnostic> for Failure {
    fn from(diagnostic: Diagnostic) -> Self {
        Self::Fault(vec![diagnostic])
    }
}

impl From<clu_codegen::Error> for Failure {
    fn from(error: clu_codegen::Error) -> Self {
        Self::Fault(error.diagnostics().to_vec())
    }
}

impl From<clu_driver::Error> for Failure {
    fn from(error: clu_driver::Error) -> Self {
        Diagnostic::error(error.to_string()).into()
    }
}

/// Shows the failure, if any, and gives the code to exit with.
pub fn exit_code(result: Result) -> ExitCode {
    let (diagnostics, code) = match result {
        Ok(()) => (Vec::new(), 0),
        Err(Failure::Fault(diagnostics)) => (diagnostics, 1),
        Err(Failure::Reported) => (Vec::new(), 1),
        Err(Failure::Usage(diagnostic)) => (vec![*diagnostic], 2),
    };
    terminal::report(&diagnostics);
    code.into()
}
