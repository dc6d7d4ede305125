//! What a prototype cannot show: whether the device has a parameter's data in the host's bytes.

use clu_interface::{Check, CheckKind, Subject};
use rustc_hash::FxHashSet;

use super::{CheckedTypes, OTHER_BYTE_ORDER, TypeKey, Writer, type_key};
use crate::model::{Layout, Scalar};
use crate::syntax::scope::KernelHead;
use crate::syntax::types::{CType, Shape, Space};

impl Writer<'_, '_> {
    /// Checks the size of `size_t`, pointers and the like, which their names do not settle.
    pub(super) fn widths(&mut self, kernel: &KernelHead, subject: Subject) {
        for (index, parameter) in kernel.parameters.iter().enumerate() {
            let (ty, is_shared) = data_of(&parameter.ty);
            let size = match ty.shape {
                Shape::Scalar(scalar @ (Scalar::LongLong | Scalar::UlongLong), _) => scalar.size(),
                // Narrower elements in local memory only leave some of it unused.
                Shape::Scalar(scalar @ (Scalar::Long | Scalar::Ulong), Some(_)) if is_shared => {
                    scalar.size()
                }
                Shape::Pointer(_) if is_shared => Layout::POINTER.size,
                _ => continue,
            };
            let spelled = self.spell(ty).unwrap_or("__global void *".to_owned());
            let row = Check {
                part: &self.part(parameter, index),
                expected: &spelled.replace("__", ""),
                ..Check::new(subject, CheckKind::Width)
            };
            self.out
                .assert(&format!("sizeof({spelled}) == {size}"), row);
        }
    }

    /// On a device of the other byte order, fails each kernel that shares a number of several bytes
    /// with the host.
    pub(super) fn byte_order(&mut self, types: &CheckedTypes) {
        let mut ordered = FxHashSet::default();
        for shape in types.reached {
            let Shape::Record(index) = shape else {
                continue;
            };
            let mut members = self.scope.records[*index].members.iter();
            if members.any(|member| has_byte_order(member.ty.innermost(), &ordered)) {
                ordered.extend(type_key(shape));
            }
        }
        let mut is_open = false;
        for kernel in types.heads {
            let mut data = kernel.parameters.iter().map(|it| data_of(&it.ty));
            let Some(index) =
                data.position(|(ty, is_shared)| is_shared && has_byte_order(ty, &ordered))
            else {
                continue;
            };
            if !std::mem::replace(&mut is_open, true) {
                self.line(&format!("#ifdef {OTHER_BYTE_ORDER}"));
            }
            let subject = Subject::Kernel(self.input.names.text(kernel.name.symbol));
            let part = &self.part(&kernel.parameters[index], index);
            self.out.assert(
                "0",
                Check {
                    part,
                    ..Check::new(subject, CheckKind::ByteOrder)
                },
            );
        }
        if is_open {
            self.line("#endif");
            self.out.asks_byte_order = true;
        }
    }
}

/// A parameter's value, element or packet without its arrays, and whether the host sees its bytes.
fn data_of(parameter: &CType) -> (&CType, bool) {
    match &parameter.shape {
        Shape::Pointer(inner) | Shape::Pipe(inner) => (
            inner.innermost(),
            inner.qualifiers.space != Some(Space::Local),
        ),
        _ => (parameter, true),
    }
}

fn has_byte_order(ty: &CType, ordered_records: &FxHashSet<TypeKey>) -> bool {
    match &ty.shape {
        Shape::Scalar(scalar, _) | Shape::Vector(scalar, ..) => scalar.size() > 1,
        Shape::Pointer(_) | Shape::Enum(_) => true,
        shape => type_key(shape).is_some_and(|key| ordered_records.contains(&key)),
    }
}
