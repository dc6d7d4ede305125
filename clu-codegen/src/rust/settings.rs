//! The struct of a file's settings and flags, with the constants that follow them.

use std::collections::HashSet;

use clu_interface::Input;
use clu_parse::model::{Choice, Domain, Formula, Scalar};
use proc_macro2::{Ident, TokenStream};
use quote::quote;

use super::expression::Variables;
use super::generics::angled;
use super::names::locals;
use super::scope::Scope;
use super::{constant, docs, number, option};
use crate::common::metadata::{program_name, program_stem};

/// A setting or flag.
struct Field<'a> {
    /// Among all choices.
    position: usize,
    choice: &'a Choice,
    name: Ident,
}

pub(super) fn emit(scope: &Scope, index: usize) -> Option<TokenStream> {
    let program = &scope.unit.programs[index];
    let choices = program.choices.iter().enumerate();
    let choices: Vec<_> = choices
        .filter(|(_, it)| !matches!(it.domain, Domain::Variant { .. }))
        .collect();
    if choices.is_empty() {
        return None;
    }
    let names = locals(choices.iter().map(|(_, it)| it.name.as_str()));
    let fields = choices.into_iter().zip(names);
    let fields: Vec<_> = fields
        .map(|((position, choice), name)| Field {
            position,
            choice,
            name,
        })
        .collect();

    let (option, file) = (option(), &scope.names.programs[index]);
    let name = scope
        .names
        .new_type(&format!("{}_settings", program_stem(program)));
    let doc = docs::line(&format!(
        "The settings and flags of {}, for `clu::Queue::with_settings`.",
        docs::code(program_name(program))
    ));
    let values = (0..program.choices.len()).map(|position| {
        let field = fields.iter().find(|it| it.position == position);
        field.map_or_else(|| quote!(#option::None), Field::to_value)
    });
    let declarations = fields.iter().map(Field::declaration);
    let (defaults, read) = (
        fields.iter().map(Field::default),
        fields.iter().map(Field::read),
    );
    let methods = formulas(scope, index, &fields);
    Some(quote! {
        #doc
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub struct #name { #(#declarations)* }
        #(impl #name { #methods })*
        impl core::default::Default for #name {
            fn default() -> Self {
                Self { #(#defaults),* }
            }
        }
        impl clu::Settings for #name {
            const PROGRAM: &'static clu::ProgramInfo = &#file;
            fn to_values(&self) -> impl core::convert::AsRef<[#option<i64>]> {
                [#(#values),*]
            }
            fn from_values(values: &[#option<i64>]) -> #option<Self> {
                #option::Some(Self { #(#read),* })
            }
        }
    })
}

impl Field<'_> {
    fn declaration(&self) -> TokenStream {
        let (
            Choice {
                name: source,
                default,
                ..
            },
            name,
        ) = (self.choice, &self.name);
        let (ty, summary) = match &self.choice.domain {
            Domain::Setting(values) => {
                let is_small = values
                    .iter()
                    .chain(default)
                    .all(|it| i32::try_from(*it).is_ok());
                let listed: Vec<_> = values.iter().map(i64::to_string).collect();
                let listed = if values.is_empty() {
                    "any integer".into()
                } else {
                    listed.join(", ")
                };
                let ty = if is_small { quote!(i32) } else { quote!(i64) };
                (ty, format!("The setting `{source}`: {listed}."))
            }
            _ => (
                quote!(bool),
                format!("Whether the flag `{source}` is defined."),
            ),
        };
        let (doc, option) = (docs::comment_then(&self.choice.doc, &summary), option());
        match default {
            Some(_) => quote!(#doc pub #name: #ty,),
            None => quote!(#doc pub #name: #option<#ty>,),
        }
    }

    fn default(&self) -> TokenStream {
        let (name, option) = (&self.name, option());
        let value = match (self.choice.default, &self.choice.domain) {
            (None, _) => quote!(#option::None),
            (Some(0), Domain::Flag) => quote!(false),
            (Some(_), Domain::Flag) => quote!(true),
            (Some(value), _) => constant::integer(value.into()),
        };
        quote!(#name: #value)
    }

    fn to_value(&self) -> TokenStream {
        let (name, option) = (&self.name, option());
        match self.choice.default {
            Some(_) => quote!(#option::Some(self.#name.into())),
            None => quote!(self.#name.map(i64::from)),
        }
    }

    fn read(&self) -> TokenStream {
        let (name, position) = (&self.name, number(self.position as u64));
        match (self.choice.default, &self.choice.domain) {
            (None, _) => quote!(#name: values[#position].map(i32::try_from).transpose().ok()?),
            (_, Domain::Flag) => quote!(#name: values[#position]? != 0),
            _ => quote!(#name: values[#position]?.try_into().ok()?),
        }
    }
}

/// A method for each constant whose value generation can tell from the settings.
fn formulas(scope: &Scope, index: usize, fields: &[Field]) -> std::option::IntoIter<TokenStream> {
    let mut seen = HashSet::new();
    let all = scope.unit.programs[index]
        .variants
        .iter()
        .flat_map(|it| &it.formulas);
    let known: Vec<_> = all
        .filter(|it| it.value.is_some() && seen.insert(&it.name))
        .collect();
    // Inherent methods would hide those of the struct's traits.
    let taken = ["clone", "default", "eq", "ne", "hash", "fmt"];
    let names = locals(
        taken
            .into_iter()
            .chain(known.iter().map(|it| it.name.as_str())),
    );
    let methods = known.iter().zip(&names[taken.len()..]);
    let methods: TokenStream = methods
        .map(|(it, name)| formula(scope, index, fields, it, name))
        .collect();
    (!methods.is_empty()).then_some(methods).into_iter()
}

fn formula(
    scope: &Scope,
    index: usize,
    fields: &[Field],
    formula: &Formula,
    name: &Ident,
) -> TokenStream {
    let forms = scope.table(index, |variant| {
        let own = variant.formulas.iter().find(|it| it.name == formula.name);
        Some(own.and_then(|it| Some((it.scalar, it.value.clone()?))))
    });
    let known = || forms.cells.values().flatten();
    let field = |input: &Input| {
        fields
            .iter()
            .find(|it| Input::Choice(it.position) == *input)
    };
    let inputs = known().flat_map(|(_, value)| value.inputs());
    let input_name =
        |input: &Input| field(input).map_or_else(String::new, |it| it.choice.name.clone());
    let (variables, _) = Variables::new(inputs, input_name, &[]);
    let bindings = variables.0.iter().filter_map(|(input, variable)| {
        let Field { name, choice, .. } = field(input)?;
        let question = choice.default.is_none().then(|| quote!(?));
        Some(quote!(let #variable = clu::Exact::from(self.#name #question);))
    });
    let values = forms.cells.values().map(|form| match form {
        Some((_, value)) => variables.spell(value),
        None => quote!(clu::Exact::OUT_OF_BOUNDS),
    });
    let value = match forms.traits.is_empty() {
        true => quote!((#(#values)*)),
        false => {
            let position = scope.generics.position(&forms.traits);
            quote!([#(#values),*][#position])
        }
    };
    let is_shared = known().all(|(scalar, _)| *scalar == formula.scalar);
    let scalar = if is_shared && !formula.scalar.is_float() {
        formula.scalar
    } else {
        Scalar::Long
    };
    let result = match scalar {
        Scalar::Bool => quote!(#value.get().map(|value| value != 0)),
        _ => quote!(#value.get()?.try_into().ok()),
    };
    let summary = format!(
        "The constant `{}` under these settings, if it has a value.",
        formula.name
    );
    let (doc, ty) = (
        docs::comment_then(&formula.doc, &summary),
        constant::type_of(scalar),
    );
    let (bounds, option) = (angled(scope.generics.bounds(&forms.traits)), option());
    quote! {
        #doc
        pub fn #name #bounds(&self) -> #option<#ty> {
            #(#bindings)*
            #result
        }
    }
}
