//! The procedural half of `clu::include_kernels!`, which is documented in `clu-runtime`.

mod arguments;
mod lookup;
mod report;
mod text;

use proc_macro2::TokenStream;
use quote::quote;

use arguments::Arguments;

/// Takes the path of `clu-runtime` in brackets, then the arguments of `clu::include_kernels!`.
#[doc(hidden)]
#[proc_macro]
pub fn include_kernels(input: proc_macro::TokenStream) -> proc_macro::TokenStream {
    match syn::parse::<Arguments>(input) {
        Ok(arguments) => expand(&arguments),
        Err(error) => error.into_compile_error(),
    }
    .into()
}

fn expand(arguments: &Arguments) -> TokenStream {
    let wrappers = arguments.builder.parse().and_then(|unit| {
        let code = unit.rust_tokens(&arguments.runtime)?;
        let inputs = report::inputs(&unit, arguments);
        let warnings = report::warnings(&unit.warnings(), arguments);
        Ok(quote!(#code #inputs #warnings))
    });
    wrappers.unwrap_or_else(|error| report::errors(error.diagnostics(), arguments))
}
