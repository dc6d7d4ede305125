//! What has been declared so far.

use rustc_hash::FxHashMap;

use super::expression::Operand;
use super::types::{CType, Shape};
use crate::Standard;
use crate::doubt::Doubt;
use crate::fault::{Fault, Result};
use crate::limits;
use crate::model::{Layout, Number, RecordKind, Scalar};
use crate::source::trace::Test;
use crate::text::symbol::Symbol;
use crate::text::token::{Position, Token};

/// The first and last token of a declaration, to find its comment by.
#[derive(Clone, Copy)]
pub(crate) struct Extent {
    pub first: Position,
    pub last: Position,
}

#[derive(Clone)]
pub(crate) enum Meaning {
    Type(CType),
    Value(Operand),
    /// Its declaration could not be read.
    Broken(Fault),
}

pub(crate) struct Entry {
    pub meaning: Meaning,
    /// A test of the device on which its declaration depends.
    pub cause: Option<Test>,
    /// Why a constant that is worked out from it would be uncertain.
    pub doubt: Option<Doubt>,
    /// How many function bodies were read before it.
    pub bodies_before: u32,
}

/// What structs, unions and enums have in common.
pub(crate) struct Tagged {
    /// The `struct`, `union` or `enum` of its definition, or else of its first mention.
    pub keyword: Token,
    pub tag: Option<Token>,
    /// Its first typedef.
    pub alias: Option<Token>,
    /// Where the declaration that defines it starts.
    pub start: Position,
    /// Whether its tag means nothing outside the parameter list that it is first named in.
    pub is_local: bool,
    /// Why its definition could not be read.
    pub fault: Option<Fault>,
    pub cause: Option<Test>,
    /// Why its layout is uncertain.
    pub doubt: Option<Doubt>,
}

pub(crate) struct RecordType {
    pub head: Tagged,
    pub kind: RecordKind,
    pub members: Vec<Member>,
    /// `None` until it is defined.
    pub layout: Option<Layout>,
    /// The depth of its deepest member.
    pub depth: usize,
    /// How many values initialize it without braces.
    pub leaves: u64,
    /// From attributes of earlier declarations.
    pub is_packed: bool,
    pub align: Option<u32>,
    /// A member, at any depth, of a type that cannot be passed by value, and that type.
    pub unpassable: Option<(Token, &'static str)>,
}

pub(crate) struct Member {
    pub name: Option<Token>,
    pub ty: CType,
    pub offset: u64,
    pub size: u64,
    /// How many values of an initializer without braces come before it.
    pub first_leaf: u64,
    pub extent: Extent,
}

pub(crate) struct EnumType {
    pub head: Tagged,
    /// `None` until it is defined.
    pub scalar: Option<Scalar>,
    /// From `aligned`.
    pub align: Option<u32>,
    /// Its enumerators, in [`Scope::constants`].
    pub constants: Vec<usize>,
}

/// An enumerator or a scalar `constant` variable.
pub(crate) struct NamedNumber {
    pub name: Token,
    pub scalar: Scalar,
    pub value: Number,
    pub doubt: Option<Doubt>,
    pub member_of: Option<usize>,
    pub extent: Extent,
}

#[derive(Clone, Default)]
pub(crate) struct KernelTraits {
    pub work_group: Option<[u32; 3]>,
    pub attributes: Vec<String>,
    /// Where each declaration starts, the latest last.
    pub starts: Vec<Position>,
}

pub(crate) struct KernelHead {
    pub name: Token,
    pub parameters: Vec<ParameterHead>,
    pub traits: KernelTraits,
}

#[derive(Clone)]
pub(crate) struct ParameterHead {
    pub name: Option<Token>,
    /// With an array adjusted to a pointer.
    pub ty: CType,
    /// The token that names the type which its declarator starts from, if one token does, and that type.
    pub base: Option<(Token, CType)>,
    pub declaration: String,
    pub spelled_type: String,
    pub extent: Extent,
    pub cause: Option<Test>,
}

#[derive(Default)]
pub(crate) struct Scope {
    pub standard: Standard,
    /// A floating literal without a suffix is a `float`.
    pub has_single_constants: bool,
    /// How many macros there are so far.
    pub macros: usize,
    /// How many function bodies were read.
    pub bodies: u32,
    pub names: FxHashMap<Symbol, Entry>,
    /// Each is a [`Shape::Record`] or a [`Shape::Enum`].
    pub tags: FxHashMap<Symbol, Shape>,
    pub records: Vec<RecordType>,
    pub enums: Vec<EnumType>,
    pub constants: Vec<NamedNumber>,
    pub kernels: Vec<KernelHead>,
    /// Where each kernel is defined.
    pub kernel_sites: FxHashMap<Symbol, Position>,
    /// What prototypes said of kernels that are not yet defined.
    pub prototypes: FxHashMap<Symbol, KernelTraits>,
    /// How many members and parameters were read.
    pub parts: usize,
}

impl Scope {
    /// Fails once more is declared than the limit allows.
    pub fn check_room(&self, at: Token) -> Result<()> {
        let tagged = self.records.len() + self.enums.len();
        let named =
            self.names.len().max(self.constants.len()) + self.kernels.len() + self.prototypes.len();
        if tagged + named + self.parts + self.macros <= limits::DECLARED_NAMES {
            return Ok(());
        }
        Err(Fault::new(at, limits::names_message()))
    }

    /// The number type that holds a value of this type.
    pub fn scalar_of(&self, ty: &CType) -> Option<Scalar> {
        match ty.shape {
            Shape::Scalar(scalar, _) => Some(scalar),
            Shape::Enum(index) => self.enums[index].scalar,
            _ => None,
        }
    }

    pub fn head(&self, shape: &Shape) -> Option<&Tagged> {
        match *shape {
            Shape::Record(index) => Some(&self.records[index].head),
            Shape::Enum(index) => Some(&self.enums[index].head),
            _ => None,
        }
    }

    pub fn head_mut(&mut self, shape: &Shape) -> Option<&mut Tagged> {
        match *shape {
            Shape::Record(index) => Some(&mut self.records[index].head),
            Shape::Enum(index) => Some(&mut self.enums[index].head),
            _ => None,
        }
    }

    /// A member by name, through anonymous members too, with its offset.
    pub fn member(&self, record: usize, name: Symbol) -> Option<(&Member, u64)> {
        self.records[record].members.iter().find_map(|member| {
            match (member.name, &member.ty.shape) {
                (Some(own), _) => (own.symbol == name).then_some((member, member.offset)),
                (None, Shape::Record(inner)) => self
                    .member(*inner, name)
                    .map(|(found, offset)| (found, member.offset + offset)),
                (None, _) => None,
            }
        })
    }
}
