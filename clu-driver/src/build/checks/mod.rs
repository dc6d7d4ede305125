//! The table of a bundle's checks, and which of them a device has failed.

pub(super) mod first_release;
mod mismatch;

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use clu_interface::{CHECKS_FILE, Check, CheckKind, Subject};

pub use mismatch::Mismatch;
pub(crate) use mismatch::Place;

use crate::{LogMessage, Result};

/// One moved field moves all after it, and the first few tell the story.
const MOST_MISMATCHES: usize = 10;

pub(super) struct Checks<'s> {
    /// The source up to its checks.
    pub user_code: &'s [u8],
    rows: Vec<Row<'s>>,
    by_subject: HashMap<Subject<'s>, Vec<usize>>,
}

struct Row<'s> {
    check: Check<'s>,
    /// What the first release wrote in place of a row.
    sentence: Option<&'s str>,
    line: u32,
    bytes: Range<usize>,
    has_failed: bool,
}

impl<'s> Checks<'s> {
    pub fn read(source: &'s [u8]) -> Self {
        let directive = format!("#line 1 \"{CHECKS_FILE}\"");
        let mut checks = Self {
            user_code: source,
            rows: Vec::new(),
            by_subject: HashMap::new(),
        };
        let mut start = source.len() + 1;
        let mut from_end = source.rsplit(|&byte| byte == b'\n');
        if !from_end.any(|text| {
            start -= text.len() + 1;
            text == directive.as_bytes()
        }) {
            return checks;
        }
        checks.user_code = &source[..start];
        for (text, line) in source[start..].split(|&byte| byte == b'\n').zip(0..) {
            let bytes = start..start + text.len();
            start = bytes.end + 1;
            let text = str::from_utf8(text).unwrap_or_default();
            let row = Check::read(text).map(|check| (check, None));
            let Some((check, sentence)) = row.or_else(|| first_release::read_check(text)) else {
                continue;
            };
            let rows_of_subject = checks.by_subject.entry(check.subject).or_default();
            rows_of_subject.push(checks.rows.len());
            checks.rows.push(Row {
                check,
                sentence,
                line,
                bytes,
                has_failed: false,
            });
        }
        checks
    }

    /// Notes the checks that have these errors, and blanks them in a copy of the source. Tells
    /// whether that is worth building: it has changed, and checks account for every error.
    pub fn strike(&mut self, errors: &[LogMessage], copy: &mut [u8]) -> bool {
        let failed = errors.iter().map(|error| {
            let line = error.position()?.line();
            let index = self.rows.binary_search_by_key(&line, |row| row.line).ok()?;
            let row = &self.rows[index];
            (row.check.kind != CheckKind::Uses && !row.has_failed).then_some(index)
        });
        let failed: Vec<Option<usize>> = failed.collect();
        let mut types = HashSet::new();
        for &index in failed.iter().flatten() {
            let row = &mut self.rows[index];
            row.has_failed = true;
            copy[row.bytes.clone()].fill(b' ');
            if let Subject::Type(_) = row.check.subject {
                types.insert(row.check.subject);
            }
        }
        // A compiler that stops after some errors would need many more builds for their other fields.
        for row in types.into_iter().flat_map(|subject| self.rows_of(subject)) {
            if row.check.kind != CheckKind::Uses {
                copy[row.bytes.clone()].fill(b' ');
            }
        }
        !failed.is_empty() && !failed.contains(&None)
    }

    /// What has failed, whatever it concerns.
    pub fn all_mismatches(&self) -> Vec<Mismatch> {
        self.word(self.rows.iter())
    }

    /// What has failed of `subject` and of the types that it uses.
    pub fn mismatches(&self, subject: Subject<'s>) -> Vec<Mismatch> {
        let (mut waiting, mut seen) = (vec![subject], HashSet::new());
        let mut rows = Vec::new();
        while let Some(subject) = waiting.pop() {
            for row in self.rows_of(subject) {
                if row.check.kind == CheckKind::Uses && seen.insert(row.check.part) {
                    waiting.push(Subject::Type(row.check.part));
                }
                rows.push(row);
            }
        }
        rows.sort_unstable_by_key(|row| row.line);
        self.word(rows.into_iter())
    }

    /// The check of `kernel` that fails by defining a kernel, if `exists` finds that one.
    pub fn marked(
        &self,
        kernel: &'s str,
        exists: impl Fn(&str) -> Result<bool>,
    ) -> Result<Option<Mismatch>> {
        for row in self.rows_of(Subject::Kernel(kernel)) {
            let Check { kind, expected, .. } = row.check;
            if kind == CheckKind::Branch && !expected.is_empty() && exists(expected)? {
                return Ok(Some(Mismatch::of(&row.check, row.sentence)));
            }
        }
        Ok(None)
    }

    fn rows_of(&self, subject: Subject<'s>) -> impl Iterator<Item = &Row<'s>> {
        let indices = self.by_subject.get(&subject).into_iter().flatten();
        indices.map(|&index| &self.rows[index])
    }

    fn word<'a>(&'a self, rows: impl Iterator<Item = &'a Row<'s>>) -> Vec<Mismatch> {
        let mut mismatches = Vec::new();
        for row in rows.filter(|row| row.has_failed && self.is_told(&row.check)) {
            let mismatch = Mismatch::of(&row.check, row.sentence);
            if !mismatches.contains(&mismatch) {
                mismatches.push(mismatch);
            }
            if mismatches.len() == MOST_MISMATCHES {
                break;
            }
        }
        mismatches
    }

    /// A parameter that has failed stands in for its failed signature, and is nothing without it.
    fn is_told(&self, check: &Check<'s>) -> bool {
        let has_failed = |kind| {
            let mut rows = self.rows_of(check.subject);
            rows.any(|row| row.has_failed && row.check.kind == kind)
        };
        match check.kind {
            CheckKind::Parameter => has_failed(CheckKind::Signature),
            CheckKind::Signature => !has_failed(CheckKind::Parameter),
            _ => true,
        }
    }
}
