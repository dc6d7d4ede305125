//! The cache as a folder of files, which processes share without a lock.
//!
//! An entry appears by a rename, so it is whole or absent. Nothing is synced to disk: what a power
//! failure tears fails its checksum. An entry's modification time is the time of its last use.

use std::fs::{self, File, Metadata};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use super::system;

/// A temporary file of this age has lost its writer.
const ABANDONED_AFTER: Duration = Duration::from_secs(600);

/// The name of the entry for a build on a device.
pub(crate) fn entry_name(build_hash: u64, target_hash: u64) -> String {
    format!("{build_hash:016x}-{target_hash:016x}.clubin")
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Role {
    Entry,
    Temporary,
}

/// What a file of this name is to us. Any other file is never counted or removed.
fn role(name: &str) -> Option<Role> {
    let is_hash = |text: &str| {
        text.len() == 16 && text.bytes().all(|b| matches!(b, b'0'..=b'9' | b'a'..=b'f'))
    };
    let (key, rest) = name.split_once(".clubin")?;
    key.split_once('-')
        .filter(|(build, target)| is_hash(build) && is_hash(target))?;
    match rest {
        "" => Some(Role::Entry),
        _ if rest.starts_with('.') && rest.ends_with(".tmp") => Some(Role::Temporary),
        _ => None,
    }
}

struct OwnFile {
    path: PathBuf,
    role: Role,
    size: u64,
    used: SystemTime,
}

fn own_files(folder: &Path) -> io::Result<Vec<OwnFile>> {
    let describe = |item: fs::DirEntry| {
        let role = role(item.file_name().to_str()?)?;
        let metadata = item.metadata().ok().filter(Metadata::is_file)?;
        Some(OwnFile {
            path: item.path(),
            role,
            size: metadata.len(),
            used: metadata.modified().ok()?,
        })
    };
    Ok(fs::read_dir(folder)?
        .flatten()
        .filter_map(describe)
        .collect())
}

/// Removes our files, and gives their sizes.
pub(super) fn clear(folder: &Path) -> io::Result<Vec<u64>> {
    let files = match own_files(folder) {
        Err(error) if error.kind() == ErrorKind::NotFound => Vec::new(),
        files => files?,
    };
    for file in &files {
        match fs::remove_file(&file.path) {
            Err(error) if error.kind() != ErrorKind::NotFound => return Err(error),
            _ => {}
        }
    }
    Ok(files.iter().map(|file| file.size).collect())
}

fn check_trust(metadata: &Metadata) -> io::Result<()> {
    if system::is_trusted(metadata) {
        return Ok(());
    }
    Err(io::Error::other("other users can write to it"))
}

/// A cache folder that no other user can write to.
pub(crate) struct Cache {
    folder: PathBuf,
    limit: u64,
}

impl Cache {
    /// Creates nothing: the folder appears with its first entry.
    pub(super) fn at(folder: PathBuf, limit: u64) -> Result<Self, String> {
        if let Ok(metadata) = folder.metadata() {
            check_trust(&metadata)
                .map_err(|error| format!("the cache {} is not used: {error}", folder.display()))?;
        }
        Ok(Self { folder, limit })
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.join(name)
    }

    /// The entry's bytes, or `None` if there is none.
    pub fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        let path = self.path(name);
        // Opening a FIFO would block.
        if !path.is_file() {
            return Ok(None);
        }
        let mut file = File::open(path)?;
        check_trust(&file.metadata()?)?;
        let mut bytes = Vec::new();
        file.read_to_end(&mut bytes)?;
        Ok(Some(bytes))
    }

    /// Marks an entry as just used, if the cache can be written.
    pub fn touch(&self, name: &str) {
        if let Ok(file) = system::open_to_touch(&self.path(name)) {
            let _ = file.set_modified(SystemTime::now());
        }
    }

    /// Whether the entry was there, and is gone.
    pub fn remove(&self, name: &str) -> bool {
        fs::remove_file(self.path(name)).is_ok()
    }

    /// Puts an entry in place, and makes room for it.
    pub fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        if bytes.len() as u64 > self.limit.min(system::largest_file()) {
            return Err(io::Error::other("the entry is over the size limit"));
        }
        system::create_private_folders(&self.folder)?;
        check_trust(&self.folder.metadata()?)?;
        let entry = self.path(name);
        // Such a file is for its owner alone, and has a name that `role` knows.
        let mut file = tempfile::Builder::new()
            .prefix(&format!("{name}."))
            .suffix(".tmp")
            .tempfile_in(&self.folder)?;
        let written = file.as_file_mut().write_all(bytes);
        let placed = written.and_then(|()| Ok(file.into_temp_path().persist(&entry)?));
        self.trim(&entry);
        placed
    }

    /// Removes abandoned files, then the least recently used until the rest fits.
    fn trim(&self, newest: &Path) {
        let mut files = own_files(&self.folder).unwrap_or_default();
        files.retain(|file| {
            let is_old = file.used.elapsed().is_ok_and(|age| age > ABANDONED_AFTER);
            !(file.role == Role::Temporary && is_old && fs::remove_file(&file.path).is_ok())
        });
        files.sort_by_key(|file| file.used);
        let mut total: u64 = files.iter().map(|file| file.size).sum();
        for file in files.iter().filter(|file| file.path != newest) {
            if total <= self.limit {
                break;
            }
            // If this fails, another process that trims has most likely been quicker.
            let _ = fs::remove_file(&file.path);
            total -= file.size;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_our_names_are_ours() {
        let entry = entry_name(0xabc, u64::MAX);
        assert_eq!(entry, "0000000000000abc-ffffffffffffffff.clubin");
        assert_eq!(role(&entry), Some(Role::Entry));
        assert_eq!(role(&format!("{entry}.71-0.tmp")), Some(Role::Temporary));
        let backup = format!("{entry}.bak");
        for name in [
            "saxpy.clubin",
            "a-b.clubin",
            "notes.tmp",
            &backup,
            &entry[1..],
        ] {
            assert_eq!(role(name), None, "{name}");
        }
    }
}
