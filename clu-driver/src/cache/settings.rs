//! What the environment says about the cache. The C runtime reads it by the same rules.

use std::env;
use std::ffi::OsString;
use std::path::PathBuf;

use super::system;
use crate::Quirk;

const DEFAULT_LIMIT: u64 = 256 << 20;

/// How the driver options start that make a compiler read files, whose contents no key covers.
const READS_FILES: [&str; 5] = ["-I", "-i", "--i", "--pre-include", "@"];

fn variable(name: &str) -> Option<OsString> {
    env::var_os(name).filter(|value| !value.is_empty())
}

/// The cache folder, which need not exist yet, or why there is none.
pub(super) fn folder() -> Result<PathBuf, String> {
    if let Some(chosen) = variable("CLU_CACHE_DIR") {
        if chosen == "off" {
            return Err("the cache is off: CLU_CACHE_DIR is `off`".into());
        }
        return Ok(chosen.into());
    }
    let (home, below) = if cfg!(windows) {
        ("LOCALAPPDATA", r"clu\cache")
    } else if cfg!(target_os = "macos") {
        ("HOME", "Library/Caches/clu")
    } else {
        match variable("XDG_CACHE_HOME").map(PathBuf::from) {
            Some(caches) if caches.is_absolute() => return Ok(caches.join("clu")),
            _ => ("HOME", ".cache/clu"),
        }
    };
    // Under sudo the variable may name another user's home, where root must leave nothing.
    variable(home)
        .map(PathBuf::from)
        .filter(|home| home.is_absolute())
        .filter(|home| home.metadata().is_ok_and(|home| system::is_own(&home)))
        .map(|home| home.join(below))
        .ok_or_else(|| "there is no home folder for a cache: set CLU_CACHE_DIR".into())
}

/// The most bytes that the cache may hold.
pub(super) fn limit() -> Result<u64, String> {
    let Some(text) = variable("CLU_CACHE_SIZE") else {
        return Ok(DEFAULT_LIMIT);
    };
    let size = text.to_str().and_then(parse_size);
    size.ok_or_else(|| "CLU_CACHE_SIZE is not a size such as 500M or 2G".into())
}

fn parse_size(text: &str) -> Option<u64> {
    let digits = text.bytes().take_while(u8::is_ascii_digit).count();
    let (number, unit) = text.split_at(digits);
    let shift = match unit {
        "" => 0,
        "K" | "k" => 10,
        "M" | "m" => 20,
        "G" | "g" => 30,
        _ => return None,
    };
    number.parse::<u64>().ok()?.checked_mul(1 << shift)
}

/// Whether a build on this platform is saved. An entry that had to be removed counts as a request.
pub(crate) fn wants_saving(platform: &str, replaces_entry: bool) -> Result<(), String> {
    match variable("CLU_CACHE_SAVE") {
        Some(mode) if mode == "always" => Ok(()),
        Some(mode) if mode == "never" => Err("CLU_CACHE_SAVE is `never`".into()),
        Some(mode) if mode != "auto" => Err("CLU_CACHE_SAVE is not auto, always or never".into()),
        _ if replaces_entry || !Quirk::SavedOnRequest.is_of(platform) => Ok(()),
        _ => Err("this driver's binaries are saved only on request, as by `clu compile`".into()),
    }
}

/// Refuses driver options under which the same key could stand for another program.
pub(crate) fn check_options(options: &str) -> Result<(), String> {
    let reads_files = options
        .split_ascii_whitespace()
        .map(|word| word.trim_start_matches(['"', '\'']))
        .any(|word| READS_FILES.iter().any(|start| word.starts_with(start)));
    if reads_files {
        return Err("the driver options name files, whose changes a cache would miss".into());
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sizes_take_binary_units() {
        assert_eq!(parse_size("0"), Some(0));
        assert_eq!(parse_size("1000"), Some(1000));
        assert_eq!(parse_size("3k"), Some(3072));
        assert_eq!(parse_size("256M"), Some(DEFAULT_LIMIT));
        assert_eq!(parse_size("5G"), Some(5 << 30));
        for bad in ["M", "-1", "+1", "1.5G", "1 G", "1MB", "99999999999G"] {
            assert_eq!(parse_size(bad), None, "{bad}");
        }
    }

    #[test]
    fn options_that_read_files_are_refused() {
        for bad in [
            "-I.",
            "-w -include a.h",
            "-imacros a.h",
            "\"-Ia b\"",
            "@more",
        ] {
            assert!(check_options(bad).is_err(), "{bad}");
        }
        assert_eq!(check_options("-cl-kernel-arg-info -D A=-I"), Ok(()));
    }
}
