//! Reads the declarations at program scope: types, constants and the heads of kernels.

mod arithmetic;
mod attributes;
mod builtin_types;
mod declaration;
mod declarator;
mod enums;
mod expression;
pub(crate) mod fragments;
mod initializer;
mod layout;
mod lists;
mod literal;
mod parameters;
mod parser;
mod primary;
mod records;
pub(crate) mod scope;
mod specifiers;
mod split;
pub(crate) mod types;

pub(crate) use literal::integer_literal;

use self::expression::Operand;
use self::parser::Parser;
use self::scope::{Entry, Meaning, Scope};
use self::split::Splitter;
use crate::Options;
use crate::doubt::Doubt;
use crate::fault::Result;
use crate::model::{Number, Scalar};
use crate::preprocess::Preprocessor;
use crate::text::symbol::{Interner, Symbol, sym};
use crate::text::token::{Position, Token};

/// Reads all of the input. Faults go to the preprocessor's list.
pub(crate) fn read_declarations(input: &mut Preprocessor, options: &Options) -> Scope {
    let mut scope = Scope {
        standard: options.effective_standard(),
        has_single_constants: options.driver().has_single_constants,
        ..Scope::default()
    };
    let mut splitter = Splitter::default();
    while let Some(declaration) = splitter.next(input) {
        let end = declaration.tokens.last().map_or(0, |last| last.site);
        (scope.macros, scope.bodies) = (input.macros.count, input.bodies);
        let mut parser = Parser::new(declaration.tokens, end, &input.names, &mut scope);
        parser.marks = declaration.marks;
        parser.trace = Some((
            &input.trace,
            &input.trace.device_tests[declaration.first_test..],
        ));
        parser.read_declaration(declaration.has_body, &mut input.faults);
        if let Err(fault) = scope.check_room(declaration.tokens[0]) {
            input.faults.halt(fault);
        }
    }
    scope
}

/// Evaluates the operand of an `#if` in which no name is left.
pub(crate) fn evaluate_condition(
    tokens: &[Token],
    end: Position,
    names: &Interner,
) -> Result<bool> {
    let mut scope = Scope::default();
    let mut parser = Parser::new(tokens, end, names, &mut scope);
    parser.is_condition = true;
    let value = parser.constant_integer()?;
    parser.expect_end("an operator")?;
    Ok(value != 0)
}

/// What tokens come to as one constant expression.
pub(crate) struct Evaluation {
    operand: Result<Operand>,
    pub doubt: Option<Doubt>,
    /// Whether nothing was wrong before the tokens ran out.
    pub reached_end: bool,
    pub is_too_deep: bool,
    pub starts_with_cast: bool,
}

impl Evaluation {
    pub fn number(&self, scope: &Scope) -> Option<(Scalar, Number)> {
        let Operand { ty, value } = self.operand.as_ref().ok()?;
        Some((scope.scalar_of(ty)?, *value.as_ref().ok()?))
    }
}

pub(crate) fn evaluate_constant(
    tokens: &[Token],
    names: &Interner,
    scope: &mut Scope,
) -> Evaluation {
    let end = tokens.last().map_or(0, |last| last.site);
    let mut parser = Parser::new(tokens, end, names, scope);
    let starts_with_cast = parser.peek().is(sym::LPAREN) && parser.starts_type(parser.peek_at(1));
    let operand = parser.expression();
    Evaluation {
        operand: operand.and_then(|operand| parser.expect_end("an operator").map(|()| operand)),
        doubt: parser.doubt,
        reached_end: parser.peek().is_end(),
        is_too_deep: parser.is_too_deep,
        starts_with_cast,
    }
}

impl Scope {
    /// Makes `name` mean what was found.
    pub fn remember(&mut self, name: Symbol, found: Evaluation) {
        let entry = Entry {
            meaning: found.operand.map_or_else(Meaning::Broken, Meaning::Value),
            cause: None,
            doubt: found.doubt,
            bodies_before: 0,
        };
        self.names.insert(name, entry);
    }
}
