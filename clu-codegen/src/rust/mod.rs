//! Writes Rust wrappers.
//!
//! All items go into a private module whose contents are re-exported by a glob. So nothing in the
//! caller's scope changes their meaning, and two calls clash only over a name that is really used.

mod accessors;
mod assertions;
mod constant;
mod contract;
mod derives;
mod docs;
mod enumeration;
mod expression;
mod generics;
mod items;
mod kernel;
mod names;
#[cfg(feature = "format")]
mod printer;
mod program;
mod record;
mod run;
mod scope;
mod settings;
mod storage;
mod supplied;
mod text;
mod traits;

use proc_macro2::{Literal, TokenStream};
use quote::quote;

use crate::common::mirror::Body;
use crate::{Result, Unit};
use items::Items;
use scope::Scope;

impl Unit {
    /// The Rust wrappers as tokens, for `clu-macros`. `runtime` is the path of `clu-runtime`.
    #[doc(hidden)]
    pub fn rust_tokens(&self, runtime: &TokenStream) -> Result<TokenStream> {
        // Rust 1.88 refuses `use $crate as clu`.
        let imports = quote!(mod clu { pub use #runtime::*; });
        wrappers(
            self,
            &imports,
            Literal::byte_string,
            &mut TokenStream::new(),
        )
    }
}

/// The Rust wrappers as the text of a file.
pub(crate) fn emit(unit: &Unit) -> Result<String> {
    // Formatting recurs over nested types, and unoptimised needs more than a small stack has.
    const STACK_BYTES: usize = 32 << 20;
    let work = || {
        let mut printer = text::Printer::default();
        let frame = wrappers(unit, &quote!(), text::source_literal, &mut printer)?;
        text::file(unit, printer, frame)
    };
    std::thread::scope(|scope| {
        match std::thread::Builder::new()
            .stack_size(STACK_BYTES)
            .spawn_scoped(scope, work)
        {
            Ok(worker) => worker
                .join()
                .unwrap_or_else(|panic| std::panic::resume_unwind(panic)),
            Err(_) => work(),
        }
    })
}

fn wrappers(
    unit: &Unit,
    imports: &TokenStream,
    source_literal: fn(&[u8]) -> Literal,
    items: &mut impl Items,
) -> Result<TokenStream> {
    let scope = Scope::new(unit, !imports.is_empty())?;
    items.extend(constant::emit(&scope));
    for (index, mirror) in scope.mirrors.types.iter().enumerate() {
        items.push(match &mirror.body {
            _ if scope.is_supplied(index) => supplied::emit(&scope, index),
            Body::Record(body) => {
                (scope.generic_form(index)).unwrap_or_else(|| record::emit(&scope, index, body))
            }
            Body::Enum(scalar, values) => enumeration::emit(&scope, index, *scalar, values),
            Body::Incomplete => continue,
        });
    }
    items.extend(supplied::aliases(&scope));
    for (index, program) in unit.programs.iter().enumerate() {
        items.extend((0..program.kernels.len()).map(|at| kernel::emit(&scope, index, at)));
        items.extend(settings::emit(&scope, index));
    }
    // After the kernels, whose parameters have the better names for associated types.
    items.extend(scope.generic_types());
    items.push(generics::emit(&scope));
    for (index, program) in unit.programs.iter().enumerate() {
        program::emit(&scope, index, &source_literal(&program.bundle), items);
    }

    let module = &scope.names.module;
    let user_types = supplied::outside(&scope);
    Ok(quote! {
        #[allow(ambiguous_glob_reexports, unreachable_pub, unused_imports, clippy::pedantic)]
        pub use #module::*;
        #(#user_types)*
        // A program seldom uses all of a file, and its names and comments follow C's customs.
        #[allow(dead_code, unreachable_pub, unused_imports, unused_parens, unused_results)]
        #[allow(nonstandard_style, private_interfaces, type_alias_bounds, rustdoc::bare_urls)]
        // The user's own rules of style are for code that the user can edit.
        #[allow(missing_copy_implementations, unused_qualifications)]
        #[allow(clippy::all, clippy::nursery, clippy::pedantic, clippy::restriction)]
        mod #module {
            #imports
            #items
        }
    })
}

/// By its path, since a file may have a type of this name.
fn option() -> TokenStream {
    quote!(core::option::Option)
}

/// A number without a type suffix.
fn number(value: u64) -> Literal {
    Literal::u64_unsuffixed(value)
}
