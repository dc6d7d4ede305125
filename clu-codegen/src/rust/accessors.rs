//! Typed methods for what a mirror holds as bytes.

use proc_macro2::TokenStream;
use quote::quote;

use super::names::ident;
use super::record::Record;
use super::storage::Slot;
use super::{docs, number};
use crate::common::namer::Namer;

/// A getter and a setter for each field that Rust cannot lay out.
pub(super) fn of_struct(record: &Record) -> TokenStream {
    let methods = record.slots.iter().filter_map(|slot| {
        let name = &slot.name;
        read_and_write(slot, &quote!(self.#name))
    });
    methods.collect()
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
