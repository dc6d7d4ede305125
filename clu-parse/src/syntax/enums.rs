//! The definitions of enums.

use super::arithmetic::wrap;
use super::attributes::Attributes;
use super::expression::Operand;
use super::parser::Parser;
use super::scope::{Meaning, NamedNumber};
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
        self.advance();
        let mut constants = Vec::new();
        let mut next: Result<i128> = Ok(0);
        let mut first_fault = None;
        let (mut least, mut greatest) = (0, 0);
        while !self.eat(sym::RBRACE) {
            let start = self.at;
            let name = self.identifier().ok_or_else(|| self.expected("a name"))?;
            self.scope.check_room(name)?;
            self.attributes(&mut Attributes::default())?;
            match self.enumerator_value(next) {
                Ok(value) => {
                    (least, greatest, next) =
                        (least.min(value), greatest.max(value), Ok(value + 1));
                    constants.push(self.scope.constants.len());
                    self.add_enumerator(name, value, underlying, index, start)?;
                }
                // The others may still be needed, as the length of an array.
                Err(fault) => {
                    self.define(name, Meaning::Broken(fault.clone()));
                    next = Err(first_fault.get_or_insert(fault).clone());
                }
            }
            if !self.peek().is(sym::RBRACE) {
                self.expect(sym::COMMA)?;
            }
        }
        self.attributes(attributes)?;
        first_fault.map_or(Ok(()), Err)?;
        let smallest_size = if attributes.is_packed { 1 } else { 4 };
        let enumeration = &mut self.scope.enums[index];
        let too_wide = || {
            Fault::new(
                enumeration.head.keyword,
                "no integer type holds all values of this enum",
            )
        };
        enumeration.scalar = Some(
            underlying
                .or(holder(least, greatest, smallest_size))
                .ok_or_else(too_wide)?,
        );
        enumeration.constants = constants;
        Ok(())
    }

    fn enumerator_value(&mut self, implied: Result<i128>) -> Result<i128> {
        if !self.eat(sym::ASSIGN) {
            return implied;
        }
        let start = self.at;
        self.constant_integer().inspect_err(|_| {
            self.at = start;
            self.skip_item(sym::RBRACE);
        })
    }

    fn add_enumerator(
        &mut self,
        name: Token,
        value: i128,
        underlying: Option<Scalar>,
        index: usize,
        start: usize,
    ) -> Result<()> {
        let as_int = Some(Scalar::Int).filter(|int| wrap(value, *int) == value);
        let scalar = underlying.or(as_int).or(holder(value, value, 4));
        let scalar = scalar.ok_or_else(|| Fault::new(name, "no integer type holds this value"))?;
        let value = Number::Integer(wrap(value, scalar));
        self.define(name, Meaning::Value(Operand::constant(scalar, value)));
        let extent = self.extent_from(start);
        self.scope.constants.push(NamedNumber {
            name,
            scalar,
            value,
            member_of: Some(index),
            extent,
        });
        Ok(())
    }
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
