//! The record of a kernel's interface.

use super::Fallback;
use super::wire::{Reader, Writer};
use crate::{Access, AddressSpace, KernelInfo, ParameterInfo, ParameterKind};

// A value's place in its list is its number in the file: only ever append.
const KINDS: [ParameterKind; 7] = [
    ParameterKind::Value,
    ParameterKind::Buffer,
    ParameterKind::Local,
    ParameterKind::Image,
    ParameterKind::Sampler,
    ParameterKind::Pipe,
    ParameterKind::Queue,
];
const SPACES: [AddressSpace; 4] = [
    AddressSpace::Private,
    AddressSpace::Global,
    AddressSpace::Constant,
    AddressSpace::Local,
];
const ACCESSES: [Option<Access>; 4] = [
    None,
    Some(Access::ReadOnly),
    Some(Access::WriteOnly),
    Some(Access::ReadWrite),
];

const CONST: u8 = 1;
const VOLATILE: u8 = 2;
const RESTRICT: u8 = 4;

pub(super) fn read(fields: &mut Reader<'_>) -> Result<KernelInfo, Fallback> {
    let name = fields.string()?;
    let size = [fields.u32()?, fields.u32()?, fields.u32()?];
    let attributes = fields.list(Reader::string)?;
    let parameters = fields.list(|list| read_parameter(list.block()?))?;
    let kernel = KernelInfo::owned(name, parameters, attributes);
    Ok(match size {
        [0, 0, 0] => kernel,
        size => kernel.with_required_work_group_size(size),
    })
}

fn read_parameter(mut fields: Reader<'_>) -> Result<ParameterInfo, Fallback> {
    let (name, resolved, spelled) = (fields.string()?, fields.string()?, fields.string()?);
    let kind = fields.one_of(&KINDS)?;
    let space = fields.one_of(&SPACES)?;
    let access = fields.one_of(&ACCESSES)?;
    let qualifiers = fields.u8()?;
    let mut parameter = ParameterInfo::owned(name, kind, resolved, spelled, fields.u64()?)
        .with_address_space(space);
    if let Some(access) = access {
        parameter = parameter.with_access(access);
    }
    if qualifiers & CONST != 0 {
        parameter = parameter.with_const();
    }
    if qualifiers & VOLATILE != 0 {
        parameter = parameter.with_volatile();
    }
    if qualifiers & RESTRICT != 0 {
        parameter = parameter.with_restrict();
    }
    Ok(parameter)
}

/// What a verdict rests on, of all that a file holds of a kernel. Attributes are not part of it,
/// since a build option may change them.
pub(super) fn recorded(kernel: &KernelInfo) -> Vec<u8> {
    let mut out = Writer::default();
    let bare = KernelInfo::owned(kernel.name(), kernel.parameters().into(), Vec::new());
    write(&mut out, &bare);
    out.0
}

pub(super) fn write(out: &mut Writer, kernel: &KernelInfo) {
    out.string(kernel.name());
    for size in kernel.required_work_group_size().unwrap_or_default() {
        out.u32(size);
    }
    let attributes: Vec<&str> = kernel.attributes().collect();
    out.list(&attributes, |out, attribute| out.string(attribute));
    out.list(kernel.parameters(), |out, parameter| {
        out.block(|out| write_parameter(out, parameter));
    });
}

fn write_parameter(out: &mut Writer, parameter: &ParameterInfo) {
    out.string(parameter.name());
    out.string(parameter.type_name());
    out.string(parameter.spelled_type());
    out.one_of(&KINDS, parameter.kind());
    out.one_of(&SPACES, parameter.address_space());
    out.one_of(&ACCESSES, parameter.access());
    out.u8(u8::from(parameter.is_const()) * CONST
        + u8::from(parameter.is_volatile()) * VOLATILE
        + u8::from(parameter.is_restrict()) * RESTRICT);
    out.u64(parameter.size());
}
