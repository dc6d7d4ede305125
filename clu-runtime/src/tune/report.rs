//! What a search has found.

use std::fmt;
use std::time::Duration;

use crate::tuning::file::Entry;
use crate::tuning::pick::Pick;
use crate::{Extent, Queue};

/// One way to launch a kernel. It displays as `TILE=16, groups of [16, 16]`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Candidate {
    /// Each setting that lists its values, in the order of the file.
    pub settings: Vec<(String, i64)>,
    /// The size of a work-group; `None` if the driver chooses, or if it came to no launch.
    pub local: Option<Extent>,
}

impl Candidate {
    /// The value of the setting with this name.
    pub fn setting(&self, name: &str) -> Option<i64> {
        let mut settings = self.settings.iter();
        settings.find(|it| it.0 == name).map(|it| it.1)
    }
}

impl fmt::Display for Candidate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let settings = self.settings.iter();
        let mut parts = Vec::from_iter(settings.map(|(name, value)| format!("{name}={value}")));
        parts.extend(self.local.map(|it| format!("groups of {it:?}")));
        match parts.is_empty() {
            true => f.write_str("the driver's groups"),
            false => f.write_str(&parts.join(", ")),
        }
    }
}

/// How a trial has ended.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// Its result is the default's, and this is the median of its times.
    Timed(Duration),
    /// The device's compiler refuses it, with this first error.
    DoesNotBuild(String),
    /// The contract or the device refuses its launch, for this reason.
    DoesNotFit(String),
    /// Its result differs from the default's, first at this place.
    Wrong(String),
}

impl Outcome {
    /// Its time, if it is right.
    pub fn time(&self) -> Option<Duration> {
        match self {
            Self::Timed(time) => Some(*time),
            _ => None,
        }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Timed(time) => write!(f, "{time:.2?}"),
            Self::DoesNotBuild(cause) => write!(f, "does not build: {cause}"),
            Self::DoesNotFit(cause) => write!(f, "does not fit: {cause}"),
            Self::Wrong(cause) => write!(f, "is wrong: {cause}"),
        }
    }
}

/// A candidate that has been tried.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Trial {
    /// What was tried.
    pub candidate: Candidate,
    /// What came of it.
    pub outcome: Outcome,
}

impl fmt::Display for Trial {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.candidate, self.outcome)
    }
}

/// Where a search stands. It displays as one line.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Progress<'a> {
    /// The trial that has just ended.
    pub trial: &'a Trial,
    /// How many have ended.
    pub count: usize,
    /// The shortest time so far.
    pub best: Duration,
    /// The time since the search began.
    pub elapsed: Duration,
}

impl fmt::Display for Progress<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (count, seconds) = (self.count, self.elapsed.as_secs_f64());
        let (best, trial) = (self.best, self.trial);
        write!(f, "{count:4} {seconds:6.1}s  best {best:9.2?}  {trial}")
    }
}

/// The result of a search. It displays as a sentence.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Report {
    /// The quickest candidate. It is the default, unless that was clearly beaten.
    pub best: Candidate,
    /// Its time, as measured at the end, in turns with the default.
    pub time: Duration,
    /// What a launch uses without tuning.
    pub default: Candidate,
    /// Its time in the same measurement.
    pub default_time: Duration,
    /// All trials in order. The first is the default's.
    pub trials: Vec<Trial>,
    /// Whether every candidate was tried.
    pub is_complete: bool,
    /// Whether the default changes anything that is compared. If it does not, as with inputs that
    /// are all zero, a wrong candidate can pass for right.
    pub has_effect: bool,
    /// How long the search took.
    pub elapsed: Duration,
    pub(super) pick: Pick,
    pub(super) entry: Entry,
}

impl Report {
    /// The same queue, except that it launches this kernel in the best way, as it would with the
    /// [saved](Self::save) result.
    #[must_use]
    pub fn apply(&self, queue: &Queue) -> Queue {
        let is_its_device = queue.device().name().trim_ascii() == self.entry.get("device");
        let picks = is_its_device.then(|| self.pick.clone());
        queue.with_picks(Vec::from_iter(picks), |_| true)
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {:.2?}", self.best, self.time)?;
        if self.best == self.default {
            return f.write_str("; that is the default");
        }
        let share = self.time.as_secs_f64() / self.default_time.as_secs_f64();
        write!(f, ", {share:.2} of the default's {:.2?}", self.default_time)
    }
}
