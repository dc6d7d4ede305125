//! Whether the device has read what generation did.

use std::collections::BTreeSet;

use super::Writer;
use crate::source::trace::{BranchId, Test};
use crate::text::token::Token;

/// When the device has a type or kernel just as generation read it.
#[derive(Clone, Default)]
pub(super) struct Presence {
    /// Macros that are all defined then. None if it always does.
    pub macros: Vec<String>,
    /// Some of the tests that decide it.
    pub tests: Vec<Test>,
}

impl Presence {
    pub fn add(&mut self, other: &Self) {
        const MOST_TESTS: usize = 3;
        self.macros.extend_from_slice(&other.macros);
        for test in &other.tests {
            if self.tests.len() < MOST_TESTS
                && !self.tests.iter().any(|known| known.name == test.name)
            {
                self.tests.push(*test);
            }
        }
    }

    pub fn condition(&self) -> Option<String> {
        let macros: BTreeSet<&String> = self.macros.iter().collect();
        let tests: Vec<String> = macros
            .iter()
            .map(|name| format!("defined({name})"))
            .collect();
        (!tests.is_empty()).then(|| tests.join(" && "))
    }
}

impl Writer<'_, '_> {
    /// When the device reads these tokens, in the same macros too.
    pub(super) fn presence_of(&mut self, tokens: &[Token]) -> Presence {
        let trace = &self.input.trace;
        let positions = tokens.iter().flat_map(|token| [token.site, token.spelled]);
        let branches: BTreeSet<BranchId> = positions
            .map(|position| trace.branch_at(position))
            .collect();
        let mut presence = Presence::default();
        for id in branches {
            let branch = &trace.branches[id];
            let is_top_level = branch.inclusion == self.input.root && branch.directive.is_none();
            // The checks of a file with choices test those themselves.
            let is_chosen = self.markers.chosen.contains(&trace.place(id));
            if !is_top_level && !is_chosen && branch.inclusion >= self.input.root {
                let tests = branch.device_test.into_iter().chain(branch.test).collect();
                presence.add(&Presence {
                    macros: vec![self.markers.name(trace, id)],
                    tests,
                });
            }
        }
        presence
    }
}
