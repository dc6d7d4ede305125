//! Picks a few combinations of settings and flags that together take every branch and have every
//! listed value. Goals share a reading where they can, so ten flags need two readings, not 1,024.

use clu_interface::{Expr, Input, Operator};
use rustc_hash::FxHashSet;

use super::condition::{Assignment, Solution, both, holds};
use super::survey::Survey;

/// Something that one reading should have.
#[derive(Clone)]
struct Goal {
    condition: Expr,
    /// Whether the file offers it, as opposed to a value that is only tried.
    is_offered: bool,
}

pub(super) struct Cover<'a> {
    survey: &'a Survey<'a>,
    valid: Expr,
    /// The variants' values.
    given: Assignment,
    /// Goals that may share a reading, the next ones last.
    waiting: Vec<Vec<Goal>>,
    /// Those of the combination that was handed out last.
    current: Vec<Goal>,
    /// The conditions of all goals so far.
    known: FxHashSet<Expr>,
}

impl<'a> Cover<'a> {
    pub fn new(survey: &'a Survey, given: Assignment) -> Self {
        let offered = |condition: &Expr| Goal {
            condition: condition.clone(),
            is_offered: true,
        };
        let mut goals: Vec<Goal> = survey.conditions.iter().map(offered).collect();
        for (index, axis) in survey.space.0.iter().enumerate() {
            for value in axis.values.iter().filter(|_| given[index].is_none()) {
                let choice = Expr::Input(Input::Choice(index));
                goals.push(Goal {
                    condition: Expr::binary(Operator::Equal, choice, Expr::Number(*value)),
                    is_offered: !axis.is_unbounded,
                });
            }
        }
        let mut known = FxHashSet::default();
        goals.retain(|goal| known.insert(goal.condition.clone()));
        Self {
            survey,
            valid: survey.valid.clone(),
            given,
            waiting: vec![goals],
            current: Vec::new(),
            known,
        }
    }

    /// Adds those goals that it has never had.
    pub fn add(&mut self, mut conditions: Vec<Expr>) {
        conditions.retain(|it| self.known.insert(it.clone()));
        let goals = conditions.into_iter().map(|condition| Goal {
            condition,
            is_offered: true,
        });
        self.waiting.push(goals.collect());
    }

    /// The first value of each, or the nearest to that which meets no `#error`.
    pub fn first(&self) -> Assignment {
        let valid = self.extend(&self.given, &Expr::TRUE);
        self.complete(valid.unwrap_or(self.given.clone()))
    }

    /// The next combination to read. Tell [`Self::succeeded`] or [`Self::failed`] how it went.
    pub fn next(&mut self) -> Option<Assignment> {
        loop {
            let mut assignment = self.given.clone();
            let (mut met, mut rest) = (Vec::new(), Vec::new());
            for goal in self.waiting.pop()? {
                match self.extend(&assignment, &goal.condition) {
                    Some(extended) => {
                        assignment = extended;
                        met.push(goal);
                    }
                    // Nothing was in its way, so nothing can meet it.
                    None if met.is_empty() => {}
                    None => rest.push(goal),
                }
            }
            if !met.is_empty() {
                self.waiting.push(rest);
                self.current = met;
                return Some(self.complete(assignment));
            }
        }
    }

    pub fn succeeded(&mut self, assignment: &Assignment) {
        // The survey saw an `#error` that is none, so it cannot be trusted with the others.
        if !holds(&self.valid, assignment) {
            self.valid = Expr::TRUE;
        }
        for goals in &mut self.waiting {
            goals.retain(|goal| !holds(&goal.condition, assignment));
        }
    }

    /// Tries the goals in two halves, since flags may exclude each other. Says whether an offered
    /// one has failed on its own.
    pub fn failed(&mut self) -> bool {
        let mut first = std::mem::take(&mut self.current);
        if let [only] = first.as_slice() {
            return only.is_offered;
        }
        let second = first.split_off(first.len() / 2);
        self.waiting.extend([second, first]);
        false
    }

    fn extend(&self, assignment: &Assignment, goal: &Expr) -> Option<Assignment> {
        let wanted = both(goal, &self.valid);
        match self.survey.space.solve(&wanted, assignment) {
            Solution::Found(found) => Some(found),
            Solution::Impossible | Solution::Unknown => None,
        }
    }

    fn complete(&self, assignment: Assignment) -> Assignment {
        let pairs = assignment.into_iter().zip(&self.survey.space.0);
        let filled = pairs.map(|(value, axis)| value.or(Some(axis.values[0])));
        filled.collect()
    }
}
