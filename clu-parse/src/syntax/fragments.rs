//! Types and numbers that stand outside a declaration, as in a pragma.

use super::parser::Parser;
use super::scope::Scope;
use super::types::{CType, Shape};
use crate::fault::{Fault, Result};
use crate::text::symbol::Interner;
use crate::text::token::Token;

/// The type that `tokens` name. `at` is blamed if there are none.
pub(crate) fn type_name(
    at: Token,
    tokens: &[Token],
    names: &Interner,
    scope: &mut Scope,
) -> Result<CType> {
    let mut parser = Parser::new(tokens, at.site, names, scope);
    let ty = parser.type_name()?;
    parser.expect_end("the end of the type")?;
    Ok(ty)
}

pub(crate) fn starts_type(token: Token, names: &Interner, scope: &mut Scope) -> bool {
    Parser::new(&[], token.site, names, scope).starts_type(token)
}

/// The value of a constant expression, which is not empty. Without a scope it is part of an `#if`.
pub(crate) fn integer(
    tokens: &[Token],
    names: &Interner,
    scope: Option<&mut Scope>,
) -> Result<i64> {
    let (is_condition, mut empty) = (scope.is_none(), Scope::default());
    let end = tokens[tokens.len() - 1].site;
    let mut parser = Parser::new(tokens, end, names, scope.unwrap_or(&mut empty));
    parser.is_condition = is_condition;
    let value = parser.constant_integer()?;
    parser.expect_end("an operator")?;
    i64::try_from(value).map_err(|_| Fault::new(tokens[0], format!("{value} is over 2^63 - 1")))
}

/// The type that `tokens` name, if a buffer can hold it.
pub(crate) fn data_type(
    at: Token,
    tokens: &[Token],
    names: &Interner,
    scope: &mut Scope,
) -> Result<CType> {
    let ty = type_name(at, tokens, names, scope)?;
    let is_data = matches!(
        ty.shape,
        Shape::Scalar(..) | Shape::Vector(..) | Shape::Record(_) | Shape::Enum(_)
    );
    if !is_data || scope.layout(&ty, at, names)?.size == 0 {
        let at = tokens.first().copied().unwrap_or(at);
        return Err(Fault::new(
            at,
            "expected a number, vector, enum, struct or union with a size",
        ));
    }
    Ok(ty)
}
