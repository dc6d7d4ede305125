//! Tells the compiler about errors, warnings and the files that were read.

use std::{path, slice};

use clu_codegen::{Diagnostic, Severity, Style, Unit, render};
use proc_macro2::{Span, TokenStream};
use quote::{quote, quote_spanned};

use crate::arguments::{Arguments, flags_as_options};

/// A compile error for each error among `diagnostics`, and a warning for each of the rest.
pub(crate) fn errors(diagnostics: &[Diagnostic], arguments: &Arguments) -> TokenStream {
    let reports = diagnostics
        .iter()
        .map(|diagnostic| match diagnostic.severity {
            Severity::Error => syn::Error::new(place(diagnostic, arguments), message(diagnostic))
                .into_compile_error(),
            Severity::Warning => warnings(slice::from_ref(diagnostic), arguments),
        });
    reports.collect()
}

/// Using a deprecated item is the only warning that stable Rust lets a macro raise.
pub(crate) fn warnings(diagnostics: &[Diagnostic], arguments: &Arguments) -> TokenStream {
    let reports = diagnostics.iter().map(|diagnostic| {
        let note = message(diagnostic);
        quote_spanned! {place(diagnostic, arguments)=>
            const _: () = {
                #[deprecated(note = #note)]
                const OPENCL_WARNING: () = ();
                OPENCL_WARNING
            };
        }
    });
    reports.collect()
}

/// Items by which Cargo learns what to watch. Nothing uses them, so they are in no binary.
pub(crate) fn inputs(unit: &Unit, arguments: &Arguments) -> TokenStream {
    let files = unit.inputs().into_iter().map(|file| {
        let absolute = path::absolute(file).ok();
        match absolute.as_deref().and_then(path::Path::to_str) {
            Some(file) => quote!(let _ = ::core::include_bytes!(#file);),
            None => {
                let warning = Diagnostic::warning(format!(
                    "editing `{}` will not rebuild this crate: its path is not UTF-8",
                    file.display()
                ));
                warnings(&[warning], arguments)
            }
        }
    });
    let variables = &arguments.variables;
    quote! {
        const _: () = {
            #(#files)*
            #(let _ = ::core::env!(#variables);)*
        };
    }
}

/// The diagnostic with its excerpts. The compiler says itself whether it is an error or a warning.
fn message(diagnostic: &Diagnostic) -> String {
    let mut diagnostic = diagnostic.clone();
    diagnostic.help = diagnostic.help.as_deref().map(flags_as_options);
    let text = render(&[diagnostic], Style::Plain);
    let rest = ["error: ", "warning: "].map(|label| text.strip_prefix(label));
    rest.into_iter()
        .flatten()
        .next()
        .unwrap_or(&text)
        .to_owned()
}

/// The literal of the file that the diagnostic is in or was reached from, else the first.
fn place(diagnostic: &Diagnostic, arguments: &Arguments) -> Span {
    let notes = diagnostic.notes.iter().map(|note| &note.excerpt);
    let mut excerpts = notes.chain([&diagnostic.excerpt]).flatten();
    let files = &arguments.files;
    let named = excerpts.find_map(|excerpt| files.iter().find(|(path, _)| *path == excerpt.path));
    named
        .or(files.first())
        .map_or_else(Span::call_site, |(_, span)| *span)
}
