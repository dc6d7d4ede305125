//! Goes through a bundle's code and directives, in every branch that a device can take.

use clu_interface::VALUE_MACRO_PREFIX;
use memchr::memmem;
use rustc_hash::FxHashSet;

use super::cutter::Cutter;
use super::definitions::Word;
use super::expander::{Expander, Piece};
use super::state::{Item, UNBALANCED, outlasts_body};
use super::{Doubt, Result};
use crate::preprocess::predefined::directive;
use crate::source::file::SourceFile;
use crate::text::lexer::{Lexer, is_name_byte};
use crate::text::outline::{Directive, DirectiveKind};
use crate::text::symbol::{Interner, Symbol, sym};
use crate::text::token::Token;
use crate::{MacroOption, Options};

pub(super) struct Survey {
    pub items: Vec<Item>,
    /// The offsets of the pragmas that go with the code around them, such as `#pragma unroll`.
    pub inner_pragmas: FxHashSet<u32>,
    /// The names by which added text could use what a part leaves out, or change an item.
    pub words: Vec<Symbol>,
}

struct Walker<'a> {
    file: &'a SourceFile,
    /// Covers the code up to the next directive.
    lexer: Lexer,
    next_directive: usize,
    expander: Expander<'a>,
    cutter: Cutter,
    /// For each open `#if`, whether it has had an `#else`.
    has_else: Vec<bool>,
    inner_pragmas: FxHashSet<u32>,
    /// The names in conditions.
    tested: FxHashSet<Symbol>,
    words: FxHashSet<Symbol>,
}

pub(super) fn walk(file: &SourceFile, options: &Options, names: &mut Interner) -> Result<Survey> {
    let has = |word: &str| memmem::find(file.text(), word.as_bytes());
    for (word, reason) in [
        ("__COUNTER__", "`__COUNTER__` would count otherwise"),
        ("_function_pointers", "functions can be called by pointer"),
    ] {
        if let at @ Some(_) = has(word) {
            let reason = reason.to_owned();
            return Err(Doubt { reason, at });
        }
    }
    if let Some((_, defect)) = file.defect {
        return Err(defect.into());
    }
    let mut walker = Walker {
        file,
        lexer: Lexer::new(0..0, 0),
        next_directive: 0,
        expander: Expander::new(names),
        cutter: Cutter::default(),
        has_else: Vec::new(),
        inner_pragmas: FxHashSet::default(),
        tested: FxHashSet::default(),
        words: FxHashSet::from_iter([sym::PASTE]),
    };
    let Expander {
        definitions, names, ..
    } = &mut walker.expander;
    definitions.forgets_nothing = has("pop_macro").is_some();
    for option in options.driver().macros {
        if let MacroOption::Define(_) = option {
            let line = directive(&option);
            let operands = Lexer::new("#define".len()..line.len(), 0);
            definitions.define(&operands.rest(line.as_bytes(), names));
        }
    }
    walker.continue_at(0, 0);
    match walker.run() {
        Ok(()) => Ok(walker.finish()),
        Err(doubt) => Err(Doubt {
            at: doubt.at.or(Some(walker.lexer.at)),
            ..doubt
        }),
    }
}

