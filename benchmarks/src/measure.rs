//! Medians of measurements that take turns, so that a drifting machine affects all sides alike.

use crate::Result;

/// Takes one measurement.
pub type Side<'a> = &'a mut dyn FnMut() -> Result<f64>;

/// The median of each side over `rounds` rounds, after one that is not counted. Each round starts
/// with another side.
pub fn interleaved_medians<const N: usize>(rounds: usize, sides: [Side; N]) -> Result<[f64; N]> {
    let mut samples = [const { Vec::new() }; N];
    for round in 0..=rounds {
        for side in (0..N).map(|turn| (round + turn) % N) {
            let sample = sides[side]()?;
            if round > 0 {
                samples[side].push(sample);
            }
        }
    }
    Ok(samples.map(median))
}

pub fn median(mut samples: Vec<f64>) -> f64 {
    samples.sort_by(f64::total_cmp);
    (samples[(samples.len() - 1) / 2] + samples[samples.len() / 2]) / 2.0
}
