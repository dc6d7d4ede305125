//! The file as it is under one combination of all choices.

use rustc_hash::{FxHashMap, FxHashSet};

use super::condition::Assignment;
use super::declared::{Declared, Kind};
use super::tables::{Importer, Tables, data_of};
use crate::Options;
use crate::contract::views::{View, views};
use crate::fault::{Fault, Result};
use crate::model::{Constant, Kernel, Program, Type};
use crate::pragma::Body;
use crate::preprocess::{Macros, Pass, Preprocessor, Seen};
use crate::program::{self, Interface};
use crate::syntax::scope::Scope;
use crate::syntax::types::{CType, Shape};
use crate::syntax::{fragments, read_declarations};
use crate::text::symbol::Symbol;
use crate::text::token::Token;

pub(crate) struct Reading {
    pub assignment: Assignment,
    pub pass: Pass,
    pub scope: Scope,
    pub pragmas: Vec<Seen>,
    /// In the order of the scope's, as the host sees them, with types from the shared tables.
    pub kernels: Vec<Kernel>,
    pub kernel_indices: FxHashMap<Symbol, usize>,
    /// By kernel and parameter.
    pub views: FxHashMap<(usize, usize), View>,
    /// The parameters in whose data the device finds a pointer, likewise.
    pub pointer_holders: FxHashSet<(usize, usize)>,
    pub extra_types: Vec<(String, Type)>,
    pub constants: Vec<Constant>,
    /// The type that selects the value of each variant.
    pub selectors: Vec<Type>,
    pub reached: Vec<Shape>,
    pub requested: Vec<Shape>,
}

impl Reading {
    /// Every reading must declare the same choices, in the same way.
    pub(super) fn check_choices(&self, input: &Preprocessor, choices: &[Declared]) -> Result<()> {
        let own = self.pragmas.iter();
        let own = Vec::from_iter(own.filter(|seen| !matches!(seen.pragma.body, Body::Kernel(_))));
        let conditional = |name: Token| {
            let text = input.names.text(name.symbol);
            let message = format!("another choice decides whether `{text}` is declared");
            Fault::new(name, message).help("move this pragma out of the `#if`")
        };
        for seen in &own {
            let name = seen.pragma.name;
            let first = choices.iter().find(|it| it.name.is(name.symbol));
            let first = first.ok_or_else(|| conditional(name))?;
            if !(seen.choice.as_ref()).is_some_and(|it| it.is_like(&first.kind, &input.names)) {
                let text = input.names.text(name.symbol);
                let message = format!("another choice decides what `{text}` may be");
                let help = "declare it once with all its values, and rule out combinations with \
                            `require` in a kernel's contract";
                return Err(Fault::new(name, message).help(help));
            }
        }
        let declared: FxHashSet<Symbol> = own.iter().map(|it| it.pragma.name.symbol).collect();
        let lacking = choices
            .iter()
            .find(|it| !declared.contains(&it.name.symbol));
        lacking.map_or(Ok(()), |it| Err(conditional(it.name)))
    }
}

/// What all readings of a file share.
pub(super) struct Reader<'a> {
    pub options: &'a Options,
    pub choices: &'a [Declared],
    /// The macros before the first line.
    pub origin: Macros,
    pub tables: Tables,
}

