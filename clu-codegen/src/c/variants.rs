//! The kernels, types and constants that follow a file's variants. C gives each of their forms a
//! suffix, and C++ makes them templates.

use std::collections::{BTreeMap, HashMap, HashSet};

use clu_parse::Diagnostic;
use clu_parse::model::{Constant, Program};

use super::Header;
use super::cpp_kernels::element;
use crate::Result;
use crate::common::metadata::program_name;
use crate::common::mirror::{Body, DataType, Mirrors};
use crate::common::variants::{axes, followed, followed_by_kernel, kernels_by_variant};

/// Something with one name in the source. It has one form, without a suffix, if it does not vary.
pub(super) struct Generic<T> {
    pub name: String,
    /// The variants that decide its form, by their position among the file's.
    pub axes: Vec<usize>,
    pub forms: Vec<Form<T>>,
}

pub(super) struct Form<T> {
    pub item: T,
    /// The first of the program's variants that has it.
    pub variant: usize,
    /// `_float`, `_32_int`.
    pub suffix: String,
}

impl<T> Generic<T> {
    /// `items` has an entry for each variant of `program`.
    fn new(program: &Program, name: &str, followed: Vec<usize>, items: Vec<Option<T>>) -> Self {
        let (all, mut seen) = (axes(program), HashSet::new());
        let forms = items.into_iter().enumerate().filter_map(|(variant, item)| {
            let values = followed.iter().map(|&axis| {
                let value = program.variants[variant].values[axis];
                all[axis].values[value].0.as_str()
            });
            let values: Vec<&str> = values.collect();
            let suffix = values.iter().flat_map(|value| ["_", value]).collect();
            item.filter(|_| seen.insert(values)).map(|item| Form {
                item,
                variant,
                suffix,
            })
        });
        Self {
            name: name.to_owned(),
            forms: forms.collect(),
            axes: followed,
        }
    }
}

/// What one file declares, apart from the types and constants that never vary.
pub(super) struct Generics<'a> {
    /// All kernels. A form is its kernel's position.
    pub kernels: Vec<Generic<usize>>,
    pub types: Vec<Generic<DataType>>,
    pub constants: Vec<Generic<&'a Constant>>,
}

impl<'a> Generics<'a> {
    pub fn new(program: &'a Program, index: usize, mirrors: &Mirrors) -> Self {
        let variants = kernels_by_variant(program);
        let kernels = program.kernels.iter().enumerate().map(|(at, kernel)| {
            let items = variants.iter().map(|it| (!it[at].is_absent).then_some(at));
            let followed = followed_by_kernel(program, at);
            Generic::new(program, &kernel.name, followed, items.collect())
        });
        Self {
            kernels: kernels.collect(),
            types: types(program, index, mirrors),
            constants: constants(program),
        }
    }
}

fn types(program: &Program, index: usize, mirrors: &Mirrors) -> Vec<Generic<DataType>> {
    let mut types = Vec::new();
    for family in mirrors.families(index, program) {
        let forms = family.forms.iter().map(|id| id.map(DataType::Mirror));
        if let Some(&id) = family.forms.iter().flatten().next() {
            let name = &mirrors.types[id].name;
            types.push(Generic::new(program, name, family.axes, forms.collect()));
        }
    }
    let asked = by_name(program, |variant| {
        let asked = program.variants[variant].extra_types.iter();
        asked.map(|(name, ty)| (name.as_str(), mirrors.resolve(index, ty)))
    });
    for (name, forms) in asked {
        let followed = followed(program, &forms);
        if !followed.is_empty() && types.iter().all(|known| known.name != name) {
            types.push(Generic::new(program, name, followed, forms));
        }
    }
    types
}

fn constants(program: &Program) -> Vec<Generic<&Constant>> {
    let formulas = program.variants.iter().flat_map(|it| &it.formulas);
    let formulas: HashSet<&str> = formulas.map(|it| it.name.as_str()).collect();
    let all = by_name(program, |variant| {
        let constants = program.variants[variant].constants.iter();
        constants.map(|constant| (constant.name.as_str(), constant))
    });
    let all = all.into_iter().filter(|(name, _)| !formulas.contains(name));
    let generics = all.map(|(name, forms)| {
        // That a variant lacks it is a difference too.
        let facts = forms
            .iter()
            .map(|it| Some(it.map(super::constants::literal)));
        let followed = followed(program, &facts.collect::<Vec<_>>());
        Generic::new(program, name, followed, forms)
    });
    generics.collect()
}

