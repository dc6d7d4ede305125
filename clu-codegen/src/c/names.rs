//! The names that a header adds to the host's global scope.

use std::collections::HashMap;

use clu_parse::model::Program;

use super::settings::Derived;
use super::variants::{Generic, Generics};
use crate::Unit;
use crate::common::metadata::program_stem;
use crate::common::mirror::{Body, DataType, Mirrors};
use crate::common::namer::{Dialect, Namer, spell};

pub(super) struct Names {
    /// The header's file name as it follows `clugGet_`: `saxpy_cl_h`.
    pub header: String,
    pub programs: Vec<ProgramNames>,
    pub types: Vec<TypeNames>,
    /// Further names for types: those that an option asked for, and the forms that variants share.
    pub aliases: Vec<Alias>,
}

pub(super) struct Alias {
    pub name: String,
    /// Its name in the source, unless it is a form of something that varies.
    pub plain: Option<String>,
    pub ty: DataType,
}

pub(super) struct ProgramNames {
    /// What follows `clugGet_`: the header's name, and among several files also the file's.
    pub getter: String,
    /// What the macros of its constants start with: `clug_nbody`.
    pub constant_prefix: String,
    /// For each form of each kernel, what follows `clug_` and `clugCreate_`.
    pub kernels: Vec<String>,
    /// For each constant, its macro: `clug_nbody_TILE`. Files often share a name such as `TILE`
    /// and not its value, so the file's name is part of it.
    /// The forms of those that vary follow the fixed ones.
    pub constants: Vec<String>,
    /// For each setting, flag and constant that follows them, its function.
    pub derived: Vec<String>,
}

pub(super) struct TypeNames {
    /// `clug_Particle`.
    pub name: String,
    /// The constants of an enum, by their name in the source: `clug_Color_RED`.
    pub enumerators: HashMap<String, String>,
}

impl Names {
    pub fn new(
        unit: &Unit,
        mirrors: &Mirrors,
        generics: &[Generics],
        derived: &[Vec<Derived>],
        file_name: &str,
    ) -> Self {
        let (programs, prefix) = (&unit.programs, &unit.options.prefix);
        let header = spell(Dialect::Suffix, file_name);
        let (types, aliases) = wanted_types(mirrors, generics);
        let mut kernels = wanted_kernels(programs, generics);
        let (mut types, (mut aliases, aliased)): (_, (Vec<_>, Vec<_>)) =
            (types, aliases.into_iter().unzip());

        // A name with a suffix gives way to all of the file's own.
        let mut scope = Namer::new(Dialect::Suffix);
        for has_suffix in [false, true] {
            claim(&mut kernels, has_suffix, |names| scope.claim_all(names));
            for list in [&mut types, &mut aliases] {
                claim(list, has_suffix, |names| {
                    claim_types(&mut scope, names.into_iter())
                });
            }
        }
        let mut kernels = kernels.into_iter().map(|wanted| wanted.name);
        let type_names = types.into_iter().map(|wanted| wanted.name);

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
        let files = programs.iter().zip(generics).zip(derived).zip(stems);
        let names = files.map(|(((program, generics), derived), stem)| {
            let fixed = program.constants.iter().map(|item| item.name.clone());
            let varying = generics
                .constants
                .iter()
                .flat_map(|it| wanted(it, &it.name));
            let constants = fixed.chain(varying.map(|wanted| wanted.name));
            let count = generics.kernels.iter().map(|it| it.forms.len()).sum();
            ProgramNames {
                getter: match programs.len() {
                    1 => header.clone(),
                    _ => format!("{header}_{stem}"),
                },
                constant_prefix: format!("{prefix}_{stem}"),
                kernels: kernels.by_ref().take(count).collect(),
                constants: constants.map(|name| member(&stem, &name)).collect(),
                derived: derived.iter().map(|it| member(&stem, it.name)).collect(),
            }
        });
        let aliases = aliases
            .iter()
            .zip(aliased)
            .map(|(alias, (plain, ty))| Alias {
                name: format!("{prefix}_{}", alias.name),
                plain,
                ty,
            });
        Self {
            programs: names.collect(),
            header,
            types,
            aliases: aliases.collect(),
        }
    }
}

/// A name before and after a scope has granted it.
struct Wanted {
    name: String,
    has_suffix: bool,
}

impl Wanted {
    fn own(name: &str) -> Self {
        Self {
            name: name.to_owned(),
            has_suffix: false,
        }
    }
}

fn wanted<T>(generic: &Generic<T>, name: &str) -> Vec<Wanted> {
    let forms = generic.forms.iter().map(|form| Wanted {
        name: format!("{name}{}", form.suffix),
        has_suffix: !form.suffix.is_empty(),
    });
    forms.collect()
}

fn claim(list: &mut [Wanted], has_suffix: bool, grant: impl FnOnce(Vec<&str>) -> Vec<String>) {
    let mut chosen: Vec<&mut Wanted> = list.iter_mut().collect();
    chosen.retain(|wanted| wanted.has_suffix == has_suffix);
    let granted = grant(chosen.iter().map(|wanted| wanted.name.as_str()).collect());
    for (wanted, name) in chosen.into_iter().zip(granted) {
        wanted.name = name;
    }
}

type WantedAlias = (Wanted, (Option<String>, DataType));

/// A name for each mirror, and the aliases. A mirror that several forms share is named by the first.
fn wanted_types(mirrors: &Mirrors, generics: &[Generics]) -> (Vec<Wanted>, Vec<WantedAlias>) {
    let mut types: Vec<Wanted> = mirrors.types.iter().map(|t| Wanted::own(&t.name)).collect();
    let varying = || generics.iter().flat_map(|generics| &generics.types);
    let asked = mirrors.aliases.iter();
    let asked = asked.filter(|(name, _)| varying().all(|generic| generic.name != *name));
    let asked = asked.map(|(name, ty)| (Wanted::own(name), (Some(name.to_string()), ty.clone())));
    let mut aliases: Vec<WantedAlias> = asked.collect();
    for generic in varying() {
        for (form, wanted) in generic.forms.iter().zip(wanted(generic, &generic.name)) {
            let is_known =
                |(known, (_, ty)): &WantedAlias| known.name == wanted.name && *ty == form.item;
            match form.item.mirror().map(|id| &mut types[id]) {
                Some(own) if [&generic.name, &wanted.name].contains(&&own.name) => *own = wanted,
                _ if aliases.iter().any(is_known) => {}
                _ => aliases.push((wanted, (None, form.item.clone()))),
            }
        }
    }
    (types, aliases)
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

/// A name for each form of each kernel. One that several files have starts with its file's.
fn wanted_kernels(programs: &[Program], generics: &[Generics]) -> Vec<Wanted> {
    let all = || {
        let files = programs.iter().zip(generics);
        files.flat_map(|(program, generics)| generics.kernels.iter().map(move |k| (program, k)))
    };
    let mut uses: HashMap<&str, usize> = HashMap::new();
    for (_, kernel) in all() {
        *uses.entry(&kernel.name).or_default() += 1;
    }
    all()
        .flat_map(|(program, kernel)| match uses[kernel.name.as_str()] {
            1 => wanted(kernel, &kernel.name),
            _ => wanted(
                kernel,
                &format!("{}_{}", program_stem(program), kernel.name),
            ),
        })
        .collect()
}
