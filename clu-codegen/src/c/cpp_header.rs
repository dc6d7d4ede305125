//! The C++ header: `clug::FILE::KERNEL`, and the global functions of Intel's CLU.
//!
//! Everything lies in an inline namespace named after the header's content. So the linker never
//! takes one header's function for another's, whatever their files and kernels are called.

use clu_parse::model::{Constant, ParameterKind, Scalar};

use super::cpp_templates::Templates;
use super::frame::Draft;
use super::names::claim_types;
use super::text::{doc, put};
use super::{
    Header, Style, constants, cpp_kernels, definitions, metadata, parameters, settings, types,
};
use crate::common::metadata::program_stem;
use crate::common::mirror::DataType;
use crate::common::namer::{Dialect, Namer};

/// What generated code names from inside its own namespaces.
const OUTER_NAMES: &[&str] = &["cl", "clu", "std", "program_info"];

pub(super) fn emit(header: &Header) -> String {
    let mut draft = Draft::default();
    require_opencl_2(&mut draft.text, header);
    definitions::emit(&mut draft, header);
    for entry in (0..header.programs.len()).flat_map(|index| header.kernels(index)) {
        parameters::assert_host_structs(&mut draft.text, header, entry);
    }

    let namer = Namer::new(Dialect::C).reserving(OUTER_NAMES);
    let root = namer
        .clone()
        .reserving(&["main"])
        .claim(&header.options.prefix);
    let files = namer
        .clone()
        .claim_all(header.programs.iter().map(program_stem));
    draft.shield_if_likely(&files);
    let own = format!(
        "CLU_NAMESPACE({}_{})",
        header.options.prefix, header.identity
    );
    let path = |index: usize| format!("{root}::{}", files[index]);
    let open = |out: &mut String, index| {
        put!(
            out,
            "\nnamespace {} {{\ninline namespace {own} {{",
            path(index)
        );
    };
    let close = |out: &mut String, index| put!(out, "\n}}\n}} // namespace {}", path(index));

    for index in 0..header.programs.len() {
        open(&mut draft.text, index);
        members(&mut draft, header, index, namer.clone());
        close(&mut draft.text, index);
    }
    let out = &mut draft.text;
    put!(out, "\ninline namespace {own} {{");
    for index in 0..header.programs.len() {
        let describe = format!("{}::{own}::program_info", path(index));
        global_functions(out, header, index, &describe);
    }
    put!(out, "\n}}");
    for index in 0..header.programs.len() {
        open(out, index);
        metadata::function(out, header, index, &style());
        close(out, index);
    }
    draft.finish(header, "hpp")
}

fn style() -> Style {
    Style {
        inline: "inline",
        null: "nullptr",
        describe: "program_info".into(),
        stem: "clu_".into(),
    }
}

fn require_opencl_2(out: &mut String, header: &Header) {
    let kernels = header.programs.iter().flat_map(|program| &program.kernels);
    let mut kinds = kernels.flat_map(|k| &k.parameters).map(|p| &p.kind);
    if kinds.any(|kind| matches!(kind, ParameterKind::Pipe(..) | ParameterKind::Queue)) {
        put!(
            out,
            "
#if CL_HPP_TARGET_OPENCL_VERSION < 200
#error \"pipes and device queues need CL_HPP_TARGET_OPENCL_VERSION 200 or later\"
#endif"
        );
    }
}

