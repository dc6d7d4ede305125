//! The host languages that wrappers are written in.

use std::fmt;
use std::path::Path;

/// A host language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Language {
    /// A Rust module, for `clu-runtime`.
    Rust,
    /// A C99 header, for `clu.h`.
    C,
    /// A C++17 header, for `clu.hpp`.
    Cpp,
}

impl Language {
    /// The language that a file's extension stands for, if any.
    pub fn of_path(path: &Path) -> Option<Self> {
        match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "rs" => Some(Self::Rust),
            "h" => Some(Self::C),
            "hpp" | "hh" | "hxx" | "h++" => Some(Self::Cpp),
            _ => None,
        }
    }

    /// The usual extension of a generated file, without the dot.
    pub fn extension(self) -> &'static str {
        match self {
            Self::Rust => "rs",
            Self::C => "h",
            Self::Cpp => "hpp",
        }
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Rust => "Rust",
            Self::C => "C",
            Self::Cpp => "C++",
        })
    }
}
