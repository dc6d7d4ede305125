//! A device's complaints as diagnostics with source excerpts.

use clu_driver::{
    BuildInfo, BuildStatus, Error, ErrorKind, LineMap, LogMessage, LogSeverity, Mismatch,
};
use clu_interface::Subject;
use clu_parse::model::{Location, Program};
use clu_parse::{Diagnostic, Excerpt, Note, Severity};

/// The most bytes of a line to show on each side of the place.
const MARGIN: usize = 200;

/// The lines of a program as the device saw them, which are the lines that its columns count in.
pub(super) struct Sources<'p> {
    program: &'p Program,
    lines: LineMap<'p>,
}

impl<'p> Sources<'p> {
    pub fn new(program: &'p Program) -> Self {
        let lines = LineMap::new(&program.bundle);
        Self { program, lines }
    }

    /// The errors and warnings of a log, each with the notes that follow it.
    pub fn of_log(&self, build: &BuildInfo) -> Vec<Diagnostic> {
        let mut diagnostics: Vec<Diagnostic> = Vec::new();
        for entry in build.messages() {
            let (message, excerpt) = self.place(entry);
            let mut diagnostic = match (entry.severity(), diagnostics.last_mut()) {
                (LogSeverity::Note, Some(last)) => {
                    last.notes.push(Note { message, excerpt });
                    continue;
                }
                (LogSeverity::Error, _) if build.status() == BuildStatus::Failed => {
                    Diagnostic::error(message)
                }
                _ => Diagnostic::warning(message),
            };
            diagnostic.excerpt = excerpt;
            diagnostics.push(diagnostic);
        }
        diagnostics.retain(|diagnostic| !self.repeats_front_end(diagnostic));
        diagnostics
    }

    /// Whether it is a `#warning` that reading the file has shown already.
    fn repeats_front_end(&self, diagnostic: &Diagnostic) -> bool {
        let line = |it: &Diagnostic| it.excerpt.as_ref().map(|at| (at.path.clone(), at.line));
        let mut shown = self.program.warnings.iter();
        diagnostic.severity == Severity::Warning
            && shown.any(|it| it.message.starts_with("#warning") && line(it) == line(diagnostic))
    }

    /// What `error` adds to the messages of its log.
    pub fn of_error(&self, error: &Error) -> Vec<Diagnostic> {
        let Some(build) = error.build_info() else {
            return vec![Diagnostic::error(error.to_string())];
        };
        let note = |message| Note {
            message,
            excerpt: None,
        };
        let (device, options) = (build.device(), build.options());
        let setting = note(match build.choices() {
            "" => format!("on {device}, with {options}"),
            choices => format!("on {device}, for {choices}, with {options}"),
        });
        let mut diagnostics: Vec<_> = error
            .mismatches()
            .iter()
            .map(|it| self.of_mismatch(it))
            .collect();
        if diagnostics.is_empty() {
            let mut diagnostic = Diagnostic::error(error.summary());
            diagnostic.excerpt = error
                .kernel()
                .and_then(|name| self.declaration(Subject::Kernel(name)));
            diagnostics.push(diagnostic);
        }
        let is_explained = matches!(
            error.kind(),
            ErrorKind::InterfaceMismatch | ErrorKind::MissingKernel
        ) || (build.messages().iter())
            .any(|it| it.severity() == LogSeverity::Error && it.position().is_some());
        if let Some(last) = diagnostics.last_mut() {
            last.notes.push(setting);
            if !is_explained {
                last.notes.push(note(match build.log() {
                    "" => "the driver's build log is empty".to_owned(),
                    log => format!("the driver's build log:\n{log}"),
                }));
            }
        }
        diagnostics
    }

    fn of_mismatch(&self, mismatch: &Mismatch) -> Diagnostic {
        let mut diagnostic = Diagnostic::error(mismatch.summary());
        diagnostic.help = mismatch
            .cause()
            .map(|cause| format!("likely cause: {cause}"));
        diagnostic.excerpt = self.declaration(mismatch.subject());
        diagnostic
    }

    fn declaration(&self, subject: Subject<'_>) -> Option<Excerpt> {
        let Program {
            kernels,
            records,
            enums,
            ..
        } = self.program;
        let (name, location) = match subject {
            Subject::Program => return None,
            Subject::Kernel(name) => (name, kernels.iter().find(|it| it.name == name)?.location),
            Subject::Type(name) => {
                let records = records.iter().map(|it| (&it.name, it.location));
                let mut types = records.chain(enums.iter().map(|it| (&it.name, it.location)));
                (name, types.find(|(own, _)| own.as_deref() == Some(name))?.1)
            }
        };
        self.word(location, name)
    }

    /// The line at `location`, with `name` underlined.
    pub fn word(&self, location: Location, name: &str) -> Option<Excerpt> {
        let file = &self.program.files[location.file].name;
        let text = self.lines.text(file, location.line)?;
        self.excerpt(file, location.line, find_word(text, name))
    }

    /// The text of a message, led by its position if that is in none of the user's files.
    fn place(&self, message: &LogMessage) -> (String, Option<Excerpt>) {
        let Some(position) = message.position() else {
            return (message.text().to_owned(), None);
        };
        let offset = position.column().map(|it| it.saturating_sub(1) as usize);
        match self.excerpt(position.file(), position.line(), offset) {
            None => (format!("{position}: {}", message.text()), None),
            excerpt => (message.text().to_owned(), excerpt),
        }
    }

    /// Underlines the word at `offset` bytes into a line, or else the line's first.
    fn excerpt(&self, name: &str, line: u32, offset: Option<usize>) -> Option<Excerpt> {
        let file = self.program.files.iter().find(|file| file.name == name)?;
        let bytes = self.lines.text(name, line)?;
        let indent = bytes.len() - bytes.trim_ascii_start().len();
        let offset = offset.unwrap_or(indent).min(bytes.len());
        let decode = String::from_utf8_lossy;
        let before = decode(&bytes[offset.saturating_sub(MARGIN)..offset]);
        let after = decode(&bytes[offset..bytes.len().min(offset + MARGIN)]);
        let word = after.len() - after.trim_start_matches(is_in_word).len();
        let length = word.max(after.chars().next().map_or(0, char::len_utf8));
        Some(Excerpt {
            path: file.path.clone(),
            line,
            column: decode(&bytes[..offset]).chars().count() as u32 + 1,
            highlight: before.len()..before.len() + length,
            text: format!("{before}{after}"),
        })
    }
}

fn is_in_word(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

fn find_word(text: &[u8], word: &str) -> Option<usize> {
    let text = str::from_utf8(text).ok()?;
    let mut starts = text.match_indices(word).map(|(start, _)| start);
    starts.find(|&start| {
        !text[..start].ends_with(is_in_word) && !text[start + word.len()..].starts_with(is_in_word)
    })
}
