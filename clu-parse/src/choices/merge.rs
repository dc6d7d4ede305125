//! Makes one interface of a variant's readings, and finds which builds have each part of it.

use std::collections::BTreeSet;

use clu_interface::{Expr, Input, Operator};
use rustc_hash::{FxHashMap, FxHashSet};

use super::condition::{Assignment, either, holds, not};
use super::reading::Reading;
use super::survey::Survey;
use crate::fault::{Fault, Result};
use crate::model::{Kernel, Parameter};
use crate::preprocess::Preprocessor;
use crate::syntax::scope::{KernelHead, ParameterHead};
use crate::text::symbol::Symbol;
use crate::text::token::Token;

/// The readings of one variant.
pub(crate) struct Family<'a> {
    /// The variants' values.
    pub given: Assignment,
    pub survey: Survey<'a>,
    pub readings: Vec<Reading>,
    /// A kernel, and when a build has a pragma for it that no reading of the kernel has met.
    pub strays: Vec<(Symbol, Expr)>,
}

/// A parameter by its name, or else by its position.
pub(crate) type Key = std::result::Result<Symbol, usize>;

/// A kernel with every parameter that any build gives it.
pub(crate) struct Outline {
    pub name: Symbol,
    pub parameters: Vec<Key>,
}

/// A kernel as one variant has it.
pub(crate) struct Found {
    pub at: Source,
    /// In the order of its outline.
    pub parameters: Vec<Option<Source>>,
}

/// Which builds have a kernel or parameter, and the first reading that does.
pub(crate) struct Source {
    /// For a parameter, among the builds that have its kernel.
    pub when: Expr,
    pub reading: usize,
    pub kernel: usize,
    pub position: usize,
}

fn keys(kernel: &KernelHead) -> impl Iterator<Item = Key> {
    let parameters = kernel.parameters.iter().enumerate();
    parameters.map(|(position, it)| it.name.map(|name| name.symbol).ok_or(position))
}

fn place_of(parameter: &ParameterHead) -> Token {
    parameter.name.unwrap_or(Token::end(parameter.extent.first))
}

pub(super) fn outlines(input: &Preprocessor, families: &[Family]) -> Result<Vec<Outline>> {
    let mut indices = FxHashMap::default();
    let mut heads: Vec<Vec<&KernelHead>> = Vec::new();
    let readings = families.iter().flat_map(|family| &family.readings);
    for head in readings.flat_map(|reading| &reading.scope.kernels) {
        let index = *indices.entry(head.name.symbol).or_insert(heads.len());
        heads.resize_with(heads.len().max(index + 1), Vec::new);
        heads[index].push(head);
    }
    heads.iter().map(|heads| outline(input, heads)).collect()
}

/// Orders the parameters as every reading has them, and where none tells, as they are written.
fn outline(input: &Preprocessor, heads: &[&KernelHead]) -> Result<Outline> {
    let name = heads[0].name;
    let mut ids = FxHashMap::default();
    let mut nodes = Vec::new();
    let mut edges = BTreeSet::new();
    for head in heads {
        let mut before = None;
        for (key, parameter) in keys(head).zip(&head.parameters) {
            let id = *ids.entry(key).or_insert_with(|| {
                nodes.push((key, input.trace.locate(parameter.extent.first).1));
                nodes.len() - 1
            });
            edges.extend(before.replace(id).map(|before| (before, id)));
        }
    }
    let mut blockers = vec![0; nodes.len()];
    for (_, after) in &edges {
        blockers[*after] += 1;
    }
    let free = (0..nodes.len()).filter(|id| blockers[*id] == 0);
    let mut ready: BTreeSet<_> = free.map(|id| (nodes[id].1, id)).collect();
    let mut parameters = Vec::new();
    while let Some((_, id)) = ready.pop_first() {
        parameters.push(nodes[id].0);
        for &(_, after) in edges.range((id, 0)..(id + 1, 0)) {
            blockers[after] -= 1;
            ready.extend((blockers[after] == 0).then_some((nodes[after].1, after)));
        }
    }
    if parameters.len() < nodes.len() {
        let message = "a choice changes the order of this kernel's parameters";
        return Err(
            Fault::new(name, message).help("keep one order, or give each form a name of its own")
        );
    }
    Ok(Outline {
        name: name.symbol,
        parameters,
    })
}

