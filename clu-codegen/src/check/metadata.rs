//! The model as the run-time metadata that generated code would hold.

use clu_driver::{Access, AddressSpace, KernelInfo, ParameterInfo, ParameterKind, ProgramInfo};
use clu_parse::model::{self, Kernel, Parameter, Program};

use crate::common::metadata::{self as common, Kind, Space};

/// What wrappers generated from `program` with these driver options would tell the runtime.
pub fn program_info(program: &Program, driver_options: &str) -> ProgramInfo {
    let kernels = program.kernels.iter().map(|it| kernel_info(program, it));
    ProgramInfo::owned(
        common::program_name(program),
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

fn parameter_info(program: &Program, parameter: &Parameter) -> ParameterInfo {
    let common = common::ParameterInfo::new(program, parameter);
    let kind = match common.kind {
        Kind::Value => ParameterKind::Value,
        Kind::Buffer => ParameterKind::Buffer,
        Kind::Local => ParameterKind::Local,
        Kind::Image => ParameterKind::Image,
        Kind::Sampler => ParameterKind::Sampler,
        Kind::Pipe => ParameterKind::Pipe,
        Kind::Queue => ParameterKind::Queue,
    };
    let space = match common.space {
        Space::Private => AddressSpace::Private,
        Space::Global => AddressSpace::Global,
        Space::Constant => AddressSpace::Constant,
        Space::Local => AddressSpace::Local,
    };
    let (name, spelled) = (common.name, common.spelled_type);
    let mut info = ParameterInfo::owned(name, kind, common.type_name, spelled, common.size)
        .with_address_space(space);
    if let Some(access) = common.access {
        info = info.with_access(match access {
            model::Access::ReadOnly => Access::ReadOnly,
            model::Access::WriteOnly => Access::WriteOnly,
            model::Access::ReadWrite => Access::ReadWrite,
        });
    }
    if common.qualifiers.is_const {
        info = info.with_const();
    }
    if common.qualifiers.is_volatile {
        info = info.with_volatile();
    }
    if common.qualifiers.is_restrict {
        info = info.with_restrict();
    }
    info
}
