//! Cuts the token stream into declarations, drops function bodies, and shortens initializer lists.

use super::lists;
use crate::fault::Fault;
use crate::limits;
use crate::preprocess::Preprocessor;
use crate::text::symbol::{Symbol, sym};
use crate::text::token::{Position, Token};

pub(super) struct Declaration<'a> {
    /// With the closing `;`, or with the `{` of the body.
    pub tokens: &'a [Token],
    pub has_body: bool,
    /// How many device tests the trace had before it.
    pub first_test: usize,
    /// The indices of the tokens that a device may see otherwise, each with the macro that decides.
    pub marks: &'a [(usize, Symbol)],
}

#[derive(Default)]
pub(super) struct Splitter {
    tokens: Vec<Token>,
    marks: Vec<(usize, Symbol)>,
    /// How many device tests were made before the latest token.
    tests: usize,
    /// The macro call that gave the latest token, if a macro of the device's had a part in it.
    device_call: Option<(Position, Symbol)>,
    /// The brackets that are not yet closed.
    open: Vec<Token>,
    /// Its brackets do not match, which is reported already.
    is_damaged: bool,
}

/// What a `{` at program scope would open.
#[derive(Clone, Copy, PartialEq)]
enum Brace {
    Body,
    Members,
    Initializer,
}

