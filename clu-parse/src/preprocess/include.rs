//! `#include` and `__has_include`.

use super::Preprocessor;
use crate::fault::{Fault, Result};
use crate::limits;
use crate::source::file::{FileId, SourceFile};
use crate::source::files::LoadError;
use crate::source::search::{HeaderName, Request};
use crate::source::trace::Outcome;
use crate::text::lexer::header_name_end;
use crate::text::outline::{Directive, DirectiveKind};
use crate::text::symbol::sym;
use crate::text::token::{Kind, Token, spell};

/// What an inclusion counts for besides its text, so that empty files cannot be included without end.
const INCLUSION_BYTES: usize = 128;

/// The header that a directive names without the help of a macro.
pub(crate) fn literal_header(file: &SourceFile, directive: &Directive) -> Option<HeaderName> {
    let start = directive.operand as usize;
    Some(HeaderName::new(
        &file.text()[start..header_name_end(file.text(), start)?],
    ))
}

impl Preprocessor<'_> {
    pub(super) fn include(&mut self, directive: &Directive) -> Result<()> {
        let position = self.reader.position(directive.start);
        let operand = self.reader.position(directive.operand);
        let header = match literal_header(&self.reader.file, directive) {
            Some(header) => header,
            None => {
                let tokens = self.expanded_operands(directive);
                self.header_from(&tokens)
                    .ok_or_else(|| self.no_header(&tokens, Token::end(operand)))?
            }
        };
        let request = self.request(header, directive.kind == DirectiveKind::IncludeNext);
        let found = match self.files.search(&request, &mut self.names) {
            Ok(found) => found,
            Err(error) => {
                // Every name that the file would have declared would be one more error.
                let (message, help) = self.files.explain(&request, &error);
                self.faults.halt(Fault::at(operand, message).help_if(help));
                return Ok(());
            }
        };

        let file = &self.files.all[found.file];
        let mut inclusion = None;
        if !self.is_closed(found.file) {
            self.bytes_entered += file.saved.len() + INCLUSION_BYTES;
            if self.bytes_entered > limits::BUNDLE_BYTES {
                self.faults
                    .halt(Fault::at(operand, limits::bundle_message()));
            } else if self.includers.len() == limits::INCLUDE_DEPTH {
                let message = format!(
                    "includes are nested deeper than the limit of {}",
                    limits::INCLUDE_DEPTH
                );
                let help =
                    "if files include each other, give them include guards or `#pragma once`";
                self.faults.halt(Fault::at(operand, message).help(help));
            } else {
                let mut reader = self.open(found.file, Some((operand, self.reader.branch)));
                reader.next_dir = found.next_dir;
                inclusion = Some(reader.inclusion);
                self.includers
                    .push(std::mem::replace(&mut self.reader, reader));
            }
        }
        self.trace
            .outcomes
            .insert(position, Outcome::Included(found, inclusion));
        Ok(())
    }

    /// Whether a guard or `#pragma once` keeps the file from being read again.
    pub(super) fn is_closed(&self, file: FileId) -> bool {
        let guard = self.files.all[file].guard;
        guard.is_some_and(|guard| self.macros.get(guard.name).is_some())
            || self.once.contains(&file)
    }

    pub(super) fn has_include(
        &mut self,
        operator: Token,
        operand: &[Token],
        is_next: bool,
    ) -> bool {
        let header = self.header_from(operand).ok_or(()).or_else(|()| {
            let mut expanded = Vec::new();
            self.expand_all(operand, &mut expanded);
            self.header_from(&expanded)
                .ok_or_else(|| self.no_header(&expanded, operator))
        });
        match header {
            Ok(header) => {
                let request = self.request(header, is_next);
                self.exists(&request)
            }
            Err(fault) => {
                self.faults.error(fault);
                false
            }
        }
    }

    pub fn exists(&mut self, request: &Request) -> bool {
        matches!(
            self.files.search(request, &mut self.names),
            Ok(_) | Err(LoadError::Unusable(_))
        )
    }

    fn request(&self, header: HeaderName, is_next: bool) -> Request {
        Request {
            header,
            includer: self.reader.file.id,
            resume_at: is_next.then_some(self.reader.next_dir),
        }
    }

    /// The header that tokens name.
    pub fn header_from(&self, tokens: &[Token]) -> Option<HeaderName> {
        let first = tokens.first()?;
        if first.kind == Kind::String {
            let literal = first.spelling(&self.names);
            return (literal[0] == b'"').then(|| HeaderName::new(literal));
        }
        let close = tokens
            .iter()
            .position(|token| token.is(sym::GT))
            .filter(|_| first.is(sym::LT))?;
        Some(HeaderName {
            bytes: spell(&tokens[1..close], &self.names),
            is_angled: true,
        })
    }

    fn no_header(&self, tokens: &[Token], otherwise: Token) -> Fault {
        Fault::expected(
            "\"FILE\" or <FILE>",
            tokens.first().copied().unwrap_or(otherwise),
            &self.names,
        )
    }
}
