//! The 16-bit floating-point type.

use std::cmp::Ordering;
use std::fmt;

use bytemuck::{Pod, Zeroable};

const SIGN: u16 = 0x8000;
const INFINITY: u16 = 0x7c00;
const QUIET_NAN: u16 = 0x7e00;
const FRACTION_BITS: u32 = 10;
const MIN_EXPONENT: i32 = -14;
const MAX_EXPONENT: i32 = 15;

/// OpenCL's `half`: an IEEE 754 number of 16 bits.
///
/// It stores and converts; compute in `f32`. The `half` feature adds conversions to and from
/// `half::f16`.
///
/// ```
/// assert_eq!(clu::Half::from_f32(0.1).to_f32(), 0.099975586);
/// ```
#[derive(Clone, Copy, Default)]
#[repr(transparent)]
pub struct Half(u16);

// SAFETY: it is a transparent `u16`.
unsafe impl Zeroable for Half {}
// SAFETY: it is a transparent `u16`.
unsafe impl Pod for Half {}

impl Half {
    /// The number with this bit pattern.
    pub const fn from_bits(bits: u16) -> Self {
        Self(bits)
    }

    /// Its bit pattern.
    pub const fn to_bits(self) -> u16 {
        self.0
    }

    /// The nearest `half`, ties to even; infinite beyond the range of the type.
    pub const fn from_f32(value: f32) -> Self {
        Self::from_f64(value as f64)
    }

    /// The nearest `half`, ties to even; infinite beyond the range of the type.
    pub const fn from_f64(value: f64) -> Self {
        let sign = if value.is_sign_negative() { SIGN } else { 0 };
        let mut exponent = (value.abs().to_bits() >> 52) as i32 - 1023;
        if value.is_nan() {
            return Self(sign | QUIET_NAN);
        } else if exponent > MAX_EXPONENT {
            return Self(sign | INFINITY);
        } else if exponent < MIN_EXPONENT {
            exponent = MIN_EXPONENT;
        }
        // An f64 of 2^52 or more has no fraction, so the addition rounds to a whole number of steps.
        let steps = value.abs() / step(exponent) + power_of_two(52);
        // The leading one of a normal number, and any carry from rounding, add to the exponent.
        let base = ((exponent - MIN_EXPONENT) as u16) << FRACTION_BITS;
        Self(sign | (base + steps.to_bits() as u16))
    }

    /// The same number, exactly.
    pub const fn to_f32(self) -> f32 {
        self.to_f64() as f32
    }

    /// The same number, exactly.
    pub const fn to_f64(self) -> f64 {
        let bits = self.0 & !SIGN;
        let fraction = bits % (1 << FRACTION_BITS);
        let magnitude = match bits >> FRACTION_BITS {
            0 => fraction as f64 * step(MIN_EXPONENT),
            31 if fraction == 0 => f64::INFINITY,
            31 => f64::NAN,
            biased => (fraction | 1 << FRACTION_BITS) as f64 * step(biased as i32 - MAX_EXPONENT),
        };
        if self.0 & SIGN == 0 {
            magnitude
        } else {
            -magnitude
        }
    }
}

/// The distance between neighbouring halves of this exponent.
const fn step(exponent: i32) -> f64 {
    power_of_two(exponent - FRACTION_BITS as i32)
}

const fn power_of_two(exponent: i32) -> f64 {
    f64::from_bits(((exponent + 1023) as u64) << 52)
}

impl From<Half> for f32 {
    fn from(value: Half) -> Self {
        value.to_f32()
    }
}

impl From<Half> for f64 {
    fn from(value: Half) -> Self {
        value.to_f64()
    }
}

#[cfg(feature = "half")]
impl From<half::f16> for Half {
    fn from(value: half::f16) -> Self {
        Self(value.to_bits())
    }
}

#[cfg(feature = "half")]
impl From<Half> for half::f16 {
    fn from(value: Half) -> Self {
        Self::from_bits(value.0)
    }
}

impl PartialEq for Half {
    fn eq(&self, other: &Self) -> bool {
        self.to_f32() == other.to_f32()
    }
}

impl PartialOrd for Half {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        self.to_f32().partial_cmp(&other.to_f32())
    }
}

impl fmt::Debug for Half {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(&self.to_f32(), f)
    }
}

impl fmt::Display for Half {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.to_f32(), f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn known_values() {
        let values = [
            (0x0000, 0.0),
            (0x0001, 5.960_464_5e-8),
            (0x0400, 6.103_515_6e-5),
            (0x3c00, 1.0),
            (0xc100, -2.5),
            (0x7bff, 65504.0),
            (0xfc00, f32::NEG_INFINITY),
        ];
        for (bits, value) in values {
            assert_eq!(Half::from_bits(bits).to_f32(), value);
            assert_eq!(Half::from_f32(value).to_bits(), bits);
        }
        assert_eq!(Half::from_f32(-0.0).to_bits(), SIGN);
        assert_eq!(Half::from_f32(65519.9).to_bits(), 0x7bff);
        assert_eq!(Half::from_f32(65520.0).to_bits(), INFINITY);
        assert_eq!(Half::from_f64(1e-300).to_bits(), 0);
        assert!(Half::from_f32(f32::NAN).to_f32().is_nan());
    }

    #[test]
    fn every_gap_rounds_to_nearest_and_ties_to_even() {
        for bits in 0..0x7bff {
            let low = Half::from_bits(bits).to_f64();
            let middle = low.midpoint(Half::from_bits(bits + 1).to_f64());
            assert_eq!(Half::from_f64(low).to_bits(), bits);
            assert_eq!(Half::from_f64(middle.next_down()).to_bits(), bits);
            assert_eq!(Half::from_f64(middle).to_bits(), bits + bits % 2);
            assert_eq!(Half::from_f64(middle.next_up()).to_bits(), bits + 1);
        }
    }
}
