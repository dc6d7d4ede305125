//! Follows a declaration token by token, just far enough to tell what it defines and uses.

use std::mem::take;
use std::ops::Range;

use memchr::memmem;
use rustc_hash::FxHashSet;

use super::Result;
use super::definitions::Word;
use crate::text::symbol::{Interner, Symbol, sym};
use crate::text::token::Kind;

pub(super) const UNBALANCED: &str = "the brackets do not match in every branch";

/// Text that starts and ends between declarations, whichever branches a device takes.
#[derive(Default)]
pub(super) struct Item {
    pub range: Range<usize>,
    pub functions: Vec<Symbol>,
    pub variables: Vec<Symbol>,
    /// The names that it has before a `(`.
    pub calls: FxHashSet<Symbol>,
    /// All names in its bodies and initializers.
    pub reads: FxHashSet<Symbol>,
    pub has_body: bool,
    /// It has more than functions, so every part needs it.
    pub is_fixed: bool,
    /// It has a variable that outlasts a launch.
    pub has_state: bool,
}

impl Item {
    pub fn can_go(&self) -> bool {
        self.has_body && !self.is_fixed
    }
}

/// What a `{` at program scope opens.
#[derive(Clone, Copy, Default, PartialEq)]
enum Brace {
    #[default]
    Body,
    Members,
    Initializer,
}

#[derive(Clone, Default)]
pub(super) struct State {
    pub braces: usize,
    /// Round and square ones.
    pub brackets: usize,
    /// A declaration has begun.
    pub is_open: bool,
    pub is_in_pragma: bool,
    brace: Brace,
    previous: Option<Symbol>,
    /// The names that can have come last, apart from any `)`.
    pub recent: Vec<Symbol>,
    /// The names before a list of parameters.
    pub heads: Vec<Symbol>,
    declarators: Vec<Symbol>,
    is_typedef: bool,
    /// It is neither a function nor a prototype.
    is_data: bool,
    /// A variable in a body is `static`.
    is_static: bool,
    is_const: bool,
    is_constant: bool,
    is_global: bool,
}

/// Whether a pragma in a body has an effect beyond it.
pub(super) fn outlasts_body(pragma: &[u8]) -> bool {
    let words = ["EXTENSION", "pack", "_macro", "diagnostic", "attribute"];
    (words.iter()).any(|word| memmem::find(pragma, word.as_bytes()).is_some())
}

impl State {
    /// Takes in where another branch has led.
    pub fn merge(&mut self, other: &Self) {
        for (own, others) in [
            (&mut self.recent, &other.recent),
            (&mut self.heads, &other.heads),
            (&mut self.declarators, &other.declarators),
        ] {
            own.extend(others);
            own.sort_unstable_by_key(|it| it.0);
            own.dedup();
        }
        self.is_open |= other.is_open;
        self.is_data |= other.is_data;
        self.is_static |= other.is_static;
        self.is_const |= other.is_const;
        self.is_constant |= other.is_constant;
        self.is_global |= other.is_global;
    }

