//! Expands macros by all their possible definitions at once. The results stand side by side, so
//! two macros with two definitions each cost four expansions of one, and not four of both.

use std::rc::Rc;

use rustc_hash::FxHashSet;

use super::definitions::{Definition, Definitions, Word};
use super::pasting::Shapes;
use super::{Result, TOO_LARGE};
use crate::limits;
use crate::text::symbol::{Interner, Symbol, sym};
use crate::text::token::Kind;

const UNFOLLOWED: &str = "a macro call cannot be followed through every branch";

#[derive(Clone, PartialEq)]
pub(super) enum Piece {
    Word(Word),
    /// A device sees one of these.
    Either(Rc<[Vec<Piece>]>),
}

impl Piece {
    pub fn is(&self, symbol: Symbol) -> bool {
        matches!(self, Self::Word(it) if it.symbol == symbol && it.kind != Kind::Parameter)
    }
}

pub(super) fn either(mut alternatives: Vec<Vec<Piece>>) -> Vec<Piece> {
    alternatives.dedup();
    match alternatives.len() {
        1 => alternatives.remove(0),
        _ => vec![Piece::Either(alternatives.into())],
    }
}

pub(super) struct Expander<'a> {
    pub names: &'a mut Interner,
    pub definitions: Definitions,
    /// Names that have vanished, but which a device that lacks a macro would see.
    pub hidden: Vec<Symbol>,
    /// Words that were pasted after a macro of their name could have replaced them.
    pub pasted: FxHashSet<Symbol>,
    pub pastes: usize,
    pub shapes: Shapes,
    active: Vec<Symbol>,
    depth: usize,
    budget: usize,
}

impl<'a> Expander<'a> {
    pub fn new(names: &'a mut Interner) -> Self {
        Self {
            names,
            definitions: Definitions::default(),
            hidden: Vec::new(),
            pasted: FxHashSet::default(),
            pastes: 0,
            shapes: Shapes::default(),
            active: Vec::new(),
            depth: 0,
            budget: limits::SPLIT_STEPS,
        }
    }

    pub fn spend(&mut self, steps: usize) -> Result<()> {
        self.budget = self.budget.checked_sub(steps).ok_or(TOO_LARGE)?;
        Ok(())
    }

    /// Runs one more level of recursion.
    pub fn nested<T>(&mut self, work: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        if self.depth == limits::SPLIT_NESTING {
            return Err(TOO_LARGE.into());
        }
        self.depth += 1;
        let result = work(self);
        self.depth -= 1;
        result
    }

    fn expand(&mut self, pieces: &[Piece]) -> Result<Vec<Piece>> {
        self.nested(|it| {
            let (mut out, mut rest) = (Vec::new(), pieces);
            while let Some(piece) = rest.first() {
                let mut length = 1;
                match piece {
                    _ if !opens(piece) || !it.ends_in_macro(&out) => it.push(piece, &mut out)?,
                    Piece::Word(_) => {
                        length = parenthesized(rest).ok_or(UNFOLLOWED)?;
                        it.call(&mut out, &rest[..length])?;
                    }
                    Piece::Either(alternatives) => {
                        let name = Vec::from_iter(out.pop());
                        let all = alternatives.iter();
                        let all = all.map(|own| it.expand(&[&name[..], own].concat()));
                        out.extend(either(all.collect::<Result<_>>()?));
                    }
                }
                rest = &rest[length..];
            }
            Ok(out)
        })
    }

    /// Adds a piece, with the macros that take no arguments expanded.
    pub fn push(&mut self, piece: &Piece, out: &mut Vec<Piece>) -> Result<()> {
        self.spend(1)?;
        let mut word = match piece {
            Piece::Word(word) => *word,
            Piece::Either(alternatives) => {
                let all = alternatives.iter().map(|own| self.expand(own));
                out.extend(either(all.collect::<Result<_>>()?));
                return Ok(());
            }
        };
        let (name, was_scanned) = (word.symbol, std::mem::replace(&mut word.is_scanned, true));
        let mut alternatives = Vec::new();
        if word.kind == Kind::Name && self.definitions.count(name) > 0 {
            self.spend(self.definitions.count(name))?;
            word.is_final |= self.active.contains(&name);
            if !word.is_final && !was_scanned {
                for definition in self.definitions.possible(name, false) {
                    alternatives.push(self.replace(name, &definition, &mut [])?);
                }
            }
        }
        if alternatives.is_empty() {
            out.push(Piece::Word(word));
            return Ok(());
        }
        // Only in place of one word is the name as likely to compile as its expansion.
        let is_word = alternatives.iter().all(|it| it.len() == 1);
        if self.definitions.may_take_arguments(name)
            || is_word && self.definitions.may_be_undefined(name)
        {
            alternatives.push(vec![Piece::Word(word)]);
        } else {
            self.hidden.push(name);
        }
        out.extend(either(alternatives));
        Ok(())
    }

    /// Whether a `(` after these pieces can start the arguments of a macro.
    pub fn ends_in_macro(&self, pieces: &[Piece]) -> bool {
        match pieces.last() {
            Some(Piece::Word(it)) if it.kind == Kind::Name && !it.is_final => {
                self.definitions.may_take_arguments(it.symbol)
            }
            Some(Piece::Either(all)) => all.iter().any(|own| self.ends_in_macro(own)),
            _ => false,
        }
    }

