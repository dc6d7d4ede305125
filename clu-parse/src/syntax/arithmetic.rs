//! C's conversions and operators on constant numbers.
//!
//! An `unsigned long long` is held as the `i128` with the same bits.

use crate::doubt::Doubt;
use crate::model::{Number, Scalar};
use crate::text::symbol::{Symbol, sym};

/// The value that an integer type holds after it is given `value`.
pub(super) fn wrap(value: i128, scalar: Scalar) -> i128 {
    let unused_bits = 128 - 8 * scalar.size() as u32;
    match scalar {
        Scalar::Bool => (value != 0).into(),
        _ if scalar.is_signed() => value << unused_bits >> unused_bits,
        _ => ((value as u128) << unused_bits >> unused_bits) as i128,
    }
}

/// The nearest value that a floating type holds.
pub(super) fn round(value: f64, scalar: Scalar) -> f64 {
    const HALF_MAX: f64 = 65504.0;
    match scalar {
        Scalar::Float => (value as f32).into(),
        Scalar::Half if value.is_finite() => {
            let exponent = (value.to_bits() >> 52 & 0x7ff) as i32 - 1023;
            let step = 2_f64.powi(exponent.max(-14) - 10);
            let rounded = (value / step).round_ties_even() * step;
            if rounded.abs() > HALF_MAX {
                f64::INFINITY.copysign(value)
            } else {
                rounded
            }
        }
        _ => value,
    }
}

pub(super) fn convert(value: Number, from: Scalar, to: Scalar) -> Number {
    let is_huge = |value: i128| value < 0 && from == Scalar::UlongLong;
    match value {
        _ if to == Scalar::Bool => Number::Integer(is_true(value).into()),
        // By way of `double`, these could round twice.
        Number::Integer(value) if to == Scalar::Float => Number::Float(
            if is_huge(value) {
                value as u128 as f32
            } else {
                value as f32
            }
            .into(),
        ),
        Number::Integer(value) if to.is_float() => Number::Float(round(
            if is_huge(value) {
                value as u128 as f64
            } else {
                value as f64
            },
            to,
        )),
        Number::Integer(value) => Number::Integer(wrap(value, to)),
        Number::Float(value) if to.is_float() => Number::Float(round(value, to)),
        // Out of range, clang takes the nearest value.
        Number::Float(value) => {
            let unused_bits = 128 - 8 * to.size() as u32;
            Number::Integer(match to.is_signed() {
                true => (value as i128).clamp(i128::MIN >> unused_bits, i128::MAX >> unused_bits),
                false => (value as u128).min(u128::MAX >> unused_bits) as i128,
            })
        }
    }
}

/// Whether C leaves the conversion undefined.
pub(super) fn doubt_conversion(value: Number, to: Scalar) -> Option<Doubt> {
    let Number::Float(value) = value else {
        return None;
    };
    let bits = 8 * to.size() as i32;
    let range = match to.is_signed() {
        true => -2_f64.powi(bits - 1)..2_f64.powi(bits - 1),
        false => 0.0..2_f64.powi(bits),
    };
    let is_defined = to.is_float() || to == Scalar::Bool || range.contains(&value.trunc());
    (!is_defined).then_some(Doubt::OutOfRange)
}

/// Whether C leaves the operation undefined. OpenCL C defines every shift.
pub(super) fn doubt_operation(
    operator: Symbol,
    left: Number,
    right: Number,
    scalar: Scalar,
) -> Option<Doubt> {
    let (Number::Integer(left), Number::Integer(right)) = (left, right) else {
        return None;
    };
    let exact = match operator {
        _ if !scalar.is_signed() => return None,
        sym::PLUS => left.checked_add(right),
        sym::MINUS => left.checked_sub(right),
        sym::STAR => left.checked_mul(right),
        sym::SLASH | sym::PERCENT if right == -1 => left.checked_neg(),
        _ => return None,
    };
    exact
        .is_none_or(|exact| wrap(exact, scalar) != exact)
        .then_some(Doubt::Overflow)
}

pub(super) fn is_true(value: Number) -> bool {
    value != Number::Integer(0) && value != Number::Float(0.0)
}

