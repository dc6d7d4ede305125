//! Ownership and permissions, which differ between operating systems.

#[cfg(not(unix))]
pub(super) use other::*;
#[cfg(unix)]
pub(super) use unix::*;

#[cfg(unix)]
mod unix {
    use std::fs::{DirBuilder, File, Metadata};
    use std::io;
    use std::os::unix::fs::{DirBuilderExt, MetadataExt};
    use std::path::Path;

    pub fn is_own(file: &Metadata) -> bool {
        // SAFETY: it takes nothing and cannot fail.
        file.uid() == unsafe { libc::geteuid() }
    }

    /// Whether only this user and root can have written it. A binary is code that will be run.
    pub fn is_trusted(file: &Metadata) -> bool {
        (is_own(file) || file.uid() == 0) && file.mode() & 0o022 == 0
    }

    pub fn create_private_folders(path: &Path) -> io::Result<()> {
        DirBuilder::new().recursive(true).mode(0o700).create(path)
    }

    pub fn open_to_touch(path: &Path) -> io::Result<File> {
        File::open(path)
    }

    /// The `ulimit -f` of this process, which is killed if it writes past that.
    #[allow(clippy::unnecessary_cast, reason = "the type differs between systems")]
    pub fn largest_file() -> u64 {
        let mut limit = libc::rlimit {
            rlim_cur: libc::RLIM_INFINITY,
            rlim_max: libc::RLIM_INFINITY,
        };
        // SAFETY: it writes one `rlimit`, or nothing if it fails.
        unsafe { libc::getrlimit(libc::RLIMIT_FSIZE, &mut limit) };
        limit.rlim_cur as u64
    }
}

/// On Windows, what is created under the user's profile inherits access for that user alone.
#[cfg(not(unix))]
mod other {
    use std::fs::{self, File, Metadata};
    use std::io;
    use std::path::Path;

    pub fn is_own(_: &Metadata) -> bool {
        true
    }

    pub fn is_trusted(_: &Metadata) -> bool {
        true
    }

    pub fn create_private_folders(path: &Path) -> io::Result<()> {
        fs::create_dir_all(path)
    }

    pub fn open_to_touch(path: &Path) -> io::Result<File> {
        File::options().write(true).open(path)
    }

    pub fn largest_file() -> u64 {
        u64::MAX
    }
}
