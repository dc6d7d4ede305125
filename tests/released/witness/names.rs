//! The paths by which a user can name things.

use std::collections::BTreeMap;

use serde_json::Value;

use crate::{list, text, variant};

/// An item of this crate, or null.
pub fn item<'a>(docs: &'a Value, id: &Value) -> &'a Value {
    &docs["index"][id.to_string()]
}

/// Where an item is defined, which may be a private module.
fn origin<'a>(docs: &'a Value, id: &Value) -> Vec<&'a str> {
    let path = &docs["paths"][id.to_string()]["path"];
    list(path).iter().map(text).collect()
}

fn crate_name(docs: &Value) -> &str {
    text(&item(docs, &docs["root"])["name"])
}

/// Each public path of a crate, with its item's id.
pub fn exports(docs: &Value) -> Vec<(String, Value)> {
    let mut found = Vec::new();
    walk(docs, &docs["root"], crate_name(docs), &mut found);
    found.sort_by(|a, b| a.0.cmp(&b.0));
    found
}

fn walk(docs: &Value, module: &Value, prefix: &str, found: &mut Vec<(String, Value)>) {
    for id in list(&item(docs, module)["inner"]["module"]["items"]) {
        let (name, id) = match variant(&item(docs, id)["inner"]) {
            ("use", import) if import["is_glob"] == true => {
                walk(docs, &import["id"], prefix, found);
                continue;
            }
            ("use", import) => (text(&import["name"]), &import["id"]),
            _ => (text(&item(docs, id)["name"]), id),
        };
        let path = format!("{prefix}::{name}");
        walk(docs, id, &path, found);
        found.push((path, id.clone()));
    }
}

pub struct Names<'a> {
    crates: Vec<&'a str>,
    public: BTreeMap<Vec<&'a str>, String>,
}

impl<'a> Names<'a> {
    /// The first crate that exports an item names it, so a re-export must stay the same type.
    pub fn of(crates: &'a [Value]) -> Self {
        let mut public = BTreeMap::new();
        for docs in crates {
            for (path, id) in exports(docs) {
                public.entry(origin(docs, &id)).or_insert(path);
            }
        }
        let crates = crates.iter().map(crate_name).collect();
        Self { crates, public }
    }

    /// `None` for what users cannot name.
    pub fn path(&self, docs: &Value, id: &Value) -> Option<String> {
        let origin = origin(docs, id);
        match origin[..] {
            [] => None,
            [owner, ..] if self.crates.contains(&owner) => self.public.get(&origin).cloned(),
            // No use as a bound, or not stable.
            [
                ..,
                "Drop" | "Freeze" | "StructuralPartialEq" | "UnsafeUnpin",
            ] => None,
            ["core" | "alloc" | "std", module, .., name] => Some(format!("std::{module}::{name}")),
            [owner, .., name] => Some(format!("{owner}::{name}")),
            [_] => None,
        }
    }
}
