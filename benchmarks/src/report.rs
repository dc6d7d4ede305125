//! The table of ratios, in Markdown.

use std::cell::RefCell;

/// The values that meet a goal.
#[derive(Clone, Copy)]
pub enum Target {
    AtMost(f64),
    AtLeast(f64),
    /// For a figure that is only reported.
    None,
}

impl Target {
    fn judge(self, value: f64) -> String {
        let (sign, limit, is_met) = match self {
            Self::AtMost(most) => ('≤', most, value <= most),
            Self::AtLeast(least) => ('≥', least, value >= least),
            Self::None => return String::new(),
        };
        format!("{sign} {limit}, {}", if is_met { "met" } else { "MISSED" })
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

/// Names what the next rows run on, unless the last ones did too.
pub fn print_section(name: &str) {
    thread_local!(static CURRENT: RefCell<String> = RefCell::default());
    if CURRENT.replace(name.to_owned()) != name {
        println!("| **{name}** | | | | | |");
    }
}

/// A figure that is compared with nothing.
pub fn print_amount(what: &str, amount: f64, target: Target) {
    println!("| {what} | | {amount} | | | {} |", target.judge(amount));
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
