//! The methods that launch a kernel with a contract.

use clu_interface::Rule;
use clu_parse::model::Kernel;
use proc_macro2::TokenStream;
use quote::quote;

use super::docs;
use super::names::ident;

/// `run` is safe if the author has vouched and nothing speaks against it.
pub(super) fn is_safe(kernels: &[&Kernel], is_vouched: bool) -> bool {
    // A variant that lacks the kernel refuses it, even if the device finds one of that name.
    let mut present = kernels.iter().filter(|it| !it.is_absent);
    is_vouched && present.all(|it| it.hazards.is_empty() && !it.contract.is_empty())
}

/// `run` and its kin.
pub(super) fn methods(kernels: &[&Kernel], is_vouched: bool) -> TokenStream {
    let is_safe = is_safe(kernels, is_vouched);
    let mut clauses = kernels.iter().flat_map(|it| &it.contract);
    let has_range = clauses.any(|it| matches!(it.rule, Rule::Range(_) | Rule::Cover(_)));
    let (option, safety) = (
        super::option(),
        (!is_safe).then(|| docs::of_hazards(&kernels[0].hazards)),
    );
    let unsafety = (!is_safe).then(|| quote!(unsafe));
    let forms = [
        (
            "run",
            false,
            false,
            "Checks the contract, and enqueues the kernel over the range that it states.",
        ),
        (
            "run_after",
            false,
            true,
            "Like `run`, but it starts only after `wait_for`, and gives an event.",
        ),
        (
            "run_over",
            true,
            false,
            "Checks the contract, and enqueues the kernel over `range`.",
        ),
        (
            "run_over_after",
            true,
            true,
            "Like `run_over`, but it starts only after `wait_for`, and gives an event.",
        ),
    ];
    let forms = forms
        .into_iter()
        .filter(|(_, takes_range, ..)| has_range || *takes_range);
    let methods = forms.map(|(name, takes_range, gives_event, doc)| {
        let (name, doc) = (ident(name), docs::line(doc));
        let (range_parameter, range) = match takes_range {
            true => (quote!(, range: impl core::convert::Into<clu::Range>), quote!(#option::Some(range.into()))),
            false => (quote!(), quote!(#option::None)),
        };
        let (wait_parameter, result, end) = match gives_event {
            true => (quote!(, wait_for: &[&clu::Event]), quote!(clu::Event), quote!(enqueue(wait_for))),
            false => (quote!(), quote!(()), quote!(submit())),
        };
        let vouched = is_safe.then(|| quote!(.vouched()));
        quote! {
            #doc
            #safety
            #[inline]
            pub #unsafety fn #name(self, queue: &clu::Queue #range_parameter #wait_parameter) -> clu::Result<#result> {
                unsafe { clu::Launch::new(&self, queue, #range) #vouched .#end }
            }
        }
    });
    methods.collect()
}
