//! Types that the user names in options: those supplied in place of a mirror, and further names.

use std::collections::BTreeMap;

use clu_parse::Diagnostic;
use clu_parse::model::{RecordKind, Scalar};
use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};

use super::generics::{Table, angled};
use super::names::members;
use super::scope::Scope;
use super::{assertions, docs, text};
use crate::Unit;
use crate::common::mirror::{Body, DataType, Mirrors};

/// The user's types, by the index of the mirror that each replaces.
pub(super) fn resolve(
    unit: &Unit,
    mirrors: &Mirrors,
    faults: &mut Vec<Diagnostic>,
) -> BTreeMap<usize, TokenStream> {
    let mut supplied = BTreeMap::new();
    let mut hosts = BTreeMap::new();
    for (name, host) in &unit.options.supplied_types {
        let mut refuse = |reason: &str| {
            faults.push(Diagnostic::error(format!(
                "cannot use `{host}` for `{name}`: {reason}"
            )));
        };
        let Some(tokens) = text::parse_type(host) else {
            refuse("it is not a Rust type");
            continue;
        };
        for (index, program) in unit.programs.iter().enumerate() {
            for (_, ty) in program
                .extra_types
                .iter()
                .filter(|(found, _)| found == name)
            {
                match mirrors.resolve(index, ty).mirror() {
                    None => refuse("only a struct, union or enum can be replaced"),
                    Some(at) if *hosts.entry(at).or_insert(host) != host => {
                        refuse(&format!(
                            "under another name it is `{}` already",
                            hosts[&at]
                        ));
                    }
                    Some(at) => _ = supplied.insert(at, tokens.clone()),
                }
            }
        }
    }
    supplied
}

/// Names for the user's types beside the generated module, where their paths mean what the user meant.
pub(super) fn outside(scope: &Scope) -> impl Iterator<Item = TokenStream> {
    scope.supplied.iter().map(|(index, host)| {
        let alias = outer_name(scope, *index);
        quote! {
            #[allow(non_camel_case_types)]
            type #alias = #host;
        }
    })
}

/// The user's type under the mirror's name, with proof that it can stand in for it.
pub(super) fn emit(scope: &Scope, index: usize) -> TokenStream {
    let (mirror, name) = (&scope.mirrors.types[index], &scope.names.types[index]);
    let fields: Vec<_> = match &mirror.body {
        Body::Record(body) if body.kind == RecordKind::Struct => {
            let named = body.fields().filter(|field| !field.is_anonymous);
            named.filter(|field| field.size > 0).collect()
        }
        _ => Vec::new(),
    };
    let names = members(fields.iter().map(|field| &field.name));
    let layout = assertions::layout(name, mirror, names.iter().zip(fields.iter().copied()));
    // A `float` that became an `i32` would keep every offset. For `half`, vectors and records
    // there are several fitting types, so those are the user's choice.
    let numbers = names.iter().zip(&fields).filter(|(_, field)| {
        matches!(field.ty.innermost(), DataType::Scalar(scalar) if *scalar != Scalar::Half)
    });
    let numbers = numbers.map(|(name, field)| {
        let ty = scope.ty(&field.ty);
        quote!(let _: #ty = value.#name;)
    });
    let doc = docs::comment_or(mirror.doc, || {
        format!("The type that was supplied for `{}`.", mirror.name)
    });
    let alias = outer_name(scope, index);
    quote! {
        #doc
        pub type #name = super::#alias;
        const _: () = {
            #layout
            fn must_be_pod(_: impl clu::Pod) {}
            fn must_match(value: #name) {
                #(#numbers)*
                must_be_pod(value);
            }
        };
    }
}

/// A type alias for each further name that the user asked to mirror.
pub(super) fn aliases(scope: &Scope) -> impl Iterator<Item = TokenStream> {
    let aliases = scope.mirrors.aliases.iter().zip(&scope.names.aliases);
    aliases.filter_map(|((source, ty), name)| {
        let (name, doc) = (name.as_ref()?, docs::line(&format!("The type `{source}`.")));
        let mut tables = (0..scope.unit.programs.len()).map(|program| {
            scope.table(program, |variant| {
                let (_, ty) = variant.extra_types.iter().find(|(it, _)| it == source)?;
                Some(scope.mirrors.resolve(program, ty))
            })
        });
        let table = tables.find(|it| !it.traits.is_empty());
        let table = table.unwrap_or_else(|| Table::fixed(ty.clone()));
        let (bounds, ty) = (
            angled(scope.generics.bounds(&table.traits)),
            scope.generic_ty(&table, source, &doc),
        );
        Some(quote!(#doc pub type #name #bounds = #ty;))
    })
}

fn outer_name(scope: &Scope, index: usize) -> Ident {
    format_ident!("{}_{}", scope.names.module, scope.names.types[index])
}
