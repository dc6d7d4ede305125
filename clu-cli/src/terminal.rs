//! Standard output and error. Unlike `println!`, nothing here panics when a pipe is closed.

use std::io::{self, ErrorKind, Write};

use clu_codegen::{Diagnostic, Style, render};

use crate::Result;

/// Writes exactly these bytes to standard output.
pub fn print(bytes: impl AsRef<[u8]>) -> Result {
    write_out(io::stdout().lock(), bytes.as_ref())
}

/// Writes text to standard output, dropping its colours unless a terminal wants them.
pub fn print_styled(text: &str) -> Result {
    write_out(anstream::stdout().lock(), text.as_bytes())
}

fn write_out(mut stream: impl Write, bytes: &[u8]) -> Result {
    match stream.write_all(bytes).and_then(|()| stream.flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(Diagnostic::error(format!("cannot write to standard output: {error}")).into())
        }
        _ => Ok(()),
    }
}

/// Writes a line to standard error, dropping its colours unless a terminal wants them.
pub fn note(line: &str) {
    // There is nowhere left to report that this failed.
    let _ = anstream::stderr().write_all(format!("{line}\n").as_bytes());
}

/// Shows diagnostics with their excerpts on standard error.
pub fn report(diagnostics: &[Diagnostic]) {
    if !diagnostics.is_empty() {
        note(&render(diagnostics, Style::Colored));
    }
}
