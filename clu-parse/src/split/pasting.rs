//! `##` and `#`, on operands that a device may see in several ways.

use clu_interface::VALUE_MACRO_PREFIX;
use rustc_hash::FxHashMap;

use super::Result;
use super::definitions::Word;
use super::expander::{Expander, Piece, either};
use crate::text::symbol::{Interner, Symbol, sym};
use crate::text::token::Kind;

/// Stands in a name for a number that only the build knows, such as the value of a setting.
const ANY_NUMBER: u8 = b'#';

/// The names that have numbers in them, by what is left without those.
#[derive(Default)]
pub(super) struct Shapes {
    names: FxHashMap<Vec<u8>, Vec<Symbol>>,
    /// How many symbols were looked at.
    count: usize,
}

fn shape(name: &[u8]) -> Vec<u8> {
    let hide = |byte: &u8| {
        if byte.is_ascii_digit() {
            ANY_NUMBER
        } else {
            *byte
        }
    };
    let mut shape = Vec::from_iter(name.iter().map(hide));
    shape.dedup_by(|a, b| (*a, *b) == (ANY_NUMBER, ANY_NUMBER));
    shape
}

impl Shapes {
    /// `name`, and all names so far that it can turn out to be.
    pub fn alike(&mut self, name: Symbol, names: &Interner) -> Vec<Symbol> {
        if !names.bytes(name).contains(&ANY_NUMBER) {
            return vec![name];
        }
        for symbol in (self.count..names.count()).map(|it| Symbol(it as u32)) {
            let shape = shape(names.bytes(symbol));
            if shape.contains(&ANY_NUMBER) {
                self.names.entry(shape).or_default().push(symbol);
            }
        }
        self.count = names.count();
        self.names[&shape(names.bytes(name))].clone()
    }
}

impl Expander<'_> {
    pub(super) fn paste(&mut self, left: &[Piece], right: &[Piece]) -> Result<Vec<Piece>> {
        self.pastes += 1;
        self.spend(left.len() + right.len() + 1)?;
        let is_text = |it: &Word| matches!(it.kind, Kind::Name | Kind::Number);
        match (left, right) {
            ([before @ .., Piece::Either(all)], _) => self.nested(|it| {
                let all = all
                    .iter()
                    .map(|own| it.paste(&[before, own].concat(), right));
                Ok(either(all.collect::<Result<_>>()?))
            }),
            (_, [Piece::Either(all), after @ ..]) => self.nested(|it| {
                let all = all.iter().map(|own| it.paste(left, &[own, after].concat()));
                Ok(either(all.collect::<Result<_>>()?))
            }),
            ([before @ .., Piece::Word(a)], [Piece::Word(b), after @ ..])
                if is_text(a) && is_text(b) =>
            {
                Ok([before, &self.join(*a, *b)?, after].concat())
            }
            ([comma], []) if comma.is(sym::COMMA) => Ok(Vec::new()),
            _ => Ok([left, right].concat()),
        }
    }

    fn join(&mut self, left: Word, right: Word) -> Result<Vec<Piece>> {
        let mut text = Vec::new();
        for word in [left, right] {
            let own = self.names.bytes(word.symbol);
            let is_built_in = own.starts_with(b"__") && own.ends_with(b"__");
            if word.is_scanned && (is_built_in || own.starts_with(VALUE_MACRO_PREFIX.as_bytes())) {
                text.push(ANY_NUMBER);
            } else {
                text.extend_from_slice(own);
            }
            self.pasted.extend(word.is_scanned.then_some(word.symbol));
        }
        let symbol = self.names.intern(&text);
        let alike = self.shapes.alike(symbol, self.names);
        self.spend(alike.len() + text.len())?;
        let word = |symbol| vec![Piece::Word(Word::new(left.kind, symbol))];
        Ok(either(alike.into_iter().map(word).collect()))
    }

    /// Only `_Pragma` cares what the string holds, and then only for its words.
    pub(super) fn stringify(&mut self, pieces: &[Piece]) -> Result<Piece> {
        let (mut text, mut waiting) = (b"\"".to_vec(), Vec::from_iter(pieces.iter().rev()));
        while let Some(piece) = waiting.pop() {
            match piece {
                Piece::Either(all) => waiting.extend(all.iter().flatten().rev()),
                Piece::Word(word) => {
                    self.spend(self.names.bytes(word.symbol).len())?;
                    text.extend_from_slice(self.names.bytes(word.symbol));
                    text.push(b' ');
                }
            }
        }
        Ok(Piece::Word(Word::new(
            Kind::String,
            self.names.intern(&text),
        )))
    }
}
