//! All that decides one build of a program, apart from the device.

use std::borrow::Cow;
use std::sync::Arc;
use std::{fmt, ptr};

use clu_interface::{ChoiceInfo, ChoiceKind, PART_MACRO, SplitTable, VALUE_MACRO_PREFIX};

use super::choosing::{Wishes, refusal};
use super::options;
use crate::{Context, ProgramInfo, Result, Source};

/// A program with a value for each of its choices, and the options and source that a context adds.
///
/// It displays as its choices: `REAL=double, TILE=16`.
#[derive(Clone, Debug)]
pub struct Combination<'p> {
    program: &'p ProgramInfo,
    values: Vec<i64>,
    variant: usize,
    options: String,
    source: Source,
    addition: Option<String>,
    /// The program's source as it was split at run time.
    split_source: Option<Arc<[u8]>>,
    parts: Vec<usize>,
}

impl PartialEq for Combination<'_> {
    fn eq(&self, other: &Self) -> bool {
        ptr::eq(self.program, other.program)
            && (&self.values, self.variant, &self.options)
                == (&other.values, other.variant, &other.options)
            && (&self.source, &self.addition) == (&other.source, &other.addition)
            && self.split_source == other.split_source
    }
}

impl Context {
    /// How this context builds `program`. A `-D` of a choice among its options picks the value.
    ///
    /// # Errors
    ///
    /// A choice has a value that the file does not list, or none, or added source is malformed.
    pub fn combination<'p>(&self, program: &'p ProgramInfo) -> Result<Combination<'p>> {
        let (chosen, [_, own, environment]) = self.choose(program)?;
        let values = chosen.iter().zip(program.choices()).map(|(value, choice)| {
            let (file, name) = (program.name(), choice.name());
            value.ok_or_else(|| {
                refusal(format!(
                    "`{file}` needs a value for its setting `{name}`, which has no default"
                ))
            })
        });
        let values: Vec<i64> = values.collect::<Result<_>>()?;
        let variants = program.choices().iter().zip(&values);
        let variants = variants.filter(|(choice, _)| choice.kind() == ChoiceKind::Variant);
        let variant = variants.fold(0usize, |before, (choice, value)| {
            (before.saturating_mul(choice.values().count())).saturating_add(*value as usize)
        });
        let source = self
            .tailoring(program)
            .map(|it| it.source.clone())
            .unwrap_or_default();
        source.check(program)?;

        let resolved = program.variants().get(variant).unwrap_or(program);
        // Anyone can write a `ProgramInfo` that lists another's variants.
        if resolved.choices() != program.choices() {
            return Err(refusal(format!(
                "`{}` lists the variants of another file",
                program.name()
            )));
        }
        let generated = Wishes::new(resolved).take(resolved.options());
        let mut options = options::compose(resolved.standard(), &[&generated, &own, &environment]);
        for (choice, value) in program.choices().iter().zip(&values) {
            options += &format!(" -D {VALUE_MACRO_PREFIX}{}={value}", choice.name());
        }
        let addition = match (own.as_str(), environment.as_str()) {
            ("", "") => (!source.is_empty()).then(|| "added source".to_owned()),
            ("", _) => Some(format!("`{environment}` from CLU_BUILD_OPTIONS")),
            _ => Some(format!("the options `{own}`")),
        };
        let split_source = self
            .tailoring(program)
            .and_then(|it| it.split_source.clone());
        let table = SplitTable::read(split_source.as_deref().unwrap_or(resolved.source()));
        let [_, added_options @ ..] = self.given_options(program);
        let mut added = added_options.into_iter().chain(source.texts());
        let table = table.filter(|table| added.all(|text| table.admits(text)));
        let parts = table.map_or_else(Vec::new, |table| table.parts);
        drop(added);
        Ok(Combination {
            parts,
            split_source,
            program: resolved,
            values,
            variant,
            options,
            source,
            addition,
        })
    }

    /// The integer that this context gives each choice of `program`, where it has one.
    #[doc(hidden)]
    pub fn choice_values(&self, program: &ProgramInfo) -> Result<Vec<Option<i64>>> {
        Ok(self.choose(program)?.0)
    }

    /// Those, and what is left of the options.
    fn choose(&self, program: &ProgramInfo) -> Result<(Vec<Option<i64>>, [String; 3])> {
        let mut wishes = Wishes::new(program);
        let rest = self
            .given_options(program)
            .map(|options| wishes.take(options));
        let settings = self.tailoring(program).map_or(&[][..], |it| &it.settings);
        let values = (0..program.choices().len()).map(|at| {
            let of = |values: &[Option<i64>]| values.get(at).copied().flatten();
            wishes.value(at, of(program.fixed_choices()).or(of(settings)))
        });
        Ok((values.collect::<Result<_>>()?, rest))
    }
}

impl<'p> Combination<'p> {
    /// The same options for another program, whose source has all that was added.
    pub(super) fn with_program<'o>(&self, program: &'o ProgramInfo) -> Combination<'o>
    where
        'p: 'o,
    {
        Combination {
            program,
            source: Source::new(),
            split_source: None,
            ..self.clone()
        }
    }

    /// For each kernel, the part that its first use builds. Empty if that builds the whole program.
    pub fn parts(&self) -> &[usize] {
        &self.parts
    }

    /// The same for one part of the program; 0 is all of it.
    pub(super) fn only(mut self, part: usize) -> Self {
        if part != 0 {
            self.options += &format!(" -D {PART_MACRO}={part}");
        }
        self
    }

    /// The program with the kernels of the chosen variant.
    #[inline]
    pub fn program(&self) -> &'p ProgramInfo {
        self.program
    }

    /// The integer of each of the program's choices.
    #[inline]
    pub fn values(&self) -> &[i64] {
        &self.values
    }

    /// The position of the chosen variant, with the last choice counting fastest.
    #[inline]
    pub fn variant(&self) -> usize {
        self.variant
    }

    /// All the options that the driver gets.
    pub fn options(&self) -> &str {
        &self.options
    }

    /// The bytes that the driver gets.
    pub fn source(&self) -> Cow<'p, [u8]> {
        match (&self.split_source, self.source.is_empty()) {
            (Some(split), _) => self.source.around(split).into(),
            (None, true) => self.program.source().into(),
            (None, false) => self.source.around(self.program.source()).into(),
        }
    }

    /// Whether those are more than the program's own.
    pub fn has_added_source(&self) -> bool {
        !self.source.is_empty()
    }

    /// What it has besides the options of generation and the file's choices, for a message.
    #[inline]
    pub fn addition(&self) -> Option<&str> {
        self.addition.as_deref()
    }
}

impl fmt::Display for Combination<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let spell = |(choice, value): (&ChoiceInfo, &i64)| {
            let mut written = choice
                .values()
                .filter(|_| choice.kind() == ChoiceKind::Variant);
            let value = written
                .nth(*value as usize)
                .map_or_else(|| value.to_string(), str::to_owned);
            format!("{}={value}", choice.name())
        };
        let choices = self.program.choices().iter().zip(&self.values);
        f.write_str(&Vec::from_iter(choices.map(spell)).join(", "))
    }
}
