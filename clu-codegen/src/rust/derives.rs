//! The traits that the user asks mirrors to derive.

use clu_parse::Diagnostic;
use proc_macro2::TokenStream;
use quote::quote;

/// Traits that every mirror has.
const IMPLIED: [&str; 6] = ["Clone", "Copy", "Debug", "Default", "Pod", "Zeroable"];
const COMPARISONS: [&str; 5] = ["PartialEq", "Eq", "PartialOrd", "Ord", "Hash"];

#[derive(Default)]
pub(super) struct Derives {
    /// The standard library's traits, which must not look at padding.
    pub comparisons: Vec<&'static str>,
    /// Paths of other crates' derives, as seen from inside the generated module.
    pub foreign: Vec<TokenStream>,
}

impl Derives {
    pub fn new(paths: &[String], faults: &mut Vec<Diagnostic>) -> Self {
        let mut derives = Self::default();
        let mut seen = Vec::new();
        for path in paths {
            let Some(segments) = segments(path) else {
                faults.push(
                    Diagnostic::error(format!("cannot derive `{path}`: it is not a path"))
                        .with_help("give each trait by itself, like `serde::Serialize`"),
                );
                continue;
            };
            if !seen.contains(&segments) {
                derives.add(&segments);
                seen.push(segments);
            }
        }
        derives
    }

    fn add(&mut self, segments: &[&str]) {
        let standard = match segments {
            [name] | ["core" | "std" | "bytemuck" | "clu", .., name] => *name,
            ["", "core" | "std" | "bytemuck" | "clu", .., name] => *name,
            _ => "",
        };
        if let Some(name) = COMPARISONS.into_iter().find(|name| *name == standard) {
            if !self.comparisons.contains(&name) {
                self.comparisons.push(name);
            }
        } else if !IMPLIED.contains(&standard) {
            let (outer, rest) = match segments {
                ["self", rest @ ..] => (quote!(super::), rest),
                [_] | ["super", ..] => (quote!(super::), segments),
                _ => (quote!(), segments),
            };
            let rest = rest.join("::").parse::<TokenStream>().ok();
            self.foreign.push(quote!(#outer #rest));
        }
    }
}

/// The parts of a path; the first is empty if it starts with `::`.
fn segments(path: &str) -> Option<Vec<&str>> {
    let segments: Vec<&str> = path.split("::").map(str::trim).collect();
    let names = match segments.as_slice() {
        ["", names @ ..] if !names.is_empty() => names,
        names => names,
    };
    let is_name = |name: &&str| {
        let name = name.strip_prefix("r#").unwrap_or(name);
        name.starts_with(|c: char| !c.is_ascii_digit())
            && name.chars().all(|c| c.is_alphanumeric() || c == '_')
            && name.parse::<TokenStream>().is_ok()
    };
    names.iter().all(is_name).then_some(segments)
}
