//! Reads the declarations at program scope: types, constants and the heads of kernels.

mod arithmetic;
mod attributes;
mod builtin_types;
mod declaration;
mod declarator;
mod enums;
mod expression;
mod layout;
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

use self::parser::Parser;
use self::scope::Scope;
use self::split::Splitter;
use crate::Standard;
use crate::fault::Result;
use crate::model::{Number, Scalar};
use crate::preprocess::Preprocessor;
use crate::text::symbol::Interner;
use crate::text::token::{Position, Token};

/// Reads all of the input. Faults go to the preprocessor's list.
pub(crate) fn read_declarations(input: &mut Preprocessor, standard: Standard) -> Scope {
    let mut scope = Scope {
        standard,
        ..Scope::default()
    };
    let mut splitter = Splitter::default();
    while let Some(declaration) = splitter.next(input) {
        let end = declaration.tokens.last().map_or(0, |last| last.site);
        let mut parser = Parser::new(declaration.tokens, end, &input.names, &mut scope);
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

/// The type and value of tokens that make one constant expression.
pub(crate) fn evaluate_constant(
    tokens: &[Token],
    names: &Interner,
    scope: &mut Scope,
) -> Option<(Scalar, Number)> {
    let mut parser = Parser::new(tokens, tokens.last()?.site, names, scope);
    let operand = parser
        .expression()
        .ok()
        .filter(|_| parser.peek().is_end())?;
    Some((scope.scalar_of(&operand.ty)?, operand.value.ok()?))
}
