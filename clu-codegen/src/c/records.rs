//! Mirrors of structs and unions, with their padding spelled out and their layout asserted.

use super::Header;
use super::definitions::size_assertion;
use super::frame::Draft;
use super::text::{comment_text, doc, put};
use crate::common::mirror::{Body, DataType, Member, MirrorField, RecordBody};
use crate::common::namer::{Dialect, Namer};

/// The record of an anonymous member, which is written in its place so that its fields can be
/// reached as on the device.
pub(super) fn inlined<'h, 'a>(
    header: &'h Header<'a>,
    field: &MirrorField,
) -> Option<(usize, &'h RecordBody<'a>)> {
    match field.ty {
        DataType::Mirror(id) if field.is_anonymous => match &header.mirrors.types[id].body {
            Body::Record(body) => Some((id, body)),
            _ => None,
        },
        _ => None,
    }
}

/// A record with the fields of its anonymous members as its own.
#[derive(Default)]
struct Flattened<'h, 'a> {
    /// With their offsets, in order. Of those of size 0, only a flexible one is kept.
    fields: Vec<(&'h MirrorField<'a>, u64)>,
    needs_packing: bool,
    needs_alignment: bool,
}

impl<'h, 'a> Flattened<'h, 'a> {
    fn add(&mut self, header: &'h Header<'a>, body: &'h RecordBody<'a>, start: u64) {
        self.needs_packing |= body.needs_packing;
        self.needs_alignment |= body.needs_packing || body.needs_alignment;
        for field in body.fields() {
            match inlined(header, field) {
                _ if field.size == 0 => self.needs_alignment = true,
                Some((_, inner)) => self.add(header, inner, start + field.offset),
                None => self.fields.push((field, start + field.offset)),
            }
        }
        let flexible = body.flexible();
        self.fields
            .extend(flexible.map(|field| (field, start + field.offset)));
    }
}

pub(super) fn emit(draft: &mut Draft, header: &Header, id: usize, tag: &str, body: &RecordBody) {
    let (mirror, name) = (&header.mirrors.types[id], &header.names.types[id].name);
    let Some(layout) = mirror.layout.filter(|layout| layout.size > 0) else {
        doc(&mut draft.text, "", "On the device this type is empty.");
        put!(
            draft.text,
            "typedef struct {tag} {{\n    cl_uchar unused;\n}} {name};"
        );
        return;
    };
    let mut flat = Flattened::default();
    flat.add(header, body, 0);

    // In C++ a member may not have the name of a type that its struct uses.
    let types = flat.fields.iter().map(|(f, _)| header.type_name(&f.ty));
    let types: Vec<String> = types.collect();
    let types: Vec<&str> = types.iter().map(String::as_str).collect();
    let mut namer = Namer::new(Dialect::C).reserving(&types);
    let names = namer.claim_all(flat.fields.iter().map(|(field, _)| &field.name));
    draft.shield_if_likely(&names);

    let out = &mut draft.text;
    if flat.needs_packing {
        put!(out, "CLU_BEGIN_PACKED");
    }
    let aligned = match layout.align {
        2.. if flat.needs_alignment => format!("CLU_ALIGNED({}) ", layout.align),
        _ => String::new(),
    };
    doc(out, "", mirror.doc);
    // To GCC, C99 wants a named member even where anonymous ones are allowed.
    let has_only_anonymous = body.fields().all(|f| f.size == 0 || f.is_anonymous);
    // In C++ it also objects to a flexible member inside another member.
    if has_only_anonymous || body.holds_flexible {
        out.push_str("CLU_ANONYMOUS ");
    }
    put!(out, "typedef {} {aligned}{tag} {{", body.kind.keyword());
    let mut writer = Members {
        header,
        names: names.iter(),
        namer,
        paddings: 0,
        is_packed: flat.needs_packing,
    };
    writer.write(out, body, "    ");
    put!(out, "}} {name};");
    if flat.needs_packing {
        put!(out, "CLU_END_PACKED");
    }
    size_assertion(out, name, layout.size);
    for (field, (_, offset)) in names.iter().zip(&flat.fields) {
        put!(out, "CLU_ASSERT_OFFSET({name}, {field}, {offset});");
    }
}

struct Members<'h, 'a> {
    header: &'h Header<'a>,
    /// The names of the flattened fields that are still to come.
    names: std::slice::Iter<'h, String>,
    namer: Namer,
    paddings: usize,
    is_packed: bool,
}

impl Members<'_, '_> {
    fn write(&mut self, out: &mut String, body: &RecordBody, indent: &str) {
        let flexible = body.flexible();
        let is_flexible = |member: &Member| matches!(member, Member::Field(field) if flexible.is_some_and(|it| std::ptr::eq(it, field)));
        let mut members = body.members.iter();
        while let Some(member) = members.next() {
            match member {
                Member::Field(field) if is_flexible(member) => {
                    self.flexible(out, field, members.next(), indent);
                }
                Member::Field(field) => self.field(out, field, indent),
                Member::Padding(bytes) => self.padding(out, *bytes, indent),
            }
        }
    }

    fn declaration(&self, field: &MirrorField, name: &str) -> String {
        let declaration = self.header.declaration(&field.ty, name);
        if self.is_packed && field.ty.holds_vector(&self.header.mirrors.types) {
            let bytes = format!("cl_uchar {name}[{}]", field.size);
            return format!("CLU_PACKED_VECTOR({declaration}, {bytes})");
        }
        declaration
    }

    fn padding(&mut self, out: &mut String, bytes: u64, indent: &str) {
        let name = self.namer.claim(&format!("padding{}", self.paddings));
        self.paddings += 1;
        put!(out, "{indent}cl_uchar {name}[{bytes}];");
    }

    /// Compilers let only a last member reach past its length, so it overlays any padding after it.
    fn flexible(
        &mut self,
        out: &mut String,
        field: &MirrorField,
        next: Option<&Member>,
        indent: &str,
    ) {
        let Some(name) = self.names.next() else {
            return;
        };
        let declaration = self.declaration(field, name);
        doc(out, indent, field.doc);
        if let Some(Member::Padding(bytes)) = next {
            put!(out, "{indent}CLU_ANONYMOUS union {{");
            self.padding(out, *bytes, &format!("{indent}    "));
            put!(out, "{indent}    CLU_FLEXIBLE {declaration};\n{indent}}};");
        } else {
            put!(out, "{indent}CLU_FLEXIBLE {declaration};");
        }
    }

    fn field(&mut self, out: &mut String, field: &MirrorField, indent: &str) {
        if field.size == 0 {
            let (name, offset) = (comment_text(&field.name), field.offset);
            put!(
                out,
                "{indent}/* {name}, at offset {offset}, takes no room. */"
            );
            return;
        }
        doc(out, indent, field.doc);
        if let Some((_, inner)) = inlined(self.header, field) {
            put!(out, "{indent}CLU_ANONYMOUS {} {{", inner.kind.keyword());
            self.write(out, inner, &format!("{indent}    "));
            put!(out, "{indent}}};");
        } else if let Some(name) = self.names.next() {
            put!(out, "{indent}{};", self.declaration(field, name));
        }
    }
}
