//! Why a `.clubin` file was not used.

use std::fmt;
use std::io;

/// Why a program did not come from the `.clubin` file that was offered for it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fallback {
    kind: FallbackKind,
    message: String,
}

/// The cause of a [`Fallback`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FallbackKind {
    /// The file is missing or cannot be read.
    Unreadable,
    /// It is not a `.clubin` file.
    Foreign,
    /// It is empty, truncated or altered.
    Damaged,
    /// It has a format version that this release does not read.
    Version,
    /// It was compiled from another source, or for other kernel interfaces.
    Source,
    /// It was compiled with other driver options.
    Options,
    /// It has no binary for this device and driver version.
    Device,
    /// The driver refused its binary.
    Refused,
}

impl Fallback {
    pub(crate) fn new(kind: FallbackKind, message: impl Into<String>) -> Self {
        let message = message.into();
        Self { kind, message }
    }

    pub(crate) fn unreadable(error: io::Error) -> Self {
        let message = format!("it cannot be read: {error}");
        Self::new(FallbackKind::Unreadable, message)
    }

    pub(super) fn damaged(symptom: impl fmt::Display) -> Self {
        Self::new(FallbackKind::Damaged, format!("it is damaged: {symptom}"))
    }

    pub(super) fn malformed() -> Self {
        Self::damaged("a record is malformed")
    }

    /// Names the file in front of the message.
    pub(crate) fn of(self, file: impl fmt::Display) -> Self {
        Self::new(self.kind, format!("{file}: {}", self.message))
    }

    /// The cause, for a program to act on. The `Display` text has the details.
    pub fn kind(&self) -> FallbackKind {
        self.kind
    }
}

impl fmt::Display for Fallback {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}
