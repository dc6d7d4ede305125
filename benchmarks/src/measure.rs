//! Medians of measurements that take turns, so that a drifting machine affects all sides alike.

use std::time::Instant;

use crate::Result;

/// How long to go on.
#[derive(Clone, Copy)]
pub struct Rounds {
    least: usize,
    seconds: f64,
    warm_up: bool,
}

impl Rounds {
    /// So many, after one that is not counted.
    pub fn exactly(count: usize) -> Self {
        Self {
            least: count,
            seconds: 0.0,
            warm_up: true,
        }
    }

    /// As many as fit, but at least nine.
    pub fn for_seconds(seconds: f64) -> Self {
        Self {
            seconds,
            ..Self::exactly(9)
        }
    }

    pub fn without_warm_up(mut self) -> Self {
        self.warm_up = false;
        self
    }
}

/// The median sample of each side. Each round has a new order, so that no side always inherits
/// what one other side leaves behind.
pub fn medians<Side, const N: usize>(
    rounds: Rounds,
    sides: &[Side; N],
    mut sample: impl FnMut(&Side) -> Result<f64>,
) -> Result<[f64; N]> {
    if rounds.warm_up {
        sides.iter().try_for_each(|side| sample(side).map(drop))?;
    }
    let mut samples = [const { Vec::new() }; N];
    let mut order: [usize; N] = std::array::from_fn(|index| index);
    let start = Instant::now();
    while samples[0].len() < rounds.least || start.elapsed().as_secs_f64() < rounds.seconds {
        fastrand::shuffle(&mut order);
        for index in order {
            samples[index].push(sample(&sides[index])?);
        }
    }
    Ok(samples.map(median))
}

pub fn median(mut samples: Vec<f64>) -> f64 {
    samples.sort_by(f64::total_cmp);
    (samples[(samples.len() - 1) / 2] + samples[samples.len() / 2]) / 2.0
}

/// How long `work` takes by the clock.
pub fn seconds(work: impl FnOnce() -> Result) -> Result<f64> {
    let start = Instant::now();
    work()?;
    Ok(start.elapsed().as_secs_f64())
}
