//! Gives a meaning to the clauses of `#pragma clu kernel`.

pub(crate) mod coherence;
pub(crate) mod evidence;
mod members;
pub(crate) mod operands;
pub(crate) mod sites;
pub(crate) mod views;
mod wrappers;

use std::rc::Rc;

use clu_interface::{Clause, Expr, Input, Operator, Rule};

use self::evidence::Evidence;
use self::operands::{Meanings, Parameters, unknown_parameter};
use crate::choices::cases::Cases;
use crate::choices::condition::both;
use crate::choices::survey::Survey;
use crate::fault::{Fault, Result};
use crate::model::{ParameterKind, Program, Type};
use crate::pragma::{self, Call, Form, expression};
use crate::preprocess::{Macros, Preprocessor, Seen};
use crate::syntax::scope::Scope;
use crate::text::symbol::{Symbol, sym};
use crate::text::token::{Kind, Token};

/// Reads expressions with the macros of a survey, which `input` has.
pub(crate) struct Resolver<'a, 'i> {
    pub input: &'a mut Preprocessor<'i>,
    pub survey: &'a Survey<'a>,
    pub scope: &'a mut Scope,
    pub program: &'a Program,
    pub parameters: &'a Parameters<'a>,
}

impl Resolver<'_, '_> {
    /// The values of a list where `when` holds, and the file's constants that went into them.
    pub fn list(
        &mut self,
        at: Token,
        tokens: &[Token],
        when: &Expr,
    ) -> Result<(Cases, Vec<(String, i64)>)> {
        let mut folded = Vec::new();
        let cases = self
            .survey
            .cases(self.input, tokens, when, &mut |names, tokens| {
                let mut meanings = Meanings {
                    survey: self.survey,
                    names,
                    scope: self.scope,
                    program: self.program,
                    parameters: self.parameters,
                    pragma: at,
                    folded: &mut folded,
                };
                expression::read(at, tokens, names, &mut meanings)
            })?;
        Ok((cases, folded))
    }

    /// The clauses of one pragma without its views, each with its first token. `at_end` are the
    /// macros at the end of the reading that met it.
    pub fn pragma(
        &mut self,
        seen: &Seen,
        clauses: &[pragma::Clause],
        at_end: &Macros,
        evidence: &mut Evidence,
    ) -> Result<Vec<(Token, Clause)>> {
        let when = (self.survey).condition_through(self.input, at_end, seen.pragma.name);
        self.check_meanings(seen, at_end)?;
        // A parameter hides a later macro of its name, and a macro is as the pragma found it.
        let hidden = self.parameters.keys().map(|name| (*name, None));
        let mut overrides: Vec<_> = hidden.collect();
        let mut changed = Vec::new();
        for own in &seen.macros {
            let name = own.name.symbol;
            if at_end.get(name).is_some_and(|last| Rc::ptr_eq(last, own)) {
                continue;
            }
            let defined = self.survey.condition_at(&self.input.trace, own.name);
            if self.survey.is_open_name(name) || defined != Expr::TRUE {
                let message = format!(
                    "`{}` depends on a setting or flag, and is defined again after this pragma",
                    self.input.names.text(name)
                );
                let fault = Fault::new(seen.pragma.name, message);
                return Err(fault.help("give the later macro another name"));
            }
            overrides.push((name, Some(own.clone())));
            changed.push(name);
        }
        for (name, definition) in &overrides {
            self.input.set_macro(*name, definition.clone());
        }
        let mut stated = Vec::new();
        for clause in clauses {
            match self.rule(clause, &when, &changed, evidence) {
                Ok(rule) => stated.extend(rule.map(|rule| {
                    let when = Some(when.clone()).filter(|it| *it != Expr::TRUE);
                    let condition = when.as_ref().map(|it| self.survey.space.spell(it, ""));
                    let stated = Clause {
                        text: clause.text.clone(),
                        when,
                        condition: condition.unwrap_or_default(),
                        rule,
                    };
                    (clause.start, stated)
                })),
                Err(fault) if seen.pragma.is_shared => {
                    let fault = fault.note(seen.pragma.name.site, "for this kernel");
                    self.input.faults.error(fault);
                }
                Err(fault) => self.input.faults.error(fault),
            }
        }
        for (name, _) in overrides {
            self.input
                .set_macro(name, self.survey.macros.get(name).cloned());
        }
        Ok(stated)
    }

    /// Refuses a macro that could silently get another meaning here than it has in the kernel.
    fn check_meanings(&self, seen: &Seen, at_end: &Macros) -> Result<()> {
        let mut tokens = seen.pragma.expanded_tokens();
        tokens.extend(seen.macros.iter().flat_map(|it| &it.body));
        tokens.retain(|it| !self.parameters.contains_key(&it.symbol));
        let later = [at_end, &self.survey.macros].map(|it| it.reached_from(&tokens));
        for own in seen.macros.iter().chain(later.iter().flatten()) {
            let name = own.name.symbol;
            let is_later = || seen.macros.iter().all(|it| !it.name.is(name));
            let (fault, help) = if at_end.was_pushed(name) {
                ("is saved by `push_macro`", "use a macro of another name")
            } else if at_end.was_different(name) && is_later() {
                (
                    "is not defined at this pragma, and has several meanings elsewhere",
                    "move the pragma to where the macro means what it does in the kernel",
                )
            } else {
                continue;
            };
            let message = format!("`{}` {fault}", self.input.names.text(name));
            return Err(Fault::new(seen.pragma.name, message).help(help));
        }
        Ok(())
    }

