//! What a file declares, with typedefs resolved and every type laid out.
//!
//! Sizes are those of a 64-bit little-endian device.

mod choices;
mod kernel;
mod types;

use std::path::PathBuf;

pub use choices::{Choice, Domain, Formula, Presence, Variant};
pub use clu_interface::Access;
pub use kernel::{AddressSpace, ImageType, Kernel, Parameter, ParameterKind, Qualifiers};
pub use types::{
    Enum, EnumId, Enumerator, Field, Layout, Record, RecordId, RecordKind, Scalar, Type,
};

use crate::{Diagnostic, Standard};

/// One `.cl` file with its includes: what a driver builds as one program.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Program {
    /// The kernels, in order of definition; those of the first variant if there are several.
    pub kernels: Vec<Kernel>,
    /// The structs and unions that parameters or `extra_types` reach, each after those it contains.
    pub records: Vec<Record>,
    /// The enums that parameters or `extra_types` reach.
    pub enums: Vec<Enum>,
    /// The types asked for in [`Options::extra_types`](crate::Options) that the file declares.
    pub extra_types: Vec<(String, Type)>,
    /// Numeric constants that no choice changes, with unique names.
    pub constants: Vec<Constant>,
    /// What the host may choose, in order of declaration.
    pub choices: Vec<Choice>,
    /// One for each combination of the variants' values, with the last choice counting fastest.
    /// There is one if all choices are settings and flags, and none if there is no choice. They
    /// share `records` and `enums`, where a struct that varies has an entry for each of its forms.
    pub variants: Vec<Variant>,
    /// The language version that the file was read as.
    pub standard: Standard,
    /// The source for the device, includes inlined and checks appended. It may not be UTF-8.
    pub bundle: Vec<u8>,
    /// How the bundle is divided, if [`Options::split`](crate::Options) asked for that.
    pub parts: Vec<Part>,
    /// Every file that was read, the main one first.
    pub files: Vec<File>,
    /// What deserves a look but stops nothing.
    pub warnings: Vec<Diagnostic>,
}

/// What the first use of some kernels builds. Kernels are places in [`Program::kernels`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Part {
    /// The value of `clu_part` that picks it, from 1; or 0 if it is the whole file.
    pub number: usize,
    /// The kernels that run from it.
    pub kernels: Vec<usize>,
    /// Why they are kept together, if they are several, as a clause that can follow "because".
    pub reason: Option<String>,
    /// The kernels of other parts that are compiled with it, each with such a clause.
    pub others: Vec<(usize, &'static str)>,
}

/// A file that was read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct File {
    /// The path that it was opened by.
    pub path: PathBuf,
    /// Its unique name in the bundle's `#line` directives: relative, the same on every machine.
    pub name: String,
}

/// Where something is declared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Location {
    /// An index into [`Program::files`].
    pub file: usize,
    /// The line, from 1.
    pub line: u32,
}

/// A number with a name: a `#define`, an enumerator or a scalar `constant` variable.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Constant {
    /// Its name.
    pub name: String,
    /// Its type.
    pub scalar: Scalar,
    /// Its value, which `scalar` can hold. A floating one may be infinite or NaN.
    pub value: Number,
    /// The entry of [`Program::enums`] that lists it too.
    pub member_of: Option<EnumId>,
    /// Why a kernel may see another value, as a clause that can follow "because".
    pub uncertainty: Option<String>,
    /// The comment above or beside it.
    pub doc: String,
    /// Where it is defined. `None` if an option defines it.
    pub location: Option<Location>,
}

/// The value of a constant.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Number {
    /// A value of an integer type or of `bool`.
    Integer(i128),
    /// A value of `half`, `float` or `double`.
    Float(f64),
}

impl Program {
    pub(crate) fn empty(standard: Standard) -> Self {
        Self {
            kernels: Vec::new(),
            records: Vec::new(),
            enums: Vec::new(),
            extra_types: Vec::new(),
            constants: Vec::new(),
            choices: Vec::new(),
            variants: Vec::new(),
            standard,
            bundle: Vec::new(),
            parts: Vec::new(),
            files: Vec::new(),
            warnings: Vec::new(),
        }
    }

    /// The struct or union with this id.
    pub fn record(&self, id: RecordId) -> &Record {
        &self.records[id.0]
    }

    /// The enum with this id.
    pub fn enumeration(&self, id: EnumId) -> &Enum {
        &self.enums[id.0]
    }

    /// Size and alignment; `None` for `void` and incomplete types.
    pub fn layout(&self, ty: &Type) -> Option<Layout> {
        match ty {
            Type::Void => None,
            Type::Scalar(scalar) => Some(Layout::natural(scalar.size())),
            Type::Vector(scalar, lanes) => Some(Layout::vector(*scalar, *lanes)),
            Type::Pointer => Some(Layout::POINTER),
            Type::Array(element, length) => self.layout(element)?.repeated(*length),
            Type::Record(id) => self.record(*id).layout,
            Type::Enum(id) => {
                let Enum { scalar, align, .. } = self.enumeration(*id);
                Some(Layout {
                    size: scalar.size(),
                    align: *align,
                })
            }
        }
    }

    /// The type as a person would name it: `float4`, `Particle`, `float[3]`, `pointer`.
    pub fn type_name(&self, ty: &Type) -> String {
        let mut lengths = String::new();
        let mut ty = ty;
        let base = loop {
            break match ty {
                Type::Array(element, length) => {
                    lengths += &format!("[{length}]");
                    ty = element;
                    continue;
                }
                Type::Void => "void".into(),
                Type::Scalar(scalar) => scalar.name().into(),
                Type::Vector(scalar, lanes) => format!("{}{lanes}", scalar.name()),
                Type::Pointer => "pointer".into(),
                Type::Record(id) => {
                    let record = self.record(*id);
                    record
                        .name
                        .clone()
                        .unwrap_or_else(|| record.kind.keyword().into())
                }
                Type::Enum(id) => self
                    .enumeration(*id)
                    .name
                    .clone()
                    .unwrap_or_else(|| "enum".into()),
            };
        };
        base + &lengths
    }
}
