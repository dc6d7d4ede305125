//! The test of one kernel in one build.

use std::time::{Duration, Instant};

use clu::dynamic::model::ParameterKind;
use clu::dynamic::{Call, Program};
use clu::{Error, ErrorKind, Extent, Queue, Result};

use super::Status;
use super::draw::{Case, Draw};
use super::supervisor::Event;
use crate::{Arguments, Array, counted};

const MOST_BYTES: u64 = 16 << 20;
/// What lies around the buffers: zero, a huge number, and NaN or -1.
const FILLS: [u8; 3] = [0x00, 0x7f, 0xff];
/// How often a result must repeat before a difference is blamed on the fill, and not on a race.
const REPEATS: usize = 12;

type Outputs<'a> = Vec<(String, Array<'a>)>;

/// What a case showed, besides a stray write.
enum Reads {
    Inside,
    Outside(String),
    /// The results differ from launch to launch.
    Unknown,
}

pub struct Trial<'a> {
    pub program: &'a Program,
    pub queue: &'a Queue,
    pub call: Call<'a>,
    /// What a `clu run` line needs to get the same build.
    pub options: Vec<String>,
    pub choices: &'a [i64],
    pub timeout: Duration,
}

impl<'a> Trial<'a> {
    pub fn run(&self) -> (Status, String) {
        let kernel = self.call.kernel();
        if self.call.clauses().next().is_none() {
            return (Status::Skipped, "it has no contract".into());
        }
        let mut draw = Draw::new(self.program, &self.call, self.choices);
        let untested = if kernel.hazards.is_empty() {
            Status::Untested
        } else {
            Status::Skipped
        };
        if let Some(obstacle) = draw.obstacle() {
            return (untested, obstacle);
        }
        let (cases, mut refusal) = self.accepted(&mut draw);
        let (mut ran, mut unsteady, mut slow) = (0, 0, 0);
        let mut last: Option<(&Case, Duration)> = None;
        for case in &cases {
            // A case that is merely slow must not pass for a hang, even if the machine gets busy.
            if last.is_some_and(|(before, time)| {
                time.as_secs_f64() * case.growth_from(before) > self.timeout.as_secs_f64() / 4.0
            }) {
                slow += 1;
                continue;
            }
            let start = Instant::now();
            let outcome = self
                .arguments(case)
                .and_then(|mut arguments| self.test(&mut arguments, &draw, &self.command(case)));
            match outcome {
                Ok(Reads::Inside) => {}
                Ok(Reads::Unknown) => unsteady += 1,
                Ok(Reads::Outside(message)) => return (Status::Fault, message),
                Err(error) if is_refusal(&error) => {
                    refusal = Some(error);
                    Event::Refused.send();
                    continue;
                }
                Err(error) => return (Status::Fault, self.without_kernel(&error)),
            }
            // The first launch may include compiling.
            last = (ran > 0).then(|| (case, start.elapsed()));
            ran += 1;
            Event::Passed.send();
        }
        if ran == 0 {
            let example =
                refusal.map(|it| format!("; one refusal was: {}", self.without_kernel(&it)));
            let example = example.unwrap_or_default();
            return (
                untested,
                format!("no arguments were found that it runs on{example}"),
            );
        }
        let gaps = [
            (unsteady, "gave results that vary, which hides stray reads"),
            (slow, "might have taken too long, and did not run"),
        ];
        let gaps = gaps.iter().filter(|it| it.0 > 0);
        let gaps = gaps.map(|(count, text)| format!("{} {text}", counted(*count, "case")));
        (Status::Held, Vec::from_iter(gaps).join("; "))
    }

    pub fn is_on_oclgrind(&self) -> bool {
        self.queue.device().platform_name() == "Oclgrind"
    }

