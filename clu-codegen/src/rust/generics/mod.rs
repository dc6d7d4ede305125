//! Variants as type parameters: a sealed trait for each, and the types that follow them.
//!
//! Files that declare one variant alike share its trait, and so the structs that follow it.

mod constants;
mod families;
mod record;
mod table;

use std::cell::RefCell;

use clu_parse::Diagnostic;
use clu_parse::model::{Program, Variant};
use proc_macro2::{Ident, TokenStream};
use quote::quote;

pub(super) use families::Family;
pub(super) use table::Table;

use super::names::{Names, camel, ident};
use super::scope::Scope;
use super::{docs, number};
use crate::common::mirror::{DataType, Mirrors};
use crate::common::namer::{Dialect, Namer};
use crate::common::variants::{Axis, axes};

#[derive(Default)]
pub(super) struct Generics<'a> {
    traits: Vec<Trait<'a>>,
    /// For each program, the trait of each of its axes.
    of_programs: Vec<Vec<usize>>,
    pub families: Vec<Family>,
    /// The name of each trait, and that of its type parameter.
    names: Vec<(Ident, Ident)>,
    /// Found while other items are written.
    associated: RefCell<Vec<Associated>>,
}

struct Trait<'a> {
    axis: Axis<'a>,
    types: Vec<DataType>,
    members: RefCell<Namer>,
}

/// A member of the first trait of its table, which takes the others as parameters.
struct Associated {
    name: Ident,
    doc: TokenStream,
    table: Table<DataType>,
}

impl<'a> Generics<'a> {
    /// Renames the mirrors that are forms of one type after their variants.
    pub fn new(programs: &'a [Program], mirrors: &mut Mirrors) -> Self {
        let mut generics = Self::default();
        for (index, program) in programs.iter().enumerate() {
            let axes = axes(program).into_iter();
            let traits = axes.map(|axis| generics.add_trait(axis, index, mirrors));
            let traits = traits.collect();
            generics.of_programs.push(traits);
        }
        generics.find_families(programs, mirrors);
        generics
    }

    fn add_trait(&mut self, axis: Axis<'a>, program: usize, mirrors: &Mirrors) -> usize {
        let types = axis.values.iter();
        let types: Vec<_> = types.map(|(_, ty)| mirrors.resolve(program, ty)).collect();
        let mut known = self.traits.iter();
        let known = known.position(|it| it.axis.type_name == axis.type_name && it.types == types);
        known.unwrap_or_else(|| {
            let members = RefCell::new(Namer::new(Dialect::Rust));
            self.traits.push(Trait {
                axis,
                types,
                members,
            });
            self.traits.len() - 1
        })
    }

    /// Takes names that the files' own items have left.
    pub fn claim_names(&mut self, names: &Names) {
        let traits = self.traits.iter();
        let traits: Vec<_> = traits.map(|it| names.new_type(it.axis.type_name)).collect();
        let letters = ["T", "U", "V", "W"].into_iter().cycle();
        let parameters = letters.map(|letter| names.new_type(letter));
        self.names = traits.into_iter().zip(parameters).collect();
    }

    /// The trait of each axis of a program.
    pub fn traits_of(&self, program: usize) -> &[usize] {
        &self.of_programs[program]
    }

    /// Every combination of the values of `traits`, with the last counting fastest.
    pub fn keys(&self, traits: &[usize]) -> Vec<Vec<usize>> {
        traits.iter().fold(vec![Vec::new()], |keys, at| {
            let positions = 0..self.traits[*at].types.len();
            let longer =
                |key: Vec<usize>| positions.clone().map(move |it| [&key[..], &[it]].concat());
            keys.into_iter().flat_map(longer).collect()
        })
    }

