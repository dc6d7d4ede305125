//! Finds the comment that documents a declaration.

use std::ops::Range;

use super::doxygen::with_summary_first;
use super::file::SourceFile;
use super::trace::Trace;
use crate::limits;
use crate::text::lexer::is_blank;
use crate::text::readable;
use crate::text::token::Position;

impl Trace {
    /// The comment that follows the token at `last` on its line, else the one directly above `first`.
    pub fn doc(&self, first: Position, last: Position) -> String {
        let beside = self.comment_near(last, comment_beside);
        if beside.is_empty() {
            self.doc_above(first)
        } else {
            beside
        }
    }

    pub fn doc_above(&self, first: Position) -> String {
        self.comment_near(first, comments_above)
    }

    fn comment_near(
        &self,
        position: Position,
        find: fn(&SourceFile, usize) -> &[Range<u32>],
    ) -> String {
        if self.comment_bytes.get() > limits::COMMENT_BYTES {
            return String::new();
        }
        let (inclusion, offset) = self.locate(position);
        let comments = find(&inclusion.file, offset);
        let Some((first, last)) = comments.first().zip(comments.last()) else {
            return String::new();
        };
        self.comment_bytes
            .update(|bytes| bytes + (last.end - first.start) as usize);
        with_summary_first(clean(inclusion.file.text(), comments))
    }
}

/// The most text between a comment and what it describes.
const FARTHEST: usize = 200;

fn comments_above(file: &SourceFile, start: usize) -> &[Range<u32>] {
    let (text, comments) = (file.text(), &file.outline.comments);
    let start = start_of_contract(text, start);
    let end = comments.partition_point(|comment| (comment.start as usize) < start);
    let (mut first, mut next) = (end, start);
    while first > 0 {
        let comment = range(&comments[first - 1]);
        let (gap_start, line_feeds) = blank_run_before(text, next);
        // One that shares its line with earlier code is about that code.
        let (before, feeds_before) = blank_run_before(text, comment.start);
        let starts_line = before == 0 || feeds_before > 0;
        if gap_start > comment.end || line_feeds > 1 || !starts_line {
            break;
        }
        (first, next) = (first - 1, comment.start);
    }
    &comments[first..end]
}

/// A kernel's comment may stand above the lines of its contract, so this steps back over them.
fn start_of_contract(text: &[u8], mut start: usize) -> usize {
    while let (end, 1) = blank_run_before(text, start) {
        let line_feed = text[..end].iter().rposition(|byte| *byte == b'\n');
        let line = line_feed.map_or(0, |at| at + 1);
        let words = text[line..end].split(|byte| is_blank(*byte));
        let words = words.filter(|word| !word.is_empty()).take(3);
        if !words.eq(["#pragma", "clu", "kernel"].map(str::as_bytes)) {
            break;
        }
        start = line;
    }
    start
}

fn comment_beside(file: &SourceFile, last: usize) -> &[Range<u32>] {
    let comments = &file.outline.comments;
    let index = comments.partition_point(|comment| (comment.start as usize) < last);
    let Some(comment) = comments
        .get(index)
        .filter(|comment| comment.start as usize - last < FARTHEST)
    else {
        return &[];
    };
    // What may lie between is the rest of this declaration, then closing punctuation.
    let between = &file.text()[last..comment.start as usize];
    let mut code = between
        .iter()
        .rev()
        .skip_while(|byte| b" \t,;){".contains(byte));
    if between.contains(&b'\n') || code.any(|byte| b",;}".contains(byte)) {
        &[]
    } else {
        &comments[index..=index]
    }
}

fn range(comment: &Range<u32>) -> Range<usize> {
    comment.start as usize..comment.end as usize
}

/// Where the white space before `at` starts, and how many line feeds it holds.
fn blank_run_before(text: &[u8], mut at: usize) -> (usize, usize) {
    let (mut line_feeds, stop) = (0, at.saturating_sub(FARTHEST));
    while at > stop && (is_blank(text[at - 1]) || text[at - 1] == b'\n') {
        line_feeds += usize::from(text[at - 1] == b'\n');
        at -= 1;
    }
    (at, line_feeds)
}

/// The comments' words without markers, rulers and common indentation.
fn clean(text: &[u8], comments: &[Range<u32>]) -> String {
    let mut lines: Vec<String> = Vec::new();
    for comment in comments {
        let comment = readable(&text[range(comment)]);
        let (marker, body) = match comment.strip_prefix("//") {
            Some(body) => ('/', body),
            None => ('*', comment[2..comment.len() - 2].trim_end_matches('*')),
        };
        let body = body.trim_start_matches(marker);
        let body = body.strip_prefix('!').unwrap_or(body);
        let mut body = body.strip_prefix('<').unwrap_or(body).lines();
        let first = body.next().unwrap_or_default();
        lines.push(first.strip_prefix(' ').unwrap_or(first).to_owned());
        let rest: Vec<&str> = body.clone().map(without_star).collect();
        let is_starred =
            body.all(|line| line.trim_start().starts_with('*') || line.trim().is_empty());
        let indent = rest
            .iter()
            .filter(|line| !line.trim().is_empty())
            .map(|line| indentation(line))
            .min();
        let indent = indent
            .unwrap_or(0)
            .min(if is_starred { 1 } else { usize::MAX });
        lines.extend(
            rest.iter()
                .map(|line| line.get(indent..).unwrap_or_default().to_owned()),
        );
    }
    let is_ruler = |line: &str| line.len() > 3 && line.chars().all(|c| "*/-=_#+ ".contains(c));
    let lines: Vec<&str> = lines
        .iter()
        .map(|line| line.trim_end())
        .filter(|line| !is_ruler(line))
        .collect();
    lines.join("\n").trim().to_owned()
}

fn without_star(line: &str) -> &str {
    let starred = line.trim_start();
    if starred.starts_with('*') {
        starred.trim_start_matches('*')
    } else {
        line
    }
}

fn indentation(line: &str) -> usize {
    line.bytes().take_while(|byte| is_blank(*byte)).count()
}
