//! Macros whose value the preprocessor computes.

use super::Preprocessor;
use crate::fault::Fault;
use crate::limits;
use crate::text::quoted;
use crate::text::symbol::sym;
use crate::text::token::{Kind, Token};

#[derive(Clone, Copy)]
pub(super) enum Builtin {
    Line,
    File,
    Counter,
    IncludeLevel,
    HasInclude,
    HasIncludeNext,
    /// A test for something that only some compilers have, so a portable file cannot count on it.
    HasFeature,
}

impl Builtin {
    pub const ALL: &[(&str, Self)] = &[
        ("__LINE__", Self::Line),
        ("__FILE__", Self::File),
        ("__COUNTER__", Self::Counter),
        ("__INCLUDE_LEVEL__", Self::IncludeLevel),
        ("__has_include", Self::HasInclude),
        ("__has_include_next", Self::HasIncludeNext),
        ("__has_attribute", Self::HasFeature),
        ("__has_builtin", Self::HasFeature),
        ("__has_c_attribute", Self::HasFeature),
        ("__has_cpp_attribute", Self::HasFeature),
        ("__has_declspec_attribute", Self::HasFeature),
        ("__has_extension", Self::HasFeature),
        ("__has_feature", Self::HasFeature),
        ("__has_warning", Self::HasFeature),
    ];
}

impl Preprocessor<'_> {
    pub(super) fn expand_builtin(&mut self, name: Token, builtin: Builtin) -> Token {
        let number = match builtin {
            Builtin::Line => self.line_of(name),
            Builtin::IncludeLevel => self.includers.len() as i64,
            Builtin::Counter => {
                self.expander.counter += 1;
                self.expander.counter as i64 - 1
            }
            Builtin::File => {
                let symbol = match &self.reader.numbering.name {
                    Some(literal) => self.names.intern(literal),
                    None => self.names.intern(quoted(&self.reader.file.name).as_bytes()),
                };
                return name.replaced(Kind::String, symbol);
            }
            Builtin::HasFeature => {
                self.parenthesized(name);
                0
            }
            Builtin::HasInclude | Builtin::HasIncludeNext => {
                self.expander.probing_sites.push(name.site);
                let is_next = matches!(builtin, Builtin::HasIncludeNext);
                let operand = self.parenthesized(name);
                i64::from(operand.is_some_and(|operand| self.has_include(name, &operand, is_next)))
            }
        };
        name.replaced(
            Kind::Number,
            self.names.intern(number.to_string().as_bytes()),
        )
    }

    /// In a macro's body `__LINE__` is the line on which the outermost call ends.
    fn line_of(&self, name: Token) -> i64 {
        let reader = &self.reader;
        let offset = match name.spelled.checked_sub(reader.lexer.base) {
            Some(offset) if name.spelled >= name.site && offset as usize <= reader.lexer.at => {
                offset as usize
            }
            _ => reader.lexer.at.saturating_sub(1),
        };
        i64::from(reader.file.line(offset)) + reader.numbering.shift
    }

    /// The tokens in the parentheses that must follow `operator`, not expanded.
    pub(super) fn parenthesized(&mut self, operator: Token) -> Option<Vec<Token>> {
        let mut tokens = Vec::new();
        let mut depth = usize::from(self.next_raw().is(sym::LPAREN));
        while (1..=limits::NESTING).contains(&depth) {
            let token = self.next_raw();
            depth = depth + usize::from(token.is(sym::LPAREN)) - usize::from(token.is(sym::RPAREN));
            if depth == 0 {
                return Some(tokens);
            } else if token.is_end() || !self.charge(1, token) {
                break;
            }
            tokens.push(token);
        }
        let name = operator.describe(&self.names);
        self.faults.error(Fault::new(
            operator,
            format!("{name} needs an operand in parentheses"),
        ));
        None
    }
}