    /// An expression for the position among [`keys`](Self::keys) that the type parameters have.
    pub fn position(&self, traits: &[usize]) -> TokenStream {
        let terms = traits.iter().enumerate().map(|(at, own)| {
            let (name, parameter) = &self.names[*own];
            let later = traits[at + 1..].iter();
            let stride: usize = later.map(|it| self.traits[*it].types.len()).product();
            let factor = (stride > 1).then(|| number(stride as u64)).into_iter();
            quote!(<#parameter as __sealed::#name>::__POSITION #(* #factor)*)
        });
        quote!(#(#terms)+*)
    }

    /// `T: Real`, for each of `traits`.
    pub fn bounds(&self, traits: &[usize]) -> Vec<TokenStream> {
        let names = traits.iter().map(|at| &self.names[*at]);
        names.map(|(name, it)| quote!(#it: #name)).collect()
    }

    /// `T`, for each of `traits`.
    pub fn parameters(&self, traits: &[usize]) -> Vec<TokenStream> {
        let names = traits.iter().map(|at| &self.names[*at]);
        names.map(|(_, it)| quote!(#it)).collect()
    }
}

/// `<A, B>`, or nothing for no items.
pub(super) fn angled(items: impl IntoIterator<Item = TokenStream>) -> TokenStream {
    let items: Vec<_> = items.into_iter().collect();
    match items.is_empty() {
        true => quote!(),
        false => quote!(<#(#items),*>),
    }
}

impl Scope<'_> {
    /// What `fact` gives for the variants of a program that has choices.
    pub fn table<V: PartialEq>(
        &self,
        program: usize,
        fact: impl Fn(&Variant) -> Option<V>,
    ) -> Table<V> {
        let variants = self.unit.programs[program].variants.iter();
        let cells = variants.filter_map(|it| Some((it.values.clone(), fact(it)?)));
        Table::new(self.generics.traits_of(program), cells)
    }

    /// The Rust type, in terms of the type parameters. An associated type is named after `hint`.
    pub fn generic_ty(
        &self,
        table: &Table<DataType>,
        hint: &str,
        doc: &TokenStream,
    ) -> TokenStream {
        let generics = &self.generics;
        let Some((&first, others)) = table.traits.split_first() else {
            return self.ty(table.first().unwrap_or(&DataType::Void));
        };
        let (own, parameter) = (&generics.traits[first], &generics.names[first].1);
        if others.is_empty() && table.cells.iter().all(|(key, ty)| own.types[key[0]] == *ty) {
            return quote!(#parameter);
        }
        if let Some(family) = generics.families.iter().position(|it| it.is(table)) {
            let arguments = angled(generics.parameters(&table.traits));
            let name = &self.names.families[family];
            return quote!(#name #arguments);
        }
        if let Some(DataType::Array(_, length)) = table.first()
            && let Some(elements) = table.parts(|ty| match ty {
                DataType::Array(element, own) if own == length => Some((**element).clone()),
                _ => None,
            })
        {
            let (element, length) = (self.generic_ty(&elements, hint, doc), number(*length));
            return quote!([#element; #length]);
        }
        let name = generics.associate(table, hint, doc);
        let arguments = angled(generics.parameters(others));
        quote!(#parameter::#name #arguments)
    }

    /// One for each variant whose values Rust cannot tell apart.
    pub fn ambiguous_variants(&self) -> Vec<Diagnostic> {
        let traits = self.generics.traits.iter();
        let faults = traits.filter_map(|Trait { axis, types, .. }| {
            let types: Vec<_> = types.iter().map(|ty| self.ty(ty).to_string()).collect();
            let mut pairs = (0..types.len()).flat_map(|j| (0..j).map(move |i| (i, j)));
            let (one, other) = pairs.find(|(i, j)| types[*i] == types[*j])?;
            let error = Diagnostic::error(format!(
                "the values `{}` and `{}` of the variant `{}` are both `{}` in Rust",
                axis.values[one].0, axis.values[other].0, axis.choice.name, types[one]
            ));
            Some(error.with_help("leave one out, or generate the file once for each"))
        });
        faults.collect()
    }
}

impl Generics<'_> {
    fn associate(&self, table: &Table<DataType>, hint: &str, doc: &TokenStream) -> Ident {
        let mut associated = self.associated.borrow_mut();
        // One name for one table: generic code cannot tell that two associated types are equal.
        if let Some(known) = associated.iter().find(|it| it.table == *table) {
            return known.name.clone();
        }
        let members = &self.traits[table.traits[0]].members;
        let name = ident(&members.borrow_mut().claim(&camel(hint)));
        associated.push(Associated {
            name: name.clone(),
            doc: doc.clone(),
            table: table.clone(),
        });
        name
    }
}

/// The traits, with the constants that follow them. Every other item must be written first.
pub(super) fn emit(scope: &Scope) -> TokenStream {
    let generics = &scope.generics;
    if generics.traits.is_empty() {
        return quote!();
    }
    let (constants, functions) = constants::collect(scope);
    // In this order, as a member of one trait may need one of a later trait.
    let traits = (0..generics.traits.len()).map(|at| emit_trait(scope, at, &constants));
    let traits: TokenStream = traits.collect();
    let names = generics.names.iter().map(|(name, _)| name);
    quote! {
        #traits
        #functions
        mod __sealed {
            #(pub trait #names { const __POSITION: usize; })*
        }
    }
}

fn emit_trait(scope: &Scope, at: usize, constants: &[constants::Member]) -> TokenStream {
    let generics = &scope.generics;
    let (Trait { axis, types, .. }, (name, _)) = (&generics.traits[at], &generics.names[at]);
    let bounds = quote!(clu::Pod + core::fmt::Debug + core::marker::Send + core::marker::Sync);
    let (mut declared, mut defined) = (Vec::new(), vec![Vec::new(); types.len()]);

    let associated = generics.associated.borrow();
    let own = associated.iter().filter(|it| it.table.traits[0] == at);
    let own: Vec<_> = own
        .map(|it| (it.name.clone(), it.doc.clone(), it.table.clone()))
        .collect();
    drop(associated);
    for (member, doc, table) in own {
        let others = angled(generics.bounds(&table.traits[1..]));
        declared.push(quote!(#doc type #member #others: #bounds;));
        for (position, items) in defined.iter_mut().enumerate() {
            let hint = format!("{member}_{}", axis.values[position].0);
            let ty = scope.generic_ty(&table.row(position), &hint, &quote!(#[doc(hidden)]));
            items.push(quote!(type #member #others = #ty;));
        }
    }
    for constant in constants.iter().filter(|it| it.owner == at) {
        declared.push(constant.declaration.clone());
        for (items, definition) in defined.iter_mut().zip(&constant.definitions) {
            items.push(definition.clone());
        }
    }

    let values: Vec<_> = axis
        .values
        .iter()
        .map(|(text, _)| docs::code(text))
        .collect();
    let summary = format!(
        "The types that choose the variant `{}`: {}.",
        axis.choice.name,
        values.join(", ")
    );
    let doc = docs::comment_then(&axis.choice.doc, &summary);
    let impls = types
        .iter()
        .zip(defined)
        .zip(0..)
        .map(|((ty, items), position)| {
            let (ty, position) = (scope.ty(ty), number(position));
            quote! {
                impl #name for #ty { #(#items)* }
                impl __sealed::#name for #ty { const __POSITION: usize = #position; }
            }
        });
    quote! {
        #doc
        pub trait #name: #bounds + __sealed::#name { #(#declared)* }
        #(#impls)*
    }
}
