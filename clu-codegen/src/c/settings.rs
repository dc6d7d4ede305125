//! Settings and flags, and the constants that follow them. Each is a function of a built program,
//! so that none can be taken for a fixed number.

use clu_interface::{Expr, Input, Operator};
use clu_parse::model::{Choice, Domain, Number, Program, Scalar};
use heck::ToSnakeCase;

use super::expressions::{self, number, statements};
use super::frame::Draft;
use super::text::{doc, put, quoted};
use super::{Header, Style, types, variants};
use crate::common::metadata::program_name;
use crate::common::namer::{Dialect, Namer, spell};
use crate::common::variants::axes;

/// A number that a build has.
pub(super) struct Derived<'a> {
    pub name: &'a str,
    scalar: Scalar,
    value: Expr,
    doc: &'a str,
    /// Then its type holds all its values.
    is_choice: bool,
}

/// The type of a setting or flag.
fn scalar(choice: &Choice) -> Option<Scalar> {
    let fits = |value: &i64| i32::try_from(*value).is_ok();
    match &choice.domain {
        Domain::Variant { .. } => None,
        Domain::Flag => Some(Scalar::Bool),
        Domain::Setting(values) if !values.is_empty() && values.iter().all(fits) => {
            Some(Scalar::Int)
        }
        Domain::Setting(_) => Some(Scalar::Long),
    }
}

/// The settings and flags, then the constants that follow them and that the host can work out.
pub(super) fn derived(program: &Program) -> Vec<Derived<'_>> {
    let choices = program.choices.iter().enumerate();
    let choices = choices.filter_map(|(index, choice)| {
        Some(Derived {
            name: &choice.name,
            scalar: scalar(choice)?,
            value: Expr::Input(Input::Choice(index)),
            doc: &choice.doc,
            is_choice: true,
        })
    });
    let mut all: Vec<Derived> = choices.collect();
    let formulas = variants::by_name(program, |variant| {
        let formulas = program.variants[variant].formulas.iter();
        formulas.map(|formula| (formula.name.as_str(), formula))
    });
    for (name, forms) in formulas {
        let Some(first) = forms.iter().flatten().find(|it| it.value.is_some()) else {
            continue;
        };
        if program.choices.iter().any(|choice| choice.name == name) {
            continue;
        }
        let values = forms.iter().zip(&program.variants).map(|(form, variant)| {
            let fixed = variant.constants.iter().find(|it| it.name == name);
            match (form, fixed.map(|it| (it.scalar, it.value))) {
                (Some(formula), _) => Some((formula.scalar, formula.value.clone()?)),
                (None, Some((scalar, Number::Integer(value)))) => {
                    Some((scalar, Expr::Number(value.try_into().ok()?)))
                }
                _ => None,
            }
        });
        let values: Vec<Option<(Scalar, Expr)>> = values.collect();
        let has_one_type = values.iter().flatten().all(|it| it.0 == first.scalar);
        let values = values
            .into_iter()
            .map(|it| it.map_or(Expr::OutOfBounds, |it| it.1));
        all.push(Derived {
            name,
            scalar: if has_one_type {
                first.scalar
            } else {
                Scalar::Long
            },
            value: by_variant(program, values.collect()),
            doc: &first.doc,
            is_choice: false,
        });
    }
    all
}

/// One expression for the values that there are in each variant.
fn by_variant(program: &Program, mut values: Vec<Expr>) -> Expr {
    let last = values.pop().unwrap_or(Expr::OutOfBounds);
    let (axes, others) = (axes(program), values.into_iter().zip(&program.variants));
    let others = others.filter(|(value, _)| *value != last);
    others.fold(last.clone(), |rest, (value, variant)| {
        let tests = axes.iter().zip(&variant.values).map(|(axis, &place)| {
            let chosen = Expr::Input(Input::Choice(axis.position));
            Expr::binary(Operator::Equal, chosen, Expr::Number(place as i64))
        });
        let is_chosen = tests.reduce(|one, other| Expr::binary(Operator::And, one, other));
        Expr::select(is_chosen.unwrap_or(Expr::TRUE), value, rest)
    })
}

impl Derived<'_> {
    /// Writes the function that works it out, and the comment for the one that users call.
    fn prepare(&self, out: &mut String, style: &Style, index: usize) -> String {
        let function = format!("{}Constant{index}", style.stem);
        let mut statements = statements(std::slice::from_ref(&self.value));
        if self.scalar.size() < 8 && !self.is_choice {
            let count = 1i64 << (8 * self.scalar.size());
            let least = if self.scalar.is_signed() {
                -count / 2
            } else {
                0
            };
            let (least, greatest) = (number(least), number(least + count - 1));
            put!(
                statements,
                "    results[0] = cluWithin(results[0], {least}, {greatest});"
            );
        }
        expressions::function(out, style.inline, &function, self.name, &statements);
        out.push('\n');
        let about = format!("{}\n`{}` as a built program has it.", self.doc, self.name);
        doc(out, "", about.trim());
        function
    }
}

