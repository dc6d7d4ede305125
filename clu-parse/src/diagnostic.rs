//! Errors and warnings. They own their text, so they outlive the files they speak of.

use std::fmt;
use std::ops::Range;
use std::path::PathBuf;

/// Whether a diagnostic stops generation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    /// Nothing can be generated.
    Error,
    /// Generation goes on.
    Warning,
}

/// A place in a file, with the text around it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Excerpt {
    /// The path that the file was opened by.
    pub path: PathBuf,
    /// The line in the file as it is saved, from 1.
    pub line: u32,
    /// The column in characters, from 1.
    pub column: u32,
    /// The line, or a part of it if it is very long.
    pub text: String,
    /// The bytes of `text` to underline.
    pub highlight: Range<usize>,
}

/// A further fact about a diagnostic, such as the macro or the `#include` that led to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    /// The fact.
    pub message: String,
    /// The place it is about.
    pub excerpt: Option<Excerpt>,
}

/// One error or warning.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Diagnostic {
    /// Whether it stops generation.
    pub severity: Severity,
    /// What is wrong.
    pub message: String,
    /// Where it is wrong.
    pub excerpt: Option<Excerpt>,
    /// How the place was reached, and related places.
    pub notes: Vec<Note>,
    /// What to do about it.
    pub help: Option<String>,
}

impl Diagnostic {
    /// An error without a place.
    pub fn error(message: impl Into<String>) -> Self {
        Self {
            severity: Severity::Error,
            message: message.into(),
            excerpt: None,
            notes: Vec::new(),
            help: None,
        }
    }

    /// A warning without a place.
    pub fn warning(message: impl Into<String>) -> Self {
        Self {
            severity: Severity::Warning,
            ..Self::error(message)
        }
    }

    /// Adds what to do about it.
    #[must_use]
    pub fn with_help(self, help: impl Into<String>) -> Self {
        Self {
            help: Some(help.into()),
            ..self
        }
    }
}

impl fmt::Display for Excerpt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}:{}", self.path.display(), self.line, self.column)
    }
}

/// The short form, one line for the message and one for each note.
impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let place = |excerpt: &Option<Excerpt>| match excerpt {
            Some(excerpt) => format!("{excerpt}: "),
            None => String::new(),
        };
        let severity = match self.severity {
            Severity::Error => "error",
            Severity::Warning => "warning",
        };
        write!(f, "{}{severity}: {}", place(&self.excerpt), self.message)?;
        for note in &self.notes {
            write!(f, "\n{}note: {}", place(&note.excerpt), note.message)?;
        }
        match &self.help {
            Some(help) => write!(f, "\nhelp: {help}"),
            None => Ok(()),
        }
    }
}
