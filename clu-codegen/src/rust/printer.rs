//! Formats Rust a piece at a time, since a syntax tree takes fifty times the room of its text.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use clu_parse::Diagnostic;
use proc_macro2::{Delimiter, Group, TokenStream, TokenTree};
use quote::{ToTokens, TokenStreamExt, format_ident, quote};

use super::items::Items;
use crate::Result;

/// How many elements of an array are formatted together.
const BATCH: usize = 64;

/// Holds the module's items as text.
#[derive(Default)]
pub(super) struct Printer {
    text: String,
    error: Option<syn::Error>,
}

impl Items for Printer {
    fn push(&mut self, item: TokenStream) {
        if let Err(error) = self.print(item) {
            self.error.get_or_insert(error);
        }
    }
}

impl ToTokens for Printer {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        quote!(clu_formatted_items!();).to_tokens(tokens);
    }
}

impl Printer {
    fn print(&mut self, item: TokenStream) -> syn::Result<()> {
        let mut arrays = Vec::new();
        let item = without_long_arrays(item, &mut arrays)?;
        let code = format(quote!(mod m { #item }))?;
        let Some(code) = code.strip_prefix("mod m {\n") else {
            return Ok(());
        };
        let mut rest = code.trim_end().trim_end_matches('}');
        for (mark, elements) in arrays {
            let (before, after) = rest.split_once(&mark).unwrap_or((rest, ""));
            self.text.extend([before, &elements]);
            rest = after;
        }
        self.text += rest;
        Ok(())
    }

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

/// Puts a name in place of the elements of each long array, and adds that name and their text to
/// `arrays`. A program's list of kernels is such an array.
fn without_long_arrays(
    tokens: TokenStream,
    arrays: &mut Vec<(String, String)>,
) -> syn::Result<TokenStream> {
    let shorten = |token: TokenTree| {
        let TokenTree::Group(group) = token else {
            return Ok(token);
        };
        let (delimiter, inner) = (group.delimiter(), group.stream());
        drop(group);
        let inner: Vec<TokenTree> = inner.into_iter().collect();
        let commas = inner.iter().filter(|token| is_comma(token)).count();
        let inner = if delimiter == Delimiter::Bracket && commas > BATCH {
            let text = elements(inner)?;
            // By its hash, so that no comment or string of the user's can hold it.
            let hash = BuildHasherDefault::<DefaultHasher>::new().hash_one(&text);
            let mark = format_ident!("clu_{hash:016x}");
            arrays.push((mark.to_string(), text));
            mark.into_token_stream()
        } else {
            without_long_arrays(inner.into_iter().collect(), arrays)?
        };
        Ok(Group::new(delimiter, inner).into())
    };
    tokens.into_iter().map(shorten).collect()
}

fn is_comma(token: &TokenTree) -> bool {
    matches!(token, TokenTree::Punct(mark) if mark.as_char() == ',')
}

/// The text between an array's brackets.
fn elements(tokens: Vec<TokenTree>) -> syn::Result<String> {
    let (mut text, mut batch, mut commas) = (String::new(), TokenStream::new(), 0);
    let mut tokens = tokens.into_iter().peekable();
    while let Some(token) = tokens.next() {
        let ends_element = is_comma(&token);
        commas += usize::from(ends_element);
        batch.append(token);
        let is_last = tokens.peek().is_none();
        if !(is_last || ends_element && commas >= BATCH) {
            continue;
        }
        // Nested, to be indented as a program's kernels are.
        match format(quote!(mod a { mod b { mod c { const D: E = [#batch]; } } })) {
            Ok(code) => {
                let inside = code
                    .split_once('[')
                    .and_then(|(_, rest)| rest.rsplit_once(']'));
                let inside = inside.unwrap_or_default().0.trim().trim_end_matches(',');
                text.extend(["\n                ", inside, ","]);
                (batch, commas) = (TokenStream::new(), 0);
            }
            Err(error) if is_last => return Err(error),
            // This comma is one inside an element, as in `Pair::<A, B>`.
            Err(_) => {}
        }
    }
    Ok(text + "\n            ")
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
