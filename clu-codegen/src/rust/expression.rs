//! An integer expression as Rust over `clu::Exact`, whose arithmetic never wraps.

use clu_interface::{Expr, Input, Operator};
use proc_macro2::{Ident, Literal, TokenStream};
use quote::quote;

use super::constant;
use super::names::{ident, locals};

/// The local variable of each input.
pub(super) struct Variables<'a>(pub Vec<(&'a Input, Ident)>);

impl<'a> Variables<'a> {
    /// Names each of `inputs` once. The first names in `others` stay apart from them.
    pub fn new(
        inputs: impl Iterator<Item = &'a Input>,
        name: impl Fn(&Input) -> String,
        others: &[String],
    ) -> (Self, Vec<Ident>) {
        let mut distinct = Vec::new();
        for input in inputs {
            if !distinct.contains(&input) {
                distinct.push(input);
            }
        }
        let names: Vec<String> = distinct.iter().map(|it| name(it)).collect();
        let mut names = locals(others.iter().chain(&names).map(String::as_str));
        let own = names.split_off(others.len());
        (Self(distinct.into_iter().zip(own).collect()), names)
    }

    pub fn of(&self, input: &Input) -> Option<&Ident> {
        let found = self.0.iter().find(|(own, _)| *own == input);
        found.map(|(_, name)| name)
    }

    /// An expression of the type `clu::Exact`.
    pub fn spell(&self, expression: &Expr) -> TokenStream {
        match expression {
            Expr::Number(value) => {
                let value = literal(*value);
                quote!(clu::Exact::from(#value))
            }
            Expr::Input(input) => {
                let name = self.of(input);
                quote!(#name)
            }
            Expr::Binary(operator, operands) => {
                let left = self.operand(&operands[0]);
                let right = match (&operands[1], method(*operator)) {
                    (Expr::Number(value), _) => literal(*value),
                    (right, Some(_)) => self.spell(right),
                    (right, None) => self.operand(right),
                };
                match method(*operator).map(ident) {
                    Some(method) => quote!(#left.#method(#right)),
                    None => {
                        let symbol = operator.symbol().parse::<TokenStream>().ok();
                        quote!(#left #symbol #right)
                    }
                }
            }
            Expr::Select(parts) => {
                let [yes, no] = [&parts[1], &parts[2]].map(|it| self.spell(it));
                let condition = self.operand(&parts[0]);
                quote!(#condition.select(#yes, #no))
            }
            Expr::OutOfBounds => quote!(clu::Exact::OUT_OF_BOUNDS),
        }
    }

    /// A `bool`: whether it has a value other than 0.
    pub fn holds(&self, condition: &Expr) -> TokenStream {
        let condition = self.operand(condition);
        quote!(#condition.holds())
    }

    fn operand(&self, expression: &Expr) -> TokenStream {
        let spelled = self.spell(expression);
        match expression {
            Expr::Binary(operator, _) if method(*operator).is_none() => quote!((#spelled)),
            _ => spelled,
        }
    }
}

/// One that Rust takes for an `i32` if it can be one.
pub(super) fn literal(value: i64) -> TokenStream {
    if i32::try_from(value).is_ok() {
        return constant::integer(value.into());
    }
    let sign = (value < 0).then(|| quote!(-));
    let magnitude = format!("{}i64", value.unsigned_abs())
        .parse::<Literal>()
        .ok();
    quote!(#sign #magnitude)
}

/// The method of an operator that Rust cannot overload to give a number.
fn method(operator: Operator) -> Option<&'static str> {
    Some(match operator {
        Operator::Less => "less",
        Operator::Greater => "greater",
        Operator::AtMost => "at_most",
        Operator::AtLeast => "at_least",
        Operator::Equal => "equal",
        Operator::Unequal => "unequal",
        Operator::And => "and",
        Operator::Or => "or",
        Operator::Min => "min",
        Operator::Max => "max",
        _ => return None,
    })
}
