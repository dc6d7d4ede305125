//! The mirror of a struct or union.

use clu_parse::model::RecordKind;
use proc_macro2::{Ident, TokenStream};
use quote::quote;

use super::names::{ident, idents, locals};
use super::scope::Scope;
use super::storage::{Slot, Storage};
use super::{accessors, assertions, docs, number, traits};
use crate::common::mirror::{DataType, Member, RecordBody};
use crate::common::namer::{Dialect, Namer};

/// A record, with its Rust names and types.
pub(super) struct Record<'a> {
    pub name: &'a Ident,
    pub storage: Storage,
    pub slots: Vec<Slot<'a>>,
    /// The name and size of each gap.
    padding: Vec<(Ident, u64)>,
    pub methods: Namer,
}

pub(super) fn emit(scope: &Scope, index: usize, body: &RecordBody) -> TokenStream {
    let mirror = &scope.mirrors.types[index];
    let mut record = Record::new(scope, index, body);
    let (name, repr) = (record.name, record.storage.repr());
    let doc = docs::of_type(mirror, body.kind.keyword());
    let (fields, methods, asserted) = match body.kind {
        RecordKind::Struct => {
            let (constructor, accessors) = (record.constructor(), accessors::of_struct(&record));
            let flexible = accessors::of_flexible(scope, body, &mut record);
            let methods = quote!(#constructor #accessors #flexible);
            (record.fields(body), methods, &record.slots[..])
        }
        // A Rust union made from a short field has bytes that are not initialised.
        RecordKind::Union => {
            let size = number(mirror.layout.map_or(0, |layout| layout.size));
            let fields = quote! {
                #[doc = " The bytes that all members share."]
                pub bytes: [u8; #size],
            };
            let methods = accessors::of_union(&record.slots, &mut record.methods);
            (fields, methods, &[][..])
        }
    };
    let (derives, impls) = traits::of_record(scope, &record, body.kind);
    let offsets = asserted.iter().map(|slot| (&slot.name, slot.field));
    let assertions = assertions::layout(name, mirror, offsets);
    quote! {
        #doc
        #derives
        #repr
        pub struct #name { #fields }
        impl #name { #methods }
        #impls
        const _: () = { #assertions };
    }
}

impl<'a> Record<'a> {
    fn new(scope: &'a Scope, index: usize, body: &'a RecordBody) -> Self {
        let storage = Storage::new(scope, index, body);
        let mut namer = Namer::new(Dialect::Rust);
        let names = idents(namer.claim_all(body.fields().map(|field| &field.name)));
        let gaps = body.members.iter().filter_map(|member| match member {
            Member::Padding(size) if body.kind == RecordKind::Struct => Some(*size),
            _ => None,
        });
        let name_gap = |(at, size)| (ident(&namer.claim(&format!("_pad{at}"))), size);
        let padding = gaps.enumerate().map(name_gap).collect();

        let mut methods = Namer::new(Dialect::Rust).reserving(&["new"]);
        let as_bytes = body.fields().filter(|field| !storage.holds(scope, field));
        let mut getters = idents(methods.claim_all(as_bytes.map(|field| &field.name))).into_iter();
        let slots = body.fields().zip(names).map(|(field, name)| Slot {
            field,
            name,
            ty: scope.ty(&field.ty),
            accessors: if storage.holds(scope, field) {
                None
            } else {
                let setter = ident(&methods.claim(&format!("set_{}", field.name)));
                getters.next().map(|getter| (getter, setter))
            },
        });
        Self {
            name: &scope.names.types[index],
            slots: slots.collect(),
            storage,
            padding,
            methods,
        }
    }

    /// Whether its Rust fields are just those of the source, so that derived traits are right.
    pub fn is_plain(&self) -> bool {
        self.padding.is_empty() && self.slots.iter().all(|slot| slot.accessors.is_none())
    }

    /// Padding is public, since `..Default::default()` needs every field to be.
    fn fields(&self, body: &RecordBody) -> TokenStream {
        let (mut slots, mut padding) = (self.slots.iter(), self.padding.iter());
        let fields = body.members.iter().filter_map(|member| match member {
            Member::Field(_) => slots.next().map(|slot| {
                let (name, ty, doc) = (&slot.name, &slot.ty, docs::of_field(slot));
                match slot.accessors {
                    None => quote!(#doc pub #name: #ty,),
                    Some(_) => {
                        let size = number(slot.field.size);
                        quote!(#doc pub #name: [u8; #size],)
                    }
                }
            }),
            Member::Padding(_) => padding.next().map(|(name, size)| {
                let size = number(*size);
                quote!(#[doc(hidden)] pub #name: [u8; #size],)
            }),
        });
        fields.collect()
    }

    fn constructor(&self) -> TokenStream {
        let locals = locals(self.slots.iter().map(|slot| slot.field.name.as_str()));
        let (mut parameters, mut values) = (Vec::new(), Vec::new());
        for (slot, local) in self.slots.iter().zip(&locals) {
            let (name, ty) = (&slot.name, &slot.ty);
            if matches!(slot.field.ty, DataType::Array(_, 0)) {
                values.push(quote!(#name: []));
                continue;
            }
            parameters.push(quote!(#local: #ty));
            values.push(match slot.accessors {
                Some(_) => quote!(#name: clu::bytemuck::cast(#local)),
                None if name == local => quote!(#name),
                None => quote!(#name: #local),
            });
        }
        values.extend(self.padding.iter().map(|(name, size)| {
            let size = number(*size);
            quote!(#name: [0; #size])
        }));
        let casts = self.slots.iter().any(|slot| slot.accessors.is_some());
        let constness = (!casts).then(|| quote!(const));
        quote! {
            #[doc = " A value with these fields."]
            pub #constness fn new(#(#parameters),*) -> Self {
                Self { #(#values),* }
            }
        }
    }
}
