//! Types as OpenCL C text, with every typedef resolved that can be.

use super::Writer;
use crate::model::Access;
use crate::syntax::scope::Tagged;
use crate::syntax::types::{CType, Shape, Space};

impl Writer<'_, '_> {
    /// A type with its qualifiers, as in a prototype. `None` if it has no name outside its declaration.
    pub(super) fn spell(&mut self, ty: &CType) -> Option<String> {
        let mut declarator = String::new();
        let mut ty = ty.clone();
        while let Some(element) = ty.element() {
            match ty.shape {
                Shape::Array(_, length) => {
                    if declarator.starts_with('*') {
                        declarator = format!("({declarator})");
                    }
                    declarator += &length.map_or("[]".to_owned(), |length| format!("[{length}]"));
                }
                // The qualifiers of the outermost pointer are no part of a signature.
                _ if declarator.is_empty() => declarator.push('*'),
                _ => {
                    let restrict = if ty.qualifiers.is_restrict {
                        "restrict "
                    } else {
                        ""
                    };
                    declarator = format!("*{}{restrict}{declarator}", qualifiers(&ty));
                }
            }
            ty = element;
        }
        let name = self.spell_name(&ty)?;
        Some(if declarator.is_empty() {
            name
        } else {
            format!("{}{name} {declarator}", qualifiers(&ty))
        })
    }

    /// A type that is neither an array nor a pointer, without qualifiers.
    pub(super) fn spell_name(&mut self, ty: &CType) -> Option<String> {
        let access = ty.qualifiers.access.unwrap_or(Access::ReadOnly).name();
        let name = match &ty.shape {
            Shape::Void => return Some("void".to_owned()),
            Shape::Record(_) | Shape::Enum(_) => {
                return self.spell_tagged(self.scope.head(&ty.shape)?);
            }
            Shape::Image(image) => return Some(format!("__{access} {}", image.name())),
            Shape::Pipe(packet) => {
                return Some(format!("__{access} pipe {}", self.spell_name(packet)?));
            }
            Shape::Sampler => return Some("sampler_t".to_owned()),
            Shape::Queue => return Some("queue_t".to_owned()),
            Shape::Scalar(scalar, alias) => alias.unwrap_or(scalar.name()).to_owned(),
            Shape::Vector(scalar, lanes, true) => format!("{}{lanes}", scalar.name()),
            _ => return None,
        };
        self.out
            .type_words
            .extend(name.split(' ').map(str::to_owned));
        Some(name)
    }

    pub(super) fn spell_tagged(&mut self, head: &Tagged) -> Option<String> {
        match (head.tag.filter(|_| !head.is_local), head.alias) {
            (Some(tag), _) => Some(format!("{} {}", self.word(head.keyword), self.word(tag))),
            (None, Some(alias)) => Some(self.word(alias).to_owned()),
            (None, None) => None,
        }
    }

    /// A type for a message: `double`, `Particle`, `float[3]`.
    pub(super) fn describe(&mut self, ty: &CType) -> String {
        let head = self.scope.head(&ty.shape);
        match (&ty.shape, head.and_then(|head| head.alias.or(head.tag))) {
            (_, Some(name)) => self.input.names.text(name.symbol).to_owned(),
            (Shape::Pointer(_), _) => "a pointer".to_owned(),
            _ => self
                .spell(ty)
                .map_or("an unnamed type".to_owned(), |text| text.replace(" [", "[")),
        }
    }
}

pub(super) fn qualifiers(ty: &CType) -> String {
    let space = match ty.qualifiers.space {
        Some(Space::Global) => "__global ",
        Some(Space::Constant) => "__constant ",
        Some(Space::Local) => "__local ",
        _ => "",
    };
    let constness = if ty.qualifiers.is_const { "const " } else { "" };
    let volatility = if ty.qualifiers.is_volatile {
        "volatile "
    } else {
        ""
    };
    [space, constness, volatility].concat()
}
