//! The size of each mirrored type, and the offset and type of each of its fields.

use rustc_hash::FxHashSet;

use super::{Presence, TypeKey, Writer, need_macro, type_key};
use crate::limits;
use crate::model::{Number, Scalar};
use crate::syntax::scope::{Member, Tagged};
use crate::syntax::types::{CType, Shape};
use crate::text::token::Token;

/// A type that is being checked.
struct Subject {
    /// As code.
    spelled: String,
    /// For messages.
    shown: String,
    cause: String,
    /// The unnamed types inside it whose fields are checked already.
    visited: FxHashSet<TypeKey>,
}

impl Writer<'_, '_> {
    /// Defines a macro if the device has the type, and all types in it, from the text that generation read.
    pub(super) fn type_presence(&mut self, shape: &Shape) {
        let (Some(key), Some(head)) = (type_key(shape), self.scope.head(shape)) else {
            return;
        };
        let tokens: Vec<_> = head
            .tag
            .or(head.alias)
            .into_iter()
            .chain([head.keyword])
            .collect();
        let mut presence = self.presence_of(&tokens);
        for inner in self.inner_types(shape) {
            presence.add(
                &type_key(&inner)
                    .and_then(|key| self.presence.get(&key))
                    .cloned()
                    .unwrap_or_default(),
            );
        }
        presence.macros.sort_unstable();
        presence.macros.dedup();
        if let Some(condition) = presence.condition().filter(|_| presence.macros.len() > 1) {
            let name = need_macro(key).replace("needs", "has");
            self.line(&format!("#if {condition}\n#define {name}\n#endif"));
            presence = Presence {
                macros: vec![name],
                ..presence
            };
        }
        self.presence.insert(key, presence);
    }

    /// Asks for the checks of a type that no kernel names.
    pub(super) fn request(&mut self, shape: &Shape) {
        let Some(key) = type_key(shape) else { return };
        let condition = self
            .presence
            .get(&key)
            .and_then(Presence::condition)
            .unwrap_or("1".to_owned());
        self.line(&format!(
            "#if {condition}\n#define {}\n#endif",
            need_macro(key)
        ));
    }

    fn inner_types(&self, shape: &Shape) -> Vec<Shape> {
        let Shape::Record(index) = shape else {
            return Vec::new();
        };
        let shapes = self.scope.records[*index]
            .members
            .iter()
            .map(|member| &member.ty.innermost().shape);
        let mut inner: Vec<Shape> = shapes
            .filter(|shape| type_key(shape).is_some())
            .cloned()
            .collect();
        inner.sort_by_key(type_key);
        inner.dedup_by_key(|shape| type_key(shape));
        inner
    }

    pub(super) fn type_checks(&mut self, shape: &Shape) {
        let (Some(key), Some(head)) = (type_key(shape), self.scope.head(shape)) else {
            return;
        };
        let ty = CType::from(shape.clone());
        let Ok(layout) = self.scope.layout(&ty, head.keyword, &self.input.names) else {
            return;
        };
        self.line(&format!("#ifdef {}", need_macro(key)));
        for inner in self.inner_types(shape).iter().filter_map(type_key) {
            self.line(&format!("#define {}", need_macro(inner)));
        }
        // A type without a name is checked as part of the one that holds it.
        if let Some(spelled) = self.spell_tagged(head) {
            let (shown, cause) = (self.describe(&ty), self.likely_cause(head.cause));
            let size = layout.size;
            let message = format!(
                "type `{shown}`: generated with {size} bytes, but this device compiled another size{cause}"
            );
            self.check(&format!("sizeof({spelled}) == {size}"), &message);
            self.parts(
                &mut Subject {
                    spelled,
                    shown,
                    cause,
                    visited: FxHashSet::default(),
                },
                shape,
                "",
                0,
            );
        }
        self.line("#endif");
    }

    /// The fields or enumerators of `shape`, which lies at `path` and `offset` in the subject.
    fn parts(&mut self, subject: &mut Subject, shape: &Shape, path: &str, offset: u64) {
        match *shape {
            Shape::Record(index) => {
                for member in &self.scope.records[index].members {
                    if self.text.len() > limits::CHECK_BYTES {
                        return;
                    }
                    self.member(subject, member, path, offset + member.offset);
                }
            }
            Shape::Enum(index) => self.enumerators(subject, index),
            _ => {}
        }
    }

    fn member(&mut self, subject: &mut Subject, member: &Member, outer_path: &str, offset: u64) {
        let Some(name) = member.name else {
            return self.parts(subject, &member.ty.shape, outer_path, offset);
        };
        let path = format!("{outer_path}{}", self.word(name));
        let element_path = self.check_field(subject, member, &path, offset);
        let element = &member.ty.innermost().shape;
        let is_unnamed =
            |head: &Tagged| head.alias.is_none() && (head.tag.is_none() || head.is_local);
        if let Some(key) =
            type_key(element).filter(|_| self.scope.head(element).is_some_and(is_unnamed))
            && subject.visited.insert(key)
        {
            self.parts(subject, element, &format!("{element_path}."), offset);
        }
    }

    /// Returns the path of the field, or of its first element if it is an array.
    fn check_field(
        &mut self,
        subject: &Subject,
        member: &Member,
        path: &str,
        offset: u64,
    ) -> String {
        let Subject {
            spelled,
            shown,
            cause,
            ..
        } = subject;
        let about = format!("type `{shown}`, field `{path}`: generated");
        let message =
            format!("{about} at offset {offset}, but this device compiled another offset{cause}");
        self.check(
            &format!("__builtin_offsetof({spelled}, {path}) == {offset}"),
            &message,
        );

        let message = format!(
            "{about} for {}, but this device compiled another type{cause}",
            self.describe(&member.ty)
        );
        let (mut element_path, mut ty, mut size) = (path.to_owned(), &member.ty, member.size);
        // The size of each dimension tells `[2][3]` from `[3][2]`.
        while let Shape::Array(element, length) = &ty.shape {
            if length.is_some() {
                self.check(
                    &format!("sizeof((({spelled} *)0)->{element_path}) == {size}"),
                    &message,
                );
            }
            (ty, element_path) = (element, element_path + "[0]");
            let at = Token::end(member.extent.last);
            size = self
                .scope
                .layout(ty, at, &self.input.names)
                .map_or(0, |layout| layout.size);
        }
        let field = format!("(({spelled} *)0)->{element_path}");
        let name = self.spell_name(ty);
        if let Some(name) = &name {
            self.check(
                &format!("__builtin_types_compatible_p(__typeof__({field}), {name})"),
                &message,
            );
        }
        // The name alone does not settle the size of these.
        if name.is_none()
            || matches!(
                ty.shape,
                Shape::Scalar(_, Some(_)) | Shape::Scalar(Scalar::LongLong | Scalar::UlongLong, _)
            )
        {
            self.check(&format!("sizeof({field}) == {size}"), &message);
        }
        element_path
    }

    fn enumerators(&mut self, Subject { shown, cause, .. }: &Subject, index: usize) {
        for constant in self.scope.enums[index]
            .constants
            .iter()
            .map(|index| &self.scope.constants[*index])
        {
            let Number::Integer(value) = constant.value else {
                continue;
            };
            let name = self.word(constant.name);
            let message = format!(
                "type `{shown}`: generated with `{name}` as {value}, but this device compiled another value{cause}"
            );
            let literal = if value < 0 {
                format!("{} - 1", value + 1)
            } else {
                format!("{value}UL")
            };
            self.check(&format!("{name} == {literal}"), &message);
        }
    }
}
