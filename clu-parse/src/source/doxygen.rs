//! The commands of Doxygen that say where a part of a comment belongs.

use rustc_hash::FxHashMap;

use crate::model::Kernel;

/// A stretch of a comment: plain text, or one of our commands and its paragraph.
struct Part<'a> {
    command: Option<&'a str>,
    /// With the command.
    whole: &'a str,
    /// After the command.
    text: &'a str,
}

/// The comment with the text of `@brief` first, and without that command or `@details`.
pub(super) fn with_summary_first(comment: String) -> String {
    if !comment.contains(['@', '\\']) {
        return comment;
    }
    let (mut summary, mut rest) = (String::new(), String::new());
    for part in parts(&comment) {
        match part.command {
            Some("brief" | "short") => summary += &format!("{}\n", part.text.trim()),
            Some("details") => rest += &format!("\n{}", part.text.trim_start()),
            _ => rest += part.whole,
        }
    }
    format!("{summary}\n{}", rest.trim()).trim().to_owned()
}

/// Moves the text of each `@param` in the kernel's comment to the parameters that it names.
pub(crate) fn document_parameters(kernel: &mut Kernel) {
    if !kernel.doc.contains("param") {
        return;
    }
    let names = kernel.parameters.iter().map(|it| it.name.clone());
    let indices: FxHashMap<String, usize> = names.zip(0..).collect();
    let mut rest = String::new();
    for part in parts(&kernel.doc) {
        let named = (part.command == Some("param")).then(|| names_and_text(part.text));
        let Some((names, text)) = named.filter(|(names, _)| {
            // One text for a crowd would be copied without bound.
            names.len() <= 16 && names.iter().all(|name| indices.contains_key(*name))
        }) else {
            rest += part.whole;
            continue;
        };
        for name in names {
            let doc = &mut kernel.parameters[indices[name]].doc;
            if !doc.is_empty() && !text.is_empty() {
                doc.push('\n');
            }
            *doc += &text;
        }
    }
    kernel.doc = rest.trim().to_owned();
}

/// Splits `[in] x, y - The text` into the names and the text.
fn names_and_text(operands: &str) -> (Vec<&str>, String) {
    let mut rest = operands.trim_start();
    if rest.starts_with('[') {
        rest = rest.split_once(']').unwrap_or_default().1;
    }
    let mut names = Vec::new();
    loop {
        rest = rest.trim_start();
        let end = rest.find(|c: char| c.is_whitespace() || ",:".contains(c));
        let (name, after) = rest.split_at(end.unwrap_or(rest.len()));
        names.push(name);
        rest = after.strip_prefix(',').unwrap_or(after);
        if rest.len() == after.len() {
            break;
        }
    }
    let rest = rest.trim_start();
    let text = rest.strip_prefix("- ").or(rest.strip_prefix(':'));
    let lines: Vec<&str> = text.unwrap_or(rest).trim().lines().map(str::trim).collect();
    (names, lines.join("\n"))
}

/// A command's paragraph ends at a blank line, at another of ours, or at a line that starts with any.
fn parts(comment: &str) -> Vec<Part<'_>> {
    let mut starts = vec![(0, None)];
    let (mut previous, mut starts_line) = ('\n', true);
    for (at, character) in comment.char_indices() {
        if matches!(character, '@' | '\\') && previous.is_whitespace() {
            let mut words = comment[at + 1..].split(|c: char| !c.is_alphanumeric() && c != '_');
            match words.next().unwrap_or_default() {
                name @ ("brief" | "short" | "details" | "param") => starts.push((at, Some(name))),
                // Those of one letter, such as `\p x`, only mark a word.
                name if starts_line && name.len() > 1 && name != "ref" => starts.push((at, None)),
                _ => {}
            }
        } else if character == '\n' && previous == '\n' {
            starts.push((at, None));
        }
        starts_line = character == '\n' || starts_line && character.is_whitespace();
        previous = character;
    }
    let ends = starts
        .iter()
        .skip(1)
        .map(|(at, _)| *at)
        .chain([comment.len()]);
    let part = |(&(start, command), end): (&(usize, Option<&'_ str>), usize)| {
        let text_start = start + command.map_or(0, |name| name.len() + 1);
        Part {
            command: command.map(|_| &comment[start + 1..text_start]),
            whole: &comment[start..end],
            text: &comment[text_start..end],
        }
    };
    starts.iter().zip(ends).map(part).collect()
}