    pub fn read(&mut self, word: Word, item: &mut Item, names: &Interner) -> Result<()> {
        let symbol = word.symbol;
        if self.is_in_pragma || symbol == sym::PRAGMA_OPERATOR {
            self.is_in_pragma = symbol != sym::RPAREN;
            let text = names.bytes(symbol);
            let outlasts = if self.braces == 0 {
                !text.starts_with(b"\"clu ")
            } else {
                outlasts_body(text)
            };
            item.is_fixed |= word.kind == Kind::String && outlasts;
            return Ok(());
        }
        let was_open = std::mem::replace(&mut self.is_open, true);
        let is_in_body = self.braces > 0 && self.brace == Brace::Body;
        let is_code = is_in_body || self.brace == Brace::Initializer;
        let is_name = word.kind == Kind::Name && !symbol.is_keyword();
        let is_member_or_tag = (self.previous)
            .is_some_and(|it| matches!(it, sym::DOT | sym::ARROW) || it.is_tag_keyword());
        if is_code && symbol == sym::LPAREN {
            item.calls.extend(&self.recent);
        } else if is_code && is_name && !is_member_or_tag {
            item.reads.insert(symbol);
        }
        if self.brackets == 0 && (self.is_static || self.braces == 0 && !is_code) {
            self.qualify(symbol, item, names);
        }
        self.is_static |= is_in_body && symbol == sym::STATIC;
        if self.braces == 0 {
            self.declare(symbol, item);
        }

        match symbol {
            sym::LPAREN | sym::LBRACKET => self.brackets += 1,
            sym::RPAREN | sym::RBRACKET => {
                self.brackets = self.brackets.checked_sub(1).ok_or(UNBALANCED)?;
            }
            sym::LBRACE => self.braces += 1,
            sym::RBRACE => self.braces = self.braces.checked_sub(1).ok_or(UNBALANCED)?,
            _ => {}
        }
        if symbol != sym::RPAREN {
            self.recent.clear();
            (self.recent).extend((is_name && !is_member_or_tag).then_some(symbol));
        }
        self.previous = Some(symbol);
        match (symbol, self.braces + self.brackets, self.brace) {
            (sym::RBRACE, 0, Brace::Members) => self.brace = Brace::Body,
            (sym::RBRACE, 0, Brace::Body) => {
                item.has_body = true;
                item.is_fixed |= self.is_data || self.heads.is_empty();
                item.functions.extend(take(self).heads);
            }
            (sym::SEMICOLON, 0, _) => {
                let done = take(self);
                if !done.is_data && !done.heads.is_empty() {
                    item.functions.extend(done.heads);
                } else if was_open {
                    item.is_fixed = true;
                    if !done.is_typedef && !done.declarators.is_empty() {
                        item.has_state |= done.is_mutable();
                        item.variables.extend(done.declarators);
                    }
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn is_mutable(&self) -> bool {
        !self.is_const && (self.is_global || !self.is_constant)
    }

    fn qualify(&mut self, symbol: Symbol, item: &mut Item, names: &Interner) {
        match symbol {
            sym::CONST | sym::GNU_CONST | sym::GNU_CONST_ => self.is_const = true,
            sym::CONSTANT | sym::CONSTANT_ => self.is_constant = true,
            sym::GLOBAL | sym::GLOBAL_ => self.is_global = true,
            sym::STAR => (self.is_const, self.is_constant, self.is_global) = (false, false, false),
            sym::SEMICOLON | sym::ASSIGN if take(&mut self.is_static) => {
                item.has_state |= self.is_mutable();
                (self.is_const, self.is_constant, self.is_global) = (false, false, false);
            }
            _ => self.is_const |= names.bytes(symbol) == b"sampler_t",
        }
    }

    /// A token outside all braces.
    fn declare(&mut self, symbol: Symbol, item: &mut Item) {
        let follows = |wanted: fn(Symbol) -> bool| self.previous.is_some_and(wanted);
        match (symbol, self.brackets, self.brace) {
            (sym::COMMA, 0, Brace::Initializer) => self.brace = Brace::Body,
            (_, _, Brace::Initializer) => {}
            (sym::LBRACE, 0, Brace::Body) => {
                // The qualifiers of the result say nothing of a `static` variable.
                (self.is_const, self.is_constant, self.is_global) = (false, false, false);
            }
            (sym::LBRACE, ..) => item.is_fixed = true,
            (sym::TYPEDEF, ..) => (self.is_typedef, self.is_data) = (true, true),
            (sym::LPAREN, 0, _) if !follows(Symbol::is_attribute) => {
                self.heads.extend(&self.recent);
                self.brace = Brace::Body;
            }
            // A pointer to an array, or a block.
            (sym::STAR | sym::CARET, 1, _) if follows(|it| it == sym::LPAREN) => {
                self.is_data = true;
            }
            (sym::RPAREN, 1, _) if self.is_data => self.declarators.extend(&self.recent),
            (_, 0, _) if symbol.is_tag_keyword() => self.brace = Brace::Members,
            (sym::ASSIGN, 0, _) => {
                self.declarators.extend(&self.recent);
                (self.brace, self.is_data) = (Brace::Initializer, true);
            }
            (_, 0, _) if follows(|it| it == sym::RPAREN) => {}
            (sym::SEMICOLON | sym::COMMA | sym::LBRACKET, 0, _) => {
                self.declarators.extend(&self.recent);
            }
            (_, 0, _) if symbol.is_attribute() => self.declarators.extend(&self.recent),
            _ => {}
        }
    }
}
