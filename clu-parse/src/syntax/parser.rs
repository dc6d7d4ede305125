//! A cursor over the tokens of one declaration or expression.

use std::ops::Range;

use super::builtin_types::{builtin_type, is_address_sized};
use super::scope::{Entry, Extent, Meaning, Scope};
use super::types::{CType, Shape};
use crate::doubt::Doubt;
use crate::fault::{Fault, Result};
use crate::limits;
use crate::source::trace::{Test, Trace};
use crate::text::symbol::{Interner, Symbol, sym};
use crate::text::token::{Kind, Position, Token};

pub(super) struct Parser<'a> {
    pub tokens: &'a [Token],
    pub at: usize,
    /// Where to report that the tokens ran out.
    end: Position,
    pub names: &'a Interner,
    pub scope: &'a mut Scope,
    /// The trace, and the device tests made while these tokens were read.
    pub trace: Option<(&'a Trace, &'a [Test])>,
    /// In an `#if`, where every integer has 128 bits.
    pub is_condition: bool,
    pub in_parameters: bool,
    /// The first device test that what was read depends on.
    pub cause: Option<Test>,
    /// A device macro that does not count as a cause, since the kernel exists only under it.
    pub given: Option<Symbol>,
    /// In order, the indices of the tokens that a device may see otherwise, each with its macro.
    pub marks: &'a [(usize, Symbol)],
    /// Why a value that is worked out from what was read would be uncertain.
    pub doubt: Option<Doubt>,
    pub is_too_deep: bool,
    depth: usize,
}

impl<'a> Parser<'a> {
    pub fn new(
        tokens: &'a [Token],
        end: Position,
        names: &'a Interner,
        scope: &'a mut Scope,
    ) -> Self {
        Self {
            tokens,
            at: 0,
            end,
            names,
            scope,
            trace: None,
            is_condition: false,
            in_parameters: false,
            cause: None,
            given: None,
            marks: &[],
            doubt: None,
            is_too_deep: false,
            depth: 0,
        }
    }

    #[inline(always)]
    pub fn peek(&self) -> Token {
        self.peek_at(0)
    }

    #[inline(always)]
    pub fn peek_at(&self, ahead: usize) -> Token {
        let index = self.at + ahead;
        if index < self.tokens.len() {
            self.tokens[index]
        } else {
            Token::end(self.end)
        }
    }

    pub fn advance(&mut self) -> Token {
        let token = self.peek();
        self.at += usize::from(!token.is_end());
        token
    }

    pub fn eat(&mut self, symbol: Symbol) -> bool {
        let is_there = self.peek().is(symbol);
        self.at += usize::from(is_there);
        is_there
    }

    pub fn expect(&mut self, symbol: Symbol) -> Result<()> {
        if self.eat(symbol) {
            Ok(())
        } else {
            Err(self.expected(&format!("`{}`", self.names.text(symbol))))
        }
    }

    pub fn expect_end(&self, what: &str) -> Result<()> {
        if self.peek().is_end() {
            Ok(())
        } else {
            Err(self.expected(what))
        }
    }

    pub fn expected(&self, what: &str) -> Fault {
        Fault::expected(what, self.peek(), self.names)
    }

    /// The next token, if it is a name and no keyword.
    pub fn identifier(&mut self) -> Option<Token> {
        let token = self.peek();
        (token.is_name() && !token.symbol.is_keyword()).then(|| self.advance())
    }

