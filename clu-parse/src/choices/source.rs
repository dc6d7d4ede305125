//! The lines of a bundle that turn the integers of the host's choices into macros.

use std::fmt::Write;

use clu_interface::{Check, CheckKind, Subject};

use crate::checks::Checks;
use crate::model::{Choice, Domain};

/// A runtime passes each choice as a macro of this prefix and the choice's name.
pub(super) const PREFIX: &str = "clu_value_";

/// Without a runtime, as after `clu bundle`, a choice follows a `-D` of its own name or its default.
pub(super) fn prologue(choices: &[Choice]) -> String {
    let mut out = String::new();
    for Choice {
        name,
        domain,
        default,
        ..
    } in choices
    {
        let passed = format!("{PREFIX}{name}");
        let (when_passed, otherwise) = match domain {
            Domain::Variant { values, .. } => {
                let cases = values.iter().enumerate().map(|(index, (text, _))| {
                    format!("#if {passed} == {index}\n#define {name} {text}\n#endif\n")
                });
                let index = default.unwrap_or(0);
                let (text, _) = &values[index as usize];
                let otherwise = format!(
                    "#define {passed} {index}\n#ifndef {name}\n#define {name} {text}\n#endif\n"
                );
                (cases.collect(), otherwise)
            }
            Domain::Setting(_) => {
                let default = default.map_or(String::new(), |value| {
                    format!("#ifndef {name}\n#define {name} {value}\n#endif\n")
                });
                (
                    format!("#define {name} {passed}\n"),
                    format!("{default}#define {passed} {name}\n"),
                )
            }
            Domain::Flag => {
                let default = match default {
                    Some(1) => format!("#undef {name}\n#define {name} 1\n"),
                    _ => String::new(),
                };
                (
                    format!("#if {passed}\n#define {name} 1\n#endif\n"),
                    format!(
                        "{default}#ifdef {name}\n#define {passed} 1\n#else\n#define {passed} 0\n#endif\n"
                    ),
                )
            }
        };
        _ = write!(
            out,
            "#ifdef {passed}\n#undef {name}\n{when_passed}#else\n{otherwise}#endif\n"
        );
    }
    out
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
