//! The user's cache of built programs: one `.clubin` file for each build and device.

mod folder;
mod settings;
mod system;

use std::path::PathBuf;

pub(crate) use folder::{Cache, entry_name};
pub(crate) use settings::{check_options, wants_saving};

use crate::{Error, ErrorKind, Result};

impl Cache {
    /// The cache that the environment names, or why there is none.
    pub(crate) fn open() -> Result<Self, String> {
        Self::at(settings::folder()?, settings::limit()?)
    }
}

/// The cache folder, which need not exist yet.
///
/// # Errors
///
/// The cache is turned off, or the user has no home folder.
pub fn cache_dir() -> Result<PathBuf> {
    settings::folder().map_err(|reason| Error::new(ErrorKind::Io, reason))
}

/// Removes the cache's entries and temporary files, and nothing else in its folder. Gives the size
/// of each file removed.
///
/// # Errors
///
/// Those of [`cache_dir`], or a file cannot be removed.
pub fn clear_cache() -> Result<Vec<u64>> {
    let folder = cache_dir()?;
    folder::clear(&folder).map_err(|error| {
        let message = format!("cannot clear {}: {error}", folder.display());
        Error::new(ErrorKind::Io, message)
    })
}
