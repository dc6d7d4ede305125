//! A kernel's contract as rows of `clu_clause_info`.

use clu_interface::{Access, Clause, Expr, ParameterKind, Rule};
use clu_parse::model::{Kernel, Program};

use super::expressions::{describe, statements};
use super::metadata::Tables;
use super::text::quoted;
use crate::common::contract::{named_inputs, offset_dimensions};
use crate::common::metadata::parameter_info;

pub(super) fn row(
    tables: &mut Tables,
    program: &Program,
    kernel: &Kernel,
    clause: &Clause,
) -> String {
    let (rule, first, second) = match clause.rule {
        Rule::Extent(parameter, _) => ("EXTENT", parameter, 0),
        Rule::Range(_) => ("RANGE", 0, 0),
        Rule::Cover(_) => ("COVER", 0, 0),
        Rule::Local(_) => ("LOCAL", 0, 0),
        Rule::Require(_) => ("REQUIRE", 0, 0),
        Rule::Overlap(one, other) => ("OVERLAP", one, other),
        Rule::Large => ("LARGE", 0, 0),
    };
    let when = condition(tables, clause).unwrap_or(tables.null.into());
    let function = evaluation(tables, clause);
    let offsets = offset_dimensions(clause).map(|it| format!("CLU_READS_OFFSET({it})"));
    let groups = clause.reads_groups().then(|| "CLU_READS_GROUPS".into());
    let reads = offsets
        .chain(groups)
        .reduce(|one, other| format!("{one} | {other}"));
    let reads = reads.as_deref().unwrap_or("0");
    let inputs = named_inputs(program, kernel, clause);
    let inputs = inputs
        .iter()
        .map(|(name, input)| format!("CLU_INPUT_INFO({}, {})", quoted(name), describe(input)));
    format!(
        "CLU_CLAUSE_INFO({}, CLU_RULE_{rule}, {first}, {second}, {when},
                        {function}, {}, {}, {reads})",
        quoted(&clause.text),
        clause.rule.expressions().len(),
        tables.table("clu_input_info", "inputs", inputs.collect())
    )
}

fn condition(tables: &mut Tables, clause: &Clause) -> Option<String> {
    let statements = statements(std::slice::from_ref(clause.when.as_ref()?));
    Some(tables.function(&format!("Whether {} applies.", clause.text), statements))
}

fn evaluation(tables: &mut Tables, clause: &Clause) -> String {
    match clause.rule.expressions() {
        [] => tables.null.into(),
        expressions => tables.function(&clause.text, statements(expressions)),
    }
}

/// All requirements and extents in one function, which compilers flatten.
fn accepts(tables: &mut Tables, program: &Program, kernel: &Kernel) -> String {
    let tests = kernel.contract.iter().filter_map(|clause| {
        let function = evaluation(tables, clause);
        let test = match clause.rule {
            Rule::Require(_) => format!("cluHolds(facts, {function})"),
            Rule::Extent(index, _) => {
                let info = parameter_info(program, &kernel.parameters[index]);
                let room = match info.kind() {
                    ParameterKind::Buffer => {
                        format!("cluBytes(facts, {index}), {}", info.size().max(1))
                    }
                    _ => "CL_INT_MAX, 1".into(),
                };
                format!("cluFits(facts, {function}, {room})")
            }
            _ => return None,
        };
        Some(match condition(tables, clause) {
            Some(when) => format!("(!cluHolds(facts, {when}) || {test})"),
            None => test,
        })
    });
    let tests = tests.collect::<Vec<_>>().join(" &&\n        ");
    let statements = match tests.is_empty() {
        true => statements(&[Expr::Number(1)]),
        false => format!("    results[0] = cluInteger(\n        {tests});\n"),
    };
    tables.function("Whether the requirements and extents all hold.", statements)
}

/// The kernel's `clu_contract_info`.
pub(super) fn summary(tables: &mut Tables, program: &Program, kernel: &Kernel) -> String {
    if kernel.contract.is_empty() {
        return "CLU_NO_CONTRACT".into();
    }
    let start = kernel.contract.iter().position(bears_on_range).unwrap_or(0);
    let last = kernel.contract.iter().rposition(bears_on_range);
    let (mut written, mut read) = (Vec::new(), Vec::new());
    for (place, parameter) in kernel.parameters.iter().enumerate() {
        let info = parameter_info(program, parameter);
        if matches!(info.kind(), ParameterKind::Buffer | ParameterKind::Image) {
            let is_read = info.access() == Some(Access::ReadOnly);
            if is_read { &mut read } else { &mut written }.push(place.to_string());
        }
    }
    let written_count = written.len();
    format!(
        "CLU_CONTRACT_INFO({}, {start}, {}, {}, {written_count})",
        accepts(tables, program, kernel),
        last.map_or(0, |place| place + 1),
        tables.table("cl_uint", "objects", [written, read].concat())
    )
}

fn bears_on_range(clause: &Clause) -> bool {
    match clause.rule {
        Rule::Range(_) | Rule::Cover(_) | Rule::Local(_) | Rule::Large => true,
        _ => clause.reads_groups() || offset_dimensions(clause).next().is_some(),
    }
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
