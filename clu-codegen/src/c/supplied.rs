//! Assertions that the host's own structs have the device's fields.

use std::collections::HashMap;

use clu_parse::Diagnostic;
use clu_parse::model::{Scalar, Type};

use super::text::put;
use super::{Header, records};
use crate::Unit;
use crate::common::mirror::{Body, DataType, RecordBody};
use crate::common::namer::{Dialect, spell};

/// A warning for each supplied struct or union of which only the size will be asserted.
pub(crate) fn unchecked_fields(unit: &Unit) -> Vec<Diagnostic> {
    let declared = unit
        .programs
        .iter()
        .flat_map(|program| &program.extra_types);
    let is_record = |name: &String| {
        let mut declared = declared.clone();
        declared.any(|(found, ty)| found == name && matches!(ty, Type::Record(_)))
    };
    let supplied = unit.options.supplied_types.iter();
    let unchecked = supplied.filter(|(name, _)| !unit.options.check_fields && is_record(name));
    let warn = |(name, host): &(String, String)| {
        Diagnostic::warning(format!(
            "only the size of `{host}` is compared with the device's `{name}`, so swapped fields would go unnoticed"
        ))
        .with_help("name its fields as the source does, and add `--check-fields`")
    };
    unchecked.map(warn).collect()
}

/// Under a guard of their own, since a header without them may have defined the type already.
pub(super) fn assert_fields(out: &mut String, header: &Header, id: usize) {
    let (name, mirror) = (&header.names.types[id].name, &header.mirrors.types[id]);
    if let Body::Record(body) = &mirror.body
        && header.options.check_fields
        && header.supplied[id].is_some()
    {
        put!(out, "#ifndef CLU_FIELDS_{name}\n#define CLU_FIELDS_{name}");
        let mut writer = Writer {
            out,
            header,
            root: name,
            nested: HashMap::new(),
        };
        writer.record(name, body, 0);
        put!(out, "#endif");
    }
}

struct Writer<'h, 'a> {
    out: &'h mut String,
    header: &'h Header<'a>,
    root: &'h str,
    /// By mirror, our name for the type that the host has for it inside the root.
    nested: HashMap<usize, String>,
}

impl Writer<'_, '_> {
    fn record(&mut self, name: &str, body: &RecordBody, start: u64) {
        for field in body.fields().filter(|field| field.size > 0) {
            let offset = start + field.offset;
            if let Some((_, inner)) = records::inlined(self.header, field) {
                self.record(name, inner, offset);
                continue;
            }
            let (mut member, mut ty) = (spell(Dialect::C, &field.name), &field.ty);
            let mut size = field.size;
            put!(self.out, "CLU_ASSERT_OFFSET({name}, {member}, {offset});");
            loop {
                put!(self.out, "CLU_ASSERT_FIELD_SIZE({name}, {member}, {size});");
                let DataType::Array(element, length) = ty else {
                    break;
                };
                (ty, size) = (element, size / length);
                member += "[0]";
            }
            self.element(name, &member, ty, size);
        }
    }

    /// Hosts hold enums, pointers and 128-bit integers in many ways, so for those the size must do.
    fn element(&mut self, name: &str, member: &str, ty: &DataType, size: u64) {
        let place = format!("{name}, {member}");
        match *ty {
            DataType::Scalar(scalar) => {
                if let Some(class) = class(scalar) {
                    put!(
                        self.out,
                        "CLU_ASSERT_NUMBER({place}, {class}, {});",
                        scalar.name()
                    );
                }
            }
            DataType::Vector(scalar, _) => {
                let (vector, lane) = (self.header.type_name(ty), DataType::Scalar(scalar));
                let (lane, lanes) = (self.header.type_name(&lane), size / scalar.size());
                put!(
                    self.out,
                    "CLU_ASSERT_VECTOR({place}, {vector}, {lane}, {lanes});"
                );
            }
            DataType::Mirror(id) => self.nested_record(&place, id),
            _ => {}
        }
    }

    /// Each type is gone through once, or nesting could make the header grow exponentially.
    fn nested_record(&mut self, place: &str, id: usize) {
        let Body::Record(body) = &self.header.mirrors.types[id].body else {
            return;
        };
        let name = &self.header.names.types[id].name;
        let supplied = self.header.supplied[id].map(|_| name);
        if let Some(known) = supplied.or(self.nested.get(&id)) {
            put!(self.out, "CLU_ASSERT_TYPE({place}, {known});");
        } else {
            let alias = format!("{name}_in_{}", self.root);
            put!(self.out, "typedef CLU_FIELD_TYPE({place}) {alias};");
            self.record(&alias, body, 0);
            self.nested.insert(id, alias);
        }
    }
}

/// With its size, this tells a number's type, whichever of C's names the host has for it.
fn class(scalar: Scalar) -> Option<&'static str> {
    Some(match scalar {
        Scalar::Float | Scalar::Double => "FLOATING",
        Scalar::Char | Scalar::Short | Scalar::Int | Scalar::Long => "SIGNED",
        Scalar::Uchar | Scalar::Ushort | Scalar::Uint | Scalar::Ulong | Scalar::Half => "UNSIGNED",
        Scalar::Bool => "BOOL",
        _ => return None,
    })
}
