//! A kernel: the struct of its arguments, and how to launch it.

use std::collections::BTreeSet;

use clu_parse::model::{Access, Kernel, Parameter, ParameterKind};
use heck::ToUpperCamelCase;
use proc_macro2::{Ident, TokenStream};
use quote::quote;

use super::generics::{Table, angled};
use super::names::{ident, members};
use super::scope::Scope;
use super::{contract, docs, number, option, program, run};
use crate::common::metadata::parameter_names;
use crate::common::mirror::DataType;
use crate::common::variants::kernels_by_variant;

/// The kernel in each variant, and in the first that has it.
fn forms<'a>(scope: &Scope<'a>, program: usize, index: usize) -> (Vec<&'a Kernel>, &'a Kernel) {
    let variants = kernels_by_variant(&scope.unit.programs[program]);
    let forms: Vec<_> = variants.into_iter().map(|it| &it[index]).collect();
    let first = forms
        .iter()
        .copied()
        .find(|it| !it.is_absent)
        .unwrap_or(forms[0]);
    (forms, first)
}

/// The traits of its type parameters.
pub(super) fn traits(scope: &Scope, program: usize, index: usize) -> Vec<usize> {
    let types = data_types(scope, program, index).into_iter().flatten();
    Vec::from_iter(BTreeSet::from_iter(types.flat_map(|it| it.traits)))
}

