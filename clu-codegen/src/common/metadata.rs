//! What generated code tells a runtime about programs and parameters.

use clu_interface::{Access, AddressSpace, ChoiceInfo, ChoiceKind, ParameterInfo};
use clu_parse::model::{self, Choice, Domain, Parameter, ParameterKind, Program};

use super::numbers;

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
    if parameter.is_retyped {
        info = info.with_view();
    }
    if parameter.is_sized_by_contract {
        info = info.with_size_by_contract();
    }
    if let (ParameterKind::Buffer(..), Some(ty)) = (&parameter.kind, data)
        && parameter.access() != Some(Access::ReadOnly)
    {
        info = info.with_numbers(numbers::of_element(program, ty).into());
    }
    if let Some(presence) = &parameter.presence {
        info = info.with_presence(presence.marker, presence.condition.clone().into());
    }
    info
}

/// A choice as runtimes describe it.
pub(crate) fn choice_info(choice: &Choice) -> ChoiceInfo {
    let (kind, values): (_, Vec<String>) = match &choice.domain {
        Domain::Variant { values, .. } => (
            ChoiceKind::Variant,
            values.iter().map(|it| it.0.clone()).collect(),
        ),
        Domain::Setting(values) => (
            ChoiceKind::Setting,
            values.iter().map(i64::to_string).collect(),
        ),
        Domain::Flag => (ChoiceKind::Flag, Vec::new()),
    };
    let info = ChoiceInfo::owned(&choice.name, kind, &values);
    choice
        .default
        .into_iter()
        .fold(info, ChoiceInfo::with_default)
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
