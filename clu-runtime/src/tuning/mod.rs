//! Queues that launch what a tuning file has picked. Searching is the job of `tune`.

pub(crate) mod file;
pub(crate) mod pick;

use std::path::Path;
use std::sync::{Arc, OnceLock};

use self::pick::Pick;
use crate::{ProgramInfo, Queue};

/// The results that a queue applies.
pub(crate) struct Tuning {
    pub picks: Arc<[Pick]>,
    /// For each, once it is used, the queue with its settings; `None` if they do not build.
    pub queues: Box<[OnceLock<Option<Queue>>]>,
}

impl Tuning {
    fn new(picks: Arc<[Pick]>) -> Arc<Self> {
        let queues = picks.iter().map(|_| OnceLock::new()).collect();
        Arc::new(Self { picks, queues })
    }
}

/// # Tuning files
impl Queue {
    /// The same queue, except that it launches the kernels of `program` with the settings and
    /// work-groups that a file of `clu tune` has for this device. It replaces any earlier file for
    /// that program. Queues that are made from it, such as a [sibling](Self::sibling), do the same.
    ///
    /// It cannot fail. If the file is missing, damaged or stale, the defaults stay, and the second
    /// value says why. A launch also keeps its defaults if the file has no result for its size, or
    /// if its contract refuses that result.
    ///
    /// ```text
    /// let (queue, note) = queue.with_tuning(&kernels::MATMUL_CL, "matmul.tuning");
    /// note.inspect(|note| eprintln!("{note}"));
    /// ```
    #[must_use]
    pub fn with_tuning(
        &self,
        program: &'static ProgramInfo,
        path: impl AsRef<Path>,
    ) -> (Self, Option<String>) {
        let bytes = file::load(path.as_ref()).map_err(|it| format!("it cannot be read: {it}"));
        let entries = bytes.and_then(|it| file::parse(&it));
        self.with_entries(program, &path.as_ref().display().to_string(), entries)
    }

    /// As [`with_tuning`](Self::with_tuning), from the text of a file, such as `include_str!` gives.
    #[must_use]
    pub fn with_tuning_text(
        &self,
        program: &'static ProgramInfo,
        text: &str,
    ) -> (Self, Option<String>) {
        self.with_entries(program, "the tuning text", file::parse(text.as_bytes()))
    }

    fn with_entries(
        &self,
        program: &'static ProgramInfo,
        name: &str,
        entries: Result<Vec<file::Entry>, String>,
    ) -> (Self, Option<String>) {
        let selected = entries.and_then(|it| pick::select(&it, program, &self.device));
        let (picks, note) = selected.unwrap_or_else(|fault| (Vec::new(), Some(fault)));
        (
            self.with_picks(picks, |earlier| !earlier.is_of(program)),
            note.map(|it| format!("{name}: {it}; the defaults are used")),
        )
    }

    /// `picks` come before the earlier ones that stay.
    pub(crate) fn with_picks(&self, mut picks: Vec<Pick>, stays: impl Fn(&Pick) -> bool) -> Self {
        let earlier = self.tuning.iter().flat_map(|it| &*it.picks);
        picks.extend(earlier.filter(|it| stays(it)).cloned());
        let mut queue = self.clone();
        queue.tuning = (!picks.is_empty()).then(|| Tuning::new(picks.into()));
        queue
    }

    /// Its results, for a queue with other builds or another timeline.
    #[inline]
    pub(crate) fn tuning_for_another(&self) -> Option<Arc<Tuning>> {
        (self.tuning.as_ref()).map(|it| Tuning::new(it.picks.clone()))
    }

    /// The same queue without tuning, with these integers for the choices of `program`.
    pub(crate) fn with_choices(&self, program: &'static ProgramInfo, values: &[i64]) -> Self {
        let values = Vec::from_iter(values.iter().copied().map(Some));
        let mut queue = self.with_programs_of(self.context.with_values_once(program, &values));
        queue.tuning = None;
        queue
    }
}
