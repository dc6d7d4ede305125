//! For one public item, the code that stops compiling if the item changes.

use std::collections::BTreeMap;

use serde_json::Value;

use crate::names::{Names, item};
use crate::types::{Generics, Printer, angled, safety};
use crate::{list, text, variant};

pub struct Witnesses<'a> {
    docs: &'a Value,
    names: &'a Names<'a>,
    lines: Vec<String>,
}

impl<'a> Witnesses<'a> {
    pub fn of(docs: &'a Value, names: &'a Names<'a>, path: &str, id: &Value) -> Vec<String> {
        let lines = vec![format!("use {path} as _;")];
        let mut all = Self { docs, names, lines };
        if all.add(path, item(docs, id)).is_none() {
            eprintln!("{path} is checked in part: it mentions what users cannot name");
        }
        all.lines
    }

    fn printer<'b>(&self, own: &'b str, elided: &'b str) -> Printer<'b>
    where
        'a: 'b,
    {
        let &Self { docs, names, .. } = self;
        Printer {
            docs,
            names,
            own,
            elided,
        }
    }

    /// Adds a function, which `signature` and `body` follow.
    fn function(&mut self, start: &str, generics: &Generics, signature: &str, body: &str) {
        let (declared, clause) = (angled(&generics.declared), generics.where_clause());
        let number = self.lines.len();
        let line = format!("{start}fn _{number}{declared}{signature}{clause} {{ {body} }}");
        self.lines.push(line);
    }

    fn add(&mut self, path: &str, declaration: &Value) -> Option<()> {
        let (kind, it) = variant(&declaration["inner"]);
        let plain = self.printer("S", "'_");
        if let "function" | "constant" | "static" = kind {
            return self.value(path, declaration, "", &Generics::default());
        }
        let generics = plain.generics(&it["generics"])?;
        let own = format!("{path}{}", angled(&generics.passed));
        let body = match kind {
            "type_alias" => format!("let _: {} = it;", plain.ty(&it["type"])?),
            "struct" => self.structure(path, declaration, &own)?,
            "enum" => self.enumeration(path, declaration, &own)?,
            "trait" => return self.interface(it, &own, &generics),
            _ => return Some(()),
        };
        self.function("", &generics, &format!("(it: {own})"), &body);
        self.implementations(&it["impls"])
    }

    /// Calls a function with arguments of its own types, or reads a constant.
    fn value(&mut self, path: &str, item: &Value, own: &str, outer: &Generics) -> Option<()> {
        let (kind, it) = variant(&item["inner"]);
        if kind != "function" {
            let output = self.printer(own, "'static").output(&it["type"])?;
            self.function("const ", outer, &format!("(){output}"), path);
            return Some(());
        }
        let inner = self.printer(own, "'_").generics(&it["generics"])?;
        let (signature, generics) = self.signature(it, own, false)?;
        let types = inner.passed.iter().filter(|name| !name.starts_with('\''));
        let types = angled(&types.cloned().collect::<Vec<_>>());
        let count = list(&it["sig"]["inputs"]).len();
        let arguments: Vec<_> = (0..count).map(|index| format!("a{index}")).collect();
        let separator = if types.is_empty() { "" } else { "::" };
        let call = format!("{path}{separator}{types}({})", arguments.join(", "));
        let is_const = it["header"]["is_const"] == true;
        let start = if is_const { "const " } else { "" }.to_owned() + safety(&it["header"]);
        self.function(&start, &outer.clone().and(&generics), &signature, &call);
        Some(())
    }

    /// Outside a method, the lifetime that a result takes from `&self` needs a name.
    fn signature(&self, it: &Value, own: &str, is_method: bool) -> Option<(String, Generics)> {
        let plain = self.printer(own, "'_");
        let (mut generics, mut result) = (plain.generics(&it["generics"])?, plain);
        let mut inputs = Vec::new();
        for (index, input) in list(&it["sig"]["inputs"]).iter().enumerate() {
            let (name, ty) = (&input[0], &input[1]);
            inputs.push(match ty.get("borrowed_ref") {
                _ if name == "self" && is_method => format!("self: {}", plain.ty(ty)?),
                Some(borrow) if name == "self" && borrow["lifetime"].is_null() => {
                    (generics, result) = (generics.declaring("'it"), self.printer(own, "'it"));
                    format!("a0: {}", result.ty(ty)?)
                }
                _ => format!("a{index}: {}", plain.ty(ty)?),
            });
        }
        let output = result.output(&it["sig"]["output"])?;
        Some((format!("({}){output}", inputs.join(", ")), generics))
    }

    /// A pattern that is as exhaustive as a user's may be, and a check of each field's type.
    fn fields(&self, declaration: &Value, own: &str) -> Option<(String, String)> {
        let (kind, shape) = variant(&variant(&declaration["inner"]).1["kind"]);
        let is_tuple = kind == "tuple";
        let ids = list(if is_tuple { shape } else { &shape["fields"] });
        let (mut patterns, mut checks) = (Vec::new(), String::new());
        for field in ids.iter().map(|id| item(self.docs, id)) {
            if let Some(name) = field["name"].as_str() {
                let printer = self.printer(own, "'_");
                let ty = printer.ty(&field["inner"]["struct_field"])?;
                let label = format!("{name}: ");
                patterns.push(format!("{}f_{name}", if is_tuple { "" } else { &label }));
                checks += &format!("let _: {ty} = *f_{name}; ");
            } else {
                patterns.push("_".into());
            }
        }
        let is_private = shape["has_stripped_fields"] == true || ids.contains(&Value::Null);
        if is_tuple && is_private {
            return Some((" { .. }".into(), String::new()));
        }
        if is_private || is_open(declaration) {
            patterns.push("..".into());
        }
        let pattern = match patterns.join(", ") {
            all if is_tuple => format!("({all})"),
            all if shape.is_null() && all.is_empty() => all,
            all => format!(" {{ {all} }}"),
        };
        Some((pattern, checks))
    }

