//! Macros by which the appended checks learn which branches the device took.

use rustc_hash::FxHashMap;

use crate::source::file::FileId;
use crate::source::trace::{BranchId, InclusionId, Trace};

/// A branch by its file and directive. The inclusion is given only for a file that generation
/// entered more than once; else any copy of the file in the bundle stands for it.
type Key = (FileId, Option<InclusionId>, Option<usize>);

pub(crate) struct Markers {
    times_entered: Vec<usize>,
    numbers: FxHashMap<Key, usize>,
}

impl Markers {
    pub fn new(trace: &Trace) -> Self {
        let mut times_entered = Vec::new();
        for inclusion in &trace.inclusions {
            times_entered.resize(times_entered.len().max(inclusion.file.id + 1), 0);
            times_entered[inclusion.file.id] += 1;
        }
        Self {
            times_entered,
            numbers: FxHashMap::default(),
        }
    }

    /// The macro that is defined once the device has been in this branch.
    pub fn name(&mut self, trace: &Trace, branch: BranchId) -> String {
        let branch = &trace.branches[branch];
        let file = trace.inclusions[branch.inclusion].file.id;
        let (key, next) = (
            self.key(file, Some(branch.inclusion), branch.directive),
            self.numbers.len(),
        );
        format!("clu_saw_{}", self.numbers.entry(key).or_insert(next))
    }

    /// The line to put at the start of a branch, if a check asks about it.
    pub(super) fn definition(
        &self,
        file: FileId,
        inclusion: Option<InclusionId>,
        directive: Option<usize>,
    ) -> Option<String> {
        let number = self.numbers.get(&self.key(file, inclusion, directive))?;
        Some(format!("#define clu_saw_{number}"))
    }

    fn key(&self, file: FileId, inclusion: Option<InclusionId>, directive: Option<usize>) -> Key {
        let is_repeated = self.times_entered.get(file).is_some_and(|times| *times > 1);
        (file, inclusion.filter(|_| is_repeated), directive)
    }
}
