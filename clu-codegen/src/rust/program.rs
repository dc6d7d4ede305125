//! A program: its embedded source and the metadata of its kernels.

use clu_interface::{AddressSpace, INTERFACE_VERSION};
use clu_parse::Standard;
use clu_parse::model::{Kernel, Parameter, Program};
use proc_macro2::{Literal, TokenStream};
use quote::quote;

use super::names::ident;
use super::scope::Scope;
use super::{docs, number};
use crate::common::metadata::{parameter_info, program_name};

/// What has its default is left out, so that wrappers only depend on what they use.
pub(super) fn emit(scope: &Scope, index: usize, source: &Literal) -> TokenStream {
    let (program, name) = (&scope.unit.programs[index], &scope.names.programs[index]);
    let file = program_name(program);
    let doc = docs::line(&format!(
        "The program {}: its source and its kernels.",
        docs::code(file)
    ));
    let kernels = program.kernels.iter().map(|item| kernel(program, item));
    let standard = (program.standard != Standard::Cl1_2).then(|| program.standard.name());
    let options = Some(scope.unit.driver_options()).filter(|options| !options.is_empty());
    let (standard, options) = (standard.iter(), options.iter());
    let version = number(INTERFACE_VERSION.into());
    quote! {
        #doc
        pub static #name: clu::ProgramInfo =
            clu::ProgramInfo::new(#file, #source, const { &[#(#kernels),*] })
                .for_interface(#version)
                #(.with_standard(#standard))*
                #(.with_options(#options))*;
    }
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
    quote!(clu::KernelInfo::new(#name, const { &[#(#parameters),*] }) #attributes #size)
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
    ];
    let qualifiers = qualifiers.into_iter().filter(|(is_set, _)| *is_set);
    let qualifiers = qualifiers.map(|(_, method)| ident(method));
    quote! {
        clu::ParameterInfo::new(#name, clu::ParameterKind::#kind, #resolved, #spelled, #size)
            #space #access #(.#qualifiers())*
    }
}
