//! A macro whose value the host chooses.

use std::borrow::Cow;

/// With a choice's name, the macro by which a runtime gives a build its integer.
pub const VALUE_MACRO_PREFIX: &str = "clu_value_";

/// With a number, the kernel that a build has if it has an optional parameter.
pub const PRESENCE_KERNEL_PREFIX: &str = "clu_has_";

/// How the host chooses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ChoiceKind {
    /// By type. Its integer is the position of its value.
    Variant,
    /// By value.
    Setting,
    /// By defining it or not. Its integer is 1 or 0.
    Flag,
}

/// A `variant`, `setting` or `flag` of a program. At run time each is one integer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ChoiceInfo {
    name: Cow<'static, str>,
    kind: ChoiceKind,
    values: Cow<'static, str>,
    default: Option<i64>,
}

impl ChoiceInfo {
    /// Describes a choice at compile time. `values` are joined by `, `, with a setting's in decimal.
    pub const fn new(name: &'static str, kind: ChoiceKind, values: &'static str) -> Self {
        Self {
            name: Cow::Borrowed(name),
            kind,
            values: Cow::Borrowed(values),
            default: None,
        }
    }

    /// Describes a choice at run time.
    pub fn owned(name: impl Into<String>, kind: ChoiceKind, values: &[String]) -> Self {
        Self {
            name: Cow::Owned(name.into()),
            kind,
            values: Cow::Owned(values.join(", ")),
            default: None,
        }
    }

    /// Sets its integer for where the host does not choose.
    #[must_use]
    pub const fn with_default(mut self, integer: i64) -> Self {
        self.default = Some(integer);
        self
    }

    /// The macro.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// How the host chooses.
    pub fn kind(&self) -> ChoiceKind {
        self.kind
    }

    /// The values that it may have. A flag has none, nor has a setting that takes any integer.
    pub fn values(&self) -> impl Iterator<Item = &str> {
        self.values.split_terminator(", ")
    }

    /// Its integer where the host does not choose.
    pub fn default(&self) -> Option<i64> {
        self.default
    }
}
