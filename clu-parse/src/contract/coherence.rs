//! Checks that a kernel's clauses fit together in every build, and finds what they leave open.

use clu_interface::{Clause, Expr, Input, Operator, Rule};

use crate::choices::condition::{Space, both, either, not, reads_only_choices};
use crate::fault::{Fault, Result};
use crate::model::{Kernel, ParameterKind};
use crate::text::token::Token;

/// Which builds of one variant have a parameter, and whether the device finds a pointer in its data.
pub(crate) struct Guarded {
    pub when: Expr,
    pub holds_pointer: bool,
}

/// A kernel in one variant.
pub(crate) struct Builds<'a> {
    pub space: &'a Space,
    /// Which have the kernel.
    pub exists: Expr,
    pub parameters: Vec<Guarded>,
}

impl Builds<'_> {
    /// Gives `kernel` its contract and hazards, and marks the local memory that the contract sizes.
    /// Each clause comes with its first token.
    pub fn conclude(&self, kernel: &mut Kernel, clauses: Vec<(Token, Clause)>) -> Result<()> {
        if clauses.is_empty() {
            return Ok(());
        }
        self.check_sizes(&clauses)?;
        let mut bounds = vec![(Expr::FALSE, None); self.parameters.len()];
        for (at, clause) in &clauses {
            let mut when = self.applies(clause);
            if let Rule::Extent(own, _) = clause.rule {
                bounds[own] = (either(&bounds[own].0, &when), Some(*at));
                when = both(&when, &self.parameters[own].when);
            }
            let mut expressions = clause.rule.expressions().iter();
            if let Some(missing) = expressions.find_map(|it| self.missing_input(it, &when)) {
                let name = &kernel.parameters[missing].name;
                let message = format!("this clause reads `{name}`, which some builds lack");
                let help = "put the clause under the same `#if` as that parameter";
                return Err(Fault::new(*at, message).help(help));
            }
        }
        let parameters = kernel.parameters.iter_mut().zip(&self.parameters);
        for ((parameter, guarded), (bounded, at)) in parameters.zip(bounds) {
            let present = both(&self.exists, &guarded.when);
            let (name, is_bounded) = (
                &parameter.name,
                self.space.always_implies(&present, &bounded),
            );
            let hazard = match (&parameter.kind, at) {
                _ if present == Expr::FALSE => None,
                (ParameterKind::Local(_), Some(at)) if !is_bounded => {
                    let message =
                        format!("the local memory `{name}` has an extent in only some builds");
                    return Err(Fault::new(at, message).help("give it one in every branch"));
                }
                (ParameterKind::Buffer(..) | ParameterKind::Local(_), None) => {
                    Some("has no extent")
                }
                (ParameterKind::Buffer(..), _) if !is_bounded => {
                    Some("has an extent in only some builds")
                }
                (ParameterKind::Pipe(..), _) => Some("is a pipe"),
                (ParameterKind::Queue, _) => Some("is a device queue"),
                _ => guarded.holds_pointer.then_some("holds pointers"),
            };
            kernel
                .hazards
                .extend(hazard.map(|hazard| format!("`{name}` {hazard}")));
            parameter.is_sized_by_contract =
                at.is_some() && matches!(parameter.kind, ParameterKind::Local(_));
        }
        kernel.contract = clauses.into_iter().map(|(_, clause)| clause).collect();
        self.require_values(&mut kernel.contract);
        Ok(())
    }

    /// A device's `#if` wraps and takes a branch where our arithmetic has no value, and so would
    /// apply the clauses of neither. This adds a requirement that refuses such a launch.
    fn require_values(&self, contract: &mut Vec<Clause>) {
        let mut guards: Vec<Clause> = Vec::new();
        for when in contract.iter().filter_map(|it| it.when.as_ref()) {
            // `not` is as defined as its operand, so the branches of one `#if` share a guard.
            let when = match when {
                Expr::Binary(Operator::Equal, it) if it[1] == Expr::FALSE => &it[0],
                _ => when,
            };
            let rule = Rule::Require(Expr::binary(Operator::Or, when.clone(), Expr::TRUE));
            if guards.iter().all(|it| it.rule != rule) && !self.space.is_always_defined(when) {
                guards.push(Clause {
                    text: format!("#if {}", self.space.spell(when, "")),
                    when: None,
                    condition: String::new(),
                    rule,
                });
            }
        }
        contract.append(&mut guards);
    }

    fn applies(&self, clause: &Clause) -> Expr {
        both(&self.exists, clause.when.as_ref().unwrap_or(&Expr::TRUE))
    }

    /// No build may have two ranges or two groups, or one of each in different dimensions.
    fn check_sizes(&self, clauses: &[(Token, Clause)]) -> Result<()> {
        let sizes = clauses
            .iter()
            .filter_map(|(at, clause)| match &clause.rule {
                Rule::Range(sizes) | Rule::Cover(sizes) => Some((at, clause, "range", sizes.len())),
                Rule::Local(sizes) => Some((at, clause, "work-group size", sizes.len())),
                _ => None,
            });
        let sizes: Vec<_> = sizes.collect();
        for (index, (at, clause, what, dimensions)) in sizes.iter().enumerate() {
            for (first, other, other_what, other_dimensions) in &sizes[..index] {
                let message = match what == other_what {
                    true => format!("the kernel has a {what} already"),
                    false if dimensions == other_dimensions => continue,
                    false => format!("this has another number of dimensions than the {other_what}"),
                };
                if self
                    .space
                    .can_hold(&both(&self.applies(clause), &self.applies(other)))
                {
                    return Err(Fault::new(**at, message).note(first.site, "it is stated here"));
                }
            }
        }
        Ok(())
    }

    /// A parameter that is read in a build that lacks it.
    fn missing_input(&self, expression: &Expr, when: &Expr) -> Option<usize> {
        // `BIASED ? length(bias) : 0` reads `bias` only where it exists.
        let after = |test: &Expr, holds: bool, part: &Expr| match (reads_only_choices(test), holds)
        {
            (false, _) => self.missing_input(part, when),
            (true, true) => self.missing_input(part, &both(when, test)),
            (true, false) => self.missing_input(part, &both(when, &not(test))),
        };
        match expression {
            Expr::Input(
                Input::Value { parameter, .. }
                | Input::Length(parameter)
                | Input::ImageSize(parameter, _),
            ) => Some(*parameter)
                .filter(|it| !self.space.always_implies(when, &self.parameters[*it].when)),
            Expr::Binary(operator, operands) => {
                let [left, right] = &**operands;
                self.missing_input(left, when).or_else(|| match operator {
                    Operator::And | Operator::Or => after(left, *operator == Operator::And, right),
                    _ => self.missing_input(right, when),
                })
            }
            Expr::Select(parts) => {
                let [test, yes, no] = &**parts;
                (self.missing_input(test, when))
                    .or_else(|| after(test, true, yes))
                    .or_else(|| after(test, false, no))
            }
            _ => None,
        }
    }
}
