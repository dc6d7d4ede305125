//! From a bundle's lines to the user's.

use super::LogPosition;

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
