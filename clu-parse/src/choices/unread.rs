//! Finds the builds that may have a `#pragma clu kernel` which no reading has given to its kernel.
//! Drivers ignore the pragma, so such a build would compile, and run under too weak a contract.

use clu_interface::Expr;

use super::condition::{both, holds};
use super::reading::Reading;
use super::survey::Survey;
use crate::pragma::Body;
use crate::preprocess::Preprocessor;
use crate::text::symbol::Symbol;

/// For each pragma that was met only in readings that lack its kernel: that kernel, and when a
/// build has the pragma.
pub(super) fn strays(
    input: &Preprocessor,
    survey: &Survey,
    readings: &[Reading],
) -> Vec<(Symbol, Expr)> {
    let mut strays = Vec::new();
    for reading in readings {
        for pragma in reading.pragmas.iter().map(|seen| &seen.pragma) {
            let kernel = pragma.name.symbol;
            let has_kernel = |it: &&Reading| it.kernel_indices.contains_key(&kernel);
            if !matches!(pragma.body, Body::Kernel(_)) || has_kernel(&reading) {
                continue;
            }
            let when = survey.condition_through(input, &reading.pass.macros, pragma.name);
            let mut having = readings.iter().filter(has_kernel);
            if !having.any(|it| holds(&when, &it.assignment)) {
                strays.push((kernel, when));
            }
        }
    }
    strays
}

/// The conditions under which a reading would have such a pragma together with its kernel.
pub(super) fn meetings(input: &Preprocessor, survey: &Survey, readings: &[Reading]) -> Vec<Expr> {
    let mut meetings = Vec::new();
    for (kernel, when) in strays(input, survey, readings) {
        meetings.extend(readings.iter().filter_map(|reading| {
            let name = reading.scope.kernels[*reading.kernel_indices.get(&kernel)?].name;
            let exists = survey.condition_through(input, &reading.pass.macros, name);
            Some(both(&when, &exists))
        }));
    }
    meetings
}
