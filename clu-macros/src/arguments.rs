//! Reads the macro's arguments into a [`Builder`], whose methods the options are named after.

use std::mem;
use std::path::PathBuf;

use clu_codegen::Builder;
use proc_macro2::{Span, TokenStream, TokenTree};
use syn::ext::IdentExt;
use syn::parse::{Parse, ParseStream};
use syn::{Error, Ident, LitBool, LitStr, Result, Token, bracketed, token};

use crate::lookup::{self, Entry};
use crate::text::{Text, each, in_parentheses};

/// Each option, and the flag of `clu gen` that does the same.
const OPTIONS: &[(&str, &str)] = &[
    ("include_dir", "-I"),
    ("include_file", "-include"),
    ("define", "-D"),
    ("undefine", "-U"),
    ("standard", "--std"),
    ("extension", "--extension"),
    ("driver_option", "--driver-option"),
    ("derive", "--derive"),
    ("use_type", "--use-type"),
    ("mirror", "--mirror"),
    ("device_checks", "--no-device-checks"),
    ("unsafe", "--unsafe-contracts"),
    ("split", "--split"),
];

/// Help that is written for the command, with each quoted flag as the macro spells it.
pub(crate) fn flags_as_options(help: &str) -> String {
    let respell = |(index, part): (usize, &str)| {
        let (word, value) = part.split_once(' ').unwrap_or((part, ""));
        let is_quoted = index % 2 == 1;
        match OPTIONS.iter().find(|(_, flag)| is_quoted && *flag == word) {
            None => part.to_owned(),
            Some((option, _)) if word.starts_with("--no-") => format!("{option}(false)"),
            Some(("unsafe", _)) => "unsafe(contracts)".to_owned(),
            Some((option, _)) if value.is_empty() => format!("{option}(...)"),
            Some((option, _)) => format!("{option}({value:?})"),
        }
    };
    let parts: Vec<String> = help.split('`').enumerate().map(respell).collect();
    parts.join("`")
}

pub(crate) struct Arguments {
    /// The path of `clu-runtime` in the calling crate.
    pub runtime: TokenStream,
    pub builder: Builder,
    /// Each `.cl` file, and the literal that names it.
    pub files: Vec<(PathBuf, Span)>,
    /// The environment variables that `env!` has read.
    pub variables: Vec<String>,
}

impl Parse for Arguments {
    fn parse(input: ParseStream) -> Result<Self> {
        let runtime;
        bracketed!(runtime in input);
        let mut arguments = Self {
            runtime: runtime.parse()?,
            builder: Builder::new(),
            files: Vec::new(),
            variables: Vec::new(),
        };
        each(input, |input| match Text::is_next(input) {
            true => arguments.file(input),
            false => arguments.option(input),
        })?;
        Ok(arguments)
    }
}

impl Arguments {
    fn file(&mut self, input: ParseStream) -> Result<()> {
        let name = Text::parse(input, &mut self.variables)?;
        let path = lookup::find(&name, Entry::File)?;
        self.builder = mem::take(&mut self.builder).file(&path);
        self.files.push((path, name.span));
        Ok(())
    }

    fn option(&mut self, input: ParseStream) -> Result<()> {
        let name = Ident::parse_any(input).map_err(|error| {
            let message = "expected a path in quotes, or an option such as `define(\"N=4\")`";
            Error::new(error.span(), message)
        })?;
        if input.peek(Token![.]) || input.peek(Token![/]) {
            return Err(Error::new(name.span(), "write the path in quotes"));
        }
        let known: Vec<&str> = OPTIONS.iter().map(|(option, _)| *option).collect();
        if !known.iter().any(|option| name == option) {
            let message = format!("unknown option `{name}`; there are {}", known.join(", "));
            return Err(Error::new(name.span(), message));
        }
        if name == "split" && !input.peek(token::Paren) {
            self.builder = mem::take(&mut self.builder).split(true);
            return Ok(());
        }
        let values = in_parentheses(input)
            .map_err(|_| Error::new(name.span(), format!("write this option as `{name}(...)`")))?;
        each(&values, |value| {
            self.builder = self.apply(&name.to_string(), value)?;
            Ok(())
        })
    }

    /// The builder with one value of an option added.
    fn apply(&mut self, option: &str, input: ParseStream) -> Result<Builder> {
        let builder = mem::take(&mut self.builder);
        let mut text = || Text::parse(input, &mut self.variables);
        Ok(match option {
            "include_dir" => builder.include_dir(lookup::find(&text()?, Entry::Folder)?),
            "include_file" => builder.include_file(lookup::find(&text()?, Entry::File)?),
            "define" => builder.define(text()?.value),
            "undefine" => builder.undefine(text()?.value),
            "standard" => {
                let Text { value, span } = text()?;
                builder.standard(value.parse().map_err(|error| Error::new(span, error))?)
            }
            "extension" => builder.extension(text()?.value),
            "driver_option" => builder.driver_option(text()?.value),
            "derive" => builder.derive(rust_code(input)?),
            "use_type" => {
                let name = type_name(input)?;
                input.parse::<Token![=]>()?;
                builder.use_type(name, rust_code(input)?)
            }
            "mirror" => builder.mirror(type_name(input)?),
            "unsafe" => match Ident::parse_any(input)? {
                // SAFETY: the caller has written `unsafe` to vouch for them.
                word if word == "contracts" => unsafe { builder.vouch_for_contracts() },
                word => return Err(Error::new(word.span(), "expected `contracts`")),
            },
            "split" => builder.split(input.parse::<LitBool>()?.value),
            _ => builder.device_checks(input.parse::<LitBool>()?.value),
        })
    }
}

/// The name of an OpenCL type, in quotes if it is no Rust identifier.
fn type_name(input: ParseStream) -> Result<String> {
    if input.peek(LitStr) {
        Ok(input.parse::<LitStr>()?.value())
    } else {
        Ok(Ident::parse_any(input)?.unraw().to_string())
    }
}

/// A path or a type, bare or in quotes: everything up to a comma outside angle brackets.
fn rust_code(input: ParseStream) -> Result<String> {
    if input.peek(LitStr) {
        return Ok(input.parse::<LitStr>()?.value());
    }
    let (mut tokens, mut depth) = (Vec::new(), 0);
    while !input.is_empty() && (depth > 0 || !input.peek(Token![,])) {
        let token: TokenTree = input.parse()?;
        match &token {
            TokenTree::Punct(mark) if mark.as_char() == '<' => depth += 1,
            TokenTree::Punct(mark) if mark.as_char() == '>' => depth -= 1,
            _ => {}
        }
        tokens.push(token);
    }
    if tokens.is_empty() {
        return Err(input.error("expected a path"));
    }
    Ok(TokenStream::from_iter(tokens).to_string())
}
