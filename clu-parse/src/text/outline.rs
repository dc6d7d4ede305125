//! Finds a file's directives and comments without making tokens.
//!
//! With the outline, an inactive branch is one jump, and the bundler never lexes the code it copies.

use std::ops::Range;

use super::lexer::{comment_end, header_name_end, is_blank, is_name_byte, literal_end, skip_space};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DirectiveKind {
    If,
    Ifdef,
    Ifndef,
    Elif,
    Elifdef,
    Elifndef,
    Else,
    Endif,
    Define,
    Undef,
    Include,
    IncludeNext,
    Line,
    Pragma,
    Error,
    Warning,
    Ignored,
    Unknown,
}

impl DirectiveKind {
    fn named(name: &[u8]) -> Self {
        match name {
            b"define" => Self::Define,
            b"if" => Self::If,
            b"ifdef" => Self::Ifdef,
            b"ifndef" => Self::Ifndef,
            b"elif" => Self::Elif,
            b"elifdef" => Self::Elifdef,
            b"elifndef" => Self::Elifndef,
            b"else" => Self::Else,
            b"endif" => Self::Endif,
            b"undef" => Self::Undef,
            b"include" => Self::Include,
            b"include_next" => Self::IncludeNext,
            b"line" | [b'0'..=b'9', ..] => Self::Line,
            b"pragma" => Self::Pragma,
            b"error" => Self::Error,
            b"warning" => Self::Warning,
            b"ident" | b"sccs" => Self::Ignored,
            _ => Self::Unknown,
        }
    }

    pub fn opens_group(self) -> bool {
        matches!(self, Self::If | Self::Ifdef | Self::Ifndef)
    }

    pub fn continues_group(self) -> bool {
        matches!(
            self,
            Self::Elif | Self::Elifdef | Self::Elifndef | Self::Else
        )
    }

