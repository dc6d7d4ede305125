//! Gathers the numbers that a file names: macros, enumerators and `constant` variables.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::model::{Constant, EnumId};
use crate::preprocess::Preprocessor;
use crate::syntax::evaluate_constant;
use crate::syntax::scope::{Extent, NamedNumber, Scope};
use crate::text::symbol::sym;
use crate::text::token::{Kind, Token};

/// The macros that stand for a number at the end of the file, in order of definition.
pub(crate) fn from_macros(input: &mut Preprocessor, scope: &mut Scope) -> Vec<NamedNumber> {
    // The first inclusion holds the language's own macros.
    let first_own = input.trace.inclusions[1].base;
    let is_candidate = |body: &[Token]| {
        !body.is_empty()
            && !body
                .iter()
                .any(|t| t.is(sym::LBRACE) || t.is(sym::SEMICOLON))
    };
    let own = input
        .macros
        .all()
        .filter(|m| m.parameters.is_none() && m.name.spelled >= first_own);
    let mut macros: Vec<_> = own
        .filter(|definition| is_candidate(&definition.body))
        .cloned()
        .collect();
    macros.sort_unstable_by_key(|definition| definition.name.spelled);

    let mut numbers = Vec::new();
    for definition in macros {
        let (name, body) = (definition.name, &definition.body);
        let expansion;
        let tokens = if definition.is_plain && body.iter().all(|token| token.kind != Kind::Name) {
            body
        } else {
            let Some((tokens, used)) = input.try_expand(&[name]) else {
                continue;
            };
            // `__LINE__` and `__COUNTER__` have another value at each use.
            if used.iter().any(|name| input.macros.is_builtin(*name)) || !is_candidate(&tokens) {
                continue;
            }
            expansion = tokens;
            &expansion
        };
        if let Some((scalar, value)) = evaluate_constant(tokens, &input.names, scope) {
            let extent = Extent {
                first: input.trace.directive_start(name.site),
                last: body[body.len() - 1].site,
            };
            numbers.push(NamedNumber {
                name,
                scalar,
                value,
                member_of: None,
                extent,
            });
        }
    }
    numbers
}

/// Declared constants come first, and win where a macro has the same name.
pub(crate) fn describe(
    input: &Preprocessor,
    scope: &Scope,
    macros: &[NamedNumber],
    enum_ids: &FxHashMap<usize, EnumId>,
) -> Vec<Constant> {
    let mut seen = FxHashSet::default();
    let numbers = scope
        .constants
        .iter()
        .chain(macros)
        .filter(|number| seen.insert(number.name.symbol));
    let constants = numbers.map(|number| Constant {
        name: input.names.text(number.name.symbol).to_owned(),
        scalar: number.scalar,
        value: number.value,
        member_of: number
            .member_of
            .and_then(|index| enum_ids.get(&index).copied()),
        doc: input.trace.doc(number.extent.first, number.extent.last),
    });
    constants.collect()
}
