//! The runtime inside other people's libraries and plug-ins.

mod cpp;
mod example;
mod plugin;
mod windows;

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use clu_testing::{Run, Scratch, repository, runtime_dir, shared_dir};

fn input(name: &str) -> PathBuf {
    repository().join("tests/device_library/input").join(name)
}

/// A folder with this header of `bump.cl`.
fn folder_with(header: &str) -> Scratch {
    let folder = Scratch::new();
    let mut generate = folder.clu(&["gen", "-o", header]);
    generate.arg(input("bump.cl")).succeed();
    folder
}

/// A folder that `build` has filled, given a folder with `header`. It is named after all that it is
/// made from, so the runs on other drivers find it done.
fn built_once(header: &str, sources: &[&str], build: impl FnOnce(&Path, &Path)) -> PathBuf {
    let headers = folder_with(header);
    let mut hasher = DefaultHasher::new();
    (runtime_dir(), headers.read(header)).hash(&mut hasher);
    let recipe = fs::metadata(std::env::current_exe().unwrap()).unwrap();
    recipe.modified().unwrap().hash(&mut hasher);
    for source in sources {
        fs::read(input(source)).unwrap().hash(&mut hasher);
    }
    let folder = shared_dir(&format!("library-{:016x}", hasher.finish()));
    if !folder.join("done").exists() {
        build(headers.path(), &folder);
        fs::write(folder.join("done"), "").unwrap();
    }
    folder
}
