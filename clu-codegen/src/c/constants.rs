//! The values of constants.

use clu_parse::model::{Constant, Number, Scalar, Type};

use super::Header;
use super::text::{doc, put, quoted};
use crate::common::constants::warning;
use crate::common::mirror::DataType;

/// How each language asks the device for a constant.
pub(super) const ASK_IN_C: &str = "cluGetConstant";
pub(super) const ASK_IN_CPP: &str = "clu::constant";

/// A literal of the type that the value is promoted to. It also works in `#if`.
pub(super) fn integer(scalar: Scalar, value: i128) -> String {
    let (suffix, lowest) = match scalar {
        Scalar::Uint => ("u", 0),
        Scalar::Ulong => ("ull", 0),
        Scalar::Long => ("ll", i64::MIN),
        _ => ("", i32::MIN.into()),
    };
    if value >= 0 {
        format!("{value}{suffix}")
    } else if value == lowest.into() {
        // Without its sign, the lowest value does not fit the type.
        format!("({}{suffix} - 1)", value + 1)
    } else {
        format!("({value}{suffix})")
    }
}

/// The value of a constant. That of a `half` is a `float`, since `cl_half` only holds bits.
pub(super) fn literal(constant: &Constant) -> String {
    let value = match constant.value {
        Number::Integer(value) => return integer(constant.scalar, value),
        Number::Float(value) => value,
    };
    let is_double = constant.scalar == Scalar::Double;
    let magnitude = match (value.abs(), is_double) {
        (f64::INFINITY, true) => "CL_HUGE_VAL".into(),
        (f64::INFINITY, false) => "CL_HUGE_VALF".into(),
        (size, true) if size.is_nan() => return "((double)CL_NAN)".into(),
        (size, false) if size.is_nan() => return "CL_NAN".into(),
        (size, true) => format!("{size:?}"),
        (size, false) => format!("{:?}f", size as f32),
    };
    if value.is_sign_negative() {
        format!("(-{magnitude})")
    } else {
        magnitude
    }
}

/// The attribute of an uncertain constant with a space after it, or nothing.
pub(super) fn attribute(name: &str, uncertainty: Option<&str>, function: &str) -> String {
    uncertainty.map_or_else(String::new, |reason| {
        format!(
            "CLU_UNCERTAIN({}) ",
            quoted(&warning(name, reason, function))
        )
    })
}

/// Defines a constant as a macro. An uncertain one takes in a deprecated enumerator, which is 0 in
/// `#if` too. Subtracting it, as an `int`, keeps every value and type.
pub(super) fn define(out: &mut String, name: &str, value: &str, attribute: &str, comment: &str) {
    if attribute.is_empty() {
        doc(out, "", comment);
        put!(out, "#define {name} {value}");
    } else {
        put!(out, "enum {{ CLU_UNCERTAIN_{name} {attribute}= 0 }};");
        doc(out, "", comment);
        put!(out, "#define {name} ({value} - +CLU_UNCERTAIN_{name})");
    }
}

impl Header<'_> {
    /// For a constant of a mirrored enum, that mirror and the constant's name there.
    pub(super) fn enumerator(&self, program: usize, constant: &Constant) -> Option<(usize, &str)> {
        let ty = Type::Enum(constant.member_of?);
        let DataType::Mirror(id) = self.mirrors.resolve(program, &ty) else {
            return None;
        };
        let name = self.names.types[id].enumerators.get(&constant.name)?;
        let is_mirrored = !self.options.host_structs && self.supplied[id].is_none();
        is_mirrored.then_some((id, name))
    }
}
