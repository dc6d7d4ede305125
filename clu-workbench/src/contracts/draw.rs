//! Seeded arguments for a kernel, as the words that `clu run` takes. The contract may refuse them.

use std::collections::BTreeSet;

use clu::Extent;
use clu::dynamic::model::{Access, Number, ParameterKind, Scalar, Type};
use clu::dynamic::{Call, Program};
use clu_interface::{Clause, Expr, Input, Rule};

use super::repair::{self, Known};
use crate::element::Element;
use crate::{Shape, images, number};

/// Small sizes, odd ones, and those around the usual sizes of a group.
const SIZES: [i128; 28] = [
    0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 12, 15, 16, 17, 24, 31, 32, 33, 63, 64, 65, 127, 128, 129, 255,
    256, 257, 1000,
];
const GROUP_SIDES: [usize; 9] = [1, 2, 3, 4, 7, 8, 16, 32, 64];
/// Each swept size gets the default group, a small one, and one as large as the range.
const SWEPT_GROUPS: usize = 3;
const FLOATS: [f64; 6] = [1.0, 2.0, 0.5, 0.25, -1.0, 0.0];

pub struct Case {
    pub words: Vec<String>,
    pub shape: Shape,
    /// The first global id in each dimension where the contract allows one.
    pub offset: [usize; 3],
    /// Whether all its work-items are to be one group.
    pub is_one_group: bool,
    /// The sum of the sizes in it, by which smaller cases come first.
    pub weight: i128,
    pub comes_last: bool,
}

impl Case {
    /// How many times as long as `other` it may run, if the work is cubic in the sizes.
    pub fn growth_from(&self, other: &Self) -> f64 {
        // Small cases all take about as long as a launch does.
        const FLOOR: i128 = 32;
        ((self.weight + FLOOR) as f64 / (other.weight + FLOOR) as f64).powi(3)
    }
}

pub struct Draw<'a> {
    program: &'a Program,
    call: &'a Call<'a>,
    clauses: Vec<&'a Clause>,
    inputs: Vec<&'a Input>,
    choices: &'a [i64],
    conditions: Vec<&'a Expr>,
    /// The contract's constants and settings, and the sides of the required group.
    notable: Vec<i128>,
    /// What integers are drawn from, in rising order.
    sizes: Vec<i128>,
    random: fastrand::Rng,
    count: usize,
    /// In a sweep, the value of every size.
    swept: Option<i128>,
    /// How many of `sizes` this case draws from.
    reach: usize,
    /// One of `notable` that all sizes of this case are multiples of.
    unit: Option<i128>,
    drawn: Vec<i128>,
    known: Known<'a>,
}

impl<'a> Draw<'a> {
    pub fn new(program: &'a Program, call: &'a Call<'a>, choices: &'a [i64]) -> Self {
        let clauses = Vec::from_iter(call.clauses());
        let parts = clauses
            .iter()
            .flat_map(|it| it.rule.expressions())
            .flat_map(Expr::parts);
        let constants = parts.filter_map(|part| match part {
            Expr::Number(number) => Some(i128::from(*number)),
            Expr::Input(Input::Choice(at)) => Some(choices[*at].into()),
            _ => None,
        });
        let group = call.limits().required_work_group_size.into_iter().flatten();
        let notable = constants
            .chain(group.map(|it| it as i128))
            .filter(|it| (2..=1 << 20).contains(it));
        let notable = Vec::from_iter(notable);
        let around = notable
            .iter()
            .flat_map(|&it| [it - 1, it, it + 1, 2 * it, 2 * it + 1]);
        Self {
            program,
            call,
            inputs: clauses.iter().flat_map(|it| it.inputs()).collect(),
            sizes: BTreeSet::from_iter(around.chain(SIZES))
                .into_iter()
                .collect(),
            conditions: repair::conditions(&clauses),
            choices,
            notable,
            unit: None,
            known: Vec::new(),
            clauses,
            random: fastrand::Rng::with_seed(0),
            count: 0,
            swept: None,
            reach: 0,
            drawn: Vec::new(),
        }
    }

    /// How many of the first cases give every size the same value, in rising order.
    pub fn sweep(&self) -> usize {
        SWEPT_GROUPS * self.sizes.len()
    }

