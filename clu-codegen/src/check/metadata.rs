//! The model as the run-time metadata that generated code would hold.

use clu_interface::{KernelInfo, ProgramInfo};
use clu_parse::model::{Kernel, Program, Variant};

use crate::common::metadata::{choice_info, parameter_info, program_name};
use crate::common::variants::axes;

/// What wrappers generated from `program` with these driver options would tell the runtime, in its
/// first variant if it has several.
pub fn program_info(program: &Program, driver_options: &str) -> ProgramInfo {
    match program.variants.first() {
        Some(variant) => variant_info(program, variant, driver_options),
        None => with_kernels(program, &program.kernels, driver_options),
    }
}

/// The same for one of its variants. A context's options choose the settings and flags.
pub fn variant_info(program: &Program, variant: &Variant, driver_options: &str) -> ProgramInfo {
    let mut fixed = vec![None; program.choices.len()];
    for (axis, value) in axes(program).iter().zip(&variant.values) {
        fixed[axis.position] = Some(*value as i64);
    }
    let choices = program.choices.iter().map(choice_info).collect();
    with_kernels(program, &variant.kernels, driver_options).with_owned_choices(choices, fixed)
}

fn with_kernels(program: &Program, kernels: &[Kernel], driver_options: &str) -> ProgramInfo {
    let kernels = kernels.iter().map(|it| kernel_info(program, it));
    ProgramInfo::owned(
        program_name(program),
        program.bundle.clone(),
        kernels.collect(),
        program.standard.name(),
        driver_options,
    )
}

fn kernel_info(program: &Program, kernel: &Kernel) -> KernelInfo {
    let parameters = kernel
        .parameters
        .iter()
        .map(|it| parameter_info(program, it));
    let info = KernelInfo::owned(
        &kernel.name,
        parameters.collect(),
        kernel.attributes.clone(),
    )
    .with_condition(kernel.condition.clone().unwrap_or_default().into());
    match kernel.required_work_group_size {
        Some(size) => info.with_required_work_group_size(size),
        None => info,
    }
}
