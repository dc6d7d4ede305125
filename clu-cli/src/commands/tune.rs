//! `clu tune`.

use std::path::PathBuf;
use std::time::Duration;

use clap::Args;
use clu::dynamic::Program;
use clu::tune::{self, Candidate, Outcome, Report, Tuner};
use clu::{Device, Extent, Queue};
use clu_codegen::Diagnostic;
use clu_workbench::{Arguments, Shape};
use serde_json::{Map, Value, json};

use super::run::{explain, extent, require_range};
use crate::source::SourceOptions;
use crate::{Result, terminal};

const EXAMPLES: &str = "\
Examples:
  clu tune matmul.cl multiply n=1024 a=random b=random c=zeros     writes matmul.tuning
  clu tune matmul.cl multiply n=1024 a=random b=random c=zeros -D REAL=double --seconds 300
  clu tune blur.cl blur input=in.png output=zeros --range 640,480 -o app.tuning

Arguments are as for `clu run`. Give sizes and contents like those of your program, and the options
that its wrappers were generated with.";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Tune {
    /// The .cl file
    file: PathBuf,

    /// The kernel's name
    kernel: String,

    /// The argument for each parameter
    #[arg(value_name = "NAME=VALUE")]
    arguments: Vec<String>,

    /// The global size [default: the contract's]
    #[arg(long, value_name = "N[,N[,N]]", value_parser = extent)]
    range: Option<Extent>,

    /// Keep this size of a work-group, and search only the settings
    #[arg(long, value_name = "N[,N[,N]]", value_parser = extent)]
    local: Option<Extent>,

    /// Search for this long [default: until it stops paying, at most 60; a small space is tried whole]
    #[arg(long, value_parser = seconds)]
    seconds: Option<Duration>,

    /// Try every candidate, however many there are
    #[arg(long)]
    exhaustive: bool,

    /// Do not search this setting; may be repeated
    #[arg(long = "keep", value_name = "SETTING")]
    kept: Vec<String>,

    /// Do not compare this buffer or image; may be repeated
    #[arg(long = "ignore", value_name = "NAME")]
    ignored: Vec<String>,

    /// By which share a float may differ [default: 1e-2 for half, 1e-4 for float, 1e-10 for double]
    #[arg(long, value_name = "SHARE")]
    tolerance: Option<f64>,

    /// Build so many candidates at once [default: one for each core, if the driver gains by it]
    #[arg(long, value_name = "N")]
    threads: Option<usize>,

    /// The tuning file to add the result to [default: FILE with the extension .tuning]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// Write no file
    #[arg(long, conflicts_with = "output")]
    no_save: bool,

    /// Print the result and all trials as JSON; the kernel's printf then goes to standard error
    #[arg(long)]
    json: bool,

    /// gpu, cpu, an index or part of a name [default: CLU_DEVICE, else the best]
    #[arg(long)]
    device: Option<String>,

    #[command(flatten)]
    source: SourceOptions,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().map(Duration::try_from_secs_f64);
    seconds
        .and_then(|it| it.ok())
        .ok_or("give 0 or more seconds")
}

impl Tune {
    pub fn run(self) -> Result {
        let output = self.output()?;
        output.iter().try_for_each(tune::check_file)?;
        let program = Program::from_unit(&self.source.read(&[&self.file])?)?;
        let device = (self.device.as_deref()).map_or_else(Device::preferred, Device::select)?;
        let queue = Queue::for_device(&device)?.with_split(program.info());
        let call = program.call(&queue, &self.kernel)?;
        let explained = |error| explain(error, &program, &call);
        let shape = Shape {
            range: self.range,
            local: self.local,
            offset: None,
        };
        let arguments = Arguments::new(&program, &queue, &self.kernel, &self.arguments, shape)
            .map_err(explained)?;
        require_range(&call, self.range)?;
        _ = arguments.check().map_err(explained)?;

        // SAFETY: none. The user asks for this kernel to run, and the process does nothing else.
        let search = || unsafe { arguments.tune(&self.tuner()) };
        let report = terminal::with_foreign_output(self.json, search)?;
        if !report.has_effect {
            let message =
                "the kernel changes nothing that is compared, so a wrong candidate may have won";
            let help = "give it inputs that are not all zero, such as `random`";
            terminal::report(&[Diagnostic::warning(message).with_help(help)]);
        }
        terminal::print(match self.json {
            true => format!("{}\n", to_json(&report, &device)),
            false => format!("{} on {}\n{}", self.kernel, device.name(), to_text(&report)),
        })?;
        if let Some(path) = output {
            report.save(&path)?;
            terminal::note(&format!("saved in {}", path.display()));
        }
        Ok(())
    }

    fn output(&self) -> Result<Option<PathBuf>> {
        if self.no_save || self.output.is_some() {
            return Ok(self.output.clone());
        }
        crate::input::refuse_standard_input(&[&self.file], "a search without -o or --no-save")?;
        Ok(Some(self.file.with_extension("tuning")))
    }

    fn tuner(&self) -> Tuner<'static> {
        let mut tuner = Tuner::new().progress(|it| terminal::note(&it.to_string()));
        tuner = self.seconds.into_iter().fold(tuner, Tuner::budget);
        tuner = self.tolerance.into_iter().fold(tuner, Tuner::tolerance);
        tuner = self.threads.into_iter().fold(tuner, Tuner::threads);
        tuner = self.kept.iter().fold(tuner, Tuner::keep);
        tuner = self.ignored.iter().fold(tuner, Tuner::ignore);
        if self.exhaustive {
            tuner.exhaustive()
        } else {
            tuner
        }
    }
}

fn to_text(report: &Report) -> String {
    let (count, seconds) = (report.trials.len(), report.elapsed.as_secs_f64());
    let failed = report
        .trials
        .iter()
        .filter(|it| it.outcome.time().is_none());
    format!(
        "tried {}{count} in {seconds:.1}s, and passed over {}\nbest: {report}\n",
        if report.is_complete { "all " } else { "" },
        failed.count()
    )
}

fn to_json(report: &Report, device: &Device) -> Value {
    let entry = |candidate: &Candidate, time: Option<Duration>| {
        let settings = candidate.settings.iter();
        json!({
            "settings": Map::from_iter(settings.map(|(name, it)| (name.clone(), json!(it)))),
            "local": candidate.local.as_ref().map_or(&[][..], Extent::as_slice),
            "seconds": time.map(|it| it.as_secs_f64()),
        })
    };
    let trials = report.trials.iter().map(|trial| {
        let mut entry = entry(&trial.candidate, trial.outcome.time());
        let (outcome, reason) = match &trial.outcome {
            Outcome::DoesNotBuild(cause) => ("does not build", Some(cause)),
            Outcome::DoesNotFit(cause) => ("does not fit", Some(cause)),
            Outcome::Wrong(cause) => ("wrong", Some(cause)),
            _ => ("timed", None),
        };
        (entry["outcome"], entry["reason"]) = (json!(outcome), json!(reason));
        entry
    });
    json!({
        "best": entry(&report.best, Some(report.time)),
        "default": entry(&report.default, Some(report.default_time)),
        "trials": Vec::from_iter(trials),
        "complete": report.is_complete,
        "device": device.name(),
        "seconds": report.elapsed.as_secs_f64(),
    })
}
