//! The generic mirror of a struct that follows a variant.

use clu_parse::model::Scalar;
use proc_macro2::{Ident, TokenStream};
use quote::quote;

use super::{Family, Table, angled};
use crate::common::mirror::{Body, DataType, RecordBody};
use crate::common::namer::{Dialect, Namer};
use crate::rust::names::ident;
use crate::rust::record::{Gap, Record, gaps};
use crate::rust::scope::Scope;
use crate::rust::{docs, traits};

/// One struct for all forms of `family`, whose first has this `body`. Each form has assertions.
pub(super) fn emit(scope: &Scope, name: &Ident, family: &Family, body: &RecordBody) -> TokenStream {
    let forms = &family.forms;
    let first = forms.first().copied().unwrap_or_default();
    let mut record = Record::new(scope, first, body);
    let arguments = angled(scope.generics.parameters(&forms.traits));
    (record.name, record.ty) = (name, quote!(#name #arguments));
    record.bounds = angled(scope.generics.bounds(&forms.traits));
    let table = |part: &dyn Fn(&RecordBody) -> Option<DataType>| {
        let table = forms.parts(|form| match &scope.mirrors.types[*form].body {
            Body::Record(body) => part(body),
            _ => None,
        });
        table.unwrap_or_else(|| Table::fixed(DataType::Void))
    };
    for (at, slot) in record.slots.iter_mut().enumerate() {
        let (owner, field) = (&family.name, &slot.field.name);
        let types = table(&|body| Some(body.fields().nth(at)?.ty.clone()));
        let doc = docs::line(&format!("The type of `{owner}.{field}`."));
        slot.ty = scope.generic_ty(&types, &format!("{owner}_{field}"), &doc);
    }
    let mut namer = Namer::new(Dialect::Rust);
    namer.claim_all(body.fields().map(|field| &field.name));
    record.padding.clear();
    for position in 0..=record.slots.len() {
        let bytes = |length| DataType::Array(Box::new(DataType::Scalar(Scalar::Uchar)), length);
        let types = table(&|body| {
            Some(bytes(
                gaps(body).find(|it| it.0 == position).map_or(0, |it| it.1),
            ))
        });
        if types != Table::fixed(bytes(0)) {
            let name = format!("_pad{}", record.padding.len());
            record.padding.push(Gap {
                position,
                ty: scope.generic_ty(
                    &types,
                    &format!("{}{name}", family.name),
                    &quote!(#[doc(hidden)]),
                ),
                name: ident(&namer.claim(&name)),
                zeros: quote!(const { unsafe { core::mem::zeroed() } }),
            });
        }
    }
    let doc = docs::comment_or(scope.mirrors.types[first].doc, || {
        format!(
            "The struct `{}`, laid out as on the device in each variant.",
            family.name
        )
    });
    let (derives, impls) = traits::of_record(scope, &record, body.kind);
    let (repr, fields, constructor) =
        (record.storage.repr(), record.fields(), record.constructor());
    let Record { bounds, ty, .. } = &record;
    quote! {
        #doc
        #derives
        #repr
        pub struct #name #bounds { #fields }
        impl #bounds #ty { #constructor }
        #impls
    }
}
