//! The values of number, character and string literals.

use crate::model::{Number, Scalar};

/// The value of an integer literal.
pub(crate) fn integer_literal(text: &str) -> Option<u64> {
    integer_parts(text)?.value.try_into().ok()
}

struct Integer {
    value: u128,
    is_decimal: bool,
    is_unsigned: bool,
    longs: usize,
}

fn integer_parts(text: &str) -> Option<Integer> {
    let digits = text.trim_end_matches(['u', 'U', 'l', 'L']);
    let (is_unsigned, longs) = match text[digits.len()..].to_ascii_lowercase().as_str() {
        "" => (false, 0),
        "u" => (true, 0),
        "l" => (false, 1),
        "ul" | "lu" => (true, 1),
        "ll" => (false, 2),
        "ull" | "llu" => (true, 2),
        _ => return None,
    };
    let (radix, digits) = match digits.as_bytes() {
        [b'0', b'x' | b'X', ..] => (16, &digits[2..]),
        [b'0', b'b' | b'B', ..] => (2, &digits[2..]),
        [b'0', ..] => (8, digits),
        _ => (10, digits),
    };
    let value = u128::from_str_radix(digits, radix).ok()?;
    Some(Integer {
        value,
        is_decimal: radix == 10,
        is_unsigned,
        longs,
    })
}

/// A number's type and value. In a condition every integer is as wide as `long long`.
pub(super) fn number(text: &str, is_condition: bool, is_single: bool) -> Option<(Scalar, Number)> {
    use Scalar::*;
    let Some(integer) = integer_parts(text) else {
        return if is_condition {
            None
        } else {
            float(text, is_single)
        };
    };
    if integer.value <= i32::MAX as u128 && integer.longs == 0 && !is_condition {
        let scalar = if integer.is_unsigned { Uint } else { Int };
        return Some((scalar, Number::Integer(integer.value as i128)));
    }
    let first = if is_condition { 4 } else { 2 * integer.longs };
    let holds = |scalar: &Scalar| {
        let is_allowed = match scalar.is_signed() {
            true => !integer.is_unsigned,
            false => integer.is_unsigned || !integer.is_decimal,
        };
        let bits = 8 * scalar.size() as u32 - u32::from(scalar.is_signed());
        is_allowed && u128::BITS - integer.value.leading_zeros() <= bits
    };
    let mut candidates = [Int, Uint, Long, Ulong, LongLong].into_iter().skip(first);
    let scalar = candidates.find(holds).unwrap_or(UlongLong);
    Some((scalar, Number::Integer(integer.value as i128)))
}

fn float(text: &str, is_single: bool) -> Option<(Scalar, Number)> {
    let (scalar, digits) = match text.as_bytes().last()? {
        b'f' | b'F' => (Scalar::Float, &text[..text.len() - 1]),
        b'h' | b'H' => (Scalar::Half, &text[..text.len() - 1]),
        _ => (Scalar::Double, text),
    };
    let value = match digits.strip_prefix("0x").or(digits.strip_prefix("0X")) {
        Some(hex) => hex_float(hex, scalar)?,
        None if !digits.contains(['.', 'e', 'E']) => return None,
        // Rounding to `double` first could round twice.
        None if scalar == Scalar::Float => digits.parse::<f32>().ok()?.into(),
        None => digits.parse().ok()?,
    };
    let scalar = if is_single && scalar == Scalar::Double {
        Scalar::Float
    } else {
        scalar
    };
    Some((
        scalar,
        Number::Float(super::arithmetic::round(value, scalar)),
    ))
}

fn hex_float(text: &str, scalar: Scalar) -> Option<f64> {
    let (digits, exponent) = text.split_once(['p', 'P'])?;
    let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
    let mut exponent = i64::from(exponent.parse::<i32>().ok()?) - 4 * fraction.len() as i64;
    let mut mantissa = 0_u128;
    for digit in whole.chars().chain(fraction.chars()) {
        let digit = u128::from(digit.to_digit(16)?);
        if mantissa >> 120 == 0 {
            mantissa = mantissa << 4 | digit;
        } else {
            // Too fine to keep, but it may break a tie in rounding.
            mantissa |= u128::from(digit != 0);
            exponent += 4;
        }
    }
    if scalar != Scalar::Double {
        // The same for the bits that `f64` lacks, so that only the narrower type rounds.
        let excess = (u128::BITS - mantissa.leading_zeros()).saturating_sub(f64::MANTISSA_DIGITS);
        mantissa = mantissa >> excess | u128::from(mantissa.trailing_zeros() < excess);
        exponent += i64::from(excess);
    }
    // In two steps, since the scale alone may lie outside the range of `f64`.
    let exponent = exponent.clamp(-2000, 2000) as i32;
    Some(mantissa as f64 * 2_f64.powi(exponent / 2) * 2_f64.powi(exponent - exponent / 2))
}

/// The value of a character literal, in which `char` is signed.
pub(super) fn character(literal: &[u8]) -> Option<i128> {
    let is_wide = literal[0] == b'L';
    Some(match units(literal)?[..] {
        [] => return None,
        [.., unit] if is_wide => (unit as i32).into(),
        [unit] => (unit as i8).into(),
        ref several => several
            .iter()
            .fold(0_i32, |value, unit| value << 8 | (unit & 0xff) as i32)
            .into(),
    })
}

/// What stands between a literal's quotes, with escapes resolved.
pub(super) fn units(literal: &[u8]) -> Option<Vec<u32>> {
    let is_wide = literal[0] == b'L';
    let mut rest = &literal[1 + usize::from(is_wide)..literal.len() - 1];
    let mut units = Vec::new();
    while let Some((&byte, after)) = rest.split_first() {
        if is_wide && !byte.is_ascii() {
            let letter = rest[..rest.len().min(4)]
                .utf8_chunks()
                .next()?
                .valid()
                .chars()
                .next()?;
            units.push(letter.into());
            rest = &rest[letter.len_utf8()..];
            continue;
        }
        rest = after;
        if byte != b'\\' {
            units.push(byte.into());
        } else if matches!(rest.first()?, b'0'..=b'7') {
            units.push(escape_digits(&mut rest, 8, 3)?);
        } else {
            let letter = *rest.split_off_first()?;
            match letter {
                b'x' => units.push(escape_digits(&mut rest, 16, usize::MAX)?),
                b'u' | b'U' => {
                    let code = escape_digits(&mut rest, 16, if letter == b'u' { 4 } else { 8 })?;
                    match is_wide {
                        true => units.push(code),
                        false => {
                            units.extend(char::from_u32(code)?.to_string().bytes().map(u32::from))
                        }
                    }
                }
                _ => {
                    let known = b"abtnvfre".iter().position(|known| *known == letter);
                    units.push(
                        known
                            .map_or(letter, |index| b"\x07\x08\t\n\x0b\x0c\r\x1b"[index])
                            .into(),
                    );
                }
            }
        }
    }
    Some(units)
}

fn escape_digits(rest: &mut &[u8], radix: u32, most: usize) -> Option<u32> {
    let count = rest
        .iter()
        .take(most)
        .take_while(|byte| char::from(**byte).is_digit(radix))
        .count();
    u32::from_str_radix(std::str::from_utf8(rest.split_off(..count)?).ok()?, radix).ok()
}