/// For each name that `list` gives for some variant, what it stands for in each.
pub(super) fn by_name<'a, T: Clone, List: Iterator<Item = (&'a str, T)>>(
    program: &Program,
    list: impl Fn(usize) -> List,
) -> BTreeMap<&'a str, Vec<Option<T>>> {
    let (count, mut all) = (program.variants.len(), BTreeMap::new());
    for variant in 0..count {
        for (name, item) in list(variant) {
            all.entry(name).or_insert_with(|| vec![None; count])[variant] = Some(item);
        }
    }
    all
}

/// The options that pick a variant's values along some axes.
pub(super) fn options(program: &Program, followed: &[usize], variant: usize) -> Vec<String> {
    let all = axes(program);
    let options = followed.iter().map(|&axis| {
        let (value, _) = &all[axis].values[program.variants[variant].values[axis]];
        let quote = if value.contains(' ') { "\"" } else { "" };
        format!("-D{}={quote}{value}{quote}", all[axis].choice.name)
    });
    options.collect()
}

impl Header<'_> {
    /// The C++ types that pick a variant's values along some axes: `cl_float, cl_int`.
    pub(super) fn template_arguments(
        &self,
        at: usize,
        followed: &[usize],
        variant: usize,
    ) -> String {
        let program = &self.programs[at];
        let all = axes(program);
        let types = followed.iter().map(|&axis| {
            let (_, ty) = &all[axis].values[program.variants[variant].values[axis]];
            element(self, &self.mirrors.resolve(at, ty))
        });
        types.collect::<Vec<_>>().join(", ")
    }

    /// A host's own struct has one layout, so it cannot stand for one that varies.
    pub(super) fn refuse_varying_host_types(&self) -> Result<()> {
        let types = self.generics.iter().flat_map(|generics| &generics.types);
        for generic in types {
            let mut forms = generic.forms.iter().filter_map(|form| form.item.mirror());
            if forms.any(|id| self.supplied[id].is_some() || self.is_left_to_host(id)) {
                let message = format!(
                    "type `{}` follows a variant, so no one type of the host can stand for it",
                    generic.name
                );
                return Err(Diagnostic::error(message)
                    .with_help("use the mirrors that clu generates for it")
                    .into());
            }
        }
        Ok(())
    }

    fn is_left_to_host(&self, id: usize) -> bool {
        self.options.host_structs && !matches!(self.mirrors.types[id].body, Body::Enum(..))
    }

    /// Templates need a type of its own for each value of a variant.
    pub(super) fn refuse_values_alike_in_cpp(&self) -> Result<()> {
        for (at, program) in self.programs.iter().enumerate() {
            for axis in axes(program) {
                let refuse = |fault: String, help| {
                    let (name, line) = (&axis.choice.name, axis.choice.location.line);
                    let file = program.files.get(axis.choice.location.file);
                    let file = file.map_or(program_name(program), |file| &file.name);
                    let message = format!("the variant `{name}` at {file}:{line} {fault}");
                    Err(Diagnostic::error(message).with_help(help).into())
                };
                let mut seen = HashMap::new();
                for (value, ty) in axis.values {
                    let ty = self.mirrors.resolve(at, ty);
                    if (ty.innermost().mirror()).is_some_and(|id| self.is_left_to_host(id)) {
                        let fault = format!("is picked by a struct for `{value}`");
                        return refuse(fault, "generate without `--host-structs`");
                    }
                    if let Some(other) = seen.insert(khronos_type(&element(self, &ty)), value) {
                        return refuse(
                            format!("has `{other}` and `{value}`, which are one type in C++"),
                            "leave one of them out, or use the C header, which works in C++ too",
                        );
                    }
                }
            }
        }
        Ok(())
    }
}

/// The type that Khronos' headers make this one an alias of.
fn khronos_type(name: &str) -> String {
    match name.strip_suffix('3') {
        Some(stem) if name.starts_with("cl_") => format!("{stem}4"),
        _ if name == "cl_half" => "cl_ushort".into(),
        _ => name.into(),
    }
}
