//! `clu devices` and `clu check`.

mod check;
mod choices;
mod constants;
mod devices;

use clu_testing::Outcome;
use serde_json::Value;

#[track_caller]
fn json(outcome: &Outcome) -> Value {
    serde_json::from_str(&outcome.stdout).expect("nothing but JSON on standard output")
}

#[track_caller]
fn assert_says(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "no `{part}` in:\n{text}");
    }
}
