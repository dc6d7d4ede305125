//! Checks for kernels whose parameters a setting or flag decides. No one reading need have all of
//! them, so each such parameter is checked apart, and the prototype is put together from them.

use clu_interface::{Check, CheckKind, Subject};

use super::spelling::qualifiers;
use super::{Checks, Writer};
use crate::syntax::scope::{KernelHead, ParameterHead};
use crate::syntax::types::Shape;

/// What to write for a kernel's head.
pub(crate) enum Role {
    /// The head has the parameters that every build passes as they are.
    Whole {
        /// When the kernel exists, unless it always does.
        condition: Option<String>,
        /// Every parameter, in order.
        slots: Vec<Slot>,
    },
    /// The head has one parameter, as the host sees it.
    Part {
        condition: String,
        /// For one with a view: the parameter as the device has it, and the name to give its type
        /// in place of what that name stood for.
        device: Option<(Box<ParameterHead>, Option<String>)>,
        /// Receives its type for the prototype, if that can be written.
        spelled: Option<String>,
    },
}

/// A parameter in a prototype.
pub(crate) enum Slot {
    /// The next one of the head.
    Own,
    /// When it exists, unless it always does, and its type.
    Apart(Option<String>, Option<String>),
}

impl Writer<'_, '_> {
    pub(super) fn play(&mut self, head: &KernelHead, role: &mut Role, has_rival: bool) {
        let name = self.input.names.text(head.name.symbol);
        match role {
            Role::Whole {
                condition: None,
                slots,
            } => self.kernel(head, slots, has_rival),
            Role::Whole {
                condition: Some(condition),
                slots,
            } => {
                self.line(&format!("#if {condition}"));
                self.kernel(head, slots, has_rival);
                self.line("#else");
                self.out.unconfirmed(name, "");
                self.line("#endif");
            }
            Role::Part {
                condition,
                device,
                spelled,
            } => {
                let (own, subject) = (&head.parameters[0], Subject::Kernel(name));
                self.line(&format!("#if {condition}"));
                self.need(subject, &own.ty.leaf().shape);
                self.widths(head, subject);
                *spelled = match device {
                    Some((parameter, Some(name))) => as_written(parameter, name),
                    Some((parameter, None)) => self.spell(&parameter.ty),
                    None => {
                        self.explanations(head, subject);
                        self.spell(&own.ty)
                    }
                };
                self.line("#endif");
            }
        }
    }

    /// A prototype's parameters as code and for a message, from the types of the head's own. An
    /// optional one is a macro, since a check is one line.
    pub(super) fn parameter_list(
        &mut self,
        own: Vec<String>,
        slots: &[Slot],
    ) -> Option<(String, String)> {
        if slots.is_empty() {
            let list = if own.is_empty() {
                "void".to_owned()
            } else {
                own.join(", ")
            };
            return Some((list.clone(), list));
        }
        let (mut code, mut shown, mut own) = (Vec::new(), Vec::new(), own.into_iter());
        // When some parameter comes before the next one, unless one always does.
        let mut earlier = Some("0".to_owned());
        for slot in slots {
            let (condition, ty) = match slot {
                Slot::Own => (None, own.next()?),
                Slot::Apart(condition, ty) => (condition.as_deref(), ty.clone()?),
            };
            if condition.is_none() && code.is_empty() {
                code.push(ty.clone());
            } else if condition.is_none() && earlier.is_none() {
                code.push(format!(", {ty}"));
            } else {
                self.out.count += 1;
                let name = format!("clu_slot_{}", self.out.count);
                let (exists, follows) =
                    (condition.unwrap_or("1"), earlier.as_deref().unwrap_or("1"));
                self.line(&format!(
                    "#if !({exists})\n#define {name}\n#elif {follows}\n#define {name} , {ty}\n\
                     #else\n#define {name} {ty}\n#endif"
                ));
                code.push(name);
            }
            earlier = earlier
                .zip(condition)
                .map(|(earlier, own)| format!("{earlier} || ({own})"));
            shown.push(if condition.is_some() {
                format!("perhaps {ty}")
            } else {
                ty
            });
        }
        Some((code.join(" "), shown.join(", ")))
    }
}

impl Checks {
    /// Adds a kernel by which the runtime learns that `kernel`, if it exists, is not confirmed.
    /// `advice` are the options to generate with.
    pub fn unconfirmed(&mut self, kernel: &str, advice: &str) {
        let expected = &format!("clu_unconfirmed_{kernel}");
        let row = Check {
            expected,
            cause: advice,
            ..Check::new(Subject::Kernel(kernel), CheckKind::Branch)
        };
        self.row(&marker_kernel(expected), row);
    }
}

pub(crate) fn marker_kernel(name: &str) -> String {
    // NVIDIA cannot give argument info for a program in which a kernel has no parameter.
    format!("__kernel void {name}(char clu_unused) {{}}")
}

/// A pointer's type, with `name` for the type that its declarator starts from.
fn as_written(parameter: &ParameterHead, name: &str) -> Option<String> {
    let ((_, base), target) = (parameter.base.as_ref()?, parameter.ty.element()?);
    match base.shape {
        Shape::Pointer(_) => Some(name.to_owned()),
        _ => (target.depth() == base.depth()).then(|| format!("{}{name} *", qualifiers(&target))),
    }
}
