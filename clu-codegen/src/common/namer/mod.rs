//! Turns names from OpenCL C into identifiers that a host language accepts.

mod c_words;
mod rust_words;

use std::collections::HashSet;
use std::fmt::Write;

/// The rules that identifiers follow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Dialect {
    Rust,
    /// C and C++ together, since a C header is also compiled as C++.
    C,
    /// What follows a prefix in a C name, where any word will do.
    Suffix,
}

/// Hands out the identifiers of one scope. A name that is unusable or taken gains `_` until it is
/// free, except that a Rust keyword becomes a raw identifier where it can.
#[derive(Clone, Debug)]
pub(crate) struct Namer {
    dialect: Dialect,
    taken: HashSet<String>,
}

impl Namer {
    pub fn new(dialect: Dialect) -> Self {
        Self {
            dialect,
            taken: HashSet::new(),
        }
    }

    /// Keeps names that the emitter itself uses from being handed out.
    pub fn reserving(mut self, names: &[&str]) -> Self {
        self.taken.extend(names.iter().map(|&name| name.to_owned()));
        self
    }

    /// Whether `name` has been handed out or reserved.
    pub fn is_taken(&self, name: &str) -> bool {
        self.taken.contains(name)
    }

    /// An identifier of its own for `name`, which may be any text.
    pub fn claim(&mut self, name: &str) -> String {
        let mut name = spell(self.dialect, name);
        while !self.is_free(&name) {
            name.push('_');
        }
        self.taken.insert(name.clone());
        if self.dialect == Dialect::Rust && rust_words::needs_raw(&name) {
            name.insert_str(0, "r#");
        }
        name
    }

    /// Identifiers for names of equal rank. Those that can keep their spelling are served first, so
    /// that `self` does not take the name of `self_`.
    pub fn claim_all<S: AsRef<str>>(&mut self, names: impl IntoIterator<Item = S>) -> Vec<String> {
        let kept: Vec<Result<String, S>> = names
            .into_iter()
            .map(|name| {
                let text = name.as_ref();
                if self.is_free(text) && spell(self.dialect, text) == text {
                    Ok(self.claim(text))
                } else {
                    Err(name)
                }
            })
            .collect();
        kept.into_iter()
            .map(|name| name.unwrap_or_else(|name| self.claim(name.as_ref())))
            .collect()
    }

    fn is_free(&self, name: &str) -> bool {
        let unusable = match self.dialect {
            Dialect::Rust => rust_words::is_unusable(name),
            Dialect::C => c_words::is_unusable(name),
            Dialect::Suffix => false,
        };
        !unusable && !self.is_taken(name)
    }
}

/// `text` in the characters of an identifier: `$` and other marks become `_`, and a letter that the
/// language refuses or warns about becomes its code, as in `u03b1`.
pub(crate) fn spell(dialect: Dialect, text: &str) -> String {
    let mut name = String::with_capacity(text.len());
    if dialect != Dialect::Suffix && text.bytes().next().is_none_or(|b| b.is_ascii_digit()) {
        name.push('_');
    }
    for character in text.chars() {
        match character {
            'a'..='z' | 'A'..='Z' | '0'..='9' => name.push(character),
            'À'..='Ö' | 'Ø'..='ö' | 'ø'..='ÿ' if dialect == Dialect::Rust => {
                name.push(character)
            }
            '\0'..='\x7f' => name.push('_'),
            _ => _ = write!(name, "u{:04x}", u32::from(character)),
        }
    }
    name
}

#[cfg(test)]
mod tests {
    use super::{Dialect, Namer};

    #[test]
    fn rust_names_are_raw_where_they_can_be() {
        let names = [
            "type", "self", "self_", "_", "a$b", "a_b", "größe", "α", "2d",
        ];
        assert_eq!(
            Namer::new(Dialect::Rust).claim_all(names),
            [
                "r#type", "self__", "self_", "__", "a_b_", "a_b", "größe", "u03b1", "_2d"
            ]
        );
    }

    #[test]
    fn c_names_avoid_keywords_macros_and_reserved_names() {
        let mut namer = Namer::new(Dialect::C).reserving(&["status"]);
        assert_eq!(
            namer.claim_all(["class", "errno", "status", "x", "x", "é"]),
            ["class_", "errno_", "status_", "x", "x_", "u00e9"]
        );
    }
}
