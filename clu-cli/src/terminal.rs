//! Standard output and error. Unlike `println!`, nothing here panics when a pipe is closed.

use std::io::{self, BufWriter, ErrorKind, Write};

use clu_codegen::{Diagnostic, Style, render};

use crate::Result;

/// Writes exactly these bytes to standard output.
pub fn print(bytes: impl AsRef<[u8]>) -> Result {
    stream(|out| out.write_all(bytes.as_ref()))
}

/// Lets `write` put bytes on standard output piece by piece.
pub fn stream(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    outcome(write(&mut out).and_then(|()| out.flush()))
}

/// Writes text to standard output, dropping its colours unless a terminal wants them.
pub fn print_styled(text: &str) -> Result {
    let mut out = anstream::stdout().lock();
    outcome(out.write_all(text.as_bytes()).and_then(|()| out.flush()))
}

fn outcome(written: io::Result<()>) -> Result {
    match written {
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
