//! A program: its embedded source and the metadata of its kernels.

use clu_interface::{AddressSpace, INTERFACE_VERSION};
use clu_parse::Standard;
use clu_parse::model::{Choice, Domain, Kernel, Parameter, Program};
use proc_macro2::{Ident, Literal, TokenStream};
use quote::{format_ident, quote};

use super::names::ident;
use super::scope::Scope;
use super::{constant, docs, kernel, number};
use crate::common::metadata::{choice_info, parameter_info, program_name};
use crate::common::variants::axes;

/// What has its default is left out, so that wrappers only depend on what they use.
pub(super) fn emit(scope: &Scope, index: usize, source: &Literal) -> TokenStream {
    let (program, name) = (&scope.unit.programs[index], &scope.names.programs[index]);
    let file = program_name(program);
    let doc = docs::line(&format!(
        "The program {}: its source and its kernels.",
        docs::code(file)
    ));
    let standard = (program.standard != Standard::Cl1_2).then(|| program.standard.name());
    let options = Some(scope.unit.driver_options()).filter(|options| !options.is_empty());
    let (standard, options) = (standard.iter(), options.iter());
    let version = number(INTERFACE_VERSION.into());
    let details =
        quote!(.for_interface(#version) #(.with_standard(#standard))* #(.with_options(#options))*);
    let list = |kernels: &[Kernel]| {
        let kernels = kernels.iter().map(|item| kernel(program, item));
        quote!(const { &[#(#kernels),*] })
    };
    if program.choices.is_empty() {
        let kernels = list(&program.kernels);
        return quote! {
            #doc
            pub static #name: clu::ProgramInfo = clu::ProgramInfo::new(#file, #source, #kernels) #details;
        };
    }

    let module = module(scope, index);
    let kernels = program.variants.iter().map(|it| list(&it.kernels));
    let (choices, count) = (
        program.choices.iter().map(choice),
        number(program.variants.len() as u64),
    );
    let default = default_variant(program, &[], &[]);
    let all: Vec<usize> = (0..axes(program).len()).collect();
    let variants = program
        .variants
        .iter()
        .map(|it| entry(program, &all, &it.values));
    let mut subsets: Vec<_> = (0..program.kernels.len())
        .map(|at| kernel::traits(scope, index, at))
        .collect();
    subsets.sort_unstable();
    subsets.dedup();
    let own = scope.generics.traits_of(index);
    let tables = subsets
        .iter()
        .filter(|it| !it.is_empty() && *it != own)
        .map(|traits| {
            let axes: Vec<_> = traits
                .iter()
                .filter_map(|it| own.iter().position(|own| own == it))
                .collect();
            let keys = scope.generics.keys(traits);
            let (entries, count) = (
                keys.iter().map(|key| entry(program, &axes, key)),
                number(keys.len() as u64),
            );
            let table = table(scope, index, traits);
            quote!(pub(super) static #table: [clu::ProgramInfo; #count] = [#(#entries),*];)
        });
    let imports = scope.is_in_macro.then(|| {
        quote!(
            use super::clu;
        )
    });
    quote! {
        #doc
        pub static #name: clu::ProgramInfo = #module::program(#default, &[]);
        mod #module {
            #imports
            static SOURCE: &[u8] = #source;
            static CHOICES: &[clu::ChoiceInfo] = &[#(#choices),*];
            static KERNELS: [&[clu::KernelInfo]; #count] = [#(#kernels),*];
            pub(super) static VARIANTS: [clu::ProgramInfo; #count] = [#(#variants),*];
            #(#tables)*
            pub(super) const fn program(variant: usize, fixed: &'static [Option<i64>]) -> clu::ProgramInfo {
                clu::ProgramInfo::new(#file, SOURCE, KERNELS[variant])
                    #details
                    .with_choices(CHOICES, fixed, &VARIANTS)
            }
        }
    }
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
fn entry(program: &Program, fixed: &[usize], values: &[usize]) -> TokenStream {
    let mut integers = vec![quote!(None); program.choices.len()];
    let axes = axes(program);
    for (axis, value) in fixed.iter().zip(values) {
        let value = number(*value as u64);
        integers[axes[*axis].position] = quote!(Some(#value));
    }
    let variant = default_variant(program, fixed, values);
    quote!(program(#variant, &[#(#integers),*]))
}

/// The position of the variant that has these values, and otherwise the defaults.
fn default_variant(program: &Program, fixed: &[usize], values: &[usize]) -> Literal {
    let position = axes(program)
        .iter()
        .enumerate()
        .fold(0, |before, (at, axis)| {
            let value = fixed.iter().position(|it| *it == at).map(|it| values[it]);
            before * axis.values.len() + value.unwrap_or(axis.choice.default.unwrap_or(0) as usize)
        });
    number(position as u64)
}

fn choice(choice: &Choice) -> TokenStream {
    let info = choice_info(choice);
    let (name, values) = (info.name(), Vec::from_iter(info.values()).join(", "));
    let kind = match choice.domain {
        Domain::Variant { .. } => quote!(Variant),
        Domain::Setting(_) => quote!(Setting),
        Domain::Flag => quote!(Flag),
    };
    let default = info
        .default()
        .map(|it| constant::integer(it.into()))
        .into_iter();
    quote!(clu::ChoiceInfo::new(#name, clu::ChoiceKind::#kind, #values) #(.with_default(#default))*)
}

fn kernel(program: &Program, kernel: &Kernel) -> TokenStream {
    let (name, attributes) = (&kernel.name, &kernel.attributes);
    let parameters = kernel
        .parameters
        .iter()
        .map(|item| parameter(program, item));
    let attributes =
        (!attributes.is_empty()).then(|| quote!(.with_attributes(&[#(#attributes),*])));
    let size = kernel.required_work_group_size.map(|size| {
        let size = size.map(|length| number(length.into()));
        quote!(.with_required_work_group_size([#(#size),*]))
    });
    let condition = kernel.condition.iter();
    quote! {
        clu::KernelInfo::new(#name, const { &[#(#parameters),*] })
            #attributes #size #(.with_condition(std::borrow::Cow::Borrowed(#condition)))*
    }
}

fn parameter(program: &Program, parameter: &Parameter) -> TokenStream {
    let info = parameter_info(program, parameter);
    let (name, resolved, spelled) = (info.name(), info.type_name(), info.spelled_type());
    let (kind, size) = (ident(info.kind().variant()), number(info.size()));
    let space = (info.address_space() == AddressSpace::Constant)
        .then(|| quote!(.with_address_space(clu::AddressSpace::Constant)));
    let access = info.access().map(|access| {
        let access = ident(access.variant());
        quote!(.with_access(clu::Access::#access))
    });
    let qualifiers = [
        (info.is_const(), "with_const"),
        (info.is_volatile(), "with_volatile"),
        (info.is_restrict(), "with_restrict"),
        (info.is_retyped(), "with_view"),
        (info.is_sized_by_contract(), "with_size_by_contract"),
    ];
    let qualifiers = qualifiers.into_iter().filter(|(is_set, _)| *is_set);
    let qualifiers = qualifiers.map(|(_, method)| ident(method));
    let presence = info.presence().map(|(marker, condition)| {
        let marker = number(marker as u64);
        quote!(.with_presence(#marker, std::borrow::Cow::Borrowed(#condition)))
    });
    quote! {
        clu::ParameterInfo::new(#name, clu::ParameterKind::#kind, #resolved, #spelled, #size)
            #space #access #(.#qualifiers())* #presence
    }
}
