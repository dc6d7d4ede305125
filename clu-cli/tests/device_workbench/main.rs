//! Kernels that are read at run time, `clu run` and `clu check --contracts`.

mod contracts;
mod dynamic;
mod files;
mod run;
mod split;

use std::process::Command;

use clu_testing::{Run, Scratch, device};
use serde_json::Value;

/// A folder with `source` as `k.cl`.
fn project(source: &str) -> Scratch {
    device();
    let scratch = Scratch::new();
    scratch.write("k.cl", source);
    scratch
}

/// `clu` with the words of `line`, which holds no quotes.
fn clu(scratch: &Scratch, line: &str) -> Command {
    scratch.clu(&Vec::from_iter(line.split_whitespace()))
}

/// The outputs of `clu run k.cl`, as compact JSON.
#[track_caller]
fn outputs(scratch: &Scratch, line: &str) -> String {
    let stdout = clu(scratch, &format!("run k.cl {line} --json"))
        .succeed()
        .stdout;
    let report: Value = serde_json::from_str(&stdout).expect("nothing but JSON on standard output");
    report["outputs"].to_string()
}

#[track_caller]
fn assert_says(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "no `{part}` in:\n{text}");
    }
}