/// What a file's namespace holds. Kernels have the first choice of names, then types.
fn members(draft: &mut Draft, header: &Header, index: usize, namer: Namer) {
    let program = &header.programs[index];
    let generics = &header.generics[index];
    draft.text.push('\n');
    doc(&mut draft.text, "", &metadata::description(program));
    put!(draft.text, "inline const clu_program_info *program_info();");

    let types = header.names.types.iter().map(|it| &*it.name);
    let globals: Vec<&str> = types.collect();
    let mut namer = namer.reserving(&globals).reserving(cpp_kernels::MEMBERS);
    let classes = namer.claim_all(program.kernels.iter().map(|kernel| &kernel.name));
    draft.shield_if_likely(&classes);
    aliases(draft, header, &mut namer);
    let types = claim_types(&mut namer, generics.types.iter().map(|it| &*it.name));
    draft.shield_if_likely(&types);
    let fixed = namer.claim_all(program.constants.iter().map(|it| &it.name));
    let varying = namer.claim_all(generics.constants.iter().map(|it| &it.name));
    let derived = namer.claim_all(header.derived[index].iter().map(|it| it.name));
    // A header that host and device share defines the same macros for both.
    fixed
        .iter()
        .chain(&varying)
        .for_each(|name| draft.shield(name));

    settings::cpp_struct(draft, program, &mut namer);
    let templates = Templates::new(draft, header, index, &mut namer);
    let out = &mut draft.text;
    for (generic, name) in generics.types.iter().zip(&types) {
        templates.alias(out, generic, name);
    }
    if !fixed.is_empty() {
        out.push('\n');
    }
    for (item, name) in program.constants.iter().zip(&fixed) {
        constant(out, header, index, item, name, "");
    }
    for (generic, name) in generics.constants.iter().zip(&varying) {
        let template = templates.variable(out, generic, name);
        for form in &generic.forms {
            let name = templates.instance(name, &generic.axes, form.variant);
            constant(out, header, index, form.item, &name, template);
        }
    }
    settings::cpp_functions(draft, &header.derived[index], &derived, &style());

    for entry in header.kernels(index) {
        let (generic, name) = (&generics.kernels[entry.index], &classes[entry.index]);
        if entry.variant == generic.forms[0].variant {
            templates.class(&mut draft.text, generic, name);
        }
        let name = templates.instance(name, entry.axes, entry.variant);
        cpp_kernels::class(draft, header, entry, &name);
    }
}

fn constant(
    out: &mut String,
    header: &Header,
    index: usize,
    constant: &Constant,
    name: &str,
    template: &str,
) {
    let (ty, value) = match (header.enumerator(index, constant), constant.scalar) {
        // Naming the enumerator would warn here.
        (Some((id, _)), _) if constant.uncertainty.is_some() => {
            let ty = header.names.types[id].name.clone();
            let value = format!("static_cast<{ty}>({})", constants::literal(constant));
            (ty, value)
        }
        (Some((id, member)), _) => (header.names.types[id].name.clone(), member.into()),
        (None, Scalar::Bool) => ("bool".into(), constants::literal(constant)),
        (None, Scalar::Half) => ("cl_float".into(), constants::literal(constant)),
        (None, scalar) => (types::scalar(scalar), constants::literal(constant)),
    };
    doc(out, "", &constant.doc);
    let uncertainty = constant.uncertainty.as_deref();
    let attribute = constants::attribute(&constant.name, uncertainty, constants::ASK_IN_CPP);
    put!(
        out,
        "{template}{attribute}inline constexpr {ty} {name} = {value};"
    );
}

/// The mirrors that do not vary, under their names in the source.
fn aliases(draft: &mut Draft, header: &Header, namer: &mut Namer) {
    let varying = header.generics.iter().flat_map(|it| &it.types);
    let varying: Vec<&str> = varying.map(|generic| generic.name.as_str()).collect();
    let own = header.defined_types().into_iter();
    let own = own.map(|id| (header.mirrors.types[id].name.as_str(), DataType::Mirror(id)));
    let asked = header.aliases();
    let asked = asked.filter_map(|alias| Some((alias.plain.as_deref()?, alias.ty.clone())));
    let all: Vec<_> = own
        .filter(|it| !varying.contains(&it.0))
        .chain(asked)
        .collect();
    let names = claim_types(namer, all.iter().map(|alias| alias.0));
    draft.shield_if_likely(&names);
    if !names.is_empty() {
        draft.text.push('\n');
    }
    for (name, (_, ty)) in names.iter().zip(&all) {
        put!(
            draft.text,
            "using {name} = {};",
            cpp_kernels::element(header, ty)
        );
    }
}

fn global_functions(out: &mut String, header: &Header, index: usize, describe: &str) {
    let (prefix, name) = (&header.options.prefix, &header.names.programs[index].getter);
    put!(
        out,
        "
/** The program in a context, built on first use. */
inline cl::Program {prefix}Get_{name}(const cl::Context &context) {{
    return clu::build({describe}(), context);
}}"
    );
    for entry in header.kernels(index) {
        cpp_kernels::functor(out, header, entry, describe);
    }
}
