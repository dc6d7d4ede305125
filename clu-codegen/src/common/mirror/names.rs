//! Names for the types and members that the source leaves without one.

use clu_parse::model::{Program, Record, Type};

use crate::common::metadata::parameter_names;
use crate::common::variants::kernels_by_variant;

/// A name for each record and enum of a program: its own, or else one after its first use.
pub(super) struct TypeNames {
    pub records: Vec<String>,
    pub enums: Vec<String>,
}

impl TypeNames {
    pub fn new(program: &Program) -> Self {
        let own = |name: &Option<String>| name.clone().unwrap_or_default();
        let mut names = Self {
            records: program.records.iter().map(|item| own(&item.name)).collect(),
            enums: program.enums.iter().map(|item| own(&item.name)).collect(),
        };
        for kernel in kernels_by_variant(program).into_iter().flatten() {
            let parameters = &kernel.parameters;
            for (parameter, name) in parameters.iter().zip(parameter_names(parameters)) {
                if let Some(ty) = parameter.data_type() {
                    names.offer(ty, &kernel.name, &name);
                }
            }
        }
        for (name, ty) in &program.extra_types {
            names.offer(ty, name, "element");
        }
        // Backwards, so that a record has its name before its members need it.
        for (index, record) in program.records.iter().enumerate().rev() {
            let owner = names.records[index].clone();
            for (field, name) in record.fields.iter().zip(field_names(record)) {
                names.offer(&field.ty, &owner, &name);
            }
        }
        names
    }

    fn offer(&mut self, ty: &Type, owner: &str, member: &str) {
        let name = match ty {
            Type::Array(element, _) => return self.offer(element, owner, member),
            Type::Record(id) => &mut self.records[id.0],
            Type::Enum(id) => &mut self.enums[id.0],
            _ => return,
        };
        if name.is_empty() {
            *name = format!("{owner}_{member}");
        }
    }
}

/// A name for each field of a record.
pub(super) fn field_names(record: &Record) -> impl Iterator<Item = String> {
    let mut anonymous = 0;
    record.fields.iter().map(move |field| {
        field.name.clone().unwrap_or_else(|| {
            anonymous += 1;
            format!("anon{}", anonymous - 1)
        })
    })
}
