//! Formats Rust a piece at a time, since a syntax tree takes fifty times the room of its text.

use clu_parse::Diagnostic;
use proc_macro2::TokenStream;
use quote::{ToTokens, quote};

use super::items::{Items, indent};
use crate::Result;

/// Holds the module's items as text.
#[derive(Default)]
pub(super) struct Printer {
    text: String,
    error: Option<syn::Error>,
}

impl Items for Printer {
    fn push(&mut self, item: TokenStream) {
        match format(quote!(mod m { #item })) {
            Ok(code) => {
                let inside = code.strip_prefix("mod m {\n").unwrap_or_default();
                self.text += inside.trim_end().trim_end_matches('}');
            }
            Err(error) => _ = self.error.get_or_insert(error),
        }
    }

    fn push_text(&mut self, item: &str) {
        self.text += &indent(item);
    }
}

impl ToTokens for Printer {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        quote!(clu_formatted_items!();).to_tokens(tokens);
    }
}

impl Printer {
    /// The whole file, given the tokens around this printer's own.
    pub fn finish(mut self, frame: TokenStream) -> Result<String> {
        let frame = self
            .error
            .map_or_else(|| format(frame), Err)
            .map_err(|error| {
                Diagnostic::error(format!("the generated code is not Rust: {error}"))
                    .with_help("look at the derives and types among the options")
            })?;
        let (before, after) = frame
            .rsplit_once("    clu_formatted_items!();\n")
            .expect("the frame holds the printer's tokens");
        self.text.insert_str(0, before);
        self.text += after;
        Ok(space_items(&self.text))
    }
}

fn format(file: TokenStream) -> syn::Result<String> {
    Ok(prettyplease::unparse(&syn::parse2(file)?))
}

/// Puts a blank line before each item of the file and of its module, which the printer does not.
fn space_items(code: &str) -> String {
    let mut spaced = String::with_capacity(code.len() + code.len() / 32);
    let (mut after_item, mut in_string) = (false, false);
    for line in code.lines() {
        let code = line.trim_start();
        let is_continuation =
            code.starts_with(['}', '.', ')', ']']) || code.starts_with("unsafe impl clu::Pod");
        if after_item && !is_continuation {
            spaced.push('\n');
        }
        spaced.push_str(line);
        spaced.push('\n');

        let was_in_string = in_string;
        let is_comment = !in_string && code.starts_with("///");
        let mut bytes = line.bytes().filter(|_| !is_comment);
        while let Some(byte) = bytes.next() {
            match byte {
                b'\\' => _ = bytes.next(),
                b'"' => in_string = !in_string,
                _ => {}
            }
        }
        let is_outer = line.len() - code.len() <= 4 && !is_comment && !was_in_string;
        after_item = is_outer && !in_string && code.ends_with([';', '}']);
    }
    spaced
}
