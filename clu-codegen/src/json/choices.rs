//! The keys for what `#pragma clu` declares. A kernel or parameter has them only where they apply.

use clu_parse::model::{Choice, Domain, Kernel, Parameter, Program, Variant};

use super::value::Json;
use super::{Members, constant, kernel, location};
use crate::common::variants::axes;

pub(super) fn choices(program: &Program) -> impl Iterator<Item = Json<'_>> {
    program.choices.iter().map(|it| choice(program, it))
}

pub(super) fn variants(program: &Program) -> impl Iterator<Item = Json<'_>> {
    program.variants.iter().map(|it| variant(program, it))
}

fn choice<'a>(program: &'a Program, choice: &'a Choice) -> Json<'a> {
    let mut members: Members = vec![("name", choice.name.as_str().into())];
    match &choice.domain {
        Domain::Variant { type_name, values } => {
            let default = choice.default.map(|at| values[at as usize].0.as_str());
            let types = values
                .iter()
                .map(|(_, ty)| Json::from(&*program.type_name(ty)));
            members.extend([
                ("kind", "variant".into()),
                ("values", Json::array(values.iter().map(|it| it.0.as_str()))),
                ("default", default.into()),
                ("type_name", type_name.as_str().into()),
                ("types", Json::array(types)),
            ]);
        }
        Domain::Setting(values) => {
            let listed = (!values.is_empty()).then(|| Json::array(values.iter().copied()));
            members.extend([
                ("kind", "setting".into()),
                ("values", listed.into()),
                ("default", choice.default.into()),
            ]);
        }
        Domain::Flag => members.extend([
            ("kind", "flag".into()),
            ("default", (choice.default == Some(1)).into()),
        ]),
    }
    members.push(("location", location(program, choice.location)));
    members.push(("doc", choice.doc.as_str().into()));
    Json::Object(members)
}

fn variant<'a>(program: &'a Program, variant: &'a Variant) -> Json<'a> {
    let values = axes(program).into_iter().zip(&variant.values);
    let values = values.map(|(axis, at)| {
        let value = axis.values[*at].0.as_str();
        Json::Object(vec![
            ("name", axis.choice.name.as_str().into()),
            ("value", value.into()),
        ])
    });
    let kernels = variant.kernels.iter().filter(|it| !it.is_absent);
    let formulas = variant.formulas.iter().map(|it| {
        Json::Object(vec![
            ("name", it.name.as_str().into()),
            ("type", it.scalar.name().into()),
            ("doc", it.doc.as_str().into()),
        ])
    });
    Json::Object(vec![
        ("values", Json::array(values)),
        (
            "kernels",
            Json::array(kernels.map(|it| kernel(program, it))),
        ),
        (
            "constants",
            Json::array(variant.constants.iter().map(constant)),
        ),
        ("setting_constants", Json::array(formulas)),
    ])
}

pub(super) fn of_kernel(kernel: &Kernel) -> Members<'_> {
    let mut members = Members::from_iter(
        kernel
            .condition
            .as_deref()
            .map(|it| ("condition", it.into())),
    );
    if !kernel.contract.is_empty() {
        let clauses = kernel.contract.iter().map(|it| {
            Json::Object(vec![
                ("text", it.text.as_str().into()),
                (
                    "condition",
                    Some(&*it.condition).filter(|it| !it.is_empty()).into(),
                ),
            ])
        });
        let contract = vec![
            ("clauses", Json::array(clauses)),
            ("safe", kernel.hazards.is_empty().into()),
            (
                "hazards",
                Json::array(kernel.hazards.iter().map(String::as_str)),
            ),
        ];
        members.push(("contract", Json::Object(contract)));
    }
    members
}

pub(super) fn of_parameter(parameter: &Parameter) -> Members<'_> {
    let presence = parameter.presence.iter();
    let mut members =
        Members::from_iter(presence.map(|it| ("condition", it.condition.as_str().into())));
    let marks = [
        ("view", parameter.is_retyped || parameter.is_viewed_const),
        ("sized_by_contract", parameter.is_sized_by_contract),
    ];
    members.extend(
        marks
            .into_iter()
            .filter(|(_, it)| *it)
            .map(|(key, it)| (key, it.into())),
    );
    members
}
