//! What every emitter needs to know of a contract besides its clauses.

use clu_interface::{Clause, Expr, Input};
use clu_parse::model::{Kernel, Program};

use super::metadata::parameter_names;

/// What a refusal shows of a clause: each distinct input from left to right, with its name.
pub(crate) fn named_inputs<'a>(
    program: &Program,
    kernel: &Kernel,
    clause: &'a Clause,
) -> Vec<(String, &'a Input)> {
    let name = |input| input_name(program, kernel, input);
    let inputs = clause.inputs().into_iter();
    inputs.map(|input| (name(input), input)).collect()
}

pub(crate) fn input_name(program: &Program, kernel: &Kernel, input: &Input) -> String {
    let parameter = |index| parameter_names(&kernel.parameters).nth(index);
    input.name(
        |index| program.choices[index].name.clone(),
        |index| parameter(index).unwrap_or_default(),
    )
}

/// Whether the verdict can depend on the size of a work-group.
pub(crate) fn reads_groups(contract: &[Clause]) -> bool {
    contract.iter().any(Clause::reads_groups)
}

/// The dimensions in which a clause lets a launch have a global offset.
pub(crate) fn offset_dimensions(clause: &Clause) -> impl Iterator<Item = u8> {
    let inputs = clause.rule.expressions().iter().flat_map(Expr::inputs);
    let named: Vec<&Input> = inputs.collect();
    (0..3).filter(move |dimension| named.contains(&&Input::GlobalOffset(*dimension)))
}
