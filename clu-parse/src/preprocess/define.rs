//! Reads a `#define` into a macro.

use rustc_hash::FxHashMap;

use super::macros::Macro;
use crate::fault::{Fault, Result};
use crate::text::symbol::{Symbol, sym};
use crate::text::token::{Kind, Token, flag};

/// `rest` holds the tokens after the name.
pub(super) fn read_definition(
    name: Token,
    mut rest: Vec<Token>,
    bodies_before: u32,
) -> Result<Macro> {
    let mut definition = Macro {
        name,
        parameters: None,
        is_variadic: false,
        body: Vec::new(),
        is_plain: true,
        bodies_before,
        builtin: None,
    };
    let mut parameters = FxHashMap::default();
    let mut body_start = 0;
    if rest
        .first()
        .is_some_and(|first| first.is(sym::LPAREN) && !first.has(flag::SPACE))
    {
        body_start = read_parameters(&rest, &mut parameters, &mut definition.is_variadic)?;
        definition.parameters = Some(parameters.len());
    }
    let length = compile_body(&mut rest, body_start, &parameters, &mut definition)?;
    rest.truncate(length);
    if let Some(first) = rest.first_mut() {
        first.flags &= !flag::SPACE;
    }
    definition.body = rest;
    Ok(definition)
}

/// Returns the index after the closing parenthesis.
fn read_parameters(
    tokens: &[Token],
    parameters: &mut FxHashMap<Symbol, u32>,
    is_variadic: &mut bool,
) -> Result<usize> {
    let token = |at: usize| {
        let unclosed = || Fault::new(tokens[0], "this macro's parameter list has no `)`");
        tokens.get(at).copied().ok_or_else(unclosed)
    };
    if token(1)?.is(sym::RPAREN) {
        return Ok(2);
    }
    let mut at = 1;
    loop {
        let parameter = token(at)?;
        let name = match parameter.kind {
            Kind::Name => parameter.symbol,
            _ if parameter.is(sym::ELLIPSIS) => sym::VA_ARGS,
            _ => {
                return Err(Fault::new(
                    parameter,
                    "expected the name of a macro parameter",
                ));
            }
        };
        if parameters.insert(name, parameters.len() as u32).is_some() {
            return Err(Fault::new(
                parameter,
                "this macro has two parameters of this name",
            ));
        }
        at += usize::from(parameter.is_name());
        *is_variadic = token(at)?.is(sym::ELLIPSIS);
        at += usize::from(*is_variadic);
        match token(at)? {
            next if next.is(sym::RPAREN) => return Ok(at + 1),
            next if next.is(sym::COMMA) && !*is_variadic => at += 1,
            next => {
                return Err(Fault::new(
                    next,
                    "expected `)` after the macro's parameters",
                ));
            }
        }
    }
}

/// Moves the body to the front of `tokens`, with parameters as indices and `#` and `##` as flags.
/// Returns its length.
fn compile_body(
    tokens: &mut [Token],
    start: usize,
    parameters: &FxHashMap<Symbol, u32>,
    definition: &mut Macro,
) -> Result<usize> {
    let (mut read, mut length) = (start, 0);
    // The index of the open `__VA_OPT__` and the depth of parentheses in it.
    let mut optional: Option<(usize, usize)> = None;
    // The operand that a `##` here would have on its left.
    let mut left: Option<usize> = None;
    let mut hash: Option<Token> = None;
    let dangling = |token| Fault::new(token, "`##` needs a token on both sides");
    let bare_hash = |token| Fault::new(token, "`#` must be followed by a macro parameter");
    while read < tokens.len() {
        let mut token = tokens[read];
        read += 1;
        if token.is_name() && definition.parameters.is_some() {
            if let Some(index) = parameters.get(&token.symbol) {
                token = token.replaced(Kind::Parameter, Symbol(*index));
            } else if token.is(sym::VA_OPT) && definition.is_variadic {
                if optional.is_some() || !tokens.get(read).is_some_and(|t| t.is(sym::LPAREN)) {
                    return Err(Fault::new(
                        token,
                        "`__VA_OPT__` needs `(` and cannot be nested",
                    ));
                }
                token.kind = Kind::Optional;
                read += 1;
            }
        }
        let is_operand = matches!(token.kind, Kind::Parameter | Kind::Optional);
        if let Some(hash) = hash.take() {
            if !is_operand {
                return Err(bare_hash(hash));
            }
            token.flags = hash.flags & flag::SPACE | flag::STRINGIFY;
        } else if token.is(sym::HASH) && definition.parameters.is_some() {
            hash = Some(token);
            continue;
        } else if token.is(sym::PASTE) {
            let left = left
                .filter(|_| read < tokens.len())
                .ok_or_else(|| dangling(token))?;
            tokens[left].flags |= flag::PASTE;
            definition.is_plain = false;
            continue;
        }
        match &mut optional {
            Some((opening, 0)) if token.is(sym::RPAREN) => {
                tokens[*opening].symbol = Symbol((length - *opening - 1) as u32);
                left = optional.take().map(|(opening, _)| opening);
                continue;
            }
            Some((_, depth)) if token.is(sym::RPAREN) => *depth -= 1,
            Some((_, depth)) if token.is(sym::LPAREN) => *depth += 1,
            None if token.kind == Kind::Optional => optional = Some((length, 0)),
            _ => {}
        }
        definition.is_plain &= !is_operand;
        left = (token.kind != Kind::Optional).then_some(length);
        tokens[length] = token;
        length += 1;
    }
    match (hash, optional) {
        (Some(hash), _) => Err(bare_hash(hash)),
        (_, Some((opening, _))) => Err(Fault::new(tokens[opening], "this `__VA_OPT__` has no `)`")),
        _ => Ok(length),
    }
}
