//! Recognises macro calls and rescans their results.
//!
//! Each expansion is a context on a stack, and its macro is off until the context is used up.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::Preprocessor;
use super::macros::{Macro, Slot};
use super::substitute::Arguments;
use crate::fault::Fault;
use crate::limits;
use crate::text::lexer::skip_space;
use crate::text::symbol::{Symbol, sym};
use crate::text::token::{Kind, Position, Token, flag};

struct Context {
    tokens: Vec<Token>,
    at: usize,
    /// The macro it came from. Without one it is a wall: reading stops at its end.
    owner: Option<Symbol>,
}

#[derive(Default)]
pub(super) struct Expander {
    contexts: Vec<Context>,
    walls: usize,
    /// Buffers to use again.
    spare_tokens: Vec<Vec<Token>>,
    spare_arguments: Vec<Arguments>,
    /// The space before a macro's name, which goes to the next token read.
    pending_space: u8,
    pub produced: usize,
    /// A tighter limit on `produced`, while trying something that may fail.
    pub trial_limit: Option<usize>,
    /// Tokens that stand for the whole expansion of a macro in a trial.
    pub stand_ins: FxHashMap<Symbol, Token>,
    /// While set, collects the macros that are expanded.
    pub used: Option<Vec<Symbol>>,
    /// The calls in the present condition that asked `__has_include`.
    pub probing_sites: Vec<Position>,
    pub counter: u64,
}

impl Expander {
    /// Whether the next token comes from a file.
    #[inline(always)]
    pub fn is_idle(&self) -> bool {
        self.contexts.is_empty()
    }

    pub fn buffer(&mut self) -> Vec<Token> {
        self.spare_tokens.pop().unwrap_or_default()
    }

    pub fn recycle(&mut self, mut tokens: Vec<Token>) {
        const WORTH_KEEPING: usize = 1 << 14;
        if tokens.capacity() <= WORTH_KEEPING {
            tokens.clear();
            self.spare_tokens.push(tokens);
        }
    }
}

