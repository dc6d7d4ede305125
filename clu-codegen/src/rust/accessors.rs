//! Typed methods for what a mirror holds as bytes, or not at all.

use proc_macro2::TokenStream;
use quote::quote;

use super::names::ident;
use super::record::Record;
use super::scope::Scope;
use super::storage::Slot;
use super::{docs, number};
use crate::common::mirror::{DataType, RecordBody};
use crate::common::namer::Namer;

/// A getter and a setter for each field that Rust cannot lay out.
pub(super) fn of_struct(record: &Record) -> TokenStream {
    let methods = record.slots.iter().filter_map(|slot| {
        let name = &slot.name;
        read_and_write(slot, &quote!(self.#name))
    });
    methods.collect()
}

/// Views of a flexible last member, unless packing leaves its elements unaligned.
pub(super) fn of_flexible(
    scope: &Scope,
    body: &RecordBody,
    record: &mut Record,
) -> Option<TokenStream> {
    let field = body.flexible().filter(|it| record.storage.is_aligned(it))?;
    let DataType::Array(element, _) = &field.ty else {
        return None;
    };
    let (name, ty, offset) = (&field.name, scope.ty(element), number(field.offset));
    let [read, write] =
        ["in", "in_mut"].map(|end| ident(&record.methods.claim(&format!("{name}_{end}"))));
    let doc = docs::line(&format!(
        "The elements of `{name}` of the first value in `memory`, up to the slice's end."
    ));
    Some(quote! {
        #doc
        pub fn #read(memory: &[Self]) -> &[#ty] {
            let bytes: &[u8] = clu::bytemuck::cast_slice(memory);
            clu::bytemuck::pod_align_to(bytes.get(#offset..).unwrap_or_default()).1
        }
        #doc
        pub fn #write(memory: &mut [Self]) -> &mut [#ty] {
            let bytes: &mut [u8] = clu::bytemuck::cast_slice_mut(memory);
            clu::bytemuck::pod_align_to_mut(bytes.get_mut(#offset..).unwrap_or_default()).1
        }
    })
}

/// A constructor, a getter and a setter for each member.
pub(super) fn of_union(slots: &[Slot], methods: &mut Namer) -> TokenStream {
    let methods = slots.iter().map(|slot| {
        let (name, ty, size) = (&slot.field.name, &slot.ty, number(slot.field.size));
        let constructor = ident(&methods.claim(&format!("from_{name}")));
        let doc = docs::line(&format!("A value that holds `{name}`, and zeros after it."));
        let setter = slot.accessors.as_ref().map(|(_, setter)| setter);
        let accessors = read_and_write(slot, &quote!(self.bytes[..#size]));
        quote! {
            #doc
            pub fn #constructor(value: #ty) -> Self {
                let mut this = <Self as clu::Zeroable>::zeroed();
                Self::#setter(&mut this, value);
                this
            }
            #accessors
        }
    });
    methods.collect()
}

fn read_and_write(slot: &Slot, bytes: &TokenStream) -> Option<TokenStream> {
    let (getter, setter) = slot.accessors.as_ref()?;
    let (name, ty) = (&slot.field.name, &slot.ty);
    let get_doc = docs::comment_or(slot.field.doc, || format!("Reads `{name}`."));
    let set_doc = docs::line(&format!("Writes `{name}`."));
    Some(quote! {
        #get_doc
        pub fn #getter(&self) -> #ty {
            clu::bytemuck::pod_read_unaligned(&#bytes)
        }
        #set_doc
        pub fn #setter(&mut self, value: #ty) {
            #bytes.copy_from_slice(clu::bytemuck::bytes_of(&value));
        }
    })
}
