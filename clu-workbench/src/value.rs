//! What the VALUE of `NAME=VALUE` stands for.

use std::path::Path;

use clu::dynamic::model::{Number, Scalar, Type};
use clu_codegen::{FileLoader, Loader};
use serde_json::Value as Json;

use crate::element::Element;
use crate::files::{Format, Grid};
use crate::{Array, Parsed, counted, number};

pub enum Value<'t> {
    /// Numbers with commas between them.
    List(&'t str),
    Json(Json),
    File(Grid, Format),
    /// With its shape, unless something else is to give that.
    Pattern(Pattern, Option<Vec<usize>>),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pattern {
    Zeros,
    Ramp,
    Random,
    Wide,
}

impl<'t> Value<'t> {
    pub fn parse(text: &'t str, most_bytes: u64) -> Parsed<Self> {
        let json = |bytes: &[u8]| {
            let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
            serde_json::from_slice(bytes)
                .map(Self::Json)
                .map_err(|it| format!("it is no JSON: {it}"))
        };
        if let Some(format) = Format::of(Path::new(text)) {
            let bytes = FileLoader
                .read(Path::new(text), u64::MAX)
                .map_err(|it| it.to_string());
            let value = bytes.and_then(|bytes| match format {
                Format::Json => json(&bytes),
                Format::Npy => Ok(Self::File(Grid::from_npy(&bytes)?, format)),
                Format::Png => Ok(Self::File(Grid::from_png(&bytes, most_bytes)?, format)),
            });
            return value.map_err(|cause| format!("cannot read `{text}`: {cause}"));
        }
        if text.starts_with(['[', '{']) {
            return json(text.as_bytes());
        }
        let (word, sides) = text
            .split_once(':')
            .map_or((text, None), |(word, it)| (word, Some(it)));
        let pattern = match word {
            "zeros" => Pattern::Zeros,
            "ramp" => Pattern::Ramp,
            "random" => Pattern::Random,
            "wide" => Pattern::Wide,
            _ => return Ok(Self::List(text)),
        };
        let shape = sides.map(|sides| {
            let shape: Result<Vec<usize>, _> = sides.rsplit('x').map(str::parse).collect();
            shape.map_err(|_| format!("`{sides}` is no size like 1024 or 640x480"))
        });
        Ok(Self::Pattern(pattern, shape.transpose()?))
    }

    /// The bytes of one value. A single number fills all lanes of a vector.
    pub fn into_bytes(self, element: &Element<'_>, seed: u64) -> Parsed<Vec<u8>> {
        let (repeated, lanes) = (self.is_one_number(), element.numbers.len());
        let text;
        let value = match self {
            Self::List(one) if repeated && matches!(element.ty, Type::Vector(..)) => {
                text = vec![one; lanes].join(",");
                Value::List(&text)
            }
            Self::Json(json) => Value::Json(vec![json].into()),
            Self::Pattern(pattern, None) => Value::Pattern(pattern, Some(vec![1])),
            other => other,
        };
        let array = value.into_array(element, seed, element.size as u64 + (1 << 20))?;
        match array.shape.iter().product() {
            1 => Ok(array.bytes),
            count => Err(format!(
                "it takes one {}, but was given {count}",
                element.name()
            )),
        }
    }

    fn is_one_number(&self) -> bool {
        matches!(self, Self::List(text) if !text.contains(','))
    }

    pub fn into_array<'a>(
        self,
        element: &Element<'a>,
        seed: u64,
        most_bytes: u64,
    ) -> Parsed<Array<'a>> {
        let zeros = |shape| Array::zeros(element, shape, most_bytes);
        let lanes = element.numbers.len().max(1);
        let whole = |count: usize| match count % lanes {
            0 => Ok(vec![count / lanes]),
            _ => Err(format!(
                "{} has {lanes} numbers, so {} cannot fill it",
                element.name(),
                counted(count, "number")
            )),
        };
        let mut array;
        match self {
            Self::List(text) => {
                let texts = text
                    .split_terminator(',')
                    .map(|it| element.parse_number(it));
                let numbers: Vec<Number> = texts.collect::<Parsed<_>>()?;
                array = zeros(whole(numbers.len())?)?;
                array.fill(|at, _| numbers[at])?;
            }
            Self::Json(Json::Array(values)) => {
                array = zeros(vec![values.len()])?;
                for (value, bytes) in values
                    .iter()
                    .zip(array.bytes.chunks_mut(element.size.max(1)))
                {
                    element.write_json(value, bytes)?;
                }
            }
            Self::Json(one) => {
                return Self::Json(vec![one].into()).into_array(element, seed, most_bytes);
            }
            Self::File(grid, _) => {
                array = zeros(match grid.shape.split_last() {
                    _ if lanes == 1 && !grid.shape.is_empty() => grid.shape.clone(),
                    Some((last, rest @ [_, ..])) if *last == lanes => rest.to_vec(),
                    _ => whole(grid.len())?,
                })?;
                if element.scalar() == Some(grid.scalar) && array.bytes.len() == grid.bytes.len() {
                    array.bytes = grid.bytes;
                } else {
                    array.fill(|at, _| grid.get(at))?;
                }
            }
            Self::Pattern(pattern, shape) => {
                array = zeros(shape.ok_or("it needs a size, as in `zeros:1024`")?)?;
                let mut random = fastrand::Rng::with_seed(seed);
                if pattern != Pattern::Zeros {
                    array.fill(|at, scalar| pattern.number(at, scalar, &mut random))?;
                }
            }
        }
        Ok(array)
    }
}

impl Pattern {
    fn number(self, position: usize, scalar: Scalar, random: &mut fastrand::Rng) -> Number {
        const WIDEST: i128 = 1000;
        const EXACT_HALVES: usize = 2048;
        let (least, greatest) = number::limits(scalar).into_inner();
        match (self, scalar.is_float()) {
            (Self::Zeros, _) => Number::Integer(0),
            (Self::Ramp, _) if scalar == Scalar::Half => {
                Number::Integer((position % EXACT_HALVES) as i128)
            }
            (Self::Ramp, _) => Number::Integer(position as i128 & greatest),
            (Self::Random, true) => Number::Float(random.f32().into()),
            (Self::Random, false) => Number::Integer(random.i128(0..=greatest.min(255))),
            (Self::Wide, true) => Number::Float((random.f64() * 2.0 - 1.0) * WIDEST as f64),
            (Self::Wide, false) => {
                Number::Integer(random.i128(least.max(-WIDEST)..=greatest.min(WIDEST)))
            }
        }
    }
}
