//! One pass over the directives in which settings and flags stay symbolic. It enters every branch
//! that some combination takes, and learns when each is taken and what each macro then means.

use std::rc::Rc;

use clu_interface::{Expr, Input};
use rustc_hash::{FxHashMap, FxHashSet};

use super::condition::{Space, as_truth, both, either, not, tidy};
use super::declared::{Declared, Kind};
use crate::fault::{Fault, Result};
use crate::limits;
use crate::pragma::expression::{self, Argument, Operands, Selection};
use crate::preprocess::{Definition, Macro, Macros, Preprocessor, literal_header};
use crate::source::file::FileId;
use crate::source::trace::{Place, Trace};
use crate::syntax::{evaluate_condition, fragments};
use crate::text::lexer::word_at;
use crate::text::outline::{Directive, DirectiveKind};
use crate::text::symbol::{Interner, Symbol, sym};
use crate::text::token::{Position, Token};

pub(crate) struct Survey<'a> {
    pub space: &'a Space,
    /// The choice that each setting or flag is, and whether it is a flag.
    open: FxHashMap<Symbol, (usize, bool)>,
    /// The macros at the end of the file, without those that depend on a setting or flag.
    pub macros: Macros,
    /// What those stand for: the last definition whose condition holds.
    pub(super) versions: FxHashMap<Symbol, Vec<(Expr, Definition)>>,
    /// The enumerators and `constant` variables that `macros` has as macros.
    pub declared: FxHashSet<Symbol>,
    branches: FxHashMap<Place, Expr>,
    /// The conditions of the branches that depend on a setting or flag, in order of reading.
    pub conditions: Vec<Expr>,
    /// When no `#error` is reached.
    pub valid: Expr,
    /// When each file with `#pragma once` has been read.
    closed: FxHashMap<FileId, Expr>,
}

impl<'a> Survey<'a> {
    /// `input` is at its first line, with the variants' macros defined and the others not. Only
    /// faults that no ordinary reading would find are reported.
    pub fn take(input: &mut Preprocessor, choices: &[Declared], space: &'a Space) -> Result<Self> {
        let open = choices.iter().enumerate();
        let open = open.filter(|(_, choice)| !choice.is_variant());
        let open = open.map(|(index, it)| (it.name.symbol, (index, matches!(it.kind, Kind::Flag))));
        let mut survey = Self {
            space,
            open: open.collect(),
            macros: input.macros.clone(),
            versions: FxHashMap::default(),
            declared: FxHashSet::default(),
            branches: FxHashMap::default(),
            conditions: Vec::new(),
            valid: Expr::TRUE,
            closed: FxHashMap::default(),
        };
        let faults = std::mem::take(&mut input.faults);
        let mut walked = survey.walk(input, choices, &Expr::TRUE);
        while walked.is_ok() && input.open_queued() {
            walked = survey.walk(input, choices, &Expr::TRUE);
        }
        input.faults = faults;
        survey.macros = input.macros.clone();
        walked.map(|()| survey)
    }

    fn walk(&mut self, input: &mut Preprocessor, choices: &[Declared], outer: &Expr) -> Result<()> {
        let file = input.current_file();
        let closed = self.closed.get(&file.id).unwrap_or(&Expr::FALSE);
        let mut path = both(outer, &not(closed));
        if self.space.is_impossible(&path) {
            return Ok(());
        }
        self.record((file.id, None), &path);
        // For each open `#if`: the path around it, and the path on which no branch was taken yet.
        let mut groups: Vec<(Expr, Expr)> = Vec::new();
        let mut next = 0;
        while let Some(directive) = file.outline.directives.get(next) {
            let index = next;
            next += 1;
            if directive.kind.opens_group() {
                groups.push((path.clone(), path.clone()));
            }
            match (directive.kind, groups.last_mut()) {
                _ if input.faults.halted => break,
                (kind, Some((_, untaken))) if kind.opens_group() || kind.continues_group() => {
                    let test = self.test(input, directive, untaken)?;
                    path = both(untaken, &test);
                    *untaken = both(untaken, &not(&test));
                    if path == Expr::FALSE {
                        next = directive.branch_end as usize;
                    } else {
                        self.record((file.id, Some(index)), &path);
                    }
                }
                (DirectiveKind::Endif, Some((outer, untaken))) => {
                    // Taking no branch at all is a case too.
                    if !matches!(untaken, Expr::Number(_)) && untaken != outer {
                        self.conditions.push(untaken.clone());
                    }
                    path = outer.clone();
                    groups.pop();
                }
                (DirectiveKind::Define | DirectiveKind::Undef, _) => {
                    if let Ok((name, definition)) = input.read_macro(directive) {
                        if let Some(choice) = choices.iter().find(|it| it.name.is(name.symbol)) {
                            return Err(choice.redefined(name, &input.names));
                        }
                        self.define(input, name.symbol, definition, &path);
                    }
                }
                (DirectiveKind::Pragma, _) if directive.is_once(file.text()) => {
                    let closed = self.closed.entry(file.id).or_insert(Expr::FALSE);
                    *closed = either(closed, &path);
                }
                (kind, _) if kind.is_include() && self.is_chosen_header(input, directive) => {
                    return Err(chosen_include(input.position_of(directive)));
                }
                (kind, _) if kind.is_include() => match input.enter(directive) {
                    Some(true) => {
                        self.walk(input, choices, &path)?;
                        input.leave();
                    }
                    Some(false) => {}
                    None => self.forbid(&path),
                },
                (DirectiveKind::Error, _) => self.forbid(&path),
                _ => {}
            }
        }
        Ok(())
    }

