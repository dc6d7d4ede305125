//! Turns what the parser found into the model, keeping only the types that the host meets.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::model::{
    Access, AddressSpace, Enum, EnumId, Enumerator, Field, Kernel, Location, Number, Parameter,
    ParameterKind, Qualifiers, Record, RecordId, Scalar, Type,
};
use crate::preprocess::Preprocessor;
use crate::source::doxygen;
use crate::syntax::scope::{Extent, KernelHead, ParameterHead, Scope, Tagged};
use crate::syntax::types::{CType, Shape, Space};
use crate::text::token::Token;

pub(crate) struct Lowering<'a> {
    input: &'a Preprocessor<'a>,
    scope: &'a Scope,
    pub records: Vec<Record>,
    pub enums: Vec<Enum>,
    /// The same records and enums as the parser has them, each after those it contains.
    pub reached: Vec<Shape>,
    record_ids: FxHashMap<usize, RecordId>,
    pub enum_ids: FxHashMap<usize, EnumId>,
}

impl<'a> Lowering<'a> {
    pub fn new(input: &'a Preprocessor, scope: &'a Scope) -> Self {
        Self {
            input,
            scope,
            records: Vec::new(),
            enums: Vec::new(),
            reached: Vec::new(),
            record_ids: FxHashMap::default(),
            enum_ids: FxHashMap::default(),
        }
    }

    pub fn kernel(&mut self, head: &KernelHead) -> Kernel {
        let mut seen = FxHashSet::default();
        let mut docs = head
            .traits
            .starts
            .iter()
            .rev()
            .map(|start| self.input.trace.doc_above(*start));
        let mut kernel = Kernel {
            name: self.text(head.name),
            doc: docs.find(|doc| !doc.is_empty()).unwrap_or_default(),
            parameters: head
                .parameters
                .iter()
                .map(|parameter| self.parameter(parameter, head))
                .collect(),
            required_work_group_size: head.traits.work_group,
            attributes: head
                .traits
                .attributes
                .iter()
                .filter(|text| seen.insert(*text))
                .cloned()
                .collect(),
            location: self.input.location(head.name.site),
            condition: None,
            is_absent: false,
            contract: Vec::new(),
            hazards: Vec::new(),
        };
        doxygen::document_parameters(&mut kernel);
        kernel
    }

    fn parameter(&mut self, head: &ParameterHead, kernel: &KernelHead) -> Parameter {
        let access = head.ty.qualifiers.access.unwrap_or(Access::ReadOnly);
        let mut qualifiers = Qualifiers::default();
        let kind = match &head.ty.shape {
            Shape::Pointer(target) => {
                qualifiers = Qualifiers {
                    is_const: target.qualifiers.is_const,
                    is_volatile: target.qualifiers.is_volatile,
                    is_restrict: head.ty.qualifiers.is_restrict,
                };
                match target.qualifiers.space {
                    Some(Space::Local) => ParameterKind::Local(self.data(target)),
                    Some(Space::Constant) => {
                        ParameterKind::Buffer(self.data(target), AddressSpace::Constant)
                    }
                    _ => ParameterKind::Buffer(self.data(target), AddressSpace::Global),
                }
            }
            Shape::Image(image) => ParameterKind::Image(*image, access),
            Shape::Pipe(packet) => ParameterKind::Pipe(self.data(packet), access),
            Shape::Sampler => ParameterKind::Sampler,
            Shape::Queue => ParameterKind::Queue,
            _ => ParameterKind::Value(self.data(&head.ty)),
        };
        Parameter {
            name: head.name.map(|name| self.text(name)).unwrap_or_default(),
            kind,
            qualifiers,
            declaration: head.declaration.clone(),
            spelled_type: head.spelled_type.clone(),
            doc: self.inner_doc(head.extent, kernel.name),
            presence: None,
            is_viewed_const: false,
            is_retyped: false,
            is_sized_by_contract: false,
        }
    }

    /// The parser has made sure that the type is data.
    pub fn data(&mut self, ty: &CType) -> Type {
        match &ty.shape {
            Shape::Scalar(scalar, _) => Type::Scalar(*scalar),
            Shape::Vector(scalar, lanes, _) => Type::Vector(*scalar, *lanes),
            Shape::Pointer(_) => Type::Pointer,
            Shape::Array(element, length) => {
                Type::Array(Box::new(self.data(element)), length.unwrap_or(0))
            }
            Shape::Record(index) => Type::Record(self.record(*index)),
            Shape::Enum(index) => Type::Enum(self.enumeration(*index)),
            _ => Type::Void,
        }
    }

    fn record(&mut self, index: usize) -> RecordId {
        if let Some(id) = self.record_ids.get(&index) {
            return *id;
        }
        let record = &self.scope.records[index];
        let mut fields = Vec::with_capacity(record.members.len());
        for member in &record.members {
            fields.push(Field {
                name: member.name.map(|name| self.text(name)),
                ty: self.data(&member.ty),
                offset: member.offset,
                size: member.size,
                doc: self.inner_doc(member.extent, record.head.keyword),
            });
        }
        let (name, tag, doc, location) = self.head(&record.head);
        let id = RecordId(self.records.len());
        self.records.push(Record {
            kind: record.kind,
            name,
            tag,
            layout: record.layout,
            fields,
            doc,
            location,
        });
        self.reached.push(Shape::Record(index));
        self.record_ids.insert(index, id);
        id
    }

    fn enumeration(&mut self, index: usize) -> EnumId {
        if let Some(id) = self.enum_ids.get(&index) {
            return *id;
        }
        let enumeration = &self.scope.enums[index];
        let constants = enumeration
            .constants
            .iter()
            .map(|index| &self.scope.constants[*index]);
        let enumerators = constants.filter_map(|constant| {
            let Number::Integer(value) = constant.value else {
                return None;
            };
            let doc = self.inner_doc(constant.extent, enumeration.head.keyword);
            Some(Enumerator {
                name: self.text(constant.name),
                value,
                uncertainty: constant.doubt.map(|doubt| doubt.reason(&self.input.names)),
                doc,
            })
        });
        let enumerators = enumerators.collect();
        let (name, tag, doc, location) = self.head(&enumeration.head);
        let id = EnumId(self.enums.len());
        let scalar = enumeration.scalar.unwrap_or(Scalar::Uint);
        self.enums.push(Enum {
            name,
            tag,
            scalar,
            align: enumeration.align.map_or(scalar.size(), u64::from),
            enumerators,
            doc,
            location,
        });
        self.reached.push(Shape::Enum(index));
        self.enum_ids.insert(index, id);
        id
    }

    /// Name, tag, comment and location.
    fn head(&self, head: &Tagged) -> (Option<String>, Option<String>, String, Location) {
        let name = head.alias.or(head.tag).map(|name| self.text(name));
        let tag = head.tag.map(|tag| self.text(tag));
        (
            name,
            tag,
            self.input.trace.doc_above(head.start),
            self.input.location(head.keyword.site),
        )
    }

    fn text(&self, name: Token) -> String {
        self.input.names.text(name.symbol).to_owned()
    }

    /// A comment on the macro call that gave both a part and its `whole` is about the whole.
    fn inner_doc(&self, extent: Extent, whole: Token) -> String {
        if extent.first == whole.site {
            String::new()
        } else {
            self.input.trace.doc(extent.first, extent.last)
        }
    }
}
