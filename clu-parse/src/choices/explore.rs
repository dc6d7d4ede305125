//! Reads the file as often as it takes to see all that its choices can do.

use super::condition::{Assignment, Space};
use super::cover::Cover;
use super::declared::Declared;
use super::merge::Family;
use super::reading::{Reader, Reading};
use super::survey::Survey;
use super::unread;
use crate::fault::Fault;
use crate::preprocess::Preprocessor;
use crate::text::symbol::Interner;
use crate::{Diagnostic, Note, Severity, limits};

/// What the readings had to say. Most of them repeat each other.
#[derive(Default)]
pub(super) struct Report(pub Vec<Diagnostic>);

impl Report {
    /// Moves the faults of `input` here. An error says which `combination` it came from.
    pub fn take(&mut self, input: &mut Preprocessor, combination: &str) {
        for mut diagnostic in input.diagnostics() {
            if diagnostic.severity == Severity::Error && !combination.is_empty() {
                diagnostic.notes.push(Note {
                    message: format!("the file was read with {combination}"),
                    excerpt: None,
                });
            }
            self.add(diagnostic);
        }
        input.faults = Default::default();
    }

    fn add(&mut self, new: Diagnostic) {
        let is_same = |it: &Diagnostic| (&it.message, &it.excerpt) == (&new.message, &new.excerpt);
        let has_room = new.severity == Severity::Error || self.0.len() < limits::WARNINGS;
        if has_room && !self.0.iter().any(is_same) {
            self.0.push(new);
        }
    }

    pub fn has_errors(&self) -> bool {
        self.0.iter().any(|it| it.severity == Severity::Error)
    }
}

/// `REAL=double, TILE=8, BIASED`.
pub(super) fn describe(choices: &[Declared], assignment: &Assignment, names: &Interner) -> String {
    let pairs = choices.iter().zip(assignment);
    let parts: Vec<_> = pairs
        .filter_map(|(choice, value)| choice.describe((*value)?, names))
        .collect();
    match parts.is_empty() && !choices.is_empty() {
        true => "no flag".to_owned(),
        false => parts.join(", "),
    }
}

/// The readings of each combination of the variants' values; `None` after an error.
pub(super) fn families<'a>(
    input: &mut Preprocessor,
    reader: &mut Reader,
    space: &'a Space,
    report: &mut Report,
) -> Option<Vec<Family<'a>>> {
    let mut combinations = vec![space.unassigned()];
    for (index, choice) in reader
        .choices
        .iter()
        .enumerate()
        .filter(|(_, it)| it.is_variant())
    {
        let values = 0..space.0[index].values.len() as i64;
        let extended = combinations.iter().flat_map(|earlier| {
            values.clone().map(move |value| {
                let mut assignment = earlier.clone();
                assignment[index] = Some(value);
                assignment
            })
        });
        combinations = extended.collect();
        if combinations.len() > limits::VARIANTS {
            let message = format!(
                "with this the variants make {} combinations, over the limit of {}",
                combinations.len(),
                limits::VARIANTS
            );
            let help = "list fewer values, split the file, or use a `setting`, since those do not multiply";
            input
                .faults
                .error(Fault::new(choice.name, message).help(help));
            return None;
        }
    }
    let family = |given| family(input, reader, space, given, report);
    combinations.into_iter().map(family).collect()
}

fn family<'a>(
    input: &mut Preprocessor,
    reader: &mut Reader,
    space: &'a Space,
    given: Assignment,
    report: &mut Report,
) -> Option<Family<'a>> {
    reader.restart(input, &given);
    let survey = Survey::take(input, reader.choices, space);
    let survey = survey.map_err(|fault| input.faults.error(fault)).ok()?;
    let mut cover = Cover::new(&survey, given.clone());
    let mut readings: Vec<Reading> = Vec::new();
    let mut next = Some(cover.first());
    while let Some(assignment) = next {
        let combination = describe(reader.choices, &assignment, &input.names);
        match reader.read(input, assignment) {
            Some(reading) => {
                cover.succeeded(&reading.assignment);
                report.take(input, &combination);
                readings.push(reading);
            }
            None if readings.is_empty() || input.is_exhausted() => {
                report.take(input, &combination);
                return None;
            }
            // Some combinations of flags make no sense, and the file need not say which.
            None => {
                let mut errors = input.diagnostics().into_iter();
                let first = errors.find(|it| it.severity == Severity::Error);
                if let Some(mut error) = first.filter(|_| cover.failed()) {
                    error.severity = Severity::Warning;
                    error.message =
                        format!("a build with {combination} will fail: {}", error.message);
                    report.add(error);
                }
                input.faults = Default::default();
            }
        }
        next = cover.next().or_else(|| {
            cover.add(unread::meetings(input, &survey, &readings));
            cover.next()
        });
    }
    Some(Family {
        strays: unread::strays(input, &survey, &readings),
        given,
        survey,
        readings,
    })
}
