//! `clu cache`, and `clu inspect` of a file that is there already.

use clu_testing::{Run, Scratch};

use crate::FIXTURE;

const ENTRY: &str = "0123456789abcdef-0123456789abcdef.clubin";

#[test]
#[cfg(target_os = "linux")]
fn dir_follows_the_environment_and_creates_nothing() {
    let scratch = Scratch::new();
    let home = scratch.path().display();
    let mut dir = scratch.clu(&["cache", "dir"]);
    dir.env_clear();
    assert!(dir.exit_with(1).stderr.contains("set CLU_CACHE_DIR"));
    dir.env("HOME", scratch.path()).env("CLU_CACHE_DIR", "");
    assert_eq!(dir.succeed().stdout, format!("{home}/.cache/clu\n"));
    dir.env("XDG_CACHE_HOME", scratch.join("xdg"));
    assert_eq!(dir.succeed().stdout, format!("{home}/xdg/clu\n"));
    dir.env("CLU_CACHE_DIR", scratch.join("mine"));
    assert_eq!(dir.succeed().stdout, format!("{home}/mine\n"));
    dir.env("CLU_CACHE_DIR", "off");
    assert!(dir.exit_with(1).stderr.contains("the cache is off"));
    assert_eq!(scratch.path().read_dir().unwrap().count(), 0);
}

#[test]
fn clear_removes_only_our_files() {
    let scratch = Scratch::new();
    let mut clear = scratch.clu(&["cache", "clear"]);
    clear.env("CLU_CACHE_DIR", "cache");
    assert_eq!(clear.succeed().stderr, "removed 0 files, 0 bytes\n");

    let write = |name: &str| scratch.write(format!("cache/{name}"), "four");
    let ours = [ENTRY, &format!("{ENTRY}.12-0.tmp")].map(write);
    let in_a_folder = format!("{}/{ENTRY}", ENTRY.replace('0', "1"));
    let backup = format!("{ENTRY}.bak");
    let others = ["saxpy.clubin", "notes.tmp", &backup, &in_a_folder].map(write);
    assert_eq!(clear.succeed().stderr, "removed 2 files, 8 bytes\n");
    assert!(!ours.iter().any(|path| path.exists()));
    assert!(others.iter().all(|path| path.exists()));
}

#[test]
fn inspect_checks_the_whole_file_and_needs_no_device() {
    let scratch = Scratch::new();
    let mut inspect = scratch.clu(&["inspect", "k.clubin"]);
    inspect.env("CLU_OPENCL_LIBRARY", scratch.join("missing"));
    scratch.write("k.clubin", FIXTURE);
    let text = inspect.succeed().stdout;
    for part in [
        "program fixture.cl",
        "Oclgrind 21.10",
        "kernel advance",
        "real = float",
    ] {
        assert!(text.contains(part), "{text}");
    }
    scratch.clu(&["inspect", "k.clubin", "k.cl"]).exit_with(2);

    let mut altered = FIXTURE.to_vec();
    *altered.last_mut().unwrap() ^= 1;
    scratch.write("k.clubin", altered);
    let error = inspect.exit_with(1).stderr;
    assert!(
        error.contains("k.clubin: it is damaged: a binary"),
        "{error}"
    );
}
