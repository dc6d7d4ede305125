//! A prototype for each kernel, in resolved types: it conflicts with any other definition.

use super::{Presence, Writer, need_macro, type_key};
use crate::model::Scalar;
use crate::source::trace::Test;
use crate::syntax::scope::{KernelHead, ParameterHead};
use crate::syntax::types::{CType, Shape};
use crate::text::lexer::word_at;
use crate::text::symbol::{Symbol, sym};
use crate::text::token::Token;

impl Writer<'_, '_> {
    /// `has_rival` says that code which generation skipped may define a kernel of the same name.
    pub(super) fn kernel(&mut self, kernel: &KernelHead, has_rival: bool) {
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
            return self.signature(kernel, &data, true);
        };
        self.line(&format!("#if {condition}"));
        self.signature(kernel, &data, true);
        if may_be_elsewhere {
            // From another branch it may have the same signature, or not be a kernel at all.
            let mut conditions = vec!["!defined(clu_explain)".to_owned()];
            conditions.extend(types.condition());
            conditions.extend(
                data.iter()
                    .filter_map(required_extension)
                    .map(str::to_owned),
            );
            conditions.dedup();
            self.line(&format!("#elif {}", conditions.join(" && ")));
            self.signature(kernel, &data, false);
        }
        self.line("#else");
        let name = self.input.names.text(kernel.name.symbol);
        let message = format!(
            "kernel `{name}`: on this device it, or a type that it takes, comes from a branch that generation \
             did not take, so its interface cannot be confirmed; {}",
            self.advice(&all.tests)
        );
        // NVIDIA cannot give argument info for a program in which a kernel has no parameter.
        self.line_with_message(
            &format!("kernel void clu_unconfirmed_{name}(char clu_unused) {{}}"),
            &message,
        );
        self.line("#endif");
        self.words.insert(sym::KERNEL);
    }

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
        match options.is_empty() {
            true => "generate with the macros that this build has".to_owned(),
            false => format!("generate with {}", options.join(" or ")),
        }
    }

    /// `is_same_text` says that the device read the very definition that generation did.
    fn signature(&mut self, kernel: &KernelHead, data: &[CType], is_same_text: bool) {
        let mut keys: Vec<_> = data.iter().filter_map(|ty| type_key(&ty.shape)).collect();
        keys.sort_unstable();
        keys.dedup();
        for key in keys {
            self.line(&format!("#define {}", need_macro(key)));
        }
        let name = self.word(kernel.name);
        for ty in data {
            if let Shape::Scalar(scalar @ (Scalar::LongLong | Scalar::UlongLong), _) = ty.shape {
                let message = format!(
                    "kernel `{name}`: generated for a `long long` of 16 bytes, but this device has another size; use `long`"
                );
                self.check(
                    &format!("sizeof({}) == {}", scalar.name(), scalar.size()),
                    &message,
                );
            }
        }
        if is_same_text {
            self.explanations(kernel, name);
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
        let Some(types) = types.filter(|_| !is_overloadable) else {
            return;
        };
        let list = if types.is_empty() {
            "void".to_owned()
        } else {
            types.join(", ")
        };
        let cause = self.likely_cause(
            kernel
                .parameters
                .iter()
                .find_map(|parameter| parameter.cause),
        );
        let shown = list.replace("__", "");
        let message = format!(
            "kernel `{name}`: generated for ({shown}), but this device compiled another signature{cause}"
        );
        self.line_with_message(&format!("__kernel void {name}({list});"), &message);
    }

    /// A conflicting prototype does not say which parameter differs, so ask about each name in them.
    fn explanations(&mut self, kernel: &KernelHead, kernel_name: &str) {
        let mut is_open = false;
        for (index, parameter) in kernel.parameters.iter().enumerate() {
            let Some((written, is_macro, resolved, shown)) = self.named_type(parameter) else {
                continue;
            };
            if !std::mem::replace(&mut is_open, true) {
                self.line("#ifdef clu_explain");
            }
            let name = match parameter.name {
                Some(name) => format!("`{}`", self.input.names.text(name.symbol)),
                None => index.to_string(),
            };
            let cause = self.likely_cause(parameter.cause);
            let message = format!(
                "kernel `{kernel_name}`, parameter {name}: generated for {shown}, but this device compiled another type{cause}"
            );
            let written = self.input.names.text(written);
            if is_macro {
                self.line(&format!("#ifdef {written}"));
            }
            self.check(
                &format!("__builtin_types_compatible_p({written}, {resolved})"),
                &message,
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
