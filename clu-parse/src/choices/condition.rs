//! Conditions on settings and flags: combining them, solving them and writing them out.

use clu_interface::{Expr, Input, Operator, Undefined};

use crate::pragma::expression::strength;

/// How often one search evaluates its expression.
const STEPS: usize = 2000;

/// Only whether a condition is 0 matters, so these fold more than [`Expr::binary`] may.
pub(crate) fn both(one: &Expr, other: &Expr) -> Expr {
    match (one, other) {
        (Expr::Number(0), _) | (_, Expr::Number(0)) => Expr::FALSE,
        (Expr::Number(_), it) | (it, Expr::Number(_)) => it.clone(),
        _ if one == other => one.clone(),
        _ => Expr::binary(Operator::And, one.clone(), other.clone()),
    }
}

pub(crate) fn either(one: &Expr, other: &Expr) -> Expr {
    match (one, other) {
        (Expr::Number(0), it) | (it, Expr::Number(0)) => it.clone(),
        (Expr::Number(_), _) | (_, Expr::Number(_)) => Expr::TRUE,
        _ if one == other => one.clone(),
        _ if *one == not(other) => Expr::TRUE,
        _ => Expr::binary(Operator::Or, one.clone(), other.clone()),
    }
}

pub(crate) fn not(condition: &Expr) -> Expr {
    match condition {
        Expr::Binary(Operator::Equal, operands) if operands[1] == Expr::FALSE => {
            operands[0].clone()
        }
        _ => Expr::binary(Operator::Equal, condition.clone(), Expr::FALSE),
    }
}

/// A condition without the constant operands of its `&&` and `||`.
pub(crate) fn tidy(condition: &Expr) -> Expr {
    match condition {
        Expr::Binary(Operator::And, operands) => both(&tidy(&operands[0]), &tidy(&operands[1])),
        Expr::Binary(Operator::Or, operands) => either(&tidy(&operands[0]), &tidy(&operands[1])),
        _ => condition.clone(),
    }
}

/// A condition as 0 or 1.
pub(crate) fn as_truth(condition: Expr) -> Expr {
    use Operator::*;
    match condition {
        Expr::Binary(And | Or | Equal | Unequal | Less | Greater | AtMost | AtLeast, _) => {
            condition
        }
        _ => Expr::binary(Unequal, condition, Expr::FALSE),
    }
}

pub(crate) fn reads_only_choices(expression: &Expr) -> bool {
    expression.inputs().all(|it| matches!(it, Input::Choice(_)))
}

/// The integer of each choice, where it has one.
pub(crate) type Assignment = Vec<Option<i64>>;

enum Stuck {
    On(usize),
    Undefined,
}

impl From<Undefined> for Stuck {
    fn from(_: Undefined) -> Self {
        Self::Undefined
    }
}

fn evaluate(expression: &Expr, assignment: &[Option<i64>]) -> Result<i64, Stuck> {
    expression.evaluate(&mut |input| match *input {
        Input::Choice(index) => assignment[index].ok_or(Stuck::On(index)),
        _ => Err(Stuck::Undefined),
    })
}

pub(crate) fn value_of(expression: &Expr, assignment: &[Option<i64>]) -> Option<i64> {
    evaluate(expression, assignment).ok()
}

pub(crate) fn holds(condition: &Expr, assignment: &[Option<i64>]) -> bool {
    value_of(condition, assignment).is_some_and(|value| value != 0)
}

/// The values that one choice can have.
#[derive(Clone)]
pub(crate) struct Axis {
    pub name: String,
    /// The one to prefer comes first.
    pub values: Vec<i64>,
    /// Whether it can have any other value too.
    pub is_unbounded: bool,
}

pub(crate) enum Solution {
    Found(Assignment),
    Impossible,
    /// The search ran out of steps, or could not try every value.
    Unknown,
}

/// All combinations of a file's settings and flags.
#[derive(Clone, Default)]
pub(crate) struct Space(pub Vec<Axis>);

impl Space {
    pub fn unassigned(&self) -> Assignment {
        vec![None; self.0.len()]
    }

    /// Adds to `given` as few values as make `condition` hold.
    pub fn solve(&self, condition: &Expr, given: &[Option<i64>]) -> Solution {
        let mut search = Search {
            space: self,
            condition,
            assignment: given.to_vec(),
            steps: STEPS,
            is_complete: true,
        };
        match (search.run(), search.is_complete) {
            (true, _) => Solution::Found(search.assignment),
            (false, true) => Solution::Impossible,
            (false, false) => Solution::Unknown,
        }
    }

    pub fn is_impossible(&self, condition: &Expr) -> bool {
        match condition {
            Expr::Number(value) => *value == 0,
            _ => matches!(
                self.solve(condition, &self.unassigned()),
                Solution::Impossible
            ),
        }
    }

    pub fn implies(&self, premise: &Expr, conclusion: &Expr) -> bool {
        premise == conclusion || self.is_impossible(&both(premise, &not(conclusion)))
    }

    /// Whether some combination was found in which it holds.
    pub fn can_hold(&self, condition: &Expr) -> bool {
        let solution = self.solve(condition, &self.unassigned());
        matches!(solution, Solution::Found(_))
    }

