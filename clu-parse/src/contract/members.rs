//! Finds an integer inside an argument that is passed by value: `n`, `size.x`, `info.dims[axis]`.

use clu_interface::{Expr, Input, Operator};

use crate::fault::{Fault, Result};
use crate::model::{Field, Program, RecordId, Type};
use crate::pragma::expression::Selection;
use crate::suggest::did_you_mean;
use crate::text::symbol::Interner;
use crate::text::token::Token;

/// How many elements an index may choose from if it is not constant, and how many parts it may have.
const MOST_ELEMENTS: usize = 16;

pub(super) struct Part<'a> {
    program: &'a Program,
    names: &'a Interner,
    at: Token,
    parameter: usize,
    name: String,
    ty: Type,
    offset: u64,
    /// Whether an index on the way here was not constant.
    is_chosen_late: bool,
}

impl<'a> Part<'a> {
    pub fn whole(
        program: &'a Program,
        names: &'a Interner,
        at: Token,
        parameter: usize,
        ty: &Type,
    ) -> Self {
        Self {
            program,
            names,
            at,
            parameter,
            name: names.text(at.symbol).to_owned(),
            ty: ty.clone(),
            offset: 0,
            is_chosen_late: false,
        }
    }

    pub fn read(self, selections: &[Selection]) -> Result<Expr> {
        match selections {
            [] => self.integer(),
            [Selection::Member(name), rest @ ..] => self.member(*name)?.read(rest),
            [Selection::Element(at, index), rest @ ..] => self.element(*at, index, rest),
        }
    }

    fn integer(self) -> Result<Expr> {
        let scalar = match self.ty {
            Type::Scalar(scalar) => Some(scalar),
            Type::Enum(id) => Some(self.program.enumeration(id).scalar),
            _ => None,
        };
        let Some(scalar) = scalar.filter(|it| !it.is_float() && it.size() <= 8) else {
            let (name, ty) = (self.name, self.program.type_name(&self.ty));
            return Err(Fault::new(
                self.at,
                format!("`{name}` is not an integer: its type is {ty}"),
            ));
        };
        Ok(Expr::Input(Input::Value {
            parameter: self.parameter,
            offset: self.offset,
            size: scalar.size() as u8,
            is_signed: scalar.is_signed(),
            name: self.name,
        }))
    }

    fn inner(&self, selection: &str, ty: Type, offset: u64) -> Self {
        Self {
            name: format!("{}{selection}", self.name),
            ty,
            offset: self.offset + offset,
            ..*self
        }
    }

    fn member(&self, name: Token) -> Result<Self> {
        let text = self.names.text(name.symbol);
        let fields = match self.ty {
            Type::Record(id) => named_fields(self.program, id, 0),
            _ => Vec::new(),
        };
        let found = match self.ty {
            Type::Vector(scalar, lanes) => lane(text)
                .filter(|lane| *lane < lanes)
                .map(|lane| (Type::Scalar(scalar), u64::from(lane) * scalar.size())),
            _ => (fields
                .iter()
                .find(|(it, _)| it.name.as_deref() == Some(text)))
            .map(|(field, offset)| (field.ty.clone(), *offset)),
        };
        let (ty, offset) = found.ok_or_else(|| {
            let help = did_you_mean(text, fields.iter().filter_map(|(it, _)| it.name.as_deref()));
            Fault::new(name, format!("`{}` has no member `{text}`", self.name)).help_if(help)
        })?;
        Ok(self.inner(&format!(".{text}"), ty, offset))
    }

    fn element(mut self, at: Token, index: &Expr, rest: &[Selection]) -> Result<Expr> {
        let (ty, length) = match &self.ty {
            Type::Array(element, length) => ((**element).clone(), *length),
            Type::Vector(scalar, lanes) => (Type::Scalar(*scalar), (*lanes).into()),
            _ => return Err(Fault::new(at, format!("`{}` is not an array", self.name))),
        };
        let size = self.program.layout(&ty).map_or(0, |layout| layout.size);
        let is_second = self.is_chosen_late;
        self.is_chosen_late |= !matches!(index, Expr::Number(_));
        let read = |it: u64| {
            self.inner(&format!("[{it}]"), ty.clone(), it * size)
                .read(rest)
        };
        match *index {
            Expr::Number(index) => match u64::try_from(index) {
                Ok(index) if index < length => read(index),
                _ => Err(Fault::new(
                    at,
                    format!("`{}` has no element {index}", self.name),
                )),
            },
            _ if is_second || length.max(index.parts().count() as u64) > MOST_ELEMENTS as u64 => {
                let message = format!(
                    "an index that is not constant must be simple, the only one of its kind, \
                     and into at most {MOST_ELEMENTS} elements"
                );
                Err(Fault::new(at, message))
            }
            _ => (0..length).rev().try_fold(Expr::OutOfBounds, |others, it| {
                let is_it = Expr::binary(Operator::Equal, index.clone(), Expr::Number(it as i64));
                Ok(Expr::select(is_it, read(it)?, others))
            }),
        }
    }
}

/// With those of anonymous members, and their offsets.
fn named_fields(program: &Program, id: RecordId, base: u64) -> Vec<(&Field, u64)> {
    let fields = program.record(id).fields.iter();
    let named = fields.flat_map(|field| match (&field.name, &field.ty) {
        (None, Type::Record(inner)) => named_fields(program, *inner, base + field.offset),
        _ => vec![(field, base + field.offset)],
    });
    named.collect()
}

fn lane(name: &str) -> Option<u32> {
    match *name.as_bytes() {
        [b's' | b'S', digit] => char::from(digit).to_digit(16),
        [_] => ("xyzw".find(name).or("rgba".find(name))).map(|lane| lane as u32),
        _ => None,
    }
}
