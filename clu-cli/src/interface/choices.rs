//! What `#pragma clu` adds to the tables.

use clu_codegen::model::{Choice, Domain, Kernel, Program};

use super::{cell, constant, distinct};
use crate::table::{heading, printable, table};

/// The choices, and the constants that follow them.
pub(super) fn tables(program: &Program) -> Vec<String> {
    let mut tables = Vec::new();
    if !program.choices.is_empty() {
        let rows: Vec<_> = program
            .choices
            .iter()
            .map(|it| choice(program, it))
            .collect();
        let titles = ["macro", "kind", "values", "default"];
        tables.push(heading("choices", &program.files[0].name) + &table(titles, &rows));
    }
    let mut rows = Vec::new();
    for variant in &program.variants {
        for [name, ty, value] in variant.constants.iter().map(constant) {
            rows.push([name, ty, value, program.variant_name(variant)]);
        }
        for it in &variant.formulas {
            let follows = "a setting or flag".to_owned();
            rows.push([
                it.name.clone(),
                it.scalar.name().into(),
                String::new(),
                follows,
            ]);
        }
    }
    let mut rows = distinct(rows.into_iter());
    rows.sort_by(|one, other| one[0].cmp(&other[0]));
    if !rows.is_empty() {
        let titles = ["name", "type", "value", "follows"];
        tables.push(heading("constants that follow a choice", "") + &table(titles, &rows));
    }
    tables
}

fn choice(program: &Program, choice: &Choice) -> [String; 4] {
    let (kind, values, default) = match &choice.domain {
        Domain::Variant { values, .. } => {
            let shown = values.iter().map(|(text, ty)| match program.type_name(ty) {
                name if name == *text => name,
                name => format!("{text} ({name})"),
            });
            let default = choice.default.map(|at| values[at as usize].0.clone());
            ("variant", shown.collect(), default)
        }
        Domain::Setting(values) => {
            let any = values.is_empty().then(|| "any integer".to_owned());
            let shown = values.iter().map(i64::to_string).chain(any);
            (
                "setting",
                shown.collect(),
                choice.default.map(|it| it.to_string()),
            )
        }
        Domain::Flag => {
            let state = if choice.default == Some(1) {
                "on"
            } else {
                "off"
            };
            ("flag", Vec::new(), Some(state.to_owned()))
        }
    };
    [
        choice.name.clone(),
        kind.into(),
        values.join(", "),
        cell(default),
    ]
}

/// What stands under a kernel's parameters.
pub(super) fn remarks(kernel: &Kernel) -> String {
    let mut lines = Vec::from_iter(
        kernel
            .condition
            .iter()
            .map(|it| format!("it exists only if {it}")),
    );
    for parameter in &kernel.parameters {
        let conditions = parameter.presence.iter().map(|it| &it.condition);
        lines.extend(conditions.map(|it| format!("`{}` exists only if {it}", parameter.name)));
    }
    let clauses = kernel.contract.iter().map(|it| (&*it.text, &*it.condition));
    let hazards = kernel.hazards.iter().map(String::as_str);
    indented(lines.into_iter().chain(contract(clauses, hazards)))
}

/// The lines for a contract's clauses, each with its condition, and for what keeps it from being safe.
pub fn contract<'a>(
    clauses: impl Iterator<Item = (&'a str, &'a str)>,
    hazards: impl Iterator<Item = &'a str>,
) -> Vec<String> {
    let clauses: Vec<_> = clauses.collect();
    let runs = clauses.chunk_by(|one, other| one.1 == other.1).map(|run| {
        let texts = Vec::from_iter(run.iter().map(|(text, _)| *text)).join(", ");
        match run[0].1 {
            "" => format!("contract: {texts}"),
            condition => format!("contract if {condition}: {texts}"),
        }
    });
    let verdict = match Vec::from_iter(hazards).join("; ") {
        _ if clauses.is_empty() => None,
        reasons if reasons.is_empty() => {
            Some("safe to run in Rust, once you vouch for the contract".into())
        }
        reasons => Some(format!("not safe: {reasons}")),
    };
    runs.chain(verdict).collect()
}

pub fn indented(lines: impl Iterator<Item = String>) -> String {
    lines
        .map(|line| format!("  {}\n", printable(&line)))
        .collect()
}
