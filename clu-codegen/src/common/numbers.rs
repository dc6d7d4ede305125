//! Where the floats and the padding of an element lie, so that the tuner can compare results.

use clu_parse::model::{Program, RecordKind, Scalar, Type};

/// Structs can nest so that their text doubles with each level. Past this, bytes are compared.
const LONGEST: usize = 1024;
/// What follows a struct with a flexible member is not another one.
const UNKNOWN: &str = "?";

/// What `ParameterInfo::numbers` gives. It is empty if the type's name tells, or all bytes count.
pub(super) fn of_element(program: &Program, ty: &Type) -> String {
    let mut text = String::new();
    if !matches!(ty, Type::Scalar(_) | Type::Vector(_, 2 | 3 | 4 | 8 | 16)) {
        describe(program, ty, &mut text, &mut { LONGEST });
    }
    if text.len() > LONGEST || text.contains(UNKNOWN) || !text.contains(['h', 'f', 'd', 'x']) {
        text.clear();
    }
    text
}

fn describe(program: &Program, ty: &Type, text: &mut String, steps_left: &mut usize) {
    let size_of = |ty: &Type| program.layout(ty).map_or(0, |it| it.size);
    let size = size_of(ty);
    *steps_left = steps_left.saturating_sub(1);
    let filled = match ty {
        _ if *steps_left == 0 => repeat(text, size, "b"),
        Type::Scalar(scalar) => lanes(text, *scalar, 1),
        Type::Vector(scalar, count) => lanes(text, *scalar, u64::from(*count)),
        Type::Array(_, 0) => repeat(text, 1, UNKNOWN),
        Type::Array(item, count) => {
            let mut one = String::new();
            describe(program, item, &mut one, steps_left);
            let one = if one.len() > 1 {
                format!("({one})")
            } else {
                one
            };
            repeat(text, *count * u64::from(!one.is_empty()), &one);
            size
        }
        Type::Record(id) if program.record(*id).kind == RecordKind::Struct => {
            let fields = program.record(*id).fields.iter();
            fields.fold(0, |end, field| {
                repeat(text, field.offset.saturating_sub(end), "x");
                describe(program, &field.ty, text, steps_left);
                field.offset + size_of(&field.ty)
            })
        }
        // Nobody knows which member a union holds.
        _ => repeat(text, size, "b"),
    };
    repeat(text, size.saturating_sub(filled), "x");
}

/// Gives their bytes.
fn lanes(text: &mut String, scalar: Scalar, count: u64) -> u64 {
    let bytes = scalar.size() * count;
    match scalar {
        Scalar::Half => repeat(text, count, "h"),
        Scalar::Float => repeat(text, count, "f"),
        Scalar::Double => repeat(text, count, "d"),
        _ => repeat(text, bytes, "b"),
    };
    bytes
}

/// Gives `count`.
fn repeat(text: &mut String, count: u64, unit: &str) -> u64 {
    match count {
        0 => {}
        1 => *text += unit,
        _ => *text += &format!("{count}{unit}"),
    }
    count
}
