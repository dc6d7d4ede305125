//! Where the cache lies, who may write to it, how large it grows, and doing without it.

use std::fs::{self, File, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, SystemTime};

use clu_testing::{Driver, Run, device, skip};

use crate::probe::{Bench, LANGUAGES, Probe};

fn mode(path: &Path) -> u32 {
    path.metadata().unwrap().permissions().mode() & 0o777
}

fn set_mode(path: &Path, mode: u32) {
    fs::set_permissions(path, Permissions::from_mode(mode)).unwrap();
}

fn set_age(path: &Path, hours: u64) {
    let time = SystemTime::now() - Duration::from_secs(hours * 3600);
    File::open(path).unwrap().set_modified(time).unwrap();
}

fn without_settings(command: &mut Command) -> &mut Command {
    for name in ["CLU_CACHE_DIR", "XDG_CACHE_HOME", "HOME"] {
        command.env_remove(name);
    }
    command
}

#[test]
#[cfg(target_os = "linux")]
fn it_is_on_by_default_in_a_private_folder() {
    let mut bench = Bench::new();
    for (variable, below) in [("HOME", ".cache/clu"), ("XDG_CACHE_HOME", "clu")] {
        for language in LANGUAGES {
            let base = bench.scratch.join(format!("{variable} {language:?}"));
            fs::create_dir(&base).unwrap();
            let mut probe = bench.probe(language);
            without_settings(&mut probe)
                .env(variable, &base)
                .runs_from("Source");
            bench.cache = base.join(below);
            assert_eq!((mode(&bench.cache), mode(&bench.entry())), (0o700, 0o600));
        }
    }
}

#[test]
fn without_a_home_or_turned_off_it_runs_uncached() {
    let bench = Bench::new();
    let missing = bench.scratch.join("no such home");
    for language in LANGUAGES {
        let mut probe = bench.probe(language);
        without_settings(&mut probe);
        probe.runs_from("Source").has("note", "no home folder");
        probe
            .env("HOME", &missing)
            .env("XDG_CACHE_HOME", "relative");
        probe.runs_from("Source").has("note", "no home folder");
        probe.env("CLU_CACHE_DIR", "off");
        probe.runs_from("Source").has("note", "is off");
    }
    for name in ["no such home/.cache/clu", "relative/clu", "off"] {
        assert!(!bench.scratch.join(name).exists(), "{name}");
    }
}

#[test]
fn with_a_read_only_full_or_impossible_cache_it_runs_uncached() {
    let bench = Bench::new();
    let below_a_file = bench.scratch.write("file", "").join("cache");
    for language in LANGUAGES {
        for (fault, cause) in [("read-only", "Read-only"), ("full", "No space")] {
            let report = bench.faulty_probe(language, fault).runs_from("Source");
            report.has("note", "cannot save").has("note", cause);
            assert!(bench.files().is_empty());
        }
        let report = bench
            .probe(language)
            .env("CLU_CACHE_DIR", &below_a_file)
            .runs_from("Source");
        report
            .has("note", "cannot save")
            .has("note", "Not a directory");
    }
    bench.compile(None, &[]).succeed();
    set_mode(&bench.cache, 0o500);
    for language in LANGUAGES {
        bench.faulty_probe(language, "read-only").runs_from("Cache");
    }
    set_mode(&bench.cache, 0o700);
}

#[test]
fn a_limit_on_file_size_does_not_kill_the_program() {
    let bench = Bench::new();
    if device().driver != Driver::Oclgrind {
        return skip("other drivers may write files of their own");
    }
    for language in LANGUAGES {
        let probe = bench.probe(language);
        let mut shell = Command::new("sh");
        shell.args(["-c", "ulimit -f 1 && exec \"$@\"", "sh"]);
        shell.arg(probe.get_program()).args(probe.get_args());
        shell.envs(
            probe
                .get_envs()
                .filter_map(|(name, value)| Some((name, value?))),
        );
        shell.runs_from("Source").has("note", "over the size limit");
    }
}

#[test]
fn what_others_can_write_is_not_read() {
    let bench = Bench::new();
    bench.compile(None, &[]).succeed();
    let entry = bench.entry();
    for language in LANGUAGES {
        set_mode(&bench.cache, 0o770);
        let report = bench.probe(language).runs_from("Source");
        report.has("note", "is not used: other users can write");
        set_mode(&bench.cache, 0o700);
        set_mode(&entry, 0o602);
        let report = bench.probe(language).runs_from("Source");
        report.has("note", "cannot be read: other users can write");
        assert_eq!(mode(&entry), 0o600);
    }
}

/// A file that takes up room as an entry or a temporary file does.
fn filler(bench: &Bench, number: u32, suffix: &str, size: u64, hours: u64) -> PathBuf {
    let name = format!("cache/{number:016x}-{number:016x}.clubin{suffix}");
    let path = bench.scratch.write(name, "");
    File::create(&path).unwrap().set_len(size).unwrap();
    set_age(&path, hours);
    path
}

#[test]
fn the_least_recently_used_entries_make_room() {
    let bench = Bench::new();
    // The default, and a setting. The fillers are sparse, and a real entry is below 3 MiB.
    for (language, (setting, limit)) in LANGUAGES
        .into_iter()
        .flat_map(|language| [(language, ("", 256 << 20)), (language, ("20M", 20 << 20))])
    {
        bench.clear();
        bench.compile(None, &[]).succeed();
        let used = bench.entry();
        set_age(&used, 9);
        let half = limit / 2 - (3 << 20);
        let kept = [
            filler(&bench, 1, "", half, 2),
            filler(&bench, 2, "", half, 3),
            filler(&bench, 3, ".bak", limit, 8),
            filler(&bench, 4, ".7-0.tmp", 10, 0),
            used,
        ];
        let removed = [
            filler(&bench, 5, "", 6 << 20, 4),
            filler(&bench, 6, ".7-0.tmp", 10, 1),
        ];
        let mut probe = bench.probe(language);
        probe.env("CLU_CACHE_SIZE", setting).runs_from("Cache");
        probe.env("PROBE_OPTIONS", "-DOFFSET=1").gives(43, "Source");
        assert!(
            kept.iter().all(|path| path.exists()),
            "{:#?}",
            bench.files()
        );
        assert!(
            !removed.iter().any(|path| path.exists()),
            "{:#?}",
            bench.files()
        );
        assert_eq!(bench.files().len(), kept.len() + 1);
    }
}

#[test]
fn nothing_is_saved_past_the_limit_or_under_a_bad_one() {
    let bench = Bench::new();
    for language in LANGUAGES {
        for (size, note) in [("1k", "over the size limit"), ("1GB", "is not a size")] {
            let report = bench
                .probe(language)
                .env("CLU_CACHE_SIZE", size)
                .runs_from("Source");
            report.has("note", note);
        }
    }
    assert!(bench.files().is_empty());
}
