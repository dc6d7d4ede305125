//! The model as JSON: what `clu inspect --json` prints.
//!
//! The keys are a public format, so they are spelled out here and not derived from the model.

mod value;

use clu_parse::model::{
    Constant, Enum, Field, Kernel, Location, Number, Parameter, ParameterKind, Program, Record,
    Scalar, Type,
};

use crate::Unit;
use value::Json;

/// Rises when a key is removed or changes its meaning, not when one is added.
const VERSION: u32 = 1;

type Members = Vec<(&'static str, Json)>;

impl Unit {
    /// The kernels, types and constants of all files, as indented JSON that ends in a newline.
    pub fn to_json(&self) -> String {
        let all = |each: fn(&Program) -> Vec<Json>| -> Json {
            let mut values = Vec::new();
            for program in &self.programs {
                // What a shared header declares is listed once.
                let fresh: Vec<_> = each(program)
                    .into_iter()
                    .filter(|value| !values.contains(value))
                    .collect();
                values.extend(fresh);
            }
            Json::Array(values)
        };
        let document = Json::Object(vec![
            ("version", VERSION.into()),
            ("standard", self.programs[0].standard.name().into()),
            ("files", all(files)),
            ("kernels", all(kernels)),
            ("types", all(types)),
            ("constants", all(constants)),
        ]);
        document.to_indented() + "\n"
    }
}

/// One entry of the `kernels` list of [`Unit::to_json`], on one line.
pub fn kernel_json(program: &Program, kernel: &Kernel) -> String {
    self::kernel(program, kernel).to_compact()
}

fn files(program: &Program) -> Vec<Json> {
    let names = program.files.iter().map(|file| file.name.as_str());
    names.map(Json::from).collect()
}

fn kernels(program: &Program) -> Vec<Json> {
    program.kernels.iter().map(|k| kernel(program, k)).collect()
}

fn types(program: &Program) -> Vec<Json> {
    let records = program.records.iter().map(|r| record(program, r));
    let enums = program.enums.iter().map(|e| enumeration(program, e));
    records.chain(enums).collect()
}

fn constants(program: &Program) -> Vec<Json> {
    program.constants.iter().map(constant).collect()
}

fn kernel(program: &Program, kernel: &Kernel) -> Json {
    let size = kernel.required_work_group_size;
    let attributes = kernel.attributes.iter().map(String::as_str);
    let parameters = kernel.parameters.iter().map(|p| parameter(program, p));
    Json::Object(vec![
        ("name", kernel.name.as_str().into()),
        ("reqd_work_group_size", size.map(Json::array).into()),
        ("attributes", Json::array(attributes)),
        ("location", location(program, kernel.location)),
        ("doc", kernel.doc.as_str().into()),
        ("params", Json::array(parameters)),
    ])
}

fn parameter(program: &Program, parameter: &Parameter) -> Json {
    let mut members: Members = vec![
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
    Json::Object(members)
}

fn data(program: &Program, ty: &Type) -> Members {
    let layout = program.layout(ty);
    let mut members = type_keys(program, ty);
    members.push(("size", layout.map(|layout| layout.size).into()));
    members.push(("align", layout.map(|layout| layout.align).into()));
    if let (Type::Record(id), Some(_)) = (ty, layout) {
        members.push(("fields", fields(program, program.record(*id))));
    }
    members
}

fn type_keys(program: &Program, ty: &Type) -> Members {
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
fn fields(program: &Program, record: &Record) -> Json {
    Json::array(record.fields.iter().map(|f| field(program, f)))
}

fn field(program: &Program, field: &Field) -> Json {
    let mut members: Members = vec![
        ("name", field.name.as_deref().into()),
        ("offset", field.offset.into()),
        ("size", field.size.into()),
    ];
    members.extend(type_keys(program, &field.ty));
    members.push(("doc", field.doc.as_str().into()));
    Json::Object(members)
}

fn record(program: &Program, record: &Record) -> Json {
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

fn enumeration(program: &Program, enumeration: &Enum) -> Json {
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

fn constant(constant: &Constant) -> Json {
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

fn location(program: &Program, location: Location) -> Json {
    Json::Object(vec![
        ("file", program.files[location.file].name.as_str().into()),
        ("line", location.line.into()),
    ])
}
