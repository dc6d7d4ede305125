//! `__attribute__((...))`. Those that change no interface are passed over.

use std::ops::Range;

use super::builtin_types::LANES;
use super::parser::Parser;
use super::types::{CType, Shape};
use crate::fault::{Fault, Result};
use crate::model::Scalar;
use crate::text::symbol::sym;
use crate::text::token::Token;

#[derive(Clone, Copy)]
enum VectorSize {
    Lanes(u32),
    Bytes(u32),
}

#[derive(Clone, Default)]
pub(super) struct Attributes {
    pub is_packed: bool,
    pub align: Option<u32>,
    pub work_group: Option<[u32; 3]>,
    vector: Option<(Token, VectorSize)>,
    /// The tokens of each attribute.
    pub written: Vec<Range<usize>>,
}

impl Attributes {
    /// The vector of `element` that an attribute asks for, or else `element` itself.
    pub fn vectorize(&self, element: CType) -> Result<CType> {
        const MOST_LANES: u32 = 1024;
        let Some((name, size)) = self.vector else {
            return Ok(element);
        };
        let (scalar, alias) = match element.shape {
            Shape::Scalar(scalar, alias) if scalar != Scalar::Bool && scalar.size() <= 8 => {
                (scalar, alias)
            }
            _ => return Err(Fault::new(name, "a vector's elements must be numbers")),
        };
        let (lanes, is_named) = match size {
            VectorSize::Lanes(lanes) => (lanes, alias.is_none() && LANES.contains(&lanes)),
            VectorSize::Bytes(bytes) => (bytes / scalar.size() as u32, false),
        };
        if !(1..=MOST_LANES).contains(&lanes) {
            return Err(Fault::new(
                name,
                format!("a vector must have 1 to {MOST_LANES} elements"),
            ));
        }
        Ok(CType::from(Shape::Vector(scalar, lanes, is_named)).qualified(element.qualifiers))
    }
}

impl Parser<'_> {
    /// Adds any attributes and assembler labels that come next.
    pub fn attributes(&mut self, attributes: &mut Attributes) -> Result<()> {
        loop {
            match self.peek() {
                token if !token.is_name() => return Ok(()),
                token if token.symbol.is_attribute() => {
                    self.nested(|this| this.attribute_list(attributes))?
                }
                token if matches!(token.symbol, sym::GNU_ASM | sym::GNU_ASM_) => {
                    self.advance();
                    self.skip();
                }
                _ => return Ok(()),
            }
        }
    }

    fn attribute_list(&mut self, attributes: &mut Attributes) -> Result<()> {
        self.advance();
        self.expect(sym::LPAREN)?;
        self.expect(sym::LPAREN)?;
        loop {
            if self.peek().is_name() {
                let start = self.at;
                self.attribute(attributes)?;
                attributes.written.push(start..self.at);
            }
            if !self.eat(sym::COMMA) {
                self.expect(sym::RPAREN)?;
                return self.expect(sym::RPAREN);
            }
        }
    }

    fn attribute(&mut self, attributes: &mut Attributes) -> Result<()> {
        /// What `aligned` means without a number.
        const DEFAULT_ALIGN: u32 = 16;
        let name = self.advance();
        let text = self.text(name);
        let has_operands = self.peek().is(sym::LPAREN);
        match text
            .strip_prefix("__")
            .and_then(|text| text.strip_suffix("__"))
            .unwrap_or(text)
        {
            "packed" => attributes.is_packed = true,
            "aligned" if has_operands => self.alignment(attributes)?,
            "aligned" => attributes.align = attributes.align.max(Some(DEFAULT_ALIGN)),
            "reqd_work_group_size" => attributes.work_group = Some(self.counts()?),
            "ext_vector_type" => {
                attributes.vector = Some((name, VectorSize::Lanes(self.counts::<1>()?[0])))
            }
            "vector_size" => {
                attributes.vector = Some((name, VectorSize::Bytes(self.counts::<1>()?[0])))
            }
            "mode" => {
                return Err(Fault::new(
                    name,
                    "the attribute `mode` is not part of OpenCL C",
                ));
            }
            _ if has_operands => self.skip(),
            _ => {}
        }
        Ok(())
    }

    /// The parenthesized operand of `aligned` or `_Alignas`.
    pub fn alignment(&mut self, attributes: &mut Attributes) -> Result<()> {
        /// The greatest that Rust and C compilers for the host accept.
        const GREATEST: i128 = 1 << 28;
        self.expect(sym::LPAREN)?;
        let operand = self.peek();
        let align = if self.starts_type(operand) {
            let ty = self.type_name()?;
            self.scope.layout(&ty, operand, self.names)?.align.into()
        } else {
            self.constant_integer()?
        };
        if align.count_ones() != 1 || !(1..=GREATEST).contains(&align) {
            return Err(Fault::new(
                operand,
                format!("alignment {align} is not a power of two up to 2^28"),
            ));
        }
        attributes.align = attributes.align.max(Some(align as u32));
        self.expect(sym::RPAREN)
    }

    /// `N` positive numbers in parentheses.
    fn counts<const N: usize>(&mut self) -> Result<[u32; N]> {
        let mut counts = [0; N];
        for (index, count) in counts.iter_mut().enumerate() {
            self.expect(if index == 0 { sym::LPAREN } else { sym::COMMA })?;
            let start = self.peek();
            let value = self.constant_integer()?;
            *count = u32::try_from(value)
                .ok()
                .filter(|count| *count > 0)
                .ok_or_else(|| {
                    Fault::new(
                        start,
                        format!("this attribute needs a positive 32-bit number, not {value}"),
                    )
                })?;
        }
        self.expect(sym::RPAREN)?;
        Ok(counts)
    }
}