pub(super) fn c_functions(out: &mut String, header: &Header, at: usize, style: &Style) {
    let names = &header.names.programs[at].derived;
    for (index, (derived, name)) in header.derived[at].iter().zip(names).enumerate() {
        put!(out, "\n#ifndef CLU_HAS_{name}\n#define CLU_HAS_{name}");
        let function = derived.prepare(out, style, index);
        let (ty, describe) = (types::scalar(derived.scalar), &style.describe);
        put!(
            out,
            "static CLU_INLINE {ty} {name}(cl_program program, cl_int *errcode_ret) {{
    return ({ty})cluEvaluate({describe}(), {function}, program, errcode_ret);
}}
#else
#define {name}(program, errcode_ret) CLU_TWO_FILES_HAVE_THIS_CONSTANT
#endif"
        );
    }
}

fn cpp_type(scalar: Scalar) -> String {
    match scalar {
        Scalar::Bool => "bool".into(),
        _ => types::scalar(scalar),
    }
}

pub(super) fn cpp_functions(draft: &mut Draft, all: &[Derived], names: &[String], style: &Style) {
    for (index, (derived, name)) in all.iter().zip(names).enumerate() {
        draft.shield(name);
        let function = derived.prepare(&mut draft.text, style, index);
        let ty = cpp_type(derived.scalar);
        put!(
            draft.text,
            "inline {ty} {name}(const cl::Program &program) {{
    return static_cast<{ty}>(clu::detail::evaluate(program_info(), {function}, program));
}}"
        );
    }
}

/// The struct of a file's settings and flags, if it has any.
pub(super) fn cpp_struct(draft: &mut Draft, program: &Program, namer: &mut Namer) {
    let choices = program.choices.iter();
    let choices: Vec<_> = choices.filter_map(|it| Some((it, scalar(it)?))).collect();
    if choices.is_empty() {
        return;
    }
    let name = namer.claim("Settings");
    let wanted = choices.iter().map(|(choice, _)| {
        let spelled = spell(Dialect::C, &choice.name);
        Some(spelled.to_snake_case())
            .filter(|name| !name.is_empty())
            .unwrap_or(spelled)
    });
    let fields = Namer::new(Dialect::C).reserving(&[&name]).claim_all(wanted);
    draft.shield_if_likely(&fields);
    let out = &mut draft.text;
    out.push('\n');
    let file = program_name(program);
    doc(
        out,
        "",
        &format!("What the host chooses for {file}. A kernel takes it as its options."),
    );
    put!(out, "struct {name} {{");
    let mut calls = String::new();
    for ((choice, scalar), field) in choices.iter().zip(&fields) {
        doc(
            out,
            "    ",
            format!("{}\n{}", choice.doc, summary(choice)).trim(),
        );
        match (cpp_type(*scalar), choice.default) {
            (ty, None) => put!(out, "    std::optional<{ty}> {field} = {{}};"),
            (ty, Some(value)) if *scalar == Scalar::Bool => {
                put!(out, "    {ty} {field} = {};", value != 0);
            }
            (ty, Some(value)) => put!(out, "    {ty} {field} = {};", number(value)),
        }
        calls += &format!("\n            .set({}, {field})", quoted(&choice.name));
    }
    put!(
        out,
        "\n    operator clu::Options() const {{\n        return clu::Options(){calls};\n    }}\n}};"
    );
}

/// The values of a choice as options spell them.
pub(super) fn values(choice: &Choice) -> Vec<String> {
    match &choice.domain {
        Domain::Variant { values, .. } => values.iter().map(|it| it.0.clone()).collect(),
        Domain::Setting(values) => values.iter().map(i64::to_string).collect(),
        Domain::Flag => Vec::new(),
    }
}

/// A choice in a sentence.
pub(super) fn summary(choice: &Choice) -> String {
    let (name, values) = (&choice.name, values(choice).join(", "));
    match choice.domain {
        Domain::Variant { .. } => format!("The variant `{name}` is one of {values}."),
        Domain::Setting(_) if values.is_empty() => format!("The setting `{name}` is any integer."),
        Domain::Setting(_) => format!("The setting `{name}` is one of {values}."),
        Domain::Flag => format!("The flag `{name}` is defined or not."),
    }
}
