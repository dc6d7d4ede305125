//! Expands a macro on its own after the file's end, to see whether it is a constant.
//!
//! One token stands in for each macro whose value is known, so a chain of them costs its length.

use super::Preprocessor;
use crate::limits;
use crate::text::symbol::{Symbol, sym};
use crate::text::token::{Kind, Token};

#[derive(Default)]
pub(crate) struct Trial {
    pub tokens: Vec<Token>,
    /// The macros that were expanded or stood in for.
    pub used: Vec<Symbol>,
    /// A limit ended it early.
    pub is_cut: bool,
}

impl Preprocessor<'_> {
    /// Forgets the stand-ins, and gives the next trials a budget of their own.
    pub fn reset_trials(&mut self) {
        self.expander.produced = 0;
        self.expander.stand_ins.clear();
    }

    /// The expansion of `tokens`, if it is short and without fault. Nothing is reported.
    pub fn expansion_of(&mut self, tokens: &[Token]) -> Option<Trial> {
        let mut trial = Trial::default();
        (self.run_trial(tokens, &mut trial)? && !trial.is_cut).then_some(trial)
    }

    /// Expands `name` into `trial`. `false` if that gives a fault or a statement. Nothing is reported.
    pub fn try_expand(&mut self, name: Token, trial: &mut Trial) -> bool {
        let is_read = self.run_trial(&[name], trial);
        // The parentheses behind a stand-in may have been meant as a macro's arguments.
        let is_call = |pair: &[Token]| {
            pair[0].is_name()
                && self.macros.get(pair[0].symbol).is_some()
                && self.is_stand_in(pair[1])
        };
        let stand_ins = &self.expander.stand_ins;
        let needs_spelling = is_read.is_none() || trial.tokens.windows(2).any(is_call);
        if !needs_spelling || !trial.used.iter().any(|name| stand_ins.contains_key(name)) {
            return is_read == Some(true);
        }
        let stand_ins = std::mem::take(&mut self.expander.stand_ins);
        let is_read = self.run_trial(&[name], trial);
        self.expander.stand_ins = stand_ins;
        is_read == Some(true)
    }

    /// Whether it may be an expression; `None` after a fault.
    fn run_trial(&mut self, tokens: &[Token], trial: &mut Trial) -> Option<bool> {
        /// Simple constants are still found after others have spent the budget.
        const LEAST: usize = 64;
        let faults = std::mem::take(&mut self.faults);
        let left = limits::EXPANDED_TOKENS.saturating_sub(self.expander.produced);
        let allowance = left.clamp(LEAST, limits::CONSTANT_TOKENS);
        self.expander.trial_limit = Some(self.expander.produced + allowance);
        trial.tokens.clear();
        trial.used.clear();
        self.expander.used = Some(std::mem::take(&mut trial.used));
        let is_expression = self.isolated(tokens, |this| {
            loop {
                let token = this.next_expanded();
                if token.is_end() || !this.charge(1, token) {
                    return true;
                } else if token.is(sym::LBRACE) || token.is(sym::SEMICOLON) {
                    return false;
                }
                trial.tokens.push(token);
            }
        });
        trial.used = self.expander.used.take().unwrap_or_default();
        self.expander.trial_limit = None;
        let found = std::mem::replace(&mut self.faults, faults);
        trial.is_cut = found.halted;
        (found.halted || !found.has_errors()).then_some(is_expression)
    }

    /// Later trials take `token` for the expansion of the macro `name`.
    pub fn stand_in(&mut self, name: Symbol, token: Token) {
        self.expander.stand_ins.insert(name, token);
    }

    /// A name for the value of the macro `name`, which no source can spell.
    pub fn name_of_value(&mut self, name: Token) -> Token {
        let spelling = [b"(", self.names.bytes(name.symbol), b")"].concat();
        name.replaced(Kind::Name, self.names.intern(&spelling))
    }

    pub(super) fn is_stand_in(&self, token: Token) -> bool {
        token.is_name() && self.names.bytes(token.symbol).starts_with(b"(")
    }
}