pub(super) fn promote(scalar: Scalar) -> Scalar {
    if scalar.is_float() || scalar.size() >= 4 {
        scalar
    } else {
        Scalar::Int
    }
}

/// The type that the usual arithmetic conversions give two operands.
pub(super) fn common_type(left: Scalar, right: Scalar) -> Scalar {
    let rank = |scalar: &Scalar| (scalar.is_float(), scalar.size(), !scalar.is_signed());
    std::cmp::max_by_key(promote(left), promote(right), rank)
}

/// How tightly a binary operator binds; 0 if it is none.
pub(super) fn precedence(operator: Symbol) -> u8 {
    match operator {
        sym::STAR | sym::SLASH | sym::PERCENT => 10,
        sym::PLUS | sym::MINUS => 9,
        sym::SHL | sym::SHR => 8,
        sym::LT | sym::GT | sym::LE | sym::GE => 7,
        sym::EQ | sym::NE => 6,
        sym::AMP => 5,
        sym::CARET => 4,
        sym::BAR => 3,
        sym::AND => 2,
        sym::OR => 1,
        _ => 0,
    }
}

pub(super) fn is_comparison(operator: Symbol) -> bool {
    matches!(
        operator,
        sym::LT | sym::GT | sym::LE | sym::GE | sym::EQ | sym::NE
    )
}

/// Applies any binary operator but `&&` and `||` to operands of the type `scalar`.
pub(super) fn apply(
    operator: Symbol,
    left: Number,
    right: Number,
    scalar: Scalar,
) -> Result<Number, &'static str> {
    let order = match (left, right) {
        (Number::Integer(left), Number::Integer(right)) if is_comparison(operator) => {
            Some(match scalar.is_signed() {
                true => left.cmp(&right),
                false => (left as u128).cmp(&(right as u128)),
            })
        }
        (Number::Float(left), Number::Float(right)) if is_comparison(operator) => {
            left.partial_cmp(&right)
        }
        (Number::Integer(left), Number::Integer(right)) => {
            return on_integers(operator, left, right, scalar)
                .map(|value| Number::Integer(wrap(value, scalar)));
        }
        (Number::Float(left), Number::Float(right)) => {
            return on_floats(operator, left, right)
                .map(|value| Number::Float(round(value, scalar)));
        }
        _ => return Err(NEEDS_INTEGERS),
    };
    let holds = order.map_or(operator == sym::NE, |order| match operator {
        sym::LT => order.is_lt(),
        sym::GT => order.is_gt(),
        sym::LE => order.is_le(),
        sym::GE => order.is_ge(),
        sym::EQ => order.is_eq(),
        _ => order.is_ne(),
    });
    Ok(Number::Integer(holds.into()))
}

pub(super) const NEEDS_INTEGERS: &str = "this operator needs integers";

fn on_integers(
    operator: Symbol,
    left: i128,
    right: i128,
    scalar: Scalar,
) -> Result<i128, &'static str> {
    // OpenCL C uses only as many bits of a shift's count as the type needs.
    let count = right as u32 & (8 * scalar.size() as u32 - 1);
    Ok(match operator {
        sym::SLASH | sym::PERCENT if right == 0 => return Err("division by zero"),
        sym::SLASH if scalar.is_signed() => left.wrapping_div(right),
        sym::SLASH => (left as u128 / right as u128) as i128,
        sym::PERCENT if scalar.is_signed() => left.wrapping_rem(right),
        sym::PERCENT => (left as u128 % right as u128) as i128,
        sym::STAR => left.wrapping_mul(right),
        sym::PLUS => left.wrapping_add(right),
        sym::MINUS => left.wrapping_sub(right),
        sym::SHL => left << count,
        sym::SHR if scalar.is_signed() => left >> count,
        sym::SHR => (left as u128 >> count) as i128,
        sym::AMP => left & right,
        sym::CARET => left ^ right,
        _ => left | right,
    })
}

fn on_floats(operator: Symbol, left: f64, right: f64) -> Result<f64, &'static str> {
    match operator {
        sym::STAR => Ok(left * right),
        sym::SLASH => Ok(left / right),
        sym::PLUS => Ok(left + right),
        sym::MINUS => Ok(left - right),
        _ => Err(NEEDS_INTEGERS),
    }
}