impl Splitter {
    pub fn next(&mut self, input: &mut Preprocessor) -> Option<Declaration<'_>> {
        loop {
            self.tokens.clear();
            self.marks.clear();
            self.is_damaged = false;
            let first_test = input.trace.device_tests.len();
            let has_body = self.collect(input)?;
            if !self.is_damaged {
                return Some(Declaration {
                    tokens: &self.tokens,
                    has_body,
                    first_test,
                    marks: &self.marks,
                });
            }
        }
    }

    /// Whether the declaration has a body; `None` at the end of the input.
    fn collect(&mut self, input: &mut Preprocessor) -> Option<bool> {
        let mut brace = Brace::Body;
        loop {
            let token = self.read(input);
            if token.is_end() {
                self.finish(input);
                return (!self.tokens.is_empty() && !input.faults.halted).then_some(false);
            } else if self.tokens.len() >= limits::DECLARATION_TOKENS {
                let limit = limits::DECLARATION_TOKENS / 1_000_000;
                let message =
                    format!("this declaration is longer than the limit of {limit} million tokens");
                input.faults.halt(Fault::new(self.tokens[0], message));
            }
            let is_outermost = self.open.is_empty();
            self.track_bracket(token, input);
            self.tokens.push(token);
            if !is_outermost {
                continue;
            }
            match (token.symbol, brace) {
                (sym::SEMICOLON, _) => return Some(false),
                (sym::LBRACE, Brace::Body) => {
                    self.skip_braces(input, 0);
                    input.bodies += 1;
                    return Some(true);
                }
                (sym::LBRACE, Brace::Members) => brace = Brace::Body,
                (sym::LBRACE, Brace::Initializer) => self.list(input),
                (sym::ASSIGN, _) => brace = Brace::Initializer,
                (sym::LPAREN, Brace::Members)
                    if !self.tokens[self.tokens.len() - 2].symbol.is_attribute() =>
                {
                    brace = Brace::Body;
                }
                (keyword, Brace::Body) if keyword.is_tag_keyword() => brace = Brace::Members,
                _ => {}
            }
        }
    }

    /// The next token, marked if a device may see another in its place or before it.
    #[inline(always)]
    fn read(&mut self, input: &mut Preprocessor) -> Token {
        let token = input.next();
        let used = input
            .macros
            .device_use
            .take()
            .map(|name| (token.site, name));
        self.device_call = used.or(self.device_call.filter(|call| call.0 == token.site));
        let tests = &input.trace.device_tests;
        let before = tests.get(self.tests).filter(|_| !self.tokens.is_empty());
        self.tests = tests.len();
        let test = before.copied().or(input.device_test());
        if let Some(name) = test
            .map(|it| it.name)
            .or(self.device_call.map(|call| call.1))
            && self
                .marks
                .last()
                .is_none_or(|mark| mark.0 < self.tokens.len())
        {
            self.marks.push((self.tokens.len(), name));
        }
        token
    }

    /// Reads on to the `}` of an initializer list. Only a table without a length needs more of it
    /// than the first item.
    fn list(&mut self, input: &mut Preprocessor) {
        let is_open_array = |pair: &[Token]| pair[0].is(sym::LBRACKET) && pair[1].is(sym::RBRACKET);
        let declarator = self.tokens.windows(2).rev();
        let needs_count = declarator
            .take_while(|pair| !pair[0].is(sym::RBRACE))
            .any(is_open_array);
        let first_item = self.tokens.len();
        let mut item = first_item;
        while !self.open.is_empty() && self.tokens.len() < limits::DECLARATION_TOKENS / 2 {
            let mut token = self.read(input);
            if token.is_end() {
                return self.finish(input);
            }
            self.track_bracket(token, input);
            let ends_item = self.open.is_empty() || self.open.len() == 1 && token.is(sym::COMMA);
            if token.is(sym::LBRACE) {
                self.skip_braces(input, self.open.len() - 1);
                token = lists::inner_list(token);
            } else if ends_item && item > first_item {
                lists::shorten(&mut self.tokens, item);
            }
            self.tokens.push(token);
            if ends_item {
                item = self.tokens.len();
                if !needs_count {
                    break;
                }
            }
        }
        if let Some(&open) = self.open.first() {
            self.skip_braces(input, 0);
            // Only a list that was read whole may be counted, so a `;` ends the first item.
            if !needs_count && item > first_item {
                self.tokens[item - 1].symbol = sym::SEMICOLON;
            } else {
                self.tokens.truncate(first_item);
                self.tokens
                    .extend([sym::LBRACKET, sym::RBRACKET].map(|it| open.replaced(open.kind, it)));
            }
            self.tokens.push(open.replaced(open.kind, sym::RBRACE));
        }
    }

    /// Drops tokens until only `depth` brackets are open.
    fn skip_braces(&mut self, input: &mut Preprocessor, depth: usize) {
        input.is_discarding = true;
        while self.open.len() > depth {
            input.skip_inert();
            let token = input.next();
            if token.is_end() {
                self.finish(input);
                break;
            }
            self.track_bracket(token, input);
        }
        // What is inside changes no declaration.
        (input.is_discarding, input.macros.device_use) = (false, None);
        self.tests = input.trace.device_tests.len();
    }

    #[inline(always)]
    fn track_bracket(&mut self, token: Token, input: &mut Preprocessor) {
        let opener = match token.symbol {
            sym::LPAREN | sym::LBRACKET | sym::LBRACE => {
                if self.open.len() == limits::NESTING {
                    input
                        .faults
                        .halt(Fault::new(token, limits::nesting_message("brackets")));
                }
                return self.open.push(token);
            }
            sym::RPAREN => sym::LPAREN,
            sym::RBRACKET => sym::LBRACKET,
            sym::RBRACE => sym::LBRACE,
            _ => return,
        };
        match self.open.as_slice() {
            [.., innermost] if innermost.symbol == opener => drop(self.open.pop()),
            _ => self.recover(token, opener, input),
        }
    }

    #[cold]
    fn recover(&mut self, closer: Token, opener: Symbol, input: &mut Preprocessor) {
        self.is_damaged = true;
        let closer_text = closer.describe(&input.names);
        let fault = match self.open.iter().rposition(|open| open.symbol == opener) {
            Some(index) => {
                let fault = self.unclosed(input).note(
                    closer.site,
                    format!("it is still open at this {closer_text}"),
                );
                self.open.truncate(index);
                fault
            }
            None => Fault::new(closer, format!("this {closer_text} closes nothing")),
        };
        input.faults.error(fault);
    }

    fn unclosed(&self, input: &Preprocessor) -> Fault {
        let opener = self.open[self.open.len() - 1];
        Fault::new(
            opener,
            format!("this {} is never closed", opener.describe(&input.names)),
        )
    }

    fn finish(&mut self, input: &mut Preprocessor) {
        if !self.open.is_empty() {
            input.faults.halt(self.unclosed(input));
            self.is_damaged = true;
            self.open.clear();
        }
    }
}
