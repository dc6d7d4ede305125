//! Types of data that crosses between host and device.

use super::Location;

/// A built-in number type. `size_t` and its kin are `ulong` or `long`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs, reason = "each variant is the OpenCL type of its name")]
pub enum Scalar {
    Bool,
    Char,
    Uchar,
    Short,
    Ushort,
    Int,
    Uint,
    Long,
    Ulong,
    /// `long long`, which OpenCL C reserves and clang gives 128 bits. Never in a vector or a constant.
    LongLong,
    /// `unsigned long long`, likewise.
    UlongLong,
    Half,
    Float,
    Double,
}

impl Scalar {
    /// The name in OpenCL C.
    pub fn name(self) -> &'static str {
        match self {
            Self::Bool => "bool",
            Self::Char => "char",
            Self::Uchar => "uchar",
            Self::Short => "short",
            Self::Ushort => "ushort",
            Self::Int => "int",
            Self::Uint => "uint",
            Self::Long => "long",
            Self::Ulong => "ulong",
            Self::LongLong => "long long",
            Self::UlongLong => "unsigned long long",
            Self::Half => "half",
            Self::Float => "float",
            Self::Double => "double",
        }
    }

    /// Size in bytes, which is also the alignment.
    pub fn size(self) -> u64 {
        match self {
            Self::Bool | Self::Char | Self::Uchar => 1,
            Self::Short | Self::Ushort | Self::Half => 2,
            Self::Int | Self::Uint | Self::Float => 4,
            Self::Long | Self::Ulong | Self::Double => 8,
            Self::LongLong | Self::UlongLong => 16,
        }
    }

    /// Whether it is `half`, `float` or `double`.
    pub fn is_float(self) -> bool {
        matches!(self, Self::Half | Self::Float | Self::Double)
    }

    /// Whether it is a signed integer type.
    pub fn is_signed(self) -> bool {
        matches!(
            self,
            Self::Char | Self::Short | Self::Int | Self::Long | Self::LongLong
        )
    }
}

/// An index into [`Program::records`](super::Program).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RecordId(pub usize);

/// An index into [`Program::enums`](super::Program).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct EnumId(pub usize);

/// A type with typedefs, qualifiers and `atomic_` resolved.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Type {
    /// Only behind a pointer.
    Void,
    /// A number.
    Scalar(Scalar),
    /// A vector, never of `bool`. `ext_vector_type` also allows lengths that OpenCL has no name
    /// for; like 3, those take the room of the next power of two.
    Vector(Scalar, u32),
    /// An address on the device, of no use to the host.
    Pointer,
    /// An array, of length 0 for a flexible member.
    Array(Box<Type>, u64),
    /// A struct or union.
    Record(RecordId),
    /// An enum.
    Enum(EnumId),
}

/// Size and alignment in bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Layout {
    /// A multiple of `align`, except for an enum with `aligned`.
    pub size: u64,
    /// A power of two.
    pub align: u64,
}

impl Layout {
    pub(crate) const POINTER: Self = Self::natural(8);

    pub(crate) const fn natural(size: u64) -> Self {
        Self { size, align: size }
    }

    pub(crate) fn vector(scalar: Scalar, lanes: u32) -> Self {
        Self::natural(scalar.size() * u64::from(lanes).next_power_of_two())
    }

    pub(crate) fn repeated(self, length: u64) -> Option<Self> {
        Some(Self {
            size: self.size.checked_mul(length)?,
            ..self
        })
    }
}

/// Whether fields follow or overlay each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum RecordKind {
    /// A `struct`.
    Struct,
    /// A `union`.
    Union,
}

impl RecordKind {
    /// `struct` or `union`.
    pub fn keyword(self) -> &'static str {
        match self {
            Self::Struct => "struct",
            Self::Union => "union",
        }
    }
}

/// A struct or union.
///
/// Packing shows in the numbers alone: a field's offset need not be a multiple of its type's
/// alignment, and the record's alignment may be below a field's.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Record {
    /// Struct or union.
    pub kind: RecordKind,
    /// Its first typedef name, else its tag. A tag and a typedef may give two records one name.
    pub name: Option<String>,
    /// The name after `struct` or `union`.
    pub tag: Option<String>,
    /// `None` if it is declared but never defined. The size may be 0.
    pub layout: Option<Layout>,
    /// The members, in order.
    pub fields: Vec<Field>,
    /// The comment above it.
    pub doc: String,
    /// Where it is declared.
    pub location: Location,
}

/// A member of a struct or union.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Field {
    /// `None` for an anonymous struct or union.
    pub name: Option<String>,
    /// Its type.
    pub ty: Type,
    /// Bytes from the start of the record.
    pub offset: u64,
    /// Its size in bytes.
    pub size: u64,
    /// The comment above or beside it.
    pub doc: String,
}

/// An enum.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Enum {
    /// Its first typedef name, else its tag.
    pub name: Option<String>,
    /// The name after `enum`.
    pub tag: Option<String>,
    /// The integer type that holds it.
    pub scalar: Scalar,
    /// That of `scalar`, unless `aligned` gives it another.
    pub align: u64,
    /// Its constants, in order. Several may have one value.
    pub enumerators: Vec<Enumerator>,
    /// The comment above it.
    pub doc: String,
    /// Where it is declared.
    pub location: Location,
}

/// A constant of an enum.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Enumerator {
    /// Its name.
    pub name: String,
    /// Its value.
    pub value: i128,
    /// As for a [`Constant`](super::Constant).
    pub uncertainty: Option<String>,
    /// The comment above or beside it.
    pub doc: String,
}
