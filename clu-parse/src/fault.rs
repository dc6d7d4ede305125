//! Faults as the front end finds them, and their rendering as diagnostics.
//!
//! A fault is cheap, since most declarations that cannot be read are never needed.

use std::rc::Rc;

use crate::source::file::FileId;
use crate::source::trace::Trace;
use crate::text::lexer::word_at;
use crate::text::outline::DirectiveKind;
use crate::text::stray;
use crate::text::symbol::{Interner, Symbol};
use crate::text::token::{Kind, Position, Token};
use crate::{Diagnostic, Excerpt, Note, Severity, limits};

#[derive(Clone)]
pub(crate) struct Details {
    spelled: Position,
    site: Position,
    message: String,
    help: Option<String>,
    notes: Vec<(Position, String)>,
    /// A type name to suggest a replacement for, once the fault is known to matter.
    unknown_type: Option<Symbol>,
}

#[derive(Clone)]
pub(crate) struct Fault(Rc<Details>);

pub(crate) type Result<T> = std::result::Result<T, Fault>;

impl Fault {
    pub fn new(token: Token, message: impl Into<String>) -> Self {
        Self(Rc::new(Details {
            spelled: token.spelled,
            site: token.site,
            message: message.into(),
            help: None,
            notes: Vec::new(),
            unknown_type: None,
        }))
    }

    pub fn at(position: Position, message: impl Into<String>) -> Self {
        Self::new(Token::end(position), message)
    }

    /// The fault of finding `found` where `what` must be.
    pub fn expected(what: &str, found: Token, names: &Interner) -> Self {
        match found.kind {
            Kind::Stray => Self::stray(found, names),
            _ => Self::new(
                found,
                format!("expected {what}, found {}", found.describe(names)),
            ),
        }
    }

    pub fn stray(token: Token, names: &Interner) -> Self {
        let (message, help) = stray::explain(token.spelling(names));
        Self::new(token, message).help_if(help)
    }

    pub fn help(self, help: impl Into<String>) -> Self {
        self.help_if(Some(help))
    }

    pub fn help_if(mut self, help: Option<impl Into<String>>) -> Self {
        if let Some(help) = help {
            Rc::make_mut(&mut self.0).help = Some(help.into());
        }
        self
    }

    pub fn site(&self) -> Position {
        self.0.site
    }

    pub fn note(mut self, at: Position, message: impl Into<String>) -> Self {
        Rc::make_mut(&mut self.0).notes.push((at, message.into()));
        self
    }

    pub fn about_unknown_type(mut self, name: Symbol) -> Self {
        Rc::make_mut(&mut self.0).unknown_type = Some(name);
        self
    }

    pub fn unknown_type(&self) -> Option<Symbol> {
        self.0.unknown_type
    }
}

/// The faults to report.
#[derive(Default)]
pub(crate) struct Faults {
    found: Vec<(Severity, Fault)>,
    errors: usize,
    /// Reading has stopped, and what follows from that is not worth reporting.
    pub halted: bool,
}

impl Faults {
    pub fn error(&mut self, fault: Fault) {
        if self.wants(&fault) {
            self.found.push((Severity::Error, fault));
            self.errors += 1;
            self.halted = self.errors == limits::ERRORS;
        }
    }

    pub fn halt(&mut self, fault: Fault) {
        self.error(fault);
        self.halted = true;
    }

    pub fn warn(&mut self, fault: Fault) {
        if self.found.len() - self.errors < limits::WARNINGS && self.wants(&fault) {
            self.found.push((Severity::Warning, fault));
        }
    }

    /// Whether reporting it would add anything.
    pub fn wants(&self, fault: &Fault) -> bool {
        !self.halted
            && !self.found.iter().any(|(_, Fault(found))| {
                (found.spelled, found.site, &found.message)
                    == (fault.0.spelled, fault.0.site, &fault.0.message)
            })
    }

    pub fn has_errors(&self) -> bool {
        self.errors > 0
    }

    pub fn render(&self, trace: &Trace, main: FileId) -> Vec<Diagnostic> {
        let renderer = Renderer { trace, main };
        let mut all: Vec<_> = self
            .found
            .iter()
            .map(|(severity, f)| renderer.render(*severity, &f.0))
            .collect();
        if self.errors == limits::ERRORS {
            all.push(Diagnostic::error(format!(
                "stopping after {} errors",
                limits::ERRORS
            )));
        }
        all
    }
}

struct Renderer<'a> {
    trace: &'a Trace,
    main: FileId,
}

impl Renderer<'_> {
    fn render(&self, severity: Severity, details: &Details) -> Diagnostic {
        // A macro's argument is spelled in plain code, and is best shown there.
        let macro_name = self
            .macro_defined_at(details.spelled)
            .filter(|_| details.spelled != details.site);
        let place = if macro_name.is_some() {
            details.site
        } else {
            details.spelled
        };
        let mut notes = Vec::new();
        if let Some(name) = macro_name {
            notes.push(self.note(
                details.spelled,
                format!("this comes from the macro `{name}`"),
            ));
        } else if details.spelled != details.site {
            let name = self.word_at(details.site);
            notes.push(self.note(details.site, format!("in this call of the macro `{name}`")));
        }
        notes.extend(self.include_chain(place));
        notes.extend(
            details
                .notes
                .iter()
                .map(|(at, message)| self.note(*at, message.clone())),
        );
        Diagnostic {
            severity,
            message: details.message.clone(),
            excerpt: Some(self.excerpt(place)),
            notes,
            help: details.help.clone(),
        }
    }

    fn excerpt(&self, position: Position) -> Excerpt {
        let (inclusion, offset) = self.trace.locate(position);
        inclusion.file.excerpt(offset)
    }

    fn note(&self, position: Position, message: String) -> Note {
        let is_built_in = self.trace.locate(position).0.file.id + 1 < self.main;
        Note {
            message,
            excerpt: (!is_built_in).then(|| self.excerpt(position)),
        }
    }

    fn include_chain(&self, position: Position) -> Vec<Note> {
        const SHOWN: usize = 10;
        let includer = |at: &Position| self.trace.locate(*at).0.included_at;
        let mut chain = std::iter::successors(includer(&position), includer);
        let mut notes: Vec<Note> = chain
            .by_ref()
            .take(SHOWN)
            .map(|at| self.note(at, "included from here".into()))
            .collect();
        if let more @ 1.. = chain.count() {
            notes.push(Note {
                message: format!("and from {more} more places"),
                excerpt: None,
            });
        }
        notes
    }

    fn macro_defined_at(&self, position: Position) -> Option<String> {
        let (inclusion, directive) = self.trace.directive_at(position)?;
        (directive.kind == DirectiveKind::Define)
            .then(|| self.word_at(inclusion.base + directive.operand))
    }

    fn word_at(&self, position: Position) -> String {
        let (inclusion, offset) = self.trace.locate(position);
        crate::text::readable(word_at(inclusion.file.text(), offset))
    }
}
