//! Which builds of a file a check or a compilation goes through.

use std::collections::BTreeMap;

use clu_driver::Context;
use clu_interface::ProgramInfo;
use clu_parse::model::{Constant, Kernel, Program};

use super::{program_info, variant_info};
use crate::common::variants::axes;

/// One variant of a file, or a file that has none.
#[derive(Debug)]
#[non_exhaustive]
pub struct Target<'p> {
    /// What its wrappers would tell the runtime.
    pub info: ProgramInfo,
    /// Its kernels.
    pub kernels: &'p [Kernel],
    /// The constants that only this variant has so.
    pub constants: &'p [Constant],
    /// Its values, such as `REAL=double`; empty if the file has no variant.
    pub name: String,
}

impl Target<'_> {
    /// The parts that launches in `context` build, each with its kernels. Empty if it is not split.
    pub fn parts(&self, context: &Context) -> BTreeMap<usize, Vec<usize>> {
        let mut parts = BTreeMap::<_, Vec<_>>::new();
        let combination = context.combination(&self.info);
        for (kernel, part) in combination.iter().flat_map(|it| it.parts()).enumerate() {
            parts.entry(*part).or_default().push(kernel);
        }
        parts
    }
}

/// Each variant of `program` that agrees with the `-D` options that it was read with. Settings and
/// flags have their defaults, unless a context's options say otherwise.
pub fn targets<'p>(program: &'p Program, driver_options: &str) -> Vec<Target<'p>> {
    if program.variants.is_empty() {
        return vec![Target {
            info: program_info(program, driver_options),
            kernels: &program.kernels,
            constants: &[],
            name: String::new(),
        }];
    }
    let axes = axes(program);
    let chosen = program.variants.iter().filter(|variant| {
        let mut values = axes.iter().map(|it| it.choice).zip(&variant.values);
        values.all(|(choice, value)| {
            !choice.is_set_by_option || choice.default == Some(*value as i64)
        })
    });
    let targets = chosen.map(|variant| Target {
        info: variant_info(program, variant, driver_options),
        kernels: &variant.kernels,
        constants: &variant.constants,
        name: program.variant_name(variant),
    });
    targets.collect()
}
