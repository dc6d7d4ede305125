//! Tags, and the definitions of structs and unions.

use rustc_hash::FxHashSet;

use super::attributes::Attributes;
use super::builtin_types::ADDRESS_SIZED;
use super::layout::{Layouter, Placement};
use super::parser::Parser;
use super::scope::{EnumType, Member, RecordType, Scope, Tagged};
use super::specifiers::Specifiers;
use super::types::{CType, Shape};
use crate::fault::{Fault, Result};
use crate::model::{Layout, RecordKind, Scalar};
use crate::text::symbol::sym;
use crate::text::token::Token;
use crate::{Standard, limits};

/// Members that wait for the attributes after the `}` to be placed.
type Unplaced = Vec<(Member, Placement, Token)>;

impl Parser<'_> {
    /// A mention or a definition of a struct, union or enum.
    ///
    /// A definition that cannot be read leaves its fault in the type, for whoever needs that.
    pub fn tagged_type(&mut self) -> Result<CType> {
        let keyword = self.advance();
        self.scope.check_room(keyword)?;
        let mut attributes = Box::<Attributes>::default();
        self.attributes(&mut attributes)?;
        let tag = self.identifier();
        let underlying = self.underlying_type(keyword)?;
        let shape = self.declare_tag(keyword, tag, &attributes)?;
        if self.peek().is(sym::LBRACE) {
            let open = self.at;
            let defined = match shape {
                Shape::Record(index) => self.record_body(index, &mut attributes),
                Shape::Enum(index) => self.enum_body(index, underlying, &mut attributes),
                _ => Ok(()),
            };
            self.finish_definition(&shape, open, defined)?;
        }
        Ok(shape.into())
    }

    fn finish_definition(&mut self, shape: &Shape, open: usize, defined: Result<()>) -> Result<()> {
        if defined.is_err() {
            self.at = open;
            self.skip();
            self.attributes(&mut Attributes::default())?;
        }
        if let Some(head) = self.scope.head_mut(shape) {
            (head.fault, head.cause, head.doubt) = (defined.err(), self.cause, self.doubt);
        }
        Ok(())
    }

    fn declare_tag(
        &mut self,
        keyword: Token,
        tag: Option<Token>,
        attributes: &Attributes,
    ) -> Result<Shape> {
        let is_definition = self.peek().is(sym::LBRACE);
        if tag.is_none() && !is_definition {
            return Err(self.expected("a name or `{`"));
        }
        let (start, is_local) = (self.tokens[0].site, self.in_parameters);
        let head = Tagged {
            keyword,
            tag,
            alias: None,
            start,
            is_local,
            fault: None,
            cause: None,
            doubt: None,
        };
        let known = tag.and_then(|tag| self.scope.tags.get(&tag.symbol));
        let Some(shape) = known.filter(|_| !(is_definition && is_local)).cloned() else {
            return Ok(self.scope.add_tagged(head, attributes));
        };
        let is_defined = self
            .scope
            .layout(&shape.clone().into(), keyword, self.names)
            .is_ok();
        let Some(earlier) = self.scope.head_mut(&shape) else {
            return Ok(shape);
        };
        if earlier.keyword.symbol != keyword.symbol || is_definition && is_defined {
            let fault = Fault::new(tag.unwrap_or(keyword), "another type has this name already");
            return Err(fault.note(earlier.keyword.site, "it is declared here"));
        }
        if is_definition {
            *earlier = Tagged {
                alias: earlier.alias,
                ..head
            };
        }
        let cause = earlier.cause;
        self.depend_on(cause);
        Ok(shape)
    }

    fn record_body(&mut self, index: usize, attributes: &mut Attributes) -> Result<()> {
        let pack = self.advance().pack;
        let mut members = Unplaced::new();
        while !self.eat(sym::RBRACE) {
            if !self.eat(sym::SEMICOLON) && !self.skip_assertion() {
                let start = self.at;
                let specifiers = self.specifiers()?;
                self.members(start, &specifiers, &mut members)?;
            }
        }
        self.attributes(attributes)?;
        self.lay_out(index, members, attributes, pack)
    }

    /// The declarators of one member declaration.
    fn members(
        &mut self,
        start: usize,
        specifiers: &Specifiers,
        members: &mut Unplaced,
    ) -> Result<()> {
        loop {
            let declarator = self.declarator(specifiers)?;
            if self.peek().is(sym::COLON) {
                return Err(Fault::new(self.peek(), "OpenCL C has no bit-fields")
                    .help("use an integer and masks"));
            }
            let is_anonymous = specifiers.type_token.symbol.is_tag_keyword()
                && matches!(declarator.ty.shape, Shape::Record(index) if self.scope.records[index].head.tag.is_none());
            if declarator.name.is_some() || is_anonymous {
                let at = declarator.name.unwrap_or(specifiers.type_token);
                let layout = self.scope.layout(&declarator.ty, at, self.names)?;
                self.doubt_layout(&declarator.ty);
                let Attributes {
                    is_packed, align, ..
                } = declarator.attributes;
                let extent = self.extent_from(start);
                let member = Member {
                    name: declarator.name,
                    ty: declarator.ty,
                    offset: 0,
                    size: layout.size,
                    first_leaf: 0,
                    extent,
                };
                self.scope.parts += 1;
                members.push((
                    member,
                    Placement {
                        layout,
                        is_packed,
                        align,
                    },
                    at,
                ));
            }
            if !self.eat(sym::COMMA) {
                // Compilers forgive a missing `;` before the `}`.
                return if self.peek().is(sym::RBRACE) {
                    Ok(())
                } else {
                    self.expect(sym::SEMICOLON)
                };
            }
        }
    }

    fn lay_out(
        &mut self,
        index: usize,
        unplaced: Unplaced,
        attributes: &Attributes,
        pack: u8,
    ) -> Result<()> {
        let record = &self.scope.records[index];
        if record.layout.is_some() {
            return Err(Fault::new(
                record.head.keyword,
                "this type is defined again inside itself",
            ));
        }
        let mut layouter = Layouter {
            kind: record.kind,
            is_packed: record.is_packed || attributes.is_packed,
            pack,
            extent: Layout {
                size: 0,
                align: record.align.max(attributes.align).map_or(1, u64::from),
            },
        };
        let (mut members, mut depth, mut unpassable) =
            (Vec::with_capacity(unplaced.len()), 0, None);
        let (mut names, mut leaves) = (FxHashSet::default(), 0_u64);
        for (mut member, placement, at) in unplaced {
            if member.name.is_some_and(|name| !names.insert(name.symbol)) {
                return Err(Fault::new(at, "another member has this name already"));
            }
            member.offset = layouter.place(placement, at)?;
            member.first_leaf = leaves;
            if layouter.kind == RecordKind::Struct || members.is_empty() {
                leaves = leaves.saturating_add(self.scope.leaves(&member.ty));
            }
            unpassable = unpassable.or(self.scope.unpassable(&member.ty, at));
            depth = depth.max(1 + self.scope.depth(&member.ty));
            if depth > limits::NESTING {
                return Err(Fault::new(at, limits::nesting_message("types")));
            }
            members.push(member);
        }
        let record = &mut self.scope.records[index];
        (record.members, record.depth, record.unpassable) = (members, depth, unpassable);
        (record.layout, record.leaves) = (Some(layouter.finish()), leaves);
        Ok(())
    }
}

