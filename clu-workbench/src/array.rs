//! The contents of a buffer or an image, on the host.

use std::fmt;

use clu::dynamic::model::{Number, Scalar};
use serde_json::Value;

use crate::element::Element;
use crate::{Parsed, counted, number};

/// Elements as a device holds them. It displays as a short summary.
#[derive(Clone, Debug)]
pub struct Array<'a> {
    pub(crate) element: Element<'a>,
    /// Its elements along each axis, the slowest first.
    pub(crate) shape: Vec<usize>,
    pub(crate) bytes: Vec<u8>,
}

impl<'a> Array<'a> {
    pub(crate) fn zeros(element: &Element<'a>, shape: Vec<usize>, most_bytes: u64) -> Parsed<Self> {
        let size = shape
            .iter()
            .try_fold(element.size, |size, side| size.checked_mul(*side));
        let Some(size) = size.filter(|it| *it as u64 <= most_bytes) else {
            let count = Vec::from_iter(shape.iter().rev().map(usize::to_string)).join("x");
            return Err(format!(
                "{count} of {} are over the limit of {most_bytes} bytes",
                element.name()
            ));
        };
        Ok(Self {
            element: element.clone(),
            shape,
            bytes: vec![0; size],
        })
    }

    /// Sets its numbers in order, each to what `next` gives for its position and type.
    pub(crate) fn fill(&mut self, mut next: impl FnMut(usize, Scalar) -> Number) -> Parsed<()> {
        let elements = self.bytes.chunks_mut(self.element.size.max(1));
        let mut position = 0;
        for bytes in elements {
            for &(offset, scalar) in &self.element.numbers {
                number::write(scalar, next(position, scalar), &mut bytes[offset..])?;
                position += 1;
            }
        }
        Ok(())
    }

    fn elements(&self) -> impl Iterator<Item = &[u8]> {
        self.bytes.chunks(self.element.size.max(1))
    }

    /// The bytes of each number in order, without padding.
    pub(crate) fn packed(&self) -> impl Iterator<Item = (Scalar, &[u8])> {
        self.elements().flat_map(|bytes| {
            let numbers = self.element.numbers.iter();
            numbers.map(|&(offset, scalar)| (scalar, &bytes[offset..][..scalar.size() as usize]))
        })
    }

    /// Every number in it, in order.
    pub fn numbers(&self) -> impl Iterator<Item = f64> {
        self.packed()
            .map(|(scalar, bytes)| number::to_float(number::read(scalar, bytes)))
    }

    /// Its elements: a vector is a list, and a struct an object.
    pub fn to_json(&self) -> Value {
        self.elements().map(|it| self.element.to_json(it)).collect()
    }
}

/// Padding does not count, since a kernel may leave anything there.
impl PartialEq for Array<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.bytes == other.bytes || self.packed().eq(other.packed())
    }
}

impl fmt::Display for Array<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const SHOWN_NUMBERS: usize = 8;
        let sides = Vec::from_iter(self.shape.iter().rev().map(usize::to_string));
        write!(f, "{} {}", sides.join("x"), self.element.name())?;

        let count = self.elements().count();
        let shown = (SHOWN_NUMBERS / self.element.numbers.len().max(1)).max(2);
        let text = |bytes| self.element.to_json(bytes).to_string().replace('"', "");
        let mut texts = Vec::from_iter(self.elements().take(shown).map(text));
        if count > shown {
            texts[shown - 1] = "...".into();
            texts.extend(self.elements().last().map(text));
        }
        if count > 0 {
            write!(f, ": {}", texts.join(", "))?;
        }
        if count <= shown || self.element.scalar().is_none() {
            return Ok(());
        }
        let (mut least, mut greatest, mut sum) = (f64::INFINITY, f64::NEG_INFINITY, 0.0);
        let (mut finite, mut others) = (0, 0);
        for number in self.numbers() {
            if number.is_finite() {
                (least, greatest) = (least.min(number), greatest.max(number));
                (sum, finite) = (sum + number, finite + 1);
            } else {
                others += 1;
            }
        }
        let mut facts = Vec::new();
        if finite > 0 {
            let short = |it: f64| match it.fract() == 0.0 && it.abs() < 1e15 {
                true => it.to_string(),
                false if (it as f32).is_normal() => format!("{:?}", it as f32),
                false => format!("{it:.6e}"),
            };
            let mean = short(sum / finite as f64);
            facts.push(format!(
                "min {}, mean {mean}, max {}",
                short(least),
                short(greatest)
            ));
        }
        if others > 0 {
            facts.push(format!("{} NaN or infinite", counted(others, "number")));
        }
        write!(f, " ({})", facts.join("; "))
    }
}
