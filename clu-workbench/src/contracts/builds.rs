//! Which combinations of a file's choices are tested.

use clu::dynamic::model::{Choice, Domain, Program};
use clu_interface::{Clause, Expr, Input, Undefined};

use super::repair;

/// Beyond this many combinations, each value is tried only beside the defaults of the others.
const MOST_BUILDS: usize = 64;
/// Where the defaults rule a value out, up to this many other choices change, in so many draws each.
const MOST_CHANGES: usize = 4;
const DRAWS: usize = 500;

/// The integer of each choice.
pub type Values = Vec<Option<i64>>;

/// The builds to test, and whether those are all that are listed.
pub fn combinations(model: &Program) -> (Vec<Values>, bool) {
    let lists = Vec::from_iter(model.choices.iter().map(listed));
    let count = (lists.iter()).fold(1usize, |count, it| count.saturating_mul(it.len().max(1)));
    let are_all = count <= MOST_BUILDS;
    let mut builds = vec![Vec::from_iter(model.choices.iter().map(|it| it.default))];
    for (position, list) in lists.iter().enumerate() {
        let bases = builds[..if are_all { builds.len() } else { 1 }].to_vec();
        let default = model.choices[position].default;
        for &value in list.iter().filter(|it| Some(**it) != default) {
            builds.extend(bases.iter().map(|base| with(base, position, value)));
        }
    }
    if !are_all {
        for kernel in 0..model.kernels.len() {
            let allows = |values: &Values| broken_requirement(model, kernel, values).is_none();
            add_allowed(&mut builds, &lists, allows);
        }
    }
    (builds, are_all)
}

fn listed(choice: &Choice) -> Vec<i64> {
    match &choice.domain {
        _ if choice.is_set_by_option => Vec::new(),
        Domain::Variant { values, .. } => Vec::from_iter(0..values.len() as i64),
        Domain::Setting(values) => values.clone(),
        Domain::Flag => vec![0, 1],
    }
}

fn with(base: &Values, position: usize, value: i64) -> Values {
    let mut build = base.clone();
    build[position] = Some(value);
    build
}

/// Adds an allowed build near the defaults for each listed value that is in none yet.
fn add_allowed(builds: &mut Vec<Values>, lists: &[Vec<i64>], allows: impl Fn(&Values) -> bool) {
    let mut random = fastrand::Rng::with_seed(0);
    let values = lists.iter().enumerate();
    let values = values.flat_map(|(position, list)| list.iter().map(move |it| (position, *it)));
    let values = Vec::from_iter(values);
    for &(position, value) in &values {
        if (builds.iter()).any(|it| it[position] == Some(value) && allows(it)) {
            continue;
        }
        let mut drawn = (0..MOST_CHANGES * DRAWS).map(|count| {
            let mut build = builds[0].clone();
            for _ in 0..=count / DRAWS {
                let (other, value) = values[random.usize(..values.len())];
                build[other] = Some(value);
            }
            with(&build, position, value)
        });
        let found = drawn.find(&allows);
        builds.extend(found);
    }
}

/// The requirement of kernel number `kernel` that these choices break, whatever the arguments.
pub fn broken_requirement<'a>(
    model: &'a Program,
    kernel: usize,
    values: &Values,
) -> Option<&'a Clause> {
    let chosen = model.choices.iter().zip(values);
    let chosen = chosen.filter(|(choice, _)| matches!(choice.domain, Domain::Variant { .. }));
    let chosen = Vec::from_iter(chosen.filter_map(|(_, value)| Some((*value)? as usize)));
    let variant = model.variants.iter().find(|it| it.values == chosen);
    let holds = |expression: &Expr| {
        let mut read = |input: &Input| match input {
            Input::Choice(at) => values[*at].ok_or(Undefined::Index),
            _ => Err(Undefined::Index),
        };
        expression.evaluate(&mut read).ok().map(|it| it != 0)
    };
    let is_broken = |clause: &&Clause| {
        clause.when.iter().all(|when| holds(when) == Some(true))
            && (repair::conditions(&[clause]).iter()).any(|it| holds(it) == Some(false))
    };
    let kernels = variant.map_or(&model.kernels, |it| &it.kernels);
    kernels[kernel].contract.iter().find(is_broken)
}
