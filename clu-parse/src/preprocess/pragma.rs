//! The pragmas that change what a file declares: `clu`, `once`, `pack`, `push_macro` and `pop_macro`.

use std::rc::Rc;

use super::{Macro, Preprocessor};
use crate::choices::declared;
use crate::fault::Fault;
use crate::pragma::Pragma;
use crate::text::lexer::Lexer;
use crate::text::symbol::{Symbol, sym};
use crate::text::token::{Kind, Token};

/// A `#pragma clu`, and the macros that its expressions reach as they were at its place.
pub(crate) struct Seen {
    pub pragma: Pragma,
    pub macros: Vec<Rc<Macro>>,
    /// The choice that it declares there, if that can be read.
    pub choice: Option<declared::Kind>,
}

/// The state of `#pragma pack`.
#[derive(Default)]
pub(super) struct Packing {
    /// The greatest alignment of a member, or 0 for no bound.
    pub current: u8,
    /// Earlier values, each with the label it was pushed under.
    stack: Vec<(Option<Symbol>, u8)>,
}

impl Preprocessor<'_> {
    pub(super) fn pragma(&mut self, tokens: &[Token]) {
        let Some((name, operands)) = tokens.split_first() else {
            return;
        };
        match name.symbol {
            sym::ONCE => drop(self.once.insert(self.reader.file.id)),
            sym::PACK => {
                let mut expanded = Vec::new();
                self.expand_all(operands, &mut expanded);
                if self.pack(&expanded).is_none() {
                    let help = "write `pack(N)`, `pack(push, N)` or `pack(pop)`, with N of 1, 2, 4, 8 or 16";
                    self.faults
                        .warn(Fault::new(*name, "compilers ignore this `#pragma pack`").help(help));
                }
            }
            sym::PUSH_MACRO | sym::POP_MACRO => {
                let Some(text) = operands.get(1).and_then(|operand| self.unquote(*operand)) else {
                    return;
                };
                let target = self.names.intern(&text);
                if name.symbol == sym::PUSH_MACRO {
                    self.macros.push(target);
                } else {
                    self.macros.pop(target);
                    if let Some(test) = self.device_test() {
                        self.macros.set_cause(target, Some(test));
                    }
                }
            }
            _ if self.names.bytes(name.symbol) == b"clu" => self.own_pragma(*name, operands),
            _ => self.warn_if_meant_as_own(tokens),
        }
    }

    /// A contract that is passed over in silence checks nothing.
    fn warn_if_meant_as_own(&mut self, tokens: &[Token]) {
        let first = tokens.iter().find(|token| token.kind != Kind::Stray);
        if first.is_some_and(|it| self.names.bytes(it.symbol).eq_ignore_ascii_case(b"clu")) {
            let fault = Fault::new(tokens[0], "this is not `#pragma clu`, so it is ignored");
            self.faults
                .warn(fault.help("write `clu` in lower case, after a plain space"));
        }
    }

    fn own_pragma(&mut self, keyword: Token, operands: &[Token]) {
        if !self.takes_pragmas {
            // The file has to be read in another way.
            (self.takes_pragmas, self.faults.halted) = (true, true);
            return;
        }
        let pragmas = crate::pragma::parse(keyword, operands, &self.names);
        if let Some(mut discovery) = self.discovery.take() {
            // Only the pragma of a kernel has several names.
            discovery.declare(self, pragmas.map(|mut all| all.swap_remove(0)));
            self.discovery = Some(discovery);
            return;
        }
        match pragmas {
            Ok(pragmas) => {
                for pragma in pragmas {
                    let macros = self.macros.reached_from(&pragma.expanded_tokens());
                    let choice = declared::Kind::of(self, &pragma).ok().flatten();
                    self.pragmas.push(Seen {
                        pragma,
                        macros,
                        choice,
                    });
                }
            }
            Err(fault) => self.faults.error(fault),
        }
    }

    pub(super) fn pragma_operator(&mut self, operator: Token) {
        let operands = [(); 3].map(|()| self.next_expanded());
        let is_parenthesized = operands[0].is(sym::LPAREN) && operands[2].is(sym::RPAREN);
        let Some(mut text) = self.unquote(operands[1]).filter(|_| is_parenthesized) else {
            return self.faults.error(Fault::new(
                operator,
                "`_Pragma` needs a string literal in parentheses",
            ));
        };
        if !self.charge(text.len(), operator) {
            return;
        }
        text.push(b'\n');
        let mut tokens = Lexer::new(0..text.len(), 0).rest(&text, &mut self.names);
        for token in &mut tokens {
            (token.spelled, token.site) = (operator.spelled, operator.site);
        }
        self.pragma(&tokens);
    }

    fn unquote(&self, literal: Token) -> Option<Vec<u8>> {
        let spelling = (literal.kind == Kind::String).then(|| literal.spelling(&self.names))?;
        let spelling = spelling.strip_prefix(b"L").unwrap_or(spelling);
        let mut bytes = spelling[1..spelling.len() - 1].iter().copied().peekable();
        let mut text = Vec::new();
        while let Some(byte) = bytes.next() {
            let escaped = bytes.next_if(|next| byte == b'\\' && matches!(next, b'"' | b'\\'));
            text.push(escaped.unwrap_or(byte));
        }
        Some(text)
    }

    /// `None` if the operands are not `([push | pop] [, label] [, N])`.
    fn pack(&mut self, operands: &[Token]) -> Option<()> {
        let [open, inner @ .., close] = operands else {
            return None;
        };
        if !open.is(sym::LPAREN) || !close.is(sym::RPAREN) {
            return None;
        }
        let (mut action, mut label, mut value) = (None, None, inner.is_empty().then_some(0));
        for (index, operand) in inner
            .iter()
            .filter(|token| !token.is(sym::COMMA))
            .enumerate()
        {
            match (index, operand.kind) {
                (0, Kind::Name) => action = Some(operand.symbol),
                (1, Kind::Name) => label = Some(operand.symbol),
                (_, Kind::Number) => {
                    let number = crate::syntax::integer_literal(self.names.text(operand.symbol))?;
                    value = Some(matches!(number, 0 | 1 | 2 | 4 | 8 | 16).then_some(number as u8)?);
                }
                _ => return None,
            }
        }
        let packing = &mut self.packing;
        match action {
            Some(sym::PUSH) => packing.stack.push((label, packing.current)),
            Some(sym::POP) => {
                if let Some(index) = packing
                    .stack
                    .iter()
                    .rposition(|entry| label.is_none() || entry.0 == label)
                {
                    packing.current = packing.stack[index].1;
                    packing.stack.truncate(index);
                }
            }
            Some(_) => return None,
            None => {}
        }
        packing.current = value.unwrap_or(packing.current);
        Some(())
    }
}
