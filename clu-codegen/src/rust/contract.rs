//! A kernel's contract: the function that hands its clauses to the runtime's checker.

use clu_interface::{Clause, Expr, Input, Rule};
use clu_parse::model::{Kernel, ParameterKind, Program, Type};
use proc_macro2::{Ident, TokenStream};
use quote::quote;

use super::expression::Variables;
use super::names::ident;
use super::number;
use crate::common::contract::{input_name, named_inputs, offset_dimensions, reads_groups};
use crate::common::metadata::parameter_names;

/// The items of `impl clu::Kernel` for a kernel that is so in each variant, and has these fields.
pub(super) fn emit(
    program: &Program,
    kernels: &[&Kernel],
    fields: &[Ident],
    is_generic: &[bool],
) -> TokenStream {
    let mut forms: Vec<(&Kernel, Vec<u64>)> = Vec::new();
    for (kernel, variant) in kernels.iter().zip(0..) {
        match forms
            .iter_mut()
            .find(|(it, _)| it.contract == kernel.contract)
        {
            Some((_, variants)) => variants.push(variant),
            None => forms.push((kernel, vec![variant])),
        }
    }
    let body = |kernel| Writer::new(program, kernel, fields, is_generic).body();
    let mut body_of_all = body(forms[0].0);
    if forms.len() > 1 {
        let arms = forms[1..].iter().map(|(kernel, variants)| {
            let (variants, body) = (variants.iter().map(|it| number(*it)), body(kernel));
            quote!(#(#variants)|* => { #body })
        });
        body_of_all = quote!(match checker.variant() { #(#arms)* _ => { #body_of_all } });
    }
    quote! {
        const HAS_CONTRACT: bool = true;
        #[inline]
        fn contract(&self, checker: &mut clu::Checker<'_>) -> clu::Result<()> {
            #body_of_all
        }
    }
}

struct Writer<'a> {
    program: &'a Program,
    kernel: &'a Kernel,
    fields: &'a [Ident],
    is_generic: &'a [bool],
    variables: Variables<'a>,
    /// For each parameter, the variable that holds what is known of its memory.
    memory: Vec<Ident>,
}

impl<'a> Writer<'a> {
    fn new(
        program: &'a Program,
        kernel: &'a Kernel,
        fields: &'a [Ident],
        is_generic: &'a [bool],
    ) -> Self {
        let expressions = kernel
            .contract
            .iter()
            .flat_map(|it| it.rule.expressions().iter().chain(&it.when));
        let names = parameter_names(&kernel.parameters).zip(&kernel.parameters);
        let names = names.map(|(name, it)| match it.kind {
            ParameterKind::Value(_) => format!("{name}_value"),
            _ => name,
        });
        let others: Vec<_> = ["checker".to_owned()].into_iter().chain(names).collect();
        let name = |input: &Input| input_name(program, kernel, input);
        let (variables, mut others) =
            Variables::new(expressions.flat_map(Expr::inputs), name, &others);
        Self {
            program,
            kernel,
            fields,
            is_generic,
            variables,
            memory: others.split_off(1),
        }
    }

    fn body(&self) -> TokenStream {
        let contract = &self.kernel.contract;
        let objects: Vec<_> = (0..self.memory.len())
            .filter_map(|at| Some((&self.memory[at], self.object(at)?)))
            .collect();
        let (objects, described): (Vec<_>, Vec<_>) = objects.into_iter().unzip();
        let bindings = |late: bool| {
            let is_late = |it: &Input| {
                matches!(
                    it,
                    Input::GlobalSize(_) | Input::LocalSize(_) | Input::Groups(_)
                )
            };
            let variables = self
                .variables
                .0
                .iter()
                .filter(move |(input, _)| is_late(input) == late);
            variables.map(|(input, name)| {
                let value = self.read(input);
                quote!(let #name = #value;)
            })
        };
        let (early, late) = (bindings(false), bindings(true));
        let stage = |is_in: fn(&Rule) -> bool| {
            let clauses = contract.iter().filter(move |it| is_in(&it.rule));
            clauses.map(|it| self.when(it, self.call(it)))
        };
        let ranges = stage(|it| matches!(it, Rule::Range(_) | Rule::Cover(_)));
        let groups = stage(|it| matches!(it, Rule::Local(_) | Rule::Large));
        let requirements = stage(|it| matches!(it, Rule::Require(_)));
        let extents = stage(|it| matches!(it, Rule::Extent(..)));
        let offsets = contract.iter().flat_map(|clause| {
            let dimensions = offset_dimensions(clause).map(|it| number(it.into()));
            dimensions.map(|it| self.when(clause, quote!(checker.allow_offset(#it);)))
        });
        let overlaps = contract.iter().filter_map(|clause| {
            let Rule::Overlap(one, other) = clause.rule else {
                return None;
            };
            let holds = clause
                .when
                .as_ref()
                .map_or_else(|| quote!(true), |it| self.variables.holds(it));
            let (one, other) = (number(one as u64), number(other as u64));
            Some(quote!((#one, #other, #holds)))
        });
        let reads_groups = reads_groups(contract);
        quote! {
            #(let #objects = #described;)*
            #(#early)*
            #(#ranges)*
            if checker.is_empty() {
                return core::result::Result::Ok(());
            }
            #(#groups)*
            #(#offsets)*
            checker.settle(#reads_groups)?;
            #(#late)*
            #(#requirements)*
            #(#extents)*
            checker.finish(&[#(#objects),*], &[#(#overlaps),*])
        }
    }

    fn when(&self, clause: &Clause, statement: TokenStream) -> TokenStream {
        match clause.when.as_ref().map(|it| self.variables.holds(it)) {
            Some(holds) => quote!(if #holds { #statement }),
            None => statement,
        }
    }

    fn call(&self, clause: &Clause) -> TokenStream {
        let inputs = named_inputs(self.program, self.kernel, clause)
            .into_iter()
            .map(|(name, input)| {
                let variable = self.variables.of(input);
                quote!((#name, #variable))
            });
        let text = &clause.text;
        let site = quote!(clu::Site(#text, &[#(#inputs),*]));
        let values = clause
            .rule
            .expressions()
            .iter()
            .map(|it| self.variables.spell(it));
        let values = quote!(#(#values),*);
        match clause.rule {
            Rule::Range(_) => quote!(checker.range(&[#values], #site)?;),
            Rule::Cover(_) => quote!(checker.cover(&[#values], #site)?;),
            Rule::Local(_) => quote!(checker.local(&[#values], #site)?;),
            Rule::Require(_) => quote!(checker.require(#values, #site)?;),
            Rule::Extent(at, _) if self.kernel.parameters[at].is_sized_by_contract => {
                let at = number(at as u64);
                quote!(checker.local_extent(#at, #values, #site)?;)
            }
            Rule::Extent(at, _) => {
                let memory = &self.memory[at];
                quote!(checker.extent(#memory, #values, #site)?;)
            }
            Rule::Large => quote!(checker.allow_large();),
            Rule::Overlap(..) => quote!(),
        }
    }

    /// What the checker makes of the buffer or image for this parameter.
    fn object(&self, at: usize) -> Option<TokenStream> {
        let (parameter, field) = (&self.kernel.parameters[at], &self.fields[at]);
        let method = match parameter.kind {
            ParameterKind::Buffer(..) => ident("buffer"),
            ParameterKind::Image(..) => ident("image"),
            _ => return None,
        };
        let (at, option) = (number(at as u64), super::option());
        Some(match parameter.presence {
            Some(_) => quote!(checker.#method(#at, self.#field.as_deref())),
            None => quote!(checker.#method(#at, #option::Some(&*self.#field))),
        })
    }

    fn read(&self, input: &Input) -> TokenStream {
        let ask = |method, at: u64| {
            let (method, at) = (ident(method), number(at));
            quote!(checker.#method(#at))
        };
        match *input {
            Input::Choice(at) => ask("choice", at as u64),
            Input::GlobalSize(dimension) => ask("global_size", dimension.into()),
            Input::LocalSize(dimension) => ask("local_size", dimension.into()),
            Input::Groups(dimension) => ask("groups", dimension.into()),
            Input::GlobalOffset(dimension) => ask("global_offset", dimension.into()),
            Input::Length(at) => {
                let memory = &self.memory[at];
                quote!(#memory.length())
            }
            Input::ImageSize(at, side) => {
                let (memory, side) = (&self.memory[at], number(side.into()));
                quote!(#memory.side(#side))
            }
            Input::Value {
                parameter: at,
                offset,
                size,
                is_signed,
                ..
            } => {
                let (parameter, field) = (&self.kernel.parameters[at], &self.fields[at]);
                let integer = ident(&format!(
                    "{}{}",
                    if is_signed { 'i' } else { 'u' },
                    size * 8
                ));
                let offset = number(offset);
                match (&parameter.presence, &parameter.kind) {
                    (None, ParameterKind::Value(Type::Scalar(_))) if !self.is_generic[at] => {
                        quote!(clu::Exact::from(self.#field))
                    }
                    (None, _) => {
                        quote!(clu::Exact::read::<#integer>(core::slice::from_ref(&self.#field), #offset))
                    }
                    (Some(_), _) => {
                        quote!(clu::Exact::read::<#integer>(self.#field.as_slice(), #offset))
                    }
                }
            }
        }
    }
}
