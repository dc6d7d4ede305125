//! The structs, unions and enums that follow a variant.
//!
//! Each form has a name of its own, such as `StepFloat`. Where the forms have the same fields, it
//! is an alias of one generic struct. Otherwise `Step<T>` is an alias of the form.

use clu_parse::model::{Program, RecordKind};
use proc_macro2::TokenStream;
use quote::quote;

use super::{Generics, Table, angled, record};
use crate::common::mirror::{Body, DataType, Mirrors, RecordBody};
use crate::rust::names::members;
use crate::rust::scope::Scope;
use crate::rust::storage::Storage;
use crate::rust::{assertions, docs};

pub(in crate::rust) struct Family {
    /// As in the source.
    pub name: String,
    /// The mirror for every combination. The first stands in where no kernel reaches the type.
    pub forms: Table<usize>,
}

impl Family {
    pub(super) fn is(&self, table: &Table<DataType>) -> bool {
        let mut cells = table.cells.iter();
        table.traits == self.forms.traits
            && cells.all(|(key, ty)| ty.mirror() == self.forms.cells.get(key).copied())
    }

    fn has(&self, mirror: usize) -> bool {
        self.forms.cells.values().any(|form| *form == mirror)
    }

    /// Whether one generic struct can have the layout of every form.
    fn is_generic(&self, scope: &Scope) -> bool {
        let shape = |&form: &usize| {
            let body = struct_body(scope, form).filter(|_| !scope.is_supplied(form))?;
            let storage = Storage::new(scope, form, body);
            let is_plain = !storage.is_packed && body.fields().all(|it| storage.holds(scope, it));
            let names: Vec<&str> = body.fields().map(|it| it.name.as_str()).collect();
            is_plain.then(|| (names, storage.repr().to_string()))
        };
        let has_one_shape = (self.forms.parts(shape)).is_some_and(|it| it.traits.is_empty());
        // A form that two files reach by different variants can be an alias of one struct only.
        let families = &scope.generics.families;
        let is_own = |form: &usize| families.iter().filter(|it| it.has(*form)).count() == 1;
        has_one_shape && self.forms.cells.values().all(is_own)
    }
}

fn struct_body<'a>(scope: &'a Scope, mirror: usize) -> Option<&'a RecordBody<'a>> {
    match &scope.mirrors.types[mirror].body {
        Body::Record(body) if body.kind == RecordKind::Struct => Some(body),
        _ => None,
    }
}

impl Generics<'_> {
    pub(super) fn find_families(&mut self, programs: &[Program], mirrors: &mut Mirrors) {
        let mut renamed = Vec::new();
        for (index, program) in programs.iter().enumerate() {
            for family in mirrors.families(index, program) {
                let cells = program.variants.iter().zip(family.forms);
                let cells = cells.filter_map(|(it, form)| Some((it.values.clone(), form?)));
                let mut forms = Table::new(self.traits_of(index), cells);
                let Some(&first) = forms.first() else {
                    continue;
                };
                let name = mirrors.types[first].name.clone();
                for (key, form) in forms.cells.iter().rev() {
                    let values = forms.traits.iter().zip(key);
                    let values =
                        values.map(|(at, it)| self.traits[*at].axis.values[*it].0.as_str());
                    renamed.push((
                        *form,
                        format!("{name}_{}", Vec::from_iter(values).join("_")),
                    ));
                }
                for key in self.keys(&forms.traits) {
                    forms.cells.entry(key).or_insert(first);
                }
                // Such forms are the type arguments themselves, and the trait has their name.
                let chooses = |it: &super::Trait| it.types.contains(&DataType::Mirror(first));
                if !self.traits.iter().any(chooses)
                    && !self.families.iter().any(|it| it.forms == forms)
                {
                    self.families.push(Family { name, forms });
                }
            }
        }
        for (form, name) in renamed {
            mirrors.types[form].name = name;
        }
    }
}

impl Scope<'_> {
    /// A mirror as an alias of a generic struct, if it is one, with proof of its layout.
    pub fn generic_form(&self, mirror: usize) -> Option<TokenStream> {
        let families = &self.generics.families;
        let at = families
            .iter()
            .position(|it| it.has(mirror) && it.is_generic(self))?;
        let (forms, family) = (&families[at].forms, &self.names.families[at]);
        let (key, _) = forms.cells.iter().find(|(_, form)| **form == mirror)?;
        let arguments = forms.traits.iter().zip(key);
        let arguments =
            angled(arguments.map(|(at, it)| self.ty(&self.generics.traits[*at].types[*it])));

        let (name, body) = (&self.names.types[mirror], struct_body(self, mirror)?);
        let fields = members(body.fields().map(|it| &it.name));
        let layout = assertions::layout(
            name,
            &self.mirrors.types[mirror],
            fields.iter().zip(body.fields()),
        );
        let doc = docs::line(&format!("One form of [`{family}`]."));
        Some(quote! {
            #doc
            pub type #name = #family #arguments;
            const _: () = { #layout };
        })
    }

    /// The generic type of each family.
    pub fn generic_types(&self) -> impl Iterator<Item = TokenStream> {
        let families = self.generics.families.iter().zip(&self.names.families);
        families.map(|(family, name)| {
            let bodies = |form: &usize| struct_body(self, *form);
            if family.is_generic(self)
                && let Some(body) = family.forms.first().and_then(bodies)
            {
                return record::emit(self, name, family, body);
            }
            let doc = docs::line(&format!("The form of `{}` in this variant.", family.name));
            let forms = &family.forms;
            let cells = forms
                .cells
                .iter()
                .map(|(key, it)| (key.clone(), DataType::Mirror(*it)));
            let member =
                self.generics
                    .associate(&Table::new(&forms.traits, cells), &family.name, &doc);
            let bounds = angled(self.generics.bounds(&forms.traits));
            let mut parameters = self.generics.parameters(&forms.traits).into_iter();
            let (first, others) = (parameters.next(), angled(parameters));
            quote!(#doc pub type #name #bounds = #first::#member #others;)
        })
    }
}
