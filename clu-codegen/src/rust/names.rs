//! The Rust name of every item.

use std::cell::RefCell;
use std::collections::HashSet;

use heck::{ToShoutySnakeCase, ToSnakeCase, ToUpperCamelCase};
use proc_macro2::{Ident, Span};

use clu_parse::model::Program;

use super::generics::Family;
use crate::common::constants::SharedConstant;
use crate::common::metadata::{program_name, program_stem};
use crate::common::mirror::{Body, Mirrors};
use crate::common::namer::{Dialect, Namer, spell};

pub(super) struct Names {
    /// The private module around everything.
    pub module: Ident,
    /// One for each of [`Mirrors::types`].
    pub types: Vec<Ident>,
    /// One for each of [`Mirrors::aliases`], unless the type itself ends up with that name.
    pub aliases: Vec<Option<Ident>>,
    /// One for each type that follows a variant.
    pub families: Vec<Ident>,
    /// By program, then by kernel.
    pub kernels: Vec<Vec<Ident>>,
    pub programs: Vec<Ident>,
    pub constants: Vec<Ident>,
    /// The namers of types and of values, for items that give way to all of the above.
    spare: RefCell<(Namer, Namer)>,
}

impl Names {
    pub fn new(
        programs: &[Program],
        mirrors: &Mirrors,
        constants: &[SharedConstant],
        families: &[Family],
    ) -> Self {
        let mut namer = Namer::new(Dialect::Rust);
        let mut types: Vec<_> = mirrors.types.iter().map(|t| camel(&t.name)).collect();
        // A type that needs no change of case goes first; one without a name or an item goes last.
        let (mut named, unnamed): (Vec<usize>, Vec<usize>) = (0..types.len())
            .partition(|&at| mirrors.types[at].is_named && mirrors.types[at].layout.is_some());
        named.sort_by_key(|&at| types[at] != mirrors.types[at].name);
        let mut data_names: HashSet<_> = named.iter().map(|&at| types[at].clone()).collect();
        data_names.extend(mirrors.aliases.iter().map(|(name, _)| camel(name)));
        data_names.extend(families.iter().map(|it| camel(&it.name)));
        let families = families
            .iter()
            .map(|it| ident(&namer.claim(&camel(&it.name))));
        let families: Vec<_> = families.collect();
        for at in named {
            types[at] = namer.claim(&types[at]);
        }
        let aliases = mirrors.aliases.iter().map(|(name, ty)| {
            let name = camel(name);
            let is_redundant = ty.mirror().is_some_and(|at| types[at] == name)
                || families.iter().any(|it| *it == name);
            (!is_redundant).then(|| ident(&namer.claim(&name)))
        });
        let aliases = aliases.collect();
        let kernels = kernel_names(programs, &data_names, &mut namer);
        for at in unnamed {
            types[at] = namer.claim(&types[at]);
        }

        // The name of an enum's tuple struct is also that of a function.
        let mut values = Namer::new(Dialect::Rust);
        for (mirror, name) in mirrors.types.iter().zip(&types) {
            if matches!(mirror.body, Body::Enum(..)) {
                values.claim(name);
            }
        }
        let files = programs.iter().map(|program| {
            let name = program_name(program);
            ident(&values.claim(&shouty(name.rsplit('/').next().unwrap_or(name))))
        });
        Self {
            module: module_name(&programs[0]),
            types: types.iter().map(|name| ident(name)).collect(),
            aliases,
            families,
            kernels,
            programs: files.collect(),
            constants: constant_names(&mut values, constants.iter().map(|c| c.name.as_str())),
            spare: RefCell::new((namer, values)),
        }
    }

    /// A name for a type or trait that the source does not have.
    pub fn new_type(&self, name: &str) -> Ident {
        ident(&self.spare.borrow_mut().0.claim(&camel(name)))
    }

    /// A name for a function or static that the source does not have.
    pub fn new_value(&self, name: &str) -> Ident {
        ident(&self.spare.borrow_mut().1.claim(name))
    }
}

fn kernel_names(
    programs: &[Program],
    data_names: &HashSet<String>,
    namer: &mut Namer,
) -> Vec<Vec<Ident>> {
    let kernels = programs.iter().flat_map(|program| &program.kernels);
    let wanted: Vec<String> = kernels
        .map(|kernel| match camel(&kernel.name) {
            name if data_names.contains(&name) => name + "Kernel",
            name => name,
        })
        .collect();
    let mut names = idents(namer.claim_all(wanted)).into_iter();
    let of_program = |program: &Program| names.by_ref().take(program.kernels.len()).collect();
    programs.iter().map(of_program).collect()
}

/// Calls that can stand side by side at all differ in their first file or their first kernel.
fn module_name(program: &Program) -> Ident {
    let stem = program_stem(program);
    let name = match program.kernels.first() {
        Some(kernel) if kernel.name != stem => format!("__clu_{stem}_{}", kernel.name),
        _ => format!("__clu_{stem}"),
    };
    ident(&spell(Dialect::Rust, &name))
}

/// Constants are upper-case, since any other would turn the user's `let` of that name into a pattern.
pub(super) fn constant_names<'a>(
    namer: &mut Namer,
    names: impl Iterator<Item = &'a str>,
) -> Vec<Ident> {
    let is_upper = |name: &str| !name.chars().any(char::is_lowercase);
    let names: Vec<_> = names
        .map(|name| match spell(Dialect::Rust, name) {
            name if is_upper(&name) => Ok(namer.claim(&name)),
            name => Err(name),
        })
        .collect();
    let finish = |name: Result<_, String>| name.unwrap_or_else(|name| namer.claim(&shouty(&name)));
    idents(names.into_iter().map(finish).collect())
}

/// Names for fields or methods, which keep their spelling.
pub(super) fn members<S: AsRef<str>>(names: impl IntoIterator<Item = S>) -> Vec<Ident> {
    idents(Namer::new(Dialect::Rust).claim_all(names))
}

/// Names for a function's parameters. They start in lower case, which no constant or type does.
pub(super) fn locals<'a>(names: impl Iterator<Item = &'a str>) -> Vec<Ident> {
    members(
        names.map(|name| match spell(Dialect::Rust, name).to_snake_case() {
            name if name.starts_with(char::is_lowercase) => name,
            name => format!("field{name}"),
        }),
    )
}

/// The identifier for what a namer gave.
pub(super) fn ident(name: &str) -> Ident {
    match name.strip_prefix("r#") {
        Some(name) => Ident::new_raw(name, Span::call_site()),
        None => Ident::new(name, Span::call_site()),
    }
}

pub(super) fn idents(names: Vec<String>) -> Vec<Ident> {
    names.into_iter().map(|name| ident(&name)).collect()
}

pub(super) fn camel(name: &str) -> String {
    spell(
        Dialect::Rust,
        &spell(Dialect::Rust, name).to_upper_camel_case(),
    )
}

fn shouty(name: &str) -> String {
    spell(Dialect::Rust, name).to_shouty_snake_case()
}
