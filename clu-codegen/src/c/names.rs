//! The names that a header adds to the host's global scope.

use std::collections::HashMap;

use clu_parse::model::Program;

use crate::common::metadata::program_stem;
use crate::common::mirror::{Body, Mirrors};
use crate::common::namer::{Dialect, Namer, spell};

pub(super) struct Names {
    /// The header's file name as it follows `clugGet_`: `saxpy_cl_h`.
    pub header: String,
    pub programs: Vec<ProgramNames>,
    pub types: Vec<TypeNames>,
    /// For each of the mirrors' aliases.
    pub aliases: Vec<String>,
}

pub(super) struct ProgramNames {
    /// What follows `clugGet_`: the header's name, and among several files also the file's.
    pub getter: String,
    /// What the macros of its constants start with: `clug_nbody`.
    pub constant_prefix: String,
    /// For each kernel, what follows `clug_` and `clugCreate_`.
    pub kernels: Vec<String>,
    /// For each constant, its macro: `clug_nbody_TILE`. Files often share a name such as `TILE`
    /// and not its value, so the file's name is part of it.
    pub constants: Vec<String>,
}

pub(super) struct TypeNames {
    /// `clug_Particle`.
    pub name: String,
    /// The constants of an enum, by their name in the source: `clug_Color_RED`.
    pub enumerators: HashMap<String, String>,
}

impl Names {
    pub fn new(programs: &[Program], mirrors: &Mirrors, prefix: &str, file_name: &str) -> Self {
        let header = spell(Dialect::Suffix, file_name);
        let mut scope = Namer::new(Dialect::Suffix);
        let mut kernels = scope.claim_all(kernel_names(programs)).into_iter();

        let type_names = claim_types(&mut scope, mirrors.types.iter().map(|t| &*t.name));
        let aliases = claim_types(&mut scope, mirrors.aliases.iter().map(|alias| alias.0));

        let mut member = |owner: &str, name: &str| {
            format!("{prefix}_{}", scope.claim(&format!("{owner}_{name}")))
        };
        let types = mirrors.types.iter().zip(type_names).map(|(mirror, name)| {
            let enumerators = match mirror.body {
                Body::Enum(_, enumerators) => enumerators,
                _ => &[],
            };
            TypeNames {
                enumerators: enumerators
                    .iter()
                    .map(|e| (e.name.clone(), member(&name, &e.name)))
                    .collect(),
                name: format!("{prefix}_{name}"),
            }
        });
        let types = types.collect();

        let stems = Namer::new(Dialect::Suffix).claim_all(programs.iter().map(program_stem));
        let names = programs.iter().zip(stems).map(|(program, stem)| {
            let constants = program.constants.iter();
            ProgramNames {
                getter: match programs.len() {
                    1 => header.clone(),
                    _ => format!("{header}_{stem}"),
                },
                constant_prefix: format!("{prefix}_{stem}"),
                kernels: kernels.by_ref().take(program.kernels.len()).collect(),
                constants: constants.map(|item| member(&stem, &item.name)).collect(),
            }
        });
        Self {
            programs: names.collect(),
            header,
            types,
            aliases: aliases
                .iter()
                .map(|name| format!("{prefix}_{name}"))
                .collect(),
        }
    }
}

/// Names for types in a scope that already holds the kernels. One that is taken gains `_t`.
pub(super) fn claim_types<'a>(
    scope: &mut Namer,
    names: impl Iterator<Item = &'a str>,
) -> Vec<String> {
    let suffix = |name| if scope.is_taken(name) { "_t" } else { "" };
    let wanted: Vec<String> = names.map(|name| [name, suffix(name)].concat()).collect();
    scope.claim_all(wanted)
}

/// Every kernel's name; one that several files have starts with its file's.
fn kernel_names(programs: &[Program]) -> Vec<String> {
    let all = || {
        programs
            .iter()
            .flat_map(|program| program.kernels.iter().map(move |k| (program, &k.name)))
    };
    let mut uses: HashMap<&str, usize> = HashMap::new();
    for (_, name) in all() {
        *uses.entry(name).or_default() += 1;
    }
    all()
        .map(|(program, name)| match uses[name.as_str()] {
            1 => name.clone(),
            _ => format!("{}_{name}", program_stem(program)),
        })
        .collect()
}
