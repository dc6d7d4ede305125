//! What the C and C++ wrappers of a kernel have in common.

use clu_parse::model::{Kernel, Parameter, ParameterKind};

use super::definitions::size_assertion;
use super::frame::Draft;
use super::text::put;
use super::{Entry, Header, contracts};
use crate::common::metadata::parameter_names;
use crate::common::namer::{Dialect, Namer};

/// The parameters that the host gives an argument for.
pub(super) fn passed(kernel: &Kernel) -> impl Iterator<Item = &Parameter> {
    kernel
        .parameters
        .iter()
        .filter(|it| !it.is_sized_by_contract)
}

/// The arguments, with `gap` in the place of each parameter that takes none.
pub(super) fn with_gaps(
    kernel: &Kernel,
    mut arguments: impl Iterator<Item = String>,
    gap: &str,
) -> Vec<String> {
    let all = kernel.parameters.iter();
    let all = all.map(|it| {
        (!it.is_sized_by_contract)
            .then(|| arguments.next())
            .flatten()
    });
    all.map(|it| it.unwrap_or_else(|| gap.into())).collect()
}

/// A name for each passed parameter that hides neither a word of `types` nor one of `reserved`.
pub(super) fn names(
    draft: &mut Draft,
    kernel: &Kernel,
    types: &[String],
    reserved: &[&str],
) -> Vec<String> {
    let is_separator = |c: char| !c.is_ascii_alphanumeric() && c != '_';
    let words: Vec<&str> = types.iter().flat_map(|t| t.split(is_separator)).collect();
    let mut namer = Namer::new(Dialect::C).reserving(reserved).reserving(&words);
    let all = parameter_names(&kernel.parameters).zip(&kernel.parameters);
    let passed = all.filter(|(_, parameter)| !parameter.is_sized_by_contract);
    let names = namer.claim_all(passed.map(|(name, _)| name));
    draft.shield_if_likely(&names);
    names
}

/// The kernel's comment, its head in OpenCL C, its contract, and the comments of its parameters.
/// `none` is how to pass no argument.
pub(super) fn description(
    kernel: &Kernel,
    names: &[String],
    local_note: &str,
    none: &str,
) -> String {
    let mut text = String::new();
    if !kernel.doc.trim().is_empty() {
        put!(text, "{}\n", kernel.doc.trim_end());
    }
    put!(text, "`{}`\n", kernel.signature());
    if let Some(condition) = &kernel.condition {
        put!(text, "It exists only if `{condition}`.\n");
    }
    if let Some(contract) = contracts::description(kernel) {
        put!(text, "{contract}\n");
    }
    for (parameter, name) in passed(kernel).zip(names) {
        let note = match parameter.kind {
            ParameterKind::Local(_) => local_note,
            _ => "",
        };
        let mut about = format!("{note} {}", parameter.doc).trim_end().to_owned();
        if let Some(presence) = &parameter.presence {
            about += &format!(" Only if `{}`; otherwise {none}.", presence.condition);
        }
        if !about.trim().is_empty() {
            put!(text, "@param {name} {}", about.trim());
        }
    }
    text
}

/// Asserts the size of each struct that the host declares and the kernel takes by value.
pub(super) fn assert_host_structs(out: &mut String, header: &Header, entry: Entry) {
    for parameter in &entry.kernel.parameters {
        if let ParameterKind::Value(ty) = &parameter.kind
            && let Some(layout) = header.programs[entry.program].layout(ty)
            && header.is_host_struct(entry.program, ty)
        {
            let name = header.value_type(entry.program, parameter, ty);
            size_assertion(out, &name, layout.size);
        }
    }
}
