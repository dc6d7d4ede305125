//! Whether a candidate's result is the default's: exactly in integers, and nearly in floats.

use crate::{ChannelType, Half, ParameterInfo};

/// So many numbers of a member tell its typical size.
const SAMPLE: usize = 1024;
/// Bytes that are equal are passed over in blocks of about this many.
const BLOCK: usize = 4096;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Kind {
    Exact,
    Padding,
    /// Of so many bytes.
    Float(usize),
    /// A float that an image stores as an integer, which rounding can move by one.
    Scaled {
        bytes: usize,
        is_signed: bool,
    },
}

impl Kind {
    fn bytes(self) -> usize {
        match self {
            Self::Exact | Self::Padding => 1,
            Self::Float(bytes) | Self::Scaled { bytes, .. } => bytes,
        }
    }

    fn read(self, from: &[u8]) -> f64 {
        use bytemuck::pod_read_unaligned as read;
        let from = &from[..self.bytes()];
        let is_signed = matches!(self, Self::Scaled { is_signed, .. } if is_signed);
        match (self, from.len(), is_signed) {
            (Self::Float(2), ..) => Half::from_bits(read(from)).to_f64(),
            (Self::Float(4), ..) => read::<f32>(from).into(),
            (Self::Float(_), ..) => read(from),
            (_, 2, true) => read::<i16>(from).into(),
            (_, 2, false) => read::<u16>(from).into(),
            (_, _, true) => read::<i8>(from).into(),
            (_, _, false) => from[0].into(),
        }
    }
}

/// The members of an element, in order, each with how many numbers it has.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Element(Vec<(Kind, usize)>);

impl Element {
    pub fn of_buffer(parameter: &ParameterInfo) -> Self {
        let size = parameter.size().max(1) as usize;
        let described = match parameter.numbers() {
            "" => built_in(parameter.type_name()),
            numbers => members(&mut numbers.as_bytes(), size),
        };
        // Anyone can write a description.
        let whole = described.map(Self).filter(|it| it.bytes() == size);
        whole.unwrap_or(Self(vec![(Kind::Exact, size)]))
    }

    pub fn of_image(channel: ChannelType, pixel_bytes: usize) -> Self {
        let scaled = |bytes, is_signed| Kind::Scaled { bytes, is_signed };
        let kind = match channel {
            ChannelType::Half => Kind::Float(2),
            ChannelType::Float => Kind::Float(4),
            ChannelType::Unorm8 => scaled(1, false),
            ChannelType::Unorm16 => scaled(2, false),
            ChannelType::Snorm8 => scaled(1, true),
            ChannelType::Snorm16 => scaled(2, true),
            _ => Kind::Exact,
        };
        Self(match kind {
            Kind::Exact => vec![(kind, pixel_bytes)],
            _ => vec![(kind, 1); pixel_bytes / kind.bytes()],
        })
    }

    fn bytes(&self) -> usize {
        bytes_of(&self.0)
    }
}

fn bytes_of(members: &[(Kind, usize)]) -> usize {
    let sizes = (members.iter()).map(|(kind, count)| kind.bytes().saturating_mul(*count));
    sizes.fold(0, usize::saturating_add)
}

/// `float`, `half4`. Each lane is a member, since lanes often hold different quantities.
fn built_in(name: &str) -> Option<Vec<(Kind, usize)>> {
    let scalar = name.trim_end_matches(|it: char| it.is_ascii_digit());
    let lanes = name[scalar.len()..].parse::<u8>().unwrap_or(1).into();
    let lane = match scalar {
        "half" => (Kind::Float(2), 1),
        "float" => (Kind::Float(4), 1),
        "double" => (Kind::Float(8), 1),
        "char" | "uchar" => (Kind::Exact, 1),
        "short" | "ushort" => (Kind::Exact, 2),
        "int" | "uint" => (Kind::Exact, 4),
        "long" | "ulong" => (Kind::Exact, 8),
        _ => return None,
    };
    let mut members = vec![lane; lanes];
    members.extend((lanes == 3).then_some((Kind::Padding, bytes_of(&[lane]))));
    Some(members)
}

/// Reads [`ParameterInfo::numbers`] up to the end of its group.
fn members(text: &mut &[u8], most_bytes: usize) -> Option<Vec<(Kind, usize)>> {
    let (mut all, mut count) = (Vec::new(), None::<usize>);
    while let Some(&letter) = text.split_off_first() {
        let kind = match letter {
            b'0'..=b'9' => {
                let tens = count.unwrap_or(0).checked_mul(10)?;
                count = Some(tens.checked_add((letter - b'0').into())?);
                continue;
            }
            b'(' => {
                let (group, count) = (members(text, most_bytes)?, count.take().unwrap_or(1));
                (bytes_of(&group).checked_mul(count)? <= most_bytes).then_some(())?;
                all.extend(group.repeat(count));
                continue;
            }
            b')' => break,
            b'h' => Kind::Float(2),
            b'f' => Kind::Float(4),
            b'd' => Kind::Float(8),
            b'x' => Kind::Padding,
            _ => Kind::Exact,
        };
        all.push((kind, count.take().unwrap_or(1)));
    }
    Some(all)
}

/// What the default has written to one buffer or image.
pub(super) struct Expected {
    pub bytes: Vec<u8>,
    element: Element,
    /// For each member, the median size of its floats. A sum that cancels errs by a share of that.
    typical: Vec<f64>,
    tolerance: Option<f64>,
}

