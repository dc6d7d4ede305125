//! The lines of a bundle that turn the integers of the host's choices into macros.

use std::fmt::Write;

pub(super) use clu_interface::VALUE_MACRO_PREFIX as PREFIX;
use clu_interface::{Check, CheckKind, Subject};

use crate::checks::Checks;
use crate::model::{Choice, Domain, Program};

/// It holds no default, so that a binary serves wrappers that differ only in those. Where no integer
/// is passed, as without a runtime, a `-D` of the macro itself counts.
pub(super) fn prologue(choices: &[Choice]) -> String {
    let mut out = String::new();
    for Choice { name, domain, .. } in choices {
        let passed = format!("{PREFIX}{name}");
        let (when_passed, otherwise) = match domain {
            Domain::Variant { values, .. } => {
                let cases = values.iter().enumerate().map(|(index, (text, _))| {
                    format!("#if {passed} == {index}\n#define {name} {text}\n#endif\n")
                });
                let (first, _) = &values[0];
                let otherwise =
                    format!("#define {passed} 0\n#ifndef {name}\n#define {name} {first}\n#endif\n");
                (cases.collect(), otherwise)
            }
            Domain::Setting(_) => (
                format!("#define {name} {passed}\n"),
                format!("#define {passed} {name}\n"),
            ),
            Domain::Flag => (
                format!("#if {passed}\n#define {name} 1\n#endif\n"),
                format!("#ifdef {name}\n#define {passed} 1\n#else\n#define {passed} 0\n#endif\n"),
            ),
        };
        _ = write!(
            out,
            "#ifdef {passed}\n#undef {name}\n{when_passed}#else\n{otherwise}#endif\n"
        );
    }
    out
}

impl Program {
    /// The bundle for a compiler that no runtime of clu drives: it starts with the default of each
    /// choice.
    pub fn standalone_bundle(&self) -> Vec<u8> {
        let defaults = self
            .choices
            .iter()
            .filter_map(|Choice { name, default, .. }| {
                let (passed, value) = (format!("{PREFIX}{name}"), (*default)?);
                Some(format!(
                    "#if !defined({passed}) && !defined({name})\n#define {passed} {value}\n#endif\n"
                ))
            });
        [String::from_iter(defaults).as_bytes(), &self.bundle].concat()
    }
}

/// Added source, or a branch of the device's, could have set the macro again.
pub(super) fn confirm_values(choices: &[Choice], checks: &mut Checks) {
    for Choice { name, domain, .. } in choices {
        let differs = match domain {
            Domain::Variant { .. } => continue,
            Domain::Setting(_) => format!("!defined({name}) || ({name}) != ({PREFIX}{name})"),
            Domain::Flag => format!("defined({name}) != {PREFIX}{name}"),
        };
        let row = Check {
            part: name,
            expected: "the host's choice",
            ..Check::new(Subject::Program, CheckKind::Value)
        };
        checks.line(&format!("#if {differs}"));
        checks.assert("0", row);
        checks.line("#endif");
    }
}
