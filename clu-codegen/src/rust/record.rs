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
    /// `<T: Real>` if it is generic, and its name with `<T>`.
    pub bounds: TokenStream,
    pub ty: TokenStream,
    pub storage: Storage,
    pub slots: Vec<Slot<'a>>,
    pub padding: Vec<Gap>,
    pub methods: Namer,
}

/// Bytes that no field uses.
pub(super) struct Gap {
    /// How many fields come before it.
    pub position: usize,
    pub name: Ident,
    pub ty: TokenStream,
    pub zeros: TokenStream,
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
            (record.fields(), methods, &record.slots[..])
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

/// For each gap of a struct, how many fields come before it, and its size.
pub(super) fn gaps<'a>(body: &'a RecordBody) -> impl Iterator<Item = (usize, u64)> + 'a {
    let mut fields = 0;
    body.members.iter().filter_map(move |member| match member {
        Member::Padding(size) => (body.kind == RecordKind::Struct).then_some((fields, *size)),
        Member::Field(_) => {
            fields += 1;
            None
        }
    })
}

impl<'a> Record<'a> {
    pub fn new(scope: &'a Scope, index: usize, body: &'a RecordBody) -> Self {
        let storage = Storage::new(scope, index, body);
        let mut namer = Namer::new(Dialect::Rust);
        let names = idents(namer.claim_all(body.fields().map(|field| &field.name)));
        let padding = gaps(body).enumerate().map(|(at, (position, size))| {
            let (name, size) = (ident(&namer.claim(&format!("_pad{at}"))), number(size));
            Gap {
                position,
                name,
                ty: quote!([u8; #size]),
                zeros: quote!([0; #size]),
            }
        });
        let padding = padding.collect();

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
        let name = &scope.names.types[index];
        Self {
            name,
            bounds: quote!(),
            ty: quote!(#name),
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
    pub fn fields(&self) -> TokenStream {
        let (mut fields, mut padding) = (TokenStream::new(), self.padding.iter().peekable());
        for position in 0..=self.slots.len() {
            while let Some(Gap { name, ty, .. }) = padding.next_if(|it| it.position == position) {
                fields.extend(quote!(#[doc(hidden)] pub #name: #ty,));
            }
            let Some(slot) = self.slots.get(position) else {
                break;
            };
            let (name, ty, doc) = (&slot.name, &slot.ty, docs::of_field(slot));
            let size = number(slot.field.size);
            fields.extend(match slot.accessors {
                None => quote!(#doc pub #name: #ty,),
                Some(_) => quote!(#doc pub #name: [u8; #size],),
            });
        }
        fields
    }

    pub fn constructor(&self) -> TokenStream {
        let locals = locals(self.slots.iter().map(|slot| slot.field.name.as_str()));
        let (mut parameters, mut values) = (Vec::new(), Vec::new());
        for (slot, local) in self.slots.iter().zip(&locals) {
            let (name, ty) = (&slot.name, &slot.ty);
            if matches!(slot.field.ty, DataType::Array(_, 0)) {
                // In another form of a generic struct it may have elements.
                let zeros = quote!(const { unsafe { core::mem::zeroed() } });
                let empty = if self.bounds.is_empty() {
                    quote!([])
                } else {
                    zeros
                };
                values.push(quote!(#name: #empty));
                continue;
            }
            parameters.push(quote!(#local: #ty));
            values.push(match slot.accessors {
                Some(_) => quote!(#name: clu::bytemuck::cast(#local)),
                None if name == local => quote!(#name),
                None => quote!(#name: #local),
            });
        }
        values.extend(
            self.padding
                .iter()
                .map(|Gap { name, zeros, .. }| quote!(#name: #zeros)),
        );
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