    pub fn arguments(&self, case: &Case) -> Result<Arguments<'a>> {
        let kernel = &self.call.kernel().name;
        Arguments::within(
            MOST_BYTES,
            self.program,
            self.queue,
            kernel,
            &case.words,
            case.shape,
        )
    }

    /// A stray write is an error.
    fn test(&self, arguments: &mut Arguments<'a>, draw: &Draw<'_>, command: &str) -> Result<Reads> {
        Event::Case(&format!("CLU_DEBUG=guard {command}")).send();
        if self.is_on_oclgrind() {
            // It sees every access, but knows neither a parameter's name nor whether it is `const`.
            self.launch(arguments, FILLS[1], "", &[])?;
            arguments.reset()?;
            Event::Case(&format!("oclgrind {command}")).send();
            // SAFETY: Oclgrind performs no access that is out of bounds.
            unsafe { arguments.enqueue(self.queue) }?.wait()?;
            Event::Judged("Oclgrind").send();
            return Ok(Reads::Inside);
        }
        let plain = self.launch(arguments, FILLS[0], "", &[])?;
        let mut differing = None;
        for fill in &FILLS[1..] {
            let outputs = self.launch(arguments, *fill, "", &[])?;
            differing = differing.or((outputs != plain).then_some((*fill, outputs)));
        }
        let Some((fill, changed)) = differing else {
            return Ok(Reads::Inside);
        };
        for _ in 0..REPEATS {
            if self.launch(arguments, FILLS[0], "", &[])? != plain
                || self.launch(arguments, fill, "", &[])? != changed
            {
                return Ok(Reads::Unknown);
            }
        }
        let pairs = plain
            .iter()
            .zip(&changed)
            .filter(|(one, other)| one != other);
        let affected = Vec::from_iter(pairs.map(|((name, _), _)| format!("`{name}`"))).join(", ");
        // Only one buffer at a time is followed by the other fill. That changes its length.
        let parameters = &self.call.kernel().parameters;
        for (at, name) in self.call.parameters() {
            if matches!(parameters[at].kind, ParameterKind::Buffer(..))
                && !draw.reads_length(at)
                && self
                    .launch(arguments, FILLS[0], &name, &[fill; 1 << 14])
                    .is_ok_and(|it| it != plain)
            {
                return Ok(Reads::Outside(format!(
                    "parameter `{name}`: it reads past the end, which changes {affected}"
                )));
            }
        }
        Ok(Reads::Outside(format!(
            "it reads outside its buffers, which changes {affected}"
        )))
    }

    /// Runs it afresh between zones of `fill`, with `tail` added to the buffer `name`.
    fn launch(
        &self,
        arguments: &mut Arguments<'a>,
        fill: u8,
        name: &str,
        tail: &[u8],
    ) -> Result<Outputs<'a>> {
        arguments.reset_with_tail(name, tail)?;
        // SAFETY: none, beyond the zones. This process exists to be harmed, and is then replaced.
        unsafe { arguments.enqueue(&self.queue.with_guard(fill)) }?.wait()?;
        arguments.outputs()
    }

    fn without_kernel(&self, error: &Error) -> String {
        let (text, kernel) = (
            error.summary(),
            format!("kernel `{}`", self.call.kernel().name),
        );
        text.strip_prefix(&kernel)
            .unwrap_or(&text)
            .trim_start_matches([',', ':', ' '])
            .to_owned()
    }

    fn command(&self, case: &Case) -> String {
        let path = self.program.model().files[0]
            .path
            .to_string_lossy()
            .into_owned();
        let mut words = [&[path, self.call.kernel().name.clone()], &case.words[..]].concat();
        let list = |extent: Extent| {
            Vec::from_iter(extent.as_slice().iter().map(usize::to_string)).join(",")
        };
        for (flag, extent) in [
            ("--range", case.shape.range),
            ("--local", case.shape.local),
            ("--offset", case.shape.offset),
        ] {
            words.extend(
                extent
                    .into_iter()
                    .flat_map(|it| [flag.to_owned(), list(it)]),
            );
        }
        let quoted = words.iter().chain(&self.options).map(|word| {
            let is_plain = word
                .chars()
                .all(|it| it.is_ascii_alphanumeric() || "=,:._-/".contains(it));
            match is_plain {
                true => word.clone(),
                false => format!("'{}'", word.replace('\'', r"'\''")),
            }
        });
        format!("clu run {}", Vec::from_iter(quoted).join(" "))
    }
}

/// Whether the kernel was not even started, as for a group or local memory over the device's limit.
fn is_refusal(error: &Error) -> bool {
    matches!(
        error.kind(),
        ErrorKind::InvalidArgument | ErrorKind::Unsupported
    ) || error.call() == Some("clEnqueueNDRangeKernel")
}