impl Walker<'_> {
    fn continue_at(&mut self, offset: u32, next_directive: usize) {
        let next = self.file.outline.directives.get(next_directive);
        let end = next.map_or(self.file.text().len(), |it| it.start as usize);
        (self.lexer, self.next_directive) = (Lexer::new(offset as usize..end, 0), next_directive);
    }

    /// The next token, with the directives before it carried out.
    fn next(&mut self, is_in_call: bool) -> Result<Token> {
        loop {
            let token = self.lexer.next(self.file.text(), self.expander.names);
            match self.file.outline.directives.get(self.next_directive) {
                Some(directive) if token.is_end() => self.directive(directive, is_in_call)?,
                _ => return Ok(token),
            }
        }
    }

    /// Whether a `(` comes next, before any directive.
    fn is_at_list(&mut self) -> bool {
        let mut ahead = self.lexer;
        (ahead.next(self.file.text(), self.expander.names)).is(sym::LPAREN)
    }

    fn run(&mut self) -> Result<()> {
        let mut pieces = Vec::new();
        loop {
            let first = self.next(false)?;
            if first.is_end() {
                break;
            }
            pieces.clear();
            self.expander.push(&piece(first), &mut pieces)?;
            while self.expander.ends_in_macro(&pieces) && self.is_at_list() {
                self.call(&mut pieces)?;
            }
            self.take(first, &pieces)?;
        }
        match self.cutter.items.last() {
            Some(item) if self.cutter.state.braces + self.cutter.state.brackets > 0 => Err(Doubt {
                at: Some(item.range.start),
                ..UNBALANCED.into()
            }),
            _ => Ok(()),
        }
    }

    fn call(&mut self, pieces: &mut Vec<Piece>) -> Result<()> {
        let (mut list, mut depth, directives) = (Vec::new(), 0, self.next_directive);
        while list.is_empty() || depth > 0 {
            let token = self.next(true)?;
            if token.is_end() {
                return Err(UNBALANCED.into());
            }
            depth += i32::from(token.is(sym::LPAREN)) - i32::from(token.is(sym::RPAREN));
            list.push(piece(token));
        }
        let pastes = self.expander.pastes;
        self.expander.call(pieces, &list)?;
        let inside = &self.file.outline.directives[directives..self.next_directive];
        if self.expander.pastes > pastes && inside.iter().any(|it| it.kind.opens_group()) {
            return Err("a macro that pastes has an `#if` among its arguments".into());
        }
        Ok(())
    }

    /// Gives the cutter what one token has come to, with any arguments. No item ends within that.
    fn take(&mut self, first: Token, pieces: &[Piece]) -> Result<()> {
        let (cutter, hidden) = (&mut self.cutter, &mut self.expander.hidden);
        let (was_between, was_outside) = (cutter.is_between(), cutter.state.braces == 0);
        let takes_list = self.file.text()[..self.lexer.at].ends_with(b")");
        let is_macro = !matches!(pieces, [only] if only.is(first.symbol));
        if was_between && !pieces.is_empty() {
            let range = first.site as usize..0;
            cutter.items.push(Item {
                range,
                ..Item::default()
            });
        }
        cutter.read(pieces, self.expander.names)?;
        // What a build defines it as would decide where items end.
        if was_outside && is_macro && !cutter.state.is_open
            || was_between && !is_macro && self.tested.contains(&first.symbol)
        {
            self.words.insert(first.symbol);
        }
        // A device that lacks the macro may define a function of that name here.
        let state = &mut cutter.state;
        if was_outside && is_macro && state.is_open && state.braces + state.brackets == 0 {
            hidden.retain(|it| *it != first.symbol);
            let is_head = takes_list && !state.heads.is_empty();
            state.heads.extend(is_head.then_some(first.symbol));
        }
        if let Some(item) = cutter.items.last_mut()
            && !(was_between && pieces.is_empty())
        {
            item.range.end = self.lexer.at;
            item.calls.extend(hidden.iter());
            item.reads.extend(hidden.iter());
        }
        hidden.clear();
        Ok(())
    }

    /// The branches within a macro's arguments follow each other as one.
    fn directive(&mut self, directive: &Directive, is_in_call: bool) -> Result<()> {
        let (text, kind) = (self.file.text(), directive.kind);
        let Expander {
            definitions, names, ..
        } = &mut self.expander;
        let mut operands = Vec::new();
        if kind != DirectiveKind::Line {
            operands = Lexer::new(directive.operands(), 0).rest(text, names);
        }
        let is_branch = kind.opens_group() || kind.continues_group();
        match kind {
            DirectiveKind::Define => definitions.define(&operands),
            DirectiveKind::Undef if !operands.is_empty() => {
                definitions.undefine(operands[0].symbol)
            }
            DirectiveKind::Pragma => {
                let is_inside = is_in_call || self.cutter.state.braces > 0;
                if is_inside && !outlasts_body(&text[directive.operands()]) {
                    self.inner_pragmas.insert(directive.start);
                }
            }
            DirectiveKind::Endif => {
                definitions.close_group();
                let has_else = self.has_else.pop() == Some(true);
                if !is_in_call && !has_else {
                    self.cutter.next_branch()?;
                }
                if !is_in_call {
                    self.cutter.close_group()?;
                }
            }
            _ if kind.opens_group() => {
                definitions.open_group();
                self.has_else.push(false);
                if !is_in_call {
                    self.cutter.open_group();
                }
            }
            _ if kind.continues_group() => {
                definitions.next_branch();
                self.has_else.pop();
                self.has_else.push(kind == DirectiveKind::Else);
                if !is_in_call {
                    self.cutter.next_branch()?;
                }
            }
            _ => {}
        }
        if is_branch {
            let names = operands.iter().filter(|it| it.is_name());
            self.tested.extend(names.map(|it| it.symbol));
        }
        if is_branch && is_dead(kind, &operands, names) {
            let end = directive.branch_end as usize;
            self.continue_at(self.file.outline.directives[end].start, end);
        } else {
            self.continue_at(directive.end, self.next_directive + 1);
        }
        Ok(())
    }

    fn finish(mut self) -> Survey {
        let Expander {
            definitions,
            names,
            shapes,
            pasted,
            ..
        } = &mut self.expander;
        self.words.extend(pasted.iter());
        let mut items = self.cutter.items;
        for item in &mut items {
            let functions = item.functions.iter();
            item.functions = functions.flat_map(|it| shapes.alike(*it, names)).collect();
            if item.has_body {
                self.words.extend(&item.functions);
            }
            if item.has_state || !item.calls.is_empty() || !item.reads.is_empty() {
                self.words.extend(&item.variables);
            }
        }
        definitions.add_users(&mut self.words);
        // A choice has only the values that were followed here.
        let is_listed = |word: &Symbol| {
            let text = names.bytes(*word);
            let is_choice = names.find(&[VALUE_MACRO_PREFIX.as_bytes(), text].concat());
            let is_name = text.iter().all(|it| is_name_byte(*it) || !it.is_ascii());
            let is_number = text.first().is_none_or(u8::is_ascii_digit);
            is_name && !is_number && !word.is_keyword() && is_choice.is_none()
        };
        Survey {
            items,
            inner_pragmas: self.inner_pragmas,
            words: self.words.into_iter().filter(is_listed).collect(),
        }
    }
}

fn piece(token: Token) -> Piece {
    Piece::Word(Word::new(token.kind, token.symbol))
}

/// Whether no compiler of OpenCL C takes this branch, which therefore need not hold such code.
fn is_dead(kind: DirectiveKind, operands: &[Token], names: &Interner) -> bool {
    let words = operands.iter().map(|it| names.text(it.symbol));
    let words = Vec::from_iter(words.filter(|it| !matches!(*it, "(" | ")" | "defined")));
    let is_positive = !matches!(kind, DirectiveKind::Ifndef | DirectiveKind::Elifndef);
    is_positive && matches!(words[..], ["0" | "__cplusplus"])
}
