//! Compile-time proof that a Rust type is laid out as on the device.

use proc_macro2::{Ident, TokenStream};
use quote::quote;

use super::number;
use crate::common::mirror::{Mirror, MirrorField};

/// Statements for a `const` block. Each message names the type and the field.
pub(super) fn layout<'a>(
    ty: &Ident,
    mirror: &Mirror,
    fields: impl Iterator<Item = (&'a Ident, &'a MirrorField<'a>)>,
) -> Option<TokenStream> {
    let (name, layout) = (&mirror.name, mirror.layout?);
    let size = equal(
        &quote!(core::mem::size_of::<#ty>()),
        layout.size,
        &format!("`{name}` must have a size of"),
    );
    let align = equal(
        &quote!(core::mem::align_of::<#ty>()),
        layout.align,
        &format!("`{name}` must be aligned to"),
    );
    let offsets = fields.map(|(member, field)| {
        equal(
            &quote!(core::mem::offset_of!(#ty, #member)),
            field.offset,
            &format!("`{name}.{}` must be at offset", field.name),
        )
    });
    Some(quote!(#size #align #(#offsets)*))
}

fn equal(actual: &TokenStream, expected: u64, claim: &str) -> TokenStream {
    let (message, expected) = (format!("{claim} {expected}"), number(expected));
    quote!(core::assert!(#actual == #expected, #message);)
}
