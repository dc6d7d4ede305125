//! The syntax of `#pragma clu`. Its lists stay tokens here, since macros have yet to expand in them.

pub(crate) mod expression;
#[rustfmt::skip]
mod generated;
mod text;

use pest::iterators::Pair;

use self::generated::Rule;
use self::text::Text;
use crate::fault::{Fault, Result};
use crate::suggest::did_you_mean;
use crate::text::readable;
use crate::text::symbol::{Interner, sym};
use crate::text::token::{Position, Token, spell};

const KINDS: [&str; 4] = ["variant", "setting", "flag", "kernel"];
const CALLS: [&str; 6] = ["range", "cover", "local", "group", "require", "overlap"];

/// One `#pragma clu`, or what it says of one of the kernels that it names.
#[derive(Clone)]
pub(crate) struct Pragma {
    /// The macro or the kernel.
    pub name: Token,
    pub body: Body,
    pub last: Position,
    /// Whether it names other kernels too.
    pub is_shared: bool,
}

#[derive(Clone)]
pub(crate) enum Body {
    /// With the name after `as`, and the values.
    Variant(Option<Token>, Vec<Token>),
    Setting(Vec<Token>),
    Flag,
    Kernel(Vec<Clause>),
}

#[derive(Clone)]
pub(crate) struct Clause {
    pub start: Token,
    pub text: String,
    pub form: Form,
}

