//! Macros by which the appended checks learn which branches the device took.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::preprocess::Preprocessor;
use crate::source::file::FileId;
use crate::source::trace::{BranchId, Inclusion, InclusionId, Place, Trace};

/// A branch by its file, its inclusion where that matters, and its directive.
type Key = (FileId, Option<InclusionId>, Option<usize>);

pub(crate) struct Markers {
    /// The protected files that generation entered once. A device reads whichever copy of such a
    /// file it meets first, while the copies of any other file may each mean something else.
    /// `None` stands for all files.
    interchangeable: Option<FxHashSet<FileId>>,
    /// The branches that the host's settings and flags decide.
    pub chosen: FxHashSet<Place>,
    numbers: FxHashMap<Key, usize>,
}

impl Markers {
    pub fn new(input: &Preprocessor) -> Self {
        let (mut entered, mut interchangeable) = (FxHashSet::default(), FxHashSet::default());
        for Inclusion { file, .. } in &input.trace.inclusions {
            if entered.insert(file.id) && (file.guard.is_some() || input.once.contains(&file.id)) {
                interchangeable.insert(file.id);
            } else {
                interchangeable.remove(&file.id);
            }
        }
        Self {
            interchangeable: Some(interchangeable),
            ..Self::shared()
        }
    }

    /// For several readings of a file, whose inclusions do not correspond.
    pub fn shared() -> Self {
        Self {
            interchangeable: None,
            chosen: FxHashSet::default(),
            numbers: FxHashMap::default(),
        }
    }

    /// The macro that is defined once the device has been in this branch.
    pub fn name(&mut self, trace: &Trace, branch: BranchId) -> String {
        let (file, directive) = trace.place(branch);
        self.number(self.key(file, Some(trace.branches[branch].inclusion), directive))
    }

    /// The same for a branch that generation need not have taken. The markers must be shared.
    pub fn name_of(&mut self, (file, directive): Place) -> String {
        self.number((file, None, directive))
    }

    fn number(&mut self, key: Key) -> String {
        let next = self.numbers.len();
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
        (
            file,
            inclusion.filter(|_| {
                self.interchangeable
                    .as_ref()
                    .is_some_and(|it| !it.contains(&file))
            }),
            directive,
        )
    }
}
