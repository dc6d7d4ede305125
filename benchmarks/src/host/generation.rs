//! The time and memory of `clu gen`, as a whole process.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use tempfile::TempDir;

use super::{announce, resources, synthetic};
use crate::measure::{Rounds, median, medians, seconds};
use crate::report::{Row, Target};
use crate::{Result, child};

const MIB: f64 = (1 << 20) as f64;

/// The sizes of the default files, in kernels. Most real files are small.
const SYNTHETIC: [usize; 9] = [1, 1, 2, 2, 3, 5, 10, 50, 500];

struct Input {
    folder: PathBuf,
    file: String,
    options: Vec<String>,
}

/// Each line has a folder to run in, a file, and any options, with tabs between them.
fn listed(list: &Path) -> Result<Vec<Input>> {
    let name = list.display();
    let text = fs::read_to_string(list).map_err(|error| format!("{name}: {error}"))?;
    let lines = (1..).zip(text.lines());
    let entries = lines.filter(|(_, line)| !line.is_empty() && !line.starts_with('#'));
    let input = |(number, line): (usize, &str)| {
        let mut fields = line.split('\t').map(str::to_owned);
        let (Some(folder), Some(file)) = (fields.next(), fields.next()) else {
            return Err(format!("{name}:{number}: expected a folder, a tab and a file").into());
        };
        Ok(Input {
            folder: list.with_file_name(".").join(folder),
            file,
            options: fields.collect(),
        })
    };
    entries.map(input).collect()
}

fn synthetic(folder: &Path) -> Result<Vec<Input>> {
    let input = |kernels| {
        let file = format!("stages_{kernels}.cl");
        fs::write(folder.join(&file), synthetic::source(kernels))?;
        Ok(Input {
            folder: folder.into(),
            file,
            options: Vec::new(),
        })
    };
    SYNTHETIC.into_iter().map(input).collect()
}

impl Input {
    fn clu(&self, output: &Path) -> Command {
        let mut command = child::clu();
        command.current_dir(&self.folder).args(["gen", &self.file]);
        command.args(&self.options).arg("-o").arg(output);
        command
    }

    fn cpp(&self, output: &Path) -> Command {
        let mut command = Command::new("cpp");
        command.args(["-undef", "-w", "-x", "c", "-D__OPENCL_VERSION__=120"]);
        let options = self.options.iter();
        command.args(options.filter(|option| !option.starts_with("--")));
        command.arg(&self.file).arg("-o").arg(output);
        command.current_dir(&self.folder);
        command
    }

    /// The size of the file and all that it includes.
    fn bytes_read(&self, output: &Path) -> Result<u64> {
        let depfile = output.with_extension("d");
        quietly(self.clu(output).arg("--depfile").arg(&depfile))?;
        let rules = fs::read_to_string(depfile)?;
        let paths = rules.lines().filter_map(|line| line.strip_prefix("  "));
        let paths = paths.map(|path| path.replace('\\', "").replace("$$", "$"));
        paths
            .map(|path| Ok(self.folder.join(path.trim_end()).metadata()?.len()))
            .sum()
    }
}

fn quietly(command: &mut Command) -> Result {
    match command.stderr(Stdio::null()).status() {
        Ok(status) if status.success() => Ok(()),
        Ok(status) => Err(format!("{command:?} ended with {status}").into()),
        Err(error) => Err(format!("cannot run {command:?}: {error}").into()),
    }
}

pub fn run() -> Result {
    announce()?;
    let scratch = TempDir::new()?;
    let output = &scratch.path().join("timed.h");
    let (inputs, kind) = match env::var_os("CLU_BENCH_FILES") {
        Some(list) => (listed(list.as_ref())?, "listed"),
        None => (synthetic(scratch.path())?, "synthetic"),
    };
    let mut sizes = Vec::new();
    for input in &inputs {
        sizes.push((input.bytes_read(output)?, input));
    }
    compare_time(&inputs, kind, output)?;
    let largest = sizes.into_iter().max_by_key(|&(bytes, _)| bytes);
    let (bytes, input) = largest.ok_or("there are no files")?;
    compare_memory(input, bytes as f64 / MIB, output)
}

fn compare_time(inputs: &[Input], kind: &str, output: &Path) -> Result {
    let rounds = Rounds::exactly((500 / inputs.len().max(1)).clamp(5, 51)).without_warm_up();
    let mut times = Vec::new();
    for input in inputs {
        // Conditions on OpenCL's own macros can lead `cpp` into an `#error`.
        if quietly(&mut input.cpp(output)).is_ok() {
            times.push(medians(rounds, &[Input::clu, Input::cpp], |command| {
                // An output that is there already might not be written again.
                fs::remove_file(output)?;
                Ok(seconds(|| quietly(&mut command(input, output)))? * 1e3)
            })?);
        }
    }
    if times.is_empty() {
        return Err("there is no file that `cpp` accepts".into());
    }
    let row = |what, figures, most| {
        let row = Row {
            what: &format!("`clu gen`, {what} of {} {kind} files", times.len()),
            beside: "`cpp`",
            figures,
            unit: "ms",
            target: Target::AtMost(most),
        };
        row.print();
    };
    let ratio = median(times.iter().map(|[ours, cpp]| ours / cpp).collect());
    let distance = |[ours, cpp]: &[f64; 2]| (ours / cpp - ratio).abs();
    let middle = times
        .iter()
        .min_by(|a, b| distance(a).total_cmp(&distance(b)));
    row("median", *middle.unwrap_or(&times[0]), 0.25);
    let total = |side: usize| times.iter().map(|pair| pair[side]).sum();
    row("total", [total(0), total(1)], 0.40);
    Ok(())
}

fn compare_memory(input: &Input, source: f64, output: &Path) -> Result {
    let [kibibytes] = medians(Rounds::exactly(5), &[input], |input| {
        fs::write(output, "")?;
        resources("%M", &input.clu(output), &input.folder)
    })?;
    let row = Row {
        what: &format!("Peak memory, {source:.2} MiB of source"),
        beside: "10 times the source, plus 10 MiB",
        figures: [kibibytes / 1024.0, 10.0 * source + 10.0],
        unit: "MiB",
        target: Target::AtMost(1.0),
    };
    row.print();
    Ok(())
}
