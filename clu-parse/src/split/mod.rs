//! Divides a finished bundle into parts, by putting its functions under `#if` on one macro.
//!
//! The device decides the bundle's conditions, so this does not follow one reading. It takes every
//! branch, and every definition that a macro can have.
//!
//! 1. `walk` goes through the text, with the `definitions` and `expander` of its macros.
//! 2. `cutter` makes items of the tokens: stretches of text that can be left out as a whole.
//! 3. `parts` finds what each kernel reaches, and which kernels must stay together.
//! 4. `rewrite` adds the conditions, and keeps the numbers of all lines.

mod cutter;
mod definitions;
mod expander;
mod parts;
mod pasting;
mod rewrite;
mod state;
mod walk;

use std::collections::BTreeSet;

use clu_interface::{CHECKS_FILE, PART_MACRO, SplitTable, source_id};
use memchr::memmem;

use crate::model::{Part, Program};
use crate::source::file::SourceFile;
use crate::text::symbol::Interner;
use crate::{Options, Standard, limits};

/// Why no split is certain, as a clause that can follow "because".
struct Doubt {
    reason: String,
    /// The offset in the bundle that gives cause to it.
    at: Option<usize>,
}

impl<T: Into<String>> From<T> for Doubt {
    fn from(reason: T) -> Self {
        let reason = reason.into();
        Self { reason, at: None }
    }
}

type Result<T> = std::result::Result<T, Doubt>;

const TOO_LARGE: &str = "the file is too intricate to follow within the limits";

/// Splits the bundle of `program` as far as that is certain, and notes its parts.
pub(crate) fn apply(program: &mut Program, options: &Options) {
    let kernels = Vec::from_iter(program.kernels.iter().map(|it| it.name.as_str()));
    if kernels.is_empty() {
        return;
    }
    match divide(&program.bundle, &kernels, options) {
        Ok((bundle, parts)) => (program.bundle, program.parts) = (bundle, parts),
        Err(reason) => program.parts.push(Part {
            number: 0,
            kernels: (0..kernels.len()).collect(),
            reason: (kernels.len() > 1).then_some(reason),
            others: Vec::new(),
        }),
    }
}

/// What [`Options::split`] would have made of a bundle with these kernels. `None` if that is the
/// bundle as it is.
pub fn split_source(
    bundle: &[u8],
    kernels: &[&str],
    standard: &str,
    driver_options: &str,
) -> Option<Vec<u8>> {
    if kernels.is_empty() || SplitTable::read(bundle).is_some() {
        return None;
    }
    let options = Options {
        standard: standard.parse().ok()?,
        driver_options: driver_options.to_owned(),
        ..Options::default()
    };
    Some(divide(bundle, kernels, &options).ok()?.0)
}

fn divide(
    bundle: &[u8],
    kernels: &[&str],
    options: &Options,
) -> std::result::Result<(Vec<u8>, Vec<Part>), String> {
    let checks = memmem::rfind(bundle, format!("\n#line 1 \"{CHECKS_FILE}\"\n").as_bytes());
    let (code, checks) = bundle.split_at(checks.map_or(bundle.len(), |at| at + 1));
    let mut names = Interner::new();
    let file = SourceFile::new(0, "".into(), String::new(), code.to_vec(), &mut names);
    let explain = |Doubt { reason, at }| match at {
        Some(at) => format!("{reason} ({})", rewrite::place(&file, at)),
        None => reason,
    };
    let kernels = Vec::from_iter(kernels.iter().map(|it| names.intern(it.as_bytes())));
    let survey = walk::walk(&file, options, &mut names).map_err(explain)?;
    let (parts, users) = parts::find(&survey.items, &kernels, &names).map_err(explain)?;
    if users.iter().all(Option::is_none) {
        return Err(match &parts[..] {
            [only] => only.reason.clone().unwrap_or_default(),
            _ => "no function can be left out for any of them".to_owned(),
        });
    }

    let mut numbers = vec![0; kernels.len()];
    for part in &parts {
        (part.kernels.iter()).for_each(|&kernel| numbers[kernel] = part.number);
    }
    let mut words = BTreeSet::from_iter(survey.words.iter().map(|&it| names.text(it)));
    words.extend(["##", "include", "imacros", "CLC", "clc", PART_MACRO]);
    // From OpenCL C 2.0 on, added source can declare a variable that kernels share.
    words.extend(match options.effective_standard() {
        Standard::Cl1_2 => &["CL2", "CL3", "cl2", "cl3"][..],
        _ => &[";"],
    });
    let table = SplitTable {
        id: source_id(bundle),
        parts: numbers,
        words: words.into_iter().collect(),
    };
    let mut out = format!("{table}#ifndef {PART_MACRO}\n#define {PART_MACRO} 0\n#endif\n").into();
    rewrite::write(&file, &survey, &users, &mut out);
    if out.len() > limits::BUNDLE_BYTES {
        return Err(TOO_LARGE.to_owned());
    }
    out.extend_from_slice(checks);
    Ok((out, parts))
}
