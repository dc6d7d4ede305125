//! What the C runtime does only on Windows. The conformance table has the rest.

use std::fs;
use std::path::PathBuf;
use std::process::Command;
use std::sync::OnceLock;

use clu_testing::{Run, Scratch, device, repository, shared_dir, wine};

const KERNEL: &str = "kernel void nothing(int unused) {}";

/// `probe.c` with these arguments, in `folder`.
fn probe(folder: &Scratch, arguments: &[&str]) -> Command {
    static PROGRAM: OnceLock<PathBuf> = OnceLock::new();
    let program = PROGRAM.get_or_init(|| {
        device();
        let (scratch, program) = (Scratch::new(), shared_dir("windows").join("probe.exe"));
        scratch.write("k.cl", KERNEL);
        scratch.clu(&["gen", "k.cl", "-o", "k.h"]).succeed();
        let compile = wine::c().include(scratch.path()).arg("-DCLU_LOAD_OPENCL");
        let compile = compile.arg(repository().join("tests/windows/probe.c"));
        compile.arg("-o").arg(&program).command().succeed();
        program
    });
    let mut command = wine::command(program);
    command.args(arguments).current_dir(folder.path());
    command.env("POCL_CACHE_DIR", shared_dir("pocl-cache"));
    command.env("CLU_CACHE_SAVE", "always");
    command
}

/// Where Wine keeps a folder of drive C, which this empties.
fn on_drive_c(name: &str) -> PathBuf {
    let folder = shared_dir("wine").join("drive_c").join(name);
    if folder.exists() {
        fs::remove_dir_all(&folder).unwrap();
    }
    folder
}

#[test]
#[ignore = "scripts/check-systems installs what it needs"]
fn the_cache_may_have_any_name_and_is_trimmed() {
    let (folder, cache) = (Scratch::new(), on_drive_c("用户"));
    let origin = |options: &str, size: &str| {
        let mut command = probe(&folder, &["origin"]);
        command.env("CLU_CACHE_DIR", r"C:\用户");
        command.env("CLU_BUILD_OPTIONS", options);
        command.env("CLU_CACHE_SIZE", size).succeed().stdout
    };
    let entries = || fs::read_dir(&cache).unwrap().map(|it| it.unwrap().path());
    assert_eq!(origin("", ""), "source");
    assert_eq!(origin("", ""), "cache");

    let first = entries().next().unwrap();
    let room = first.metadata().unwrap().len() * 3 / 2;
    assert_eq!(origin("-DOTHER", &room.to_string()), "source");
    assert!(entries().count() == 1 && !first.exists());
}

#[test]
#[ignore = "scripts/check-systems installs what it needs"]
fn the_default_cache_is_in_a_profile_of_any_name() {
    let (folder, profile) = (Scratch::new(), on_drive_c("Профиль"));
    let mut command = probe(&folder, &["origin", "in a profile"]);
    command.env_remove("CLU_CACHE_DIR");
    assert_eq!(command.succeed().stdout, "source");
    assert_eq!(fs::read_dir(profile.join("clu/cache")).unwrap().count(), 1);
}

#[test]
#[ignore = "scripts/check-systems installs what it needs"]
fn a_path_is_utf_8_or_else_in_the_code_page() {
    let folder = Scratch::new();
    folder.write("用户.cl", KERNEL);
    folder.write("café.cl", KERNEL);
    probe(&folder, &["files"]).succeed();
}

#[test]
#[ignore = "scripts/check-systems installs what it needs"]
fn the_opencl_library_may_be_in_a_folder_of_any_name() {
    let folder = Scratch::new();
    let mut command = probe(&folder, &["load"]);
    let library = folder.join("用户/opencl.dll");
    command.env("CLU_OPENCL_LIBRARY", &library);
    let said = command.exit_with(1).stdout;
    assert!(said.contains("用户/opencl.dll: system error"), "{said}");
    folder.write(library, fs::read(wine::OPENCL).unwrap());
    command.succeed();
}

#[test]
#[ignore = "scripts/check-systems installs what it needs"]
fn a_wait_pauses_on_the_fine_timer_for_half_a_millisecond_at_most() {
    let said = probe(&Scratch::new(), &["wait"]).succeed().stdout;
    assert_eq!(said, "100 fine pauses, the longest of 500 us; 0 others");
}
