//! Rewrites a driver's build log in terms of the user's files.

mod message;

use std::collections::HashSet;

use clu_interface::CHECKS_FILE;
pub use message::{LogMessage, LogPosition, LogSeverity};

use super::LineMap;
use crate::Quirk;

/// What drivers call the source they were handed, where they ignore `#line`.
const SOURCE_NAMES: &[&str] = &[
    "input.cl",
    "<kernel>",
    "<program source>",
    "<source>",
    "<stdin>",
    "BC-src-code",
];

/// A build log without what it says about the appended checks.
#[derive(Clone, Debug, Default)]
pub(super) struct Log {
    pub text: String,
    pub messages: Vec<LogMessage>,
    /// The errors that were left out, all in the checks.
    pub failed_checks: Vec<LogMessage>,
}

impl Log {
    /// `platform` is the name of the one whose driver wrote `raw` about `source`.
    pub fn read(raw: &str, source: &[u8], platform: &str) -> Self {
        let mut log = Self::default();
        if raw.is_empty() {
            return log;
        }
        let map = LineMap::new(source);
        let mut shown = Vec::new();
        let mut warnings = HashSet::new();
        let (mut is_hidden, mut hides_excerpt) = (false, false);
        let mut lines = raw.lines().filter(|line| !is_noise(line)).peekable();
        while let Some(line) = lines.next() {
            let is_excerpt = is_underline(line) || lines.peek().is_some_and(|it| is_underline(it));
            let messages = LogMessage::parse(line);
            if messages.is_empty() {
                hides_excerpt &= is_excerpt || line.starts_with([' ', '\t']);
                if !hides_excerpt {
                    shown.push(line.to_owned());
                }
            }
            for mut message in messages {
                message.position = message.position.map(|at| locate(at, &map, platform));
                let at_check = message
                    .position()
                    .is_some_and(|at| at.file() == CHECKS_FILE);
                if message.severity != LogSeverity::Note {
                    // PoCL gives each warning of its preprocessor twice.
                    is_hidden = at_check
                        || (message.severity == LogSeverity::Warning
                            && !warnings.insert(message.to_string()));
                }
                hides_excerpt = is_hidden || at_check;
                if !is_hidden {
                    shown.push(message.to_string());
                    log.messages.push(message);
                } else if message.severity == LogSeverity::Error {
                    log.failed_checks.push(message);
                }
            }
        }
        shown.join("\n").trim().clone_into(&mut log.text);
        log
    }

    /// Whether it has an error at a place outside the checks.
    pub fn blames_source(&self) -> bool {
        let mut messages = self.messages.iter();
        messages.any(|it| it.severity == LogSeverity::Error && it.position.is_some())
    }
}

/// The position in the user's terms. One in a driver's own header stays as it is.
fn locate(position: LogPosition, map: &LineMap<'_>, platform: &str) -> LogPosition {
    let named = map.file(position.file());
    // A user's file may have the very name that Oclgrind gives to the whole source.
    if SOURCE_NAMES.contains(&position.file())
        && (named.is_none() || Quirk::LogHidesFiles.is_of(platform))
    {
        return map.resolve(&position).unwrap_or(position);
    }
    match named {
        Some(file) => LogPosition::new(file, position.line(), position.column()),
        None => position,
    }
}

/// NVIDIA says this of every kernel, those of the checks too.
fn is_noise(line: &str) -> bool {
    line.starts_with("(): Warning: Function ") && line.contains(" overriding noinline attribute")
}

fn is_underline(line: &str) -> bool {
    line.contains('^') && line.bytes().all(|byte| b" \t|~^".contains(&byte))
}
