//! The words before a declarator, in any order.

use super::attributes::Attributes;
use super::builtin_types::builtin_type;
use super::parser::Parser;
use super::scope::Meaning;
use super::types::{CType, Qualifiers, Shape, Space};
use crate::Standard;
use crate::fault::{Fault, Result};
use crate::model::{Access, Scalar};
use crate::text::symbol::{Symbol, sym};
use crate::text::token::{Kind, Token};

pub(super) struct Specifiers {
    pub ty: CType,
    /// The typedef name or the first keyword of the type.
    pub type_token: Token,
    pub is_typedef: bool,
    pub is_kernel: bool,
    pub is_pipe: bool,
    pub attributes: Attributes,
}

/// The keywords that combine into a number type.
#[derive(Default)]
struct Words {
    base: Option<Symbol>,
    is_unsigned: Option<bool>,
    is_short: bool,
    longs: usize,
}

impl Words {
    fn shape(&self, first: Token) -> Result<Shape> {
        let is_plain = self.is_unsigned.is_none() && !self.is_short && self.longs == 0;
        let integer = |signed, unsigned| {
            if self.is_unsigned == Some(true) {
                unsigned
            } else {
                signed
            }
        };
        let scalar = match (self.base, self.is_short, self.longs) {
            (Some(sym::VOID), ..) if is_plain => return Ok(Shape::Void),
            (Some(sym::BOOL | sym::C_BOOL), ..) if is_plain => Scalar::Bool,
            (Some(sym::HALF), ..) if is_plain => Scalar::Half,
            (Some(sym::FLOAT), ..) if is_plain => Scalar::Float,
            (Some(sym::DOUBLE), ..) if is_plain => Scalar::Double,
            (Some(sym::CHAR), false, 0) if self.is_unsigned == Some(false) => {
                return Ok(Shape::Scalar(Scalar::Char, Some("signed char")));
            }
            (Some(sym::CHAR), false, 0) => integer(Scalar::Char, Scalar::Uchar),
            (None | Some(sym::INT), true, 0) => integer(Scalar::Short, Scalar::Ushort),
            (None | Some(sym::INT), false, 0) => integer(Scalar::Int, Scalar::Uint),
            (None | Some(sym::INT), false, 1) => integer(Scalar::Long, Scalar::Ulong),
            (None | Some(sym::INT), false, 2) => integer(Scalar::LongLong, Scalar::UlongLong),
            (Some(sym::DOUBLE), false, 1) => return Ok(Shape::Opaque("long double")),
            _ => return Err(Fault::new(first, "these type keywords do not go together")),
        };
        Ok(Shape::Scalar(scalar, None))
    }
}

/// Specifiers as far as they are read.
#[derive(Default)]
struct Partial {
    words: Words,
    named: Option<CType>,
    type_token: Option<Token>,
    qualifiers: Qualifiers,
    is_typedef: bool,
    is_kernel: bool,
    is_pipe: bool,
    attributes: Attributes,
}

/// Records the qualifier that `word` is, if it is one.
pub(super) fn add_qualifier(word: Symbol, qualifiers: &mut Qualifiers) -> bool {
    match word {
        sym::CONST | sym::GNU_CONST | sym::GNU_CONST_ => qualifiers.is_const = true,
        sym::VOLATILE | sym::GNU_VOLATILE | sym::GNU_VOLATILE_ => qualifiers.is_volatile = true,
        sym::RESTRICT | sym::GNU_RESTRICT | sym::GNU_RESTRICT_ => qualifiers.is_restrict = true,
        sym::GLOBAL | sym::GLOBAL_ => qualifiers.space = Some(Space::Global),
        sym::LOCAL | sym::LOCAL_ => qualifiers.space = Some(Space::Local),
        sym::CONSTANT | sym::CONSTANT_ => qualifiers.space = Some(Space::Constant),
        sym::PRIVATE | sym::PRIVATE_ => qualifiers.space = Some(Space::Private),
        sym::GENERIC | sym::GENERIC_ => qualifiers.space = Some(Space::Generic),
        sym::READ_ONLY | sym::READ_ONLY_ => qualifiers.access = Some(Access::ReadOnly),
        sym::WRITE_ONLY | sym::WRITE_ONLY_ => qualifiers.access = Some(Access::WriteOnly),
        sym::READ_WRITE | sym::READ_WRITE_ => qualifiers.access = Some(Access::ReadWrite),
        sym::NONNULL | sym::NULLABLE => {}
        _ => return false,
    }
    true
}