impl Reader<'_> {
    /// Goes to the first line, with the choices defined that have a value.
    pub fn restart(&self, input: &mut Preprocessor, assignment: &Assignment) {
        input.restart(&self.origin);
        for (choice, value) in self.choices.iter().zip(assignment) {
            let definition = value.and_then(|value| choice.definition(value, &mut input.names));
            input.set_macro(choice.name.symbol, definition);
        }
    }

    /// `None` if there is an error, which is then among the input's faults.
    pub fn read(&mut self, input: &mut Preprocessor, assignment: Assignment) -> Option<Reading> {
        self.restart(input, &assignment);
        let mut scope = read_declarations(input, self.options);
        let pragmas = std::mem::take(&mut input.pragmas);
        if input.faults.has_errors() {
            return None;
        }
        let names = scope.kernels.iter().map(|kernel| kernel.name.symbol);
        let kernel_indices: FxHashMap<_, _> = names.zip(0..).collect();
        let views = views(input, &mut scope, &pragmas, &kernel_indices);
        let selectors = (self.selectors(input, &mut scope))
            .map_err(|fault| input.faults.error(fault))
            .ok()?;

        let mut retyped: Vec<_> = (views.iter())
            .filter_map(|(key, view)| Some((*key, view.ty.clone()?)))
            .collect();
        retyped.sort_unstable_by_key(|(key, _)| *key);
        let more = retyped.iter().map(|(_, ty)| ty).chain(&selectors);
        let Interface {
            program,
            more,
            reached,
            requested,
        } = program::interface(input, &mut scope, self.options, &Vec::from_iter(more))?;
        let (view_types, selectors) = more.split_at(retyped.len());
        let keys = retyped.iter().map(|(key, _)| *key);
        let view_types: FxHashMap<_, _> = keys.zip(view_types).collect();

        let mut importer = Importer::new(&mut self.tables, &program);
        let holders = pointer_holders(&program);
        let mut pointer_holders = FxHashSet::default();
        let mut kernels = program.kernels.clone();
        for (index, kernel) in kernels.iter_mut().enumerate() {
            for (position, parameter) in kernel.parameters.iter_mut().enumerate() {
                let key = (index, position);
                parameter.is_viewed_const = views.get(&key).is_some_and(|view| view.is_const);
                parameter.is_retyped = view_types.contains_key(&key);
                if let Some(ty) = data_of(&mut parameter.kind) {
                    pointer_holders.extend(holds_pointer(ty, &holders).then_some(key));
                    *ty = importer.import(view_types.get(&key).copied().unwrap_or(ty));
                }
            }
        }
        let extra_types = program.extra_types.iter();
        let extra_types = extra_types.map(|(name, ty)| (name.clone(), importer.import(ty)));
        let extra_types = extra_types.collect();
        let selectors = selectors.iter().map(|ty| importer.import(ty)).collect();
        let mut constants = program.constants.clone();
        for constant in &mut constants {
            let own = constant.member_of.take();
            constant.member_of = own.and_then(|id| importer.enums.get(&id).copied());
        }
        Some(Reading {
            assignment,
            pass: input.pass(),
            scope,
            pragmas,
            kernels,
            kernel_indices,
            views,
            pointer_holders,
            extra_types,
            constants,
            selectors,
            reached,
            requested,
        })
    }

    fn selectors(&self, input: &mut Preprocessor, scope: &mut Scope) -> Result<Vec<CType>> {
        let variants = self.choices.iter().filter_map(|choice| match choice.kind {
            Kind::Variant(type_name, _) => Some((type_name.unwrap_or(choice.name), type_name)),
            _ => None,
        });
        let selector = |(name, type_name): (Token, Option<Token>)| {
            let (tokens, _) = input.expand_open(&[name], &|_| false);
            fragments::data_type(name, &tokens, &input.names, scope).map_err(|fault| {
                let text = input.names.text(name.symbol);
                fault.help(match type_name {
                    Some(_) => format!("`{text}` must be a type under each value"),
                    None => format!(
                        "the values of a variant are types; for numbers write `variant {text} as TYPE` \
                         with the typedef that they decide, or `setting {text}`"
                    ),
                })
            })
        };
        variants.map(selector).collect()
    }
}

/// For each record, whether there is a pointer in it.
fn pointer_holders(program: &Program) -> Vec<bool> {
    let mut holders = Vec::new();
    for record in &program.records {
        let mut fields = record.fields.iter();
        holders.push(fields.any(|field| holds_pointer(&field.ty, &holders)));
    }
    holders
}

fn holds_pointer(ty: &Type, holders: &[bool]) -> bool {
    match ty {
        Type::Pointer => true,
        Type::Array(element, _) => holds_pointer(element, holders),
        Type::Record(id) => holders[id.0],
        _ => false,
    }
}