    fn is_chosen_header(&self, input: &mut Preprocessor, directive: &Directive) -> bool {
        literal_header(&input.current_file(), directive).is_none() && {
            let operands = input.operands(directive);
            self.reaches_open(input, &operands)
        }
    }

    fn forbid(&mut self, path: &Expr) {
        // Past this size a reading finds the `#error` instead.
        if self.valid.parts().count() < limits::CONDITION_PARTS {
            self.valid = both(&self.valid, &not(path));
        }
    }

    fn record(&mut self, place: Place, path: &Expr) {
        let known = self.branches.entry(place).or_insert(Expr::FALSE);
        if !self.space.implies(path, known) {
            *known = either(known, path);
        }
        if *path != Expr::TRUE {
            self.conditions.push(path.clone());
        }
    }

    fn define(&mut self, input: &mut Preprocessor, name: Symbol, new: Definition, path: &Expr) {
        if *path == Expr::TRUE {
            self.versions.remove(&name);
            return input.set_macro(name, new);
        }
        let first = || vec![(Expr::TRUE, input.macros.get(name).cloned())];
        let versions = self.versions.entry(name).or_insert_with(first);
        versions.push((path.clone(), new));
        input.set_macro(name, None);
    }

    /// What a directive asks, as far as `path` does not answer it.
    fn test(&self, input: &mut Preprocessor, directive: &Directive, path: &Expr) -> Result<Expr> {
        use DirectiveKind::*;
        if *path == Expr::FALSE || directive.kind == Else {
            return Ok(Expr::TRUE);
        }
        let mut tokens = input.operands(directive);
        let Some(&first) = tokens.first() else {
            return Ok(Expr::FALSE);
        };
        if !matches!(directive.kind, If | Elif) {
            tokens = vec![first.replaced(first.kind, sym::DEFINED), first];
        }
        let cases = self.cases(input, &tokens, path, &mut |names, tokens| {
            Ok(vec![self.condition(first, tokens, names)])
        })?;
        let mut test = cases.values.first().map_or(Expr::FALSE, tidy);
        if matches!(directive.kind, Ifndef | Elifndef) {
            test = not(&test);
        }
        if path.parts().count() + test.parts().count() > limits::CONDITION_PARTS {
            return Err(too_intricate(first));
        }
        Ok(match test {
            Expr::Number(value) => Expr::Number((value != 0).into()),
            _ if self.space.implies(path, &test) => Expr::TRUE,
            _ if self.space.is_impossible(&both(path, &test)) => Expr::FALSE,
            _ => test,
        })
    }

    /// One that cannot be read is false here, and an error in the reading that comes to it.
    fn condition(&self, start: Token, tokens: &[Token], names: &Interner) -> Expr {
        if tokens.iter().any(|token| self.is_open(*token)) {
            let mut operands = Conditional {
                survey: self,
                names,
            };
            let read = expression::read(start, tokens, names, &mut operands);
            return read
                .ok()
                .and_then(|mut all| all.pop())
                .unwrap_or(Expr::FALSE);
        }
        let known = |it: &Token| match it.is_name() {
            true => it.boolean(it.is(sym::TRUE)),
            false => *it,
        };
        let tokens: Vec<Token> = tokens.iter().map(known).collect();
        Expr::Number(evaluate_condition(&tokens, start.site, names).map_or(0, i64::from))
    }

    /// Whether it names a setting, a flag, or a macro whose definition depends on one.
    pub fn is_open(&self, token: Token) -> bool {
        token.is_name() && self.is_open_name(token.symbol)
    }

    pub fn is_open_name(&self, name: Symbol) -> bool {
        self.open.contains_key(&name) || self.versions.contains_key(&name)
    }

