//! A row's script: lines of steps, and patterns for what each line prints.

use std::collections::BTreeMap;

use crate::table::Language;

/// What a program prints before each line.
pub const SEPARATOR: char = '\x1e';

#[derive(Debug)]
pub struct Line<'a> {
    pub steps: &'a str,
    patterns: Vec<&'a str>,
}

impl Line<'_> {
    pub fn must_fail(&self) -> bool {
        self.patterns.iter().any(|it| it.starts_with("fails"))
    }
}

/// The lines of a script that are for this language.
pub fn lines(script: &str, language: Language) -> Vec<Line<'_>> {
    let is_language = |key| Language::ALL.iter().any(|it| it.key() == key);
    let mut lines: Vec<Line<'_>> = Vec::new();
    for mut text in script.lines().map(str::trim) {
        if let Some((keys, rest)) = text.split_once(": ")
            && keys.split(", ").all(is_language)
        {
            let is_ours = keys.split(", ").any(|key| key == language.key());
            text = if is_ours { rest } else { "" };
        }
        if text.starts_with('#') {
            continue;
        }
        let mut parts = text.splitn(2, "=>").map(str::trim);
        if let Some(steps) = parts.next().filter(|steps| !steps.is_empty()) {
            let patterns = Vec::new();
            lines.push(Line { steps, patterns });
        }
        if let Some(pattern) = parts.next() {
            let line = lines.last_mut().expect("a step before `=>`");
            line.patterns.push(pattern);
        }
    }
    if !lines.iter().any(|line| line.steps.starts_with("open")) {
        let (steps, patterns) = ("open", Vec::new());
        lines.insert(0, Line { steps, patterns });
    }
    lines
}

/// What lies between the pieces, if `text` is those pieces in order with anything between them.
pub fn gaps<'t>(pieces: &[&str], text: &'t str) -> Option<Vec<&'t str>> {
    let (first, others) = pieces.split_first()?;
    let mut rest = text.strip_prefix(first)?;
    let Some((last, middle)) = others.split_last() else {
        return rest.is_empty().then(Vec::new);
    };
    let mut gaps = Vec::new();
    for piece in middle {
        let (gap, after) = rest.split_once(piece)?;
        gaps.push(gap);
        rest = after;
    }
    gaps.push(rest.strip_suffix(last)?);
    Some(gaps)
}

pub fn matches(pattern: &str, text: &str) -> bool {
    match pattern.strip_prefix("not ") {
        Some(pattern) => !matches(pattern, text),
        None => gaps(&pattern.split("...").collect::<Vec<_>>(), text.trim()).is_some(),
    }
}

/// Compares a program's output with its script. A program that exits in a step prints no more.
pub fn judge(lines: &[Line<'_>], output: &str) -> Result<(), String> {
    let mut records = output.split(SEPARATOR).skip(1).map(str::trim);
    let mut values: BTreeMap<&str, &str> = BTreeMap::new();
    for line in lines {
        let steps = line.steps;
        let record = records.next().ok_or(format!("`{steps}` was not reached"))?;
        if record.starts_with("fails") && !line.must_fail() {
            return Err(format!("`{steps}` {record}"));
        }
        for &pattern in &line.patterns {
            if pattern.starts_with('$') && !pattern.contains(' ') && !values.contains_key(pattern) {
                values.insert(pattern, record);
                continue;
            }
            let replace = |text: String, (name, value): (&&str, &&str)| text.replace(name, value);
            let pattern = values.iter().rev().fold(pattern.to_owned(), replace);
            if !matches(&pattern, record) {
                return Err(format!(
                    "`{steps}`\n  wanted: {pattern}\n     got: {record}"
                ));
            }
        }
    }
    Ok(())
}
