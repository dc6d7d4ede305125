//! What the preprocessor did: which files it entered and which branches it took.
//!
//! Diagnostics, the bundler and the appended checks all read it.

use std::cell::Cell;
use std::ops::Range;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::file::{FileId, SourceFile};
use super::search::Found;
use crate::text::outline::Directive;
use crate::text::symbol::Symbol;
use crate::text::token::Position;

pub(crate) type InclusionId = usize;
pub(crate) type BranchId = usize;
/// A branch by its file and directive, whichever inclusion it is in; without one, the whole file.
pub(crate) type Place = (FileId, Option<usize>);

/// One pass through a file.
pub(crate) struct Inclusion {
    pub file: Rc<SourceFile>,
    /// The position of the file's first byte.
    pub base: Position,
    /// The `#include` that led here.
    pub included_at: Option<Position>,
    /// The branch in force from each offset on.
    branches: Vec<(u32, BranchId)>,
}

/// A macro that a condition asked about.
#[derive(Clone, Copy)]
pub(crate) struct Test {
    pub name: Symbol,
    pub was_defined: bool,
    /// The directive that asked.
    pub at: Position,
}

/// A conditional branch that was taken, or the top level of an inclusion.
pub(crate) struct Branch {
    pub inclusion: InclusionId,
    /// The index of the directive that opens it; `None` for the top level.
    pub directive: Option<usize>,
    /// The innermost test that led here, include guards aside.
    pub test: Option<Test>,
    /// A test on the way here whose answer is the device's to give.
    pub device_test: Option<Test>,
}

/// A renumbering by `#line`.
#[derive(Clone, Default)]
pub(crate) struct Numbering {
    /// What to add to a line as saved.
    pub shift: i64,
    /// The file's name as a string literal, if it was changed.
    pub name: Option<Rc<[u8]>>,
}

/// What a directive came to, where the bundle has to repeat it.
#[derive(Clone)]
pub(crate) enum Outcome {
    /// There is no inclusion if a guard made it needless.
    Included(Found, Option<InclusionId>),
    Renumbered(Numbering),
    /// Text to put in place of the parts of a condition that used `__has_include`.
    Frozen(Vec<(Range<usize>, Vec<u8>)>),
}

#[derive(Default)]
pub(crate) struct Trace {
    pub inclusions: Vec<Inclusion>,
    pub branches: Vec<Branch>,
    /// By the position of the directive.
    pub outcomes: FxHashMap<Position, Outcome>,
    /// Every test that is the device's to answer, in order of reading.
    pub device_tests: Vec<Test>,
    /// The inactive branches, each as the index of its directive.
    pub skipped: Vec<(InclusionId, usize)>,
    /// How much text was searched for doc comments.
    pub(super) comment_bytes: Cell<usize>,
}

impl Trace {
    /// Starts an inclusion with its top level, reached from the branch `outer`.
    pub fn enter(
        &mut self,
        file: Rc<SourceFile>,
        from: Option<(Position, BranchId)>,
    ) -> (InclusionId, BranchId) {
        let last = self.inclusions.last();
        let base = last.map_or(0, |last| last.base + last.file.text().len() as Position + 1);
        let inclusion = self.inclusions.len();
        let included_at = from.map(|(at, _)| at);
        self.inclusions.push(Inclusion {
            file,
            base,
            included_at,
            branches: Vec::new(),
        });
        let outer = from.map(|(_, branch)| &self.branches[branch]);
        let (test, device_test) =
            outer.map_or((None, None), |outer| (outer.test, outer.device_test));
        (
            inclusion,
            self.take(
                Branch {
                    inclusion,
                    directive: None,
                    test,
                    device_test,
                },
                0,
            ),
        )
    }

    /// Records that a branch is taken from `offset` on.
    pub fn take(&mut self, branch: Branch, offset: u32) -> BranchId {
        self.branches.push(branch);
        self.resume(self.branches.len() - 1, offset);
        self.branches.len() - 1
    }

    pub fn resume(&mut self, branch: BranchId, offset: u32) {
        self.inclusions[self.branches[branch].inclusion]
            .branches
            .push((offset, branch));
    }

    /// The inclusion that a position lies in, and the offset in its file.
    pub fn locate(&self, position: Position) -> (&Inclusion, usize) {
        let index = self
            .inclusions
            .partition_point(|inclusion| inclusion.base <= position)
            - 1;
        let inclusion = &self.inclusions[index];
        (inclusion, (position - inclusion.base) as usize)
    }

    pub fn branch_at(&self, position: Position) -> BranchId {
        let (Inclusion { branches, .. }, offset) = self.locate(position);
        branches[branches.partition_point(|(start, _)| *start as usize <= offset) - 1].1
    }

    pub fn place(&self, branch: BranchId) -> Place {
        let branch = &self.branches[branch];
        (self.inclusions[branch.inclusion].file.id, branch.directive)
    }

    /// Forgets what concerns only the latest pass over the files. Its positions stay valid.
    pub fn start_pass(&mut self) {
        self.outcomes.clear();
        self.device_tests.clear();
        self.skipped.clear();
        self.comment_bytes.set(0);
    }

    /// Whether a condition other than an include guard led to this position.
    pub fn is_conditional(&self, position: Position) -> bool {
        self.branches[self.branch_at(position)].test.is_some()
    }

    /// The directive that a position lies in.
    pub fn directive_at(&self, position: Position) -> Option<(&Inclusion, &Directive)> {
        let (inclusion, offset) = self.locate(position);
        let directives = &inclusion.file.outline.directives;
        let directive =
            directives.get(directives.partition_point(|d| (d.end as usize) < offset))?;
        (directive.start as usize <= offset).then_some((inclusion, directive))
    }

    pub fn directive_start(&self, position: Position) -> Position {
        self.directive_at(position)
            .map_or(position, |(inclusion, directive)| {
                inclusion.base + directive.start
            })
    }

    /// A test as the user wrote it, with its place: `` `#ifdef X` (main.cl:3) ``.
    pub fn describe(&self, test: Test) -> String {
        self.directive_at(test.at).map_or_else(
            String::new,
            |(Inclusion { file, .. }, directive)| {
                format!(
                    "`{}` ({}:{})",
                    file.directive_text(directive),
                    file.name,
                    file.line(directive.start as usize)
                )
            },
        )
    }
}
