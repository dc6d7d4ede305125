//! Integer expressions that stay symbolic: those of contracts, and conditions on settings.

use clu_interface::{Expr, Operator};
use pest::iterators::Pair;

use super::generated::Rule;
use super::text::Text;
use crate::fault::{Fault, Result};
use crate::text::symbol::{Interner, sym};
use crate::text::token::Token;

/// What follows a name to select a part of its value.
pub(crate) enum Selection {
    Member(Token),
    /// With its `[`.
    Element(Token, Expr),
}

/// An argument of a function, which may be a name that has no value of its own.
pub(crate) struct Argument<'t> {
    pub tokens: &'t [Token],
    pub value: Result<Expr>,
}

/// What the operands of an expression mean where it stands.
pub(crate) trait Operands {
    fn starts_type(&mut self, _: Token) -> bool {
        false
    }

    /// The value of a literal, or of more tokens if C makes a constant of them.
    fn constant(&mut self, tokens: &[Token]) -> Result<i64>;

    /// Whether these tokens are a constant of the file, which follows C's rules and not ours.
    fn is_files_own(&self, _: &[Token]) -> bool {
        false
    }

    fn name(&mut self, name: Token, selections: &[Selection]) -> Result<Expr>;

    fn call(&mut self, name: Token, arguments: Vec<Argument>) -> Result<Expr>;

    /// Fails unless a cast to the type of these tokens leaves sizes as they are.
    fn check_cast(&mut self, _: &[Token]) -> Result<()> {
        Ok(())
    }
}

/// Reads a list of expressions in which no macro is left. `before` is the token that it follows.
pub(crate) fn read(
    before: Token,
    tokens: &[Token],
    names: &Interner,
    operands: &mut dyn Operands,
) -> Result<Vec<Expr>> {
    let text = Text::new(before, tokens, names, &mut |token| {
        operands.starts_type(token)
    })?;
    let mut reader = Reader {
        text: &text,
        operands,
    };
    let list = parts(text.parse(Rule::expressions)?, Rule::expression);
    list.into_iter().map(|it| reader.expression(it)).collect()
}

fn parts(pair: Pair<Rule>, rule: Rule) -> Vec<Pair<Rule>> {
    let inner = pair.into_inner();
    inner.filter(|part| part.as_rule() == rule).collect()
}

struct Reader<'a> {
    text: &'a Text<'a>,
    operands: &'a mut dyn Operands,
}

impl Reader<'_> {
    fn expression(&mut self, pair: Pair<Rule>) -> Result<Expr> {
        let mut values = Vec::new();
        for part in pair.into_inner() {
            match part.as_rule() {
                Rule::chain => values.push(self.chain(part)?),
                Rule::expression => values.push(self.expression(part)?),
                _ => {}
            }
        }
        Ok(match <[Expr; 3]>::try_from(values) {
            Ok([condition, yes, no]) => Expr::select(condition, yes, no),
            Err(mut one) => one.swap_remove(0),
        })
    }

    fn chain(&mut self, pair: Pair<Rule>) -> Result<Expr> {
        // Operands wait here with the operator after them until one that binds less follows.
        let mut waiting: Vec<(Expr, Operator)> = Vec::new();
        let reduce = |waiting: &mut Vec<(Expr, Operator)>, mut right: Expr, next: u8| {
            while let Some((left, operator)) = waiting.pop_if(|(_, it)| strength(*it) >= next) {
                right = Expr::binary(operator, left, right);
            }
            right
        };
        let mut right = Expr::FALSE;
        for part in pair.into_inner() {
            let symbol = part.as_str().trim_end();
            match Operator::ALL.iter().find(|it| it.symbol() == symbol) {
                Some(&operator) if part.as_rule() == Rule::infix => {
                    let left = reduce(&mut waiting, right, strength(operator));
                    waiting.push((left, operator));
                    right = Expr::FALSE;
                }
                _ => right = self.operand(part)?,
            }
        }
        Ok(reduce(&mut waiting, right, 0))
    }

    fn operand(&mut self, pair: Pair<Rule>) -> Result<Expr> {
        let tokens = self.text.tokens_of(&pair);
        if self.operands.is_files_own(tokens)
            && let Ok(value) = self.operands.constant(tokens)
        {
            return Ok(Expr::Number(value));
        }
        let mut all: Vec<_> = pair.into_inner().collect();
        let is_prefix = |part: &Pair<Rule>| matches!(part.as_rule(), Rule::prefix | Rule::cast);
        let mut rest = all.split_off(all.iter().take_while(|it| is_prefix(it)).count());
        let selections = rest.split_off(1);
        let mut value = self.primary(rest.swap_remove(0), selections)?;
        for prefix in all.iter().rev() {
            value = match self.text.tokens_of(prefix) {
                [_, type_name @ .., _] => self.operands.check_cast(type_name).map(|()| value)?,
                [it] if it.is(sym::MINUS) => Expr::binary(Operator::Subtract, Expr::FALSE, value),
                [it] if it.is(sym::NOT) => Expr::binary(Operator::Equal, value, Expr::FALSE),
                [it] if it.is(sym::TILDE) => {
                    Expr::binary(Operator::BitXor, value, Expr::Number(-1))
                }
                _ => value,
            };
        }
        Ok(value)
    }

    fn primary(&mut self, pair: Pair<Rule>, after: Vec<Pair<Rule>>) -> Result<Expr> {
        let tokens = self.text.tokens_of(&pair);
        if let Some(first) = after.first() {
            // A macro puts its argument in parentheses: `(info).dims[0]`.
            let depth = tokens.len() / 2;
            let is_name = tokens[..depth].iter().all(|it| it.is(sym::LPAREN));
            if !is_name || !tokens[depth].is_name() {
                let message = "only a parameter has members and elements here";
                return Err(Fault::new(self.text.first(first), message));
            }
            let selections = after.into_iter().map(|it| self.selection(it));
            let selections = selections.collect::<Result<Vec<_>>>()?;
            return self.operands.name(tokens[depth], &selections);
        }
        match pair.as_rule() {
            Rule::name => self.operands.name(tokens[0], &[]),
            Rule::group => self.expression(parts(pair, Rule::expression).swap_remove(0)),
            Rule::function => {
                let arguments = parts(pair, Rule::expression)
                    .into_iter()
                    .map(|it| Argument {
                        tokens: self.text.tokens_of(&it),
                        value: self.expression(it),
                    });
                let arguments = arguments.collect();
                self.operands.call(tokens[0], arguments)
            }
            _ => self.operands.constant(tokens).map(Expr::Number),
        }
    }

    fn selection(&mut self, pair: Pair<Rule>) -> Result<Selection> {
        let tokens = self.text.tokens_of(&pair);
        Ok(match parts(pair, Rule::expression).pop() {
            Some(index) => Selection::Element(tokens[0], self.expression(index)?),
            None => Selection::Member(tokens[1]),
        })
    }
}

/// How tightly an operator binds in C.
pub(crate) fn strength(operator: Operator) -> u8 {
    use Operator::*;
    match operator {
        Or => 1,
        And => 2,
        BitOr => 3,
        BitXor => 4,
        BitAnd => 5,
        Equal | Unequal => 6,
        Less | Greater | AtMost | AtLeast => 7,
        ShiftLeft | ShiftRight => 8,
        Add | Subtract => 9,
        Multiply | Divide | Remainder => 10,
        Min | Max => 11,
    }
}
