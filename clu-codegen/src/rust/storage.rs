//! Decides how a Rust struct gets the layout of an OpenCL record.

use clu_parse::model::{Layout, RecordKind};
use proc_macro2::{Ident, TokenStream};
use quote::quote;

use super::number;
use super::scope::Scope;
use crate::common::mirror::{MirrorField, RecordBody};

/// The `repr` of a record's mirror, and which of its fields Rust can hold as they are.
///
/// Rust has no packing for single fields, no `packed` together with `align`, and no `align` inside
/// `packed`. A field that these rules leave without a place is held as bytes.
pub(super) struct Storage {
    layout: Layout,
    is_union: bool,
    pub is_packed: bool,
    states_align: bool,
    /// Whether `repr(align)` may be on the mirror or inside it.
    pub has_stated_align: bool,
}

/// A field of a mirror.
pub(super) struct Slot<'a> {
    pub field: &'a MirrorField<'a>,
    pub name: Ident,
    pub ty: TokenStream,
    /// The methods that read and write it, if it is held as bytes.
    pub accessors: Option<(Ident, Ident)>,
}

impl Storage {
    pub fn new(scope: &Scope, index: usize, body: &RecordBody) -> Self {
        let layout = scope.mirrors.types[index].layout;
        let mut storage = Self {
            layout: layout.unwrap_or(Layout { size: 0, align: 1 }),
            is_union: body.kind == RecordKind::Union,
            is_packed: body.needs_packing,
            states_align: false,
            has_stated_align: false,
        };
        // `packed(N)` only lowers alignments, so some field has to bring N.
        if storage.is_packed && storage.natural_align(scope, body) < storage.layout.align {
            storage.is_packed = false;
        }
        // Packing is a burden to users, so it has to win at least one field.
        let gains = |field| storage.holds(scope, field) && !storage.is_aligned(field);
        storage.is_packed = storage.is_packed && body.fields().any(gains);

        storage.states_align = storage.natural_align(scope, body) < storage.layout.align;
        let inherits = |field| storage.holds(scope, field) && scope.has_stated_align(&field.ty);
        storage.has_stated_align = storage.states_align || body.fields().any(inherits);
        storage
    }

    /// Whether the field keeps its type, as opposed to becoming bytes.
    pub fn holds(&self, scope: &Scope, field: &MirrorField) -> bool {
        if self.is_union {
            false
        } else if self.is_packed {
            field
                .offset
                .is_multiple_of(field.align.min(self.layout.align))
                && !scope.has_stated_align(&field.ty)
        } else {
            self.is_aligned(field)
        }
    }

    pub fn repr(&self) -> TokenStream {
        let align = number(self.layout.align);
        match (self.is_packed, self.states_align) {
            (true, _) if self.layout.align == 1 => quote!(#[repr(C, packed)]),
            (true, _) => quote!(#[repr(C, packed(#align))]),
            (false, true) => quote!(#[repr(C, align(#align))]),
            (false, false) => quote!(#[repr(C)]),
        }
    }

    pub fn is_aligned(&self, field: &MirrorField) -> bool {
        field.offset.is_multiple_of(field.align) && field.align <= self.layout.align
    }

    fn natural_align(&self, scope: &Scope, body: &RecordBody) -> u64 {
        let held = body.fields().filter(|field| self.holds(scope, field));
        held.map(|field| field.align).max().unwrap_or(1)
    }
}

impl Slot<'_> {
    /// A reference to the field's value in `owner`. One in a packed struct has to be copied first.
    pub fn borrow(&self, storage: &Storage, owner: &TokenStream) -> TokenStream {
        let name = &self.name;
        match &self.accessors {
            Some((getter, _)) => quote!(&#owner.#getter()),
            None if storage.is_packed => quote!(&{ #owner.#name }),
            None => quote!(&#owner.#name),
        }
    }
}
