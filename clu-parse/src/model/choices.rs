//! What `#pragma clu` lets the host choose, and what follows from that.
//!
//! Every choice is one integer at run time: the position of a variant's value, the value of a
//! setting, or 0 or 1 for a flag. A runtime passes it as `-D clu_value_NAME=INTEGER`. The bundle
//! defines the macro from that, and its checks confirm it.

use clu_interface::Expr;

use super::{Constant, Kernel, Location, Program, Scalar, Type};

/// A macro whose value the host chooses.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Choice {
    /// The macro.
    pub name: String,
    /// What it may be.
    pub domain: Domain,
    /// Its integer where the host does not choose. Only a setting without listed values may lack it.
    pub default: Option<i64>,
    /// Whether a `-D` gave that default.
    pub is_set_by_option: bool,
    /// The comment above or beside the pragma.
    pub doc: String,
    /// Where it is declared.
    pub location: Location,
}

/// What a choice may be.
#[derive(Clone, Debug, PartialEq)]
pub enum Domain {
    /// A `variant`, chosen by type.
    Variant {
        /// The `TYPE` after `as`, or else the macro.
        type_name: String,
        /// Each value as written, with the type that selects it. The types all differ.
        values: Vec<(String, Type)>,
    },
    /// A `setting` with these values; any integer if there are none.
    Setting(Vec<i64>),
    /// A `flag`.
    Flag,
}

/// The interface under one combination of the variants' values, whatever the settings and flags.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Variant {
    /// The position of its value in each choice that is a variant, in the order of those.
    pub values: Vec<usize>,
    /// Every variant has the same kernels in one order, with parameters of the same names and kinds.
    /// Where it lacks one, another variant's stands in its place.
    pub kernels: Vec<Kernel>,
    /// The types of [`Program::extra_types`](super::Program) in this variant.
    pub extra_types: Vec<(String, Type)>,
    /// The constants that differ between variants, and not with a setting or flag.
    pub constants: Vec<Constant>,
    /// The constants that change with a setting or flag.
    pub formulas: Vec<Formula>,
}

impl Program {
    /// The values of a variant as written: `REAL=double, INDEX=uint`.
    pub fn variant_name(&self, variant: &Variant) -> String {
        let lists = self
            .choices
            .iter()
            .filter_map(|choice| match &choice.domain {
                Domain::Variant { values, .. } => Some((&choice.name, values)),
                _ => None,
            });
        let values = lists.zip(&variant.values);
        let values = values.map(|((name, values), at)| format!("{name}={}", values[*at].0));
        values.collect::<Vec<_>>().join(", ")
    }
}

/// A constant that changes with a setting or flag.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Formula {
    /// Its name.
    pub name: String,
    /// Its type.
    pub scalar: Scalar,
    /// Its value, which reads only choices. Without it, only the device can tell.
    pub value: Option<Expr>,
    /// The comment above or beside it.
    pub doc: String,
}

/// Which builds have a parameter.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Presence {
    /// A build has the parameter if it has a kernel named `clu_has_` and this number.
    pub marker: usize,
    /// The condition for people to read: `BIASED`, `STEP > 1`.
    pub condition: String,
}
