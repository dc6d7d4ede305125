//! How to search.

use std::fmt;
use std::time::Duration;

use super::Progress;

type Listener<'a> = Box<dyn Fn(&Progress<'_>) + 'a>;

/// The options of a search.
///
/// Without any, a space of up to 16 builds and 128 candidates is tried whole. A larger one is
/// searched until that stops paying, and for at most a minute.
#[derive(Default)]
#[must_use]
pub struct Tuner<'a> {
    pub(super) budget: Option<Duration>,
    pub(super) is_exhaustive: bool,
    pub(super) tolerance: Option<f64>,
    pub(super) threads: Option<usize>,
    pub(super) kept: Vec<String>,
    pub(super) ignored: Vec<String>,
    pub(super) listener: Option<Listener<'a>>,
}

impl<'a> Tuner<'a> {
    /// A search with the default options.
    pub fn new() -> Self {
        Self::default()
    }

    /// Searches for this long, unless it has tried everything before. A build or a launch that has
    /// begun is finished, and the best are always measured against the default at the end.
    pub fn budget(mut self, time: Duration) -> Self {
        self.budget = Some(time);
        self
    }

    /// Tries every candidate, however many there are.
    pub fn exhaustive(mut self) -> Self {
        self.is_exhaustive = true;
        self
    }

    /// How far a float may lie from the default's, as a share of its own size or of the typical
    /// size in its buffer. Else it is 1e-2 for `half`, 1e-4 for `float` and 1e-10 for `double`.
    pub fn tolerance(mut self, share: f64) -> Self {
        self.tolerance = Some(share);
        self
    }

    /// Builds so many candidates at once. Else it is one for each core, if the driver gains by it.
    pub fn threads(mut self, count: usize) -> Self {
        self.threads = Some(count.max(1));
        self
    }

    /// Leaves a setting as the queue has it: one that another kernel is tuned by, or that changes
    /// what this one computes.
    pub fn keep(mut self, setting: impl Into<String>) -> Self {
        self.kept.push(setting.into());
        self
    }

    /// Does not compare what the kernel writes to this parameter, such as scratch memory.
    pub fn ignore(mut self, parameter: impl Into<String>) -> Self {
        self.ignored.push(parameter.into());
        self
    }

    /// Calls `listener` after each trial.
    pub fn progress(mut self, listener: impl Fn(&Progress<'_>) + 'a) -> Self {
        self.listener = Some(Box::new(listener));
        self
    }
}

impl fmt::Debug for Tuner<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Tuner")
            .field("budget", &self.budget)
            .field("is_exhaustive", &self.is_exhaustive)
            .finish_non_exhaustive()
    }
}
