//! The constants of several programs as one list.

use std::collections::HashMap;

use clu_parse::model::{Constant, Number, Program};

use super::metadata::program_stem;

/// A constant of one or more programs.
pub(crate) struct SharedConstant<'a> {
    /// Its name, not yet through a namer. Where files disagree on the value, each one's name starts
    /// with its file's (`REDUCE_TILE`), so that no host takes one file's value for another's.
    pub name: String,
    pub constant: &'a Constant,
}

/// Every constant once, in order of appearance.
pub(crate) fn merge(programs: &[Program]) -> Vec<SharedConstant<'_>> {
    let all = || {
        programs
            .iter()
            .enumerate()
            .flat_map(|(index, program)| program.constants.iter().map(move |item| (index, item)))
    };
    let mut firsts: HashMap<&str, (usize, &Constant, bool)> = HashMap::new();
    for (program, constant) in all() {
        let (_, first, disputed) = firsts
            .entry(&constant.name)
            .or_insert((program, constant, false));
        *disputed |= !agree(first, constant);
        if first.uncertainty.is_none() && constant.uncertainty.is_some() {
            *first = constant;
        }
    }
    all()
        .filter_map(|(program, constant)| {
            let (name, constant) = match firsts[constant.name.as_str()] {
                (_, _, true) => {
                    let stem = program_stem(&programs[program]).to_uppercase();
                    (format!("{stem}_{}", constant.name), constant)
                }
                (first, shared, _) if first == program => (shared.name.clone(), shared),
                _ => return None,
            };
            Some(SharedConstant { name, constant })
        })
        .collect()
}

/// What a host that uses an uncertain constant is told. `function` is its way to ask the device.
pub(crate) fn warning(name: &str, reason: &str, function: &str) -> String {
    format!(
        "a kernel may see another value of `{name}`, because {reason}; `{function}` asks the device"
    )
}

fn agree(one: &Constant, other: &Constant) -> bool {
    one.scalar == other.scalar
        && match (one.value, other.value) {
            (Number::Float(one), Number::Float(other)) => one.to_bits() == other.to_bits(),
            (one, other) => one == other,
        }
}
