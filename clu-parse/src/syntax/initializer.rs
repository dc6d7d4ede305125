//! What an initializer says: the value of a scalar, or the length of a table.

use super::expression::Operand;
use super::lists::{Form, Run};
use super::parser::Parser;
use super::scope::Scope;
use super::types::{CType, Shape};
use crate::text::symbol::sym;
use crate::text::token::Kind;

/// The next place to fill in a table.
#[derive(Clone, Copy)]
struct Cursor {
    element: u64,
    /// How many of that element's values are given.
    leaf: u64,
}

impl Parser<'_> {
    /// Moves past the initializer after an `=`, and fills in the length that `ty` lacks.
    pub fn initializer(&mut self, ty: &mut CType) -> Option<Operand> {
        let start = self.at;
        let is_list = self.eat(sym::LBRACE);
        let operand = self.expression().ok().filter(|_| match is_list {
            true => self.peek().is(sym::RBRACE) || self.peek_at(1).is(sym::RBRACE),
            false => self.peek().is(sym::COMMA) || self.peek().is(sym::SEMICOLON),
        });
        if let Shape::Array(element, length @ None) = &mut ty.shape {
            self.at = start + 1;
            *length = match (operand.as_ref().map(|it| &it.ty.shape), &element.shape) {
                (Some(Shape::Array(_, length)), Shape::Scalar(..)) => *length,
                _ if is_list => self.count_elements(element),
                _ => None,
            };
        }
        self.at = start;
        // A `kernel` here means that a `;` is missing, and must not be passed over.
        let ends = [sym::COMMA, sym::SEMICOLON, sym::KERNEL, sym::KERNEL_];
        while !ends.iter().any(|end| self.peek().is(*end)) && !self.peek().is_end() {
            self.skip();
        }
        operand
    }

    /// Reads a list, as the splitter has shortened it, up to its `}`.
    fn count_elements(&mut self, element: &CType) -> Option<u64> {
        let leaves = Some(self.scope.leaves(element)).filter(|leaves| *leaves > 0)?;
        let mut length = 0;
        let mut next = Some(Cursor {
            element: 0,
            leaf: 0,
        });
        while !self.peek().is(sym::RBRACE) {
            if self.eat(sym::LBRACKET) {
                let element = self.designated_index()?;
                length = length.max(element.checked_add(1)?);
                next = Some(Cursor { element, leaf: 0 });
                // It goes on to name a part, so the next item needs a designator too.
                if self.peek().is(sym::DOT) || self.peek().is(sym::LBRACKET) {
                    next = None;
                    self.skip_item(sym::RBRACE);
                    self.eat(sym::COMMA);
                    continue;
                }
                self.eat(sym::ASSIGN);
            }
            let (Run { form, mut count }, mut cursor) = (self.run()?, next?);
            while count > 0 {
                let width = self.scope.leaves_filled(element, cursor.leaf, form)?;
                let steps = if form == Form::Plain || width == leaves {
                    count
                } else {
                    1
                };
                let filled = width.checked_mul(steps.into())?.checked_add(cursor.leaf)?;
                cursor.element = cursor.element.checked_add(filled / leaves)?;
                (cursor.leaf, count) = (filled % leaves, count - steps);
            }
            length = length.max(cursor.element.checked_add((cursor.leaf > 0).into())?);
            next = Some(cursor);
            self.eat(sym::COMMA);
        }
        Some(length)
    }

    /// The index after a `[`, or the last of a range.
    fn designated_index(&mut self) -> Option<u64> {
        let mut index = self.constant_integer().ok()?;
        if self.eat(sym::ELLIPSIS) {
            index = self.constant_integer().ok()?;
        }
        self.eat(sym::RBRACKET).then_some(index.try_into().ok()?)
    }

    /// The next item, or the run of them that one token stands for.
    fn run(&mut self) -> Option<Run> {
        let (start, first) = (self.at, self.peek());
        let ty = match first.kind {
            Kind::End => return None,
            Kind::List => return Some(Run::of(self.advance())),
            Kind::Name => self.expression().ok().map(|operand| operand.ty),
            _ if self.eat(sym::LPAREN) && self.starts_type(self.peek()) => self.type_name().ok(),
            _ => None,
        };
        self.at = start;
        self.skip_item(sym::RBRACE);
        if self.tokens[self.at - 1].is(sym::SEMICOLON) {
            return None;
        }
        let form = match ty.map(|ty| ty.shape) {
            Some(Shape::Record(index)) => Form::Record(index),
            _ if first.kind == Kind::String => Form::String,
            _ => Form::Plain,
        };
        Some(Run { form, count: 1 })
    }
}

impl Scope {
    /// How many values initialize this type without braces. One is enough for a vector.
    pub(super) fn leaves(&self, ty: &CType) -> u64 {
        match &ty.shape {
            Shape::Array(element, length) => {
                self.leaves(element).saturating_mul(length.unwrap_or(0))
            }
            Shape::Record(index) => self.records[*index].leaves,
            _ => 1,
        }
    }

    /// How many values of `ty` an item stands for, when it comes after `given` of them.
    fn leaves_filled(&self, ty: &CType, given: u64, form: Form) -> Option<u64> {
        let fits = match (form, &ty.shape) {
            (Form::String, Shape::Array(element, _)) => matches!(element.shape, Shape::Scalar(..)),
            (Form::Record(own), Shape::Record(index)) => own == *index,
            _ => form == Form::Braced,
        };
        match &ty.shape {
            _ if fits && given == 0 => Some(self.leaves(ty)),
            Shape::Array(element, _) => {
                self.leaves_filled(element, given.checked_rem(self.leaves(element))?, form)
            }
            Shape::Record(index) => {
                let members = &self.records[*index].members;
                let after = members.partition_point(|member| member.first_leaf <= given);
                let member = members.get(after.checked_sub(1)?)?;
                self.leaves_filled(&member.ty, given - member.first_leaf, form)
            }
            _ => Some(1),
        }
    }
}
