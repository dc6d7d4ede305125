//! The table of ratios, in Markdown.

use std::ops::Bound::{Included, Unbounded};
use std::ops::{Bound, RangeBounds};

/// The ratios that meet a goal.
#[derive(Clone, Copy)]
pub struct Target(Bound<f64>, Bound<f64>);

impl Target {
    /// For a figure that is only reported.
    pub const NONE: Self = Self(Unbounded, Unbounded);

    /// `..=0.25` for a cost, `0.9..` for a throughput.
    pub fn new(ratios: impl RangeBounds<f64>) -> Self {
        Self(ratios.start_bound().cloned(), ratios.end_bound().cloned())
    }

    fn judge(self, ratio: f64) -> String {
        let is_met = (self.0, self.1).contains(&ratio);
        let verdict = if is_met { "met" } else { "MISSED" };
        match self {
            Self(_, Included(most)) => format!("≤ {most}, {verdict}"),
            Self(Included(least), _) => format!("≥ {least}, {verdict}"),
            _ => "none".into(),
        }
    }
}

/// One comparison.
pub struct Row<'a> {
    pub what: &'a str,
    pub beside: &'a str,
    /// Our figure, and the one that it is divided by.
    pub figures: [f64; 2],
    pub unit: &'a str,
    pub target: Target,
}

pub fn print_heading() {
    println!("| What | Beside | Ours | Theirs | Ratio | Target |");
    println!("|---|---|--:|--:|--:|---|");
}

impl Row<'_> {
    pub fn print(&self) {
        let (what, beside, unit) = (self.what, self.beside, self.unit);
        let [ours, theirs] = self.figures;
        let ratio = ours / theirs;
        let target = self.target.judge(ratio);
        println!(
            "| {what} | {beside} | {ours:.2} {unit} | {theirs:.2} {unit} | {ratio:.3} | {target} |"
        );
    }
}
