//! Sorts constants by what they follow: nothing, a variant, or a setting or flag.

use clu_interface::Expr;
use rustc_hash::{FxHashMap, FxHashSet};

use super::condition::value_of;
use super::merge::Family;
use crate::contract::Resolver;
use crate::contract::operands::Parameters;
use crate::model::{Constant, Formula, Number, Program};
use crate::preprocess::{Preprocessor, plain_macro};
use crate::text::lexer::Lexer;
use crate::text::symbol::sym;
use crate::text::token::{Kind, Token};

/// A constant's value in each reading that has it.
type Values = Vec<(usize, Number)>;

/// A constant of one variant.
pub(super) struct Sorted {
    constant: Constant,
    /// If it changes with a setting or flag: how, where that can be told.
    follows: Option<Option<Expr>>,
}

impl Family<'_> {
    /// Lets each enumerator or `constant` variable whose initializer follows a setting stand for
    /// that initializer, as a macro would. `input` has the survey's macros.
    pub(super) fn open_declared_constants(&mut self, input: &mut Preprocessor) {
        for constant in &self.readings[0].scope.constants {
            let name = constant.name;
            let is_plain = self.survey.condition_at(&input.trace, name) == Expr::TRUE
                && !name.is_expanded()
                && input.macros.get(name.symbol).is_none();
            if let Some(body) = is_plain.then(|| initializer(input, name)).flatten()
                && self.survey.reaches_open(input, &body)
            {
                input.set_macro(name.symbol, plain_macro(name, body));
                self.survey.declared.insert(name.symbol);
            }
        }
        self.survey.macros = input.macros.clone();
    }

    /// `input` has the survey's macros.
    pub(super) fn constants(&mut self, input: &mut Preprocessor, program: &Program) -> Vec<Sorted> {
        let mut indices = FxHashMap::default();
        let mut all: Vec<(Constant, Values, bool)> = Vec::new();
        for (reading, constants) in self.readings.iter().map(|it| &it.constants).enumerate() {
            for constant in constants {
                let index = *indices.entry(&constant.name).or_insert(all.len());
                if index == all.len() {
                    all.push((constant.clone(), Vec::new(), false));
                }
                let (first, values, differs) = &mut all[index];
                *differs |= !is_same(first, constant);
                values.push((reading, constant.value));
            }
        }
        let has_settings = self.given.iter().any(Option::is_none);
        let faults = std::mem::take(&mut input.faults);
        let mut sorted = Vec::new();
        for (constant, values, differs) in all {
            let symbol = input.names.intern(constant.name.as_bytes());
            let name = Token::end(input.main_start()).replaced(Kind::Name, symbol);
            if self.survey.choice(name).is_some() {
                continue;
            }
            let differs = differs || values.len() < self.readings.len();
            let follows = (differs || has_settings && self.survey.reaches_open(input, &[name]))
                .then(|| self.formula(input, program, name, &values))
                .filter(|formula| differs || !matches!(formula, Some(Expr::Number(_))));
            sorted.push(Sorted { constant, follows });
        }
        input.faults = faults;
        sorted
    }

    /// C's arithmetic is not ours, so a formula counts only if it gives every value that was read.
    fn formula(
        &mut self,
        input: &mut Preprocessor,
        program: &Program,
        name: Token,
        values: &[(usize, Number)],
    ) -> Option<Expr> {
        let mut resolver = Resolver {
            input,
            survey: &self.survey,
            scope: &mut self.readings[values[0].0].scope,
            program,
            parameters: &Parameters::default(),
        };
        let (cases, _) = resolver.list(name, &[name], &Expr::TRUE).ok()?;
        let [formula] = <[Expr; 1]>::try_from(cases.values).ok()?;
        let gives = |(reading, value): &(usize, Number)| {
            let own = value_of(&formula, &self.readings[*reading].assignment);
            own.is_some_and(|own| Number::Integer(own.into()) == *value)
        };
        let is_right = values.len() == self.readings.len() && values.iter().all(gives);
        is_right.then_some(formula)
    }
}

/// What follows `name =` in the file, in parentheses.
fn initializer(input: &mut Preprocessor, name: Token) -> Option<Vec<Token>> {
    let (inclusion, offset) = input.trace.locate(name.site);
    let file = inclusion.file.clone();
    let mut lexer = Lexer::new(offset..file.text().len(), inclusion.base);
    let mut next = || lexer.next(file.text(), &mut input.names);
    let [_, assign] = [next(), next()];
    let mut tokens = vec![
        Some(assign)
            .filter(|it| it.is(sym::ASSIGN))?
            .punctuator(sym::LPAREN),
    ];
    let mut depth = 0;
    loop {
        let token = Some(next()).filter(|it| !it.is_end() && !it.is(sym::HASH))?;
        let is_last = [sym::COMMA, sym::SEMICOLON, sym::RBRACE]
            .iter()
            .any(|it| token.is(*it));
        if is_last && depth == 0 {
            tokens.push(token.punctuator(sym::RPAREN));
            return Some(tokens);
        }
        depth += i32::from(token.is(sym::LPAREN)) - i32::from(token.is(sym::RPAREN));
        tokens.push(token);
    }
}

fn is_same(one: &Constant, other: &Constant) -> bool {
    let is_equal = match (one.value, other.value) {
        (Number::Float(one), Number::Float(other)) => one.to_bits() == other.to_bits(),
        (one, other) => one == other,
    };
    is_equal && (one.scalar, one.member_of) == (other.scalar, other.member_of)
}

/// Gives `program` the constants that all variants share, and each of its variants the others.
pub(super) fn distribute(program: &mut Program, variants: Vec<Vec<Sorted>>) {
    let mut following = FxHashSet::default();
    let mut firsts: FxHashMap<&str, (&Constant, usize)> = FxHashMap::default();
    for Sorted { constant, follows } in variants.iter().flatten() {
        following.extend(follows.as_ref().map(|_| constant.name.as_str()));
        let (first, agreeing) = firsts.entry(&constant.name).or_insert((constant, 0));
        *agreeing += usize::from(is_same(first, constant));
    }
    for (index, sorted) in variants.iter().enumerate() {
        let variant = &mut program.variants[index];
        for Sorted { constant, follows } in sorted {
            if following.contains(constant.name.as_str()) {
                let fixed = || match constant.value {
                    Number::Integer(value) => value.try_into().ok().map(Expr::Number),
                    Number::Float(_) => None,
                };
                // What the device decides in part, only the device can tell.
                let value = follows.clone().unwrap_or_else(fixed);
                variant.formulas.push(Formula {
                    name: constant.name.clone(),
                    scalar: constant.scalar,
                    value: value.filter(|_| constant.uncertainty.is_none()),
                    doc: constant.doc.clone(),
                });
            } else if firsts[constant.name.as_str()].1 < variants.len() {
                variant.constants.push(constant.clone());
            } else if index == 0 {
                program.constants.push(constant.clone());
            }
        }
    }
}
