//! Puts items under conditions.
//!
//! Only code is left out. Each stretch between two directives gets a condition of its own, so every
//! part has all macros, and no condition has to nest with the file's.

use std::io::Write;
use std::ops::Range;

use clu_interface::PART_MACRO;
use memchr::{memchr, memrchr};

use super::parts::Users;
use super::walk::Survey;
use crate::source::file::SourceFile;
use crate::text::lexer::{is_blank, skip_space};
use crate::text::outline::{Directive, DirectiveKind};
use crate::text::readable;

/// Where a line is broken, its columns are kept up to this one.
const LAST_COLUMN: usize = 200;

/// The place in the user's files of a line of the bundle.
struct Lines<'a> {
    file: &'a SourceFile,
    /// For each `#line`: its offset, the bundle's line after it, that line's number and its file.
    marks: Vec<(usize, u32, u32, &'a [u8])>,
}

impl<'a> Lines<'a> {
    fn new(file: &'a SourceFile) -> Self {
        let directives = file.outline.directives.iter();
        let mark = |it: &Directive| {
            let operands = &file.text()[it.operands()];
            let (number, name) = operands.split_at(memchr(b' ', operands)?);
            let number = str::from_utf8(number).ok()?.parse().ok()?;
            let end = it.end as usize;
            Some((end, file.line(end) + 1, number, &name[1..]))
        };
        let marks = directives.filter(|it| it.kind == DirectiveKind::Line);
        let marks = marks.filter_map(mark).collect();
        Self { file, marks }
    }

    /// The line, and the file as a string literal.
    fn at(&self, offset: usize) -> (u32, &'a [u8]) {
        let above = &self.marks[..self.marks.partition_point(|it| it.0 < offset)];
        let (_, first, number, name) = above.last().copied().unwrap_or((0, 1, 1, b"\"\""));
        let further = self.file.line(offset).saturating_sub(first);
        (number.saturating_add(further), name)
    }
}

/// `main.cl:12`.
pub(super) fn place(file: &SourceFile, offset: usize) -> String {
    let (line, name) = Lines::new(file).at(offset);
    format!("{}:{line}", readable(name).trim_matches('"'))
}

struct Writer<'a> {
    file: &'a SourceFile,
    lines: Lines<'a>,
    out: &'a mut Vec<u8>,
    /// How much of the saved text is written.
    copied: usize,
    /// The same place in the spliced text, where lines were added last.
    resumed: usize,
    /// Whether lines were added since the last `#line`.
    lacks_number: bool,
    /// How often lines were added.
    shifts: usize,
    /// The same at each open `#if`.
    groups: Vec<usize>,
}

pub(super) fn write(file: &SourceFile, survey: &Survey, users: &Users, out: &mut Vec<u8>) {
    let mut writer = Writer {
        file,
        lines: Lines::new(file),
        out,
        copied: 0,
        resumed: 0,
        lacks_number: false,
        shifts: 0,
        groups: Vec::new(),
    };
    let directives = file.outline.directives.iter();
    let staying = directives.filter(|it| !survey.inner_pragmas.contains(&it.start));
    let mut staying = staying.peekable();
    for (item, parts) in survey.items.iter().zip(users) {
        let Some(parts) = parts else { continue };
        let (condition, mut start) = (condition(parts), item.range.start);
        while let Some(directive) = staying.next_if(|it| (it.start as usize) < item.range.end) {
            if start < directive.start as usize {
                writer.guard(start..directive.start as usize, &condition);
            }
            writer.pass(directive);
            start = start.max(directive.end as usize + 1);
        }
        writer.guard(start..item.range.end, &condition);
    }
    staying.for_each(|directive| writer.pass(directive));
    writer.copy_to(file.text().len());
}

/// Part 0 is the whole file.
fn condition(parts: &[usize]) -> String {
    let runs = parts.chunk_by(|a, b| a + 1 == *b).map(|run| match run {
        [first, _, .., last] => format!(" || ({PART_MACRO} >= {first} && {PART_MACRO} <= {last})"),
        few => String::from_iter(few.iter().map(|it| format!(" || {PART_MACRO} == {it}"))),
    });
    format!("#if !{PART_MACRO}{}\n", String::from_iter(runs))
}

impl Writer<'_> {
    fn guard(&mut self, Range { start, end }: Range<usize>, condition: &str) {
        let text = self.file.text();
        if skip_space(text, start, end) == end {
            return;
        }
        let blanks = text[..start].iter().rev().take_while(|it| is_blank(**it));
        let indented = start - blanks.count();
        let starts_line = text[..indented].ends_with(b"\n");
        self.insert(if starts_line { indented } else { start }, condition);

        let blanks = text[end..].iter().take_while(|it| is_blank(**it)).count();
        let rest = &text[end + blanks..];
        let end = match memchr(b'\n', &rest[..rest.len().min(LAST_COLUMN)]) {
            _ if text[..end].ends_with(b"\n") => end,
            Some(feed) if feed == 0 || rest.starts_with(b"//") => end + blanks + feed + 1,
            _ => end,
        };
        self.insert(end, "#endif\n");
    }

    /// A device that skipped added lines has counted them, and missed their `#line`.
    fn pass(&mut self, directive: &Directive) {
        if directive.kind.opens_group() {
            self.groups.push(self.shifts);
        } else if directive.kind.continues_group() || directive.kind == DirectiveKind::Endif {
            if self.groups.last() != Some(&self.shifts) {
                self.insert(directive.end as usize + 1, "");
            }
            self.groups
                .pop_if(|_| directive.kind == DirectiveKind::Endif);
        }
    }

    fn insert(&mut self, offset: usize, lines: &str) {
        let was_number_due = self.lacks_number && self.file.saved_offset(offset) <= self.copied;
        self.copy_to(offset);
        if !was_number_due && !self.file.text()[..offset].ends_with(b"\n") {
            self.out.push(b'\n');
        }
        self.out.extend_from_slice(lines.as_bytes());
        (self.lacks_number, self.shifts) = (true, self.shifts + 1);
        self.resumed = offset;
    }

    fn copy_to(&mut self, offset: usize) {
        let (saved, end) = (&self.file.saved, self.file.saved_offset(offset));
        if end <= self.copied {
            return;
        }
        if std::mem::take(&mut self.lacks_number) {
            let (line, name) = self.lines.at(self.resumed);
            _ = write!(self.out, "#line {line} ");
            self.out.extend_from_slice(name);
            self.out.push(b'\n');
            let before = &saved[self.copied.saturating_sub(LAST_COLUMN)..self.copied];
            let column = memrchr(b'\n', before).map_or(0, |feed| before.len() - feed - 1);
            self.out.resize(self.out.len() + column, b' ');
        }
        self.out.extend_from_slice(&saved[self.copied..end]);
        self.copied = end;
    }
}
