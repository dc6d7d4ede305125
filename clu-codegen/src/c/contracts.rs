//! A kernel's contract as rows of `clu_clause_info`.

use clu_interface::{Clause, Input, Rule};
use clu_parse::model::{Kernel, Program};

use super::expressions::statements;
use super::metadata::Tables;
use super::text::quoted;
use crate::common::contract::{named_inputs, offset_dimensions};

pub(super) fn row(
    tables: &mut Tables,
    program: &Program,
    kernel: &Kernel,
    clause: &Clause,
) -> String {
    let expressions = clause.rule.expressions();
    let (rule, first, second) = match clause.rule {
        Rule::Extent(parameter, _) => ("EXTENT", parameter, 0),
        Rule::Range(_) => ("RANGE", 0, 0),
        Rule::Cover(_) => ("COVER", 0, 0),
        Rule::Local(_) => ("LOCAL", 0, 0),
        Rule::Require(_) => ("REQUIRE", 0, 0),
        Rule::Overlap(one, other) => ("OVERLAP", one, other),
        Rule::Large => ("LARGE", 0, 0),
    };
    let when = match &clause.when {
        Some(when) => {
            let statements = statements(std::slice::from_ref(when), &[]);
            tables.function(&format!("Whether {} applies.", clause.text), statements)
        }
        None => tables.null.into(),
    };
    let function = match expressions {
        [] => tables.null.into(),
        _ => tables.function(&clause.text, statements(expressions, &clause.inputs())),
    };
    let offsets = offset_dimensions(clause).map(|it| format!("CLU_READS_OFFSET({it})"));
    let groups = clause.reads_groups().then(|| "CLU_READS_GROUPS".into());
    let reads = offsets
        .chain(groups)
        .reduce(|one, other| format!("{one} | {other}"));
    let reads = reads.as_deref().unwrap_or("0");
    let inputs = named_inputs(program, kernel, clause);
    let inputs = inputs.iter().map(|(name, input)| input_row(name, input));
    format!(
        "CLU_CLAUSE_INFO({}, CLU_RULE_{rule}, {first}, {second}, {when},
                        {function}, {}, {}, {reads})",
        quoted(&clause.text),
        expressions.len(),
        tables.table("clu_input_info", "inputs", inputs.collect())
    )
}

fn input_row(name: &str, input: &Input) -> String {
    let (kind, index, part, size) = match *input {
        Input::Choice(index) => ("CHOICE", index, 0, 0),
        Input::Value {
            parameter,
            offset,
            size,
            is_signed,
            ..
        } => {
            let kind = if is_signed { "SIGNED" } else { "UNSIGNED" };
            (kind, parameter, offset, size)
        }
        Input::Length(parameter) => ("LENGTH", parameter, 0, 0),
        Input::ImageSize(parameter, side) => ("IMAGE_SIZE", parameter, side.into(), 0),
        Input::GlobalSize(dimension) => ("GLOBAL_SIZE", dimension.into(), 0, 0),
        Input::LocalSize(dimension) => ("LOCAL_SIZE", dimension.into(), 0, 0),
        Input::Groups(dimension) => ("GROUPS", dimension.into(), 0, 0),
        Input::GlobalOffset(dimension) => ("GLOBAL_OFFSET", dimension.into(), 0, 0),
    };
    let name = quoted(name);
    format!("CLU_INPUT_INFO({name}, CLU_INPUT_{kind}, {index}, {part}, {size})")
}

/// The contract for a comment, or nothing.
pub(super) fn description(kernel: &Kernel) -> Option<String> {
    let clauses = kernel.contract.iter().map(|clause| match clause.when {
        Some(_) => format!("`{}` if `{}`", clause.text, clause.condition),
        None => format!("`{}`", clause.text),
    });
    let clauses: Vec<String> = clauses.collect();
    (!clauses.is_empty()).then(|| format!("Each launch is checked against {}.", clauses.join(", ")))
}

/// Whether a launch can go without a range.
pub(super) fn states_range(kernel: &Kernel) -> bool {
    let mut rules = kernel.contract.iter().map(|clause| &clause.rule);
    rules.any(|rule| matches!(rule, Rule::Range(_) | Rule::Cover(_)))
}
