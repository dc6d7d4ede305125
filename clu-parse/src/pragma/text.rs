//! Tokens as text for pest, and the way back from its places and complaints to tokens.

use std::ops::Range;

use pest::Parser;
use pest::error::{Error, ErrorVariant, InputLocation};
use pest::iterators::Pair;

use super::generated::{Grammar, Rule};
use crate::fault::{Fault, Result};
use crate::limits;
use crate::text::symbol::{Interner, sym};
use crate::text::token::{Kind, Token};

pub(super) struct Text<'a> {
    pub tokens: &'a [Token],
    pub names: &'a Interner,
    /// What to blame when the tokens run out.
    last: Token,
    text: String,
    /// Where each token starts in `text`.
    starts: Vec<usize>,
}

impl<'a> Text<'a> {
    /// `before` is the token that `tokens` follow.
    pub fn new(
        before: Token,
        tokens: &'a [Token],
        names: &'a Interner,
        starts_type: &mut dyn FnMut(Token) -> bool,
    ) -> Result<Self> {
        check_size(tokens)?;
        let (mut text, mut starts) = (String::new(), Vec::new());
        for &token in tokens {
            starts.push(text.len());
            let spelling = names.text(token.symbol);
            text += match token.kind {
                Kind::Name if starts_type(token) => "@",
                Kind::Name if spelling.is_ascii() && !spelling.starts_with('$') => spelling,
                Kind::Name => "_",
                Kind::Number | Kind::Character => "0",
                Kind::Punctuator => spelling,
                Kind::Stray => return Err(Fault::stray(token, names)),
                _ => "\"",
            };
            text.push(' ');
        }
        Ok(Self {
            tokens,
            names,
            last: tokens.last().copied().unwrap_or(before),
            text,
            starts,
        })
    }

    pub fn parse(&self, rule: Rule) -> Result<Pair<'_, Rule>> {
        let mut pairs = Grammar::parse(rule, &self.text).map_err(|error| self.fault(&error))?;
        pairs
            .next()
            .ok_or_else(|| Fault::new(self.last, "this is empty"))
    }

    pub fn range(&self, pair: &Pair<Rule>) -> Range<usize> {
        let span = pair.as_span();
        self.index(span.start())..self.index(span.end())
    }

    pub fn tokens_of(&self, pair: &Pair<Rule>) -> &'a [Token] {
        &self.tokens[self.range(pair)]
    }

    pub fn first(&self, pair: &Pair<Rule>) -> Token {
        self.tokens[self.range(pair).start]
    }

    fn index(&self, offset: usize) -> usize {
        self.starts.partition_point(|start| *start < offset)
    }

    fn fault(&self, error: &Error<Rule>) -> Fault {
        let (InputLocation::Pos(offset) | InputLocation::Span((offset, _))) = error.location;
        let wanted = match &error.variant {
            ErrorVariant::ParsingError { positives, .. } => expectation(positives),
            ErrorVariant::CustomError { .. } => String::new(),
        };
        match self.tokens.get(self.index(offset)) {
            Some(found) => Fault::expected(&wanted, *found, self.names),
            None => {
                let last = self.last.describe(self.names);
                Fault::new(self.last, format!("expected {wanted} after {last}"))
            }
        }
    }
}

/// Bounds the recursion of the parser, and of all that walks its result.
fn check_size(tokens: &[Token]) -> Result<()> {
    let (mut brackets, mut questions) = (0_usize, 0);
    for (count, &token) in tokens.iter().enumerate() {
        if token.is(sym::LPAREN) || token.is(sym::LBRACKET) {
            brackets += 1;
        } else if token.is(sym::RPAREN) || token.is(sym::RBRACKET) {
            brackets = brackets.saturating_sub(1);
        }
        questions += usize::from(token.is(sym::QUESTION));
        let (most_tokens, deepest) = (limits::PRAGMA_TOKENS, limits::PRAGMA_NESTING);
        let message = if count == most_tokens {
            format!("this is longer than the limit of {most_tokens} tokens")
        } else if brackets + questions > deepest {
            format!("brackets and `?` are nested deeper than the limit of {deepest}")
        } else {
            continue;
        };
        return Err(Fault::new(token, message));
    }
    Ok(())
}

fn expectation(rules: &[Rule]) -> String {
    let has = |rule| rules.contains(&rule);
    let mut words = Vec::new();
    for rule in rules {
        let word = match rule {
            Rule::clause => "a clause, such as `x[n]` or `cover(n)`",
            Rule::list | Rule::operand | Rule::expressions | Rule::prefix | Rule::cast => "a value",
            Rule::infix => "an operator",
            Rule::name if has(Rule::prefix) || has(Rule::cast) => "a value",
            Rule::name if !has(Rule::open_square) => "a name",
            Rule::kw_as => "`as`",
            Rule::comma => "`,`",
            Rule::colon => "`:`",
            Rule::close => "`)`",
            Rule::close_square => "`]`",
            Rule::open_square if has(Rule::name) => "`[`",
            Rule::EOI if !has(Rule::infix) => "the end of the line",
            _ => continue,
        };
        if !words.contains(&word) {
            words.push(word);
        }
    }
    match words.split_last() {
        Some((last, [])) => (*last).to_owned(),
        Some((last, others)) => format!("{} or {last}", others.join(", ")),
        None => "`(`".to_owned(),
    }
}
