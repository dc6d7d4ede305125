//! Splits spliced text into preprocessing tokens, by the grammar in `lexeme.logos`.
//!
//! The text ends in a line feed, so any other byte has one after it.

use logos::Logos;
use memchr::{memchr, memmem};

use super::lexeme::Lexeme;
use super::symbol::{Interner, Symbol, sym};
use super::token::{Kind, Position, Token, flag};

/// A place in a stretch of text that holds whole tokens and comments.
#[derive(Clone, Copy)]
pub(crate) struct Lexer {
    pub at: usize,
    pub end: usize,
    /// The position of the text's first byte.
    pub base: Position,
}

impl Lexer {
    pub fn new(range: std::ops::Range<usize>, base: Position) -> Self {
        Self {
            at: range.start,
            end: range.end,
            base,
        }
    }

    pub fn next(&mut self, text: &[u8], names: &mut Interner) -> Token {
        let start = skip_space(text, self.at, self.end);
        let position = self.base + start as Position;
        if start >= self.end {
            self.at = self.end;
            return Token::end(position);
        }
        let mut flags = if start > self.at { flag::SPACE } else { 0 };
        // One for each token, since the preprocessor moves `at` between any two.
        let mut scanner = logos::Lexer::with_extras(&text[start..], ());
        let lexeme = match Lexeme::lex(&mut scanner) {
            Some(Ok(lexeme)) => lexeme,
            _ => Lexeme::Stray,
        };
        let end = start + scanner.span().end;
        let (kind, end, symbol) = match lexeme {
            Lexeme::Name => (Kind::Name, end, None),
            Lexeme::ExtendedName => extended_name(text, start, names),
            Lexeme::Number => (Kind::Number, end, None),
            Lexeme::String => (Kind::String, end, None),
            Lexeme::Character => (Kind::Character, end, None),
            Lexeme::Stray => (Kind::Stray, end, None),
            Lexeme::Update => (Kind::Punctuator, end, None),
            Lexeme::Digraph => {
                flags |= flag::DIGRAPH;
                (Kind::Punctuator, end, Some(digraph(&text[start..end])))
            }
            known => (Kind::Punctuator, end, Some(Symbol(known as u32))),
        };
        self.at = end;
        let symbol = match symbol {
            Some(symbol) => symbol,
            None => names.intern(&text[start..end]),
        };
        Token {
            kind,
            flags,
            pack: 0,
            symbol,
            spelled: position,
            site: position,
        }
    }

    /// The remaining tokens.
    pub fn rest(mut self, text: &[u8], names: &mut Interner) -> Vec<Token> {
        let mut tokens = Vec::new();
        loop {
            match self.next(text, names) {
                token if token.is_end() => return tokens,
                token => tokens.push(token),
            }
        }
    }
}

#[inline(always)]
pub(crate) fn is_blank(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | 0x0b | 0x0c)
}

#[inline(always)]
pub(crate) fn is_name_byte(byte: u8) -> bool {
    matches!(byte, b'a'..=b'z' | b'A'..=b'Z' | b'0'..=b'9' | b'_' | b'$')
}

/// The name that starts at `start`.
pub(crate) fn word_at(text: &[u8], start: usize) -> &[u8] {
    let length = text[start..]
        .iter()
        .take_while(|byte| is_name_byte(**byte) || !byte.is_ascii())
        .count();
    &text[start..start + length]
}

/// The offset of the next token, or `end`.
#[inline(always)]
pub(crate) fn skip_space(text: &[u8], mut at: usize, end: usize) -> usize {
    while at < end {
        match text[at] {
            b' ' | b'\t' | b'\n' | 0x0b | 0x0c => at += 1,
            b'/' if matches!(text[at + 1], b'/' | b'*') => {
                at = comment_end(text, at).unwrap_or(end);
            }
            _ => return at,
        }
    }
    end
}

/// The offset after the comment at `start`, if it is closed. A line comment leaves its line feed.
pub(crate) fn comment_end(text: &[u8], start: usize) -> Option<usize> {
    let body = &text[start + 2..];
    match text[start + 1] {
        b'/' => Some(start + 2 + memchr(b'\n', body)?),
        _ => Some(start + 4 + memmem::find(body, b"*/")?),
    }
}

/// The offset after the literal that opens at `start`, or else that of its line's end.
pub(crate) fn literal_end(text: &[u8], start: usize) -> Result<usize, usize> {
    let mut at = start + 1;
    loop {
        match text[at] {
            b'\n' => return Err(at),
            b'\\' if text[at + 1] != b'\n' => at += 2,
            byte if byte == text[start] => return Ok(at + 1),
            _ => at += 1,
        }
    }
}

/// The offset after the `<name>` or `"name"` at `start`, in which a backslash is no escape.
pub(crate) fn header_name_end(text: &[u8], start: usize) -> Option<usize> {
    let close = match text[start] {
        b'<' => b'>',
        b'"' => b'"',
        _ => return None,
    };
    let end = start + 1 + memchr::memchr2(close, b'\n', &text[start + 1..])?;
    (text[end] == close).then_some(end + 1)
}

/// A name with letters beyond ASCII, which are the same whether written out or as `\u00e9`.
#[cold]
fn extended_name(text: &[u8], start: usize, names: &mut Interner) -> (Kind, usize, Option<Symbol>) {
    let mut name = String::new();
    let mut at = start;
    loop {
        let (character, length) = character_at(&text[at..]);
        let is_mark = ('\u{300}'..='\u{36f}').contains(&character);
        if is_name_byte(text[at]) || !character.is_ascii() && character.is_alphanumeric() || is_mark
        {
            name.push(character);
            at += length;
        } else if at == start {
            return (Kind::Stray, at + length, None);
        } else {
            return (Kind::Name, at, Some(names.intern(name.as_bytes())));
        }
    }
}

fn character_at(text: &[u8]) -> (char, usize) {
    let escaped = |digits: usize| {
        let hex = std::str::from_utf8(text.get(2..2 + digits)?).ok()?;
        Some((
            char::from_u32(u32::from_str_radix(hex, 16).ok()?)?,
            2 + digits,
        ))
    };
    let character = match text {
        [b'\\', b'u', ..] => escaped(4),
        [b'\\', b'U', ..] => escaped(8),
        _ => {
            let first = text[..text.len().min(4)].utf8_chunks().next();
            first
                .and_then(|chunk| chunk.valid().chars().next())
                .map(|c| (c, c.len_utf8()))
        }
    };
    character.unwrap_or((char::REPLACEMENT_CHARACTER, 1))
}

#[inline(always)]
pub(crate) fn number_end(text: &[u8], start: usize) -> usize {
    let mut at = start + 1;
    loop {
        match text[at] {
            b'+' | b'-' if matches!(text[at - 1], b'e' | b'E' | b'p' | b'P') => at += 1,
            b'a'..=b'z' | b'A'..=b'Z' | b'0'..=b'9' | b'_' | b'.' => at += 1,
            _ => return at,
        }
    }
}

fn digraph(spelling: &[u8]) -> Symbol {
    match spelling {
        b"<:" => sym::LBRACKET,
        b":>" => sym::RBRACKET,
        b"<%" => sym::LBRACE,
        b"%>" => sym::RBRACE,
        b"%:" => sym::HASH,
        _ => sym::PASTE,
    }
}