    /// Whether the macros that `input` has lead from these tokens to an open one.
    pub fn reaches_open(&self, input: &Preprocessor, tokens: &[Token]) -> bool {
        let macros = input.macros.reached_from(tokens);
        let mut all = tokens.iter().chain(macros.iter().flat_map(|it| &it.body));
        all.any(|token| self.is_open(*token))
    }

    /// The value of a setting or flag.
    pub fn choice(&self, name: Token) -> Option<Expr> {
        let (index, _) = self.open.get(&name.symbol)?;
        Some(Expr::Input(Input::Choice(*index)))
    }

    /// When an open macro is defined.
    pub fn definedness(&self, name: Token) -> Expr {
        match self.open.get(&name.symbol) {
            Some((index, true)) => Expr::Input(Input::Choice(*index)),
            Some((_, false)) => Expr::TRUE,
            None => {
                let versions = self
                    .versions
                    .get(&name.symbol)
                    .map_or(&[][..], Vec::as_slice);
                as_truth(when_latest(versions, Option::is_some))
            }
        }
    }

    /// The branches that only some settings and flags take.
    pub fn open_places(&self) -> FxHashSet<Place> {
        let open = self
            .branches
            .iter()
            .filter(|(_, when)| **when != Expr::TRUE);
        open.map(|(place, _)| *place).collect()
    }

    /// When a branch is taken.
    pub fn condition_of(&self, place: Place) -> Expr {
        self.branches.get(&place).cloned().unwrap_or(Expr::FALSE)
    }

    /// When the compiler reads a token, as far as the branches of its macro call and of its
    /// spelling tell.
    pub fn condition_at(&self, trace: &Trace, token: Token) -> Expr {
        let at = |position: Position| {
            let place = trace.place(trace.branch_at(position));
            // What the survey did not read is built in, or an option.
            self.branches.get(&place).cloned().unwrap_or(Expr::TRUE)
        };
        both(&at(token.site), &at(token.spelled))
    }

    /// The same, with each macro on the way from the call to the spelling defined as in `macros`.
    pub fn condition_through(&self, input: &Preprocessor, macros: &Macros, token: Token) -> Expr {
        let place = |token: Token| {
            let (inclusion, offset) = input.trace.locate(token.spelled);
            (inclusion.file.id, offset)
        };
        let mut all = self.condition_at(&input.trace, token);
        let (inclusion, offset) = input.trace.locate(token.site);
        let called = input.names.find(word_at(inclusion.file.text(), offset));
        let Some(called) = called.filter(|_| token.is_expanded() && !self.versions.is_empty())
        else {
            return all;
        };
        let gives_token = |it: &Rc<Macro>| it.body.iter().any(|it| it.spelled == token.spelled);
        for own in macros.reached_from(&[token.replaced(token.kind, called)]) {
            if let Some(versions) = self.versions.get(&own.name.symbol)
                && macros.reached_from(&[own.name]).iter().any(gives_token)
            {
                let is_own = |it: &Rc<Macro>| place(it.name) == place(own.name);
                all = both(
                    &all,
                    &when_latest(versions, |it| it.as_ref().is_some_and(is_own)),
                );
            }
        }
        all
    }
}

/// When the definition in force is one of those that are `wanted`.
fn when_latest(versions: &[(Expr, Definition)], wanted: impl Fn(&Definition) -> bool) -> Expr {
    (versions.iter()).fold(Expr::FALSE, |earlier, (when, it)| match wanted(it) {
        true => either(&earlier, when),
        false => both(&earlier, &not(when)),
    })
}

pub(super) fn chosen_include(at: Position) -> Fault {
    Fault::at(at, "a choice decides which file this includes")
        .help("include each file by its name, under an `#if`")
}

pub(super) fn too_intricate(at: Token) -> Fault {
    Fault::new(
        at,
        "this depends on the settings and flags in too many ways to follow",
    )
    .help("test fewer of them in one place, or fix some with `-D` instead of declaring them")
}

/// The operands of an `#if`.
struct Conditional<'a> {
    survey: &'a Survey<'a>,
    names: &'a Interner,
}

impl Operands for Conditional<'_> {
    fn constant(&mut self, tokens: &[Token]) -> Result<i64> {
        fragments::integer(tokens, self.names, None)
    }

    fn name(&mut self, name: Token, _: &[Selection]) -> Result<Expr> {
        let unknown = Expr::Number(name.is(sym::TRUE).into());
        Ok(self.survey.choice(name).unwrap_or(unknown))
    }

    fn call(&mut self, name: Token, arguments: Vec<Argument>) -> Result<Expr> {
        match name.is(sym::DEFINED) {
            true => Ok(self.survey.definedness(arguments[0].tokens[0])),
            false => Err(Fault::new(name, "this is no macro")),
        }
    }
}
