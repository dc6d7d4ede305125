//! The constants that follow a variant: members of its trait, or functions if they follow several.

use clu_parse::model::{Constant, Number, Scalar};
use heck::ToSnakeCase;
use proc_macro2::TokenStream;
use quote::quote;

use super::{Table, angled};
use crate::common::metadata::program_stem;
use crate::common::mirror::DataType;
use crate::rust::names::constant_names;
use crate::rust::scope::Scope;
use crate::rust::{constant, docs, option};

/// An associated constant of the trait `owner`.
pub(super) struct Member {
    pub owner: usize,
    pub declaration: TokenStream,
    /// For each of the trait's types.
    pub definitions: Vec<TokenStream>,
}

/// Its type and value in each variant, or `None` in one that lacks it.
type Values = Table<Option<Value>>;

#[derive(Clone, Copy)]
struct Value(Scalar, Number);

impl PartialEq for Value {
    fn eq(&self, other: &Self) -> bool {
        // As text, so that NaN is itself.
        self.0 == other.0 && format!("{:?}", self.1) == format!("{:?}", other.1)
    }
}

pub(super) fn collect(scope: &Scope) -> (Vec<Member>, TokenStream) {
    let mut found: Vec<(usize, &Constant, Values)> = Vec::new();
    for (index, program) in scope.unit.programs.iter().enumerate() {
        let mut seen = std::collections::HashSet::new();
        let all = program.variants.iter().flat_map(|it| &it.constants);
        for constant in all.filter(|it| seen.insert(&it.name)) {
            let values = scope.table(index, |variant| {
                let own = variant.constants.iter().find(|it| it.name == constant.name);
                Some(own.map(|it| Value(it.scalar, it.value)))
            });
            found.push((index, constant, values));
        }
    }
    let (mut members, mut functions) = (Vec::new(), TokenStream::new());
    for (at, (program, constant, values)) in found.iter().enumerate() {
        let mut namesakes = found
            .iter()
            .enumerate()
            .filter(|(_, it)| it.1.name == constant.name);
        let name = if namesakes.clone().any(|(_, it)| it.2 != *values) {
            format!(
                "{}_{}",
                program_stem(&scope.unit.programs[*program]).to_uppercase(),
                constant.name
            )
        } else if namesakes.any(|(other, _)| other < at) {
            continue;
        } else {
            constant.name.clone()
        };
        let doc = docs::of_constant(&constant.doc, &constant.name);
        let warning = constant::warning(&constant.name, constant.uncertainty.as_deref());
        let doc = quote!(#doc #warning);
        match values.traits[..] {
            [] => {}
            [owner] => members.push(member(scope, owner, &name, &doc, values)),
            _ => functions.extend(function(scope, &name, &doc, values)),
        }
    }
    (members, functions)
}

/// The type of every value, if they have one.
fn shared_scalar(values: &Values) -> Option<Scalar> {
    let mut scalars = values.cells.values().flatten().map(|it| it.0);
    let first = scalars.next()?;
    scalars.all(|it| it == first).then_some(first)
}

/// The type and an expression for each value, as `Option`s if some variant lacks it.
fn spell(
    values: &Values,
    ty: TokenStream,
    convert: impl Fn(Value) -> Value,
) -> (TokenStream, Vec<TokenStream>) {
    let (option, is_total) = (option(), values.cells.values().all(Option::is_some));
    let spell = |value: &Option<Value>| match value
        .map(&convert)
        .map(|Value(scalar, it)| constant::value(scalar, it))
    {
        Some(value) if is_total => value,
        Some(value) => quote!(#option::Some(#value)),
        None => quote!(#option::None),
    };
    let ty = if is_total { ty } else { quote!(#option<#ty>) };
    (ty, values.cells.values().map(spell).collect())
}

fn member(scope: &Scope, owner: usize, name: &str, doc: &TokenStream, values: &Values) -> Member {
    let own = &scope.generics.traits[owner];
    let cells = values.cells.iter();
    let types = cells.filter_map(|(key, it)| Some((key.clone(), DataType::Scalar((*it)?.0))));
    let types = Table::new(&values.traits, types);
    let ty = match shared_scalar(values) {
        Some(scalar) => constant::type_of(scalar),
        None if types.cells.iter().all(|(key, ty)| own.types[key[0]] == *ty) => quote!(Self),
        None => {
            let doc = docs::line(&format!("The type of the constant `{name}`."));
            let member = scope
                .generics
                .associate(&types, &format!("{name}_type"), &doc);
            quote!(Self::#member)
        }
    };
    // Beside other types a `bool` is a byte, as it is in memory.
    let is_mixed = shared_scalar(values).is_none();
    let (ty, values) = spell(values, ty, |value| match value {
        Value(Scalar::Bool, number) if is_mixed => Value(Scalar::Uchar, number),
        value => value,
    });
    let name = constant_names(&mut own.members.borrow_mut(), [name].into_iter()).remove(0);
    Member {
        owner,
        declaration: quote!(#doc const #name: #ty;),
        definitions: values
            .iter()
            .map(|it| quote!(const #name: #ty = #it;))
            .collect(),
    }
}

fn function(scope: &Scope, name: &str, doc: &TokenStream, values: &Values) -> TokenStream {
    let has_float = values.cells.values().flatten().any(|it| it.0.is_float());
    let widest = if has_float {
        Scalar::Double
    } else {
        Scalar::LongLong
    };
    let scalar = shared_scalar(values).unwrap_or(widest);
    let (ty, spelled) = spell(
        values,
        constant::type_of(scalar),
        |Value(_, number)| match number {
            Number::Integer(integer) if has_float => Value(scalar, Number::Float(integer as f64)),
            number => Value(scalar, number),
        },
    );
    let name = scope.names.new_value(&name.to_snake_case());
    let (bounds, position) = (
        angled(scope.generics.bounds(&values.traits)),
        scope.generics.position(&values.traits),
    );
    quote!(#doc pub const fn #name #bounds() -> #ty { [#(#spelled),*][#position] })
}
