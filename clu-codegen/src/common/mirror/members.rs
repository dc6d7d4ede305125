//! Spells out a record's padding.

use clu_parse::model::{Layout, RecordKind};

use super::{Body, DataType, Member, Mirror, MirrorField, RecordBody};

impl<'a> RecordBody<'a> {
    pub(super) fn new(
        kind: RecordKind,
        layout: Layout,
        fields: Vec<MirrorField<'a>>,
        earlier: &[Mirror],
    ) -> Self {
        let holds_flexible = fields.iter().any(|field| {
            let inner = field.ty.innermost().mirror().map(|id| &earlier[id].body);
            matches!(field.ty, DataType::Array(_, 0))
                || matches!(inner, Some(Body::Record(body)) if body.holds_flexible)
        });
        let holds_vector = fields.iter().any(|it| it.ty.holds_vector(earlier));
        let needs_packing = fields
            .iter()
            .any(|field| field.offset % field.align != 0 || field.align > layout.align);
        let natural_align = match fields.iter().map(|field| field.align).max() {
            Some(align) if !needs_packing => align,
            _ => 1,
        };

        let mut members = Vec::with_capacity(fields.len());
        let mut end = 0;
        for field in fields {
            if field.offset > end {
                members.push(Member::Padding(field.offset - end));
            }
            end = end.max(field.offset + field.size);
            members.push(Member::Field(field));
        }
        if layout.size > end {
            members.push(Member::Padding(match kind {
                RecordKind::Struct => layout.size - end,
                RecordKind::Union => layout.size,
            }));
        }
        Self {
            kind,
            members,
            needs_packing,
            holds_flexible,
            holds_vector,
            needs_alignment: layout.align > natural_align,
        }
    }
}
