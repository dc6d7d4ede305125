//! Guesses from the trials so far which candidates are worth the next ones.
//!
//! It is a Gaussian process over the logarithm of time. Candidates that share most settings are
//! taken to have similar times, and it prefers those that are either likely quick or little known.

use std::time::Duration;

/// It learns from so many trials, half of them the quickest and half the latest.
const MOST_KNOWN: usize = 128;
/// How much likeness is lost if a setting differs at all, and if it goes from first to last.
const STEP: f64 = 0.5;
const SPAN: f64 = 1.5;
const NOISE: f64 = 0.02;
/// By how many standard deviations a guess is hopeful.
const HOPE: f64 = 1.0;

/// A number from 0 to 1 for each setting.
pub(super) type Place = Vec<f64>;

#[derive(Default)]
pub(super) struct Guide {
    /// `None` for a trial that failed.
    trials: Vec<(Place, Option<Duration>)>,
}

impl Guide {
    pub fn learn(&mut self, place: Place, time: Option<Duration>) {
        self.trials.push((place, time));
    }

    /// The positions of the `count` most promising among `offered`.
    pub fn choose(&self, offered: &[Place], count: usize) -> Vec<usize> {
        let mut model = Model::new(offered);
        for (place, score) in self.scores() {
            model.add(place, Some(score));
        }
        let mut chosen = Vec::new();
        while chosen.len() < count {
            let open = (0..offered.len()).filter(|at| !chosen.contains(at));
            let Some(best) = open.min_by(|a, b| model.hope(*a).total_cmp(&model.hope(*b))) else {
                break;
            };
            // As if it had turned out as guessed, so that the next one lies elsewhere.
            model.add(&offered[best], None);
            chosen.push(best);
        }
        chosen
    }

    /// Times with a mean of 0 and a deviation of 1. A failure counts as the median, not as slow:
    /// the quickest candidates often lie just short of those that do not fit.
    fn scores(&self) -> Vec<(&Place, f64)> {
        let mut known = Vec::from_iter(&self.trials);
        if let Some(surplus) = known.len().checked_sub(MOST_KNOWN) {
            known[..surplus + MOST_KNOWN / 2].sort_by_key(|it| it.1.unwrap_or(Duration::MAX));
            known.drain(MOST_KNOWN / 2..MOST_KNOWN / 2 + surplus);
        }
        let mut times = Vec::from_iter(known.iter().filter_map(|it| it.1));
        times.sort();
        let median = times.get(times.len() / 2).copied().unwrap_or_default();
        let log = |time: Option<Duration>| (time.unwrap_or(median).as_nanos() as f64).ln_1p();
        let logs = Vec::from_iter(known.iter().map(|it| log(it.1)));
        let mean = logs.iter().sum::<f64>() / logs.len() as f64;
        let variance = logs.iter().map(|it| (it - mean).powi(2)).sum::<f64>() / logs.len() as f64;
        let scores = logs
            .iter()
            .map(|it| (it - mean) / variance.sqrt().max(0.01));
        known.iter().map(|it| &it.0).zip(scores).collect()
    }
}

fn likeness(one: &[f64], other: &[f64]) -> f64 {
    let apart = one.iter().zip(other).filter(|(a, b)| a != b);
    let distance: f64 = apart.map(|(a, b)| STEP + SPAN * (a - b).abs()).sum();
    (-distance / one.len().max(1) as f64).exp()
}

fn dot(one: &[f64], other: &[f64]) -> f64 {
    one.iter().zip(other).map(|(a, b)| a * b).sum()
}

/// A Cholesky factor that grows by one trial at a time.
struct Model<'a> {
    /// Each trial, with its row of the factor.
    known: Vec<(&'a Place, Vec<f64>)>,
    /// For each, the part of its score that the earlier ones did not foretell.
    surprises: Vec<f64>,
    /// Each offer, with the row that it would have.
    offered: Vec<(&'a Place, Vec<f64>)>,
}

impl<'a> Model<'a> {
    fn new(offered: &'a [Place]) -> Self {
        Self {
            known: Vec::new(),
            surprises: Vec::new(),
            offered: offered.iter().map(|it| (it, Vec::new())).collect(),
        }
    }

    fn add(&mut self, place: &'a Place, score: Option<f64>) {
        let extend = |row: &mut Vec<f64>, at: &Place, (other, own): &(&Place, Vec<f64>)| {
            row.push((likeness(at, other) - dot(row, own)) / own[row.len()]);
        };
        let mut row = Vec::new();
        for earlier in &self.known {
            extend(&mut row, place, earlier);
        }
        let spread = (1.0 + NOISE - dot(&row, &row)).max(NOISE).sqrt();
        let surprise = score.map_or(0.0, |it| (it - dot(&row, &self.surprises)) / spread);
        self.surprises.push(surprise);
        row.push(spread);
        let trial = (place, row);
        for (at, row) in &mut self.offered {
            extend(row, at, &trial);
        }
        self.known.push(trial);
    }

    /// A hopeful guess of an offer's score.
    fn hope(&self, offer: usize) -> f64 {
        let row = &self.offered[offer].1;
        dot(row, &self.surprises) - HOPE * (1.0 - dot(row, row)).max(0.0).sqrt()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_finds_the_bottom_of_a_bowl_in_a_tenth_of_the_trials() {
        for bottom in [[3, 1, 4, 2], [4, 4, 0, 1], [1, 2, 2, 3]] {
            let digits = |number: usize| [1, 5, 25, 125].map(|unit| number / unit % 5);
            let place = |number: &usize| digits(*number).map(|it| it as f64 / 4.0).to_vec();
            let (mut guide, mut left) = (Guide::default(), Vec::from_iter(0..625));
            let found = (0..62).any(|_| {
                let offered = Vec::from_iter(left.iter().map(place));
                let number = left.remove(guide.choose(&offered, 1)[0]);
                let sides = digits(number).into_iter().zip(bottom);
                let height: usize = sides.map(|(own, low)| own.abs_diff(low).pow(2)).sum();
                guide.learn(
                    place(&number),
                    Some(Duration::from_micros(4 + height as u64)),
                );
                height == 0
            });
            assert!(found, "{bottom:?}");
        }
    }
}
