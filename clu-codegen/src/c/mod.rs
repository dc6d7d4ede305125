//! C and C++ headers. Both are made of the same parts, so they can be mixed in one program.

mod c_constants;
mod c_header;
mod c_kernels;
mod constants;
mod contracts;
mod cpp_header;
mod cpp_kernels;
mod cpp_templates;
mod definitions;
mod expressions;
mod fingerprint;
mod frame;
mod metadata;
mod names;
mod parameters;
mod records;
mod settings;
mod source;
mod supplied;
mod text;
mod types;
mod variants;

use clu_parse::model::{Kernel, Program};

use crate::common::mirror::Mirrors;
use crate::common::variants::kernels_by_variant;
use crate::options::EmitOptions;
use crate::{Result, Unit};
use fingerprint::Fingerprint;
use names::Names;
use settings::Derived;
pub(crate) use supplied::unchecked_fields;
use variants::Generics;

pub(crate) fn c_header(unit: &Unit, file_name: &str) -> Result<String> {
    Ok(c_header::emit(&Header::new(unit, file_name)?))
}

pub(crate) fn cpp_header(unit: &Unit, file_name: &str) -> Result<String> {
    let header = Header::new(unit, file_name)?;
    header.refuse_values_alike_in_cpp()?;
    Ok(cpp_header::emit(&header))
}

/// What every part of one header is written from.
struct Header<'a> {
    programs: &'a [Program],
    options: &'a EmitOptions,
    mirrors: Mirrors<'a>,
    /// For each program.
    generics: Vec<Generics<'a>>,
    derived: Vec<Vec<Derived<'a>>>,
    names: Names,
    /// For each mirror, the host's own type if an option supplies one.
    supplied: Vec<Option<&'a str>>,
    /// For each mirror, what tells it from another type of its name.
    layouts: Vec<Fingerprint>,
    /// What tells this header from another of its name.
    identity: Fingerprint,
}

impl<'a> Header<'a> {
    fn new(unit: &'a Unit, file_name: &str) -> Result<Self> {
        let (programs, options) = (&unit.programs[..], &unit.options);
        let mirrors = Mirrors::new(programs)?;
        let supplied = types::supplied(programs, &mirrors, options)?;
        let layouts = fingerprint::of_mirrors(&mirrors, &supplied);
        let generics = programs.iter().enumerate();
        let generics = generics.map(|(index, program)| Generics::new(program, index, &mirrors));
        let generics: Vec<Generics> = generics.collect();
        let derived: Vec<Vec<Derived>> = programs.iter().map(settings::derived).collect();
        let header = Self {
            names: Names::new(unit, &mirrors, &generics, &derived, file_name),
            identity: fingerprint::of_header(unit, file_name, &layouts),
            programs,
            options,
            mirrors,
            supplied,
            layouts,
            generics,
            derived,
        };
        header.refuse_varying_host_types()?;
        Ok(header)
    }

    /// The kernels of the program with this index, each in all its forms.
    fn kernels(&self, program: usize) -> impl Iterator<Item = Entry<'_>> {
        let variants = kernels_by_variant(&self.programs[program]);
        let generics = self.generics[program].kernels.iter();
        let forms = generics.flat_map(|it| it.forms.iter().map(|form| (&it.axes, form)));
        let names = &self.names.programs[program].kernels;
        forms.zip(names).map(move |((axes, form), name)| Entry {
            kernel: &variants[form.variant][form.item],
            program,
            index: form.item,
            axes,
            variant: form.variant,
            name,
        })
    }
}

/// A kernel in one of its forms, and its place in the header.
#[derive(Clone, Copy)]
struct Entry<'a> {
    kernel: &'a Kernel,
    program: usize,
    /// Its index in the program.
    index: usize,
    /// The variants that it is generic over, and one of the program's that has this form.
    axes: &'a [usize],
    variant: usize,
    /// What follows `clug_`, `clugCreate_` and the like.
    name: &'a str,
}

/// How a header writes the functions that describe one program.
struct Style {
    /// What makes a function fit for a header.
    inline: &'static str,
    null: &'static str,
    /// The function that gives the program's description.
    describe: String,
    /// What the names of its other functions start with.
    stem: String,
}
