//! Puts arguments into a macro's body, and carries out `#` and `##`.

use std::ops::Range;

use super::Preprocessor;
use super::macros::Macro;
use crate::fault::Fault;
use crate::text::lexer::Lexer;
use crate::text::symbol::sym;
use crate::text::token::{Kind, Token, flag};

/// The arguments of one call.
#[derive(Default)]
pub(super) struct Arguments {
    /// All of them, one after another.
    pub raw: Vec<Token>,
    /// The call has not even a comma for `...`.
    pub variadic_is_absent: bool,
    expanded: Vec<Token>,
    /// For each, its tokens in `raw` and, once they were needed, in `expanded`.
    spans: Vec<(Range<usize>, Option<Range<usize>>)>,
}

impl Arguments {
    pub fn count(&self) -> usize {
        self.spans.len()
    }

    /// Ends an argument after the tokens collected so far.
    pub fn close_one(&mut self) {
        let start = self.spans.last().map_or(0, |(raw, _)| raw.end);
        self.spans.push((start..self.raw.len(), None));
    }

    pub fn clear(&mut self) {
        const WORTH_KEEPING: usize = 1 << 14;
        if self.raw.capacity() + self.expanded.capacity() > WORTH_KEEPING {
            *self = Self::default();
        }
        self.raw.clear();
        self.expanded.clear();
        self.spans.clear();
    }
}

impl Preprocessor<'_> {
    pub(super) fn substitute(
        &mut self,
        call: Token,
        definition: &Macro,
        body: &[Token],
        arguments: &mut Arguments,
        out: &mut Vec<Token>,
    ) {
        // Whether a `##` waits for its right side, and whether its left side gave a token.
        let (mut pasting, mut has_left) = (false, false);
        // The space before an operand that came to nothing, which goes to the next token.
        let mut space = 0;
        let mut index = 0;
        while index < body.len() && !self.faults.halted {
            let item = body[index];
            let start = out.len();
            index += 1;
            match item.kind {
                Kind::Parameter => {
                    let is_variadic =
                        definition.is_variadic && item.symbol.0 as usize + 1 == arguments.count();
                    let is_raw = pasting || item.has(flag::PASTE | flag::STRINGIFY);
                    let tokens = self.argument(arguments, item.symbol.0 as usize, is_raw);
                    if self.charge(tokens.len(), call) {
                        out.extend_from_slice(tokens);
                    }
                    // GNU's `, ## __VA_ARGS__` pastes nothing, and drops a comma that has no use.
                    if pasting
                        && has_left
                        && is_variadic
                        && body[index - 2].is(sym::COMMA)
                        && !item.has(flag::STRINGIFY)
                    {
                        if arguments.variadic_is_absent {
                            out.pop();
                        }
                        has_left = !arguments.variadic_is_absent;
                        pasting = item.has(flag::PASTE);
                        continue;
                    }
                }
                Kind::Optional => {
                    let inner = &body[index..index + item.symbol.0 as usize];
                    index += inner.len();
                    if !self
                        .argument(arguments, arguments.count() - 1, false)
                        .is_empty()
                    {
                        self.substitute(call, definition, inner, arguments, out);
                    }
                }
                _ => out.push(Token {
                    flags: item.flags & !flag::PASTE,
                    ..item
                }),
            }
            if item.has(flag::STRINGIFY) {
                self.stringify(call, item, out, start);
            }
            let gave_tokens = out.len() > start;
            if !pasting {
                space |= item.flags & flag::SPACE;
            }
            if gave_tokens {
                out[start].flags = out[start].flags & !flag::SPACE | space;
                space = 0;
                if pasting && has_left {
                    self.paste(call, out, start);
                }
            }
            has_left = gave_tokens || pasting && has_left;
            pasting = item.has(flag::PASTE);
        }
    }

    /// An argument as it was written, or fully expanded.
    fn argument<'t>(
        &mut self,
        arguments: &'t mut Arguments,
        index: usize,
        is_raw: bool,
    ) -> &'t [Token] {
        let (span, expanded) = &mut arguments.spans[index];
        let raw = &arguments.raw[span.clone()];
        if is_raw {
            return raw;
        }
        if expanded.is_none() {
            if !raw
                .iter()
                .any(|token| token.is_name() && self.macros.get(token.symbol).is_some())
            {
                return raw;
            }
            let start = arguments.expanded.len();
            self.expand_all(raw, &mut arguments.expanded);
            *expanded = Some(start..arguments.expanded.len());
        }
        &arguments.expanded[expanded.clone().unwrap_or_default()]
    }

    /// Replaces `out[start..]` by a string literal that spells it.
    fn stringify(&mut self, call: Token, parameter: Token, out: &mut Vec<Token>, start: usize) {
        let length: usize = out[start..]
            .iter()
            .map(|t| t.spelling(&self.names).len())
            .sum();
        if !self.charge(length, call) {
            return;
        }
        if out[start..].iter().any(|token| self.is_stand_in(*token)) {
            return self
                .faults
                .error(Fault::new(call, "the spelling is needed"));
        }
        let mut text = vec![b'"'];
        for (index, token) in out.drain(start..).enumerate() {
            if index > 0 && token.has(flag::SPACE) {
                text.push(b' ');
            }
            let is_literal = matches!(token.kind, Kind::String | Kind::Character);
            for &byte in token.spelling(&self.names) {
                if is_literal && matches!(byte, b'"' | b'\\') {
                    text.push(b'\\');
                }
                text.push(byte);
            }
        }
        text.push(b'"');
        out.push(parameter.replaced(Kind::String, self.names.intern(&text)));
    }

    /// Joins `out[at - 1]` and `out[at]`.
    fn paste(&mut self, call: Token, out: &mut Vec<Token>, at: usize) {
        let (left, right) = (out[at - 1], out[at]);
        let text = [
            left.spelling(&self.names),
            right.spelling(&self.names),
            b"\n",
        ]
        .concat();
        let length = text.len() - 1;
        // Short results are paid for as the tokens they came from.
        if !self.charge(length / 4, call) {
            return;
        }
        let mut lexer = Lexer::new(0..length, 0);
        let joined = lexer.next(&text, &mut self.names);
        if joined.is_end() || joined.has(flag::SPACE) || lexer.at < length {
            let [left_text, right_text] = [left, right].map(|token| token.describe(&self.names));
            let message = format!("pasting {left_text} and {right_text} does not give a token");
            return self.faults.error(Fault::new(
                Token {
                    site: call.site,
                    ..left
                },
                message,
            ));
        }
        out[at - 1] = left.replaced(joined.kind, joined.symbol);
        out[at - 1].flags |= joined.flags;
        // The appended checks ask which branch a name came from, and either half may decide that.
        if !self.is_discarding && self.trace.is_conditional(right.spelled) {
            out[at - 1].spelled = right.spelled;
        }
        out.remove(at);
    }
}
