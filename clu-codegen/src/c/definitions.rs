//! Definitions of the types that the host lacks.

use std::collections::BTreeSet;

use clu_parse::model::{Enumerator, Parameter, Scalar};

use super::fingerprint::{self, Fingerprint};
use super::frame::Draft;
use super::names::Alias;
use super::text::{doc, put};
use super::types::{is_standard, scalar};
use super::{Header, constants, records, supplied};
use crate::common::mirror::{Body, DataType};
use crate::common::variants::{axes, kernels_by_variant};

/// Every type that the kernels need, each under a guard of its own, so that headers can share it.
pub(super) fn emit(draft: &mut Draft, header: &Header) {
    odd_vectors(&mut draft.text, header);
    for id in header.defined_types() {
        let (mirror, name) = (&header.mirrors.types[id], &header.names.types[id].name);
        let hash = header.layouts[id];
        // With the layout in the tag, two types of one name stay apart in C++ templates even when
        // no translation unit sees both.
        let tag = format!("{name}_{hash}");
        let out = &mut draft.text;
        open_guard(out, name, hash);
        match (header.supplied[id], &mirror.body) {
            (Some(host_type), _) => {
                put!(out, "typedef {host_type} {name};");
                size_assertion(out, name, mirror.layout.map_or(0, |layout| layout.size));
            }
            (None, Body::Enum(base, items)) => enumeration(out, header, id, &tag, *base, items),
            (None, Body::Record(body)) => records::emit(draft, header, id, &tag, body),
            (None, Body::Incomplete) => {}
        }
        close_guard(&mut draft.text, name, hash);
        supplied::assert_fields(&mut draft.text, header, id);
    }
    for Alias { name, ty, .. } in header.aliases() {
        let out = &mut draft.text;
        let hash = fingerprint::of_alias(ty, &header.layouts);
        open_guard(out, name, hash);
        put!(out, "typedef {};", header.declaration(ty, name));
        close_guard(out, name, hash);
    }
}

fn open_guard(out: &mut String, name: &str, hash: Fingerprint) {
    put!(
        out,
        "\n#ifndef CLU_LAYOUT_{name}\n#define CLU_LAYOUT_{name} 0x{hash}"
    );
}

fn close_guard(out: &mut String, name: &str, hash: Fingerprint) {
    put!(
        out,
        "#elif CLU_LAYOUT_{name} != 0x{hash}
#error \"{name} has another layout in a header included before: generate one with --prefix\"
#endif"
    );
}

pub(super) fn size_assertion(out: &mut String, name: &str, size: u64) {
    put!(out, "CLU_ASSERT_SIZE({name}, {size});");
}

fn enumeration(
    out: &mut String,
    header: &Header,
    id: usize,
    tag: &str,
    base: Scalar,
    items: &[Enumerator],
) {
    let names = &header.names.types[id];
    let (name, integer) = (&names.name, scalar(base));
    let members = || items.iter().map(|e| (e, &names.enumerators[&e.name]));
    let attribute = |item: &Enumerator, function| {
        constants::attribute(&item.name, item.uncertainty.as_deref(), function)
    };
    doc(out, "", header.mirrors.types[id].doc);
    put!(out, "#ifdef __cplusplus\ntypedef enum {tag} : {integer} {{");
    for (item, member) in members() {
        doc(out, "    ", &item.doc);
        let attribute = attribute(item, constants::ASK_IN_CPP);
        put!(
            out,
            "    {member} {attribute}= {},",
            constants::integer(base, item.value)
        );
    }
    put!(out, "}} {name};\n#else\ntypedef {integer} {name};");
    for (item, member) in members() {
        let value = constants::integer(base, item.value);
        constants::define(
            out,
            member,
            &value,
            &attribute(item, constants::ASK_IN_C),
            "",
        );
    }
    put!(out, "#endif");
}

/// Vectors of a length that only `ext_vector_type` gives.
fn odd_vectors(out: &mut String, header: &Header) {
    let mut found = BTreeSet::new();
    let mut note = |ty: &DataType| match *ty.innermost() {
        DataType::Vector(one, lanes) if !is_standard(lanes) => {
            let room = u64::from(lanes).next_power_of_two();
            found.insert((header.type_name(ty), scalar(one), room, room * one.size()));
        }
        _ => {}
    };
    for mirror in &header.mirrors.types {
        if let Body::Record(body) = &mirror.body {
            body.fields().for_each(|field| note(&field.ty));
        }
    }
    for (index, program) in header.programs.iter().enumerate() {
        let kernels = kernels_by_variant(program).into_iter().flatten();
        let parameters = kernels.flat_map(|k| &k.parameters);
        let extra = program.variants.iter().flat_map(|it| &it.extra_types);
        let values = axes(program).into_iter().flat_map(|axis| axis.values);
        let named = program.extra_types.iter().chain(extra).chain(values);
        let types = parameters.filter_map(Parameter::data_type);
        for ty in types.chain(named.map(|(_, ty)| ty)) {
            note(&header.mirrors.resolve(index, ty));
        }
    }
    for (name, element, room, size) in found {
        put!(
            out,
            "
#ifndef CLU_VECTOR_{name}
#define CLU_VECTOR_{name}
typedef struct CLU_ALIGNED({size}) {name} {{
    {element} s[{room}];
}} {name};
#endif"
        );
    }
}
