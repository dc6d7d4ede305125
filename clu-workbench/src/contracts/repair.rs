//! Moves drawn integers until `require` clauses hold, which chance alone would seldom achieve.

use clu_interface::{Clause, Expr, Input, Operator, Rule, Undefined};

const ROUNDS: usize = 4;

/// The value of each choice, and of each integer argument that a contract reads.
pub type Known<'a> = Vec<(&'a Input, i64)>;

/// The parts of all requirements that must each hold.
pub fn conditions<'a>(clauses: &[&'a Clause]) -> Vec<&'a Expr> {
    let required = clauses
        .iter()
        .filter(|it| matches!(it.rule, Rule::Require(_)));
    let mut waiting = Vec::from_iter(required.flat_map(|it| it.rule.expressions()));
    let mut conditions = Vec::new();
    while let Some(next) = waiting.pop() {
        match next {
            Expr::Binary(Operator::And, both) => waiting.extend(both.iter()),
            _ => conditions.push(next),
        }
    }
    conditions
}

/// For each condition that fails, gives one of its arguments the nearest value that mends it. That
/// may break another, so the launch's own check still has the last word.
pub fn repair(conditions: &[&Expr], known: &mut Known<'_>, random: &mut fastrand::Rng) {
    for condition in conditions.iter().cycle().take(ROUNDS * conditions.len()) {
        if evaluate(condition, known) != Some(0) {
            continue;
        }
        let arguments = condition
            .inputs()
            .filter(|it| matches!(it, Input::Value { .. }));
        let chosen = random.choice(Vec::from_iter(arguments));
        let Some(at) = known.iter().position(|it| Some(it.0) == chosen) else {
            continue;
        };
        let own = known[at].1;
        let parts = condition.parts().filter_map(|it| evaluate(it, known));
        let near = parts
            .filter(|it| it.unsigned_abs() < 1 << 30)
            .flat_map(|it| {
                let multiple = (own.max(1) as u64).next_multiple_of(it.max(1) as u64);
                [it - 1, it, it + 1, multiple as i64]
            });
        let mut candidates = Vec::from_iter(near);
        // 0 meets most conditions, but leaves nothing to run.
        candidates.sort_by_key(|it| (*it <= 0, it.abs_diff(own)));
        let found = candidates.into_iter().find(|candidate| {
            known[at].1 = *candidate;
            evaluate(condition, known).is_some_and(|it| it != 0)
        });
        known[at].1 = found.unwrap_or(own);
    }
}

/// `None` also if it reads what is not known yet, such as the size of a group.
fn evaluate(expression: &Expr, known: &Known<'_>) -> Option<i64> {
    let mut read = |input: &Input| {
        let found = known.iter().find(|it| it.0 == input);
        found.map(|it| it.1).ok_or(Undefined::Index)
    };
    expression.evaluate(&mut read).ok()
}