    pub fn text(&self, token: Token) -> &'a str {
        self.names.text(token.symbol)
    }

    /// Moves past one token, or past the whole bracketed group that it opens.
    pub fn skip(&mut self) {
        let mut depth = 0;
        loop {
            let token = self.advance();
            match (token.kind, token.symbol) {
                (Kind::End, _) => return,
                (Kind::Punctuator, sym::LPAREN | sym::LBRACKET | sym::LBRACE) => depth += 1,
                (Kind::Punctuator, sym::RPAREN | sym::RBRACKET | sym::RBRACE) => depth -= 1,
                _ => {}
            }
            if depth <= 0 {
                return;
            }
        }
    }

    /// Moves to the next `,` or `stop` that is in no further bracket.
    pub fn skip_item(&mut self, stop: Symbol) {
        while !self.peek().is_end() && !self.peek().is(sym::COMMA) && !self.peek().is(stop) {
            self.skip();
        }
    }

    /// Guards each rule that can recur.
    pub fn nested<T>(&mut self, read: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        if self.depth > limits::NESTING {
            self.is_too_deep = true;
            return Err(Fault::new(
                self.peek(),
                limits::nesting_message("expressions and types"),
            ));
        }
        self.depth += 1;
        let result = read(self);
        self.depth -= 1;
        result
    }

    pub fn look_up(&mut self, name: Token) -> Option<Meaning> {
        let Some(entry) = self.scope.names.get(&name.symbol) else {
            return builtin_type(self.text(name), self.scope.standard)
                .map(|shape| Meaning::Type(shape.into()));
        };
        let meaning = entry.meaning.clone();
        self.doubt = self.doubt.or(entry.doubt);
        self.depend_on(entry.cause);
        Some(meaning)
    }

    pub fn define(&mut self, name: Token, meaning: Meaning) {
        self.scope.names.insert(
            name.symbol,
            Entry {
                meaning,
                cause: self.cause,
                doubt: self.doubt,
                bodies_before: self.scope.bodies,
            },
        );
    }

    pub fn add_doubt(&mut self, doubt: Option<Doubt>) {
        self.doubt = self.doubt.or(doubt);
    }

    /// Notes whether a device may see other tokens than those with these indices.
    pub fn doubt_text(&mut self, range: Range<usize>) {
        let first = self
            .marks
            .partition_point(|(index, _)| *index < range.start);
        let mark = self
            .marks
            .get(first)
            .filter(|(index, _)| *index < range.end);
        self.add_doubt(mark.map(|(_, name)| Doubt::Device(*name)));
    }

    /// Notes whether a device may lay this type out otherwise.
    pub fn doubt_layout(&mut self, ty: &CType) {
        self.add_doubt(match &ty.innermost().shape {
            Shape::Pointer(_) => Some(Doubt::AddressWidth),
            shape if is_address_sized(shape) => Some(Doubt::AddressWidth),
            shape => self.scope.head(shape).and_then(|head| head.doubt),
        });
    }

    /// Moves past a `_Static_assert`, if one is next. Judging it is for the device's compiler.
    pub fn skip_assertion(&mut self) -> bool {
        let is_there = self.peek_at(1).is(sym::LPAREN)
            && self.peek().spelling(self.names) == b"_Static_assert";
        if is_there {
            self.advance();
            self.skip();
        }
        is_there
    }

    pub fn depend_on(&mut self, cause: Option<Test>) {
        self.cause = self
            .cause
            .or(cause.filter(|test| Some(test.name) != self.given));
    }

    /// Notes the device tests under which these tokens were written, and those among them.
    pub fn depend_on_text(&mut self, tokens: &[Token]) {
        let (Some((trace, tests)), [first, .., last]) = (self.trace, tokens) else {
            return;
        };
        if trace.device_tests.is_empty() {
            return;
        }
        for test in tests
            .iter()
            .filter(|test| (first.site..last.site).contains(&test.at))
        {
            self.depend_on(Some(*test));
        }
        let macro_bodies = tokens
            .iter()
            .filter(|token| token.is_expanded())
            .map(|token| token.spelled);
        for position in macro_bodies.chain([first.site, last.site]) {
            self.depend_on(trace.branches[trace.branch_at(position)].device_test);
        }
    }

    /// From the token at `start` to the one just read.
    pub fn extent_from(&self, start: usize) -> Extent {
        Extent {
            first: self.tokens[start].site,
            last: self.tokens[self.at.max(start + 1) - 1].site,
        }
    }
}