pub(super) fn emit(scope: &Scope, program: usize, index: usize) -> TokenStream {
    let ((forms, kernel), types) = (
        forms(scope, program, index),
        data_types(scope, program, index),
    );
    let names = members(parameter_names(&kernel.parameters));
    let (mut fields, mut calls) = (Vec::new(), Vec::new());
    for (at, (parameter, name)) in kernel.parameters.iter().zip(&names).enumerate() {
        calls.push(set_argument(parameter, name));
        if parameter.is_sized_by_contract {
            continue;
        }
        let mut doc = docs::comment_or(&parameter.doc, || docs::code(&parameter.declaration));
        let is_written = forms
            .iter()
            .any(|it| it.parameters[at].access() != Some(Access::ReadOnly));
        let data = types[at].as_ref().map(|table| {
            let (spelled, owner) = (&parameter.spelled_type, &kernel.name);
            let hint = if parameter.is_retyped {
                format!("{owner}_{}", parameter.name)
            } else {
                spelled.clone()
            };
            scope.generic_ty(
                table,
                &hint,
                &docs::line(&format!("What {} is in this variant.", docs::code(&hint))),
            )
        });
        let mut ty = field_type(&parameter.kind, data, is_written);
        if let Some(presence) = &parameter.presence {
            let (option, condition) = (option(), docs::code(&presence.condition));
            ty = quote!(#option<#ty>);
            doc.extend([
                docs::line(""),
                docs::line(&format!("It is given if, and only if, {condition}.")),
            ]);
        }
        fields.push(quote!(#doc pub #name: #ty,));
    }

    let borrows = (kernel.parameters.iter())
        .any(|it| !matches!(it.kind, ParameterKind::Value(_) | ParameterKind::Local(_)));
    let traits = traits(scope, program, index);
    let (bounds, parameters) = (
        scope.generics.bounds(&traits),
        scope.generics.parameters(&traits),
    );
    let declared = angled(
        borrows
            .then(|| quote!('a))
            .into_iter()
            .chain(bounds.clone()),
    );
    let (used, bounds) = (
        angled(borrows.then(|| quote!('_)).into_iter().chain(parameters)),
        angled(bounds),
    );
    let arguments = ident(if calls.is_empty() {
        "_arguments"
    } else {
        "arguments"
    });
    let (name, doc) = (
        &scope.names.kernels[program][index],
        docs::of_kernel(kernel, !traits.is_empty()),
    );
    let (runs, contract) = match forms.iter().any(|it| !it.contract.is_empty()) {
        false => (quote!(), quote!()),
        true => {
            let is_generic = types
                .iter()
                .map(|it| it.as_ref().is_some_and(|it| !it.traits.is_empty()));
            (
                run::methods(&forms, scope.unit.options.vouches_for_contracts),
                contract::emit(
                    &scope.unit.programs[program],
                    &forms,
                    &names,
                    &Vec::from_iter(is_generic),
                ),
            )
        }
    };
    let (program, index) = (
        program::reference(scope, program, &traits),
        number(index as u64),
    );
    let vouched = run::is_safe(&forms, scope.unit.options.vouches_for_contracts)
        .then(|| quote!(unsafe impl #bounds clu::Vouched for #name #used {}));
    quote! {
        #doc
        #[derive(Debug)]
        pub struct #name #declared { #(#fields)* }
        impl #bounds #name #used {
            #runs
            #[doc = " Enqueues the kernel over `range`, building its program first if need be."]
            #[doc = ""]
            #[doc = " # Safety"]
            #[doc = ""]
            #[doc = " The kernel must stay inside the memory it is given: see `clu::Kernel`."]
            pub unsafe fn launch(
                self,
                queue: &clu::Queue,
                range: impl core::convert::Into<clu::Range>
            ) -> clu::Result<()> {
                unsafe { clu::Kernel::launch(self, queue, range) }
            }
        }
        impl #bounds clu::Kernel for #name #used {
            const PROGRAM: &'static clu::ProgramInfo = #program;
            const INDEX: usize = #index;
            fn set_arguments(&self, #arguments: &mut clu::Arguments<'_>) {
                #(#calls)*
            }
            #contract
        }
        #vouched
    }
}

/// For each parameter, the type of its value, packet or elements. There is none if the host passes
/// no such thing, or if the elements have no size in some variant.
fn data_types(scope: &Scope, program: usize, index: usize) -> Vec<Option<Table<DataType>>> {
    let model = &scope.unit.programs[program];
    let data = |parameter: &Parameter| {
        let ty = parameter
            .data_type()
            .filter(|_| !parameter.is_sized_by_contract)?;
        let shared = scope.mirrors.resolve(program, ty);
        // Another file may define a type that this one only declares.
        let layout = match shared.mirror() {
            Some(index) => scope.mirrors.types[index].layout,
            None => model.layout(ty),
        };
        let is_pointer = matches!(
            parameter.kind,
            ParameterKind::Buffer(..) | ParameterKind::Local(_)
        );
        (!is_pointer || layout.is_some_and(|layout| layout.size > 0)).then_some(shared)
    };
    let parameters = model.kernels[index].parameters.iter().enumerate();
    let types = parameters.map(|(at, parameter)| {
        if model.variants.is_empty() {
            return data(parameter).map(Table::fixed);
        }
        let table = scope.table(program, |variant| {
            let kernel = &variant.kernels[index];
            (!kernel.is_absent).then(|| data(&kernel.parameters[at]))
        });
        table.parts(Clone::clone)
    });
    types.collect()
}

fn field_type(kind: &ParameterKind, data: Option<TokenStream>, is_written: bool) -> TokenStream {
    let reference = if is_written {
        quote!(&'a mut)
    } else {
        quote!(&'a)
    };
    match (kind, data) {
        (ParameterKind::Value(_), value) => quote!(#value),
        (ParameterKind::Buffer(..), Some(element)) => quote!(#reference clu::Buffer<#element>),
        (ParameterKind::Buffer(..), None) => quote!(#reference dyn clu::AnyBuffer),
        (ParameterKind::Local(_), Some(element)) => quote!(clu::Local<#element>),
        (ParameterKind::Local(_), None) => quote!(clu::Local<u8>),
        (ParameterKind::Image(image, _), _) => {
            let image = ident(&image.name().trim_end_matches("_t").to_upper_camel_case());
            quote!(#reference clu::#image)
        }
        (ParameterKind::Pipe(..), packet) => quote!(&'a clu::Pipe<#packet>),
        (ParameterKind::Sampler, _) => quote!(&'a clu::Sampler),
        (ParameterKind::Queue, _) => quote!(&'a clu::DeviceQueue),
    }
}

fn set_argument(parameter: &Parameter, name: &Ident) -> TokenStream {
    // `Arguments` has a method for each kind, under its name.
    let (method, option) = (ident(parameter.kind.bare().name()), option());
    let (field, given) = match parameter.kind {
        _ if parameter.is_sized_by_contract => return quote!(arguments.local_by_contract();),
        ParameterKind::Value(_) => (quote!(&self.#name), quote!(given)),
        ParameterKind::Local(_) => (quote!(self.#name), quote!(*given)),
        _ => (quote!(self.#name), quote!(&**given)),
    };
    match parameter.presence {
        None => quote!(arguments.#method(#field);),
        Some(_) => quote! {
            match &self.#name {
                #option::Some(given) => arguments.#method(#given),
                #option::None => arguments.absent(),
            };
        },
    }
}
