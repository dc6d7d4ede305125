//! Repeats this command whenever one of its files changes.
//!
//! Each run is a process of its own, so that a kernel that crashes or hangs ends only that run.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, SystemTime};
use std::{env, io, thread};

use clu_codegen::{Builder, Diagnostic};

use crate::{Result, terminal};

const WATCHED: &str = "CLU_WATCHED";
const PAUSE: Duration = Duration::from_millis(100);

/// Whether this process is one of the runs.
pub fn is_watched() -> bool {
    env::var_os(WATCHED).is_some()
}

/// Watches `files` and all that `builder` reads. It returns only if a run cannot be started.
pub fn repeat(builder: &Builder, files: Vec<PathBuf>) -> Result {
    let failure = |error: io::Error| Diagnostic::error(format!("cannot start a run: {error}"));
    let mut seen = BTreeMap::from_iter(files.into_iter().map(|it| (it, None)));
    loop {
        // While the source has a fault, the files of earlier readings stay in the list.
        let read: Vec<PathBuf> = match builder.parse() {
            Ok(unit) => unit.inputs().into_iter().map(PathBuf::from).collect(),
            Err(error) => error
                .diagnostics()
                .iter()
                .filter_map(|it| Some(it.excerpt.as_ref()?.path.clone()))
                .collect(),
        };
        seen.extend(read.into_iter().map(|it| (it, None)));
        seen.iter_mut()
            .for_each(|(path, state)| *state = stamp(path));

        let mut command = Command::new(env::current_exe().map_err(failure)?);
        let mut run = command
            .args(env::args_os().skip(1))
            .env(WATCHED, "1")
            .spawn()
            .map_err(failure)?;
        let mut has_ended = false;
        while seen.iter().all(|(path, state)| stamp(path) == *state) {
            if !has_ended && let Some(status) = run.try_wait().map_err(failure)? {
                if !matches!(status.code(), Some(0..=2)) {
                    terminal::report(&[Diagnostic::error(format!("the run crashed ({status})"))]);
                }
                terminal::note("waiting for a change; Ctrl-C ends this\n");
                has_ended = true;
            }
            thread::sleep(PAUSE);
        }
        run.kill().and_then(|()| run.wait()).map_err(failure)?;
        // An editor may save in several steps.
        thread::sleep(PAUSE);
    }
}

fn stamp(path: &Path) -> Option<(SystemTime, u64)> {
    let metadata = path.metadata().ok()?;
    Some((metadata.modified().ok()?, metadata.len()))
}
