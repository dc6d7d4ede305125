//! How a build went.

use super::log::Log;
use super::origin::Provenance;
use crate::{Device, LogMessage};

/// Whether a build gave a program.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum BuildStatus {
    /// It did, perhaps with warnings in the log.
    Succeeded,
    /// It did not.
    Failed,
}

/// The status, options and log of one program's build for one device.
#[derive(Clone, Debug)]
pub struct BuildInfo {
    pub(super) device: Device,
    pub(super) status: BuildStatus,
    pub(super) options: String,
    pub(super) choices: String,
    pub(super) log: Log,
    pub(super) provenance: Provenance,
}

impl BuildInfo {
    /// The device that it was built for.
    pub fn device(&self) -> &Device {
        &self.device
    }

    /// Whether it was built.
    pub fn status(&self) -> BuildStatus {
        self.status
    }

    /// The options that the driver got.
    pub fn options(&self) -> &str {
        &self.options
    }

    /// The value of each of the program's choices, as in `REAL=double, TILE=16`.
    pub fn choices(&self) -> &str {
        &self.choices
    }

    /// The compiler's text, with positions in the user's own files.
    pub fn log(&self) -> &str {
        &self.log.text
    }

    /// The errors, warnings and notes of the log.
    pub fn messages(&self) -> &[LogMessage] {
        &self.log.messages
    }
}
