//! Why a kernel may see another value of a constant than generation found.

use crate::text::symbol::{Interner, Symbol};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Doubt {
    /// It follows from this macro, which the device or its compiler defines or not.
    Device(Symbol),
    AddressWidth,
    /// This name meant something else to earlier code.
    Redefined(Symbol),
    /// A macro that is no constant has its name.
    Hidden,
    Overflow,
    OutOfRange,
    TooWide,
}

impl Doubt {
    /// A clause that can follow "because".
    pub fn reason(self, names: &Interner) -> String {
        match self {
            Self::Device(name) => {
                format!("it depends on the device's macro `{}`", names.text(name))
            }
            Self::AddressWidth => "it depends on the width of the device's addresses".into(),
            Self::Redefined(name) => {
                format!(
                    "`{}` had another value earlier in the file",
                    names.text(name)
                )
            }
            Self::Hidden => "a later macro of the same name hides it".into(),
            Self::Overflow => "a signed integer overflows in it, which C leaves undefined".into(),
            Self::OutOfRange => {
                "it converts a number that its integer type cannot hold, which C leaves undefined"
                    .into()
            }
            Self::TooWide => "it is wider than 64 bits, and the host has only the low 64".into(),
        }
    }
}
