//! Why generation failed.

use std::collections::HashSet;
use std::path::Path;
use std::{fmt, io};

use clu_parse::Diagnostic;

use crate::{Style, render};

/// The result of generating.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// The faults that stopped generation, with any warnings found on the way.
///
/// Both `Display` and `Debug` show them with source excerpts, so a build script can return or
/// unwrap the error.
#[derive(Clone)]
pub struct Error {
    diagnostics: Vec<Diagnostic>,
}

impl Error {
    /// The errors and warnings, in the order found.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.diagnostics
    }

    /// All diagnostics with their excerpts, without a final newline.
    pub fn render(&self, style: Style) -> String {
        render(&self.diagnostics, style)
    }

    /// A failed file operation: "cannot `action` `path`: `cause`".
    pub fn io(action: &str, path: &Path, cause: &io::Error) -> Self {
        Diagnostic::error(format!("cannot {action} `{}`: {cause}", path.display())).into()
    }

    /// Fails if there is any fault.
    pub(crate) fn refuse(faults: Vec<Diagnostic>) -> Result<()> {
        if faults.is_empty() {
            Ok(())
        } else {
            Err(faults.into())
        }
    }
}

/// A header that several files include would else be blamed once for each.
pub(crate) fn without_repeats(all: impl IntoIterator<Item = Diagnostic>) -> Vec<Diagnostic> {
    let mut seen = HashSet::new();
    let is_new = |diagnostic: &Diagnostic| {
        let place = diagnostic.excerpt.as_ref().map(ToString::to_string);
        seen.insert((place, diagnostic.message.clone()))
    };
    all.into_iter().filter(is_new).collect()
}

impl From<Vec<Diagnostic>> for Error {
    fn from(diagnostics: Vec<Diagnostic>) -> Self {
        Self {
            diagnostics: without_repeats(diagnostics),
        }
    }
}

impl From<Diagnostic> for Error {
    fn from(diagnostic: Diagnostic) -> Self {
        vec![diagnostic].into()
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.render(Style::Plain))
    }
}

impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // What `main` or `unwrap` puts first keeps a line of its own, so excerpts stay aligned.
        write!(f, "cannot generate the wrappers\n\n{self}\n")
    }
}

impl std::error::Error for Error {}
