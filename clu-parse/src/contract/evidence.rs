//! What the device must confirm for a contract to mean what generation took it to mean.

use clu_interface::Expr;
use rustc_hash::FxHashSet;

use super::Resolver;
use super::operands::Parameters;
use crate::choices::condition::reads_only_choices;
use crate::text::symbol::Symbol;
use crate::text::token::{Kind, Token};

/// Of one kernel in one variant.
#[derive(Default)]
pub(crate) struct Evidence {
    /// Each constant as code, its value, and when the contract uses it.
    pub values: Vec<(String, Expr, Expr)>,
    /// Macros, and when each is defined at the end of the file.
    pub defined: Vec<(Symbol, Expr)>,
    /// Macros without a value of their own. The device must define them in the same branches.
    pub followed: Vec<Symbol>,
    seen: FxHashSet<(String, Expr)>,
}

impl Evidence {
    /// Takes in the macros and constants that one list used. The `changed` macros are not what they
    /// were by the end of the file.
    pub(super) fn gather(
        &mut self,
        resolver: &mut Resolver,
        at: Token,
        macros: &[Symbol],
        folded: Vec<(String, i64)>,
        when: &Expr,
        changed: &[Symbol],
    ) {
        for (code, value) in folded {
            if self.seen.insert((code.clone(), when.clone())) {
                self.values.push((code, Expr::Number(value), when.clone()));
            }
        }
        let survey = resolver.survey;
        for &symbol in macros {
            let name = at.replaced(Kind::Name, symbol);
            let text = resolver.input.names.text(symbol).to_owned();
            if survey.choice(name).is_some() || !self.seen.insert((text.clone(), when.clone())) {
                continue;
            } else if changed.contains(&symbol) {
                self.followed.push(symbol);
                continue;
            } else if survey.is_open(name) {
                self.defined.push((symbol, survey.definedness(name)));
            } else if !survey.declared.contains(&symbol) {
                let is_defined = survey.macros.get(symbol).is_some();
                self.defined.push((symbol, Expr::Number(is_defined.into())));
            }
            let mut alone = Resolver {
                input: resolver.input,
                scope: resolver.scope,
                parameters: &Parameters::default(),
                ..*resolver
            };
            let value = alone.list(at, &[name], when).ok();
            match value.and_then(|(cases, _)| <[Expr; 1]>::try_from(cases.values).ok()) {
                Some([value]) if reads_only_choices(&value) => {
                    self.values.push((text, value, when.clone()))
                }
                _ => self.followed.push(symbol),
            }
        }
    }
}
