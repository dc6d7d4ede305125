//! What decides the meaning of a file besides its text.

use std::fmt;
use std::path::PathBuf;
use std::str::FromStr;

/// A version of OpenCL C.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Standard {
    /// OpenCL C 1.2, which every current driver accepts.
    #[default]
    Cl1_2,
    /// OpenCL C 2.0.
    Cl2_0,
    /// OpenCL C 3.0.
    Cl3_0,
}

impl Standard {
    /// The spelling that `-cl-std=` takes.
    pub fn name(self) -> &'static str {
        match self {
            Self::Cl1_2 => "CL1.2",
            Self::Cl2_0 => "CL2.0",
            Self::Cl3_0 => "CL3.0",
        }
    }
}

impl fmt::Display for Standard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Standard {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        [Self::Cl1_2, Self::Cl2_0, Self::Cl3_0]
            .into_iter()
            .find(|standard| standard.name().eq_ignore_ascii_case(text))
            .ok_or_else(|| format!("unknown language version `{text}`: use CL1.2, CL2.0 or CL3.0"))
    }
}

/// A `-D` or `-U` option.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MacroOption {
    /// `NAME`, `NAME=VALUE` or `NAME(a, b)=VALUE`.
    Define(String),
    /// `NAME`.
    Undefine(String),
}

/// How to read a file.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Options {
    /// Folders to search for includes, in order.
    pub include_dirs: Vec<PathBuf>,
    /// Macros to define and undefine, in order.
    pub macros: Vec<MacroOption>,
    /// The language version.
    pub standard: Standard,
    /// Extensions to assume besides the portable ones. They are never written into the bundle.
    pub extensions: Vec<String>,
    /// Typedef names or tags to put in the model even if no parameter reaches them. A name that the
    /// file does not declare is left out of [`Program::extra_types`](crate::model::Program).
    pub extra_types: Vec<String>,
    /// Whether the bundle ends in checks by which the device's compiler confirms the interface.
    pub device_checks: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            include_dirs: Vec::new(),
            macros: Vec::new(),
            standard: Standard::default(),
            extensions: Vec::new(),
            extra_types: Vec::new(),
            device_checks: true,
        }
    }
}
