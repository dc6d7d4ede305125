//! The runtime inside other people's libraries and plug-ins.

mod cpp;
mod example;
mod plugin;
mod windows;

use std::path::PathBuf;

use clu_testing::{Run, Scratch, repository};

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