impl Family<'_> {
    pub fn kernel(&self, at: &Source) -> (&KernelHead, &Kernel) {
        let reading = &self.readings[at.reading];
        (
            &reading.scope.kernels[at.kernel],
            &reading.kernels[at.kernel],
        )
    }

    pub fn parameter(&self, at: &Source) -> (&ParameterHead, &Parameter) {
        let (head, kernel) = self.kernel(at);
        (
            &head.parameters[at.position],
            &kernel.parameters[at.position],
        )
    }

    /// The kernel in each reading that has it.
    pub fn forms(&self, name: Symbol) -> impl Iterator<Item = (usize, usize)> {
        let readings = self.readings.iter().enumerate();
        readings.filter_map(move |(index, it)| Some((index, *it.kernel_indices.get(&name)?)))
    }

    /// `None` if no reading has it. `describe` names the combination of a reading.
    pub(super) fn find(
        &self,
        input: &Preprocessor,
        outline: &Outline,
        describe: &dyn Fn(&Assignment) -> String,
    ) -> Result<Option<Found>> {
        let source = |(reading, kernel), position| Source {
            when: Expr::TRUE,
            reading,
            kernel,
            position,
        };
        let forms: Vec<_> = self.forms(outline.name).collect();
        let Some(&first) = forms.first() else {
            return Ok(None);
        };
        let names = forms
            .iter()
            .map(|form| (form.0, self.kernel(&source(*form, 0)).0.name));
        let everywhere: Vec<usize> = (0..self.readings.len()).collect();
        let when = self.explain(input, &Vec::from_iter(names), &everywhere)?;

        let mut occurrences: FxHashMap<Key, Vec<Source>> = FxHashMap::default();
        for &form in &forms {
            for (position, key) in keys(self.kernel(&source(form, 0)).0).enumerate() {
                occurrences
                    .entry(key)
                    .or_default()
                    .push(source(form, position));
            }
        }
        let among: Vec<usize> = forms.iter().map(|(reading, _)| *reading).collect();
        let mut parameters = Vec::new();
        for key in &outline.parameters {
            let Some(mut all) = occurrences.remove(key) else {
                parameters.push(None);
                continue;
            };
            self.check_alike(&all, describe)?;
            let names = all
                .iter()
                .map(|it| (it.reading, place_of(self.parameter(it).0)));
            let when = self.explain(input, &Vec::from_iter(names), &among)?;
            parameters.push(Some(Source {
                when,
                ..all.swap_remove(0)
            }));
        }
        let at = Source {
            when,
            ..source(first, 0)
        };
        Ok(Some(Found { at, parameters }))
    }

    fn check_alike(&self, all: &[Source], describe: &dyn Fn(&Assignment) -> String) -> Result<()> {
        let essence = |at: &Source| {
            let (_, it) = self.parameter(at);
            let marks = [it.qualifiers.is_const, it.qualifiers.is_volatile];
            (&it.kind, marks, it.is_viewed_const, it.is_retyped)
        };
        let one = &all[0];
        let Some(other) = all.iter().find(|it| essence(it) != essence(one)) else {
            return Ok(());
        };
        let ((head, first), (other_head, _)) = (self.parameter(one), self.parameter(other));
        let name = &first.name;
        // Readings differ in many choices at once. Name those that go with the type in all of them.
        let values = |at: &Source| &self.readings[at.reading].assignment;
        let goes_with_type = |choice: &usize| {
            all.iter().all(|it| {
                (values(it)[*choice] == values(one)[*choice]) == (essence(it) == essence(one))
            })
        };
        let mut suspects = Vec::from_iter(
            (0..values(one).len()).filter(|it| values(one)[*it] != values(other)[*it]),
        );
        if suspects.iter().any(goes_with_type) {
            suspects.retain(goes_with_type);
        }
        let [under, other_under] = [one, other].map(|at| {
            let pairs = values(at).iter().enumerate();
            let named = pairs.map(|(choice, value)| value.filter(|_| suspects.contains(&choice)));
            describe(&named.collect())
        });
        let message = format!(
            "a setting or flag changes the type of `{name}`: it differs between {under} and {other_under}"
        );
        let kernel = &self.kernel(one).1.name;
        let help = match head.ty.element() {
            Some(_) if !first.is_retyped => format!(
                "declare that macro as a `variant`, or say what the host passes with \
                 `#pragma clu kernel {kernel}: TYPE {name}`"
            ),
            _ => "only a `variant` may change a type that the host sees".to_owned(),
        };
        Err(Fault::new(place_of(other_head), message).help(help))
    }

    /// A condition that holds in the readings that have one of `tokens`, and in no other one `among`.
    fn explain(
        &self,
        input: &Preprocessor,
        tokens: &[(usize, Token)],
        among: &[usize],
    ) -> Result<Expr> {
        if tokens.len() == among.len() {
            return Ok(Expr::TRUE);
        }
        let present: FxHashSet<usize> = tokens.iter().map(|(reading, _)| *reading).collect();
        let fits = |condition: &Expr| {
            let is_right = |index: &usize| {
                holds(condition, &self.readings[*index].assignment) == present.contains(index)
            };
            among.iter().all(is_right)
        };
        let survey = &self.survey;
        let mut written = Expr::FALSE;
        for (reading, token) in tokens {
            let condition =
                survey.condition_through(input, &self.readings[*reading].pass.macros, *token);
            if !survey.space.implies(&condition, &written) {
                written = either(&written, &condition);
            }
        }
        // A macro's name may be pasted from a setting. The device confirms what is inferred here.
        let values = self.readings[tokens[0].0].assignment.iter().enumerate();
        let equalities = values.map(|(index, value)| {
            let choice = Expr::Input(Input::Choice(index));
            Expr::binary(Operator::Equal, choice, Expr::Number(value.unwrap_or(0)))
        });
        let branches = survey
            .conditions
            .iter()
            .flat_map(|it| [it.clone(), not(it)]);
        let mut candidates = [written].into_iter().chain(branches).chain(equalities);
        candidates
            .find(fits)
            .ok_or_else(|| unexplained(tokens[0].1))
    }
}

pub(super) fn unexplained(token: Token) -> Fault {
    Fault::new(
        token,
        "cannot tell which settings and flags make this exist",
    )
    .help("put it under an `#if` that tests them")
}
