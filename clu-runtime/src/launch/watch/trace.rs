//! A launch as a line of text.

use std::fmt::{Display, LowerExp};

use bytemuck::pod_read_unaligned as read;

use super::given::Given;
use crate::{Half, ParameterKind, Range, sys};

/// So many bytes of a struct are shown.
const MOST_BYTES: usize = 32;

pub(super) fn line(kernel: &str, given: &[Given<'_>], range: &Range) -> String {
    let named = |it: &Given<'_>| format!("{}: {}", it.parameter.name(), argument(it));
    let arguments: Vec<_> = given.iter().map(named).collect();
    let mut line = format!(
        "{kernel}({}) global {:?}",
        arguments.join(", "),
        range.global
    );
    if let Some(local) = range.local {
        line += &format!(", local {local:?}");
    }
    if let Some(offset) = range
        .offset
        .filter(|it| it.as_slice().iter().any(|id| *id > 0))
    {
        line += &format!(", offset {offset:?}");
    }
    line
}

fn argument(given: &Given<'_>) -> String {
    let (name, size) = (given.parameter.type_name(), given.parameter.size() as usize);
    match (given.parameter.kind(), &given.storage) {
        (ParameterKind::Value, _) => value(name, &given.value[..size]),
        (ParameterKind::Buffer, None) => "NULL".to_owned(),
        (ParameterKind::Buffer, Some(buffer)) => format!("{name}[{}]", buffer.bytes / size.max(1)),
        (ParameterKind::Local, _) => format!("local {name}[{}]", given.size.div_ceil(size.max(1))),
        (ParameterKind::Image, Some(image)) => {
            let sides = [
                sys::CL_IMAGE_WIDTH,
                sys::CL_IMAGE_HEIGHT,
                sys::CL_IMAGE_DEPTH,
                sys::CL_IMAGE_ARRAY_SIZE,
            ];
            let sides = sides.into_iter().flat_map(|it| image.handle.image_size(it));
            format!("{name}{:?}", sides.filter(|it| *it > 0).collect::<Vec<_>>())
        }
        (ParameterKind::Pipe, _) => format!("pipe {name}"),
        _ => name.to_owned(),
    }
}

fn value(name: &str, bytes: &[u8]) -> String {
    let scalar = name.trim_end_matches(|it: char| it.is_ascii_digit());
    let (size, show): (usize, fn(&[u8]) -> String) = match scalar {
        "char" => (1, |it| read::<i8>(it).to_string()),
        "uchar" => (1, |it| read::<u8>(it).to_string()),
        "short" => (2, |it| read::<i16>(it).to_string()),
        "ushort" => (2, |it| read::<u16>(it).to_string()),
        "int" => (4, |it| read::<i32>(it).to_string()),
        "uint" => (4, |it| read::<u32>(it).to_string()),
        "long" => (8, |it| read::<i64>(it).to_string()),
        "ulong" => (8, |it| read::<u64>(it).to_string()),
        "half" => (2, |it| real(read::<Half>(it).to_f32())),
        "float" => (4, |it| real(read::<f32>(it))),
        "double" => (8, |it| real(read::<f64>(it))),
        _ => return record(name, bytes),
    };
    let count = name[scalar.len()..].parse().unwrap_or(1);
    let lanes: Vec<_> = bytes.chunks_exact(size).take(count).map(show).collect();
    match count {
        1 => lanes.concat(),
        _ => format!("({})", lanes.join(", ")),
    }
}

/// With the fewest digits that tell it from its neighbours.
fn real<T: Copy + Display + LowerExp + Into<f64>>(number: T) -> String {
    let size = number.into().abs();
    match size == 0.0 || (1e-3..1e7).contains(&size) {
        true => format!("{number}"),
        false => format!("{number:e}"),
    }
}

/// The bytes in hexadecimal, in the order of memory.
fn record(name: &str, bytes: &[u8]) -> String {
    let word = |bytes: &[u8]| {
        bytes
            .iter()
            .map(|byte| format!("{byte:02x}"))
            .collect::<Vec<_>>()
            .concat()
    };
    let words: Vec<_> = bytes.chunks(4).take(MOST_BYTES / 4).map(word).collect();
    let more = if bytes.len() > MOST_BYTES { " ..." } else { "" };
    format!("{name}{{{}{more}}}", words.join(" "))
}
