//! Carries out one directive.

use std::rc::Rc;

use super::Preprocessor;
use super::define::read_definition;
use crate::fault::{Fault, Result};
use crate::limits;
use crate::source::file::SourceFile;
use crate::source::trace::{Numbering, Outcome};
use crate::suggest::closest;
use crate::text::lexer::Lexer;
use crate::text::outline::{Directive, DirectiveKind};
use crate::text::readable;
use crate::text::symbol::{Interner, sym};
use crate::text::token::{Kind, Token};

impl Preprocessor<'_> {
    pub(super) fn run_directive(&mut self) {
        let index = self.reader.next_directive;
        let directive = self.reader.file.outline.directives[index];
        let position = self.reader.position(directive.start);
        self.reader.continue_at(directive.end, index + 1);
        let done = match directive.kind {
            DirectiveKind::Define | DirectiveKind::Undef => self.define(&directive),
            DirectiveKind::Include | DirectiveKind::IncludeNext => self.include(&directive),
            DirectiveKind::Line => self.renumber(&directive),
            DirectiveKind::Error => Err(Fault::at(position, self.user_message(&directive))),
            DirectiveKind::Unknown => Err(self.unknown_directive(&directive)),
            kind => {
                match kind {
                    DirectiveKind::Warning => self
                        .faults
                        .warn(Fault::at(position, self.user_message(&directive))),
                    DirectiveKind::Pragma => {
                        let tokens = self.operands(&directive);
                        self.pragma(&tokens);
                    }
                    DirectiveKind::Ignored => {}
                    _ => self.run_conditional(index),
                }
                Ok(())
            }
        };
        if let Err(fault) = done {
            self.faults.error(fault);
        }
    }

    fn operand_lexer(&self, directive: &Directive) -> Lexer {
        Lexer::new(directive.operands(), self.reader.lexer.base)
    }

    pub fn operands(&mut self, directive: &Directive) -> Vec<Token> {
        self.operand_lexer(directive)
            .rest(self.reader.file.text(), &mut self.names)
    }

    pub(super) fn expanded_operands(&mut self, directive: &Directive) -> Vec<Token> {
        let (operands, mut expanded) = (self.operands(directive), Vec::new());
        self.expand_all(&operands, &mut expanded);
        expanded
    }

    /// The macro that a directive names, and a lexer for what follows the name.
    pub(super) fn macro_name(&mut self, directive: &Directive) -> Result<(Token, Lexer)> {
        let mut lexer = self.operand_lexer(directive);
        match lexer.next(self.reader.file.text(), &mut self.names) {
            name if name.is_name() => Ok((name, lexer)),
            other => Err(Fault::expected("a macro name", other, &self.names)),
        }
    }

    fn define(&mut self, directive: &Directive) -> Result<()> {
        let (name, lexer) = self.macro_name(directive)?;
        if name.is(sym::DEFINED) {
            return Err(Fault::new(name, "`defined` cannot be the name of a macro"));
        }
        let definition = match directive.kind {
            DirectiveKind::Undef => None,
            _ => {
                let rest = lexer.rest(self.reader.file.text(), &mut self.names);
                Some(Rc::new(read_definition(name, rest, self.bodies)?))
            }
        };
        let is_defined = definition.is_some();
        self.macros.set(name.symbol, definition);
        self.macros.watch(self.names.bytes(name.symbol));
        self.note_definition(name, is_defined);
        if self.macros.count > limits::DECLARED_NAMES {
            self.faults.halt(Fault::new(name, limits::names_message()));
        }
        Ok(())
    }

    fn renumber(&mut self, directive: &Directive) -> Result<()> {
        let operands = self.expanded_operands(directive);
        let position = self.reader.position(directive.start);
        let reader = &mut self.reader;
        reader.numbering = renumbering(
            &reader.file,
            directive,
            &operands,
            &reader.numbering,
            &self.names,
        )
        .ok_or_else(|| {
            Fault::at(
                position,
                "`#line` takes a line number and, at most, a file name in quotes",
            )
        })?;
        self.trace
            .outcomes
            .insert(position, Outcome::Renumbered(reader.numbering.clone()));
        Ok(())
    }

    fn user_message(&self, directive: &Directive) -> String {
        const LONGEST: usize = 1000;
        let text = &self.reader.file.text()[directive.operands()];
        let text = readable(text.trim_ascii());
        let text: String = text
            .chars()
            .take(LONGEST)
            .map(|c| if c.is_control() { ' ' } else { c })
            .collect();
        let name = if directive.kind == DirectiveKind::Error {
            "#error"
        } else {
            "#warning"
        };
        format!("{name} {text}").trim_end().to_owned()
    }

    fn unknown_directive(&mut self, directive: &Directive) -> Fault {
        const KNOWN: &str =
            "define undef include if ifdef ifndef elif else endif line pragma error warning";
        let name = self
            .operand_lexer(directive)
            .next(self.reader.file.text(), &mut self.names);
        if !name.is_name() {
            return Fault::expected("the name of a directive", name, &self.names);
        }
        let name_text = self.names.text(name.symbol);
        let help =
            closest(name_text, KNOWN.split(' ')).map(|known| format!("did you mean `#{known}`?"));
        Fault::new(name, format!("unknown directive `#{name_text}`")).help_if(help)
    }
}

/// The numbering after a `#line` with these operands, if they are well-formed.
pub(crate) fn renumbering(
    file: &SourceFile,
    directive: &Directive,
    operands: &[Token],
    before: &Numbering,
    names: &Interner,
) -> Option<Numbering> {
    let number = operands
        .first()
        .filter(|number| number.kind == Kind::Number)?;
    let line: u32 = names.text(number.symbol).parse().ok()?;
    let name = match operands.get(1) {
        Some(name) if name.kind == Kind::String => Some(names.bytes(name.symbol).into()),
        Some(_) => return None,
        None => before.name.clone(),
    };
    let next_line = file.line(directive.end as usize) + 1;
    Some(Numbering {
        shift: i64::from(line) - i64::from(next_line),
        name,
    })
}
