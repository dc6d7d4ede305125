//! Finds the types that several programs have in common.

use std::collections::HashMap;

use clu_parse::model::{Layout, Location, Program, Record, Type};
use clu_parse::{Diagnostic, Note};

use super::names::{TypeNames, field_names};
use super::{Body, DataType, Mirror, MirrorField, Mirrors, Places, RecordBody};

pub(super) fn merge(programs: &[Program]) -> Result<Mirrors<'_>, Vec<Diagnostic>> {
    let mut merger = Merger {
        programs,
        mirrors: Mirrors::default(),
        by_name: HashMap::new(),
        errors: Vec::new(),
    };
    let names: Vec<TypeNames> = programs.iter().map(TypeNames::new).collect();
    for (index, names) in names.iter().enumerate() {
        merger.add_definitions(index, names);
    }
    // Only now is it known whether another file defines what one file merely declares.
    for (index, names) in names.iter().enumerate() {
        merger.add_declarations(index, names);
        merger.add_aliases(index);
    }
    if merger.errors.is_empty() {
        Ok(merger.mirrors)
    } else {
        Err(merger.errors)
    }
}

struct Merger<'a> {
    programs: &'a [Program],
    mirrors: Mirrors<'a>,
    by_name: HashMap<String, Vec<Entry>>,
    errors: Vec<Diagnostic>,
}

/// A mirror, and the latest program that has it.
#[derive(Clone, Copy)]
struct Entry {
    mirror: usize,
    program: usize,
    location: Location,
}

impl<'a> Merger<'a> {
    fn add_definitions(&mut self, index: usize, names: &TypeNames) {
        let program = &self.programs[index];
        self.mirrors.places.push(Places {
            records: vec![0; program.records.len()],
            enums: vec![0; program.enums.len()],
        });
        for (id, item) in program.enums.iter().enumerate() {
            let mirror = Mirror {
                name: names.enums[id].clone(),
                is_named: item.name.is_some(),
                tag: item.tag.as_deref(),
                doc: &item.doc,
                layout: program.layout(&Type::Scalar(item.scalar)),
                body: Body::Enum(item.scalar, &item.enumerators),
            };
            self.mirrors.places[index].enums[id] = self.add(mirror, index, item.location);
        }
        for (id, record) in program.records.iter().enumerate() {
            if record.layout.is_some() {
                let mirror = self.mirror(index, record, &names.records[id]);
                self.mirrors.places[index].records[id] = self.add(mirror, index, record.location);
            }
        }
    }

    fn add_declarations(&mut self, index: usize, names: &TypeNames) {
        for (id, record) in self.programs[index].records.iter().enumerate() {
            if record.layout.is_some() {
                continue;
            }
            let name = &names.records[id];
            let entries = self.by_name.get(name).map_or(&[][..], Vec::as_slice);
            let known = entries
                .iter()
                .map(|entry| entry.mirror)
                .find(|&mirror| self.mirrors.types[mirror].tag == record.tag.as_deref());
            self.mirrors.places[index].records[id] = known.unwrap_or_else(|| {
                let mirror = self.mirror(index, record, name);
                self.push(mirror, index, record.location)
            });
        }
    }

    fn add_aliases(&mut self, index: usize) {
        for (name, ty) in &self.programs[index].extra_types {
            let alias = (name.as_str(), self.mirrors.resolve(index, ty));
            let is_own_name =
                matches!(alias.1, DataType::Mirror(id) if self.mirrors.types[id].name == *name);
            if !is_own_name && !self.mirrors.aliases.contains(&alias) {
                self.mirrors.aliases.push(alias);
            }
        }
    }

