//! Gathers the numbers that a file names: macros, enumerators and `constant` variables.

use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::doubt::Doubt;
use crate::fault::Fault;
use crate::limits;
use crate::model::{Constant, EnumId, Location, Number, Scalar};
use crate::preprocess::{Macro, Preprocessor, Trial};
use crate::syntax::scope::{Extent, Meaning, NamedNumber, Scope};
use crate::syntax::{Evaluation, evaluate_constant};
use crate::text::symbol::{Symbol, sym};
use crate::text::token::{Token, flag};

/// The macros that stand for a number at the end of the file, in order of definition.
pub(crate) fn from_macros(input: &mut Preprocessor, scope: &mut Scope) -> Vec<NamedNumber> {
    let mut macros: Vec<_> = input
        .macros
        .all()
        .filter(|it| is_own(input, it))
        .cloned()
        .collect();
    macros.sort_unstable_by_key(|definition| definition.name.spelled);
    let (ordered, needed) = in_order_of_need(input, macros);

    input.reset_trials();
    let mut finder = Finder {
        input,
        scope,
        trial: Trial::default(),
        doubts: FxHashMap::default(),
        dropped: Vec::new(),
    };
    let is_candidate = |definition: &&Rc<Macro>| {
        let is_statement = |token: &Token| token.is(sym::LBRACE) || token.is(sym::SEMICOLON);
        definition.parameters.is_none()
            && !definition.body.is_empty()
            && !definition.body.iter().any(is_statement)
    };
    let mut numbers: Vec<NamedNumber> = (ordered.iter().filter(is_candidate))
        .filter_map(|it| finder.number(it, needed.contains(&it.name.symbol)))
        .collect();
    numbers.sort_unstable_by_key(|number| number.name.spelled);
    finder.warn_of_dropped();
    input.reset_trials();
    numbers
}

/// The first inclusion holds the language's own macros.
fn is_own(input: &Preprocessor, definition: &Macro) -> bool {
    definition.name.spelled >= input.trace.inclusions[1].base
}

/// The macros without parameters, each after those that it names, and the names of the latter.
fn in_order_of_need(
    input: &Preprocessor,
    macros: Vec<Rc<Macro>>,
) -> (Vec<Rc<Macro>>, FxHashSet<Symbol>) {
    let (mut ordered, mut needed) = (Vec::with_capacity(macros.len()), FxHashSet::default());
    let mut seen = FxHashSet::default();
    seen.reserve(macros.len());
    // Each with how much of its body was looked at.
    let mut stack: Vec<(Rc<Macro>, usize)> = Vec::new();
    for root in macros {
        if root.parameters.is_none() && seen.insert(root.name.symbol) {
            stack.push((root, 0));
        }
        while let Some((definition, at)) = stack.last_mut() {
            let Some(token) = definition.body.get(*at).filter(|it| !it.is(sym::SEMICOLON)) else {
                ordered.extend(stack.pop().map(|(definition, _)| definition));
                continue;
            };
            *at += 1;
            if token.is_name()
                && let Some(inner) = input
                    .macros
                    .get(token.symbol)
                    .filter(|it| is_own(input, it))
                && needed.insert(token.symbol)
                && seen.insert(token.symbol)
            {
                stack.push((inner.clone(), 0));
            }
        }
    }
    (ordered, needed)
}

struct Finder<'a, 'b> {
    input: &'a mut Preprocessor<'b>,
    scope: &'a mut Scope,
    trial: Trial,
    /// Of the macros so far.
    doubts: FxHashMap<Symbol, Doubt>,
    /// The macros that might have had a value, but for a limit.
    dropped: Vec<Token>,
}

impl Finder<'_, '_> {
    fn number(&mut self, definition: &Macro, is_needed: bool) -> Option<NamedNumber> {
        let (name, body) = (definition.name, &definition.body);
        let is_literal = definition.is_plain && !body.iter().any(|token| token.is_name());
        let tokens = if is_literal {
            self.trial.used.clear();
            self.trial.used.push(name.symbol);
            self.trial.is_cut = false;
            body
        } else if self.input.try_expand(name, &mut self.trial)
            && !self
                .trial
                .used
                .iter()
                .any(|name| self.input.macros.is_volatile(*name))
        {
            &self.trial.tokens
        } else {
            return None;
        };
        let found = evaluate_constant(tokens, &self.input.names, self.scope);
        if found.is_too_deep || self.trial.is_cut {
            self.dropped
                .extend((found.is_too_deep || found.reached_end).then_some(name));
            return None;
        }
        let number = found.number(self.scope);
        let names = tokens.iter().filter(|it| it.is_name()).map(|it| it.symbol);
        let doubt = (self.trial.used.iter().copied().chain(names))
            .find_map(|name| self.doubt_of(name))
            .or_else(|| self.shadowing(definition, number?.1))
            .or(found.doubt);
        self.doubts.extend(doubt.map(|doubt| (name.symbol, doubt)));
        if is_needed && !is_literal {
            self.remember(name, found);
        }
        let (scalar, value) = number?;
        Some(NamedNumber {
            name,
            scalar,
            value,
            doubt,
            member_of: None,
            extent: Extent {
                first: self.input.trace.directive_start(name.site),
                last: body[body.len() - 1].site,
            },
        })
    }

    fn doubt_of(&self, name: Symbol) -> Option<Doubt> {
        (self.doubts.get(&name).copied()).or_else(|| doubt_of_name(self.input, name))
    }

