//! The list of a kernel's arguments, for someone who gave wrong ones.

use clu::dynamic::model::{ParameterKind, Type};
use clu::dynamic::{Call, Program};

use crate::element::Element;

/// What a kernel takes, with a line for each argument.
pub fn usage(program: &Program, call: &Call<'_>) -> String {
    let kernel = call.kernel();
    let mut rows = Vec::new();
    for (position, name) in call.parameters() {
        let parameter = &kernel.parameters[position];
        let form = match &parameter.kind {
            ParameterKind::Value(ty @ Type::Record(_)) => {
                let element = Element::new(program.model(), ty);
                match element.numbers.len() {
                    ..=16 => format!("'{}'", element.to_json(&vec![0; element.size])),
                    _ => "JSON".into(),
                }
            }
            ParameterKind::Value(Type::Vector(..)) => "LIST".into(),
            ParameterKind::Value(_) => "NUMBER".into(),
            ParameterKind::Buffer(..) => "LIST|FILE.npy|zeros|ramp|random".into(),
            ParameterKind::Image(..) => "FILE.png|zeros:WIDTHxHEIGHT".into(),
            ParameterKind::Local(_) => "ELEMENTS".into(),
            ParameterKind::Sampler => "clamp_to_edge,nearest".into(),
            ParameterKind::Pipe(..) | ParameterKind::Queue => "?".into(),
        };
        rows.push((format!("{name}={form}"), &parameter.declaration));
    }
    let width = rows
        .iter()
        .map(|it| it.0.chars().count())
        .max()
        .unwrap_or(0);
    let mut text = format!(
        "`{}` takes{}",
        kernel.name,
        if rows.is_empty() { " no argument" } else { ":" }
    );
    for (word, declaration) in rows {
        text += &format!("\n  {word:width$}  {declaration}");
    }
    let clauses = Vec::from_iter(call.clauses().map(|it| it.text.as_str()));
    if !clauses.is_empty() {
        text += &format!("\nits contract is {}", clauses.join(", "));
    }
    text
}
