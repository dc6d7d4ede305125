//! The traits of mirrors. Where a derive would look at padding or raw bytes, they are written out.

use clu_parse::model::RecordKind;
use proc_macro2::{Ident, TokenStream};
use quote::quote;

use super::names::ident;
use super::record::Record;
use super::scope::Scope;

/// The `derive` attribute and the `impl` blocks of a struct or union.
pub(super) fn of_record(
    scope: &Scope,
    record: &Record,
    kind: RecordKind,
) -> (TokenStream, TokenStream) {
    let name = record.name;
    let mut derived = vec!["Clone", "Copy"];
    let mut impls = vec![pod(name)];
    if kind == RecordKind::Struct && record.is_plain() {
        derived.push("Debug");
    } else {
        impls.push(debug(record));
    }
    for &comparison in &scope.derives.comparisons {
        // A union is compared by its bytes, as nothing says which member it holds.
        if kind == RecordKind::Union || record.is_plain() {
            derived.push(comparison);
        } else {
            impls.push(compare(record, comparison));
        }
    }
    let (derived, foreign) = (derived.into_iter().map(ident), &scope.derives.foreign);
    let attribute = quote!(#[derive(#(#derived),* #(, #foreign)*)]);
    let impls = quote! {
        impl core::default::Default for #name {
            fn default() -> Self {
                <Self as clu::Zeroable>::zeroed()
            }
        }
        #(#impls)*
    };
    (attribute, impls)
}

/// Sound for a mirror, since its fields are `Pod` and its assertions leave no room between them.
pub(super) fn pod(name: &Ident) -> TokenStream {
    quote! {
        unsafe impl clu::Zeroable for #name {}
        unsafe impl clu::Pod for #name {}
    }
}

/// `impl Debug`, whose `body` writes to `f`.
pub(super) fn debug_with(name: &Ident, body: &TokenStream) -> TokenStream {
    quote! {
        impl core::fmt::Debug for #name {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                #body
            }
        }
    }
}

fn debug(record: &Record) -> TokenStream {
    let fields = record.slots.iter().map(|slot| {
        let (name, value) = (
            &slot.field.name,
            slot.borrow(&record.storage, &quote!(self)),
        );
        quote!(f.field(#name, #value);)
    });
    let name = record.name.to_string();
    let body = quote! {
        let f = &mut f.debug_struct(#name);
        #(#fields)*
        f.finish()
    };
    debug_with(record.name, &body)
}

fn compare(record: &Record, comparison: &str) -> TokenStream {
    let values = |owner: TokenStream| {
        let slots = record.slots.iter();
        slots.map(move |slot| slot.borrow(&record.storage, &owner))
    };
    let (name, own, other) = (record.name, values(quote!(self)), values(quote!(other)));
    let equal = quote!(core::cmp::Ordering::Equal);
    match comparison {
        "PartialEq" => quote! {
            impl core::cmp::PartialEq for #name {
                fn eq(&self, other: &Self) -> bool {
                    #(if #own != #other { return false; })*
                    true
                }
            }
        },
        "Eq" => quote!(impl core::cmp::Eq for #name {}),
        "PartialOrd" => quote! {
            impl core::cmp::PartialOrd for #name {
                fn partial_cmp(&self, other: &Self) -> core::option::Option<core::cmp::Ordering> {
                    #(match core::cmp::PartialOrd::partial_cmp(#own, #other)? {
                        #equal => {}
                        order => return core::option::Option::Some(order),
                    })*
                    core::option::Option::Some(#equal)
                }
            }
        },
        "Ord" => quote! {
            impl core::cmp::Ord for #name {
                fn cmp(&self, other: &Self) -> core::cmp::Ordering {
                    #(match core::cmp::Ord::cmp(#own, #other) {
                        #equal => {}
                        order => return order,
                    })*
                    #equal
                }
            }
        },
        _ => quote! {
            impl core::hash::Hash for #name {
                fn hash<__H: core::hash::Hasher>(&self, state: &mut __H) {
                    #(core::hash::Hash::hash(#own, state);)*
                }
            }
        },
    }
}
