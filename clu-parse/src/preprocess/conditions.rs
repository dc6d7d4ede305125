//! `#if` and its kin, and which of their answers a device might give otherwise.

use super::Preprocessor;
use super::device::is_device_macro;
use crate::fault::{Fault, Result};
use crate::source::trace::{Branch, BranchId, Outcome, Test};
use crate::syntax::evaluate_condition;
use crate::text::outline::{Directive, DirectiveKind};
use crate::text::symbol::{Symbol, sym};
use crate::text::token::{Kind, Position, Token};

/// An `#if` with its further branches.
#[derive(Clone, Copy)]
pub(super) struct Group {
    outer: BranchId,
    is_decided: bool,
    test: Option<Test>,
    device_test: Option<Test>,
}

impl Preprocessor<'_> {
    /// Goes from the directive at `index` to the branch that is active, or past the `#endif`.
    pub(super) fn run_conditional(&mut self, mut index: usize) {
        let file = self.reader.file.clone();
        let directives = &file.outline.directives;
        let continued = if directives[index].kind.opens_group() {
            None
        } else {
            self.reader.groups.pop()
        };
        let mut group = continued.unwrap_or(Group {
            outer: self.reader.branch,
            is_decided: false,
            test: None,
            device_test: None,
        });
        loop {
            let directive = &directives[index];
            self.reader.continue_at(directive.end, index + 1);
            if directive.kind == DirectiveKind::Endif {
                self.reader.branch = group.outer;
                return self.trace.resume(group.outer, directive.end);
            }
            if !group.is_decided && self.holds(directive, &mut group) {
                return self.take_branch(index, directive, group);
            }
            self.skip_branch(index, group.device_test);
            index = directive.branch_end as usize;
        }
    }

    fn take_branch(&mut self, index: usize, directive: &Directive, group: Group) {
        let is_guard = self
            .reader
            .file
            .guard
            .is_some_and(|guard| guard.directive == index);
        let outer = &self.trace.branches[group.outer];
        let branch = Branch {
            inclusion: self.reader.inclusion,
            directive: Some(index),
            test: group.test.filter(|_| !is_guard).or(outer.test),
            device_test: group.device_test.or(outer.device_test),
        };
        self.reader.branch = self.trace.take(branch, directive.end);
        self.reader.groups.push(Group {
            is_decided: true,
            ..group
        });
    }

    fn skip_branch(&mut self, index: usize, device_test: Option<Test>) {
        self.trace.skipped.push((self.reader.inclusion, index));
        let Some(test) = device_test else { return };
        let file = self.reader.file.clone();
        let directives = &file.outline.directives;
        let branch = &directives[index..directives[index].branch_end as usize];
        self.note_skipped(&file, branch, test);
    }

    fn holds(&mut self, directive: &Directive, group: &mut Group) -> bool {
        let at = self.reader.position(directive.start);
        let holds = match directive.kind {
            DirectiveKind::Else => Ok(true),
            DirectiveKind::If | DirectiveKind::Elif => self.evaluate(directive, group),
            kind => self.macro_name(directive).map(|(name, _)| {
                let wanted = matches!(kind, DirectiveKind::Ifdef | DirectiveKind::Elifdef);
                self.is_defined(name.symbol, at, group) == wanted
            }),
        };
        holds.unwrap_or_else(|fault| {
            self.faults.error(fault);
            false
        })
    }

    fn is_defined(&mut self, name: Symbol, at: Position, group: &mut Group) -> bool {
        // Every device defines it, so asking only tells device code from host code.
        if name != sym::OPENCL_VERSION {
            self.note_test(name, at, group);
        }
        self.macros.get(name).is_some()
    }

    fn note_test(&mut self, name: Symbol, at: Position, group: &mut Group) {
        let test = Test {
            name,
            was_defined: self.macros.get(name).is_some(),
            at,
        };
        group.test.get_or_insert(test);
        if let Some(discovery) = &mut self.discovery {
            discovery.mentions.entry(name).or_insert(at);
        }
        if group.device_test.is_none() {
            let is_open = !self.macros.is_settled(name) && is_device_macro(self.names.bytes(name));
            let cause = self.macros.cause(name).map(|cause| Test { at, ..cause });
            group.device_test = is_open.then_some(test).or(cause);
            self.trace.device_tests.extend(group.device_test);
        }
    }

    fn evaluate(&mut self, directive: &Directive, group: &mut Group) -> Result<bool> {
        let at = self.reader.position(directive.start);
        let operands = self.operands(directive);
        self.expander.used = Some(Vec::new());
        self.expander.probing_sites.clear();
        let tokens = self.isolated(&operands, |this| this.expand_condition(at, group));
        for name in self.expander.used.take().unwrap_or_default() {
            self.note_test(name, at, group);
        }
        let mut tokens = tokens?;
        self.freeze_probes(directive, &tokens);
        for token in tokens.iter_mut().filter(|token| token.is_name()) {
            self.note_test(token.symbol, at, group);
            *token = token.boolean(token.is(sym::TRUE));
        }
        evaluate_condition(&tokens, self.reader.position(directive.end), &self.names)
    }

    /// Expands a condition and answers each `defined` in it.
    fn expand_condition(&mut self, at: Position, group: &mut Group) -> Result<Vec<Token>> {
        let mut tokens = Vec::new();
        loop {
            let mut token = self.next_expanded();
            if token.is_end() || !self.charge(1, token) {
                return Ok(tokens);
            } else if token.kind == Kind::Stray {
                return Err(Fault::expected("a value", token, &self.names));
            } else if token.is(sym::DEFINED) {
                let mut name = self.next_raw();
                let is_parenthesized = name.is(sym::LPAREN);
                if is_parenthesized {
                    name = self.next_raw();
                }
                if !name.is_name() {
                    return Err(Fault::expected(
                        "a macro name after `defined`",
                        name,
                        &self.names,
                    ));
                }
                if let Some(close) = is_parenthesized
                    .then(|| self.next_raw())
                    .filter(|t| !t.is(sym::RPAREN))
                {
                    return Err(Fault::expected("`)`", close, &self.names));
                }
                token = token.boolean(self.is_defined(name.symbol, at, group));
            }
            tokens.push(token);
        }
    }

    /// The device has no files, so the bundle needs the answer of each `__has_include` in place of
    /// the call that asked.
    fn freeze_probes(&mut self, directive: &Directive, tokens: &[Token]) {
        let mut sites = std::mem::take(&mut self.expander.probing_sites);
        if sites.is_empty() {
            return;
        }
        sites.sort_unstable();
        let offset = |site: Position| (site - self.reader.lexer.base) as usize;
        let calls: Vec<&[Token]> = tokens.chunk_by(|a, b| a.site == b.site).collect();
        let mut edits = Vec::new();
        for (index, call) in calls.iter().enumerate() {
            let end = calls
                .get(index + 1)
                .map_or(directive.end as usize, |next| offset(next[0].site));
            let start = offset(call[0].site);
            let first_inside = sites.partition_point(|site| offset(*site) < start);
            if sites
                .get(first_inside)
                .is_some_and(|site| offset(*site) < end)
            {
                let spellings: Vec<&[u8]> = call
                    .iter()
                    .map(|token| token.spelling(&self.names))
                    .collect();
                edits.push((
                    start..end,
                    [&b" "[..], &spellings.join(&b' '), b" "].concat(),
                ));
            }
        }
        self.trace.outcomes.insert(
            self.reader.position(directive.start),
            Outcome::Frozen(edits),
        );
    }
}
