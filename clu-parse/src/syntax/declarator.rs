//! The part of a declaration that holds the name, with its `*`, `[]` and `()`.

use std::ops::Range;

use super::attributes::Attributes;
use super::parser::Parser;
use super::specifiers::{Specifiers, add_qualifier};
use super::types::{CType, Qualifiers, Shape};
use crate::fault::{Fault, Result};
use crate::limits;
use crate::text::symbol::sym;
use crate::text::token::Token;

pub(super) struct Declarator {
    pub name: Option<Token>,
    pub ty: CType,
    /// Its own and those among the specifiers.
    pub attributes: Attributes,
}

enum Step {
    Pointer(Qualifiers),
    /// The qualifiers are those in the brackets of a parameter: `a[restrict]`.
    Array(Option<u64>, Qualifiers),
    Function(Range<usize>),
}

/// What a declarator does to the specifiers' type, in order, each with the token that asks for it.
type Steps = Vec<(Token, Step)>;

impl Parser<'_> {
    /// The name is optional, as in a type name or a prototype's parameter.
    pub fn declarator(&mut self, specifiers: &Specifiers) -> Result<Declarator> {
        let mut declarator = Declarator {
            name: None,
            ty: Shape::Void.into(),
            attributes: specifiers.attributes.clone(),
        };
        self.scope.check_room(self.peek())?;
        let steps = self.steps(&mut declarator)?;
        declarator.ty = self.apply(steps, specifiers, &declarator.attributes)?;
        Ok(declarator)
    }

    pub fn type_name(&mut self) -> Result<CType> {
        let specifiers = self.specifiers()?;
        let declarator = self.declarator(&specifiers)?;
        match declarator.name {
            Some(name) => Err(Fault::expected("`)`", name, self.names)),
            None => Ok(declarator.ty),
        }
    }

    fn apply(
        &self,
        steps: Steps,
        specifiers: &Specifiers,
        attributes: &Attributes,
    ) -> Result<CType> {
        let mut ty = attributes.vectorize(specifiers.ty.clone())?;
        let count = steps.len();
        for (index, (at, step)) in steps.into_iter().enumerate() {
            ty = match step {
                Step::Pointer(qualifiers) => ty.derive(at, Shape::Pointer)?.qualified(qualifiers),
                Step::Array(_, qualifiers)
                    if self.in_parameters && index + 1 == count && qualifiers.is_restrict =>
                {
                    ty.derive(at, Shape::Pointer)?.qualified(qualifiers)
                }
                Step::Array(length, _) => ty.derive(at, |element| Shape::Array(element, length))?,
                Step::Function(list) => ty.derive(at, |result| Shape::Function(result, list))?,
            };
        }
        if specifiers.is_pipe {
            let qualifiers = ty.qualifiers;
            ty = ty
                .derive(specifiers.type_token, Shape::Pipe)?
                .qualified(qualifiers);
        }
        Ok(ty)
    }

    fn steps(&mut self, declarator: &mut Declarator) -> Result<Steps> {
        self.attributes(&mut declarator.attributes)?;
        let mut steps = Steps::new();
        while self.peek().is(sym::STAR) || self.peek().is(sym::CARET) {
            let star = self.advance();
            steps.push((
                star,
                Step::Pointer(self.qualifiers(&mut declarator.attributes)?),
            ));
            self.limit_steps(&steps)?;
        }
        let mut inner = Steps::new();
        if self.peek().is(sym::LPAREN) && self.starts_declarator(self.peek_at(1)) {
            self.advance();
            inner = self.nested(|this| this.steps(declarator))?;
            self.expect(sym::RPAREN)?;
        } else {
            declarator.name = self.identifier();
        }
        let first_suffix = steps.len();
        while let Some(suffix) = self.suffix(&mut declarator.attributes)? {
            steps.push(suffix);
            self.limit_steps(&steps)?;
        }
        steps[first_suffix..].reverse();
        steps.append(&mut inner);
        Ok(steps)
    }

    fn limit_steps(&self, steps: &Steps) -> Result<()> {
        match steps.get(limits::NESTING) {
            Some((at, _)) => Err(Fault::new(*at, limits::nesting_message("types"))),
            None => Ok(()),
        }
    }

    /// Tells `(*name)` and `(name)` from a parameter list.
    fn starts_declarator(&self, token: Token) -> bool {
        match token.is_name() {
            true => !self.starts_type(token),
            false => [sym::STAR, sym::CARET, sym::LPAREN, sym::LBRACKET]
                .iter()
                .any(|s| token.is(*s)),
        }
    }

    fn qualifiers(&mut self, attributes: &mut Attributes) -> Result<Qualifiers> {
        let mut qualifiers = Qualifiers::default();
        loop {
            self.attributes(attributes)?;
            let word = self.peek();
            if !word.is_name()
                || !(add_qualifier(word.symbol, &mut qualifiers) || word.is(sym::STATIC))
            {
                return Ok(qualifiers);
            }
            self.advance();
        }
    }

    fn suffix(&mut self, attributes: &mut Attributes) -> Result<Option<(Token, Step)>> {
        self.attributes(attributes)?;
        let open = self.peek();
        if open.is(sym::LPAREN) {
            let start = self.at + 1;
            self.skip();
            return Ok(Some((
                open,
                Step::Function(start..self.at.max(start + 1) - 1),
            )));
        } else if !self.eat(sym::LBRACKET) {
            return Ok(None);
        }
        let qualifiers = self.qualifiers(attributes)?;
        let length = if self.peek().is(sym::RBRACKET) {
            None
        } else {
            Some(self.nested(Self::array_length)?)
        };
        self.expect(sym::RBRACKET)?;
        Ok(Some((open, Step::Array(length, qualifiers))))
    }

    fn array_length(&mut self) -> Result<u64> {
        let start = self.peek();
        let length = self.constant_integer()?;
        u64::try_from(length)
            .map_err(|_| Fault::new(start, format!("an array cannot have {length} elements")))
    }
}