    /// Why no arguments can be drawn, if none can.
    pub fn obstacle(&self) -> Option<String> {
        let parameters = &self.call.kernel().parameters;
        self.call
            .parameters()
            .find_map(|(at, name)| match parameters[at].kind {
                ParameterKind::Buffer(..) if self.extents(at).next().is_some() => None,
                ParameterKind::Buffer(..) | ParameterKind::Local(_) => {
                    Some(format!("`{name}` has no extent"))
                }
                ParameterKind::Image(ty, _) => images::axes(ty).err(),
                ParameterKind::Pipe(..) | ParameterKind::Queue => {
                    Some(format!("`{name}` is a {}", parameters[at].kind.bare()))
                }
                ParameterKind::Value(_) | ParameterKind::Sampler => None,
            })
    }

    pub fn reads_length(&self, position: usize) -> bool {
        self.inputs.contains(&&Input::Length(position))
    }

    fn extents(&self, position: usize) -> impl Iterator<Item = &&'a Clause> {
        self.clauses
            .iter()
            .filter(move |it| matches!(it.rule, Rule::Extent(at, _) if at == position))
    }

    pub fn case(&mut self) -> Case {
        self.swept = self.sizes.get(self.count / SWEPT_GROUPS).copied();
        self.reach = self.random.usize(3..=self.sizes.len());
        let has_unit = self.swept.is_none() && self.random.u8(0..3) == 0;
        self.unit = self
            .random
            .choice(&self.notable)
            .copied()
            .filter(|_| has_unit);
        self.drawn.clear();
        self.draw_inputs();
        let words = self
            .call
            .parameters()
            .map(|(at, name)| format!("{name}={}", self.argument(at)));
        let words = words.collect();
        let shape = self.shape();
        let offset = std::array::from_fn(|dimension| {
            let is_allowed = self.inputs.contains(&&Input::GlobalOffset(dimension as u8));
            usize::from(is_allowed && self.swept.is_none()) * self.random.usize(0..6)
        });
        let is_one_group = self.swept.is_some()
            && self.count % SWEPT_GROUPS == 2
            && self.call.limits().required_work_group_size.is_none();
        self.count += 1;
        let group = shape.local.map_or(0, |it| it.as_slice().iter().sum());
        let sizes: i128 = self.drawn.iter().map(|it| it.abs()).sum();
        Case {
            words,
            shape,
            offset,
            is_one_group,
            comes_last: false,
            weight: 4 * sizes + (group + offset.iter().sum::<usize>()) as i128,
        }
    }

    /// Draws the integers that the contract reads, before all else.
    fn draw_inputs(&mut self) {
        let mut known = Known::new();
        for input in self.inputs.clone() {
            match *input {
                _ if known.iter().any(|it| it.0 == input) => {}
                Input::Choice(at) => known.push((input, self.choices[at])),
                Input::Value { is_signed, .. } => {
                    known.push((input, self.integer(is_signed) as i64))
                }
                _ => {}
            }
        }
        repair::repair(&self.conditions, &mut known, &mut self.random);
        let arguments = known
            .iter()
            .filter(|it| matches!(it.0, Input::Value { .. }));
        self.drawn = arguments.map(|it| it.1.into()).collect();
        self.known = known;
    }

    fn integer(&mut self, is_signed: bool) -> i128 {
        if self.swept.is_some() || !is_signed || self.random.u8(0..12) > 0 {
            return self.size();
        }
        let negative = -self.random.i128(1..4);
        self.drawn.push(negative);
        negative
    }

    /// Often one that was drawn before, or the product of two, since contracts tie sizes together.
    fn size(&mut self) -> i128 {
        let earlier = [(); 2].map(|()| self.random.choice(&self.drawn).copied());
        let size = match (self.swept, self.random.u8(0..8), earlier) {
            (Some(size), ..) | (_, 0 | 1, [Some(size), _]) => size,
            (_, 2, [Some(one), Some(other)]) if one.abs().max(other.abs()) < 1 << 10 => one * other,
            _ => match self.unit {
                Some(unit) => unit * self.random.i128(1..6),
                None => self.sizes[self.random.usize(..self.reach)],
            },
        };
        self.drawn.push(size);
        size
    }

    fn argument(&mut self, position: usize) -> String {
        let parameter = &self.call.kernel().parameters[position];
        let pattern = match self.swept {
            Some(_) => "random",
            None if parameter.access() == Some(Access::WriteOnly) => "zeros",
            None => ["random", "wide", "wide", "ramp", "zeros"][self.random.usize(..5)],
        };
        match &parameter.kind {
            ParameterKind::Value(ty) => self.value(position, ty),
            ParameterKind::Image(ty, _) => {
                let sides =
                    (0..images::axes(*ty).unwrap_or(1)).map(|_| self.size().max(1).to_string());
                format!("{pattern}:{}", Vec::from_iter(sides).join("x"))
            }
            ParameterKind::Sampler => ["clamp_to_edge", "clamp,linear"][self.count % 2].into(),
            // Where the contract starts from the buffer's length, that is one more size to draw.
            _ if self.reads_length(position)
                && self.extents(position).any(|it| {
                    it.reads_groups() || it.inputs().contains(&&Input::Length(position))
                }) =>
            {
                format!("{pattern}:{}", self.size().max(0))
            }
            _ => pattern.into(),
        }
    }

    fn value(&mut self, position: usize, ty: &Type) -> String {
        let element = Element::new(self.program.model(), ty);
        let mut bytes = vec![0; element.size];
        for (index, &(offset, scalar)) in element.numbers.iter().enumerate() {
            let known = self.known.iter().find(|(input, _)| {
                matches!(input, Input::Value { parameter, offset: own, .. } if *parameter == position && *own == offset as u64)
            });
            let number = self.number(scalar, known.map(|it| it.1), position + index);
            number::write(scalar, number, &mut bytes[offset..])
                .expect("it is within the type's limits");
        }
        element.to_json(&bytes).to_string()
    }

    fn number(&mut self, scalar: Scalar, known: Option<i64>, index: usize) -> Number {
        let integer = match self.swept {
            Some(_) if scalar.is_float() => return Number::Float(FLOATS[index % 2]),
            None if scalar.is_float() => {
                return Number::Float(FLOATS[self.random.usize(..FLOATS.len())]);
            }
            Some(_) => known.unwrap_or(1).into(),
            None => known.map_or_else(|| self.integer(scalar.is_signed()), i128::from),
        };
        let limits = number::limits(scalar);
        Number::Integer(integer.clamp(*limits.start(), *limits.end()))
    }

    fn shape(&mut self) -> Shape {
        let required = self.call.limits().required_work_group_size;
        let stated = self
            .clauses
            .iter()
            .find(|it| matches!(it.rule, Rule::Range(_) | Rule::Cover(_)));
        let named = self.inputs.iter().map(|input| match input {
            Input::GlobalSize(it)
            | Input::LocalSize(it)
            | Input::Groups(it)
            | Input::GlobalOffset(it) => usize::from(*it) + 1,
            _ => 1,
        });
        let groups = self
            .clauses
            .iter()
            .filter(|it| matches!(it.rule, Rule::Local(_)));
        let groups = groups.map(|it| it.rule.expressions().len());
        let grouped = required
            .and_then(|it| it.iter().rposition(|side| *side > 1))
            .map(|it| it + 1);
        let least = named.chain(groups).chain(grouped).max().unwrap_or(1);
        let dimensions = match stated {
            Some(range) => range.rule.expressions().len(),
            // Such a contract accepts dimensions that it says nothing of.
            None if self.swept.is_none() && self.random.u8(0..4) == 0 => {
                self.random.usize(least..=3)
            }
            None => least,
        };

        // A group of the caller's makes `cover` round up, which a CPU's own choice would not.
        let local = match self.swept {
            _ if required.is_some() => None,
            Some(_) => (self.count % SWEPT_GROUPS == 1).then_some([4, 2, 2]),
            None if self.count.is_multiple_of(2) => None,
            None if self.unit.is_some() => self.unit.map(|it| [it as usize, 1, 1]),
            None => Some([9, 6, 3].map(|count| GROUP_SIDES[self.random.usize(..count)])),
        };
        let range = stated.is_none().then(|| {
            let sides = Vec::from_iter((0..dimensions).map(|axis| {
                let side = required.or(local).map_or(1, |it| it[axis]);
                match axis < least {
                    true => (self.size().max(0) as usize).next_multiple_of(side),
                    false => self.random.usize(1..=3) * side,
                }
            }));
            extent(&sides)
        });
        Shape {
            range,
            local: local.map(|it| extent(&it[..dimensions])),
            offset: None,
        }
    }
}

pub fn extent(sides: &[usize]) -> Extent {
    match *sides {
        [x, y, z] => [x, y, z].into(),
        [x, y] => [x, y].into(),
        _ => sides[0].into(),
    }
}