impl Scope {
    fn add_tagged(&mut self, head: Tagged, attributes: &Attributes) -> Shape {
        let tag = head.tag.filter(|_| !head.is_local);
        let shape = if head.keyword.is(sym::ENUM) {
            self.enums.push(EnumType {
                head,
                scalar: None,
                align: attributes.align,
                constants: Vec::new(),
            });
            Shape::Enum(self.enums.len() - 1)
        } else {
            self.records.push(RecordType {
                kind: if head.keyword.is(sym::UNION) {
                    RecordKind::Union
                } else {
                    RecordKind::Struct
                },
                head,
                members: Vec::new(),
                layout: None,
                depth: 0,
                leaves: 0,
                is_packed: attributes.is_packed,
                align: attributes.align,
                unpassable: None,
            });
            Shape::Record(self.records.len() - 1)
        };
        self.tags.extend(tag.map(|tag| (tag.symbol, shape.clone())));
        shape
    }

    fn depth(&self, ty: &CType) -> usize {
        match ty.innermost().shape {
            Shape::Record(index) => ty.depth() + self.records[index].depth,
            _ => ty.depth(),
        }
    }

    /// What in this type a kernel cannot take by value, and where it is: at `at` or in a member.
    pub(super) fn unpassable(&self, ty: &CType, at: Token) -> Option<(Token, &'static str)> {
        match ty.innermost().shape {
            Shape::Scalar(Scalar::Bool, _) => Some((at, "bool")),
            Shape::Scalar(_, Some(name)) if ADDRESS_SIZED.iter().any(|entry| entry.0 == name) => {
                Some((at, name))
            }
            Shape::Pointer(_) if self.standard < Standard::Cl2_0 => Some((at, "*")),
            Shape::Record(index) => self.records[index].unpassable,
            _ => None,
        }
    }
}