    pub fn is_include(self) -> bool {
        matches!(self, Self::Include | Self::IncludeNext)
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Directive {
    pub kind: DirectiveKind,
    /// The offset of its `#`.
    pub start: u32,
    /// The offset of the first token after its name, or `end`.
    pub operand: u32,
    /// The offset of its line feed.
    pub end: u32,
    /// For a directive that starts a branch, the index of the one that ends it.
    pub branch_end: u32,
}

impl Directive {
    pub fn operands(&self) -> Range<usize> {
        self.operand as usize..self.end as usize
    }

    pub fn is_once(&self, text: &[u8]) -> bool {
        let after_word = text[self.operand as usize..].strip_prefix(b"once");
        self.kind == DirectiveKind::Pragma && after_word.is_some_and(|rest| !is_name_byte(rest[0]))
    }
}

/// What makes a whole file unusable, and its offset.
pub(crate) type Defect = (usize, &'static str);

const NUL: &str = "a NUL byte, at which drivers stop reading. Likely causes are a binary file, \
    UTF-32, and UTF-16 without a byte-order mark; save source as UTF-8, or remove it";

#[derive(Default)]
pub(crate) struct Outline {
    pub directives: Vec<Directive>,
    pub comments: Vec<Range<u32>>,
}

impl Outline {
    pub fn new(text: &[u8]) -> Result<Self, Defect> {
        if let Some(at) = memchr::memchr(0, text) {
            return Err((at, NUL));
        }
        let mut outline = Self::default();
        let mut at = 0;
        loop {
            at = find_mark(text, at);
            at = match text.get(at) {
                None => break,
                Some(b'#') if outline.starts_line(text, at) => outline.directive(text, at, 1)?,
                Some(b'%') if text[at + 1] == b':' && outline.starts_line(text, at) => {
                    outline.directive(text, at, 2)?
                }
                Some(_) => outline.step(text, at)?,
            };
        }
        outline.link_branches()?;
        Ok(outline)
    }

    /// Moves past one comment, literal or byte.
    #[inline(always)]
    fn step(&mut self, text: &[u8], at: usize) -> Result<usize, Defect> {
        match text[at] {
            b'"' | b'\'' => Ok(literal_end(text, at).unwrap_or_else(|line_end| line_end)),
            b'/' if matches!(text[at + 1], b'/' | b'*') => {
                let end = comment_end(text, at).ok_or((at, "this comment is never closed"))?;
                self.comments.push(at as u32..end as u32);
                Ok(end)
            }
            _ => Ok(at + 1),
        }
    }

    /// Whether only blanks and comments come before `at` on its line.
    fn starts_line(&self, text: &[u8], mut at: usize) -> bool {
        let mut comments = self.comments.iter().rev();
        loop {
            while at > 0 && is_blank(text[at - 1]) {
                at -= 1;
            }
            if at == 0 || text[at - 1] == b'\n' {
                return true;
            }
            match comments.next() {
                Some(comment) if comment.end as usize == at => at = comment.start as usize,
                _ => return false,
            }
        }
    }

    fn skip_blanks(&mut self, text: &[u8], mut at: usize) -> Result<usize, Defect> {
        while is_blank(text[at]) || text[at] == b'/' && matches!(text[at + 1], b'/' | b'*') {
            at = self.step(text, at)?;
        }
        Ok(at)
    }

    fn directive(&mut self, text: &[u8], start: usize, width: usize) -> Result<usize, Defect> {
        let name = self.skip_blanks(text, start + width)?;
        let mut at = name;
        while is_name_byte(text[at]) {
            at += 1;
        }
        let kind = match text[name] {
            b'\n' => DirectiveKind::Ignored,
            _ => DirectiveKind::named(&text[name..at]),
        };
        at = self.skip_blanks(text, at)?;
        let name_is_operand = kind == DirectiveKind::Unknown || text[name].is_ascii_digit();
        let operand = if name_is_operand { name } else { at };
        if kind.is_include() {
            at = header_name_end(text, at).unwrap_or(at);
        }
        loop {
            match text[at] {
                b'\n' => break,
                b'/' | b'"' | b'\'' => at = self.step(text, at)?,
                _ => at += 1,
            }
        }
        let [start, operand, end] = [start as u32, operand as u32, at as u32];
        self.directives.push(Directive {
            kind,
            start,
            operand,
            end,
            branch_end: 0,
        });
        Ok(at)
    }

    fn link_branches(&mut self) -> Result<(), Defect> {
        // For each open group, its first directive and its latest.
        let mut open: Vec<(usize, usize)> = Vec::new();
        for index in 0..self.directives.len() {
            let Directive { kind, start, .. } = self.directives[index];
            if kind.opens_group() {
                open.push((index, index));
            } else if kind.continues_group() || kind == DirectiveKind::Endif {
                let unopened = (start as usize, "this directive has no `#if` before it");
                let (first, latest) = open.pop().ok_or(unopened)?;
                self.directives[latest].branch_end = index as u32;
                if kind.continues_group() {
                    if self.directives[latest].kind == DirectiveKind::Else {
                        return Err((start as usize, "this directive comes after `#else`"));
                    }
                    open.push((first, index));
                }
            }
        }
        match open.pop() {
            Some((first, _)) => Err((
                self.directives[first].start as usize,
                "this conditional has no `#endif`",
            )),
            None => Ok(()),
        }
    }

    /// The index of the `#if` around the whole file, if there is one and it has no other branch.
    pub fn enclosing_conditional(&self, text: &[u8]) -> Option<usize> {
        // `#pragma once` often comes before a guard.
        let leading = self.directives.first().filter(|first| first.is_once(text));
        let index = usize::from(leading.is_some());
        let (first, last) = (self.directives.get(index)?, self.directives.last()?);
        let is_blank =
            |from: u32, to: u32| skip_space(text, from as usize, to as usize) == to as usize;
        let nothing_before = match leading {
            Some(once) => is_blank(0, once.start) && is_blank(once.end, first.start),
            None => is_blank(0, first.start),
        };
        let encloses = first.kind.opens_group()
            && first.branch_end as usize == self.directives.len() - 1
            && nothing_before
            && is_blank(last.end, text.len() as u32);
        encloses.then_some(index)
    }
}

/// The next byte that may start a directive, a comment or a literal.
fn find_mark(text: &[u8], at: usize) -> usize {
    // A pattern, since indexing is slow without optimisation.
    let mut rest = &text[at..];
    while let [byte, after @ ..] = rest
        && !MARKS[*byte as usize]
    {
        rest = after;
    }
    text.len() - rest.len()
}

static MARKS: [bool; 256] = {
    let mut marks = [false; 256];
    let (bytes, mut index) = (b"#%/\"'", 0);
    while index < bytes.len() {
        marks[bytes[index] as usize] = true;
        index += 1;
    }
    marks
};
