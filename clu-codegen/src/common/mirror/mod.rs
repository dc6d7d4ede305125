//! The structs, unions and enums that the host mirrors, over all files of one call.

pub(crate) mod families;
mod members;
mod merge;
mod names;
mod vectors;

use clu_parse::Diagnostic;
use clu_parse::model::{Enumerator, Layout, Program, RecordKind, Scalar, Type};

/// A [`Type`] that means the same in every program.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum DataType {
    Void,
    Scalar(Scalar),
    Vector(Scalar, u32),
    Pointer,
    Array(Box<DataType>, u64),
    /// An index into [`Mirrors::types`].
    Mirror(usize),
}

impl DataType {
    /// Its index in [`Mirrors::types`], if it is a struct, union or enum.
    pub fn mirror(&self) -> Option<usize> {
        match self {
            Self::Mirror(index) => Some(*index),
            _ => None,
        }
    }

    /// Whether it is a vector, or has one at some depth.
    pub fn holds_vector(&self, mirrors: &[Mirror]) -> bool {
        match self.innermost() {
            Self::Vector(..) => true,
            Self::Mirror(id) => matches!(&mirrors[*id].body, Body::Record(it) if it.holds_vector),
            _ => false,
        }
    }

    /// The type under any arrays.
    pub fn innermost(&self) -> &Self {
        let mut ty = self;
        while let Self::Array(element, _) = ty {
            ty = element;
        }
        ty
    }
}

/// A struct, union or enum.
#[derive(Debug)]
pub(crate) struct Mirror<'a> {
    /// Its name, not yet through a namer, and not always unique: a tag and a typedef may be alike.
    pub name: String,
    /// If not, `name` comes from its first use: `Shape_data`, `Shape_anon0`, `kernel_parameter`.
    pub is_named: bool,
    pub tag: Option<&'a str>,
    pub doc: &'a str,
    /// `None` for [`Body::Incomplete`].
    pub layout: Option<Layout>,
    pub body: Body<'a>,
}

#[derive(Debug)]
pub(crate) enum Body<'a> {
    Record(RecordBody<'a>),
    Enum(Scalar, &'a [Enumerator]),
    /// A record that no file defines.
    Incomplete,
}

#[derive(Debug)]
pub(crate) struct RecordBody<'a> {
    pub kind: RecordKind,
    /// In a struct they follow each other without a gap up to its size. In a union that no field
    /// fills, the last is padding of the whole size.
    pub members: Vec<Member<'a>>,
    /// Some field's type is more aligned than its offset or the record is: pack the members to 1.
    pub needs_packing: bool,
    /// The members, packed if need be, are less aligned than the record: state its alignment.
    pub needs_alignment: bool,
    /// It has a flexible member at some depth.
    pub holds_flexible: bool,
    /// It has a vector at some depth.
    pub holds_vector: bool,
}

impl<'a> RecordBody<'a> {
    /// The members that are not padding.
    pub fn fields(&self) -> impl Iterator<Item = &MirrorField<'a>> {
        self.members.iter().filter_map(|member| match member {
            Member::Field(field) => Some(field),
            Member::Padding(_) => None,
        })
    }

    /// The last field, if it is an array whose elements lie past the fields before it.
    pub fn flexible(&self) -> Option<&MirrorField<'a>> {
        let last = self.fields().last();
        last.filter(|field| matches!(field.ty, DataType::Array(_, 0)))
    }
}

#[derive(Debug)]
pub(crate) enum Member<'a> {
    Field(MirrorField<'a>),
    /// This many bytes that no field uses.
    Padding(u64),
}

#[derive(Debug)]
pub(crate) struct MirrorField<'a> {
    /// Its name, not yet through a namer; `anon0`, `anon1`, ... for anonymous records.
    pub name: String,
    pub is_anonymous: bool,
    pub ty: DataType,
    pub offset: u64,
    pub size: u64,
    /// The alignment of its type, which `offset` may not honour.
    pub align: u64,
    pub doc: &'a str,
}

/// The types of several programs, each once.
#[derive(Debug, Default)]
pub(crate) struct Mirrors<'a> {
    /// Each after those it contains.
    pub types: Vec<Mirror<'a>>,
    /// Types that were asked for by a name other than the one they are mirrored under.
    pub aliases: Vec<(&'a str, DataType)>,
    /// For each program, where its records and enums are in `types`.
    places: Vec<Places>,
}

#[derive(Debug)]
struct Places {
    records: Vec<usize>,
    enums: Vec<usize>,
}

impl<'a> Mirrors<'a> {
    /// Types with one name and one layout become one mirror.
    ///
    /// # Errors
    ///
    /// One for each name that two files lay out differently.
    pub fn new(programs: &'a [Program]) -> Result<Self, Vec<Diagnostic>> {
        merge::merge(programs)
    }

    /// The shared form of a type of the program with this index.
    pub fn resolve(&self, program: usize, ty: &Type) -> DataType {
        match ty {
            Type::Void => DataType::Void,
            Type::Scalar(scalar) => DataType::Scalar(*scalar),
            Type::Vector(scalar, lanes) => DataType::Vector(*scalar, *lanes),
            Type::Pointer => DataType::Pointer,
            Type::Array(element, length) => {
                DataType::Array(Box::new(self.resolve(program, element)), *length)
            }
            Type::Record(id) => DataType::Mirror(self.places[program].records[id.0]),
            Type::Enum(id) => DataType::Mirror(self.places[program].enums[id.0]),
        }
    }
}
