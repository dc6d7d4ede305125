//! The integers of a contract.

use std::fmt;
use std::ops::{Add, BitAnd, BitOr, BitXor, Div, Mul, Rem, Shl, Shr, Sub};

use clu_interface::{Operator, Undefined};

use crate::Pod;

/// A signed 64-bit integer whose arithmetic never wraps: a step without an exact result makes
/// everything that depends on it undefined. Generated contracts compute with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Exact {
    /// For an unsigned input that is too large, its bits.
    value: i64,
    fault: Option<Undefined>,
}

impl Exact {
    /// An element past the end of an array.
    pub const OUT_OF_BOUNDS: Self = Self {
        value: 0,
        fault: Some(Undefined::Index),
    };

    /// The integer of type `I` at `offset` bytes into `memory`, or 0 if there is none.
    #[inline]
    pub fn read<I: Pod + Into<Self>>(memory: &[impl Pod], offset: usize) -> Self {
        let bytes: &[u8] = bytemuck::try_cast_slice(memory).unwrap_or_default();
        let bytes = bytes.get(offset..).and_then(|it| it.get(..size_of::<I>()));
        bytes.map_or(0.into(), |it| bytemuck::pod_read_unaligned::<I>(it).into())
    }

    /// Its value, if it has one.
    #[inline]
    pub fn get(self) -> Option<i64> {
        self.result().ok()
    }

    #[inline]
    pub(super) fn result(self) -> Result<i64, Undefined> {
        self.fault.map_or(Ok(self.value), Err)
    }

    /// Whether it has a value other than 0.
    #[inline]
    pub fn holds(self) -> bool {
        self.get().is_some_and(|value| value != 0)
    }

    /// `self ? yes : no`. The side that is not taken need have no value.
    #[inline]
    #[must_use]
    pub fn select(self, yes: Self, no: Self) -> Self {
        match self.result() {
            Ok(0) => no,
            Ok(_) => yes,
            Err(_) => self,
        }
    }

    #[inline(always)]
    fn apply(self, operator: Operator, right: Self) -> Self {
        let outcome = self.result().and_then(|left| match (operator, left) {
            (Operator::And, 0) => Ok(0),
            (Operator::Or, left) if left != 0 => Ok(1),
            _ => operator.apply(left, right.result()?),
        });
        outcome.into()
    }
}

macro_rules! methods {
    ($($method:ident $operator:ident $text:literal)*) => {
        impl Exact {$(
            #[doc = concat!("`", $text, "` of OpenCL C.")]
            #[inline]
            #[must_use]
            pub fn $method(self, right: impl Into<Self>) -> Self {
                self.apply(Operator::$operator, right.into())
            }
        )*}
    };
}

methods! {
    less Less "<" greater Greater ">" at_most AtMost "<=" at_least AtLeast ">="
    equal Equal "==" unequal Unequal "!=" and And "&&" or Or "||" min Min "min" max Max "max"
}

macro_rules! operators {
    ($($name:ident $method:ident $operator:ident,)*) => {$(
        impl<R: Into<Self>> $name<R> for Exact {
            type Output = Self;

            #[inline]
            fn $method(self, right: R) -> Self {
                self.apply(Operator::$operator, right.into())
            }
        }
    )*};
}

operators! {
    Add add Add, Sub sub Subtract, Mul mul Multiply, Div div Divide, Rem rem Remainder,
    Shl shl ShiftLeft, Shr shr ShiftRight, BitAnd bitand BitAnd, BitXor bitxor BitXor,
    BitOr bitor BitOr,
}

macro_rules! integers {
    ($($integer:ty)*) => {$(
        impl From<$integer> for Exact {
            #[inline]
            fn from(value: $integer) -> Self {
                let is_too_large = value as i128 > i64::MAX.into();
                Self { value: value as i64, fault: is_too_large.then_some(Undefined::Overflow) }
            }
        }
    )*};
}

integers!(bool i8 u8 i16 u16 i32 u32 i64 u64 usize);

impl From<Result<i64, Undefined>> for Exact {
    #[inline]
    fn from(outcome: Result<i64, Undefined>) -> Self {
        Self {
            value: outcome.unwrap_or(0),
            fault: outcome.err(),
        }
    }
}

/// A clause as the file writes it, and the name and value of each of its inputs, for a refusal.
#[derive(Clone, Copy, Debug)]
pub struct Site<'a>(pub &'a str, pub &'a [(&'a str, Exact)]);

impl fmt::Display for Site<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "(`{}`", self.0)?;
        for (name, input) in self.1 {
            match input.get() {
                Some(value) => write!(f, ", {name} = {value}")?,
                None => write!(f, ", {name} = {}", input.value.cast_unsigned())?,
            }
        }
        f.write_str(")")
    }
}
