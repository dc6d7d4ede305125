//! A kernel: the struct of its arguments, and how to launch it.

use clu_parse::model::{Access, Parameter, ParameterKind, Type};
use heck::ToUpperCamelCase;
use proc_macro2::{Ident, TokenStream};
use quote::quote;

use super::names::{ident, members};
use super::scope::Scope;
use super::{docs, number};
use crate::common::metadata::parameter_names;

pub(super) fn emit(scope: &Scope, program: usize, index: usize) -> TokenStream {
    let kernel = &scope.unit.programs[program].kernels[index];
    let names = members(parameter_names(&kernel.parameters));
    let (mut fields, mut calls) = (Vec::new(), Vec::new());
    for (parameter, name) in kernel.parameters.iter().zip(&names) {
        let doc = docs::comment_or(&parameter.doc, || docs::code(&parameter.declaration));
        let ty = field_type(scope, program, parameter);
        fields.push(quote!(#doc pub #name: #ty,));
        calls.push(set_argument(&parameter.kind, name));
    }

    let borrows = |parameter: &Parameter| {
        !matches!(
            parameter.kind,
            ParameterKind::Value(_) | ParameterKind::Local(_)
        )
    };
    let (lifetime, elided) = match kernel.parameters.iter().any(borrows) {
        true => (Some(quote!(<'a>)), Some(quote!(<'_>))),
        false => (None, None),
    };
    let arguments = ident(if calls.is_empty() {
        "_arguments"
    } else {
        "arguments"
    });
    let (name, doc) = (
        &scope.names.kernels[program][index],
        docs::of_kernel(kernel),
    );
    let (program, index) = (&scope.names.programs[program], number(index as u64));
    quote! {
        #doc
        #[derive(Debug)]
        pub struct #name #lifetime { #(#fields)* }
        impl #name #elided {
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
        impl clu::Kernel for #name #elided {
            const PROGRAM: &'static clu::ProgramInfo = &#program;
            const INDEX: usize = #index;
            fn set_arguments(&self, #arguments: &mut clu::Arguments<'_>) {
                #(#calls)*
            }
        }
    }
}

fn field_type(scope: &Scope, program: usize, parameter: &Parameter) -> TokenStream {
    let data = |ty: &Type| scope.ty(&scope.mirrors.resolve(program, ty));
    let element = |ty: &Type| {
        let shared = scope.mirrors.resolve(program, ty);
        // Another file may define a type that this one only declares.
        let layout = match shared.mirror() {
            Some(index) => scope.mirrors.types[index].layout,
            None => scope.unit.programs[program].layout(ty),
        };
        layout
            .filter(|layout| layout.size > 0)
            .map(|_| scope.ty(&shared))
    };
    let reference = || match parameter.access() {
        Some(Access::ReadOnly) => quote!(&'a),
        _ => quote!(&'a mut),
    };
    match &parameter.kind {
        ParameterKind::Value(ty) => data(ty),
        ParameterKind::Buffer(ty, _) => match (reference(), element(ty)) {
            (reference, Some(element)) => quote!(#reference clu::Buffer<#element>),
            (reference, None) => quote!(#reference dyn clu::AnyBuffer),
        },
        ParameterKind::Local(ty) => match element(ty) {
            Some(element) => quote!(clu::Local<#element>),
            None => quote!(clu::Local<u8>),
        },
        ParameterKind::Image(image, _) => {
            let name = image.name().trim_end_matches("_t").to_upper_camel_case();
            let (reference, image) = (reference(), ident(&name));
            quote!(#reference clu::#image)
        }
        ParameterKind::Pipe(ty, _) => {
            let packet = data(ty);
            quote!(&'a clu::Pipe<#packet>)
        }
        ParameterKind::Sampler => quote!(&'a clu::Sampler),
        ParameterKind::Queue => quote!(&'a clu::DeviceQueue),
    }
}

fn set_argument(kind: &ParameterKind, name: &Ident) -> TokenStream {
    if let ParameterKind::Value(_) = kind {
        return quote!(arguments.value(&self.#name););
    }
    // `Arguments` has a method for each kind, under its name.
    let method = ident(kind.bare().name());
    quote!(arguments.#method(self.#name);)
}
