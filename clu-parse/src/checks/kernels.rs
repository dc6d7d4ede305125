//! A prototype for each kernel, in resolved types: it conflicts with any other definition.

use clu_interface::{Check, CheckKind, EXPLAIN_MACRO, Subject};

use super::{Presence, Slot, Writer, type_key};
use crate::model::Scalar;
use crate::source::trace::Test;
use crate::syntax::scope::{KernelHead, ParameterHead};
use crate::syntax::types::{CType, Shape};
use crate::text::lexer::word_at;
use crate::text::symbol::Symbol;
use crate::text::token::Token;

impl Writer<'_, '_> {
    /// `has_rival` says that code which generation skipped may define a kernel of the same name.
    pub(super) fn kernel(&mut self, kernel: &KernelHead, slots: &[Slot], has_rival: bool) {
        let data: Vec<CType> = kernel
            .parameters
            .iter()
            .map(|parameter| parameter.ty.leaf().clone())
            .collect();
        let mut types = Presence::default();
        for key in data.iter().filter_map(|ty| type_key(&ty.shape)) {
            types.add(&self.presence.get(&key).cloned().unwrap_or_default());
        }
        let mut all = self.presence_of(&[kernel.name]);
        let may_be_elsewhere = !all.tests.is_empty() && (has_rival || kernel.name.is_expanded());
        all.add(&types);

        let Some(condition) = all.condition() else {
            return self.signature(kernel, &data, slots, None);
        };
        self.line(&format!("#if {condition}"));
        self.signature(kernel, &data, slots, None);
        let name = self.input.names.text(kernel.name.symbol);
        let cause = &self.advice(&all.tests);
        let other_branch = Check {
            cause,
            ..Check::new(Subject::Kernel(name), CheckKind::Branch)
        };
        if may_be_elsewhere {
            // From another branch it may have the same signature, or not be a kernel at all.
            let mut conditions = Vec::from_iter(types.condition());
            conditions.extend(
                data.iter()
                    .filter_map(required_extension)
                    .map(str::to_owned),
            );
            conditions.dedup();
            match conditions.is_empty() {
                true => self.line("#else"),
                false => self.line(&format!("#elif {}", conditions.join(" && "))),
            }
            self.signature(kernel, &data, slots, Some(other_branch));
            if conditions.is_empty() {
                return self.line("#endif");
            }
        }
        self.line("#else");
        self.out.unconfirmed(name, cause);
        self.line("#endif");
    }

    /// The options with which generation would have taken the other branch.
    fn advice(&self, tests: &[Test]) -> String {
        let options: Vec<String> = tests
            .iter()
            .map(|test| {
                let name = self.input.names.text(test.name);
                let is_extension = name.starts_with("cl_") || name.starts_with("__opencl_c_");
                let option = match test.was_defined {
                    true => format!("`-U {name}`, or its value in this build,"),
                    false if is_extension => format!("`--extension {name}`"),
                    false => format!("`-D {name}`"),
                };
                format!("{option} for {}", self.input.trace.describe(*test))
            })
            .collect();
        options.join(" or ")
    }

    /// `rival` is the row to give if the device may have read another definition than generation.
    fn signature(
        &mut self,
        kernel: &KernelHead,
        data: &[CType],
        slots: &[Slot],
        rival: Option<Check>,
    ) {
        let name = self.word(kernel.name);
        let subject = Subject::Kernel(name);
        let mut shapes: Vec<&Shape> = data.iter().map(|ty| &ty.shape).collect();
        shapes.sort_by_key(|shape| type_key(shape));
        shapes.dedup_by_key(|shape| type_key(shape));
        for shape in shapes {
            self.need(subject, shape);
        }
        self.widths(kernel, subject);
        if rival.is_none() {
            self.explanations(kernel, subject);
        }
        let types: Option<Vec<String>> = kernel
            .parameters
            .iter()
            .map(|p| self.spell(&p.ty))
            .collect();
        // A prototype of an `overloadable` function declares another one, and so confirms nothing.
        let is_overloadable = kernel
            .traits
            .attributes
            .iter()
            .any(|text| text.trim_matches('_') == "overloadable");
        let types = types.filter(|_| !is_overloadable);
        let Some((list, shown)) = types.and_then(|types| self.parameter_list(types, slots)) else {
            return;
        };
        let cause = kernel.parameters.iter().find_map(|it| it.cause);
        let own = Check {
            expected: &shown.replace("__", ""),
            cause: &self.cause(cause),
            ..Check::new(subject, CheckKind::Signature)
        };
        self.out.row(
            &format!("__kernel void {name}({list});"),
            rival.unwrap_or(own),
        );
    }

