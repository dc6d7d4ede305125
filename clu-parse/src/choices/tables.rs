//! The structs and enums of all readings in one table, where equal ones are one entry.

use rustc_hash::FxHashMap;

use crate::model::{
    Enum, EnumId, Layout, ParameterKind, Program, Record, RecordId, RecordKind, Scalar, Type,
};

type Names = (Option<String>, Option<String>);
type RecordKey = (
    Names,
    RecordKind,
    Option<Layout>,
    Vec<(Option<String>, Type, u64)>,
);
type EnumKey = (Names, Scalar, Vec<(String, i128)>);

#[derive(Default)]
pub(crate) struct Tables {
    pub records: Vec<Record>,
    pub enums: Vec<Enum>,
    record_ids: FxHashMap<RecordKey, RecordId>,
    enum_ids: FxHashMap<EnumKey, EnumId>,
}

/// Moves types from one reading's program into the tables.
pub(super) struct Importer<'a> {
    tables: &'a mut Tables,
    from: &'a Program,
    records: FxHashMap<RecordId, RecordId>,
    pub enums: FxHashMap<EnumId, EnumId>,
}

impl<'a> Importer<'a> {
    pub fn new(tables: &'a mut Tables, from: &'a Program) -> Self {
        Self {
            tables,
            from,
            records: FxHashMap::default(),
            enums: FxHashMap::default(),
        }
    }

    pub fn import(&mut self, ty: &Type) -> Type {
        match ty {
            Type::Array(element, length) => Type::Array(Box::new(self.import(element)), *length),
            Type::Record(id) => Type::Record(self.record(*id)),
            Type::Enum(id) => Type::Enum(self.enumeration(*id)),
            _ => ty.clone(),
        }
    }

    fn record(&mut self, id: RecordId) -> RecordId {
        if let Some(known) = self.records.get(&id) {
            return *known;
        }
        let mut record = self.from.record(id).clone();
        for field in &mut record.fields {
            field.ty = self.import(&field.ty);
        }
        let fields = record.fields.iter();
        let fields = fields.map(|it| (it.name.clone(), it.ty.clone(), it.offset));
        let names = (record.name.clone(), record.tag.clone());
        let key = (names, record.kind, record.layout, fields.collect());
        let all = &mut self.tables.records;
        let new = *self.tables.record_ids.entry(key).or_insert_with(|| {
            all.push(record);
            RecordId(all.len() - 1)
        });
        self.records.insert(id, new);
        new
    }

    fn enumeration(&mut self, id: EnumId) -> EnumId {
        *self.enums.entry(id).or_insert_with(|| {
            let own = self.from.enumeration(id);
            let values = own.enumerators.iter().map(|it| (it.name.clone(), it.value));
            let key = (
                (own.name.clone(), own.tag.clone()),
                own.scalar,
                values.collect(),
            );
            let all = &mut self.tables.enums;
            *self.tables.enum_ids.entry(key).or_insert_with(|| {
                all.push(own.clone());
                EnumId(all.len() - 1)
            })
        })
    }
}

/// The type of the value, element or packet.
pub(super) fn data_of(kind: &mut ParameterKind) -> Option<&mut Type> {
    match kind {
        ParameterKind::Value(ty)
        | ParameterKind::Buffer(ty, _)
        | ParameterKind::Local(ty)
        | ParameterKind::Pipe(ty, _) => Some(ty),
        ParameterKind::Image(..) | ParameterKind::Sampler | ParameterKind::Queue => None,
    }
}
