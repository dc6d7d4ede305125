//! Lets processes take turns at reading, changing and replacing one file.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use fs4::FileExt;
use same_file::Handle;

/// A lock on a file beside the guarded one, which is itself replaced and may not exist yet.
pub struct Lock {
    path: PathBuf,
    _held: Handle,
}

impl Lock {
    /// Waits until no other process has a lock for `guarded`. The system frees that of a killed one.
    pub fn take(guarded: &Path) -> io::Result<Self> {
        let guarded = guarded.canonicalize().unwrap_or_else(|_| guarded.into());
        let mut name = OsString::from(".");
        name.push(guarded.file_name().unwrap_or_default());
        name.push(".lock");
        let path = guarded.with_file_name(name);
        fs::create_dir_all(path.parent().unwrap_or(Path::new("")))?;
        loop {
            let file = File::options()
                .append(true)
                .read(true)
                .create(true)
                .open(&path)?;
            FileExt::lock(&file)?;
            let held = Handle::from_file(file)?;
            // The process before us has removed the file that we waited for.
            if Handle::from_path(&path).is_ok_and(|current| current == held) {
                return Ok(Self { path, _held: held });
            }
        }
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        // One that stays does no harm.
        let _ = fs::remove_file(&self.path);
    }
}
