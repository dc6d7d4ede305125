//! The combinations of settings that a search may build.

use std::collections::HashSet;

use super::Tuner;
use crate::tuning::pick::is_tunable;
use crate::{Error, Launch, Result, invalid, sys};

/// A space of up to so many is listed. From a larger one, combinations are drawn.
const MOST_LISTED: usize = 4096;
const MOST_EXHAUSTED: usize = 1 << 20;
/// So many are offered to the guide at random, and so many draws are made to find them.
const OFFERED: usize = 192;
const DRAWS: usize = 2048;
/// If so many find nothing, the space counts as used up.
const MOST_DRAWS: usize = 1 << 16;

/// An integer for each choice of the file.
pub(super) type Values = Vec<i64>;

pub(super) struct Space<'a> {
    launch: &'a Launch<'a>,
    pub default: Values,
    /// The position of each setting that is searched, and its values in rising order.
    axes: Vec<(usize, Vec<i64>)>,
    /// Those that no requirement rules out and that are not taken yet, if the space is listed.
    pub left: Option<Vec<Values>>,
    /// While the space was listed.
    pub ruled_out: Vec<(Values, Error)>,
    /// Taken, or ruled out.
    closed: HashSet<Values>,
    random: fastrand::Rng,
}

impl<'a> Space<'a> {
    pub fn new(launch: &'a Launch<'a>, tuner: &Tuner<'_>) -> Result<Self> {
        let (choices, default) = (launch.program.choices(), launch.find()?.1.values());
        let refuse = |message: String| Err(invalid(sys::CL_INVALID_VALUE, message));
        let is_unknown = |name: &&String| choices.iter().all(|it| it.name() != *name);
        if let Some(name) = tuner.kept.iter().find(is_unknown) {
            let file = launch.program.name();
            return refuse(format!("`{file}` has no setting `{name}` to keep"));
        }
        let searched = (choices.iter().enumerate())
            .filter(|(_, it)| is_tunable(it) && !tuner.kept.iter().any(|name| name == it.name()));
        let axes = searched.map(|(position, choice)| {
            let mut values = Vec::from_iter(choice.values().filter_map(|it| it.parse().ok()));
            values.sort_unstable();
            (position, values)
        });
        let mut space = Self {
            launch,
            default: default.into(),
            axes: axes.filter(|(_, values)| values.len() > 1).collect(),
            left: None,
            ruled_out: Vec::new(),
            closed: HashSet::from([default.into()]),
            random: fastrand::Rng::with_seed(0),
        };
        let size = (space.axes.iter()).fold(1, |size: usize, it| size.saturating_mul(it.1.len()));
        if tuner.is_exhaustive && size > MOST_EXHAUSTED {
            return refuse(format!(
                "its settings have more than {MOST_EXHAUSTED} combinations, too many to try them all"
            ));
        }
        if tuner.is_exhaustive || size <= MOST_LISTED {
            space.list(size);
        }
        Ok(space)
    }

    fn list(&mut self, size: usize) {
        let mut left = Vec::new();
        for mut number in 0..size {
            let mut values = self.default.clone();
            for (position, own) in self.axes.iter().rev() {
                (values[*position], number) = (own[number % own.len()], number / own.len());
            }
            match self.refusal(&values) {
                _ if values == self.default => {}
                None => left.push(values),
                Some(refusal) if size <= MOST_LISTED => self.ruled_out.push((values, refusal)),
                Some(_) => {}
            }
        }
        self.left = Some(left);
    }

    fn refusal(&self, values: &[i64]) -> Option<Error> {
        let queue = self.launch.queue.with_choices(self.launch.program, values);
        self.launch.preview(&queue)
    }

    /// How many settings are searched.
    pub fn dimensions(&self) -> usize {
        self.axes.len()
    }

    /// Some that are still open: all that differ from a `leader` in one setting, and others at random.
    pub fn offer(&mut self, leaders: &[Values]) -> Vec<Values> {
        let mut near = Vec::new();
        for leader in leaders {
            for (position, own) in &self.axes {
                near.extend(own.iter().map(|value| {
                    let mut values = leader.clone();
                    values[*position] = *value;
                    values
                }));
            }
        }
        let mut offered = Vec::new();
        for values in near {
            self.add_if_open(values, &mut offered);
        }
        if let Some(left) = &mut self.left {
            self.random.shuffle(left);
            let others = left.iter().take(OFFERED).filter(|it| !offered.contains(it));
            return [Vec::from_iter(others.cloned()), offered].concat();
        }
        let enough = offered.len() + OFFERED;
        for draw in 0..MOST_DRAWS {
            let mut values = self.default.clone();
            for (position, own) in &self.axes {
                values[*position] = own[self.random.usize(..own.len())];
            }
            self.add_if_open(values, &mut offered);
            if offered.len() == enough || (draw >= DRAWS && !offered.is_empty()) {
                break;
            }
        }
        offered
    }

    fn add_if_open(&mut self, values: Values, offered: &mut Vec<Values>) {
        if self.closed.contains(&values) || offered.contains(&values) {
            return;
        }
        match self.refusal(&values) {
            None => offered.push(values),
            Some(_) => _ = self.closed.insert(values),
        }
    }

    pub fn take(&mut self, values: &Values) {
        self.left
            .iter_mut()
            .for_each(|left| left.retain(|it| it != values));
        self.closed.insert(values.clone());
    }

    /// Where a combination lies for the guide: each setting from 0 to 1, by the rank of its value.
    pub fn place(&self, values: &[i64]) -> Vec<f64> {
        let rank = |(position, own): &(usize, Vec<i64>)| {
            own.partition_point(|it| *it < values[*position]) as f64 / (own.len() - 1) as f64
        };
        self.axes.iter().map(rank).collect()
    }
}