    /// Adds a list in parentheses, as arguments wherever `out` ends in a macro.
    pub fn call(&mut self, out: &mut Vec<Piece>, list: &[Piece]) -> Result<()> {
        self.spend(list.len())?;
        let is_call = self.ends_in_macro(out);
        let result = match out.pop_if(|_| is_call) {
            None => self.expand(list)?,
            Some(Piece::Word(name)) => self.call_macro(name.symbol, list)?,
            Some(Piece::Either(alternatives)) => {
                let mut all = alternatives.to_vec();
                self.spend(all.iter().map(Vec::len).sum())?;
                self.nested(|it| all.iter_mut().try_for_each(|own| it.call(own, list)))?;
                either(all)
            }
        };
        out.extend(result);
        Ok(())
    }

    fn call_macro(&mut self, name: Symbol, list: &[Piece]) -> Result<Vec<Piece>> {
        let mut possible = self.definitions.possible(name, true);
        let count = arguments(list, usize::MAX).len();
        let fits = |it: &Rc<Definition>| {
            let wanted = it.parameters.as_ref().map_or(0, Vec::len);
            count == wanted.max(1) || it.is_variadic && count + 1 >= wanted
        };
        // The others do not compile here, unless a branch hides some of the commas.
        let is_regular = possible.iter().any(fits);
        possible.retain(|it| !is_regular || fits(it));
        let (mut alternatives, mut is_all_seen, pastes) = (Vec::new(), false, self.pastes);
        for definition in possible {
            let wanted = definition.parameters.as_ref().map_or(0, Vec::len);
            let mut own = Vec::from_iter(arguments(list, wanted).into_iter().map(|it| (it, None)));
            own.resize(wanted.max(1), (&[], None));
            alternatives.push(self.replace(name, &definition, &mut own)?);
            is_all_seen |= own.iter().all(|it| it.0.is_empty() || it.1.is_some());
        }
        if !is_regular && self.pastes > pastes {
            return Err(UNFOLLOWED.into());
        }
        self.hidden.push(name);
        if !is_all_seen && self.definitions.may_be_undefined(name) {
            let unseen = self.expand(list)?;
            self.hide(&unseen);
        }
        Ok(either(alternatives))
    }

    fn hide(&mut self, pieces: &[Piece]) {
        for piece in pieces {
            match piece {
                Piece::Word(word) => self.hidden.push(word.symbol),
                Piece::Either(all) => all.iter().for_each(|own| self.hide(own)),
            }
        }
    }

    /// `arguments` has each as it is written and, once that is needed, expanded.
    fn replace(
        &mut self,
        name: Symbol,
        definition: &Definition,
        arguments: &mut [(&[Piece], Option<Vec<Piece>>)],
    ) -> Result<Vec<Piece>> {
        let body = &definition.body;
        let is = |at: usize, symbol| body.get(at).is_some_and(|it| Piece::Word(*it).is(symbol));
        let (mut out, mut last) = (Vec::new(), Vec::new());
        for (at, word) in body.iter().enumerate() {
            let before = at.wrapping_sub(1);
            let operand = match word.kind {
                Kind::Parameter => match &mut arguments[word.symbol.0 as usize] {
                    (written, _) if is(before, sym::HASH) => vec![self.stringify(written)?],
                    (written, _) if is(before, sym::PASTE) || is(at + 1, sym::PASTE) => {
                        written.to_vec()
                    }
                    (_, Some(expanded)) => expanded.clone(),
                    (written, expanded) => expanded.insert(self.expand(written)?).clone(),
                },
                _ if is(at, sym::HASH) || is(at, sym::PASTE) => continue,
                _ if is(at, sym::VA_OPT) => return Err("a macro uses `__VA_OPT__`".into()),
                _ => vec![Piece::Word(*word)],
            };
            self.spend(operand.len())?;
            if is(before, sym::PASTE) {
                last = self.paste(&last, &operand)?;
            } else {
                out.extend(std::mem::replace(&mut last, operand));
            }
        }
        out.extend(last);
        self.active.push(name);
        let expanded = self.expand(&out);
        self.active.pop();
        expanded
    }
}

fn opens(piece: &Piece) -> bool {
    match piece {
        Piece::Either(all) => all.iter().any(|own| own.first().is_some_and(opens)),
        word => word.is(sym::LPAREN),
    }
}

/// The length of the list that `pieces` start with, if it is closed.
fn parenthesized(pieces: &[Piece]) -> Option<usize> {
    let mut depth = 0;
    let close = pieces.iter().position(|piece| {
        depth += i32::from(piece.is(sym::LPAREN)) - i32::from(piece.is(sym::RPAREN));
        depth == 0
    });
    Some(close? + 1)
}

/// The items of a list in parentheses. The last of at most `most` takes all the rest.
fn arguments(list: &[Piece], most: usize) -> Vec<&[Piece]> {
    let mut depth = 0;
    let items = list[1..list.len() - 1].splitn(most.max(1), |piece| {
        depth += i32::from(piece.is(sym::LPAREN)) - i32::from(piece.is(sym::RPAREN));
        depth == 0 && piece.is(sym::COMMA)
    });
    items.collect()
}
