//! Expands macros whose definition depends on a setting or flag, once for each definition.

use clu_interface::Expr;

use super::condition::{both, not};
use super::survey::{Survey, too_intricate};
use crate::fault::{Fault, Result};
use crate::limits;
use crate::preprocess::Preprocessor;
use crate::text::symbol::{Interner, Symbol, sym};
use crate::text::token::Token;

/// Reads tokens in which the only macros left are settings and flags.
type Read<'r> = dyn FnMut(&Interner, &[Token]) -> Result<Vec<Expr>> + 'r;

/// A list of expressions under all settings and flags.
pub(crate) struct Cases {
    pub values: Vec<Expr>,
    /// The macros that went into it, each once.
    pub macros: Vec<Symbol>,
}

impl Survey<'_> {
    /// What `read` makes of `tokens` wherever `path` holds, with the macros that `input` has.
    pub fn cases(
        &self,
        input: &mut Preprocessor,
        tokens: &[Token],
        path: &Expr,
        read: &mut Read,
    ) -> Result<Cases> {
        let mut split = Split {
            survey: self,
            input,
            tokens,
            read,
            settled: Vec::new(),
            macros: Vec::new(),
            room: limits::CONDITION_PARTS,
        };
        let values = split.under(path)?;
        let mut macros = split.macros;
        macros.sort_unstable_by_key(|name| name.0);
        macros.dedup();
        Ok(Cases { values, macros })
    }
}

struct Split<'s, 'i, 'r> {
    survey: &'s Survey<'s>,
    input: &'s mut Preprocessor<'i>,
    tokens: &'s [Token],
    read: &'s mut Read<'r>,
    /// The macros that have one of their definitions for now.
    settled: Vec<Symbol>,
    macros: Vec<Symbol>,
    /// How many more parts the result may have.
    room: usize,
}

impl Split<'_, '_, '_> {
    fn under(&mut self, path: &Expr) -> Result<Vec<Expr>> {
        let (survey, settled) = (self.survey, &self.settled);
        let is_open = |name| survey.is_open_name(name) && !settled.contains(&name);
        let (expanded, used) = self.input.expand_open(self.tokens, &is_open);
        self.macros.extend(used);
        let is_asked_about = |index: usize| index > 1 && expanded[index - 2].is(sym::DEFINED);
        let unsettled = expanded.iter().enumerate().find_map(|(index, token)| {
            let is_value = token.is_name() && is_open(token.symbol) && !is_asked_about(index);
            Some((
                *token,
                survey.versions.get(&token.symbol).filter(|_| is_value)?,
            ))
        });
        let Some((name, versions)) = unsettled else {
            let values = (self.read)(&self.input.names, &expanded)?;
            self.spend(values.iter().flat_map(Expr::parts).count().max(1))?;
            return Ok(values);
        };
        if self.settled.len() == limits::PRAGMA_NESTING {
            return Err(too_intricate(name));
        }

        self.settled.push(name.symbol);
        let (mut arms, mut rest) = (Vec::new(), path.clone());
        for (when, definition) in versions.iter().rev() {
            let here = both(&rest, when);
            rest = both(&rest, &not(when));
            if !survey.space.is_impossible(&here) {
                self.input.set_macro(name.symbol, definition.clone());
                let arm = (self.spend(when.parts().count())).and_then(|()| self.under(&here));
                self.input.set_macro(name.symbol, None);
                arms.push((when, arm?));
            }
        }
        self.settled.pop();

        let mut result = arms.pop().map(|(_, values)| values).unwrap_or_default();
        for (when, values) in arms.into_iter().rev() {
            if values.len() != result.len() {
                let message = "a setting or flag changes how many values this macro gives";
                return Err(Fault::new(name, message));
            }
            let pairs = values.into_iter().zip(result);
            let choose = |(yes, no)| match yes == no {
                true => yes,
                false => Expr::select(when.clone(), yes, no),
            };
            result = pairs.map(choose).collect();
        }
        Ok(result)
    }

    fn spend(&mut self, parts: usize) -> Result<()> {
        let room = self.room.checked_sub(parts);
        self.room = room.ok_or_else(|| too_intricate(self.tokens[0]))?;
        Ok(())
    }
}
