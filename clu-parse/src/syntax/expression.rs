//! Operators in constant expressions, evaluated as they are read.

use super::arithmetic::{self, NEEDS_INTEGERS, common_type, convert, is_true, precedence, promote};
use super::builtin_types::is_address_sized;
use super::parser::Parser;
use super::types::CType;
use crate::doubt::Doubt;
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
        self.typed_integer().map(|(_, value)| value)
    }

    pub fn typed_integer(&mut self) -> Result<(Scalar, i128)> {
        let start = self.peek();
        let Operand { ty, value } = self.expression()?;
        match (self.scope.scalar_of(&ty), value?) {
            (Some(scalar), Number::Integer(value)) => Ok((scalar, value)),
            _ => Err(Fault::new(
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
        let taken = condition.value.map(is_true);
        let yes = self.arm(matches!(taken, Ok(true)))?;
        self.expect(sym::COLON)?;
        let no = self.arm(matches!(taken, Ok(false)))?;
        let (yes_type, no_type) = (self.number_type(&yes, at)?, self.number_type(&no, at)?);
        let scalar = common_type(yes_type, no_type);
        let value = taken.and_then(|taken| match taken {
            true => yes.value.map(|value| convert(value, yes_type, scalar)),
            false => no.value.map(|value| convert(value, no_type, scalar)),
        });
        Ok(Operand {
            ty: scalar.into(),
            value,
        })
    }

    fn arm(&mut self, is_taken: bool) -> Result<Operand> {
        let before = self.doubt;
        let operand = self.expression();
        if !is_taken {
            self.doubt = before;
        }
        operand
    }

    fn number_type(&self, operand: &Operand, at: Token) -> Result<Scalar> {
        self.scope
            .scalar_of(&operand.ty)
            .ok_or_else(|| Fault::new(at, "this operator needs numbers"))
    }

    /// The type of a comparison or a character.
    pub fn int_type(&self) -> Scalar {
        if self.is_condition {
            Scalar::LongLong
        } else {
            Scalar::Int
        }
    }

    fn binary(&mut self, left: Operand, operator: Token, right: Operand) -> Result<Operand> {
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
            let (left, right) = (convert(left, left_type, scalar), right.value?);
            let right = match right {
                // Unlike the compiler, the preprocessor does not cut a count down to its low bits.
                Number::Integer(count)
                    if is_shift && self.is_condition && !(0..128).contains(&count) =>
                {
                    if symbol == sym::SHL {
                        return Ok(Number::Integer(0));
                    }
                    Number::Integer(127)
                }
                _ if is_shift => right,
                _ => convert(right, right_type, scalar),
            };
            self.add_doubt(arithmetic::doubt_operation(symbol, left, right, scalar));
            arithmetic::apply(symbol, left, right, scalar).map_err(|why| Fault::new(operator, why))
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

    fn apply_prefix(&mut self, operator: Token, operand: Operand) -> Result<Operand> {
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
                (sym::MINUS, Number::Integer(number)) => {
                    let zero = Number::Integer(0);
                    self.add_doubt(arithmetic::doubt_operation(sym::MINUS, zero, value, scalar));
                    Ok(Number::Integer(number.wrapping_neg()))
                }
                (sym::MINUS, Number::Float(value)) => Ok(Number::Float(-value)),
                (sym::TILDE, Number::Integer(value)) => Ok(Number::Integer(!value)),
                (sym::TILDE, Number::Float(_)) => Err(Fault::new(operator, NEEDS_INTEGERS)),
                _ => Ok(value),
            });
        Ok(Operand {
            ty: scalar.into(),
            value: value.map(|value| convert(value, scalar, scalar)),
        })
    }

    fn cast(&mut self) -> Result<Operand> {
        let open = self.advance();
        let ty = self.type_name()?;
        self.expect(sym::RPAREN)?;
        let operand = self.unary()?;
        Ok(self.converted(operand, ty, open))
    }

    pub fn converted(&mut self, operand: Operand, ty: CType, at: Token) -> Operand {
        let scalars = self
            .scope
            .scalar_of(&operand.ty)
            .zip(self.scope.scalar_of(&ty));
        let Some((from, to)) = scalars else {
            return Operand::unknown(ty, at);
        };
        let value = operand.value.map(|value| {
            self.add_doubt(arithmetic::doubt_conversion(value, to));
            let converted = convert(value, from, to);
            let narrow = if to.is_signed() {
                Scalar::Int
            } else {
                Scalar::Uint
            };
            if is_address_sized(&ty.shape) && convert(value, from, narrow) != converted {
                self.add_doubt(Some(Doubt::AddressWidth));
            }
            converted
        });
        Operand { ty, value }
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
