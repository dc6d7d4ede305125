//! A program: its embedded source and the metadata of its kernels.
//!
//! The metadata is written as text, a parameter to a line. The formatter would spread each over
//! eight lines, and would need much memory for a file with thousands of kernels.

use clu_interface::{AddressSpace, INTERFACE_VERSION};
use clu_parse::Standard;
use clu_parse::model::{Choice, Domain, Kernel, Parameter, Program};
use proc_macro2::{Ident, Literal, TokenStream};
use quote::{format_ident, quote};

use super::items::{Items, indent};
use super::names::ident;
use super::scope::Scope;
use super::{docs, kernel, number};
use crate::common::metadata::{choice_info, parameter_info, program_name};
use crate::common::variants::axes;

/// What has its default is left out, so that wrappers only depend on what they use.
pub(super) fn emit(scope: &Scope, index: usize, source: &Literal, items: &mut impl Items) {
    let (program, name) = (&scope.unit.programs[index], &scope.names.programs[index]);
    let (module, source_name) = (module(scope, index), format_ident!("__SOURCE_OF_{name}"));
    let file = program_name(program);
    let options = scope.unit.driver_options();
    let mut details = vec![format!("for_interface({INTERFACE_VERSION})")];
    if program.standard != Standard::Cl1_2 {
        details.push(format!("with_standard({:?})", program.standard.name()));
    }
    if !options.is_empty() {
        details.push(format!("with_options({options:?})"));
    }

    let mut lines = Vec::from_iter(scope.is_in_macro.then(|| "use super::clu;".to_owned()));
    let (parameters, arguments, kernels_in_use) = if program.choices.is_empty() {
        let kernels = kernels(program, &program.kernels);
        lines.push(format!("static KERNELS: &[clu::KernelInfo] = {kernels};"));
        ("", quote!(), "KERNELS")
    } else {
        lines.extend(tables_of_choices(scope, index));
        details.push("with_choices(CHOICES, fixed, &VARIANTS)".to_owned());
        let default = number(default_variant(program, &[], &[]) as u64);
        let parameters = "variant: usize, fixed: &'static [Option<i64>]";
        (parameters, quote!(#default, &[]), "KERNELS[variant]")
    };
    let new = format!("clu::ProgramInfo::new({file:?}, super::{source_name}, {kernels_in_use})");
    let head = format!("pub(super) const fn program({parameters}) -> clu::ProgramInfo");
    lines.push(block(&head, &chain(new, details)));

    let doc = docs::line(&format!(
        "The program {}: its source and its kernels.",
        docs::code(file)
    ));
    items.push(quote! {
        #doc
        pub static #name: clu::ProgramInfo = #module::program(#arguments);
        static #source_name: &[u8] = #source;
    });
    items.push_text(&block(&format!("mod {module}"), &lines.join("\n")));
}

/// The choices, the kernels of each variant, and a program for each way to fix the variants.
fn tables_of_choices(scope: &Scope, index: usize) -> Vec<String> {
    let program = &scope.unit.programs[index];
    let choices = array(program.choices.iter().map(choice));
    let (variants, count) = (program.variants.iter(), program.variants.len());
    let kernels = array(variants.clone().map(|it| kernels(program, &it.kernels)));
    let programs = |name: Ident, entries: Vec<String>| {
        let (count, entries) = (entries.len(), array(entries));
        format!("pub(super) static {name}: [clu::ProgramInfo; {count}] = {entries};")
    };
    let all: Vec<usize> = (0..axes(program).len()).collect();
    let entries = variants.map(|it| entry(program, &all, &it.values));
    let mut tables = vec![
        format!("static CHOICES: &[clu::ChoiceInfo] = &{choices};"),
        format!("static KERNELS: [&[clu::KernelInfo]; {count}] = {kernels};"),
        programs(ident("VARIANTS"), entries.collect()),
    ];

    let own = scope.generics.traits_of(index);
    let mut subsets: Vec<_> = (0..program.kernels.len())
        .map(|at| kernel::traits(scope, index, at))
        .collect();
    subsets.sort_unstable();
    subsets.dedup();
    for traits in subsets.iter().filter(|it| !it.is_empty() && *it != own) {
        let axes: Vec<_> = traits
            .iter()
            .filter_map(|it| own.iter().position(|own| own == it))
            .collect();
        let keys = scope.generics.keys(traits);
        let entries = keys.iter().map(|key| entry(program, &axes, key));
        tables.push(programs(table(scope, index, traits), entries.collect()));
    }
    tables
}

/// A reference to the program of a kernel with the type parameters of `traits`.
pub(super) fn reference(scope: &Scope, index: usize, traits: &[usize]) -> TokenStream {
    if traits.is_empty() {
        let name = &scope.names.programs[index];
        return quote!(&#name);
    }
    let (module, table) = (module(scope, index), table(scope, index, traits));
    let position = scope.generics.position(traits);
    quote!(&#module::#table[#position])
}

fn module(scope: &Scope, index: usize) -> Ident {
    format_ident!(
        "__{}",
        scope.names.programs[index].to_string().to_lowercase()
    )
}

/// The array of programs in which the variants of `traits`, and no others, are fixed.
fn table(scope: &Scope, index: usize, traits: &[usize]) -> Ident {
    if traits == scope.generics.traits_of(index) {
        return ident("VARIANTS");
    }
    format_ident!(
        "FIXING_{}",
        Vec::from_iter(traits.iter().map(usize::to_string)).join("_")
    )
}

/// The program in which these axes have these values, whatever the options say.
fn entry(program: &Program, fixed: &[usize], values: &[usize]) -> String {
    let mut integers = vec![None; program.choices.len()];
    let axes = axes(program);
    for (axis, value) in fixed.iter().zip(values) {
        integers[axes[*axis].position] = Some(value);
    }
    let variant = default_variant(program, fixed, values);
    format!("program({variant}, &{integers:?})")
}

/// The position of the variant that has these values, and otherwise the defaults.
fn default_variant(program: &Program, fixed: &[usize], values: &[usize]) -> usize {
    axes(program)
        .iter()
        .enumerate()
        .fold(0, |before, (at, axis)| {
            let value = fixed.iter().position(|it| *it == at).map(|it| values[it]);
            before * axis.values.len() + value.unwrap_or(axis.choice.default.unwrap_or(0) as usize)
        })
}

fn choice(choice: &Choice) -> String {
    let info = choice_info(choice);
    let (name, values) = (info.name(), Vec::from_iter(info.values()).join(", "));
    let kind = match choice.domain {
        Domain::Variant { .. } => "Variant",
        Domain::Setting(_) => "Setting",
        Domain::Flag => "Flag",
    };
    chain(
        format!("clu::ChoiceInfo::new({name:?}, clu::ChoiceKind::{kind}, {values:?})"),
        info.default().map(|it| format!("with_default({it})")),
    )
}

fn kernels(program: &Program, kernels: &[Kernel]) -> String {
    format!("&{}", array(kernels.iter().map(|it| kernel(program, it))))
}

fn kernel(program: &Program, kernel: &Kernel) -> String {
    let (name, attributes) = (&kernel.name, &kernel.attributes);
    let parameters = array(kernel.parameters.iter().map(|it| parameter(program, it)));
    let size = kernel.required_work_group_size;
    let condition = kernel.condition.as_deref().map(borrowed);
    let details = [
        (!attributes.is_empty()).then(|| format!("with_attributes(&{attributes:?})")),
        size.map(|size| format!("with_required_work_group_size({size:?})")),
        condition.map(|condition| format!("with_condition({condition})")),
    ];
    let mut text = format!("clu::KernelInfo::new({name:?}, const {{ &{parameters} }})");
    for detail in details.iter().flatten() {
        text.extend(["\n.", detail]);
    }
    text
}

fn parameter(program: &Program, parameter: &Parameter) -> String {
    let info = parameter_info(program, parameter);
    let (name, resolved, spelled) = (info.name(), info.type_name(), info.spelled_type());
    let (kind, size) = (info.kind().variant(), info.size());
    let arguments = format!("{name:?}, clu::ParameterKind::{kind}, {resolved:?}, {spelled:?}");
    let space = (info.address_space() == AddressSpace::Constant)
        .then(|| "with_address_space(clu::AddressSpace::Constant)".to_owned());
    let access = info.access().map(|it| it.variant());
    let access = access.map(|access| format!("with_access(clu::Access::{access})"));
    let qualifiers = [
        (info.is_const(), "with_const()"),
        (info.is_volatile(), "with_volatile()"),
        (info.is_restrict(), "with_restrict()"),
        (info.is_retyped(), "with_view()"),
        (info.is_sized_by_contract(), "with_size_by_contract()"),
    ];
    let qualifiers = qualifiers.map(|(is_set, call)| is_set.then(|| call.to_owned()));
    let presence = info
        .presence()
        .map(|(marker, condition)| format!("with_presence({marker}, {})", borrowed(condition)));
    let numbers = Some(info.numbers()).filter(|it| !it.is_empty());
    let numbers = numbers.map(|it| format!("with_numbers({})", borrowed(it)));
    let details = [space, access].into_iter().chain(qualifiers);
    chain(
        format!("clu::ParameterInfo::new({arguments}, {size})"),
        details.chain([presence, numbers]).flatten(),
    )
}

fn borrowed(text: &str) -> String {
    format!("std::borrow::Cow::Borrowed({text:?})")
}

/// `receiver` with a call of a method on each further line.
fn chain(mut receiver: String, calls: impl IntoIterator<Item = String>) -> String {
    for call in calls {
        receiver.extend(["\n    .", &call]);
    }
    receiver
}

fn array(elements: impl IntoIterator<Item = String>) -> String {
    let lines: String = elements.into_iter().map(|it| indent(&(it + ","))).collect();
    match lines.is_empty() {
        true => "[]".to_owned(),
        false => format!("[\n{lines}]"),
    }
}

fn block(head: &str, body: &str) -> String {
    format!("{head} {{\n{}}}", indent(body))
}
