//! Sizes, alignments and offsets, by the rules that clang follows for OpenCL C.

use super::scope::{EnumType, Scope};
use super::types::{CType, Shape};
use crate::fault::{Fault, Result};
use crate::limits;
use crate::model::{Layout, RecordKind};
use crate::text::symbol::Interner;
use crate::text::token::Token;

impl Scope {
    /// The layout of a complete type. A fault is placed at `at`, unless it lies in a definition.
    pub fn layout(&self, ty: &CType, at: Token, names: &Interner) -> Result<Layout> {
        let natural = match &ty.shape {
            Shape::Scalar(scalar, _) => Layout::natural(scalar.size()),
            Shape::Vector(scalar, lanes, _) => Layout::vector(*scalar, *lanes),
            Shape::Pointer(_) => Layout::POINTER,
            Shape::Array(element, length) => {
                let layout = self
                    .layout(element, at, names)?
                    .repeated(length.unwrap_or(0));
                let layout = layout
                    .filter(|layout| layout.size <= limits::TYPE_BYTES)
                    .ok_or_else(|| too_large(at))?;
                Layout {
                    size: layout.size.next_multiple_of(layout.align),
                    ..layout
                }
            }
            Shape::Record(index) => self.records[*index]
                .layout
                .ok_or_else(|| self.no_layout(ty, at, names))?,
            Shape::Enum(index) => {
                let EnumType { scalar, align, .. } = self.enums[*index];
                let size = scalar.ok_or_else(|| self.no_layout(ty, at, names))?.size();
                let align = align.map_or(size, u64::from);
                Layout { size, align }
            }
            _ => return Err(self.no_layout(ty, at, names)),
        };
        Ok(Layout {
            align: ty.align.map_or(natural.align, u64::from),
            ..natural
        })
    }

    fn no_layout(&self, ty: &CType, at: Token, names: &Interner) -> Fault {
        if let Some(head) = self.head(&ty.shape) {
            return head.fault.clone().unwrap_or_else(|| {
                let tag = head.tag.map_or("", |tag| names.text(tag.symbol));
                let keyword = names.text(head.keyword.symbol);
                Fault::new(
                    at,
                    format!("`{keyword} {tag}` is not defined at this point"),
                )
            });
        }
        let name = match ty.shape {
            Shape::Opaque(name @ "long double") => {
                return Fault::new(
                    at,
                    format!("OpenCL C reserves `{name}`, and drivers disagree on its size"),
                )
                .help("use `double`, which has 64 bits on every device");
            }
            Shape::Opaque(name) => format!("`{name}`"),
            Shape::Image(image) => format!("`{}`", image.name()),
            Shape::Sampler => "`sampler_t`".into(),
            Shape::Queue => "`queue_t`".into(),
            Shape::Pipe(_) => "a pipe".into(),
            Shape::Function(..) => "a function".into(),
            _ => "`void`".into(),
        };
        Fault::new(at, format!("{name} is not data that the host could hold"))
    }
}

fn too_large(at: Token) -> Fault {
    Fault::new(
        at,
        "the size of this type is larger than the limit of 2^61 bytes",
    )
}

/// What bears on one member's alignment besides its type.
#[derive(Clone, Copy)]
pub(super) struct Placement {
    pub layout: Layout,
    pub is_packed: bool,
    /// From `aligned` on the member itself.
    pub align: Option<u32>,
}

/// Places members one after another, or over each other.
pub(super) struct Layouter {
    pub kind: RecordKind,
    pub is_packed: bool,
    /// The `#pragma pack` in force, or 0.
    pub pack: u8,
    /// Of the members so far. It starts with the alignment that the record asks for.
    pub extent: Layout,
}

impl Layouter {
    /// The member's offset.
    pub fn place(&mut self, member: Placement, at: Token) -> Result<u64> {
        let natural = if self.is_packed || member.is_packed {
            1
        } else {
            member.layout.align
        };
        // `aligned` wins over `packed`, and `#pragma pack` over both.
        let mut align = natural.max(member.align.map_or(1, u64::from));
        if self.pack != 0 {
            align = align.min(self.pack.into());
        }
        let offset = match self.kind {
            RecordKind::Struct => self.extent.size.next_multiple_of(align),
            RecordKind::Union => 0,
        };
        let size = self.extent.size.max(offset + member.layout.size);
        self.extent = Layout {
            size,
            align: self.extent.align.max(align),
        };
        if self.finish().size > limits::TYPE_BYTES {
            Err(too_large(at))
        } else {
            Ok(offset)
        }
    }

    pub fn finish(&self) -> Layout {
        Layout {
            size: self.extent.size.next_multiple_of(self.extent.align),
            ..self.extent
        }
    }
}
