//! Where files come from.

use std::collections::BTreeMap;
use std::io;
use std::path::{Component, Path, PathBuf};

/// Gives the front end its files.
pub trait Loader {
    /// One name for all paths that lead to the same file or folder.
    ///
    /// # Errors
    ///
    /// [`io::ErrorKind::NotFound`] if there is nothing at `path`.
    fn identify(&self, path: &Path) -> io::Result<PathBuf>;

    /// The file's bytes, but no more than `limit` of them.
    ///
    /// # Errors
    ///
    /// [`io::ErrorKind::IsADirectory`] for a folder, and any error that reading gives.
    fn read(&self, path: &Path, limit: u64) -> io::Result<Vec<u8>>;

    /// The names in a folder, to suggest one for a mistyped include. Empty if it cannot be listed.
    fn list(&self, folder: &Path) -> Vec<String>;
}

/// Files held in memory.
#[derive(Clone, Debug, Default)]
pub struct MemoryLoader {
    files: BTreeMap<PathBuf, Vec<u8>>,
}

impl MemoryLoader {
    /// Adds or replaces a file.
    #[must_use]
    pub fn with(mut self, path: impl AsRef<Path>, bytes: impl Into<Vec<u8>>) -> Self {
        self.files.insert(normalize(path.as_ref()), bytes.into());
        self
    }
}

impl Loader for MemoryLoader {
    fn identify(&self, path: &Path) -> io::Result<PathBuf> {
        let path = normalize(path);
        match self.files.range(path.clone()..).next() {
            Some((file, _)) if file.starts_with(&path) => Ok(path),
            _ => Err(io::ErrorKind::NotFound.into()),
        }
    }

    fn read(&self, path: &Path, limit: u64) -> io::Result<Vec<u8>> {
        let bytes = self
            .files
            .get(&self.identify(path)?)
            .ok_or(io::ErrorKind::IsADirectory)?;
        let length = usize::try_from(limit).map_or(bytes.len(), |limit| limit.min(bytes.len()));
        Ok(bytes[..length].to_vec())
    }

    fn list(&self, folder: &Path) -> Vec<String> {
        let folder = normalize(folder);
        let entries = self
            .files
            .keys()
            .filter_map(|file| file.strip_prefix(&folder).ok()?.iter().next());
        entries
            .map(|name| name.to_string_lossy().into_owned())
            .collect()
    }
}

/// Removes `.` and `folder/..` without asking the file system.
pub(crate) fn normalize(path: &Path) -> PathBuf {
    let mut normal = PathBuf::new();
    for component in path.components() {
        match component {
            Component::CurDir => {}
            Component::ParentDir if normal.file_name().is_some() => {
                normal.pop();
            }
            other => normal.push(other),
        }
    }
    normal
}
