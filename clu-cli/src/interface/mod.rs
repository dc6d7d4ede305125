//! Kernels, types and constants as tables.

pub mod choices;
mod parts;

use std::collections::HashSet;
use std::hash::Hash;

use clu_codegen::check::{Target, targets};
use clu_codegen::model::{Constant, Enum, Layout, Location, Number, Program, Record, Scalar};
use clu_driver::{KernelInfo, ParameterInfo, ParameterKind};

use crate::table::{heading, table};

/// A table for each kernel and type, and one for the constants. What files share is shown once.
pub fn tables(programs: &[Program]) -> String {
    let kernels = distinct(programs.iter().flat_map(kernels));
    let mut rest = distinct(programs.iter().flat_map(|program| {
        let records = program.records.iter().map(|it| record(program, it));
        records.chain(program.enums.iter().map(|it| enumeration(program, it)))
    }));
    let constants = distinct(programs.iter().flat_map(|it| &it.constants).map(constant));
    if !constants.is_empty() {
        rest.push(heading("constants", "") + &table(["name", "type", "value"], &constants));
    }
    rest.extend(programs.iter().flat_map(choices::tables));
    rest.extend(programs.iter().filter_map(parts::table));
    join(kernels, rest)
}

/// The tables of `kernels`, or the words that there are none, and then the rest.
pub fn join(mut kernels: Vec<String>, rest: Vec<String>) -> String {
    if kernels.is_empty() {
        kernels.push("no kernels\n".into());
    }
    kernels.extend(rest);
    kernels.join("\n")
}

/// `align_of` gives the alignment of the data of the parameter at an index, where it is known.
pub fn kernel(
    kernel: &KernelInfo,
    location: Option<String>,
    align_of: impl Fn(usize) -> Option<u64>,
) -> String {
    let attributes = kernel.attributes().map(str::to_owned);
    let details: Vec<String> = location.into_iter().chain(attributes).collect();
    let parameters = kernel.parameters().iter().enumerate();
    let rows: Vec<_> = parameters
        .map(|(at, it)| parameter(it, align_of(at)))
        .collect();
    let titles = ["parameter", "kind", "access", "type", "size", "align"];
    heading(&format!("kernel {}", kernel.name()), &details.join("  ")) + &table(titles, &rows)
}

/// A kernel that differs between variants has a table for each.
fn kernels(program: &Program) -> Vec<String> {
    let targets = targets(program, "");
    let table = |target: &Target, index: usize, variant: &str| {
        let model = &target.kernels[index];
        let align_of = |at: usize| {
            Some(
                program
                    .layout(model.parameters.get(at)?.data_type()?)?
                    .align,
            )
        };
        let details = format!("{}  {variant}", location(program, model.location));
        let details = Some(details.trim_end().to_owned());
        kernel(&target.info.kernels()[index], details, align_of) + &choices::remarks(model)
    };
    let mut tables = Vec::new();
    for index in 0..program.kernels.len() {
        let having = targets.iter().filter(|it| !it.kernels[index].is_absent);
        match distinct(having.clone().map(|it| table(it, index, ""))) {
            same if same.len() == 1 => tables.extend(same),
            _ => tables.extend(having.map(|it| table(it, index, &it.name))),
        }
    }
    tables
}

fn parameter(parameter: &ParameterInfo, align: Option<u64>) -> [String; 6] {
    let kind = match parameter.kind() {
        ParameterKind::Buffer => format!("{} buffer", parameter.address_space()),
        kind => kind.to_string(),
    };
    let ty = match (parameter.spelled_type(), parameter.type_name()) {
        (spelled, ty) if spelled.is_empty() || spelled.rsplit(' ').next() == Some(ty) => ty.into(),
        (spelled, ty) if parameter.is_retyped() => format!("{spelled}, seen as {ty}"),
        (spelled, ty) => format!("{spelled} = {ty}"),
    };
    let size = Some(parameter.size()).filter(|&size| size > 0 || align.is_some());
    let (name, access) = (parameter.name().into(), cell(parameter.access()));
    [name, kind, access, ty, cell(size), cell(align)]
}

fn constant(constant: &Constant) -> [String; 3] {
    let value = match (constant.value, constant.scalar) {
        (Number::Integer(value), _) => value.to_string(),
        // The digits that the author wrote, not those of the nearest double.
        (Number::Float(value), Scalar::Float) => format!("{:?}", value as f32),
        (Number::Float(value), _) => format!("{value:?}"),
    };
    let ty = constant.scalar.name().into();
    [constant.name.clone(), ty, value.to_lowercase()]
}

fn record(program: &Program, record: &Record) -> String {
    let (keyword, place) = (record.kind.keyword(), location(program, record.location));
    type_heading(keyword, record.name.as_deref(), &place, record.layout)
        + &table(
            ["offset", "size", "field", "type"],
            &fields(program, record),
        )
}

fn enumeration(program: &Program, enumeration: &Enum) -> String {
    let (size, align) = (enumeration.scalar.size(), enumeration.align);
    let enumerators = enumeration.enumerators.iter();
    let rows: Vec<_> = enumerators
        .map(|it| [it.name.clone(), it.value.to_string()])
        .collect();
    let (name, place) = (
        enumeration.name.as_deref(),
        location(program, enumeration.location),
    );
    type_heading("enum", name, &place, Some(Layout { size, align }))
        + &table(["name", "value"], &rows)
}

fn type_heading(keyword: &str, name: Option<&str>, place: &str, layout: Option<Layout>) -> String {
    let details = match layout {
        Some(Layout { size, align }) => format!("{place}  size {size}, align {align}"),
        None => format!("{place}  incomplete"),
    };
    heading(format!("{keyword} {}", cell(name)).trim_end(), &details)
}

/// The fields of a struct or union, with the gaps between and after them.
fn fields(program: &Program, record: &Record) -> Vec<[String; 4]> {
    let row = |offset: u64, size: u64, name: &str, ty: String| {
        [offset.to_string(), size.to_string(), name.into(), ty]
    };
    let gap =
        |from: u64, to: u64| (from < to).then(|| row(from, to - from, "", "(padding)".into()));
    let (mut rows, mut end) = (Vec::new(), 0);
    for field in &record.fields {
        let name = field.name.as_deref().unwrap_or("(anonymous)");
        rows.extend(gap(end, field.offset));
        rows.push(row(
            field.offset,
            field.size,
            name,
            program.type_name(&field.ty),
        ));
        end = end.max(field.offset.saturating_add(field.size));
    }
    if let Some(layout) = record.layout.filter(|_| !rows.is_empty()) {
        rows.extend(gap(end, layout.size));
    }
    rows
}

fn location(program: &Program, location: Location) -> String {
    format!("{}:{}", program.files[location.file].name, location.line)
}

fn cell(value: Option<impl ToString>) -> String {
    value.map_or_else(String::new, |value| value.to_string())
}

fn distinct<T: Clone + Eq + Hash>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut seen = HashSet::new();
    items.filter(|item| seen.insert(item.clone())).collect()
}
