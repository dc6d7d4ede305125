//! The traits of mirrors. Where a derive would look at padding or raw bytes, they are written out.

use clu_parse::model::RecordKind;
use proc_macro2::TokenStream;
use quote::{ToTokens, quote};

use super::names::ident;
use super::record::Record;
use super::scope::Scope;

/// The `derive` attribute and the `impl` blocks of a struct or union.
pub(super) fn of_record(
    scope: &Scope,
    record: &Record,
    kind: RecordKind,
) -> (TokenStream, TokenStream) {
    let (bounds, name) = (&record.bounds, &record.ty);
    let mut derived = vec!["Clone", "Copy"];
    let mut impls = vec![pod(bounds, name)];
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
        impl #bounds core::default::Default for #name {
            fn default() -> Self {
                <Self as clu::Zeroable>::zeroed()
            }
        }
        #(#impls)*
    };
    (attribute, impls)
}

/// Sound for a mirror, since its fields are `Pod` and its assertions leave no room between them.
pub(super) fn pod(bounds: &TokenStream, name: &impl ToTokens) -> TokenStream {
    quote! {
        unsafe impl #bounds clu::Zeroable for #name {}
        unsafe impl #bounds clu::Pod for #name {}
    }
}

/// `impl Debug`, whose `body` writes to `f`.
pub(super) fn debug_with(
    bounds: &TokenStream,
    name: &impl ToTokens,
    body: &TokenStream,
) -> TokenStream {
    quote! {
        impl #bounds core::fmt::Debug for #name {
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
    debug_with(&record.bounds, &record.ty, &body)
}

fn compare(record: &Record, comparison: &str) -> TokenStream {
    let values = |owner: TokenStream| {
        let slots = record.slots.iter();
        slots.map(move |slot| slot.borrow(&record.storage, &owner))
    };
    let (name, own, other) = (&record.ty, values(quote!(self)), values(quote!(other)));
    let (bounds, module, own_name) = (
        &record.bounds,
        ident(if comparison == "Hash" { "hash" } else { "cmp" }),
        ident(comparison),
    );
    let types = record.slots.iter().map(|slot| &slot.ty);
    let condition =
        (!bounds.is_empty()).then(|| quote!(where #(#types: core::#module::#own_name),*));
    let head = quote!(impl #bounds core::#module::#own_name for #name #condition);
    let equal = quote!(core::cmp::Ordering::Equal);
    match comparison {
        "PartialEq" => quote! {
            #head {
                fn eq(&self, other: &Self) -> bool {
                    #(if #own != #other { return false; })*
                    true
                }
            }
        },
        "Eq" => quote!(#head {}),
        "PartialOrd" => quote! {
            #head {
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
            #head {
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
            #head {
                fn hash<__H: core::hash::Hasher>(&self, state: &mut __H) {
                    #(core::hash::Hash::hash(#own, state);)*
                }
            }
        },
    }
}