    /// A function between a declared constant and a macro of its name saw the former.
    fn shadowing(&self, definition: &Macro, value: Number) -> Option<Doubt> {
        let name = definition.name.symbol;
        let entry = self.scope.names.get(&name)?;
        let is_same =
            matches!(&entry.meaning, Meaning::Value(it) if it.value.as_ref().ok() == Some(&value));
        (entry.bodies_before < definition.bodies_before && !is_same)
            .then_some(Doubt::Redefined(name))
    }

    /// Only an expansion that is one operand wherever it stands can be left out later.
    fn remember(&mut self, name: Token, found: Evaluation) {
        let tokens = &self.trial.tokens[..];
        if tokens.iter().any(|token| token.has(flag::FINAL)) {
            return;
        }
        if let [only] = tokens {
            self.input.stand_in(name.symbol, *only);
        } else if is_parenthesized(tokens) && !found.starts_with_cast {
            let stand_in = self.input.name_of_value(name);
            self.scope.remember(stand_in.symbol, found);
            self.input.stand_in(name.symbol, stand_in);
        }
    }

    fn warn_of_dropped(self) {
        let Some(first) = self.dropped.iter().min_by_key(|name| name.spelled) else {
            return;
        };
        let name = self.input.names.text(first.symbol);
        let subject = match self.dropped.len() - 1 {
            0 => format!("the macro `{name}` gives"),
            more => format!("the macro `{name}` and {more} more give"),
        };
        let message = format!(
            "{subject} no constant, past the limit of {} tokens or {} levels for one macro, or of {} million tokens for all",
            limits::CONSTANT_TOKENS,
            limits::NESTING,
            limits::EXPANDED_TOKENS / 1_000_000
        );
        let help = "put the body of each macro that it uses in parentheses, or use an enum";
        self.input
            .faults
            .warn(Fault::new(*first, message).help(help));
    }
}

fn is_parenthesized(tokens: &[Token]) -> bool {
    let mut depth = 0;
    let first_closed = tokens.iter().position(|token| {
        depth += i32::from(token.is(sym::LPAREN)) - i32::from(token.is(sym::RPAREN));
        depth <= 0
    });
    first_closed.is_some_and(|index| index + 1 == tokens.len())
}

/// Whether the preprocessor may have made something else of this name, elsewhere or earlier.
fn doubt_of_name(input: &Preprocessor, name: Symbol) -> Option<Doubt> {
    let redefined = || {
        input
            .macros
            .was_different(name)
            .then_some(Doubt::Redefined(name))
    };
    input
        .device_cause(name)
        .map(Doubt::Device)
        .or_else(redefined)
}

/// Declared constants come first. A macro of the same name gives one its value, as in a kernel.
pub(crate) fn describe(
    input: &Preprocessor,
    scope: &Scope,
    macros: &[NamedNumber],
    enum_ids: &FxHashMap<usize, EnumId>,
) -> Vec<Constant> {
    let shadows = macros
        .iter()
        .filter(|it| scope.names.contains_key(&it.name.symbol));
    let shadows: FxHashMap<_, _> = shadows.map(|it| (it.name.symbol, it)).collect();
    let declared = scope.constants.iter().map(|number| {
        let name = number.name.symbol;
        match shadows.get(&name) {
            Some(shadow) if shadow.value == number.value => (number, shadow.doubt.or(number.doubt)),
            Some(shadow) => (*shadow, shadow.doubt),
            None => {
                let hider = input.macros.get(name).filter(|it| it.parameters.is_none());
                let doubt = number.doubt.or(doubt_of_name(input, name));
                (number, doubt.or(hider.map(|_| Doubt::Hidden)))
            }
        }
    });
    let mut seen = FxHashSet::default();
    let numbers = declared
        .chain(macros.iter().map(|number| (number, number.doubt)))
        .filter(|(number, _)| seen.insert(number.name.symbol));
    let constants = numbers.map(|(number, doubt)| {
        let (scalar, value, loss) = narrowed(number.scalar, number.value);
        let (inclusion, offset) = input.trace.locate(number.name.site);
        let file = inclusion.file.id.checked_sub(input.files.main);
        Constant {
            name: input.names.text(number.name.symbol).to_owned(),
            scalar,
            value,
            member_of: number
                .member_of
                .and_then(|index| enum_ids.get(&index).copied()),
            uncertainty: doubt.or(loss).map(|doubt| doubt.reason(&input.names)),
            doc: input.trace.doc(number.extent.first, number.extent.last),
            location: file.map(|file| Location {
                file,
                line: inclusion.file.line(offset),
            }),
        }
    });
    constants.collect()
}

/// A host gets a `long long` in 64 bits.
fn narrowed(scalar: Scalar, value: Number) -> (Scalar, Number, Option<Doubt>) {
    let (Scalar::LongLong | Scalar::UlongLong, Number::Integer(wide)) = (scalar, value) else {
        return (scalar, value, None);
    };
    let needs_all_bits = u64::try_from(wide).is_ok() && i64::try_from(wide).is_err();
    let (scalar, low) = match scalar.is_signed() && !needs_all_bits {
        true => (Scalar::Long, (wide as i64).into()),
        false => (Scalar::Ulong, (wide as u64).into()),
    };
    (
        scalar,
        Number::Integer(low),
        (low != wide).then_some(Doubt::TooWide),
    )
}
