//! The operands of constant expressions: literals, names, and questions about types.

use super::expression::Operand;
use super::literal;
use super::parser::Parser;
use super::scope::Meaning;
use super::types::{CType, Shape};
use crate::fault::{Fault, Result};
use crate::model::{Number, Scalar};
use crate::text::symbol::sym;
use crate::text::token::{Kind, Token};

impl Parser<'_> {
    pub fn primary(&mut self) -> Result<Operand> {
        let token = self.peek();
        let malformed = |what| {
            Fault::new(
                token,
                format!("{} is not a valid {what}", token.describe(self.names)),
            )
        };
        let operand = match token.kind {
            Kind::Number => {
                let what = if self.is_condition {
                    "integer"
                } else {
                    "number"
                };
                let (scalar, value) = literal::number(
                    self.text(token),
                    self.is_condition,
                    self.scope.has_single_constants,
                )
                .ok_or_else(|| malformed(what))?;
                Operand::constant(scalar, value)
            }
            Kind::Character => {
                let value = literal::character(token.spelling(self.names))
                    .ok_or_else(|| malformed("character"))?;
                Operand::constant(self.int_type(), Number::Integer(value))
            }
            Kind::String if !self.is_condition => return self.string(),
            Kind::Name if matches!(token.symbol, sym::TRUE | sym::FALSE) => {
                Operand::constant(Scalar::Bool, Number::Integer(token.is(sym::TRUE).into()))
            }
            Kind::Name if !token.symbol.is_keyword() => self.named_value(token)?,
            _ => return Err(self.expected("a value")),
        };
        self.advance();
        self.selections(operand)
    }

    fn named_value(&mut self, name: Token) -> Result<Operand> {
        match self.look_up(name) {
            Some(Meaning::Value(operand)) => Ok(operand),
            Some(Meaning::Broken(fault)) => Err(fault),
            Some(Meaning::Type(_)) => Err(self.expected("a value")),
            None => {
                let text = self.text(name);
                let help = format!("if the build defines it, generate with `-D {text}=...` too");
                Err(
                    Fault::new(name, format!("`{text}` is neither a macro nor a constant"))
                        .help(help),
                )
            }
        }
    }

    fn string(&mut self) -> Result<Operand> {
        let first = self.peek();
        let (mut length, mut unit) = (1, Scalar::Char);
        while self.peek().kind == Kind::String {
            let spelling = self.advance().spelling(self.names);
            if spelling[0] == b'L' {
                unit = Scalar::Int;
            }
            length += literal::units(spelling)
                .ok_or_else(|| Fault::new(first, "this string has a malformed escape"))?
                .len() as u64;
        }
        let ty = CType::from(unit).derive(first, |element| Shape::Array(element, Some(length)))?;
        self.selections(Operand::unknown(ty, first))
    }

    /// Any `[index]`, `.member` and `->member` after an operand. Only their types are known.
    pub fn selections(&mut self, mut operand: Operand) -> Result<Operand> {
        loop {
            let at = self.peek();
            match self.select(&operand.ty)? {
                Some((ty, _)) => operand = Operand::unknown(ty, at),
                None => return Ok(operand),
            }
        }
    }

    /// The type that the next selection gives, and its offset in `ty` if that is constant.
    fn select(&mut self, ty: &CType) -> Result<Option<(CType, Result<i128>)>> {
        let at = self.peek();
        let element = || {
            ty.element()
                .ok_or_else(|| Fault::new(at, "this needs an array or a pointer"))
        };
        if self.eat(sym::DOT) {
            self.member_of(ty).map(Some)
        } else if self.eat(sym::ARROW) {
            self.member_of(&element()?).map(Some)
        } else if self.eat(sym::LBRACKET) {
            let (element, index) = (element()?, self.nested(Self::constant_integer)?);
            self.expect(sym::RBRACKET)?;
            let offset = self
                .scope
                .layout(&element, at, self.names)
                .map(|layout| index.wrapping_mul(layout.size.into()));
            Ok(Some((element, offset)))
        } else {
            Ok(None)
        }
    }

    fn member_of(&mut self, ty: &CType) -> Result<(CType, Result<i128>)> {
        let name = self
            .identifier()
            .ok_or_else(|| self.expected("the name of a member"))?;
        self.scope.layout(ty, name, self.names)?;
        let member = match ty.shape {
            Shape::Record(index) => self.scope.member(index, name.symbol),
            _ => None,
        };
        let (member, offset) =
            member.ok_or_else(|| Fault::new(name, "the type has no member of this name"))?;
        Ok((member.ty.clone(), Ok(offset.into())))
    }

    /// The operand of `sizeof` or `__typeof__`: a type in parentheses, or an expression.
    pub fn type_of_operand(&mut self) -> Result<CType> {
        if !self.peek().is(sym::LPAREN) || !self.starts_type(self.peek_at(1)) {
            return self.unary().map(|operand| operand.ty);
        }
        self.advance();
        let ty = self.type_name()?;
        self.expect(sym::RPAREN)?;
        Ok(ty)
    }

    /// `sizeof`, `__alignof__` or `vec_step`.
    pub fn measure(&mut self) -> Result<Operand> {
        let operator = self.advance();
        let ty = self.type_of_operand()?;
        let layout = self.scope.layout(&ty, operator, self.names)?;
        self.doubt_layout(&ty);
        let (scalar, value) = match (operator.symbol, ty.shape) {
            (sym::SIZEOF, Shape::Array(_, None)) => {
                return Err(
                    Fault::new(operator, "the length of this array is not known")
                        .help("write it in the `[]`"),
                );
            }
            (sym::SIZEOF, _) => (Scalar::Ulong, layout.size),
            (sym::VEC_STEP, Shape::Vector(_, lanes, _)) => {
                (Scalar::Int, lanes.next_power_of_two().into())
            }
            (sym::VEC_STEP, _) => (Scalar::Int, 1),
            _ => (Scalar::Ulong, layout.align),
        };
        Ok(Operand::constant(scalar, Number::Integer(value.into())))
    }

    pub fn offset_of(&mut self) -> Result<Operand> {
        self.advance();
        self.expect(sym::LPAREN)?;
        let whole = self.type_name()?;
        self.doubt_layout(&whole);
        self.expect(sym::COMMA)?;
        let mut part = Some(self.member_of(&whole)?);
        let mut total: u64 = 0;
        while let Some((ty, offset)) = part {
            total = total.wrapping_add(offset? as u64);
            part = self.select(&ty)?;
        }
        self.expect(sym::RPAREN)?;
        Ok(Operand::constant(
            Scalar::Ulong,
            Number::Integer(total.into()),
        ))
    }
}
