//! Ownership and permissions, which differ between operating systems.

#[cfg(not(unix))]
pub(super) use other::*;
#[cfg(unix)]
pub(super) use unix::*;

#[cfg(unix)]
mod unix {
    use std::fs::{DirBuilder, File, Metadata};
    use std::io;
    use std::os::unix::fs::{DirBuilderExt, MetadataExt, OpenOptionsExt};
    use std::path::Path;

    unsafe extern "C" {
        safe fn geteuid() -> u32;
    }

    pub fn is_own(file: &Metadata) -> bool {
        file.uid() == geteuid()
    }

    /// Whether only this user and root can have written it. A binary is code that will be run.
    pub fn is_trusted(file: &Metadata) -> bool {
        (is_own(file) || file.uid() == 0) && file.mode() & 0o022 == 0
    }

    pub fn create_private_folders(path: &Path) -> io::Result<()> {
        DirBuilder::new().recursive(true).mode(0o700).create(path)
    }

    pub fn create_private_file(path: &Path) -> io::Result<File> {
        let mut options = File::options();
        options.write(true).create_new(true).mode(0o600).open(path)
    }

    pub fn open_to_touch(path: &Path) -> io::Result<File> {
        File::open(path)
    }

    /// The `ulimit -f` of this process, which is killed if it writes past that.
    #[cfg(all(
        any(target_os = "linux", target_os = "macos"),
        target_pointer_width = "64"
    ))]
    pub fn largest_file() -> u64 {
        const RLIMIT_FSIZE: i32 = 1;
        unsafe extern "C" {
            safe fn getrlimit(resource: i32, limits: &mut [u64; 2]) -> i32;
        }
        let mut limits = [u64::MAX; 2];
        getrlimit(RLIMIT_FSIZE, &mut limits);
        limits[0]
    }

    #[cfg(not(all(
        any(target_os = "linux", target_os = "macos"),
        target_pointer_width = "64"
    )))]
    pub fn largest_file() -> u64 {
        u64::MAX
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

    pub fn create_private_file(path: &Path) -> io::Result<File> {
        File::create_new(path)
    }

    pub fn open_to_touch(path: &Path) -> io::Result<File> {
        File::options().write(true).open(path)
    }

    pub fn largest_file() -> u64 {
        u64::MAX
    }
}
