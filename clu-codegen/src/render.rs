//! Diagnostics as a compiler shows them, with source excerpts.

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use clu_parse::{Diagnostic, Excerpt, Severity};

/// Whether text may hold a terminal's colour codes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Style {
    /// Text alone.
    Plain,
    /// With ANSI colours.
    Colored,
}

/// The diagnostics with their excerpts, a blank line between them and no newline at the end.
pub fn render(diagnostics: &[Diagnostic], style: Style) -> String {
    let renderer = match style {
        Style::Plain => Renderer::plain(),
        Style::Colored => Renderer::styled(),
    };
    let reports = diagnostics.iter().map(|d| renderer.render(&report(d)));
    reports.collect::<Vec<_>>().join("\n\n")
}

fn report(diagnostic: &Diagnostic) -> Vec<Group<'_>> {
    let level = match diagnostic.severity {
        Severity::Error => Level::ERROR,
        Severity::Warning => Level::WARNING,
    };
    let mut groups = Vec::new();
    let mut group = Group::with_title(level.primary_title(&diagnostic.message));
    if let Some(excerpt) = &diagnostic.excerpt {
        group = with_excerpt(group, excerpt);
    }
    for note in &diagnostic.notes {
        let message = printable(&note.message);
        match &note.excerpt {
            Some(excerpt) => {
                let title = Level::NOTE.secondary_title(message);
                groups.push(with_excerpt(Group::with_title(title), excerpt));
            }
            None => group = group.element(Level::NOTE.message(message)),
        }
    }
    if let Some(help) = &diagnostic.help {
        group = group.element(Level::HELP.message(printable(help)));
    }
    groups.insert(0, group);
    groups
}

fn with_excerpt<'a>(group: Group<'a>, excerpt: &'a Excerpt) -> Group<'a> {
    let path = printable(&excerpt.path.display().to_string());
    let (text, line) = (excerpt.text.as_str(), excerpt.line as usize);
    let start = boundary(text, excerpt.highlight.start);
    let end = boundary(text, excerpt.highlight.end).max(start);
    let snippet = Snippet::source(text)
        .line_start(line)
        .annotation(AnnotationKind::Primary.span(start..end));

    // The renderer counts the column in the text, which is wrong for a part of a long line.
    let column = excerpt.column as usize;
    if text[..start].chars().count() + 1 == column {
        group.element(snippet.path(path))
    } else {
        let origin = Origin::path(path).line(line).char_column(column);
        group.element(origin).element(snippet)
    }
}

/// The last character boundary of `text` at or before `index`.
fn boundary(text: &str, index: usize) -> usize {
    let candidates = 0..=index.min(text.len());
    let found = candidates.rev().find(|&at| text.is_char_boundary(at));
    found.unwrap_or_default()
}

/// Notes and paths quote the user's files, whose control characters must not steer the terminal.
fn printable(text: &str) -> String {
    annotate_snippets::normalize_untrusted_str(text)
}
