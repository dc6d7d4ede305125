//! One number, as text and as a device holds it.

use std::ops::RangeInclusive;

use clu::Half;
use clu::dynamic::model::{Number, Scalar};
use serde_json::Value;

use crate::Parsed;

/// The values of an integer type.
pub fn limits(scalar: Scalar) -> RangeInclusive<i128> {
    let bits = scalar.size() as u32 * 8;
    match scalar {
        Scalar::Bool => 0..=1,
        _ if scalar.is_signed() => i128::MIN >> (128 - bits)..=i128::MAX >> (128 - bits),
        _ => 0..=i128::MAX >> 127u32.saturating_sub(bits),
    }
}

pub fn parse(text: &str) -> Parsed<Number> {
    let text = text.trim();
    let (sign, digits) = text.strip_prefix('-').map_or((1, text), |it| (-1, it));
    let integer = match digits.split_at_checked(2) {
        Some(("0x" | "0X", digits)) => u64::from_str_radix(digits, 16)
            .ok()
            .map(|it| sign * i128::from(it)),
        _ => text.parse().ok(),
    };
    let float = || text.parse().or_else(|_| text.trim_end_matches('f').parse());
    let number = integer
        .map(Number::Integer)
        .or_else(|| float().ok().map(Number::Float));
    number.ok_or_else(|| format!("`{text}` is not a number"))
}

pub fn to_float(number: Number) -> f64 {
    match number {
        Number::Integer(integer) => integer as f64,
        Number::Float(float) => float,
    }
}

/// Puts `number` at the start of `bytes`. It may be rounded, but not cut to an integer or wrapped.
pub fn write(scalar: Scalar, number: Number, bytes: &mut [u8]) -> Parsed<()> {
    let bytes = &mut bytes[..scalar.size() as usize];
    let float = to_float(number);
    let refusal = || {
        format!(
            "{} cannot hold {}",
            scalar.name(),
            to_json(Scalar::Double, number)
        )
    };
    let stored = match (scalar, number) {
        (Scalar::Half, _) => Half::from_f64(float).to_bits().into(),
        (Scalar::Float, _) => (float as f32).to_bits().into(),
        (Scalar::Double, _) => float.to_bits().into(),
        (_, Number::Integer(integer)) => integer,
        _ if float.fract() == 0.0 => float as i128,
        _ => return Err(refusal()),
    };
    bytes.copy_from_slice(&stored.to_le_bytes()[..bytes.len()]);
    let fits = match scalar.is_float() {
        true => !float.is_finite() || to_float(read(scalar, bytes)).is_finite(),
        false => limits(scalar).contains(&stored),
    };
    fits.then_some(()).ok_or_else(refusal)
}

/// The number at the start of `bytes`.
pub fn read(scalar: Scalar, bytes: &[u8]) -> Number {
    let size = scalar.size() as usize;
    let is_negative = scalar.is_signed() && bytes[size - 1] >= 0x80;
    let mut wide = [if is_negative { 0xff } else { 0 }; 16];
    wide[..size].copy_from_slice(&bytes[..size]);
    let bits = i128::from_le_bytes(wide);
    match scalar {
        Scalar::Half => Number::Float(Half::from_bits(bits as u16).to_f64()),
        Scalar::Float => Number::Float(f32::from_bits(bits as u32).into()),
        Scalar::Double => Number::Float(f64::from_bits(bits as u64)),
        _ => Number::Integer(bits),
    }
}

/// What JSON has no number for becomes a string that [`parse`] reads: `"NaN"`, `"-inf"`.
pub fn to_json(scalar: Scalar, number: Number) -> Value {
    // By way of its shortest text, so that 0.1f does not become 0.10000000149.
    let text = match number {
        Number::Integer(integer) => integer.to_string(),
        Number::Float(float) if scalar == Scalar::Double => format!("{float:?}"),
        Number::Float(float) => format!("{:?}", float as f32),
    };
    text.parse().map_or(Value::String(text), Value::Number)
}