    /// What a row calls a parameter.
    pub(super) fn part(&self, parameter: &ParameterHead, index: usize) -> String {
        let name = parameter
            .name
            .map(|name| self.input.names.text(name.symbol));
        name.map_or_else(|| index.to_string(), str::to_owned)
    }

    /// A conflicting prototype does not say which parameter differs, so ask about each name in them.
    pub(super) fn explanations(&mut self, kernel: &KernelHead, subject: Subject) {
        let mut is_open = false;
        for (index, parameter) in kernel.parameters.iter().enumerate() {
            let Some((written, is_macro, resolved, shown)) = self.named_type(parameter) else {
                continue;
            };
            if !std::mem::replace(&mut is_open, true) {
                self.line(&format!("#ifdef {EXPLAIN_MACRO}"));
            }
            let row = Check {
                part: &self.part(parameter, index),
                expected: &shown,
                cause: &self.cause(parameter.cause),
                ..Check::new(subject, CheckKind::Parameter)
            };
            let written = self.input.names.text(written);
            if is_macro {
                self.line(&format!("#ifdef {written}"));
            }
            self.out.assert(
                &format!("__builtin_types_compatible_p({written}, {resolved})"),
                row,
            );
            if is_macro {
                self.line("#endif");
            }
        }
        if is_open {
            self.line("#endif");
        }
    }

    /// The macro or typedef that a parameter's type is written as, whether it is a macro, and the
    /// type that it stood for, as code and for a message.
    fn named_type(&mut self, parameter: &ParameterHead) -> Option<(Symbol, bool, String, String)> {
        let (token, ty) = parameter.base.as_ref()?;
        let by_macro = self.macro_for_type(*token);
        let written = by_macro.or(self
            .scope
            .names
            .contains_key(&token.symbol)
            .then_some(token.symbol))?;
        let is_own_name = self
            .scope
            .head(&ty.shape)
            .is_some_and(|head| head.alias.is_some_and(|a| a.symbol == written));
        if is_own_name
            || !matches!(
                ty.leaf().shape,
                Shape::Scalar(..) | Shape::Vector(..) | Shape::Record(_) | Shape::Enum(_)
            )
        {
            return None;
        }
        Some((
            written,
            by_macro.is_some(),
            self.spell(ty)?,
            self.describe(ty.leaf()),
        ))
    }

    /// The object-like macro whose call gave `token`, if it still consists of words alone.
    fn macro_for_type(&self, token: Token) -> Option<Symbol> {
        let (inclusion, offset) = self.input.trace.locate(token.site);
        let name = self
            .input
            .names
            .find(word_at(inclusion.file.text(), offset))?;
        let definition = self
            .input
            .macros
            .get(name)
            .filter(|_| token.is_expanded())?;
        let is_words =
            definition.parameters.is_none() && definition.body.iter().all(|token| token.is_name());
        is_words.then_some(name)
    }
}

/// The condition under which a device lets a prototype name this type.
fn required_extension(ty: &CType) -> Option<&'static str> {
    match ty.shape {
        Shape::Scalar(Scalar::Double, _) | Shape::Vector(Scalar::Double, ..) => {
            Some("(defined(cl_khr_fp64) || defined(__opencl_c_fp64))")
        }
        Shape::Vector(Scalar::Half, ..) => Some("defined(cl_khr_fp16)"),
        _ => None,
    }
}
