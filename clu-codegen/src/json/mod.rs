//! The model as JSON: what `clu inspect --json` prints.
//!
//! The keys are a public format, so they are spelled out here and not derived from the model.

mod choices;
mod value;

use std::collections::HashMap;
use std::io::{self, Write};

use clu_parse::model::{
    Constant, Enum, Field, Kernel, Location, Number, Parameter, ParameterKind, Program, Record,
    Scalar, Type,
};

use crate::Unit;
use value::{Json, digest, text};

/// Rises when a key is removed or changes its meaning, not when one is added.
const VERSION: u32 = 1;

type Members<'a> = Vec<(&'static str, Json<'a>)>;

impl Unit {
    /// The kernels, types and constants of all files, as indented JSON that ends in a newline.
    pub fn to_json(&self) -> String {
        text(self.document(), Some(0)) + "\n"
    }

    /// Writes what [`to_json`](Self::to_json) gives, without holding it in memory. It makes many
    /// small writes, so give it a buffered writer.
    ///
    /// # Errors
    ///
    /// The first error of `out`.
    pub fn write_json(&self, mut out: impl Write) -> io::Result<()> {
        self.document().write(&mut out, Some(0))?;
        out.write_all(b"\n")
    }

    fn document(&self) -> Json<'_> {
        let mut members = vec![
            ("version", VERSION.into()),
            ("standard", self.programs[0].standard.name().into()),
            ("files", self.merged(files)),
            ("kernels", self.merged(kernels)),
            ("types", self.merged(types)),
            ("constants", self.merged(constants)),
            ("choices", self.merged(choices::choices)),
            ("variants", self.merged(choices::variants)),
        ];
        if self.programs.iter().any(|it| !it.parts.is_empty()) {
            members.push(("parts", self.merged(parts)));
        }
        Json::Object(members)
    }

    /// The lists of all programs as one, in which what a shared header declares stands once.
    fn merged<'a, List>(&'a self, list: fn(&'a Program) -> List) -> Json<'a>
    where
        List: Iterator<Item = Json<'a>> + 'a,
    {
        if let [only] = &self.programs[..] {
            return Json::array(list(only));
        }
        let mut first_seen = HashMap::new();
        let items = self
            .programs
            .iter()
            .enumerate()
            .flat_map(move |(index, program)| {
                let digests = list(program).map(digest);
                list(program).zip(digests).map(move |item| (index, item))
            });
        Json::array(items.filter_map(move |(index, (item, digest))| {
            (*first_seen.entry(digest).or_insert(index) == index).then_some(item)
        }))
    }
}

/// One entry of the `kernels` list of [`Unit::to_json`], on one line.
pub fn kernel_json(program: &Program, kernel: &Kernel) -> String {
    text(self::kernel(program, kernel), None)
}

fn files(program: &Program) -> impl Iterator<Item = Json<'_>> {
    program.files.iter().map(|file| file.name.as_str().into())
}

fn kernels(program: &Program) -> impl Iterator<Item = Json<'_>> {
    program.kernels.iter().map(|k| kernel(program, k))
}

fn types(program: &Program) -> impl Iterator<Item = Json<'_>> {
    let records = program.records.iter().map(|r| record(program, r));
    records.chain(program.enums.iter().map(|e| enumeration(program, e)))
}

fn constants(program: &Program) -> impl Iterator<Item = Json<'_>> {
    program.constants.iter().map(constant)
}

fn parts(program: &Program) -> impl Iterator<Item = Json<'_>> {
    let name = move |kernel: &usize| program.kernels[*kernel].name.as_str();
    program.parts.iter().map(move |part| {
        let others = part.others.iter().map(move |(kernel, reason)| {
            Json::Object(vec![
                ("name", name(kernel).into()),
                ("reason", (*reason).into()),
            ])
        });
        Json::Object(vec![
            ("file", program.files[0].name.as_str().into()),
            ("number", (part.number as u64).into()),
            ("kernels", Json::array(part.kernels.iter().map(name))),
            ("reason", part.reason.as_deref().into()),
            ("also_compiles", Json::array(others)),
        ])
    })
}

fn kernel<'a>(program: &'a Program, kernel: &'a Kernel) -> Json<'a> {
    let size = kernel.required_work_group_size;
    let attributes = kernel.attributes.iter().map(String::as_str);
    let parameters = kernel.parameters.iter().map(|p| parameter(program, p));
    let mut members = vec![
        ("name", kernel.name.as_str().into()),
        ("reqd_work_group_size", size.map(Json::array).into()),
        ("attributes", Json::array(attributes)),
        ("location", location(program, kernel.location)),
        ("doc", kernel.doc.as_str().into()),
        ("params", Json::array(parameters)),
    ];
    members.extend(choices::of_kernel(kernel));
    Json::Object(members)
}

