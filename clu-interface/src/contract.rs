//! What a kernel needs of its sizes, as its `#pragma clu kernel` lines state it.

use crate::{Expr, Input};

/// One clause of a contract.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clause {
    /// As the file writes it: `y[n]`.
    pub text: String,
    /// The settings and flags under which it applies, unless it always does.
    pub when: Option<Expr>,
    /// The same for people to read, or empty.
    pub condition: String,
    /// What it says.
    pub rule: Rule,
}

impl Clause {
    /// What its rule reads, from left to right, each once.
    pub fn inputs(&self) -> Vec<&Input> {
        let mut distinct = Vec::new();
        for input in self.rule.expressions().iter().flat_map(Expr::inputs) {
            if !distinct.contains(&input) {
                distinct.push(input);
            }
        }
        distinct
    }

    /// Whether the size of a work-group can change what it says. Rounding up makes the global size
    /// depend on that.
    pub fn reads_groups(&self) -> bool {
        let mut inputs = self.rule.expressions().iter().flat_map(Expr::inputs);
        inputs.any(|it| {
            matches!(
                it,
                Input::GlobalSize(_) | Input::LocalSize(_) | Input::Groups(_)
            )
        })
    }
}

/// What a clause says. Parameters are named by their position.
///
/// In any one build at most one `Range` or `Cover` applies, and at most one `Local`. All three have
/// one to three dimensions, and read neither the global nor the local size.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Rule {
    /// The kernel touches only this many elements of a buffer, or gets this many of local memory.
    /// Of several for one parameter the greatest counts. It is void where the build lacks the
    /// parameter.
    Extent(usize, Expr),
    /// The global size is exactly this.
    Range(Vec<Expr>),
    /// The kernel ignores work-items beyond this.
    Cover(Vec<Expr>),
    /// The default work-group size.
    Local(Vec<Expr>),
    /// This is not 0.
    Require(Expr),
    /// These two may share memory, though one is written.
    Overlap(usize, usize),
    /// The kernel's index arithmetic holds past 2^31 - 1.
    Large,
}

impl Rule {
    /// The expressions in it.
    pub fn expressions(&self) -> &[Expr] {
        match self {
            Self::Extent(_, expression) | Self::Require(expression) => {
                std::slice::from_ref(expression)
            }
            Self::Range(sizes) | Self::Cover(sizes) | Self::Local(sizes) => sizes,
            Self::Overlap(..) | Self::Large => &[],
        }
    }
}