    /// As [`Self::implies`], but also for settings with any value, whose tests count as unrelated
    /// flags.
    pub fn always_implies(&self, premise: &Expr, conclusion: &Expr) -> bool {
        if self.implies(premise, conclusion) {
            return true;
        }
        let mut tests = Vec::new();
        let [premise, conclusion] = [premise, conclusion].map(|it| abstracted(it, &mut tests));
        let flag = Axis {
            name: String::new(),
            values: vec![0, 1],
            is_unbounded: false,
        };
        Self(vec![flag; tests.len()]).implies(&premise, &conclusion)
    }

    /// Whether it is certain to have a value in every combination.
    pub fn is_always_defined(&self, expression: &Expr) -> bool {
        use Operator::*;
        let can_fail = |part: &Expr| match part {
            Expr::Binary(Divide | Remainder, it) => !matches!(it[1], Expr::Number(1..)),
            Expr::Binary(Add | Subtract | Multiply | ShiftLeft | ShiftRight, _) => true,
            _ => false,
        };
        if !expression.parts().any(can_fail) {
            return true;
        }
        let mut waiting = vec![self.unassigned()];
        for _ in 0..STEPS {
            let Some(assignment) = waiting.pop() else {
                return true;
            };
            match evaluate(expression, &assignment) {
                Ok(_) => {}
                Err(Stuck::On(index)) if !self.0[index].is_unbounded => {
                    waiting.extend(self.0[index].values.iter().map(|value| {
                        let mut longer = assignment.clone();
                        longer[index] = Some(*value);
                        longer
                    }));
                }
                Err(_) => break,
            }
        }
        false
    }

    /// An expression over choices as C, with `prefix` before the name of each.
    pub fn spell(&self, expression: &Expr, prefix: &str) -> String {
        self.spell_within(expression, prefix, 0)
    }

    fn spell_within(&self, expression: &Expr, prefix: &str, outer: u8) -> String {
        let spell = |part, outer| self.spell_within(part, prefix, outer);
        let (text, own) = match expression {
            Expr::Number(i64::MIN) => (format!("{} - 1", i64::MIN + 1), 0),
            Expr::Number(value) => return value.to_string(),
            Expr::Input(Input::Choice(index)) => return format!("{prefix}{}", self.0[*index].name),
            Expr::Binary(Operator::Equal, operands) if operands[1] == Expr::FALSE => {
                return format!("!{}", spell(&operands[0], u8::MAX));
            }
            Expr::Binary(operator @ (Operator::Min | Operator::Max), operands) => {
                let [one, other] = operands.each_ref().map(|it| spell(it, u8::MAX));
                let sign = if *operator == Operator::Min { '<' } else { '>' };
                (format!("{one} {sign} {other} ? {one} : {other}"), 0)
            }
            Expr::Binary(operator, operands) => {
                let own = strength(*operator);
                // Compilers warn of most mixtures of operators that lack parentheses.
                let is_plain = matches!(operator, Operator::And | Operator::Or);
                let [left, right] = operands.each_ref().map(|it| match it {
                    Expr::Binary(inner, _) if is_plain && inner == operator => spell(it, own),
                    _ => spell(it, if is_plain { 6 } else { u8::MAX }),
                });
                (format!("{left} {} {right}", operator.symbol()), own)
            }
            Expr::Select(parts) => {
                let [condition, yes, no] = parts.each_ref().map(|it| spell(it, 1));
                (format!("{condition} ? {yes} : {no}"), 0)
            }
            Expr::Input(_) | Expr::OutOfBounds => return "0".to_owned(),
        };
        if own < outer {
            format!("({text})")
        } else {
            text
        }
    }
}

/// `condition` with each of its tests replaced by a choice that is its position in `tests`.
fn abstracted<'a>(condition: &'a Expr, tests: &mut Vec<&'a Expr>) -> Expr {
    match condition {
        Expr::Number(_) => condition.clone(),
        Expr::Binary(operator @ (Operator::And | Operator::Or), operands) => {
            let [left, right] = operands.each_ref().map(|it| abstracted(it, tests));
            Expr::binary(*operator, left, right)
        }
        Expr::Binary(Operator::Equal, operands) if operands[1] == Expr::FALSE => {
            not(&abstracted(&operands[0], tests))
        }
        _ => {
            let known = tests.iter().position(|test| *test == condition);
            tests.extend(known.is_none().then_some(condition));
            Expr::Input(Input::Choice(known.unwrap_or(tests.len() - 1)))
        }
    }
}

struct Search<'a> {
    space: &'a Space,
    condition: &'a Expr,
    assignment: Assignment,
    steps: usize,
    is_complete: bool,
}

impl Search<'_> {
    /// Tries each value of the choice that evaluation needs next.
    fn run(&mut self) -> bool {
        let Some(steps) = self.steps.checked_sub(1) else {
            self.is_complete = false;
            return false;
        };
        self.steps = steps;
        let index = match evaluate(self.condition, &self.assignment) {
            Ok(value) => return value != 0,
            Err(Stuck::Undefined) => return false,
            Err(Stuck::On(index)) => index,
        };
        let axis = &self.space.0[index];
        let mut values = axis.values.clone();
        if axis.is_unbounded {
            self.is_complete = false;
            for part in self.condition.parts() {
                if let Expr::Number(number) = *part {
                    let near = [number, number.saturating_add(1), number.saturating_sub(1)];
                    let new: Vec<_> = near.into_iter().filter(|it| !values.contains(it)).collect();
                    values.extend(new);
                }
            }
        }
        for value in values {
            self.assignment[index] = Some(value);
            if self.run() {
                return true;
            }
        }
        self.assignment[index] = None;
        false
    }
}
