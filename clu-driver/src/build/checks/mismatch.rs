//! The words for a failed check. The C runtime has the same.

use std::fmt;

use clu_interface::{Check, CheckKind, Subject};

const ANY_CAUSE: &str = "a -D among the build options, or a device with 32-bit addresses";

/// One way in which a device's interface differs from the generated one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mismatch {
    pub(crate) place: Place,
    pub(crate) fault: String,
    pub(crate) cause: Option<String>,
}

/// What differs, and perhaps its parameter or field.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Place {
    Program,
    Kernel(String, Option<String>),
    Type(String, Option<String>),
}

impl Place {
    /// A parameter that has no name goes by its place, from 1.
    pub fn parameter(kernel: &str, name: &str, index: u32) -> Self {
        let name = match name {
            "" => format!("#{}", index.saturating_add(1)),
            name => name.to_owned(),
        };
        Self::Kernel(kernel.to_owned(), Some(name))
    }

    fn of(check: &Check<'_>) -> Self {
        let part = Some(check.part).filter(|it| !it.is_empty() && check.kind != CheckKind::Value);
        match (check.subject, part) {
            (Subject::Program, _) => Self::Program,
            (Subject::Kernel(name), None) => Self::Kernel(name.to_owned(), None),
            (Subject::Kernel(name), Some(part)) => match part.parse() {
                Ok(index) => Self::parameter(name, "", index),
                Err(_) => Self::parameter(name, part, 0),
            },
            (Subject::Type(name), _) => Self::Type(name.to_owned(), part.map(str::to_owned)),
        }
    }
}

impl Mismatch {
    /// `sentence` is the fault and its cause, if they are worded already.
    pub(crate) fn of(check: &Check<'_>, sentence: Option<&str>) -> Self {
        let (fault, cause) = sentence.map_or_else(|| word(check), |text| (text.to_owned(), None));
        let place = Place::of(check);
        Self {
            place,
            fault,
            cause,
        }
    }

    /// The kernel or type that differs.
    pub fn subject(&self) -> Subject<'_> {
        match &self.place {
            Place::Program => Subject::Program,
            Place::Kernel(name, _) => Subject::Kernel(name),
            Place::Type(name, _) => Subject::Type(name),
        }
    }

    /// What differs and how, without the cause.
    pub fn summary(&self) -> String {
        let (sort, name, part_sort, part) = match &self.place {
            Place::Program => return self.fault.clone(),
            Place::Kernel(name, part) => ("kernel", name, "parameter", part),
            Place::Type(name, part) => ("type", name, "field", part),
        };
        match part {
            Some(part) => format!("{sort} `{name}`, {part_sort} `{part}`: {}", self.fault),
            None => format!("{sort} `{name}`: {}", self.fault),
        }
    }

    /// The likely cause.
    pub fn cause(&self) -> Option<&str> {
        self.cause.as_deref()
    }

    pub(crate) fn names_parameter(&self) -> bool {
        matches!(self.place, Place::Kernel(_, Some(_)))
    }
}

impl fmt::Display for Mismatch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.summary())?;
        (self.cause()).map_or(Ok(()), |cause| write!(f, "; likely cause: {cause}"))
    }
}

/// The fault, and its likely cause where that is not part of it.
fn word(check: &Check<'_>) -> (String, Option<String>) {
    let Check { part, expected, .. } = check;
    let (generated, compiled) = match check.kind {
        CheckKind::Signature => (format!("for ({expected})"), "signature"),
        CheckKind::Parameter | CheckKind::Field | CheckKind::Uses => {
            (format!("for {expected}"), "type")
        }
        CheckKind::Size => (format!("with {expected} bytes"), "size"),
        CheckKind::Offset => (format!("at offset {expected}"), "offset"),
        CheckKind::Value => (format!("with `{part}` as {expected}"), "value"),
        CheckKind::Width => {
            let fault = format!(
                "generated for `{expected}`, which has another size on this device; \
                 use a type of fixed size, such as `long`"
            );
            return (fault, None);
        }
        CheckKind::ByteOrder => {
            let fault = "generated for the host's byte order, but this device has the other";
            return (fault.to_owned(), None);
        }
        CheckKind::Branch => {
            let options = match check.cause {
                "" => "the macros that this build has",
                options => options,
            };
            let fault = format!(
                "on this device it, or a type that it takes, comes from a branch that generation \
                 did not take, so its interface cannot be confirmed; generate with {options}"
            );
            return (fault, None);
        }
    };
    let cause = match check.cause {
        "" => ANY_CAUSE.to_owned(),
        directive => format!("the device answers {directive} otherwise"),
    };
    let fault = format!("generated {generated}, but this device compiled another {compiled}");
    (fault, Some(cause))
}
