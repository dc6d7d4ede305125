//! Every field of the layout cases crosses from C to the device and back.

use std::fmt::Write;

use clu_codegen::Builder;
use clu_codegen::model::{Program, Record, Scalar, Type};
use clu_testing::{Compile, Run, Scratch, device, repository};

use crate::{generate, input};

const CASES: &str = r#"
#include "layout-bool-size_t/main.cl"
#include "layout-packed-aligned/main.cl"
#include "layout-vec3-nested/main.cl"
typedef struct {
    char tag;
    union { struct { short width; long height; }; char unused; };
    struct __attribute__((packed)) { char lead; int squeezed; };
    enum { ROUND, SQUARE } kind;
} Shape;
kernel void reach(global Shape *shape) {}
"#;

/// A number inside a record, as the host and the device write its place.
struct Leaf {
    host: String,
    device: String,
    ty: Type,
}

fn fields(program: &Program, record: &Record, path: &str, leaves: &mut Vec<Leaf>) {
    let is_union = record.kind.keyword() == "union";
    for field in record
        .fields
        .iter()
        .take(if is_union { 1 } else { usize::MAX })
    {
        let name = field.name.as_ref().map(|name| format!(".{name}"));
        let path = format!("{path}{}", name.unwrap_or_default());
        walk(program, &field.ty, &path, leaves);
    }
}

fn walk(program: &Program, ty: &Type, path: &str, leaves: &mut Vec<Leaf>) {
    match ty {
        Type::Record(id) => fields(program, program.record(*id), path, leaves),
        Type::Array(element, length) => {
            for index in 0..*length {
                walk(program, element, &format!("{path}[{index}]"), leaves);
            }
        }
        Type::Vector(scalar, lanes) => leaves.extend((0..*lanes).map(|lane| Leaf {
            host: format!("{path}.s[{lane}]"),
            device: format!("{path}.s{lane:x}"),
            ty: Type::Scalar(*scalar),
        })),
        _ => leaves.push(Leaf {
            host: path.into(),
            device: path.into(),
            ty: ty.clone(),
        }),
    }
}

#[test]
fn every_field_makes_a_round_trip() {
    device();
    let scratch = Scratch::new();
    let builder = Builder::new().include_dir(repository().join("tests/cases"));
    let builder = builder.file(scratch.write("layouts.cl", CASES));
    let unit = builder.parse().unwrap();
    let program = &unit.programs()[0];

    // One struct of all, so that the driver compiles one kernel. The host fills element 0 of each
    // pair and the device checks it; with element 1 it is the other way round.
    let (mut members, mut leaves) = (String::new(), Vec::new());
    for record in &program.records {
        if let Some(name) = &record.name {
            writeln!(members, "{name} {name}s[2];").unwrap();
            fields(program, record, &format!("all->{name}s[i]"), &mut leaves);
        }
    }
    assert!(leaves.len() > 150, "only {} fields", leaves.len());
    let (mut host, mut body) = (String::new(), String::new());
    for (index, leaf) in leaves.iter().enumerate() {
        let (place, number) = (&leaf.device, index % 120 + 1);
        let (value, cast) = match leaf.ty {
            Type::Scalar(Scalar::Bool) => (1, ""),
            Type::Pointer => (number * 16, "(global void *)"),
            _ => (number, ""),
        };
        writeln!(host, "FIELD({}, {value})", leaf.host).unwrap();
        writeln!(
            body,
            "i = 0; if ((ulong){place} != {value}) wrong[0] = {index};"
        )
        .unwrap();
        writeln!(body, "i = 1; {place} = {cast}{value}UL;").unwrap();
    }
    let kernel =
        "kernel void trip(global All *all, global int *wrong, char bias, Body seed, float3 shift)";
    let by_value = "wrong[1] = bias + seed.mass + seed.pos.z + seed.charge + shift.z;";
    let all = format!("typedef struct {{ {members} }} All;");
    scratch.write(
        "layouts.cl",
        format!("{CASES}{all}\n{kernel} {{ int i;\n{body}{by_value} }}"),
    );
    scratch.write("fields.inc", host);
    generate(&scratch, &builder, "layouts.h");

    let compile = Compile::c().include(scratch.path()).arg(input("layouts.c"));
    let printed = compile.link(scratch.join("layouts")).succeed().stdout;
    assert_eq!(printed, "misread on the device: -1; by value: 11111\n");
}
