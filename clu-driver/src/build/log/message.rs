//! One line of a build log, in any driver's format.

use std::fmt;

/// How serious a message in a build log is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum LogSeverity {
    /// The build fails.
    Error,
    /// The build goes on.
    Warning,
    /// More about the message before.
    Note,
}

impl fmt::Display for LogSeverity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Error => "error",
            Self::Warning => "warning",
            Self::Note => "note",
        })
    }
}

/// The place that a message in a build log is about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LogPosition {
    file: String,
    line: u32,
    column: Option<u32>,
}

impl LogPosition {
    pub(crate) fn new(file: &str, line: u32, column: Option<u32>) -> Self {
        let file = file.to_owned();
        Self { file, line, column }
    }

    /// Reads `file:7:35`, `file:7` or `"file", line 7`.
    pub(super) fn parse(text: &str) -> Option<Self> {
        if let Some((file, line)) = text
            .strip_prefix('"')
            .and_then(|t| t.split_once("\", line "))
        {
            return Some(Self::new(file, line.parse().ok()?, None));
        }
        let (rest, last) = text.rsplit_once(':')?;
        let last = last.parse().ok()?;
        Some(
            match rest
                .rsplit_once(':')
                .map(|(file, line)| (file, line.parse()))
            {
                Some((file, Ok(line))) => Self::new(file, line, Some(last)),
                _ => Self::new(rest, last, None),
            },
        )
    }

    /// The file: one of the user's by its relative path, or one of the driver's own.
    pub fn file(&self) -> &str {
        &self.file
    }

    /// The line, from 1.
    pub fn line(&self) -> u32 {
        self.line
    }

    /// The column in bytes, from 1, if the driver gives one.
    pub fn column(&self) -> Option<u32> {
        self.column
    }
}

impl fmt::Display for LogPosition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.file, self.line)?;
        self.column.map_or(Ok(()), |column| write!(f, ":{column}"))
    }
}

/// An error, warning or note from the device's compiler.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LogMessage {
    pub(super) severity: LogSeverity,
    pub(super) position: Option<LogPosition>,
    pub(super) text: String,
}

const LABELS: [(&str, LogSeverity); 5] = [
    ("error: ", LogSeverity::Error),
    ("fatal error: ", LogSeverity::Error),
    ("catastrophic error: ", LogSeverity::Error),
    ("warning: ", LogSeverity::Warning),
    ("note: ", LogSeverity::Note),
];

impl LogMessage {
    /// The messages on a line: none, one, or one with a note on the macro it came from.
    pub(super) fn parse(line: &str) -> Vec<Self> {
        let message = |severity, position, text: &str| Self {
            severity,
            position,
            text: text.to_owned(),
        };
        // PoCL: `error: f:7:35: text`, or `error: f:7:35 <Spelling=f:2:9>: text` in a macro.
        if let Some((severity, rest)) = labelled(line) {
            let placed = splits(rest).find_map(|(place, text)| {
                let (place, spelling) = match place.split_once(" <Spelling=") {
                    Some((place, spelling)) => (place, Some(spelling.strip_suffix('>')?)),
                    None => (place, None),
                };
                Some((LogPosition::parse(place)?, spelling, text))
            });
            let Some((position, spelling, text)) = placed else {
                return vec![message(severity, None, rest)];
            };
            let mut messages = vec![message(severity, Some(position), text)];
            if let Some(spelling) = spelling.and_then(LogPosition::parse) {
                let text = "expanded from this macro";
                messages.push(message(LogSeverity::Note, Some(spelling), text));
            }
            return messages;
        }
        // The others: `f:7:35: error: text`.
        let placed = splits(line).find_map(|(place, rest)| {
            let (severity, text) = labelled(rest)?;
            Some(message(severity, Some(LogPosition::parse(place)?), text))
        });
        placed.into_iter().collect()
    }

    /// How serious it is.
    pub fn severity(&self) -> LogSeverity {
        self.severity
    }

    /// The place it is about.
    pub fn position(&self) -> Option<&LogPosition> {
        self.position.as_ref()
    }

    /// The compiler's words.
    pub fn text(&self) -> &str {
        &self.text
    }
}

fn labelled(text: &str) -> Option<(LogSeverity, &str)> {
    let mut labels = LABELS.iter();
    labels.find_map(|(label, severity)| Some((*severity, text.strip_prefix(label)?)))
}

/// Each way to cut `text` at a colon and a space, which a file's name may hold too.
fn splits(text: &str) -> impl Iterator<Item = (&str, &str)> {
    let cuts = text.match_indices(": ");
    cuts.map(|(at, _)| (&text[..at], &text[at + 2..]))
}

/// `file:7:35: error: text`, the form that editors follow.
impl fmt::Display for LogMessage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(position) = &self.position {
            write!(f, "{position}: ")?;
        }
        write!(f, "{}: {}", self.severity, self.text)
    }
}