fn parameter<'a>(program: &'a Program, parameter: &'a Parameter) -> Json<'a> {
    let mut members: Members<'a> = vec![
        ("name", parameter.name.as_str().into()),
        ("kind", parameter.kind.bare().name().into()),
    ];
    if let ParameterKind::Buffer(_, space) = parameter.kind {
        members.push(("address_space", space.name().into()));
    }
    if let Some(access) = parameter.access() {
        members.push(("access", access.name().into()));
    }
    if let ParameterKind::Image(image, _) = parameter.kind {
        members.push(("type", image.name().into()));
    }
    if let Some(ty) = parameter.data_type() {
        members.extend(data(program, ty));
    }
    members.extend([
        ("spelled_type", parameter.spelled_type.as_str().into()),
        ("declaration", parameter.declaration.as_str().into()),
        ("doc", parameter.doc.as_str().into()),
    ]);
    members.extend(choices::of_parameter(parameter));
    Json::Object(members)
}

fn data<'a>(program: &'a Program, ty: &'a Type) -> Members<'a> {
    let layout = program.layout(ty);
    let mut members = type_keys(program, ty);
    members.push(("size", layout.map(|layout| layout.size).into()));
    members.push(("align", layout.map(|layout| layout.align).into()));
    if let (Type::Record(id), Some(_)) = (ty, layout) {
        members.push(("fields", fields(program, program.record(*id))));
    }
    members
}

fn type_keys<'a>(program: &'a Program, ty: &'a Type) -> Members<'a> {
    let name = program.type_name(ty);
    let class = match ty {
        Type::Record(id) => program.record(*id).kind.keyword(),
        Type::Enum(_) => "enum",
        Type::Array(..) => "array",
        Type::Scalar(Scalar::LongLong) => "long",
        Type::Scalar(Scalar::UlongLong) => "ulong",
        Type::Void | Type::Scalar(_) | Type::Vector(..) | Type::Pointer => &name,
    };
    vec![("type", class.into()), ("type_name", name.as_str().into())]
}

/// Nested records are named, not expanded, which could take space exponential in their depth.
fn fields<'a>(program: &'a Program, record: &'a Record) -> Json<'a> {
    Json::array(record.fields.iter().map(|f| field(program, f)))
}

fn field<'a>(program: &'a Program, field: &'a Field) -> Json<'a> {
    let mut members: Members<'a> = vec![
        ("name", field.name.as_deref().into()),
        ("offset", field.offset.into()),
        ("size", field.size.into()),
    ];
    members.extend(type_keys(program, &field.ty));
    members.push(("doc", field.doc.as_str().into()));
    Json::Object(members)
}

fn record<'a>(program: &'a Program, record: &'a Record) -> Json<'a> {
    Json::Object(vec![
        ("name", record.name.as_deref().into()),
        ("type", record.kind.keyword().into()),
        ("size", record.layout.map(|layout| layout.size).into()),
        ("align", record.layout.map(|layout| layout.align).into()),
        ("location", location(program, record.location)),
        ("doc", record.doc.as_str().into()),
        ("fields", fields(program, record)),
    ])
}

fn enumeration<'a>(program: &'a Program, enumeration: &'a Enum) -> Json<'a> {
    let enumerators = enumeration.enumerators.iter().map(|enumerator| {
        Json::Object(vec![
            ("name", enumerator.name.as_str().into()),
            ("value", enumerator.value.into()),
            ("doc", enumerator.doc.as_str().into()),
        ])
    });
    Json::Object(vec![
        ("name", enumeration.name.as_deref().into()),
        ("type", "enum".into()),
        ("size", enumeration.scalar.size().into()),
        ("align", enumeration.scalar.size().into()),
        ("location", location(program, enumeration.location)),
        ("doc", enumeration.doc.as_str().into()),
        ("enumerators", Json::array(enumerators)),
    ])
}

fn constant(constant: &Constant) -> Json<'_> {
    let value = match constant.value {
        Number::Integer(value) => value.into(),
        Number::Float(value) => value.into(),
    };
    Json::Object(vec![
        ("name", constant.name.as_str().into()),
        ("type", constant.scalar.name().into()),
        ("value", value),
        ("uncertain", constant.uncertainty.as_deref().into()),
        ("doc", constant.doc.as_str().into()),
    ])
}

fn location(program: &Program, location: Location) -> Json<'_> {
    Json::Object(vec![
        ("file", program.files[location.file].name.as_str().into()),
        ("line", location.line.into()),
    ])
}
