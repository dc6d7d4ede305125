//! A kernel's parameter list, and what OpenCL C allows in it.

use std::ops::Range;

use super::parser::Parser;
use super::scope::ParameterHead;
use super::specifiers::Specifiers;
use super::types::{CType, Shape, Space};
use crate::Standard;
use crate::fault::{Fault, Faults, Result};
use crate::model::Access;
use crate::text::readable;
use crate::text::symbol::sym;
use crate::text::token::{Kind, Token, flag};

impl Parser<'_> {
    /// The parameters that can be read. Each of the others is reported.
    pub fn parameters(
        &mut self,
        kernel: Token,
        list: Range<usize>,
        faults: &mut Faults,
    ) -> Vec<ParameterHead> {
        let mut parameters = Vec::new();
        let own_test = self
            .trace
            .and_then(|(trace, _)| trace.branches[trace.branch_at(kernel.site)].device_test);
        (self.at, self.in_parameters, self.given) =
            (list.start, true, own_test.map(|test| test.name));
        while !list.is_empty() && self.at <= list.end && !faults.halted {
            let start = self.at;
            self.cause = None;
            self.scope.parts += 1;
            match self.parameter(list.len()) {
                Ok(parameter) => parameters.extend(parameter),
                Err(mut fault) => {
                    self.at = start;
                    self.skip_item(sym::RPAREN);
                    if !(self.tokens[start].site..=self.peek().site).contains(&fault.site()) {
                        fault = fault.note(
                            self.tokens[start].site,
                            format!("kernel `{}` needs it here", self.text(kernel)),
                        );
                    }
                    self.report(fault, faults);
                }
            }
            self.at += 1;
        }
        let mut names: Vec<Token> = parameters
            .iter()
            .filter_map(|parameter| parameter.name)
            .collect();
        names.sort_by_key(|name| name.symbol.0);
        for pair in names
            .windows(2)
            .filter(|pair| pair[0].symbol == pair[1].symbol)
        {
            faults.error(Fault::new(
                pair[1],
                "another parameter has this name already",
            ));
        }
        parameters.shrink_to_fit();
        parameters
    }

    /// `None` for the `void` of an empty list.
    fn parameter(&mut self, list_length: usize) -> Result<Option<ParameterHead>> {
        let start = self.at;
        let specifiers = self.specifiers()?;
        let declarator = self.declarator(&specifiers)?;
        if !self.peek().is(sym::COMMA) && !self.peek().is(sym::RPAREN) {
            return Err(self.unfinished_parameter(declarator.name));
        }
        let at = declarator.name.unwrap_or(specifiers.type_token);
        let ty = match (&declarator.ty.shape, declarator.ty.element()) {
            (Shape::Void, _) if declarator.name.is_none() && self.at - start == list_length => {
                return Ok(None);
            }
            (Shape::Array(..), Some(element)) => element.derive(at, Shape::Pointer)?,
            _ => declarator.ty,
        };
        self.check_passable(&ty, at)?;
        // From the delimiter before it to the one after, since a test may have hidden a neighbour.
        self.depend_on_text(&self.tokens[start - 1..=self.at]);

        self.depend_on(
            self.scope
                .head(&ty.leaf().shape)
                .and_then(|head| head.cause),
        );
        let is_one_token = !specifiers.type_token.symbol.is_tag_keyword() && !specifiers.is_pipe;
        Ok(Some(ParameterHead {
            name: declarator.name,
            ty,
            declaration: self.tidy_text(&self.tokens[start..self.at]),
            spelled_type: self.spelled_type(&specifiers),
            base: is_one_token.then_some((specifiers.type_token, specifiers.ty)),
            extent: self.extent_from(start),
            cause: self.cause,
        }))
    }

    fn unfinished_parameter(&self, name: Option<Token>) -> Fault {
        let next = self.peek();
        let help = match name {
            None if next.is_name() => Some(format!(
                "`{}` is a keyword: choose another name",
                self.text(next)
            )),
            Some(_) if next.is_name() => {
                Some("is a comma missing, or the `-D` that defines a macro?".to_owned())
            }
            _ => None,
        };
        self.expected("`,` or `)`").help_if(help)
    }

    fn spelled_type(&self, Specifiers { ty, type_token, .. }: &Specifiers) -> String {
        let written = self.text(*type_token);
        match (
            &ty.shape,
            self.scope.head(&ty.shape).and_then(|head| head.tag),
        ) {
            _ if !type_token.symbol.is_keyword() => written.to_owned(),
            (Shape::Scalar(scalar, alias), _) => alias.unwrap_or(scalar.name()).to_owned(),
            (_, Some(tag)) => format!("{written} {}", self.text(tag)),
            _ => written.to_owned(),
        }
    }

    /// The tokens with the spaces that were written and those that macros left out.
    fn tidy_text(&self, tokens: &[Token]) -> String {
        let is_word = |token: &Token| matches!(token.kind, Kind::Name | Kind::Number);
        let mut text = Vec::new();
        for (index, token) in tokens.iter().enumerate() {
            if index > 0
                && (token.has(flag::SPACE) || is_word(token) && is_word(&tokens[index - 1]))
            {
                text.push(b' ');
            }
            text.extend_from_slice(token.spelling(self.names));
        }
        readable(&text)
    }

    fn check_passable(&self, ty: &CType, at: Token) -> Result<()> {
        let refuse = |message: &str, help: &str| Err(Fault::new(at, message).help(help));
        match &ty.shape {
            Shape::Pointer(target) => self.check_target(target, at),
            Shape::Pipe(_) if ty.qualifiers.access == Some(Access::ReadWrite) => refuse(
                "a pipe cannot be `read_write`",
                "use one `read_only` and one `write_only` pipe",
            ),
            Shape::Pipe(packet) => self.scope.layout(packet, at, self.names).map(drop),
            Shape::Image(_) | Shape::Sampler | Shape::Queue => Ok(()),
            _ if !matches!(ty.qualifiers.space, None | Some(Space::Private)) => refuse(
                "a parameter passed by value cannot have an address space",
                "add `*` to take a pointer, or remove the address space",
            ),
            _ => {
                self.scope.layout(ty, at, self.names)?;
                self.scope
                    .unpassable(ty, at)
                    .map_or(Ok(()), |(place, name)| Err(unpassable(at, place, name)))
            }
        }
    }

    fn check_target(&self, target: &CType, at: Token) -> Result<()> {
        if matches!(
            target.qualifiers.space,
            None | Some(Space::Private | Space::Generic)
        ) {
            let fault = Fault::new(at, "a kernel cannot take a pointer to private memory");
            return Err(
                fault.help("put `global`, `constant` or `local` before the type it points to")
            );
        }
        match target.shape {
            Shape::Void => Ok(()),
            Shape::Record(index) if self.scope.records[index].head.fault.is_none() => Ok(()),
            Shape::Pointer(_) if self.scope.standard < Standard::Cl2_0 => {
                let fault = Fault::new(
                    at,
                    "a kernel cannot take a pointer to a pointer in OpenCL C 1.2",
                );
                Err(fault
                    .help("pass one buffer and offsets into it, or generate with `--std CL2.0`"))
            }
            _ => self.scope.layout(target, at, self.names).map(drop),
        }
    }
}

fn unpassable(parameter: Token, place: Token, name: &str) -> Fault {
    let (what, help) = match name {
        "bool" => (
            "`bool`".to_owned(),
            "use `uchar` or `int`, whose sizes are fixed",
        ),
        "*" => (
            "a pointer".to_owned(),
            "pass the buffer as a parameter of its own",
        ),
        "size_t" | "uintptr_t" => (
            format!("`{name}`"),
            "use `ulong` or `uint`, whose sizes are fixed",
        ),
        _ => (
            format!("`{name}`"),
            "use `long` or `int`, whose sizes are fixed",
        ),
    };
    let fault = if (place.spelled, place.site) == (parameter.spelled, parameter.site) {
        Fault::new(parameter, format!("a kernel cannot take {what} by value"))
    } else {
        let fault = Fault::new(
            parameter,
            format!("a kernel cannot take by value a type that holds {what}"),
        );
        fault.note(place.site, "this is the member")
    };
    fault.help(help)
}
