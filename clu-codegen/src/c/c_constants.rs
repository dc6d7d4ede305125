//! A file's constants in C: macros that are named after the file.
//!
//! Two files of one name may disagree on a constant. Then using it is an error that says so, and
//! all else works.

use clu_parse::model::Constant;

use super::text::put;
use super::{Header, constants, fingerprint};

struct Macro<'a> {
    name: &'a str,
    value: String,
    attribute: String,
    constant: &'a Constant,
}

pub(super) struct Macros<'a> {
    list: Vec<Macro<'a>>,
    /// It holds the fingerprint of the first file of this name that had constants.
    guard: String,
    hash: fingerprint::Fingerprint,
}

impl<'a> Macros<'a> {
    /// `None` if the program with this index has no constant outside its mirrored enums.
    pub fn new(header: &'a Header, index: usize) -> Option<Self> {
        let names = &header.names.programs[index];
        let varying = header.generics[index].constants.iter();
        let varying = varying.flat_map(|generic| &generic.forms);
        let fixed = header.programs[index].constants.iter();
        let all = fixed
            .chain(varying.map(|form| form.item))
            .zip(&names.constants);
        let list: Vec<Macro> = all
            .filter(|(constant, _)| header.enumerator(index, constant).is_none())
            .map(|(constant, name)| Macro {
                name,
                value: constants::literal(constant),
                attribute: constants::attribute(
                    &constant.name,
                    constant.uncertainty.as_deref(),
                    constants::ASK_IN_C,
                ),
                constant,
            })
            .collect();
        (!list.is_empty()).then(|| Self {
            guard: format!("CLU_CONSTANTS_{}", names.constant_prefix),
            hash: fingerprint::of_lines(list.iter().flat_map(|one| [one.name, &one.value])),
            list,
        })
    }

    pub fn define(&self, out: &mut String) {
        let Self { guard, hash, .. } = self;
        put!(out, "\n#ifndef {guard}\n#define {guard} 0x{hash}");
        for one in &self.list {
            constants::define(out, one.name, &one.value, &one.attribute, &one.constant.doc);
        }
        put!(out, "#endif");
    }

    /// For the case that another file came first. Readers need not see it, so it goes last.
    pub fn define_after_namesake(&self, out: &mut String) {
        let Self { guard, hash, .. } = self;
        put!(
            out,
            "
/* If another file of this name came first, a constant that both have cannot be used. */
#if {guard} != 0x{hash}"
        );
        for Macro {
            name,
            value,
            attribute,
            ..
        } in &self.list
        {
            // With the brackets it is an error in `#if` too.
            put!(
                out,
                "#ifdef {name}
#undef {name}
#define {name} CLU_TWO_FILES_HAVE_THIS_CONSTANT[0]
#else"
            );
            constants::define(out, name, value, attribute, "");
            put!(out, "#endif");
        }
        put!(out, "#endif");
    }
}
