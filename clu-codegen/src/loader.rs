//! Hands the front end files from the file system.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use clu_parse::Loader;

/// The path for source that a tool has read from standard input. Depfiles leave it out.
pub const STANDARD_INPUT: &str = "<stdin>";

/// Reads regular files from the file system.
#[derive(Clone, Copy, Debug, Default)]
pub struct FileLoader;

impl Loader for FileLoader {
    fn identify(&self, path: &Path) -> io::Result<PathBuf> {
        fs::canonicalize(path).map_err(|error| match error.kind() {
            // A search goes on past `config/x.h` where `config` is a file.
            ErrorKind::NotADirectory => ErrorKind::NotFound.into(),
            // A pipe behind `/dev/stdin` exists, but has no canonical name.
            ErrorKind::NotFound if path.exists() => not_regular(),
            _ => error,
        })
    }

    fn read(&self, path: &Path, limit: u64) -> io::Result<Vec<u8>> {
        // Asked before opening, since opening a pipe waits for a writer.
        let metadata = fs::metadata(path)?;
        if metadata.is_dir() {
            return Err(ErrorKind::IsADirectory.into());
        }
        if !metadata.is_file() {
            return Err(not_regular());
        }
        let expected = usize::try_from(metadata.len().min(limit)).unwrap_or_default();
        let mut bytes = Vec::with_capacity(expected);
        File::open(path)?.take(limit).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    fn list(&self, folder: &Path) -> Vec<String> {
        let entries = fs::read_dir(Path::new(".").join(folder)).into_iter();
        let mut names: Vec<String> = entries
            .flatten()
            .flatten()
            .map(|entry| entry.file_name().to_string_lossy().into_owned())
            .collect();
        names.sort();
        names
    }
}

fn not_regular() -> io::Error {
    io::Error::other("it is a pipe or a device, not a regular file")
}