impl Parser<'_> {
    pub fn specifiers(&mut self) -> Result<Specifiers> {
        // Boxed, since struct definitions recur through here on a small stack.
        let mut partial = Box::<Partial>::default();
        let start = self.at;
        while self.peek().is_name() {
            let token = self.peek();
            if token.symbol.is_tag_keyword() && partial.type_token.is_none() {
                partial.type_token = Some(token);
                partial.named = Some(self.nested(Self::tagged_type)?);
            } else if !self.specifier(token, &mut partial)? {
                break;
            }
        }
        if self.at > start && self.implies_int(&partial) {
            partial.type_token = Some(self.tokens[start].replaced(Kind::Name, sym::INT));
        }
        self.finish_specifiers(*partial)
    }

    /// Old code leaves `int` out after a qualifier, as in `const n`, and compilers let it pass.
    fn implies_int(
        &self,
        Partial {
            type_token,
            qualifiers,
            ..
        }: &Partial,
    ) -> bool {
        let next = self.peek();
        let ends_declarator = [sym::COMMA, sym::RPAREN, sym::ASSIGN, sym::SEMICOLON]
            .iter()
            .any(|end| self.peek_at(1).is(*end));
        type_token.is_none()
            && (qualifiers.is_const || qualifiers.space.is_some())
            && (next.is(sym::STAR)
                || next.is_name()
                    && ends_declarator
                    && !self.starts_type(next)
                    && !self.scope.names.contains_key(&next.symbol))
    }

    fn finish_specifiers(&self, partial: Partial) -> Result<Specifiers> {
        let Partial {
            words,
            named,
            type_token,
            qualifiers,
            is_typedef,
            is_kernel,
            is_pipe,
            attributes,
        } = partial;
        let type_token = type_token.ok_or_else(|| self.expected("a type"))?;
        let ty = match named {
            Some(ty) => ty,
            None => words.shape(type_token)?.into(),
        };
        Ok(Specifiers {
            ty: ty.qualified(qualifiers),
            type_token,
            is_typedef,
            is_kernel,
            is_pipe,
            attributes,
        })
    }

    /// Reads the specifier that starts with `token`, if one does.
    fn specifier(&mut self, token: Token, partial: &mut Partial) -> Result<bool> {
        match token.symbol {
            word if add_qualifier(word, &mut partial.qualifiers) => {}
            word if word.is_attribute() => {
                return self.attributes(&mut partial.attributes).map(|()| true);
            }
            word if word.is_kernel() => partial.is_kernel = true,
            sym::TYPEDEF => partial.is_typedef = true,
            sym::PIPE if self.scope.standard >= Standard::Cl2_0 => partial.is_pipe = true,
            sym::STATIC
            | sym::EXTERN
            | sym::REGISTER
            | sym::AUTO
            | sym::INLINE
            | sym::GNU_INLINE
            | sym::GNU_INLINE_
            | sym::NORETURN
            | sym::EXTENSION => {}
            sym::ALIGNAS => {
                self.advance();
                return self
                    .nested(|this| this.alignment(&mut partial.attributes))
                    .map(|()| true);
            }
            word if is_number_word(word) && partial.named.is_none() => {
                if !add_word(word, &mut partial.words) {
                    return Ok(false);
                }
                partial.type_token.get_or_insert(token);
            }
            _ if partial.type_token.is_some() || self.implies_int(partial) => return Ok(false),
            sym::GNU_TYPEOF | sym::GNU_TYPEOF_ => {
                self.advance();
                partial.type_token = Some(token);
                partial.named = Some(self.nested(Self::type_of_operand)?);
                return Ok(true);
            }
            _ => {
                partial.type_token = Some(token);
                partial.named = Some(self.named_type(token)?);
            }
        }
        self.advance();
        Ok(true)
    }

    fn named_type(&mut self, name: Token) -> Result<CType> {
        match self.look_up(name) {
            Some(Meaning::Type(ty)) => Ok(ty),
            Some(Meaning::Broken(fault)) => Err(fault),
            _ if name.symbol.is_keyword() => Err(self.expected("a type")),
            _ => {
                let message = format!("unknown type {}", name.describe(self.names));
                Err(Fault::new(name, message).about_unknown_type(name.symbol))
            }
        }
    }

    /// Whether a type name can start with this token.
    pub fn starts_type(&self, token: Token) -> bool {
        if !token.is_name() {
            return false;
        }
        match self.scope.names.get(&token.symbol) {
            Some(entry) => matches!(entry.meaning, Meaning::Type(_)),
            None => {
                is_number_word(token.symbol)
                    || token.symbol.is_tag_keyword()
                    || matches!(token.symbol, sym::GNU_TYPEOF | sym::GNU_TYPEOF_)
                    || add_qualifier(token.symbol, &mut Qualifiers::default())
                    || builtin_type(self.text(token), self.scope.standard).is_some()
            }
        }
    }
}

fn is_number_word(word: Symbol) -> bool {
    (sym::VOID.0..=sym::GNU_SIGNED_.0).contains(&word.0)
}

/// `false` if a word of its kind was there already.
fn add_word(word: Symbol, words: &mut Words) -> bool {
    match word {
        sym::SHORT => words.is_short = true,
        sym::LONG => words.longs += 1,
        sym::UNSIGNED | sym::SIGNED | sym::GNU_SIGNED | sym::GNU_SIGNED_ => {
            words.is_unsigned = Some(word == sym::UNSIGNED);
        }
        _ if words.base.is_some() => return false,
        _ => words.base = Some(word),
    }
    true
}
