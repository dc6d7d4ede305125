//! Mirrors for the vectors that `ext_vector_type` allows but OpenCL has no name for.

use std::collections::HashMap;

use clu_parse::model::{Program, RecordKind, Scalar, Type};

use super::{Body, DataType, Mirror, MirrorField, Mirrors, RecordBody};
use crate::common::variants::kernels_by_variant;

impl Mirrors<'_> {
    /// Appends a struct of one array, `lanes`, for each such vector, and says where each is.
    pub fn add_odd_vectors(&mut self, programs: &[Program]) -> HashMap<(Scalar, u32), usize> {
        let mut places = HashMap::new();
        for program in programs {
            let kernels = kernels_by_variant(program).into_iter().flatten();
            let parameters = kernels.flat_map(|kernel| &kernel.parameters);
            let fields = program.records.iter().flat_map(|record| &record.fields);
            let types = parameters
                .filter_map(|parameter| parameter.data_type())
                .chain(fields.map(|field| &field.ty))
                .chain(program.extra_types.iter().map(|(_, ty)| ty));
            for mut ty in types {
                while let Type::Array(element, _) = ty {
                    ty = element;
                }
                if let Type::Vector(scalar, lanes) = *ty
                    && !matches!(lanes, 2 | 3 | 4 | 8 | 16)
                {
                    places.entry((scalar, lanes)).or_insert_with(|| {
                        self.types.push(mirror(program, scalar, lanes));
                        self.types.len() - 1
                    });
                }
            }
        }
        places
    }
}

fn mirror(program: &Program, scalar: Scalar, lanes: u32) -> Mirror<'static> {
    let ty = Type::Vector(scalar, lanes);
    let layout = program.layout(&ty);
    let field = MirrorField {
        name: "lanes".into(),
        is_anonymous: false,
        ty: DataType::Array(Box::new(DataType::Scalar(scalar)), lanes.into()),
        offset: 0,
        size: scalar.size() * u64::from(lanes),
        align: scalar.size(),
        doc: "The vector's elements.",
    };
    Mirror {
        name: program.type_name(&ty),
        is_named: false,
        tag: None,
        doc: "A vector of a length that OpenCL C has no name for.",
        layout,
        body: match layout {
            Some(layout) => Body::Record(RecordBody::new(
                RecordKind::Struct,
                layout,
                vec![field],
                &[],
            )),
            None => Body::Incomplete,
        },
    }
}
