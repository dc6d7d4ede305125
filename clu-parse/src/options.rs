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
    /// OpenCL C 3.1.
    Cl3_1,
}

impl Standard {
    /// The spelling that `-cl-std=` takes.
    pub fn name(self) -> &'static str {
        match self {
            Self::Cl1_2 => "CL1.2",
            Self::Cl2_0 => "CL2.0",
            Self::Cl3_0 => "CL3.0",
            Self::Cl3_1 => "CL3.1",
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
        [Self::Cl1_2, Self::Cl2_0, Self::Cl3_0, Self::Cl3_1]
            .into_iter()
            .find(|standard| standard.name().eq_ignore_ascii_case(text))
            .ok_or_else(|| {
                format!("unknown language version `{text}`: use CL1.2, CL2.0, CL3.0 or CL3.1")
            })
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
    /// Files to read before the main one, in order, as if it started by including them.
    pub include_files: Vec<PathBuf>,
    /// Macros to define and undefine, in order.
    pub macros: Vec<MacroOption>,
    /// What the driver's compiler is given, joined by spaces. Reading follows `-D`, `-U`,
    /// `-cl-std`, `-cl-fast-relaxed-math` and `-cl-single-precision-constant` among them.
    pub driver_options: String,
    /// The language version.
    pub standard: Standard,
    /// Extensions to assume besides the portable ones. They are never written into the bundle.
    pub extensions: Vec<String>,
    /// Typedef names or tags to put in the model even if no parameter reaches them. A name that the
    /// file does not declare is left out of [`Program::extra_types`](crate::model::Program).
    pub extra_types: Vec<String>,
    /// Whether the bundle ends in checks by which the device's compiler confirms the interface.
    pub device_checks: bool,
    /// Whether the bundle is divided into [parts](crate::model::Part) that can be built alone.
    pub split: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            include_dirs: Vec::new(),
            include_files: Vec::new(),
            macros: Vec::new(),
            driver_options: String::new(),
            standard: Standard::default(),
            extensions: Vec::new(),
            extra_types: Vec::new(),
            device_checks: true,
            split: false,
        }
    }
}

/// What [`Options::driver_options`] change about the meaning of a file.
#[derive(Default)]
pub(crate) struct DriverOptions {
    pub macros: Vec<MacroOption>,
    pub standard: Option<Standard>,
    pub has_relaxed_math: bool,
    /// A floating literal without a suffix is a `float`.
    pub has_single_constants: bool,
}

impl Options {
    pub(crate) fn driver(&self) -> DriverOptions {
        let mut is_quoted = false;
        let mut words = (self.driver_options)
            .split(|c: char| {
                is_quoted ^= c == '"';
                c.is_whitespace() && !is_quoted
            })
            .filter(|word| !word.is_empty())
            .map(|word| word.replace('"', ""));
        let mut driver = DriverOptions::default();
        while let Some(word) = words.next() {
            let mut operand = || match &word[2..] {
                "" => words.next().unwrap_or_default(),
                attached => attached.to_owned(),
            };
            if word.starts_with("-D") {
                driver.macros.push(MacroOption::Define(operand()));
            } else if word.starts_with("-U") {
                driver.macros.push(MacroOption::Undefine(operand()));
            } else if let Some(version) = word.strip_prefix("-cl-std=") {
                driver.standard = version.parse().ok();
            }
            driver.has_relaxed_math |= word == "-cl-fast-relaxed-math";
            driver.has_single_constants |= word == "-cl-single-precision-constant";
        }
        driver
    }

    /// The version that the device's compiler ends up with.
    pub(crate) fn effective_standard(&self) -> Standard {
        self.driver().standard.unwrap_or(self.standard)
    }
}
