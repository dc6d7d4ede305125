//! String arguments: literals, and `concat!` and `env!` of them.

use proc_macro2::Span;
use syn::parse::ParseStream;
use syn::{Error, Ident, LitStr, Result, Token, parenthesized};

/// A string, and the place where the user wrote it.
pub(crate) struct Text {
    pub value: String,
    /// That of the literal itself, also when another macro has passed it on.
    pub span: Span,
}

impl Text {
    pub fn is_next(input: ParseStream) -> bool {
        input.peek(LitStr) || (input.peek(Ident) && input.peek2(Token![!]))
    }

    /// Adds the environment variables that it reads to `variables`.
    pub fn parse(input: ParseStream, variables: &mut Vec<String>) -> Result<Self> {
        if !(input.peek(Ident) && input.peek2(Token![!])) {
            let literal: LitStr = input.parse()?;
            return Ok(Self {
                value: literal.value(),
                span: literal.span(),
            });
        }
        let name: Ident = input.parse()?;
        input.parse::<Token![!]>()?;
        let (content, span, mut value) = (in_parentheses(input)?, name.span(), String::new());
        if name != "concat" && name != "env" {
            let message = "only `concat!` and `env!` can stand for a string here";
            return Err(Error::new(span, message));
        }
        each(&content, |part| {
            value += &Self::parse(part, variables)?.value;
            Ok(())
        })?;
        if name == "env" {
            variables.push(value.clone());
            value = std::env::var(&value)
                .map_err(|error| Error::new(span, format!("cannot read `{value}`: {error}")))?;
        }
        Ok(Self { value, span })
    }
}

pub(crate) fn in_parentheses<'a>(
    input: &syn::parse::ParseBuffer<'a>,
) -> Result<syn::parse::ParseBuffer<'a>> {
    let content;
    parenthesized!(content in input);
    Ok(content)
}

/// Calls `item` for each entry of a list with commas.
pub(crate) fn each(
    input: ParseStream,
    mut item: impl FnMut(ParseStream) -> Result<()>,
) -> Result<()> {
    while !input.is_empty() {
        item(input)?;
        if !input.is_empty() {
            input.parse::<Token![,]>()?;
        }
    }
    Ok(())
}
