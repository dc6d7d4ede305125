//! What generated code tells a runtime about programs and parameters.

use clu_interface::{AddressSpace, ParameterInfo};
use clu_parse::model::{self, Parameter, ParameterKind, Program};

/// The name that a program has in messages: that of its main file.
pub(crate) fn program_name(program: &Program) -> &str {
    program.files.first().map_or("", |file| &file.name)
}

/// The main file's name without folders and extension, not yet through a namer.
pub(crate) fn program_stem(program: &Program) -> &str {
    let name = program_name(program);
    let name = name.rsplit_once('/').map_or(name, |(_, name)| name);
    match name.rsplit_once('.') {
        Some((stem, _)) if !stem.is_empty() => stem,
        _ => name,
    }
}

/// A parameter as runtimes and `.clubin` files describe it.
pub(crate) fn parameter_info(program: &Program, parameter: &Parameter) -> ParameterInfo {
    let (kind, data) = (parameter.kind.bare(), parameter.data_type());
    let type_name = match (&parameter.kind, data) {
        (_, Some(ty)) => program.type_name(ty),
        (ParameterKind::Image(image, _), None) => image.name().to_owned(),
        (_, None) => format!("{kind}_t"),
    };
    let layout = data.and_then(|ty| program.layout(ty));
    let size = layout.map_or(0, |layout| layout.size);
    let (name, spelled) = (&parameter.name, &parameter.spelled_type);
    let mut info = ParameterInfo::owned(name, kind, type_name, spelled, size);
    if let ParameterKind::Buffer(_, model::AddressSpace::Constant) = parameter.kind {
        info = info.with_address_space(AddressSpace::Constant);
    }
    if let Some(access) = parameter.access() {
        info = info.with_access(access);
    }
    if parameter.qualifiers.is_const {
        info = info.with_const();
    }
    if parameter.qualifiers.is_volatile {
        info = info.with_volatile();
    }
    if parameter.qualifiers.is_restrict {
        info = info.with_restrict();
    }
    info
}

/// What to call each parameter on the host, before a namer: its name, or `arg2` if it has none.
pub(crate) fn parameter_names(parameters: &[Parameter]) -> impl Iterator<Item = String> {
    parameters
        .iter()
        .enumerate()
        .map(|(index, parameter)| match parameter.name.as_str() {
            "" => format!("arg{index}"),
            name => name.to_owned(),
        })
}
