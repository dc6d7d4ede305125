//! Short hashes that keep apart what merely has the same name.

use std::fmt;

use crate::Unit;
use crate::common::mirror::{Body, DataType, Mirrors};

/// A multiplicative hash, which unlike the standard library's is the same in every release.
#[derive(Clone, Copy, Debug)]
pub(super) struct Fingerprint(u64);

impl Fingerprint {
    const EMPTY: Self = Self(0xcbf2_9ce4_8422_2325);

    fn number(self, number: u64) -> Self {
        let product = (self.0 ^ number).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        Self(product ^ (product >> 29))
    }

    fn text(self, text: impl AsRef<[u8]>) -> Self {
        let bytes = text.as_ref();
        let (words, rest) = bytes.as_chunks();
        let words = words.iter().map(|&word| u64::from_le_bytes(word));
        let numbers = words.chain(rest.iter().map(|&byte| byte.into()));
        numbers.fold(self.number(bytes.len() as u64), Self::number)
    }

    fn data_type(self, ty: &DataType, known: &[Self]) -> Self {
        match ty {
            DataType::Void | DataType::Pointer => self.text("*"),
            DataType::Scalar(scalar) => self.text(scalar.name()),
            DataType::Vector(scalar, lanes) => self.text(scalar.name()).number((*lanes).into()),
            DataType::Array(element, length) => {
                self.text("[]").number(*length).data_type(element, known)
            }
            DataType::Mirror(id) => self.number(known[*id].0),
        }
    }
}

/// Eight hexadecimal digits.
impl fmt::Display for Fingerprint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:08x}", (self.0 ^ (self.0 >> 32)) as u32)
    }
}

/// One for each mirror. It covers all that a program can tell apart, so comments are left out.
pub(super) fn of_mirrors(mirrors: &Mirrors, supplied: &[Option<&str>]) -> Vec<Fingerprint> {
    let mut known = Vec::with_capacity(mirrors.types.len());
    for (mirror, host_type) in mirrors.types.iter().zip(supplied) {
        let mut hash = Fingerprint::EMPTY.text(&mirror.name);
        hash = hash.text(host_type.unwrap_or_default());
        if let Some(layout) = mirror.layout {
            hash = hash.number(layout.size).number(layout.align);
        }
        match &mirror.body {
            Body::Record(body) => {
                for field in body.fields() {
                    hash = hash.text(&field.name).number(field.offset);
                    hash = hash.data_type(&field.ty, &known);
                }
            }
            Body::Enum(scalar, enumerators) => {
                hash = hash.text(scalar.name());
                for item in *enumerators {
                    hash = hash.text(&item.name).text(item.value.to_le_bytes());
                }
            }
            Body::Incomplete => {}
        }
        known.push(hash);
    }
    known
}

pub(super) fn of_alias(ty: &DataType, layouts: &[Fingerprint]) -> Fingerprint {
    match ty {
        DataType::Mirror(id) => layouts[*id],
        _ => Fingerprint::EMPTY.data_type(ty, layouts),
    }
}

pub(super) fn of_lines<'a>(lines: impl Iterator<Item = &'a str>) -> Fingerprint {
    lines.fold(Fingerprint::EMPTY, Fingerprint::text)
}

pub(super) fn of_header(unit: &Unit, file_name: &str, layouts: &[Fingerprint]) -> Fingerprint {
    let mut hash = Fingerprint::EMPTY
        .text(file_name)
        .text(&unit.options.prefix)
        .text(unit.driver_options())
        .number(unit.options.host_structs.into());
    for program in &unit.programs {
        hash = hash.text(program.standard.name()).text(&program.bundle);
        // An assumed extension changes these but not the bundle.
        for kernel in &program.kernels {
            hash = hash.text(kernel.signature());
        }
    }
    layouts.iter().fold(hash, |hash, one| hash.number(one.0))
}
