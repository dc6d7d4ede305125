//! Types, bounds and generics as source. `None` stands for what users cannot name.

use serde_json::Value;

use crate::names::Names;
use crate::{list, text, variant};

#[derive(Clone, Copy)]
pub struct Printer<'a> {
    pub docs: &'a Value,
    pub names: &'a Names<'a>,
    /// What to write for `Self`.
    pub own: &'a str,
    /// What to write for a lifetime that is left out.
    pub elided: &'a str,
}

/// Generic parameters, as they are declared and passed.
#[derive(Clone, Default)]
pub struct Generics {
    pub declared: Vec<String>,
    pub passed: Vec<String>,
    pub predicates: Vec<String>,
}

impl Generics {
    pub fn and(mut self, other: &Self) -> Self {
        self.declared.extend_from_slice(&other.declared);
        self.declared.sort_by_key(|it| !it.starts_with('\''));
        self.predicates.extend_from_slice(&other.predicates);
        self
    }

    pub fn declaring(self, parameter: &str) -> Self {
        let declared = vec![parameter.to_owned()];
        self.and(&Self {
            declared,
            ..Self::default()
        })
    }

    pub fn where_clause(&self) -> String {
        match self.predicates.join(", ") {
            all if all.is_empty() => all,
            all => format!(" where {all}"),
        }
    }
}

pub fn angled(items: &[String]) -> String {
    match items {
        [] => String::new(),
        _ => format!("<{}>", items.join(", ")),
    }
}

fn each(values: &Value, print: impl FnMut(&Value) -> Option<String>) -> Option<Vec<String>> {
    list(values).iter().map(print).collect()
}

impl Printer<'_> {
    pub fn ty(self, ty: &Value) -> Option<String> {
        let (kind, it) = variant(ty);
        let is_mutable = it["is_mutable"] == true;
        Some(match kind {
            "generic" if it == "Self" => self.own.into(),
            "primitive" if it == "never" => "!".into(),
            "generic" | "primitive" => text(it).into(),
            "resolved_path" => self.path(it)?,
            "tuple" => format!("({})", each(it, |it| Some(self.ty(it)? + ","))?.concat()),
            "slice" => format!("[{}]", self.ty(it)?),
            "array" => format!("[{}; {}]", self.ty(&it["type"])?, text(&it["len"])),
            "raw_pointer" if is_mutable => format!("*mut {}", self.ty(&it["type"])?),
            "raw_pointer" => format!("*const {}", self.ty(&it["type"])?),
            "borrowed_ref" => {
                let access = if is_mutable { "mut " } else { "" };
                let lifetime = self.lifetime(&it["lifetime"]);
                format!("&{lifetime} {access}{}", self.ty(&it["type"])?)
            }
            "impl_trait" => format!("(impl {})", self.bounds(it)?),
            "dyn_trait" => {
                let mut bounds = each(&it["traits"], |it| self.path(&it["trait"]))?;
                bounds.extend(it["lifetime"].as_str().map(String::from));
                format!("(dyn {})", bounds.join(" + "))
            }
            "function_pointer" => {
                let inputs = each(&it["sig"]["inputs"], |it| self.anew().ty(&it[1]))?.join(", ");
                let (abi, _) = variant(&it["header"]["abi"]);
                let abi = abi.replace("System", "system");
                let output = self.anew().output(&it["sig"]["output"])?;
                let safety = safety(&it["header"]);
                format!("{safety}extern {abi:?} fn({inputs}){output}")
            }
            "qualified_path" => {
                let (owner, name) = (self.ty(&it["self_type"])?, text(&it["name"]));
                let arguments = self.arguments(&it["args"])?;
                format!(
                    "<{owner} as {}>::{name}{arguments}",
                    self.path(&it["trait"])?
                )
            }
            _ => panic!("an unknown kind of type: {ty}"),
        })
    }

    /// For a signature within a type, which has lifetimes of its own.
    fn anew(self) -> Self {
        let elided = "'_";
        Self { elided, ..self }
    }

    fn lifetime(self, lifetime: &Value) -> String {
        let named = lifetime.as_str().filter(|name| *name != "'_");
        named.unwrap_or(self.elided).into()
    }

    pub fn output(self, ty: &Value) -> Option<String> {
        match ty {
            Value::Null => Some(String::new()),
            _ => Some(format!(" -> {}", self.ty(ty)?)),
        }
    }

    pub fn path(self, path: &Value) -> Option<String> {
        Some(self.names.path(self.docs, &path["id"])? + &self.arguments(&path["args"])?)
    }

    fn arguments(self, arguments: &Value) -> Option<String> {
        let (kind, it) = variant(arguments);
        if kind == "parenthesized" {
            let inputs = each(&it["inputs"], |it| self.anew().ty(it))?.join(", ");
            return Some(format!("({inputs}){}", self.anew().output(&it["output"])?));
        }
        let mut all = each(&it["args"], |argument| match variant(argument) {
            ("lifetime", it) => Some(self.lifetime(it)),
            ("type", it) => self.ty(it),
            (_, it) => Some(text(&it["expr"]).into()),
        })?;
        all.extend(each(&it["constraints"], |constraint| {
            let name = text(&constraint["name"]);
            Some(match variant(&constraint["binding"]) {
                ("equality", it) => format!("{name} = {}", self.ty(&it["type"])?),
                (_, it) => format!("{name}: {}", self.bounds(it)?),
            })
        })?);
        Some(angled(&all))
    }

    pub fn bounds(self, bounds: &Value) -> Option<String> {
        let bounds = each(bounds, |bound| match variant(bound) {
            ("outlives", it) => Some(self.lifetime(it)),
            ("use", it) => {
                let captured = each(it, |it| Some(text(variant(it).1).into()))?;
                Some(format!("use<{}>", captured.join(", ")))
            }
            (_, it) if it["modifier"] == "maybe" => Some("?Sized".into()),
            (_, it) => self.path(&it["trait"]),
        });
        Some(bounds?.join(" + "))
    }

    pub fn generics(self, generics: &Value) -> Option<Generics> {
        let mut all = Generics::default();
        for parameter in list(&generics["params"]) {
            let name = text(&parameter["name"]);
            let declared = match variant(&parameter["kind"]) {
                (_, it) if it["is_synthetic"] == true => continue,
                ("type", it) => format!("{name}: {}", self.bounds(&it["bounds"])?),
                ("const", it) => format!("const {name}: {}", self.ty(&it["type"])?),
                (_, it) => {
                    let outlived = each(&it["outlives"], |it| Some(self.lifetime(it)))?;
                    format!("{name}: {}", outlived.join(" + "))
                }
            };
            all.declared.push(declared.trim_end_matches(": ").into());
            all.passed.push(name.into());
        }
        all.predicates = each(&generics["where_predicates"], |predicate| {
            let (_, it) = variant(predicate);
            let (ty, bounds) = (self.ty(&it["type"])?, self.bounds(&it["bounds"])?);
            Some(format!("{ty}: {bounds}"))
        })?;
        Some(all)
    }
}

/// `unsafe ` if a function or trait is.
pub fn safety(header: &Value) -> &'static str {
    match header["is_unsafe"].as_bool() {
        Some(true) => "unsafe ",
        _ => "",
    }
}
