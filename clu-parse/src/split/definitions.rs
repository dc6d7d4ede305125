//! The definitions that each macro can have at a place, whichever branches a device takes.

use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::text::symbol::{Symbol, sym};
use crate::text::token::{Kind, Token, flag};

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Word {
    pub kind: Kind,
    pub symbol: Symbol,
    /// Macros without parameters are expanded already.
    pub is_scanned: bool,
    /// It names a macro that was being expanded, so it never expands.
    pub is_final: bool,
}

impl Word {
    pub fn new(kind: Kind, symbol: Symbol) -> Self {
        Self {
            kind,
            symbol,
            is_scanned: false,
            is_final: false,
        }
    }
}

#[derive(PartialEq)]
pub(super) struct Definition {
    pub parameters: Option<Vec<Symbol>>,
    pub is_variadic: bool,
    pub body: Vec<Word>,
}

struct Entry {
    definition: Rc<Definition>,
    /// Entries and branches count up together.
    number: usize,
    /// The branch that it stands in, until a nested branch undoes it. 0 is outside all.
    branch: Option<usize>,
}

#[derive(Default)]
pub(super) struct Definitions {
    entries: FxHashMap<Symbol, Vec<Entry>>,
    /// For each open `#if`, the numbers of its first branch and of its present one.
    groups: Vec<(usize, usize)>,
    count: usize,
    /// `pop_macro` can bring back any earlier definition.
    pub forgets_nothing: bool,
    /// The macros that have each word in a body.
    users: FxHashMap<Symbol, Vec<Symbol>>,
}

impl Definitions {
    pub fn open_group(&mut self) {
        self.count += 1;
        self.groups.push((self.count, self.count));
    }

    pub fn next_branch(&mut self) {
        self.count += 1;
        if let Some((_, branch)) = self.groups.last_mut() {
            *branch = self.count;
        }
    }

    pub fn close_group(&mut self) {
        self.groups.pop();
    }

    fn branch(&self) -> usize {
        self.groups.last().map_or(0, |group| group.1)
    }

    /// What came before this branch stays possible, since a device may skip the branch.
    pub fn undefine(&mut self, name: Symbol) {
        let branch = self.branch();
        if let Some(entries) = self.entries.get_mut(&name) {
            entries.retain(|it| self.forgets_nothing || it.number < branch);
            entries.iter_mut().for_each(|it| it.branch = None);
        }
    }

    /// `tokens` are the operands of `#define`.
    pub fn define(&mut self, tokens: &[Token]) {
        let Some((name, mut body)) = tokens.split_first() else {
            return;
        };
        let (mut parameters, mut is_variadic) = (None, false);
        if (body.first()).is_some_and(|it| it.is(sym::LPAREN) && !it.has(flag::SPACE)) {
            let Some(close) = body.iter().position(|it| it.is(sym::RPAREN)) else {
                return;
            };
            let (list, rest) = body.split_at(close + 1);
            let mut names =
                Vec::from_iter(list.iter().filter(|it| it.is_name()).map(|it| it.symbol));
            is_variadic = list[close - 1].is(sym::ELLIPSIS);
            if is_variadic && !list[close - 2].is_name() {
                names.push(sym::VA_ARGS);
            }
            (parameters, body) = (Some(names), rest);
        }
        let places = parameters.iter().flatten().copied().zip(0..);
        let places = FxHashMap::from_iter(places);
        let body = body.iter().map(|token| match places.get(&token.symbol) {
            Some(&place) => Word::new(Kind::Parameter, Symbol(place)),
            None => {
                self.users
                    .entry(token.symbol)
                    .or_default()
                    .push(name.symbol);
                Word::new(token.kind, token.symbol)
            }
        });
        let definition = Rc::new(Definition {
            body: body.collect(),
            parameters,
            is_variadic,
        });
        self.undefine(name.symbol);
        self.count += 1;
        let entry = Entry {
            definition,
            number: self.count,
            branch: Some(self.branch()),
        };
        self.entries.entry(name.symbol).or_default().push(entry);
    }

    /// How many definitions of `name` there are to look through.
    pub fn count(&self, name: Symbol) -> usize {
        self.entries.get(&name).map_or(0, Vec::len)
    }

    /// Those that are not in an earlier branch of an open `#if`.
    fn visible(&self, name: Symbol) -> impl Iterator<Item = &Entry> {
        let entries = self.entries.get(&name).into_iter().flatten();
        entries.filter(|entry| {
            let after = self.groups.partition_point(|it| it.0 <= entry.number);
            after == 0 || self.groups[after - 1].1 <= entry.number
        })
    }

    pub fn possible(&self, name: Symbol, takes_arguments: bool) -> Vec<Rc<Definition>> {
        let all = self.visible(name).map(|it| it.definition.clone());
        let mut own = Vec::from_iter(all.filter(|it| it.parameters.is_some() == takes_arguments));
        own.dedup();
        own
    }

    pub fn may_take_arguments(&self, name: Symbol) -> bool {
        self.visible(name)
            .any(|it| it.definition.parameters.is_some())
    }

    pub fn may_be_undefined(&self, name: Symbol) -> bool {
        let is_open = |it| it == 0 || self.groups.binary_search_by_key(&it, |it| it.1).is_ok();
        !self.visible(name).any(|it| it.branch.is_some_and(is_open))
    }

    /// Adds each macro that can expand to one of `words`.
    pub fn add_users(&self, words: &mut FxHashSet<Symbol>) {
        let mut waiting = Vec::from_iter(words.iter().copied());
        while let Some(word) = waiting.pop() {
            let users = self.users.get(&word).into_iter().flatten();
            waiting.extend(users.filter(|user| words.insert(**user)));
        }
    }
}
