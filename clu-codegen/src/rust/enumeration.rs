//! The mirror of an enum: an integer with constants, since a device may write any value.

use std::collections::HashSet;

use clu_parse::model::{Enumerator, Scalar};
use proc_macro2::TokenStream;
use quote::quote;

use super::names::constant_names;
use super::scope::{Scope, scalar_type};
use super::{constant, docs, traits};
use crate::common::namer::{Dialect, Namer};

pub(super) fn emit(
    scope: &Scope,
    index: usize,
    scalar: Scalar,
    enumerators: &[Enumerator],
) -> TokenStream {
    let (name, integer) = (&scope.names.types[index], scalar_type(scalar));
    let doc = docs::of_type(&scope.mirrors.types[index], "enum");
    let names = enumerators.iter().map(|item| item.name.as_str());
    let names = constant_names(&mut Namer::new(Dialect::Rust), names);

    let (mut constants, mut arms, mut seen) = (Vec::new(), Vec::new(), HashSet::new());
    for (item, name) in enumerators.iter().zip(names) {
        let (doc, value) = (docs::of_constant(item.doc.as_str(), &item.name), item.value);
        let (literal, text) = (constant::integer(value), name.to_string());
        let warning = constant::warning(&item.name, item.uncertainty.as_deref());
        constants.push(quote!(#doc #warning pub const #name: Self = Self(#literal);));
        if seen.insert(value) {
            arms.push(quote!(#literal => f.write_str(#text),));
        }
    }
    let text = name.to_string();
    let debug = quote! {
        #[allow(unreachable_patterns)]
        match self.0 {
            #(#arms)*
            other => f.debug_tuple(#text).field(&other).finish(),
        }
    };
    let (debug, pod) = (
        traits::debug_with(&quote!(), name, &debug),
        traits::pod(&quote!(), name),
    );
    let foreign = &scope.derives.foreign;
    quote! {
        #doc
        #[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash #(, #foreign)*)]
        #[repr(transparent)]
        pub struct #name(pub #integer);
        impl #name { #(#constants)* }
        #pod
        #debug
    }
}
