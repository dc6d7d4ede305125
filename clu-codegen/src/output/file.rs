//! Replaces a file in one step, so that no reader ever sees a part of it.

use std::fs::{self, File, Metadata};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use crate::{Error, Result};

/// As many as Linux follows.
const MOST_LINKS: usize = 40;

/// Makes the file at `path` hold `contents`, and says whether it had to change.
///
/// A file that already holds them keeps its time stamp, so that nothing is rebuilt. Any other is
/// replaced atomically and keeps its permissions; missing folders are created. A symbolic link stays
/// and its target is replaced. A device, a pipe or `/dev/stdout` is simply written to.
///
/// # Errors
///
/// If the file cannot be written; it is then as it was.
pub fn write_if_changed(path: &Path, contents: &[u8]) -> Result<bool> {
    write(path, contents).map_err(|error| Error::io("write", path, &error))
}

fn write(path: &Path, contents: &[u8]) -> io::Result<bool> {
    let existing = match fs::metadata(path) {
        Ok(metadata) => Some(metadata),
        Err(error) if error.kind() == ErrorKind::NotFound => None,
        Err(error) => return Err(error),
    };
    let names_a_folder = path.to_string_lossy().ends_with(std::path::is_separator);
    if names_a_folder || existing.as_ref().is_some_and(Metadata::is_dir) {
        return Err(ErrorKind::IsADirectory.into());
    }
    let target = follow_links(path);
    if let Some(metadata) = &existing {
        if !metadata.is_file() || is_descriptor(&target) {
            return stream(path, contents).map(|()| true);
        }
        let has_same_length = metadata.len() == contents.len() as u64;
        if has_same_length && fs::read(path).is_ok_and(|old| old == contents) {
            return Ok(false);
        }
    }
    replace(&target, contents, existing.as_ref()).map(|()| true)
}

/// Where a chain of links ends, whether or not anything is there.
pub(super) fn follow_links(path: &Path) -> PathBuf {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        match fs::read_link(&path) {
            Ok(next) if !is_descriptor(&path) => path = path.with_file_name(next),
            _ => break,
        }
    }
    path
}

/// Whether it names an open file of a process. Renaming over that would leave the process with the
/// old file, and lose what else it has written there.
fn is_descriptor(path: &Path) -> bool {
    path == Path::new("/dev/stdout")
        || path == Path::new("/dev/stderr")
        || path.starts_with("/dev/fd")
        || (path.starts_with("/proc") && path.parent().is_some_and(|p| p.ends_with("fd")))
}

fn stream(path: &Path, contents: &[u8]) -> io::Result<()> {
    match File::options().append(true).open(path)?.write_all(contents) {
        // The reader has all that it wants.
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        other => other,
    }
}

fn replace(target: &Path, contents: &[u8], existing: Option<&Metadata>) -> io::Result<()> {
    // Renaming is atomic only within a folder.
    let folder = target.parent().ok_or(ErrorKind::IsADirectory)?;
    fs::create_dir_all(folder)?;
    // Created as any other file is, and not for its owner alone.
    let mut file = tempfile::Builder::new()
        .prefix(".clu-")
        .suffix(".tmp")
        .make_in(folder, |path| File::create_new(path))?;
    if let Some(metadata) = existing {
        // Some file systems have no permissions to keep.
        let _ = file.as_file().set_permissions(metadata.permissions());
    }
    file.as_file_mut().write_all(contents)?;
    Ok(file.into_temp_path().persist(target)?)
}
