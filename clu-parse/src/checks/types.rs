//! The size of each mirrored type, and the offset and type of each of its fields.

use clu_interface::{Check, CheckKind, Subject};
use rustc_hash::FxHashSet;

use super::{CheckedTypes, Presence, TypeKey, Writer, need_macro, type_key};
use crate::limits;
use crate::model::{Number, Scalar};
use crate::syntax::scope::{Member, Tagged};
use crate::syntax::types::{CType, Shape};
use crate::text::token::Token;

/// A type that is being checked.
struct Checked {
    /// As code.
    spelled: String,
    /// For the table.
    shown: String,
    cause: String,
    /// The unnamed types inside it whose fields are checked already.
    visited: FxHashSet<TypeKey>,
}

impl Checked {
    fn row<'a>(&'a self, kind: CheckKind, part: &'a str, expected: &'a str) -> Check<'a> {
        Check {
            subject: Subject::Type(&self.shown),
            kind,
            part,
            expected,
            cause: &self.cause,
        }
    }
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

    /// Asks for the checks of the types that are mirrored on request. Any `void*` may point to one,
    /// and one that no kernel names may be hidden in any buffer.
    pub(super) fn requests(&mut self, types: &CheckedTypes) {
        const UNTYPED: &str = "void";
        if types.requested.is_empty() {
            return;
        }
        let mut named = FxHashSet::default();
        for kernel in &self.scope.kernels {
            let shapes = kernel.parameters.iter().map(|it| &it.ty.leaf().shape);
            named.extend(shapes.clone().filter_map(type_key));
            if shapes.clone().any(|shape| matches!(shape, Shape::Void)) {
                let subject = Subject::Kernel(self.input.names.text(kernel.name.symbol));
                self.out.row(
                    "",
                    Check {
                        part: UNTYPED,
                        ..Check::new(subject, CheckKind::Uses)
                    },
                );
            }
        }
        for shape in types.reached.iter().rev() {
            if type_key(shape).is_some_and(|key| named.contains(&key)) {
                named.extend(self.inner_types(shape).iter().filter_map(type_key));
            }
        }
        for shape in types.requested {
            let Some(key) = type_key(shape) else { continue };
            let condition = self.presence.get(&key).and_then(Presence::condition);
            self.line(&format!("#if {}", condition.as_deref().unwrap_or("1")));
            match named.contains(&key) {
                true => self.need(Subject::Type(UNTYPED), shape),
                false => self.need(Subject::Program, shape),
            }
            self.line("#endif");
        }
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
        let shown = self.subject_name(shape);
        for inner in self.inner_types(shape) {
            self.need(Subject::Type(&shown), &inner);
        }
        // A type without a name is checked as part of the one that holds it.
        if let Some(spelled) = self.spell_tagged(head) {
            let size = layout.size.to_string();
            let condition = format!("sizeof({spelled}) == {size}");
            let mut subject = Checked {
                spelled,
                shown,
                cause: self.cause(head.cause),
                visited: FxHashSet::default(),
            };
            self.out
                .assert(&condition, subject.row(CheckKind::Size, "", &size));
            self.parts(&mut subject, shape, "", 0);
        }
        self.line("#endif");
    }

    /// The fields or enumerators of `shape`, which lies at `path` and `offset` in the subject.
    fn parts(&mut self, subject: &mut Checked, shape: &Shape, path: &str, offset: u64) {
        match *shape {
            Shape::Record(index) => {
                for member in &self.scope.records[index].members {
                    if self.out.text.len() > limits::CHECK_BYTES {
                        return;
                    }
                    self.member(subject, member, path, offset + member.offset);
                }
            }
            Shape::Enum(index) => self.enumerators(subject, index),
            _ => {}
        }
    }

    fn member(&mut self, subject: &mut Checked, member: &Member, outer_path: &str, offset: u64) {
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
        subject: &Checked,
        member: &Member,
        path: &str,
        offset: u64,
    ) -> String {
        let spelled = &subject.spelled;
        self.out.assert(
            &format!("__builtin_offsetof({spelled}, {path}) == {offset}"),
            subject.row(CheckKind::Offset, path, &offset.to_string()),
        );

        let described = self.describe(&member.ty);
        let row = subject.row(CheckKind::Field, path, &described);
        let (mut element_path, mut ty, mut size) = (path.to_owned(), &member.ty, member.size);
        // The size of each dimension tells `[2][3]` from `[3][2]`.
        while let Shape::Array(element, length) = &ty.shape {
            if length.is_some() {
                self.out.assert(
                    &format!("sizeof((({spelled} *)0)->{element_path}) == {size}"),
                    row,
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
            self.out.assert(
                &format!("__builtin_types_compatible_p(__typeof__({field}), {name})"),
                row,
            );
        }
        // The name alone does not settle the size of these.
        if name.is_none()
            || matches!(
                ty.shape,
                Shape::Scalar(_, Some(_)) | Shape::Scalar(Scalar::LongLong | Scalar::UlongLong, _)
            )
        {
            self.out.assert(&format!("sizeof({field}) == {size}"), row);
        }
        element_path
    }

    fn enumerators(&mut self, subject: &Checked, index: usize) {
        for constant in self.scope.enums[index]
            .constants
            .iter()
            .map(|index| &self.scope.constants[*index])
        {
            let Number::Integer(value) = constant.value else {
                continue;
            };
            let name = self.word(constant.name);
            let literal = if value < 0 {
                format!("{} - 1", value + 1)
            } else {
                format!("{value}UL")
            };
            let expected = value.to_string();
            let row = subject.row(CheckKind::Value, name, &expected);
            self.out.assert(&format!("{name} == {literal}"), row);
        }
    }
}
