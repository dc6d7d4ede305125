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

/// Runs `work`, during which a driver may print. With `is_moved`, that goes to standard error.
pub fn with_foreign_output<T>(is_moved: bool, work: impl FnOnce() -> T) -> T {
    const OUT: i32 = 1;
    const ERROR: i32 = 2;
    // SAFETY: it only copies descriptors, and Rust's own buffer for standard output is empty.
    let saved = is_moved.then(|| unsafe { (libc::dup(OUT), libc::dup2(ERROR, OUT)).0 });
    let outcome = work();
    // SAFETY: null flushes all of C's streams, and `saved` is ours.
    unsafe {
        libc::fflush(std::ptr::null_mut());
        if let Some(saved) = saved {
            libc::dup2(saved, OUT);
            libc::close(saved);
        }
    }
    outcome
}
