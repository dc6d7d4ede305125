//! The expressions of contracts and constants, as C functions of the type `clu_expression`.

use clu_interface::{Expr, Input, Operator};
use clu_parse::model::Scalar;

use super::constants;
use super::text::{comment_text, put};

/// C99 promises 63 levels of parentheses, so a deeper part becomes a variable. No operation has an
/// effect, and each passes on only the faults that matter, so the order of evaluation is free.
const DEEPEST: usize = 24;

/// The statements that write the values of `expressions`.
pub(super) fn statements(expressions: &[Expr]) -> String {
    let mut writer = Writer {
        out: String::new(),
        variables: 0,
    };
    if expressions.iter().flat_map(Expr::inputs).next().is_none() {
        put!(writer.out, "    (void)facts;");
    }
    for (index, expression) in expressions.iter().enumerate() {
        let value = writer.value(expression, 0);
        put!(writer.out, "    results[{index}] = {value};");
    }
    writer.out
}

/// `head` is what precedes the type of a function in this header.
pub(super) fn function(out: &mut String, head: &str, name: &str, about: &str, statements: &str) {
    put!(
        out,
        "\n/* {} */\n{head} void {name}(const clu_facts *facts, clu_integer *results) {{\n{statements}}}",
        comment_text(about)
    );
}

struct Writer {
    out: String,
    variables: usize,
}

impl Writer {
    fn value(&mut self, expression: &Expr, depth: usize) -> String {
        let (function, operands): (_, &[Expr]) = match expression {
            Expr::Number(value) => return format!("cluInteger({})", number(*value)),
            Expr::Input(input) => return read(input),
            Expr::OutOfBounds => return "cluUndefined(CLU_OUT_OF_BOUNDS)".into(),
            Expr::Binary(operator, operands) => (name(*operator), &operands[..]),
            Expr::Select(operands) => ("Select", &operands[..]),
        };
        let inner = (depth + 1) % DEEPEST;
        let operands: Vec<String> = operands.iter().map(|it| self.value(it, inner)).collect();
        let call = format!("clu{function}({})", operands.join(", "));
        if inner > 0 {
            return call;
        }
        self.variables += 1;
        put!(
            self.out,
            "    const clu_integer part{} = {call};",
            self.variables
        );
        format!("part{}", self.variables)
    }
}

fn read(input: &Input) -> String {
    let (_, index, part, size) = members(input);
    match *input {
        Input::Choice(_) => format!("cluChoice(facts, {index})"),
        Input::Value { is_signed, .. } => {
            let function = if is_signed { "Signed" } else { "Unsigned" };
            format!("clu{function}(facts, {index}, {part}, {size})")
        }
        _ => format!("cluInput(facts, {})", describe(input)),
    }
}

/// The members of its `clu_input_info` that follow the name.
pub(super) fn describe(input: &Input) -> String {
    let (kind, index, part, size) = members(input);
    format!("CLU_INPUT_{kind}, {index}, {part}, {size}")
}

fn members(input: &Input) -> (&'static str, usize, u64, u8) {
    match *input {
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
    }
}

pub(super) fn number(value: i64) -> String {
    let fits = i32::try_from(value).is_ok();
    constants::integer(if fits { Scalar::Int } else { Scalar::Long }, value.into())
}

fn name(operator: Operator) -> &'static str {
    match operator {
        Operator::Add => "Add",
        Operator::Subtract => "Subtract",
        Operator::Multiply => "Multiply",
        Operator::Divide => "Divide",
        Operator::Remainder => "Remainder",
        Operator::ShiftLeft => "ShiftLeft",
        Operator::ShiftRight => "ShiftRight",
        Operator::Less => "Less",
        Operator::Greater => "Greater",
        Operator::AtMost => "AtMost",
        Operator::AtLeast => "AtLeast",
        Operator::Equal => "Equal",
        Operator::Unequal => "Unequal",
        Operator::BitAnd => "BitAnd",
        Operator::BitXor => "BitXor",
        Operator::BitOr => "BitOr",
        Operator::And => "And",
        Operator::Or => "Or",
        Operator::Min => "Min",
        Operator::Max => "Max",
    }
}
