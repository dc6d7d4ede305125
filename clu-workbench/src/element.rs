//! A value or a buffer's element: the numbers in it, and its form in JSON.

use clu::dynamic::model::{Field, Number, Program, RecordKind, Scalar, Type};
use serde_json::{Map, Value};

use crate::{Parsed, number};

/// A type of a program.
#[derive(Clone, Debug)]
pub struct Element<'a> {
    program: &'a Program,
    pub ty: Type,
    pub size: usize,
    /// Each number in it with its offset, in order. A union has those of its largest member.
    pub numbers: Vec<(usize, Scalar)>,
}

impl<'a> Element<'a> {
    /// Memory behind `void*` is bytes.
    pub fn new(program: &'a Program, ty: &Type) -> Self {
        let Some(layout) = program.layout(ty) else {
            return Self::new(program, &Type::Scalar(Scalar::Uchar));
        };
        let mut element = Self {
            program,
            ty: ty.clone(),
            size: layout.size as usize,
            numbers: Vec::new(),
        };
        element.list(ty, 0);
        element
    }

    pub fn name(&self) -> String {
        self.program.type_name(&self.ty)
    }

    /// The type of its numbers, if all have the same.
    pub fn scalar(&self) -> Option<Scalar> {
        let (_, first) = self.numbers.first()?;
        self.numbers
            .iter()
            .all(|(_, it)| it == first)
            .then_some(*first)
    }

    fn list(&mut self, ty: &Type, offset: usize) {
        let program = self.program;
        match ty {
            Type::Scalar(scalar) => self.numbers.push((offset, *scalar)),
            Type::Enum(id) => self.numbers.push((offset, program.enumeration(*id).scalar)),
            Type::Record(id) => {
                let record = program.record(*id);
                let largest = record.fields.iter().rev().max_by_key(|it| it.size);
                let fields = match record.kind {
                    RecordKind::Struct => Vec::from_iter(&record.fields),
                    RecordKind::Union => Vec::from_iter(largest),
                };
                for field in fields {
                    self.list(&field.ty, offset + field.offset as usize);
                }
            }
            _ => {
                if let Some((item, stride, count)) = self.items(ty) {
                    (0..count).for_each(|at| self.list(&item, offset + at * stride));
                }
            }
        }
    }

    /// The type, size and number of the items of a vector or an array.
    fn items(&self, ty: &Type) -> Option<(Type, usize, usize)> {
        let (item, count) = match ty {
            Type::Vector(scalar, lanes) => (Type::Scalar(*scalar), u64::from(*lanes)),
            Type::Array(item, length) => ((**item).clone(), *length),
            _ => return None,
        };
        let stride = self.program.layout(&item)?.size;
        Some((item, stride as usize, count as usize))
    }

    /// A number, or the name of one of the program's enumerators.
    pub fn parse_number(&self, text: &str) -> Parsed<Number> {
        let mut all = self.program.enums.iter().flat_map(|it| &it.enumerators);
        match all.find(|it| it.name == text.trim()) {
            Some(enumerator) => Ok(Number::Integer(enumerator.value)),
            None => number::parse(text),
        }
    }

    pub fn to_json(&self, bytes: &[u8]) -> Value {
        self.read(&self.ty, bytes)
    }

    fn read(&self, ty: &Type, bytes: &[u8]) -> Value {
        match ty {
            Type::Scalar(scalar) => number::to_json(*scalar, number::read(*scalar, bytes)),
            Type::Enum(id) => self.read(&Type::Scalar(self.program.enumeration(*id).scalar), bytes),
            Type::Record(id) => {
                let mut members = Map::new();
                for field in &self.program.record(*id).fields {
                    match (
                        &field.name,
                        self.read(&field.ty, &bytes[field.offset as usize..]),
                    ) {
                        (Some(name), value) => _ = members.insert(name.clone(), value),
                        (None, Value::Object(inner)) => members.extend(inner),
                        _ => {}
                    }
                }
                members.into()
            }
            _ => self.items(ty).map_or(Value::Null, |(item, stride, count)| {
                (0..count)
                    .map(|at| self.read(&item, &bytes[at * stride..]))
                    .collect()
            }),
        }
    }

    pub fn write_json(&self, value: &Value, bytes: &mut [u8]) -> Parsed<()> {
        self.write(&self.ty, value, bytes)
    }

    fn write(&self, ty: &Type, value: &Value, bytes: &mut [u8]) -> Parsed<()> {
        let name = || self.program.type_name(ty);
        match (ty, value) {
            (Type::Scalar(scalar), Value::Number(number)) => {
                number::write(*scalar, number::parse(&number.to_string())?, bytes)
            }
            (Type::Scalar(scalar), Value::String(text)) => {
                number::write(*scalar, self.parse_number(text)?, bytes)
            }
            (Type::Scalar(scalar), Value::Bool(truth)) => {
                number::write(*scalar, Number::Integer((*truth).into()), bytes)
            }
            (Type::Enum(id), _) => self.write(
                &Type::Scalar(self.program.enumeration(*id).scalar),
                value,
                bytes,
            ),
            (Type::Pointer, Value::Null) => Ok(()),
            (Type::Record(_), Value::Object(members)) => {
                let mut rest = members.clone();
                self.write_members(ty, &mut rest, bytes)?;
                let unknown = rest.keys().next();
                unknown.map_or(Ok(()), |it| Err(format!("{} has no member `{it}`", name())))
            }
            _ => match (self.items(ty), value) {
                (Some((item, stride, count)), Value::Array(values)) if values.len() == count => {
                    let mut values = values.iter().enumerate();
                    values.try_for_each(|(at, it)| self.write(&item, it, &mut bytes[at * stride..]))
                }
                _ => Err(format!("`{value}` is no {}", name())),
            },
        }
    }

    /// Takes the record's members out of `given`. A struct needs all, and a union at least one.
    fn write_members(
        &self,
        ty: &Type,
        given: &mut Map<String, Value>,
        bytes: &mut [u8],
    ) -> Parsed<()> {
        let Type::Record(id) = ty else { return Ok(()) };
        let (record, before) = (self.program.record(*id), given.len());
        let lacks =
            |name: &str| format!("{} needs its member `{name}`", self.program.type_name(ty));
        let mut missing = None;
        for Field {
            name, ty, offset, ..
        } in &record.fields
        {
            let bytes = &mut bytes[*offset as usize..];
            let outcome = match name.as_ref().map(|it| (it, given.shift_remove(it))) {
                Some((name, Some(value))) => Ok(self
                    .write(ty, &value, bytes)
                    .map_err(|it| format!("`{name}`: {it}"))?),
                Some((name, None)) => Err(lacks(name)),
                None => {
                    let count = given.len();
                    match self.write_members(ty, given, bytes) {
                        Err(fault) if given.len() < count => return Err(fault),
                        other => other,
                    }
                }
            };
            missing = missing.or(outcome.err());
        }
        let is_whole = record.kind == RecordKind::Union && given.len() < before;
        missing.filter(|_| !is_whole).map_or(Ok(()), Err)
    }
}
