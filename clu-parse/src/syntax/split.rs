//! Cuts the token stream into declarations, and drops function bodies and initializer lists.

use crate::fault::Fault;
use crate::limits;
use crate::preprocess::Preprocessor;
use crate::text::symbol::{Symbol, sym};
use crate::text::token::{Kind, Token};

pub(super) struct Declaration<'a> {
    /// With the closing `;`, or with the `{` of the body.
    pub tokens: &'a [Token],
    pub has_body: bool,
    /// How many device tests the trace had before it.
    pub first_test: usize,
}

#[derive(Default)]
pub(super) struct Splitter {
    tokens: Vec<Token>,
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
            self.is_damaged = false;
            let first_test = input.trace.device_tests.len();
            let has_body = self.collect(input)?;
            if !self.is_damaged {
                return Some(Declaration {
                    tokens: &self.tokens,
                    has_body,
                    first_test,
                });
            }
        }
    }

    /// Whether the declaration has a body; `None` at the end of the input.
    fn collect(&mut self, input: &mut Preprocessor) -> Option<bool> {
        let mut brace = Brace::Body;
        loop {
            let token = input.next();
            if token.is_end() {
                self.finish(input);
                return (!self.tokens.is_empty() && !input.faults.halted).then_some(false);
            } else if self.tokens.len() == limits::DECLARATION_TOKENS {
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
                    self.skip_braces(input, false);
                    return Some(true);
                }
                (sym::LBRACE, Brace::Members) => brace = Brace::Body,
                (sym::LBRACE, Brace::Initializer) => {
                    let is_open_array =
                        |pair: &[Token]| pair[0].is(sym::LBRACKET) && pair[1].is(sym::RBRACKET);
                    let needs_count = self
                        .tokens
                        .windows(2)
                        .rev()
                        .take_while(|pair| pair[0].kind != Kind::List)
                        .any(is_open_array);
                    let items = self.skip_braces(input, needs_count);
                    self.tokens.pop();
                    self.tokens.push(token.replaced(Kind::List, Symbol(items)));
                }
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

    /// Moves past the `}` of the open brace. Returns how many items it held, or 0 if that is not
    /// wanted or designators make it unknown.
    fn skip_braces(&mut self, input: &mut Preprocessor, wants_count: bool) -> u32 {
        let (mut items, mut at_item_start, mut has_designator) = (0, true, false);
        input.is_discarding = true;
        while !self.open.is_empty() {
            if !wants_count {
                input.skip_inert();
            }
            let token = input.next();
            if token.is_end() {
                self.finish(input);
                break;
            }
            if wants_count && self.open.len() == 1 {
                items += u32::from(at_item_start && !token.is(sym::RBRACE));
                has_designator |= at_item_start && token.is(sym::LBRACKET);
                at_item_start = token.is(sym::COMMA);
            }
            self.track_bracket(token, input);
        }
        input.is_discarding = false;
        if has_designator { 0 } else { items }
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