impl Expected {
    pub fn new(bytes: Vec<u8>, element: Element, tolerance: Option<f64>) -> Self {
        let (stride, mut start) = (element.bytes(), 0);
        let typical = element.0.iter().map(|&(kind, count)| {
            let (first, all) = (start, bytes.len() / stride * count);
            start += kind.bytes() * count;
            // An odd step, so as not to meet the same column in every row.
            let sample = (0..all).step_by((all / SAMPLE) | 1).map(|at| {
                let place = at / count * stride + first + at % count * kind.bytes();
                kind.read(&bytes[place..]).abs()
            });
            let mut sizes = Vec::from_iter(sample.filter(|it| it.is_normal()));
            sizes.sort_by(f64::total_cmp);
            sizes
                .get(sizes.len().saturating_sub(1) / 2)
                .map_or(0.0, |it| *it)
        });
        Self {
            typical: typical.collect(),
            bytes,
            element,
            tolerance,
        }
    }

    /// Where `found`, which is as long, first differs by too much.
    pub fn difference(&self, found: &[u8]) -> Option<String> {
        let stride = self.element.bytes();
        let block = BLOCK.next_multiple_of(stride);
        let blocks = self
            .bytes
            .chunks(block)
            .zip(found.chunks(block))
            .enumerate();
        let mut unequal = blocks.filter(|(_, (expected, found))| expected != found);
        unequal.find_map(|(number, (expected, found))| {
            let mut pairs = expected
                .chunks(stride)
                .zip(found.chunks(stride))
                .enumerate();
            pairs.find_map(|(at, (expected, found))| {
                let how = self.element_difference(expected, found)?;
                Some(format!("element {} {how}", number * block / stride + at))
            })
        })
    }

    fn element_difference(&self, expected: &[u8], found: &[u8]) -> Option<String> {
        let mut at = 0;
        for (&(kind, count), &typical) in self.element.0.iter().zip(&self.typical) {
            for _ in 0..count {
                let end = at + kind.bytes();
                if end > found.len() {
                    return (expected[at..] != found[at..]).then(|| "differs".into());
                }
                let (want, have) = (kind.read(&expected[at..]), kind.read(&found[at..]));
                if !self.agree(kind, want, have, typical) {
                    return Some(match kind {
                        Kind::Exact => format!("differs in its byte {at}"),
                        Kind::Float(..8) => format!("has {:?}, not {:?}", have as f32, want as f32),
                        _ => format!("has {have:?}, not {want:?}"),
                    });
                }
                at = end;
            }
        }
        None
    }

    fn agree(&self, kind: Kind, want: f64, have: f64, typical: f64) -> bool {
        let usual = match kind {
            Kind::Padding => return true,
            Kind::Exact => return want == have,
            Kind::Scaled { .. } => return (want - have).abs() <= 1.0,
            _ if !want.is_finite() => return want == have || (want.is_nan() && have.is_nan()),
            Kind::Float(2) => 1e-2,
            Kind::Float(4) => 1e-4,
            Kind::Float(_) => 1e-10,
        };
        (want - have).abs() <= self.tolerance.unwrap_or(usual) * want.abs().max(typical)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ParameterKind;

    fn element(name: &'static str, size: u64, numbers: &'static str) -> Element {
        let parameter = ParameterInfo::new("x", ParameterKind::Buffer, name, name, size);
        Element::of_buffer(&parameter.with_numbers(numbers.into()))
    }

    fn difference(element: Element, expected: &[f32], found: &[f32]) -> Option<String> {
        let expected = Expected::new(bytemuck::cast_slice(expected).into(), element, None);
        expected.difference(bytemuck::cast_slice(found))
    }

    #[test]
    fn a_float_may_err_by_a_share_of_its_own_or_the_typical_size() {
        let float = || element("float", 4, "");
        let expected = [100.0, 0.0, 100.0, f32::MAX, f32::NAN, f32::INFINITY];
        let mut found = [100.005, 0.005, 100.0, f32::MAX, -f32::NAN, f32::INFINITY];
        assert_eq!(difference(float(), &expected, &found), None);
        for (at, wrong) in [(1, 0.02), (0, f32::NAN), (4, 0.0), (5, f32::MAX)] {
            let right = std::mem::replace(&mut found[at], wrong);
            let place = difference(float(), &expected, &found).unwrap();
            assert!(place.starts_with(&format!("element {at} has")), "{place}");
            found[at] = right;
        }
    }

    #[test]
    fn padding_does_not_count_and_integers_are_exact() {
        let (expected, near) = ([1.0; 4], 1.000_001);
        let float3 = element("float3", 16, "");
        assert_eq!(difference(float3, &expected, &[near, 1.0, 1.0, 9.0]), None);
        let pairs = || element("Pairs", 16, "2(f4b)");
        assert_eq!(difference(pairs(), &expected, &[1.0, 1.0, near, 1.0]), None);
        let place = difference(pairs(), &expected, &[1.0, 1.0, 1.0, near]).unwrap();
        assert!(
            place.starts_with("element 0 differs in its byte 1"),
            "{place}"
        );
    }

    #[test]
    fn a_description_of_another_size_means_bytes() {
        for numbers in ["f", "99999999999(f)", "99999999999999999999999f"] {
            assert_eq!(element("S", 8, numbers).0, [(Kind::Exact, 8)]);
        }
    }
}
