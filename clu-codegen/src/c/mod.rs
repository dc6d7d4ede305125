//! C and C++ headers. Both are made of the same parts, so they can be mixed in one program.

mod c_constants;
mod c_header;
mod c_kernels;
mod constants;
mod cpp_header;
mod cpp_kernels;
mod definitions;
mod fingerprint;
mod frame;
mod metadata;
mod names;
mod parameters;
mod records;
mod source;
mod text;
mod types;

use clu_parse::model::{Kernel, Program};

use crate::common::mirror::Mirrors;
use crate::options::EmitOptions;
use crate::{Result, Unit};
use fingerprint::Fingerprint;
use names::Names;

pub(crate) fn c_header(unit: &Unit, file_name: &str) -> Result<String> {
    Ok(c_header::emit(&Header::new(unit, file_name)?))
}

pub(crate) fn cpp_header(unit: &Unit, file_name: &str) -> Result<String> {
    Ok(cpp_header::emit(&Header::new(unit, file_name)?))
}

/// What every part of one header is written from.
struct Header<'a> {
    programs: &'a [Program],
    options: &'a EmitOptions,
    mirrors: Mirrors<'a>,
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
        Ok(Self {
            names: Names::new(programs, &mirrors, &options.prefix, file_name),
            identity: fingerprint::of_header(unit, file_name, &layouts),
            programs,
            options,
            mirrors,
            supplied,
            layouts,
        })
    }

    /// The kernels of the program with this index.
    fn kernels(&self, program: usize) -> impl Iterator<Item = Entry<'_>> {
        let names = &self.names.programs[program].kernels;
        let kernels = self.programs[program].kernels.iter().zip(names);
        kernels
            .enumerate()
            .map(move |(index, (kernel, name))| Entry {
                kernel,
                program,
                index,
                name,
            })
    }
}

/// A kernel and its place in the header.
#[derive(Clone, Copy)]
struct Entry<'a> {
    kernel: &'a Kernel,
    program: usize,
    /// Its index in the program.
    index: usize,
    /// What follows `clug_`, `clugCreate_` and the like.
    name: &'a str,
}
