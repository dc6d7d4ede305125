//! Operators in constant expressions, evaluated as they are read.

use super::arithmetic::{self, NEEDS_INTEGERS, common_type, convert, is_true, precedence, promote};
use super::parser::Parser;
use super::types::CType;
use crate::fault::{Fault, Result};
use crate::model::{Number, Scalar};
use crate::text::symbol::sym;
use crate::text::token::{Kind, Token};

#[derive(Clone)]
pub(crate) struct Operand {
    pub ty: CType,
    /// Or why there is none. That is no fault under `sizeof` or on the unused side of `&&`.
    pub value: Result<Number>,
}

impl Operand {
    pub(super) fn constant(scalar: Scalar, value: Number) -> Self {
        Self {
            ty: scalar.into(),
            value: Ok(value),
        }
    }

    pub(super) fn unknown(ty: CType, at: Token) -> Self {
        Self {
            ty,
            value: Err(Fault::new(at, "this value is not a constant")),
        }
    }
}

impl Parser<'_> {
    pub fn constant_integer(&mut self) -> Result<i128> {
        let start = self.peek();
        match self.expression()?.value? {
            Number::Integer(value) => Ok(value),
            Number::Float(_) => Err(Fault::new(
                start,
                "expected an integer, found a floating value",
            )),
        }
    }

    /// A conditional expression.
    pub fn expression(&mut self) -> Result<Operand> {
        // Operands wait here with the operator after them, so that precedence costs no stack.
        let mut waiting: Vec<(Operand, Token)> = Vec::new();
        loop {
            let operand = self.unary()?;
            if let Some(whole) = self.reduce(operand, &mut waiting)? {
                return if self.eat(sym::QUESTION) {
                    self.nested(|this| this.choose(whole))
                } else {
                    Ok(whole)
                };
            }
        }
    }

    /// Applies the waiting operators that bind before the next one. Returns the result if there is no next one.
    fn reduce(
        &mut self,
        mut right: Operand,
        waiting: &mut Vec<(Operand, Token)>,
    ) -> Result<Option<Operand>> {
        let next = self.peek();
        let strength = if next.kind == Kind::Punctuator {
            precedence(next.symbol)
        } else {
            0
        };
        while let Some((left, operator)) =
            waiting.pop_if(|(_, earlier)| precedence(earlier.symbol) >= strength)
        {
            right = self.binary(left, operator, right)?;
        }
        if strength == 0 {
            return Ok(Some(right));
        }
        waiting.push((right, self.advance()));
        Ok(None)
    }

    fn choose(&mut self, condition: Operand) -> Result<Operand> {
        let at = self.peek();
        let yes = self.expression()?;
        self.expect(sym::COLON)?;
        let no = self.expression()?;
        let scalar = common_type(self.number_type(&yes, at)?, self.number_type(&no, at)?);
        let value = condition.value.and_then(|condition| {
            if is_true(condition) {
                yes.value
            } else {
                no.value
            }
        });
        Ok(Operand {
            ty: scalar.into(),
            value: value.map(|value| convert(value, scalar)),
        })
    }

    fn number_type(&self, operand: &Operand, at: Token) -> Result<Scalar> {
        self.scope
            .scalar_of(&operand.ty)
            .ok_or_else(|| Fault::new(at, "this operator needs numbers"))
    }

    /// The type of a comparison or a character.
    pub fn int_type(&self) -> Scalar {
        if self.is_condition {
            Scalar::Long
        } else {
            Scalar::Int
        }
    }

    fn binary(&self, left: Operand, operator: Token, right: Operand) -> Result<Operand> {
        let (left_type, right_type) = (
            self.number_type(&left, operator)?,
            self.number_type(&right, operator)?,
        );
        let symbol = operator.symbol;
        if matches!(symbol, sym::AND | sym::OR) {
            let value = left.value.map(is_true).and_then(|left| {
                if left == (symbol == sym::OR) {
                    Ok(left)
                } else {
                    right.value.map(is_true)
                }
            });
            return Ok(Operand {
                ty: self.int_type().into(),
                value: value.map(|holds| Number::Integer(holds.into())),
            });
        }
        let is_shift = matches!(symbol, sym::SHL | sym::SHR);
        let scalar = if is_shift {
            promote(left_type)
        } else {
            common_type(left_type, right_type)
        };
        let value = left.value.and_then(|left| {
            let right = right.value.map(|right| {
                if is_shift {
                    right
                } else {
                    convert(right, scalar)
                }
            })?;
            arithmetic::apply(symbol, convert(left, scalar), right, scalar)
                .map_err(|why| Fault::new(operator, why))
        });
        let result = if arithmetic::is_comparison(symbol) {
            self.int_type()
        } else {
            scalar
        };
        Ok(Operand {
            ty: result.into(),
            value,
        })
    }

    pub fn unary(&mut self) -> Result<Operand> {
        let token = self.peek();
        let read = match (token.kind, token.symbol) {
            (Kind::Punctuator, sym::PLUS | sym::MINUS | sym::TILDE | sym::NOT | sym::STAR) => {
                Self::prefixed
            }
            (Kind::Punctuator, sym::LPAREN) if self.starts_type(self.peek_at(1)) => Self::cast,
            (Kind::Punctuator, sym::LPAREN) => Self::parenthesized,
            (
                Kind::Name,
                sym::SIZEOF | sym::ALIGNOF | sym::GNU_ALIGNOF | sym::GNU_ALIGNOF_ | sym::VEC_STEP,
            ) => Self::measure,
            (Kind::Name, sym::OFFSETOF) => Self::offset_of,
            _ => return self.primary(),
        };
        self.nested(read)
    }

    fn prefixed(&mut self) -> Result<Operand> {
        let operator = self.advance();
        let operand = self.unary()?;
        self.apply_prefix(operator, operand)
    }

    fn apply_prefix(&self, operator: Token, operand: Operand) -> Result<Operand> {
        if operator.is(sym::STAR) {
            let target = operand
                .ty
                .element()
                .ok_or_else(|| Fault::new(operator, "this needs a pointer"))?;
            return Ok(Operand::unknown(target, operator));
        }
        let promoted = promote(self.number_type(&operand, operator)?);
        let scalar = if operator.is(sym::NOT) {
            self.int_type()
        } else {
            promoted
        };
        let value = operand
            .value
            .and_then(|value| match (operator.symbol, value) {
                (sym::NOT, _) => Ok(Number::Integer((!is_true(value)).into())),
                (sym::MINUS, Number::Integer(value)) => Ok(Number::Integer(-value)),
                (sym::MINUS, Number::Float(value)) => Ok(Number::Float(-value)),
                (sym::TILDE, Number::Integer(value)) => Ok(Number::Integer(!value)),
                (sym::TILDE, Number::Float(_)) => Err(Fault::new(operator, NEEDS_INTEGERS)),
                _ => Ok(value),
            });
        Ok(Operand {
            ty: scalar.into(),
            value: value.map(|value| convert(value, scalar)),
        })
    }

    fn cast(&mut self) -> Result<Operand> {
        let open = self.advance();
        let ty = self.type_name()?;
        self.expect(sym::RPAREN)?;
        let operand = self.unary()?;
        Ok(self.converted(operand, ty, open))
    }

    pub fn converted(&self, operand: Operand, ty: CType, at: Token) -> Operand {
        match self.scope.scalar_of(&ty) {
            Some(scalar) => Operand {
                ty,
                value: operand.value.map(|value| convert(value, scalar)),
            },
            None => Operand::unknown(ty, at),
        }
    }

    fn parenthesized(&mut self) -> Result<Operand> {
        self.advance();
        let mut operand = self.expression()?;
        while self.peek().is(sym::COMMA) {
            let comma = self.advance();
            operand = self.expression()?;
            if !self.is_condition {
                operand = Operand::unknown(operand.ty, comma);
            }
        }
        self.expect(sym::RPAREN)?;
        self.selections(operand)
    }
}
