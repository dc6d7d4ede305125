//! Folders for tests to work in.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

/// The root of the checkout.
pub fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// The folder of the current profile, such as `target/debug`.
pub(crate) fn profile_dir() -> PathBuf {
    let test = env::current_exe().expect("the test binary has a path");
    let folder = test.ancestors().nth(2);
    folder.expect("tests run from `deps`").into()
}

/// A folder under `target` that outlives the test, for what is costly to make.
pub fn shared_dir(name: &str) -> PathBuf {
    let folder = profile_dir().with_file_name("tmp").join(name);
    fs::create_dir_all(&folder).expect("the target folder is writable");
    folder
}

/// An empty folder outside the checkout, removed when dropped.
#[derive(Debug)]
pub struct Scratch(tempfile::TempDir);

impl Scratch {
    /// Creates the folder.
    #[expect(clippy::new_without_default, reason = "it changes the file system")]
    pub fn new() -> Self {
        Self(tempfile::TempDir::with_prefix("clu-test-").expect("a temporary folder"))
    }

    /// The folder itself.
    pub fn path(&self) -> &Path {
        self.0.path()
    }

    /// The path of `name` in the folder.
    pub fn join(&self, name: impl AsRef<Path>) -> PathBuf {
        self.path().join(name)
    }

    /// Writes a file, with the folders that lead to it, and gives its path.
    pub fn write(&self, name: impl AsRef<Path>, contents: impl AsRef<[u8]>) -> PathBuf {
        let path = self.join(name);
        fs::create_dir_all(path.parent().expect("a file has a folder")).expect("a new folder");
        fs::write(&path, contents).expect("a new file");
        path
    }

    /// The text of a file.
    #[track_caller]
    pub fn read(&self, name: impl AsRef<Path>) -> String {
        let path = self.join(name);
        match fs::read(&path) {
            Ok(bytes) => String::from_utf8_lossy(&bytes).into_owned(),
            Err(error) => panic!("cannot read {}: {error}", path.display()),
        }
    }

    /// Copies all that `folder` holds to `name`.
    pub fn copy(&self, folder: &Path, name: impl AsRef<Path>) {
        for entry in fs::read_dir(folder).expect("a folder to copy") {
            let entry = entry.expect("a readable folder");
            let (from, to) = (entry.path(), name.as_ref().join(entry.file_name()));
            if from.is_dir() {
                self.copy(&from, to);
            } else {
                self.write(to, fs::read(from).expect("a readable file"));
            }
        }
    }

    /// The `clu` command with these arguments, to run in this folder.
    pub fn clu(&self, arguments: &[&str]) -> Command {
        let mut command = crate::clu();
        command.current_dir(self.path()).args(arguments);
        command
    }
}