    fn mirror(&self, index: usize, record: &'a Record, name: &str) -> Mirror<'a> {
        let program = &self.programs[index];
        let fields = record.fields.iter().zip(field_names(record));
        let fields = fields.map(|(field, name)| {
            let Layout { size, align } = host_layout(program, &field.ty);
            MirrorField {
                name,
                is_anonymous: field.name.is_none(),
                ty: self.mirrors.resolve(index, &field.ty),
                offset: field.offset,
                size,
                align,
                doc: &field.doc,
            }
        });
        Mirror {
            name: name.to_owned(),
            is_named: record.name.is_some(),
            tag: record.tag.as_deref(),
            doc: &record.doc,
            layout: record.layout,
            body: match record.layout {
                Some(layout) => Body::Record(RecordBody::new(
                    record.kind,
                    layout,
                    fields.collect(),
                    &self.mirrors.types,
                )),
                None => Body::Incomplete,
            },
        }
    }

    /// The place of an equal mirror from an earlier program, or else a new one.
    fn add(&mut self, mirror: Mirror<'a>, program: usize, location: Location) -> usize {
        let mut rival = None;
        for entry in self.by_name.get_mut(&mirror.name).into_iter().flatten() {
            let known = &self.mirrors.types[entry.mirror];
            if entry.program == program || known.is_named != mirror.is_named {
                continue;
            }
            match difference(known, &mirror) {
                None => {
                    (entry.program, entry.location) = (program, location);
                    return entry.mirror;
                }
                Some(difference) => rival = rival.or(Some((*entry, difference))),
            }
        }
        if let Some((rival, difference)) = rival.filter(|_| mirror.is_named) {
            let mut error = Diagnostic::error(format!(
                "type `{}` has two layouts: {difference}",
                mirror.name
            ));
            error.notes = vec![
                self.definition(rival.program, rival.location),
                self.definition(program, location),
            ];
            self.errors.push(error.with_help(
                "files that are generated together share their types: \
                 rename one of the two, or generate the files apart",
            ));
        }
        self.push(mirror, program, location)
    }

    fn push(&mut self, mirror: Mirror<'a>, program: usize, location: Location) -> usize {
        let place = self.mirrors.types.len();
        let entries = self.by_name.entry(mirror.name.clone()).or_default();
        entries.push(Entry {
            mirror: place,
            program,
            location,
        });
        self.mirrors.types.push(mirror);
        place
    }

    fn definition(&self, program: usize, location: Location) -> Note {
        let files = &self.programs[program].files;
        Note {
            message: format!(
                "{} defines it at {}:{}",
                files[0].name, files[location.file].name, location.line
            ),
            excerpt: None,
        }
    }
}

/// That of a type's mirror. What `aligned` on an enum or a typedef adds to it becomes padding.
fn host_layout(program: &Program, ty: &Type) -> Layout {
    match ty {
        Type::Enum(id) => host_layout(program, &Type::Scalar(program.enumeration(*id).scalar)),
        Type::Array(element, length) => {
            let Layout { size, align } = host_layout(program, element);
            Layout {
                size: size * length,
                align,
            }
        }
        _ => program.layout(ty).unwrap_or(Layout { size: 0, align: 1 }),
    }
}

/// The first thing that tells two types apart.
fn difference(one: &Mirror, other: &Mirror) -> Option<String> {
    match (&one.body, &other.body) {
        (Body::Enum(scalar, values), Body::Enum(other_scalar, other_values)) => {
            let same = values.iter().map(|item| (&item.name, item.value));
            let same = same.eq(other_values.iter().map(|item| (&item.name, item.value)));
            (!same || scalar != other_scalar).then(|| "its constants differ".into())
        }
        (Body::Record(body), Body::Record(other_body)) if body.kind == other_body.kind => {
            let mut pairs = body.fields().zip(other_body.fields());
            let odd = pairs.find(|(a, b)| (&a.name, &a.ty, a.offset) != (&b.name, &b.ty, b.offset));
            if let Some((field, _)) = odd {
                Some(format!("they differ at field `{}`", field.name))
            } else if body.fields().count() != other_body.fields().count() {
                Some("one has more fields".into())
            } else {
                (one.layout != other.layout).then(|| "they differ in size or alignment".into())
            }
        }
        _ => Some("they are different kinds of type".into()),
    }
}
