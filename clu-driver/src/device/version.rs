//! Versions of OpenCL and of OpenCL C.

use std::fmt;

/// A version of OpenCL or of OpenCL C. Later versions compare greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Version {
    major: u32,
    minor: u32,
}

impl Version {
    /// The version `major.minor`.
    pub const fn new(major: u32, minor: u32) -> Self {
        Self { major, minor }
    }

    /// The number before the dot.
    pub const fn major(self) -> u32 {
        self.major
    }

    /// The number after the dot.
    pub const fn minor(self) -> u32 {
        self.minor
    }

    /// The first version in a text such as `OpenCL C 1.2 PoCL` or `CL3.0`.
    pub(crate) fn find(text: &str) -> Option<Self> {
        let text = text.trim_start_matches(|c: char| !c.is_ascii_digit());
        let (major, rest) = text.split_once('.')?;
        let minor = rest.split(|c: char| !c.is_ascii_digit()).next()?;
        Some(Self::new(major.parse().ok()?, minor.parse().ok()?))
    }

    /// Unpacks a `cl_version`.
    pub(crate) fn from_packed(packed: u32) -> Self {
        Self::new(packed >> 22, (packed >> 12) & 0x3ff)
    }
}

impl fmt::Display for Version {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}.{}", self.major, self.minor))
    }
}
