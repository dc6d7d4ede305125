//! The host's names for the device's types.

use clu_parse::Diagnostic;
use clu_parse::model::{Parameter, Program, Scalar, Type};

use super::names::Alias;
use super::{Header, records};
use crate::Result;
use crate::common::mirror::{Body, DataType, Mirrors};
use crate::common::namer::{Dialect, spell};
use crate::options::EmitOptions;

pub(super) fn scalar(scalar: Scalar) -> String {
    match scalar {
        // A device may leave any byte in a bool.
        Scalar::Bool => "cl_uchar".into(),
        // C has no 128-bit integer, but these have its size and alignment.
        Scalar::LongLong => "cl_long2".into(),
        Scalar::UlongLong => "cl_ulong2".into(),
        _ => format!("cl_{}", scalar.name()),
    }
}

/// Whether the Khronos headers have vectors of this length.
pub(super) fn is_standard(lanes: u32) -> bool {
    matches!(lanes, 2 | 3 | 4 | 8 | 16)
}

impl Header<'_> {
    /// The name of a type, or for an array that of its elements.
    pub(super) fn type_name(&self, ty: &DataType) -> String {
        match ty {
            DataType::Void => "void".into(),
            DataType::Scalar(one) => scalar(*one),
            DataType::Vector(one, lanes) if is_standard(*lanes) => {
                format!("{}{lanes}", scalar(*one))
            }
            DataType::Vector(one, lanes) => format!("clu_{}{lanes}", one.name()),
            DataType::Pointer => "cl_ulong".into(),
            DataType::Array(element, _) => self.type_name(element),
            DataType::Mirror(id) => match self.mirrors.types[*id].body {
                Body::Enum(one, _) if self.options.host_structs => scalar(one),
                _ => self.names.types[*id].name.clone(),
            },
        }
    }

    /// `cl_float name[2][3]`.
    pub(super) fn declaration(&self, mut ty: &DataType, name: &str) -> String {
        let mut text = format!("{} {name}", self.type_name(ty));
        while let DataType::Array(element, length) = ty {
            text += &format!("[{length}]");
            ty = element;
        }
        text
    }

    /// Whether it is a struct or union that the host declares for itself.
    pub(super) fn is_host_struct(&self, program: usize, ty: &Type) -> bool {
        self.options.host_structs
            && matches!(self.mirrors.resolve(program, ty).innermost(), DataType::Mirror(id)
                if !matches!(self.mirrors.types[*id].body, Body::Enum(..)))
    }

    /// The type of a parameter that is passed by value.
    pub(super) fn value_type(&self, program: usize, parameter: &Parameter, ty: &Type) -> String {
        if !self.is_host_struct(program, ty) {
            return self.type_name(&self.mirrors.resolve(program, ty));
        }
        let words = parameter.spelled_type.split(' ');
        let words: Vec<String> = words.map(|word| spell(Dialect::C, word)).collect();
        words.join(" ")
    }

    /// The aliases that the header defines.
    pub(super) fn aliases(&self) -> impl Iterator<Item = &Alias> {
        let aliases = self.names.aliases.iter();
        aliases.filter(|alias| self.is_defined(&alias.ty))
    }

    /// Whether the header has a name for it.
    pub(super) fn is_defined(&self, ty: &DataType) -> bool {
        let is_inlined = |id| !self.defined_types().contains(&id);
        !self.options.host_structs && self.has_values(ty) && !ty.mirror().is_some_and(is_inlined)
    }

    fn has_values(&self, ty: &DataType) -> bool {
        match ty {
            DataType::Void | DataType::Array(_, 0) => false,
            DataType::Array(element, _) => self.has_values(element),
            DataType::Mirror(id) => self.mirrors.types[*id].layout.is_some(),
            _ => true,
        }
    }

    /// The mirrors that the header defines.
    pub(super) fn defined_types(&self) -> Vec<usize> {
        let types = &self.mirrors.types;
        let mut is_defined: Vec<bool> = types.iter().map(|t| t.layout.is_some()).collect();
        for mirror in types {
            if let Body::Record(body) = &mirror.body {
                for (id, _) in body.fields().filter_map(|f| records::inlined(self, f)) {
                    is_defined[id] &= types[id].is_named;
                }
            }
        }
        let ids = (0..types.len()).filter(|&id| is_defined[id] && !self.options.host_structs);
        ids.collect()
    }
}

/// For each mirror, the type that an option puts in its place.
pub(super) fn supplied<'a>(
    programs: &[Program],
    mirrors: &Mirrors,
    options: &'a EmitOptions,
) -> Result<Vec<Option<&'a str>>> {
    let mut supplied = vec![None; mirrors.types.len()];
    for (name, host_type) in &options.supplied_types {
        let is_allowed = |c: char| c.is_ascii_alphanumeric() || "_:<>, ".contains(c);
        if host_type.trim().is_empty() || !host_type.chars().all(is_allowed) {
            let message = format!("`{host_type}`, supplied for `{name}`, is no C or C++ type name");
            return Err(Diagnostic::error(message).into());
        }
        for (index, program) in programs.iter().enumerate() {
            for (_, ty) in program.extra_types.iter().filter(|(n, _)| n == name) {
                let DataType::Mirror(id) = mirrors.resolve(index, ty) else {
                    let message = format!("a type is supplied for `{name}`, which has no mirror");
                    let help = "only a struct, union or enum can be replaced";
                    return Err(Diagnostic::error(message).with_help(help).into());
                };
                supplied[id] = Some(host_type.as_str());
            }
        }
    }
    Ok(supplied)
}