#[derive(Clone)]
pub(crate) enum Form {
    Parameter {
        name: Token,
        is_const: bool,
        /// The words of the type that the host sees, if any.
        view: Vec<Token>,
        extent: Option<Vec<Token>>,
    },
    Call(Call, Vec<Token>),
    Overlap(Token, Token),
    Large,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Call {
    Range,
    Cover,
    Local,
    /// The requirement in `group(...)`, which gives a `Local` too.
    Group,
    Require,
}

impl Pragma {
    /// The tokens of its clauses' views and expressions.
    pub fn expanded_tokens(&self) -> Vec<Token> {
        let Body::Kernel(clauses) = &self.body else {
            return Vec::new();
        };
        let lists = clauses.iter().flat_map(|clause| match &clause.form {
            Form::Parameter { view, extent, .. } => [Some(view), extent.as_ref()],
            Form::Call(_, list) => [Some(list), None],
            Form::Overlap(..) | Form::Large => [None, None],
        });
        lists.flatten().flatten().copied().collect()
    }
}

/// `tokens` follow `keyword`, which is `clu`.
pub(crate) fn parse(keyword: Token, tokens: &[Token], names: &Interner) -> Result<Vec<Pragma>> {
    let kind = tokens.first().copied().unwrap_or(keyword);
    if !kind.is_name() || !KINDS.contains(&names.text(kind.symbol)) {
        let message = "expected `variant`, `setting`, `flag` or `kernel` after `#pragma clu`";
        let help = did_you_mean(names.text(kind.symbol), KINDS.into_iter());
        return Err(Fault::new(kind, message).help_if(help));
    }
    let text = Text::new(keyword, tokens, names, &mut |_| false)?;
    let whole = text
        .parse(Rule::pragma)
        .map_err(|fault| explain(fault, tokens, names))?;
    let (mut subjects, mut body) = (vec![tokens[1]], Body::Flag);
    for pair in whole.into_inner() {
        let list = || list_in(&text, &pair).unwrap_or_default();
        body = match pair.as_rule() {
            Rule::variant => Body::Variant(names_in(&text, &pair).get(1).copied(), list()),
            Rule::setting => Body::Setting(list()),
            Rule::kernel => {
                subjects = names_in(&text, &pair);
                let clauses = pair.into_inner().filter(|it| it.as_rule() == Rule::clause);
                let clauses = clauses.flat_map(Pair::into_inner);
                Body::Kernel(
                    clauses
                        .flat_map(|pair| meaning(clause(&text, &pair)))
                        .collect(),
                )
            }
            _ => continue,
        };
    }
    let pragma = |&name| Pragma {
        name,
        body: body.clone(),
        last: tokens[tokens.len() - 1].site,
        is_shared: subjects.len() > 1,
    };
    Ok(subjects.iter().map(pragma).collect())
}

/// A required work-group size is the default one too.
fn meaning(clause: Clause) -> impl Iterator<Item = Clause> {
    let default = match &clause.form {
        Form::Call(Call::Group, sizes) => Some(Clause {
            start: clause.start,
            text: clause.text.replacen("group", "local", 1),
            form: Form::Call(Call::Local, sizes.clone()),
        }),
        _ => None,
    };
    default.into_iter().chain([clause])
}

fn clause(text: &Text, pair: &Pair<Rule>) -> Clause {
    let (start, names, list) = (text.first(pair), names_in(text, pair), list_in(text, pair));
    let form = match (pair.as_rule(), names.as_slice()) {
        (Rule::call, _) => {
            let call = match text.names.text(start.symbol) {
                "range" => Call::Range,
                "cover" => Call::Cover,
                "local" => Call::Local,
                "group" => Call::Group,
                _ => Call::Require,
            };
            Form::Call(call, list.unwrap_or_default())
        }
        (Rule::overlap, [one, other]) => Form::Overlap(*one, *other),
        (Rule::parameter, [words @ .., name]) => Form::Parameter {
            name: *name,
            is_const: words.iter().any(|word| word.is(sym::CONST)),
            view: (words.iter().copied())
                .filter(|word| !word.is(sym::CONST))
                .collect(),
            extent: list,
        },
        _ => Form::Large,
    };
    Clause {
        start,
        text: readable(&spell(text.tokens_of(pair), text.names)),
        form,
    }
}

fn names_in(text: &Text, pair: &Pair<Rule>) -> Vec<Token> {
    let parts = pair.clone().into_inner();
    let names = parts.filter(|part| part.as_rule() == Rule::name);
    names.map(|name| text.first(&name)).collect()
}

fn list_in(text: &Text, pair: &Pair<Rule>) -> Option<Vec<Token>> {
    let mut parts = pair.clone().into_inner();
    let list = parts.find(|part| part.as_rule() == Rule::list)?;
    Some(text.tokens_of(&list).to_vec())
}

/// To the grammar, a clause such as `covr(n)` is a parameter with a stray `(` after it.
fn explain(fault: Fault, tokens: &[Token], names: &Interner) -> Fault {
    let mut depth = 0_usize;
    for run in tokens.windows(3) {
        let (before, name, after) = (run[0], run[1], run[2]);
        depth += usize::from(before.is(sym::LPAREN) || before.is(sym::LBRACKET));
        depth = depth.saturating_sub(usize::from(
            before.is(sym::RPAREN) || before.is(sym::RBRACKET),
        ));
        let word = names.text(name.symbol);
        let starts_clause = depth == 0 && (before.is(sym::COMMA) || before.is(sym::COLON));
        if starts_clause
            && tokens[0].is(sym::KERNEL)
            && name.is_name()
            && after.is(sym::LPAREN)
            && !CALLS.contains(&word)
        {
            let help = did_you_mean(word, CALLS.into_iter()).unwrap_or(format!(
                "write an extent as `{word}[n]`; the other clauses are `range`, `cover`, `local`, \
                 `group`, `require`, `overlap` and `large`"
            ));
            return Fault::new(name, format!("unknown clause `{word}`")).help(help);
        }
    }
    fault.help(match names.text(tokens[0].symbol) {
        "variant" => "write `variant NAME: float, double` or `variant NAME as TYPE: 32, 64`",
        "setting" => "write `setting NAME: 8, 16`, or `setting NAME` for any integer",
        "flag" => "write `flag NAME`, with one name on a line",
        _ => "write `kernel NAME: CLAUSE, ...`, as in `kernel scale: x[n], cover(n)`",
    })
}

/// The items of a list, without the commas between them.
pub(crate) fn items(list: &[Token]) -> impl Iterator<Item = &[Token]> {
    let mut depth = 0;
    list.split(move |token| {
        depth += i32::from(token.is(sym::LPAREN)) - i32::from(token.is(sym::RPAREN));
        depth == 0 && token.is(sym::COMMA)
    })
}