    fn rule(
        &mut self,
        clause: &pragma::Clause,
        when: &Expr,
        changed: &[Symbol],
        evidence: &mut Evidence,
    ) -> Result<Option<Rule>> {
        let at = clause.start;
        let mut list = |this: &mut Self, tokens: &[Token], most: usize| {
            let (cases, folded) = this.list(at, tokens, when)?;
            evidence.gather(this, at, &cases.macros, folded, when, changed);
            match cases.values.len() {
                count if (1..=most).contains(&count) => Ok(cases.values),
                _ if most == 1 => Err(Fault::new(at, "this clause takes one value")),
                _ => Err(Fault::new(at, "a range has one to three dimensions")),
            }
        };
        Ok(Some(match &clause.form {
            Form::Large => Rule::Large,
            Form::Overlap(one, other) => Rule::Overlap(self.memory(*one)?, self.memory(*other)?),
            Form::Call(Call::Require, tokens) => Rule::Require(list(self, tokens, 1)?.remove(0)),
            Form::Call(call, tokens) => {
                let sizes = list(self, tokens, 3)?;
                check_independent(at, &sizes)?;
                match call {
                    Call::Range => Rule::Range(sizes),
                    Call::Cover => Rule::Cover(sizes),
                    Call::Group => Rule::Require(is_group(sizes)),
                    _ => Rule::Local(sizes),
                }
            }
            Form::Parameter {
                name,
                is_const,
                view,
                extent,
            } => {
                let (position, kind) = self.parameter(*name)?;
                // No prototype names a view's type, and the extents count its elements.
                if view.iter().any(|word| self.is_files_own(word.symbol)) {
                    let (open, close) = (at.punctuator(sym::LPAREN), at.punctuator(sym::RPAREN));
                    let head = [at.replaced(Kind::Name, sym::SIZEOF), open];
                    list(self, &[&head, &view[..], &[close]].concat(), 1)?;
                }
                let text = self.input.names.text(name.symbol);
                let Some(tokens) = extent else {
                    if *is_const || !view.is_empty() {
                        return Ok(None);
                    }
                    let help = format!("write `{text}[n]`, `const {text}` or `TYPE {text}`");
                    return Err(Fault::new(*name, "this clause says nothing").help(help));
                };
                if let ParameterKind::Buffer(ty, _) | ParameterKind::Local(ty) = kind
                    && ty != Type::Void
                    && self.program.layout(&ty).is_none_or(|it| it.size == 0)
                {
                    let help = format!("give it a view, as in `uchar {text}[n]`");
                    return Err(Fault::new(*name, "its elements have no size").help(help));
                }
                Rule::Extent(position, list(self, tokens, 1)?.remove(0))
            }
        }))
    }

    fn is_files_own(&self, name: Symbol) -> bool {
        self.input.macros.get(name).is_some()
            || self.survey.is_open_name(name)
            || self.scope.names.contains_key(&name)
    }

    fn parameter(&self, name: Token) -> Result<(usize, ParameterKind)> {
        let found = self.parameters.get(&name.symbol);
        let found = found.map(|(position, parameter)| (*position, parameter.kind.clone()));
        found.ok_or_else(|| unknown_parameter(name, self.parameters, &self.input.names))
    }

    fn memory(&self, name: Token) -> Result<usize> {
        match self.parameter(name)? {
            (position, ParameterKind::Buffer(..) | ParameterKind::Image(..)) => Ok(position),
            _ => Err(Fault::new(name, "only buffers and images can overlap")),
        }
    }
}

/// Whether a launch has work-groups of these sizes, and of 1 in any further dimension.
fn is_group(sizes: Vec<Expr>) -> Expr {
    let sizes = sizes.into_iter().chain(std::iter::repeat(Expr::Number(1)));
    (0..3)
        .zip(sizes)
        .fold(Expr::TRUE, |all, (dimension, size)| {
            let given = Expr::Input(Input::LocalSize(dimension));
            both(&all, &Expr::binary(Operator::Equal, given, size))
        })
}

/// The range and the group come first, so they cannot follow from each other.
fn check_independent(at: Token, sizes: &[Expr]) -> Result<()> {
    let is_size = |it: &Input| {
        matches!(
            it,
            Input::GlobalSize(_) | Input::LocalSize(_) | Input::Groups(_)
        )
    };
    if !sizes.iter().flat_map(Expr::inputs).any(is_size) {
        return Ok(());
    }
    let help = "write the size itself, as in `range(rows * 64), group(64)`";
    Err(Fault::new(at, "this clause cannot read the sizes of the range").help(help))
}
