//! What the C and C++ wrappers of a kernel have in common.

use clu_parse::model::{Kernel, ParameterKind};

use super::definitions::size_assertion;
use super::frame::Draft;
use super::text::put;
use super::{Entry, Header};
use crate::common::metadata::parameter_names;
use crate::common::namer::{Dialect, Namer};

/// A name for each parameter that hides neither a word of `types` nor one of `reserved`.
pub(super) fn names(
    draft: &mut Draft,
    kernel: &Kernel,
    types: &[String],
    reserved: &[&str],
) -> Vec<String> {
    let is_separator = |c: char| !c.is_ascii_alphanumeric() && c != '_';
    let words: Vec<&str> = types.iter().flat_map(|t| t.split(is_separator)).collect();
    let mut namer = Namer::new(Dialect::C).reserving(reserved).reserving(&words);
    let names = namer.claim_all(parameter_names(&kernel.parameters));
    draft.shield_if_likely(&names);
    names
}

/// The kernel's comment, its head in OpenCL C, and the comments of its parameters.
pub(super) fn description(kernel: &Kernel, names: &[String], local_note: &str) -> String {
    let mut text = String::new();
    if !kernel.doc.trim().is_empty() {
        put!(text, "{}\n", kernel.doc.trim_end());
    }
    put!(text, "`{}`\n", kernel.signature());
    for (parameter, name) in kernel.parameters.iter().zip(names) {
        let note = match parameter.kind {
            ParameterKind::Local(_) => local_note,
            _ => "",
        };
        let about = format!("{note} {}", parameter.doc);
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
