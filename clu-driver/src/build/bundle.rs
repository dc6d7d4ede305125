//! What a runtime reads back from a bundled source: its `#line` directives and appended checks.

use std::collections::HashMap;

use super::LogPosition;

/// The file name under which the checks are appended.
pub(super) const CHECKS: &str = "clu_checks";

/// The start of the name of a kernel that exists only where its namesake cannot be confirmed.
pub(super) const UNCONFIRMED: &str = "clu_unconfirmed_";

/// Ties the lines of a bundle to the user's files, by its `#line` directives.
#[derive(Debug)]
pub struct LineMap<'s> {
    lines: Vec<&'s [u8]>,
    directives: Vec<Directive>,
}

#[derive(Debug)]
struct Directive {
    physical_line: u32,
    next_line: u32,
    file: String,
    /// The name with its escapes, which newer compilers leave in.
    spelling: String,
}

impl<'s> LineMap<'s> {
    /// Reads the directives of `source`.
    pub fn new(source: &'s [u8]) -> Self {
        let lines: Vec<_> = source.split(|&byte| byte == b'\n').collect();
        let directives = lines.iter().zip(1..).filter_map(|(text, physical_line)| {
            let text = text.strip_prefix(b"#line ")?;
            let (number, name) = text.split_at(text.iter().position(|&byte| byte == b' ')?);
            let name = name.strip_prefix(b" \"")?.strip_suffix(b"\"")?;
            Some(Directive {
                physical_line,
                next_line: str::from_utf8(number).ok()?.parse().ok()?,
                file: unescape(name),
                spelling: String::from_utf8_lossy(name).into_owned(),
            })
        });
        let directives = directives.collect();
        Self { lines, directives }
    }

    /// The text that the bundle has for a line of one of the user's files.
    pub fn text(&self, file: &str, line: u32) -> Option<&'s [u8]> {
        // From the end: what the bundler puts around an include takes the numbers of later lines.
        let mut end = self.lines.len();
        self.directives.iter().rev().find_map(|directive| {
            let start = directive.physical_line as usize;
            let run = &self.lines[start..end];
            end = start - 1;
            let index = line.checked_sub(directive.next_line)? as usize;
            run.get(index).copied().filter(|_| directive.file == file)
        })
    }

    /// The file that a directive names so, with or without escapes.
    pub(super) fn file(&self, name: &str) -> Option<&str> {
        let find =
            |text: fn(&Directive) -> &str| self.directives.iter().find(|it| text(it) == name);
        let directive = find(|it| &it.file).or_else(|| find(|it| &it.spelling))?;
        Some(&directive.file)
    }

    /// The user's file and line for a position that counts the lines of the whole bundle.
    pub(super) fn resolve(&self, physical: &LogPosition) -> Option<LogPosition> {
        let line = physical.line();
        let above = self
            .directives
            .partition_point(|it| it.physical_line < line);
        let directive = self.directives[..above].last()?;
        let line = directive
            .next_line
            .saturating_add(line - directive.physical_line - 1);
        Some(LogPosition::new(&directive.file, line, physical.column()))
    }
}

fn unescape(mut text: &[u8]) -> String {
    let mut bytes = Vec::with_capacity(text.len());
    loop {
        let (byte, rest) = match text {
            [] => return String::from_utf8_lossy(&bytes).into_owned(),
            [b'\\', b'0'..=b'7', ..] => {
                let digits = text[1..].iter().take(3);
                let digits = digits.take_while(|digit| matches!(digit, b'0'..=b'7'));
                let (value, length) = digits.fold((0u8, 1), |(value, length), digit| {
                    (value << 3 | (digit - b'0'), length + 1)
                });
                (value, &text[length..])
            }
            [b'\\', byte, rest @ ..] | [byte, rest @ ..] => (*byte, rest),
        };
        bytes.push(byte);
        text = rest;
    }
}

/// The lines appended to a bundle. Each check ends in the message for its failure.
pub(super) struct Checks(String);

impl Checks {
    pub fn new(source: &[u8]) -> Self {
        let directive = format!("#line 1 \"{CHECKS}\"");
        let mut start = source.len() + 1;
        for line in source.rsplit(|&byte| byte == b'\n') {
            if line == directive.as_bytes() {
                let appended = source.get(start..).unwrap_or_default();
                return Self(String::from_utf8_lossy(appended).into_owned());
            }
            start -= line.len() + 1;
        }
        Self(String::new())
    }

    /// The message of the check on this line, counted from 1.
    pub fn message(&self, line: u32) -> Option<&str> {
        message_of(self.0.lines().nth((line as usize).checked_sub(1)?)?)
    }

    /// For each kernel that a device may be unable to confirm, what to say then.
    pub fn unconfirmed(&self) -> HashMap<String, String> {
        let markers = self.0.lines().filter_map(|line| {
            let rest = line.strip_prefix("kernel void ")?;
            let (kernel, _) = rest.strip_prefix(UNCONFIRMED)?.split_once('(')?;
            Some((kernel.to_owned(), message_of(line)?.to_owned()))
        });
        markers.collect()
    }
}

fn message_of(line: &str) -> Option<&str> {
    line.split_once(" // clu: ").map(|(_, message)| message)
}
