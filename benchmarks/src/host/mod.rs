//! Benchmarks that need no device.

pub mod builds;
pub mod generation;
pub mod synthetic;

use std::fs;
use std::path::Path;
use std::process::Command;
use std::thread::available_parallelism;

use tempfile::NamedTempFile;

use crate::{Result, child, report};

/// Names this machine in the table.
fn announce() -> Result {
    let processors = fs::read_to_string("/proc/cpuinfo").unwrap_or_default();
    let model = processors
        .lines()
        .find(|line| line.starts_with("model name"));
    let model = model.and_then(|line| Some(line.split_once(':')?.1.trim()));
    let (model, cores) = (model.unwrap_or("Host"), available_parallelism()?);
    report::print_section(&format!("{model}, {cores} cores"));
    Ok(())
}

/// The sum of the numbers that GNU `time` prints for `format`, after running `command` in `folder`.
fn resources(format: &str, command: &Command, folder: &Path) -> Result<f64> {
    let figures = NamedTempFile::new()?;
    let mut timed = Command::new("time");
    timed.args(["-f", format, "-o"]).arg(figures.path());
    timed.arg(command.get_program()).args(command.get_args());
    child::output(timed.current_dir(folder))?;
    let figures = fs::read_to_string(figures)?;
    let figures = figures.split_whitespace().map(str::parse::<f64>);
    Ok(figures.sum::<std::result::Result<_, _>>()?)
}
