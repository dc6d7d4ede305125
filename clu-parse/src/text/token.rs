//! Tokens and their spelling.

use super::symbol::{Interner, Symbol, sym};

/// An offset into all text that was read. A file has fresh positions each time it is included.
pub(crate) type Position = u32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Name,
    Number,
    Character,
    String,
    Punctuator,
    /// A character that starts no token, or a quote that is not closed on its line.
    Stray,
    End,
    /// In a macro's body: the parameter whose index is in `symbol`.
    Parameter,
    /// In a macro's body: `__VA_OPT__` around as many tokens as `symbol` says.
    Optional,
    /// Stands for an initializer list, with the number of its items in `symbol`.
    List,
}

pub(crate) mod flag {
    /// Blanks or a comment come before it.
    pub const SPACE: u8 = 1;
    /// It names a macro that was being expanded when it was read, so it never expands.
    pub const FINAL: u8 = 2;
    pub const DIGRAPH: u8 = 4;
    /// In a macro's body: `#` comes before it.
    pub const STRINGIFY: u8 = 8;
    /// In a macro's body: `##` comes after it.
    pub const PASTE: u8 = 16;
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Token {
    pub kind: Kind,
    pub flags: u8,
    /// The `#pragma pack` in force, or 0.
    pub pack: u8,
    pub symbol: Symbol,
    /// Where it is spelled, which may be in a macro's definition.
    pub spelled: Position,
    /// Where it takes effect: the outermost macro call that gave it, else `spelled`.
    pub site: Position,
}

impl Token {
    #[inline(always)]
    pub fn end(at: Position) -> Self {
        Self {
            kind: Kind::End,
            flags: 0,
            pack: 0,
            symbol: sym::NONE,
            spelled: at,
            site: at,
        }
    }

    #[inline(always)]
    pub fn is_end(self) -> bool {
        matches!(self.kind, Kind::End)
    }

    #[inline(always)]
    pub fn is_name(self) -> bool {
        matches!(self.kind, Kind::Name)
    }

    /// Whether it is this punctuator or word.
    #[inline(always)]
    pub fn is(self, symbol: Symbol) -> bool {
        self.symbol.0 == symbol.0 && matches!(self.kind, Kind::Punctuator | Kind::Name)
    }

    #[inline(always)]
    pub fn has(self, flag: u8) -> bool {
        self.flags & flag != 0
    }

    /// Whether a macro gave it.
    pub fn is_expanded(self) -> bool {
        self.spelled != self.site
    }

    /// Another token in the same place.
    pub fn replaced(self, kind: Kind, symbol: Symbol) -> Self {
        Self {
            kind,
            symbol,
            flags: self.flags & flag::SPACE,
            ..self
        }
    }

    pub fn punctuator(self, symbol: Symbol) -> Self {
        self.replaced(Kind::Punctuator, symbol)
    }

    pub fn boolean(self, value: bool) -> Self {
        self.replaced(Kind::Number, if value { sym::ONE } else { sym::ZERO })
    }

    pub fn spelling(self, names: &Interner) -> &[u8] {
        match self.symbol {
            _ if matches!(self.kind, Kind::List) => b"{...}",
            symbol if !self.has(flag::DIGRAPH) => names.bytes(symbol),
            sym::LBRACKET => b"<:",
            sym::RBRACKET => b":>",
            sym::LBRACE => b"<%",
            sym::RBRACE => b"%>",
            sym::HASH => b"%:",
            _ => b"%:%:",
        }
    }

    /// How a message names it.
    pub fn describe(self, names: &Interner) -> String {
        if self.is_end() {
            return "nothing more".to_owned();
        }
        let text = super::readable(self.spelling(names));
        match text.char_indices().nth(60) {
            Some((cut, _)) => format!("`{}...`", &text[..cut]),
            None => format!("`{text}`"),
        }
    }
}

/// The tokens as source text, spaced as they were written.
pub(crate) fn spell(tokens: &[Token], names: &Interner) -> Vec<u8> {
    let mut text = Vec::new();
    for (index, token) in tokens.iter().enumerate() {
        if index > 0 && token.has(flag::SPACE) {
            text.push(b' ');
        }
        text.extend_from_slice(token.spelling(names));
    }
    text
}
