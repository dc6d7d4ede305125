//! The C and C++ runtime, which `clu runtime` writes out.
//!
//! It is kept as small files by topic. Each file that users get is a list of
//! `#include` lines, which are replaced here by the parts that they name.
//! A line `/* derived: WHAT */` is replaced by code that follows from the rest.

mod derived;

macro_rules! embed {
    ($($path:literal,)*) => {
        &[$(($path, include_str!($path)),)*]
    };
}

const FILES: &[(&str, &str)] = embed![
    "clu.h",
    "clu.hpp",
    "clu.c",
    "clu.cmake",
    "clu-config.cmake",
    "clu-config-version.cmake",
    "CMakeLists.txt",
    "meson.build",
    "CL/cl.hpp",
];

/// What the first line of a file says if its name could be that of a user's own file.
const MARK: &str = "Written by `clu runtime`";

const PARTS: &[(&str, &str)] = embed![
    "api/build.h",
    "api/choices.h",
    "api/constants.h",
    "api/contracts.h",
    "api/debug.h",
    "api/enqueue.h",
    "api/fields.h",
    "api/half.h",
    "api/info.h",
    "api/kernels.h",
    "api/loader.h",
    "api/owned.h",
    "api/precompiled.h",
    "api/private.h",
    "api/session.h",
    "api/tuning.h",
    "api/wrappers.h",
    "cpp/constants.hpp",
    "cpp/enqueue_args.hpp",
    "cpp/error.hpp",
    "cpp/failure.hpp",
    "cpp/functor.hpp",
    "cpp/kernel.hpp",
    "cpp/memory.hpp",
    "cpp/options.hpp",
    "cpp/output.hpp",
    "cpp/owned.hpp",
    "cpp/precompiled.hpp",
    "cpp/program.hpp",
    "cpp/range.hpp",
    "cpp/session.hpp",
    "cpp/tuning.hpp",
    "cpp/value.hpp",
    "cpp/wrap.hpp",
    "src/arguments.c",
    "src/attempts.c",
    "src/buffers.c",
    "src/build.c",
    "src/cache/entries.c",
    "src/cache/files.c",
    "src/cache/folder.c",
    "src/cache/posix.c",
    "src/cache/settings.c",
    "src/cache/windows.c",
    "src/checks/first_release.c",
    "src/checks/row.c",
    "src/checks/table.c",
    "src/choices/added.c",
    "src/choices/combination.c",
    "src/choices/select.c",
    "src/clubin/file.c",
    "src/clubin/hash.c",
    "src/clubin/kept.c",
    "src/clubin/kernel.c",
    "src/clubin/read.c",
    "src/clubin/restore.c",
    "src/clubin/wire.c",
    "src/clubin/write.c",
    "src/compile.c",
    "src/constants.c",
    "src/contract/check.c",
    "src/contract/extents.c",
    "src/contract/facts.c",
    "src/contract/groups.c",
    "src/contract/sharing.c",
    "src/debug/compare.c",
    "src/debug/guard.c",
    "src/debug/modes.c",
    "src/debug/profile.c",
    "src/debug/spares.c",
    "src/debug/stray.c",
    "src/debug/trace.c",
    "src/debug/watch.c",
    "src/devices.c",
    "src/enqueue.c",
    "src/environment.c",
    "src/error.c",
    "src/events.c",
    "src/exit.c",
    "src/half.c",
    "src/info.c",
    "src/launch.c",
    "src/limits.c",
    "src/lines.c",
    "src/loader.c",
    "src/log.c",
    "src/memory.c",
    "src/messages.c",
    "src/names.c",
    "src/obtain.c",
    "src/options.c",
    "src/per_device.c",
    "src/owned.c",
    "src/programs.c",
    "src/queues.c",
    "src/quirks.c",
    "src/range.c",
    "src/registry.c",
    "src/remote.c",
    "src/reports.c",
    "src/session.c",
    "src/signature.c",
    "src/pin.c",
    "src/slots.c",
    "src/split.c",
    "src/system.c",
    "src/text.c",
    "src/tuning/detour.c",
    "src/tuning/file.c",
    "src/tuning/load.c",
    "src/tuning/picks.c",
    "src/verify.c",
];

/// The relative path and text of each file: `clu.h`, `clu.hpp`, `clu.c`, `CL/cl.hpp`, and those for
/// CMake and Meson.
pub fn files() -> Vec<(&'static str, String)> {
    FILES
        .iter()
        .map(|&(name, text)| (name, join(text)))
        .collect()
}

/// Whether `text`, from [`files`], may replace a file that holds `old`. It must not replace a
/// project's own `CMakeLists.txt`, `meson.build` or `CL/cl.hpp`.
pub fn may_replace(old: &str, text: &str) -> bool {
    let is_marked = |text: &str| text.lines().next().is_some_and(|line| line.contains(MARK));
    is_marked(old) || !is_marked(text)
}

fn join(text: &str) -> String {
    let mut joined = String::new();
    for line in text.lines() {
        match included_part(line) {
            Some(part) => {
                if !joined.ends_with("\n\n") {
                    joined.push('\n');
                }
                joined += &join(part);
            }
            None => {
                joined += &derived::lines(line);
            }
        }
    }
    joined
}

fn included_part(line: &str) -> Option<&'static str> {
    let path = line.strip_prefix("#include \"")?.strip_suffix('"')?;
    let (_, text) = PARTS.iter().find(|(name, _)| *name == path)?;
    Some(text)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_files_include_only_each_other() {
        for (name, text) in files() {
            for line in text.lines().filter(|line| line.starts_with("#include \"")) {
                let allowed = ["#include \"clu.h\"", "#include \"../clu.hpp\""];
                assert!(allowed.contains(&line), "{line} in {name}");
            }
        }
    }

    #[test]
    fn each_part_is_written_once() {
        let all: String = files().into_iter().map(|(_, text)| text).collect();
        for (name, text) in PARTS {
            assert_eq!(all.matches(&join(text)).count(), 1, "{name}");
        }
    }
}
