//! Shortens an initializer list, while it is read, to what tells its length.
//!
//! The first item, designators and items whose type has to be looked up keep their tokens. Any
//! run of other items of one form becomes one token, so a large table takes no memory.

use crate::text::symbol::{Symbol, sym};
use crate::text::token::{Kind, Token};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Form {
    Plain,
    Braced,
    String,
    /// A value of the struct or union with this index.
    Record(usize),
}

/// Items of one form that follow each other.
pub(super) struct Run {
    pub form: Form,
    pub count: u32,
}

impl Run {
    const FORMS: [Form; 3] = [Form::Plain, Form::Braced, Form::String];
    /// A [`Kind::List`] token's symbol is the count times this, plus the index of the form.
    const STEP: u32 = 4;

    pub fn of(token: Token) -> Self {
        Self {
            form: Self::FORMS[(token.symbol.0 % Self::STEP) as usize],
            count: token.symbol.0 / Self::STEP,
        }
    }

    fn of_one(form: Form, at: Token) -> Token {
        let index = Self::FORMS.iter().position(|it| *it == form).unwrap_or(0);
        at.replaced(Kind::List, Symbol(Self::STEP + index as u32))
    }
}

/// The token that stands for the inner list which `open` starts.
pub(super) fn inner_list(open: Token) -> Token {
    Run::of_one(Form::Braced, open)
}

/// Shortens the item `tokens[start..]`, which follows a `,`.
pub(super) fn shorten(tokens: &mut Vec<Token>, start: usize) {
    let form = match &tokens[start..] {
        [only] if only.kind == Kind::List => Form::Braced,
        [first, ..] if first.kind == Kind::String => Form::String,
        [first, ..] if first.is(sym::LBRACKET) => return,
        [.., last] if last.kind == Kind::List => return,
        [only] if only.is_name() => return,
        [] => return,
        _ => Form::Plain,
    };
    let run = Run::of_one(form, tokens[start]);
    tokens.truncate(start);
    if let [.., before, previous, _] = &mut tokens[..]
        && before.is(sym::COMMA)
        && previous.kind == Kind::List
        && Run::of(*previous).form == form
    {
        previous.symbol.0 += Run::STEP;
        tokens.pop();
    } else {
        tokens.push(run);
    }
}
