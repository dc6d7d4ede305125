//! Rewrites a driver's build log in terms of the user's files.

mod message;
#[cfg(test)]
mod tests;

pub use message::{LogMessage, LogPosition, LogSeverity};

use super::bundle::{CHECKS, LineMap};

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
        let mut in_checks = false;
        let mut lines = raw.lines().peekable();
        while let Some(line) = lines.next() {
            let is_excerpt = is_underline(line) || lines.peek().is_some_and(|it| is_underline(it));
            let messages = LogMessage::parse(line);
            if messages.is_empty() {
                in_checks &= is_excerpt || line.starts_with([' ', '\t']);
                if !in_checks {
                    shown.push(line.to_owned());
                }
            }
            for mut message in messages {
                if let Some(position) = &mut message.position
                    && is_physical(position, &map, platform)
                    && let Some(resolved) = map.resolve(position)
                {
                    *position = resolved;
                }
                if message.severity != LogSeverity::Note {
                    in_checks = message.position().is_some_and(|at| at.file() == CHECKS);
                }
                if !in_checks {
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

/// Whether a position counts the lines of the whole bundle.
fn is_physical(position: &LogPosition, map: &LineMap, platform: &str) -> bool {
    let file = position.file();
    // A user's file may have the very name that Oclgrind gives to the whole source.
    SOURCE_NAMES.contains(&file) && (platform == "Oclgrind" || !map.names(file))
}

fn is_underline(line: &str) -> bool {
    line.contains('^') && line.bytes().all(|byte| b" \t|~^".contains(&byte))
}
