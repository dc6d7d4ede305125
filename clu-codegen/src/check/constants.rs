//! Compares the constants that generation found with those of a device.

use clu_driver::ConstantValue;
use clu_parse::model::{Constant, Number, Program, Scalar};

use super::diagnostics::Sources;
use super::{Context, Device, Target};
use crate::Diagnostic;

/// A warning for each constant that `device` lacks or gives another value.
pub(super) fn compare(
    program: &Program,
    target: &Target,
    context: &Context,
    device: &Device,
) -> Vec<Diagnostic> {
    let constants = program.constants.iter().chain(target.constants);
    let names: Vec<&str> = constants.clone().map(|it| &*it.name).collect();
    let found = match context.constants(&target.info, device, &names) {
        Ok(found) => found,
        Err(error) => {
            return vec![Diagnostic::warning(format!(
                "cannot compare the constants: {error}"
            ))];
        }
    };
    let sources = Sources::new(program);
    let pairs = constants.zip(found);
    let differences =
        pairs.filter(|(constant, found)| !found.is_some_and(|it| agree(constant, it)));
    let warnings = differences.map(|(constant, found)| {
        let Constant { name, scalar, .. } = constant;
        let generated = match constant.value {
            Number::Integer(value) => value.to_string(),
            Number::Float(value) => show(value, *scalar),
        };
        let compiled = match found {
            None => "no such constant".to_owned(),
            Some(ConstantValue::Integer(value)) => value.to_string(),
            Some(ConstantValue::Float(value)) => show(value, *scalar),
        };
        let message =
            format!("constant `{name}`: generated as {generated}, but this device has {compiled}");
        let cause = (constant.uncertainty.as_deref()).unwrap_or("a -D among the build options");
        let mut warning = Diagnostic::warning(message).with_help(format!("likely cause: {cause}"));
        warning.excerpt = constant.location.and_then(|at| sources.word(at, name));
        warning
    });
    warnings.collect()
}

fn agree(constant: &Constant, found: ConstantValue) -> bool {
    match (constant.value, found) {
        // A `long long` from 2^63 on is a `ulong` to the host, and comes back signed.
        (Number::Integer(ours), ConstantValue::Integer(theirs)) => {
            ours == theirs || constant.scalar == Scalar::Ulong && ours == (theirs as u64).into()
        }
        (Number::Float(ours), ConstantValue::Float(theirs)) => {
            ours == theirs || ours.is_nan() && theirs.is_nan()
        }
        _ => false,
    }
}

/// The shortest text that tells a value from its neighbours in the constant's type.
fn show(value: f64, scalar: Scalar) -> String {
    match value as f32 {
        single if scalar != Scalar::Double && f64::from(single) == value => format!("{single:?}"),
        _ => format!("{value:?}"),
    }
}