    fn structure(&self, path: &str, declaration: &Value, own: &str) -> Option<String> {
        let (pattern, checks) = self.fields(declaration, own)?;
        Some(format!("let {path}{pattern} = &it; {checks}"))
    }

    fn enumeration(&self, path: &str, declaration: &Value, own: &str) -> Option<String> {
        let it = &declaration["inner"]["enum"];
        let mut arms = String::new();
        for case in list(&it["variants"]).iter().map(|id| item(self.docs, id)) {
            let ((pattern, checks), name) = (self.fields(case, own)?, text(&case["name"]));
            arms += &format!("\n        {path}::{name}{pattern} => {{ {checks}}}");
        }
        if is_open(declaration) || it["has_stripped_variants"] == true {
            arms += "\n        _ => {}";
        }
        Some(format!("match &it {{{arms}\n    }}"))
    }

    /// Uses each member through a bound, and implements the trait unless it is sealed.
    fn interface(&mut self, it: &Value, own: &str, generics: &Generics) -> Option<()> {
        let bounded = generics.clone().declaring(&format!("S: {own}"));
        let mut required = String::new();
        for member in list(&it["items"]).iter().map(|id| item(self.docs, id)) {
            let (name, (kind, inner)) = (text(&member["name"]), variant(&member["inner"]));
            let path = format!("<S as {own}>::{name}");
            if kind == "assoc_type" {
                self.function("", &bounded, &format!("(_: &{path})"), "");
                required += &format!("type {name} = u8; ");
                continue;
            }
            self.value(&path, member, "S", &bounded)?;
            if kind == "assoc_const" && inner["value"].is_null() {
                let ty = self.printer("Self", "'static").ty(&inner["type"])?;
                required += &format!("const {name}: {ty} = panic!(); ");
            } else if inner["has_body"] == false {
                let (signature, own) = self.signature(inner, "Self", true)?;
                let (start, declared) = (safety(&inner["header"]), angled(&own.declared));
                let clause = own.where_clause();
                required +=
                    &format!("{start}fn {name}{declared}{signature}{clause} {{ panic!() }} ");
            }
        }
        self.implementations(&it["implementations"]);
        if let Some(bounds) = self.printer("Self", "'_").bounds(&it["bounds"]) {
            let (start, declared) = (
                safety(it),
                angled(&generics.clone().declaring("X").declared),
            );
            self.lines.push(format!(
                "struct Mine<X>(X); \
                 {start}impl{declared} {own} for Mine<X> where Self: {bounds} {{ {required}}}"
            ));
        }
        Some(())
    }

    /// Calls the methods, and asks for the traits, `Send` and its kin included.
    fn implementations(&mut self, ids: &Value) -> Option<()> {
        let mut traits: BTreeMap<_, Vec<String>> = BTreeMap::new();
        let mut whole = Some(());
        for id in list(ids) {
            let it = &item(self.docs, id)["inner"]["impl"];
            let members = list(&it["items"]).iter().map(|id| item(self.docs, id));
            if it["is_negative"] == true || !it["blanket_impl"].is_null() {
                continue;
            }
            let Some(own) = self.printer("", "'own").ty(&it["for"]) else {
                continue;
            };
            let printer = self.printer(&own, "'own");
            let Some(generics) = printer.generics(&it["generics"]) else {
                continue;
            };
            let generics = generics.declaring("'own");
            if it["trait"].is_null() {
                for member in members {
                    let path = format!("<{own}>::{}", text(&member["name"]));
                    whole = self.value(&path, member, &own, &generics).and(whole);
                }
            } else if let Some(bound) = bound(printer, &it["trait"], members) {
                let key = (own.clone(), generics.declared, generics.predicates);
                traits.entry(key).or_default().push(bound);
            }
        }
        for ((own, declared, predicates), bounds) in traits {
            let generics = Generics {
                declared,
                predicates,
                ..Generics::default()
            };
            let bounds = bounds.join(" + ");
            let signature = format!("(it: &'own {own}) -> &'own (impl {bounds} + ?Sized)");
            self.function("", &generics, &signature, "it");
        }
        whole
    }
}

/// A trait, with the types that an implementation gives it.
fn bound<'v>(
    printer: Printer<'_>,
    path: &Value,
    members: impl Iterator<Item = &'v Value>,
) -> Option<String> {
    let mut bound = printer.path(path)?;
    for member in members {
        if let Some(it) = member["inner"].get("assoc_type") {
            let (name, ty) = (text(&member["name"]), printer.ty(&it["type"])?);
            bound = match bound.strip_suffix('>') {
                Some(open) => format!("{open}, {name} = {ty}>"),
                None => format!("{bound}<{name} = {ty}>"),
            };
        }
    }
    Some(bound)
}

fn is_open(declaration: &Value) -> bool {
    list(&declaration["attrs"])
        .iter()
        .any(|it| it == "non_exhaustive")
}