impl Preprocessor<'_> {
    /// The next token, not expanded.
    #[inline(always)]
    pub(super) fn next_raw(&mut self) -> Token {
        let mut token = loop {
            let [.., context] = self.expander.contexts.as_mut_slice() else {
                break self.next_from_file();
            };
            let tokens = context.tokens.as_slice();
            if context.at < tokens.len() && !self.faults.halted {
                context.at += 1;
                break tokens[context.at - 1];
            } else if context.owner.is_none() {
                self.expander.pending_space = 0;
                return Token::end(tokens.last().map_or(0, |last| last.site));
            }
            self.leave_context();
        };
        token.flags |= self.expander.pending_space;
        self.expander.pending_space = 0;
        token
    }

    #[inline]
    pub(super) fn next_expanded(&mut self) -> Token {
        loop {
            let mut token = self.next_raw();
            if !token.is_name() || token.has(flag::FINAL) {
                return token;
            }
            match self.macros.slot(token.symbol) {
                Some(Slot {
                    is_expanding: true, ..
                }) => token.flags |= flag::FINAL,
                Some(Slot {
                    definition: Some(definition),
                    ..
                }) => {
                    let definition = definition.clone();
                    match self.expand(token, &definition) {
                        Some(result) => return result,
                        None => continue,
                    }
                }
                _ => {}
            }
            return token;
        }
    }

    /// Starts the expansion of `name`, or returns the one token that it comes to.
    fn expand(&mut self, name: Token, definition: &Rc<Macro>) -> Option<Token> {
        if let Some(used) = &mut self.expander.used {
            used.push(name.symbol);
            if let Some(stand_in) = self.expander.stand_ins.get(&name.symbol) {
                return Some(name.replaced(stand_in.kind, stand_in.symbol));
            }
            // A condition in a function's body shapes that function, so it is a use too.
            if self.is_discarding {
                self.macros.note_use(name.symbol);
            }
        } else {
            self.macros.note_use(name.symbol);
        }
        if let Some(builtin) = definition.builtin {
            return Some(self.expand_builtin(name, builtin));
        }
        if definition.parameters.is_some() && !self.parenthesis_follows() {
            return Some(name);
        }
        let mut arguments = self.expander.spare_arguments.pop().unwrap_or_default();
        let is_complete = definition.parameters.is_none()
            || self.collect_arguments(name, definition, &mut arguments);
        if is_complete && self.charge(definition.body.len(), name) {
            let mut tokens = self.expander.buffer();
            if definition.is_plain {
                tokens.extend_from_slice(&definition.body);
            } else {
                self.substitute(
                    name,
                    definition,
                    &definition.body,
                    &mut arguments,
                    &mut tokens,
                );
            }
            for token in &mut tokens {
                token.site = name.site;
            }
            self.macros.set_expanding(name.symbol, true);
            self.expander.contexts.push(Context {
                tokens,
                at: 0,
                owner: Some(name.symbol),
            });
            self.expander.pending_space = name.flags & flag::SPACE;
        }
        arguments.clear();
        self.expander.spare_arguments.push(arguments);
        None
    }

    fn leave_context(&mut self) {
        if let Some(context) = self.expander.contexts.pop() {
            match context.owner {
                Some(owner) => self.macros.set_expanding(owner, false),
                None => self.expander.walls -= 1,
            }
            self.expander.recycle(context.tokens);
        }
    }

    /// A call may continue outside the expansion that gave its name, but not past a directive.
    fn parenthesis_follows(&mut self) -> bool {
        while let Some(context) = self.expander.contexts.last() {
            match context.tokens.get(context.at) {
                Some(token) => return token.is(sym::LPAREN),
                None if context.owner.is_none() => return false,
                None => self.leave_context(),
            }
        }
        let (text, lexer) = (self.reader.file.text(), self.reader.lexer);
        let at = skip_space(text, lexer.at, lexer.end);
        at < lexer.end && text[at] == b'('
    }

    fn collect_arguments(
        &mut self,
        name: Token,
        definition: &Macro,
        arguments: &mut Arguments,
    ) -> bool {
        let expected = definition.parameters.unwrap_or(0);
        let mut depth = 0;
        self.next_raw();
        loop {
            let mut token = self.next_raw();
            match (token.kind, token.symbol) {
                (Kind::End, _) => return self.refuse_call(name, "has no closing `)`"),
                (Kind::Punctuator, sym::RPAREN) if depth == 0 => break,
                (Kind::Punctuator, sym::RPAREN) => depth -= 1,
                (Kind::Punctuator, sym::LPAREN) if depth == limits::NESTING => {
                    self.faults.halt(Fault::new(
                        token,
                        limits::nesting_message("brackets and macro calls"),
                    ));
                }
                (Kind::Punctuator, sym::LPAREN) => depth += 1,
                (Kind::Punctuator, sym::COMMA)
                    if depth == 0
                        && !(definition.is_variadic && arguments.count() + 1 == expected) =>
                {
                    arguments.close_one();
                    continue;
                }
                (Kind::Name, symbol) => {
                    if let Some(Slot {
                        is_expanding: true, ..
                    }) = self.macros.slot(symbol)
                    {
                        token.flags |= flag::FINAL;
                    }
                }
                _ => {}
            }
            arguments.raw.push(token);
        }
        if expected > 0 || arguments.count() > 0 || !arguments.raw.is_empty() {
            arguments.close_one();
        }
        arguments.variadic_is_absent = definition.is_variadic && arguments.count() + 1 == expected;
        if arguments.variadic_is_absent {
            arguments.close_one();
        }
        if arguments.count() != expected {
            return self.refuse_count(name, definition, arguments.count());
        }
        self.expander.walls == 0 || self.charge(arguments.raw.len(), name)
    }

    #[cold]
    fn refuse_count(&mut self, name: Token, definition: &Macro, given: usize) -> bool {
        let expected = definition.parameters.unwrap_or(0);
        let takes = match definition.is_variadic {
            true => format!("at least {}", expected - 1),
            false => expected.to_string(),
        };
        self.refuse_call(
            name,
            &format!("has {given} argument(s), but the macro takes {takes}"),
        )
    }

    #[cold]
    fn refuse_call(&mut self, name: Token, reason: &str) -> bool {
        let message = format!(
            "this call of the macro {} {reason}",
            name.describe(&self.names)
        );
        self.faults.error(Fault::new(name, message));
        false
    }

    /// Counts tokens against the limit, and says whether there is room for them.
    #[inline(always)]
    pub(super) fn charge(&mut self, tokens: usize, call: Token) -> bool {
        self.expander.produced += tokens;
        let limit = match self.expander.trial_limit {
            Some(limit) => limit,
            None => limits::EXPANDED_TOKENS,
        };
        if self.expander.produced > limit {
            self.refuse_size(call);
        }
        !self.faults.halted
    }

    #[cold]
    fn refuse_size(&mut self, call: Token) {
        let limit = limits::EXPANDED_TOKENS / 1_000_000;
        let message = format!("macros expand to more than the limit of {limit} million tokens");
        self.faults.halt(Fault::at(call.site, message));
    }

    /// Runs `read` on `tokens` alone, as if the file ended after them.
    pub(super) fn isolated<T>(&mut self, tokens: &[Token], read: impl FnOnce(&mut Self) -> T) -> T {
        if let (limits::NESTING.., Some(first)) = (self.expander.walls, tokens.first()) {
            self.faults
                .halt(Fault::new(*first, limits::nesting_message("macro calls")));
        }
        let mut copy = self.expander.buffer();
        copy.extend_from_slice(tokens);
        let depth = self.expander.contexts.len();
        self.expander.contexts.push(Context {
            tokens: copy,
            at: 0,
            owner: None,
        });
        self.expander.walls += 1;
        self.expander.pending_space = 0;
        let result = read(self);
        while self.expander.contexts.len() > depth {
            self.leave_context();
        }
        result
    }

    /// Appends the full expansion of `tokens` to `out`.
    pub(super) fn expand_all(&mut self, tokens: &[Token], out: &mut Vec<Token>) {
        self.isolated(tokens, |this| {
            loop {
                let token = this.next_expanded();
                if token.is_end() || !this.charge(1, token) {
                    break;
                }
                out.push(token);
            }
        });
    }
}
