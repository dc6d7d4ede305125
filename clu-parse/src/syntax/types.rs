//! Types as C has them, with qualifiers. The model keeps only what a host needs of these.

use std::ops::Range;
use std::rc::Rc;

use crate::fault::{Fault, Result};
use crate::limits;
use crate::model::{Access, ImageType, Scalar};
use crate::text::token::Token;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Space {
    Private,
    Generic,
    Global,
    Constant,
    Local,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Qualifiers {
    pub is_const: bool,
    pub is_volatile: bool,
    pub is_restrict: bool,
    pub space: Option<Space>,
    pub access: Option<Access>,
}

#[derive(Clone)]
pub(crate) enum Shape {
    Void,
    /// With its own name where that makes it another type to the compiler: `size_t`, `atomic_int`.
    Scalar(Scalar, Option<&'static str>),
    /// With whether it is one of the types that OpenCL C has a name for.
    Vector(Scalar, u32, bool),
    Pointer(Rc<CType>),
    Array(Rc<CType>, Option<u64>),
    /// With its result, and its parameter list as indices into the tokens of the declaration.
    Function(Rc<CType>, Range<usize>),
    Record(usize),
    Enum(usize),
    Image(ImageType),
    Pipe(Rc<CType>),
    Sampler,
    Queue,
    /// A built-in type that the host can neither pass nor lay out.
    Opaque(&'static str),
}

#[derive(Clone)]
pub(crate) struct CType {
    pub shape: Shape,
    /// Those of an array are its elements'.
    pub qualifiers: Qualifiers,
    /// The alignment that a typedef gave it.
    pub align: Option<u32>,
    /// How many pointers, arrays and functions it is made of.
    depth: u16,
}

impl From<Shape> for CType {
    fn from(shape: Shape) -> Self {
        Self {
            shape,
            qualifiers: Qualifiers::default(),
            align: None,
            depth: 0,
        }
    }
}

impl From<Scalar> for CType {
    fn from(scalar: Scalar) -> Self {
        Shape::Scalar(scalar, None).into()
    }
}

impl CType {
    /// A pointer, array, function or pipe made from this type.
    pub fn derive(self, at: Token, shape: impl FnOnce(Rc<Self>) -> Shape) -> Result<Self> {
        if usize::from(self.depth) == limits::NESTING {
            return Err(Fault::new(at, limits::nesting_message("types")));
        }
        let (depth, inherited) = (self.depth + 1, self.qualifiers);
        let shape = shape(Rc::new(self));
        let qualifiers = if matches!(shape, Shape::Array(..)) {
            inherited
        } else {
            Qualifiers::default()
        };
        Ok(Self {
            shape,
            qualifiers,
            align: None,
            depth,
        })
    }

    pub fn qualified(mut self, more: Qualifiers) -> Self {
        let own = &mut self.qualifiers;
        own.is_const |= more.is_const;
        own.is_volatile |= more.is_volatile;
        own.is_restrict |= more.is_restrict;
        own.space = more.space.or(own.space);
        own.access = more.access.or(own.access);
        self
    }

    /// What a pointer points to, or an array's element with the array's qualifiers.
    pub fn element(&self) -> Option<Self> {
        match &self.shape {
            Shape::Pointer(target) => Some((**target).clone()),
            Shape::Array(element, _) => Some((**element).clone().qualified(self.qualifiers)),
            _ => None,
        }
    }

    /// The type itself, or what its arrays hold.
    pub fn innermost(&self) -> &Self {
        let mut ty = self;
        while let Shape::Array(element, _) = &ty.shape {
            ty = element;
        }
        ty
    }

    /// What is left without pointers, arrays and pipes.
    pub fn leaf(&self) -> &Self {
        match &self.shape {
            Shape::Pointer(inner) | Shape::Array(inner, _) | Shape::Pipe(inner) => inner.leaf(),
            _ => self,
        }
    }

    pub fn depth(&self) -> usize {
        self.depth.into()
    }
}
