//! The model as the run-time metadata that generated code would hold.

use clu_interface::{KernelInfo, ProgramInfo};
use clu_parse::model::{Kernel, Program};

use crate::common::metadata::{parameter_info, program_name};

/// What wrappers generated from `program` with these driver options would tell the runtime.
pub fn program_info(program: &Program, driver_options: &str) -> ProgramInfo {
    let kernels = program.kernels.iter().map(|it| kernel_info(program, it));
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
    );
    match kernel.required_work_group_size {
        Some(size) => info.with_required_work_group_size(size),
        None => info,
    }
}
