//! Tests that contracts are true, by running each kernel on arguments that its contract accepts.
//!
//! A kernel may crash or hang, so all of them run in a second process. That is this program again,
//! or under `cargo test` the calling test again, which does the work when it reaches the same call.

mod builds;
mod draw;
mod repair;
mod selection;
mod supervisor;
mod trial;
mod worker;

use std::fmt;
use std::path::Path;
use std::time::Duration;

use clu::Device;
use clu::dynamic::Builder;

use crate::counted;

/// Tests every contract of a file on the device that `CLU_DEVICE` names, or else the best one.
/// Call it from a `#[test]`, on the test's own thread.
///
/// # Panics
///
/// If the file does not build, or unless every kernel [passes](Verdict::passed).
#[track_caller]
pub fn assert_contracts(path: impl AsRef<Path>) {
    Contracts::new(Builder::new().file(path)).assert();
}

/// Whether this process was started to run kernels for [`Contracts::test`]. If so, it may skip all
/// that comes before that call.
pub fn is_worker() -> bool {
    std::env::var_os(supervisor::ORDER).is_some()
}

/// The test of one file's contracts.
#[derive(Debug)]
#[must_use]
pub struct Contracts {
    builder: Builder,
    device: Option<Device>,
    timeout: Duration,
    run_options: Vec<String>,
}

impl Contracts {
    /// How long the launches with one set of arguments may take, unless it is set.
    pub const TIMEOUT: Duration = Duration::from_secs(30);

    /// For the one file of `builder`, with its options.
    pub fn new(builder: Builder) -> Self {
        Self {
            builder,
            device: None,
            timeout: Self::TIMEOUT,
            run_options: Vec::new(),
        }
    }

    /// Sets the device.
    pub fn device(self, device: Device) -> Self {
        Self {
            device: Some(device),
            ..self
        }
    }

    /// Sets the time after which a kernel is taken to hang.
    pub fn timeout(self, timeout: Duration) -> Self {
        Self { timeout, ..self }
    }

    /// Sets the options that each `clu run` line ends in, so that it reads the file the same way.
    pub fn run_options(self, run_options: Vec<String>) -> Self {
        Self {
            run_options,
            ..self
        }
    }

    /// Tests each kernel in each variant and listed setting, and shows `progress` each verdict.
    ///
    /// # Errors
    ///
    /// If the file cannot be read, there is no device, or the second process cannot start.
    pub fn test(&self, mut progress: impl FnMut(&Verdict)) -> Result<Vec<Verdict>, String> {
        let key = format!(
            "{:?} {:?}",
            self.builder,
            self.device.as_ref().map(Device::to_string)
        );
        match supervisor::order() {
            Some((wanted, first)) if wanted == key => worker::serve(self, first),
            // An earlier call of the same program, which has been answered.
            Some(_) => Ok(Vec::new()),
            None => supervisor::supervise(&key, self.timeout, &mut progress),
        }
    }

    /// Like [`assert_contracts`].
    ///
    /// # Panics
    ///
    /// As that does.
    #[track_caller]
    pub fn assert(&self) {
        let verdicts = self.test(|verdict| println!("{verdict}"));
        let verdicts = match verdicts {
            Ok(verdicts) => verdicts,
            Err(error) => panic!("{error}"),
        };
        let failed = verdicts.iter().filter(|it| !it.passed());
        let failed = Vec::from_iter(failed.map(Verdict::to_string));
        assert!(failed.is_empty(), "{}", failed.join("\n"));
    }
}

/// What the test made of one kernel in one build.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Verdict {
    /// The kernel.
    pub kernel: String,
    /// The build's choices, such as `REAL=double, TILE=16`; empty if the file has none.
    pub choices: String,
    /// How it ended.
    pub status: Status,
    /// What was found, or what could not be tested; else empty.
    pub message: String,
    /// How many sets of arguments it ran on without a fault.
    pub cases: usize,
    /// The `clu run` line for the arguments of a fault.
    pub command: Option<String>,
}

/// How the test of a kernel ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Status {
    /// No fault showed. That is no proof.
    Held,
    /// It left its extents, crashed or hung.
    Fault,
    /// It has a contract that could make its launches safe, but could not be run.
    Untested,
    /// It has no contract, or one that leaves a size open or rules out this build, so there is
    /// nothing to test.
    Skipped,
}

impl Status {
    const ALL: [Self; 4] = [Self::Held, Self::Fault, Self::Untested, Self::Skipped];

    /// Its name in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Self::Held => "held",
            Self::Fault => "fault",
            Self::Untested => "untested",
            Self::Skipped => "skipped",
        }
    }
}

impl Verdict {
    /// Whether it gives no reason to doubt a safe launch.
    pub fn passed(&self) -> bool {
        matches!(self.status, Status::Held | Status::Skipped)
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "kernel `{}`", self.kernel)?;
        if !self.choices.is_empty() {
            write!(f, " with {}", self.choices)?;
        }
        let (cases, message) = (counted(self.cases, "case"), &self.message);
        match self.status {
            Status::Held if message.is_empty() => write!(f, ": no fault in {cases}"),
            Status::Held => write!(f, ": no fault in {cases}, but {message}"),
            Status::Fault => write!(f, ": {message}"),
            Status::Untested | Status::Skipped => write!(f, ": not tested: {message}"),
        }?;
        self.command.iter().try_for_each(|it| write!(f, "\n  {it}"))
    }
}
