//! The definitions of enums.

use super::arithmetic::wrap;
use super::attributes::Attributes;
use super::expression::Operand;
use super::parser::Parser;
use super::scope::{Meaning, NamedNumber, Scope};
use crate::fault::{Fault, Result};
use crate::model::{Number, Scalar};
use crate::text::symbol::sym;
use crate::text::token::Token;

impl Parser<'_> {
    /// The `: type` that clang allows after an enum's name.
    pub fn underlying_type(&mut self, keyword: Token) -> Result<Option<Scalar>> {
        if !keyword.is(sym::ENUM) || !self.eat(sym::COLON) {
            return Ok(None);
        }
        let specifiers = self.specifiers()?;
        let scalar = self
            .scope
            .scalar_of(&specifiers.ty)
            .filter(|scalar| !scalar.is_float());
        scalar
            .map(Some)
            .ok_or_else(|| Fault::new(specifiers.type_token, "an enum's type must be an integer"))
    }

    pub fn enum_body(
        &mut self,
        index: usize,
        underlying: Option<Scalar>,
        attributes: &mut Attributes,
    ) -> Result<()> {
        let (first_constant, outer_doubt) = (self.scope.constants.len(), self.doubt.take());
        self.advance();
        let mut next = Ok((Scalar::Int, 0));
        let (mut first_fault, mut first_doubt) = (None, outer_doubt);
        while !self.eat(sym::RBRACE) {
            let start = self.at;
            let name = self.identifier().ok_or_else(|| self.expected("a name"))?;
            self.scope.check_room(name)?;
            self.attributes(&mut Attributes::default())?;
            let value = self.enumerator_value(next);
            self.doubt_text(start..self.at + 1);
            first_doubt = first_doubt.or(self.doubt);
            next = match value {
                Ok((scalar, value)) => {
                    let scalar = underlying.unwrap_or_else(|| type_while_open(scalar, value));
                    let value = wrap(value, scalar);
                    self.add_enumerator(name, scalar, value, index, start);
                    Ok((scalar, value.wrapping_add(1)))
                }
                // The others may still be needed, as the length of an array.
                Err(fault) => {
                    self.define(name, Meaning::Broken(fault.clone()));
                    Err(first_fault.get_or_insert(fault).clone())
                }
            };
            if !self.peek().is(sym::RBRACE) {
                self.expect(sym::COMMA)?;
            }
        }
        self.doubt = first_doubt;
        self.attributes(attributes)?;
        first_fault.map_or(Ok(()), Err)?;
        self.complete_enum(index, first_constant, underlying, attributes)
    }

    /// An enumerator without a value inherits the doubt of the one before.
    fn enumerator_value(&mut self, implied: Result<(Scalar, i128)>) -> Result<(Scalar, i128)> {
        if !self.eat(sym::ASSIGN) {
            return implied;
        }
        let start = self.at;
        self.doubt = None;
        self.typed_integer().inspect_err(|_| {
            self.at = start;
            self.skip_item(sym::RBRACE);
        })
    }

    fn add_enumerator(
        &mut self,
        name: Token,
        scalar: Scalar,
        value: i128,
        index: usize,
        start: usize,
    ) {
        let value = Number::Integer(value);
        self.define(name, Meaning::Value(Operand::constant(scalar, value)));
        let extent = self.extent_from(start);
        self.scope.constants.push(NamedNumber {
            name,
            scalar,
            value,
            doubt: self.doubt,
            member_of: Some(index),
            extent,
        });
    }

    /// Finds the enum's type, which each enumerator that is no `int` takes from here on.
    fn complete_enum(
        &mut self,
        index: usize,
        first_constant: usize,
        underlying: Option<Scalar>,
        attributes: &Attributes,
    ) -> Result<()> {
        let Scope {
            constants,
            enums,
            names,
            ..
        } = &mut *self.scope;
        let own =
            (first_constant..constants.len()).filter(|at| constants[*at].member_of == Some(index));
        let own: Vec<usize> = own.collect();
        let (mut least, mut greatest) = (0, 0);
        for number in own.iter().map(|at| &constants[*at]) {
            if let Number::Integer(value) = number.value {
                let value = if value < 0 && !number.scalar.is_signed() {
                    i128::MAX
                } else {
                    value
                };
                (least, greatest) = (least.min(value), greatest.max(value));
            }
        }
        let smallest_size = if attributes.is_packed { 1 } else { 4 };
        let scalar = underlying.or(holder(least, greatest, smallest_size));
        let widest = if least < 0 {
            Scalar::LongLong
        } else {
            Scalar::UlongLong
        };
        for at in &own {
            let number = &mut constants[*at];
            if number.scalar != Scalar::Int
                && let Some(entry) = names.get_mut(&number.name.symbol)
            {
                number.scalar = scalar.unwrap_or(widest);
                entry.meaning = Meaning::Value(Operand::constant(number.scalar, number.value));
            }
        }
        let enumeration = &mut enums[index];
        let message = "no integer type of up to 64 bits holds all values of this enum";
        let scalar = scalar.filter(|scalar| scalar.size() <= 8);
        enumeration.scalar =
            Some(scalar.ok_or_else(|| Fault::new(enumeration.head.keyword, message))?);
        enumeration.align = enumeration.align.max(attributes.align);
        enumeration.constants = own;
        Ok(())
    }
}

/// An enumerator's type before the `}`: `int` if it can be, else that of its expression, widened
/// if counting on has left that.
fn type_while_open(scalar: Scalar, value: i128) -> Scalar {
    use Scalar::*;
    let is_huge = value < 0 && scalar == UlongLong;
    let wider = if scalar.is_signed() {
        [Long, LongLong]
    } else {
        [Ulong, UlongLong]
    };
    let mut candidates = [Int, scalar].into_iter().chain(wider);
    candidates
        .find(|it| !is_huge && wrap(value, *it) == value)
        .unwrap_or(scalar)
}

/// The first integer type that holds both values, unsigned unless one is negative.
fn holder(least: i128, greatest: i128, smallest_size: u64) -> Option<Scalar> {
    use Scalar::*;
    let candidates = if least < 0 {
        [Char, Short, Int, Long]
    } else {
        [Uchar, Ushort, Uint, Ulong]
    };
    let holds =
        |scalar: &Scalar| wrap(least, *scalar) == least && wrap(greatest, *scalar) == greatest;
    candidates
        .into_iter()
        .filter(|scalar| scalar.size() >= smallest_size)
        .find(holds)
}
