//! What all parts of the emitter know: the types, their names and the user's options.

use std::collections::{BTreeMap, HashMap};

use clu_parse::model::Scalar;
use heck::ToUpperCamelCase;
use proc_macro2::{Ident, TokenStream};
use quote::quote;

use super::derives::Derives;
use super::generics::Generics;
use super::names::{Names, ident};
use super::storage::Storage;
use super::{number, supplied};
use crate::common::constants::{self, SharedConstant};
use crate::common::mirror::{Body, DataType, Mirrors};
use crate::{Error, Result, Unit};

pub(super) struct Scope<'a> {
    pub unit: &'a Unit,
    pub mirrors: Mirrors<'a>,
    pub constants: Vec<SharedConstant<'a>>,
    pub names: Names,
    pub generics: Generics<'a>,
    pub derives: Derives,
    /// Whether `clu` is a module of the generated one, and not the name of a crate.
    pub is_in_macro: bool,
    /// The user's types, by the index of the mirror that each replaces.
    pub supplied: BTreeMap<usize, TokenStream>,
    /// The mirrors of vectors that the runtime has no type for.
    odd_vectors: HashMap<(Scalar, u32), usize>,
    /// For each mirror, whether `repr(align)` may be on it or inside it.
    has_stated_align: Vec<bool>,
}

impl<'a> Scope<'a> {
    pub fn new(unit: &'a Unit, is_in_macro: bool) -> Result<Self> {
        let mut mirrors = Mirrors::new(&unit.programs)?;
        let odd_vectors = mirrors.add_odd_vectors(&unit.programs);
        let mut faults = Vec::new();
        let supplied = supplied::resolve(unit, &mirrors, &mut faults);
        let derives = Derives::new(&unit.options.derives, &mut faults);
        Error::refuse(faults)?;

        let mut generics = Generics::new(&unit.programs, &mut mirrors);
        let constants = constants::merge(&unit.programs);
        let names = Names::new(&unit.programs, &mirrors, &constants, &generics.families);
        generics.claim_names(&names);
        let mut scope = Self {
            unit,
            names,
            generics,
            mirrors,
            constants,
            derives,
            is_in_macro,
            supplied,
            odd_vectors,
            has_stated_align: Vec::new(),
        };
        for (index, mirror) in scope.mirrors.types.iter().enumerate() {
            let stated = match &mirror.body {
                _ if scope.is_supplied(index) => true,
                Body::Record(body) => Storage::new(&scope, index, body).has_stated_align,
                Body::Enum(..) | Body::Incomplete => false,
            };
            scope.has_stated_align.push(stated);
        }
        Error::refuse(scope.ambiguous_variants())?;
        Ok(scope)
    }

    pub fn is_supplied(&self, mirror: usize) -> bool {
        self.supplied.contains_key(&mirror)
    }

    /// Whether Rust may refuse this type inside a packed struct (error E0588).
    pub fn has_stated_align(&self, ty: &DataType) -> bool {
        match ty.innermost() {
            DataType::Vector(..) => true,
            DataType::Mirror(index) => self.has_stated_align[*index],
            _ => false,
        }
    }

    /// The Rust type. One without a layout is bytes.
    pub fn ty(&self, ty: &DataType) -> TokenStream {
        let name = match ty {
            DataType::Void => "u8",
            DataType::Pointer => "u64",
            DataType::Scalar(scalar) => return scalar_type(*scalar),
            DataType::Vector(scalar, lanes) => {
                return match self.odd_vectors.get(&(*scalar, *lanes)) {
                    Some(index) => self.ty(&DataType::Mirror(*index)),
                    None => {
                        let name = format!("{}{lanes}", scalar.name().to_upper_camel_case());
                        let name = ident(&name);
                        quote!(clu::#name)
                    }
                };
            }
            DataType::Array(element, length) => {
                let (element, length) = (self.ty(element), number(*length));
                return quote!([#element; #length]);
            }
            DataType::Mirror(index) if self.mirrors.types[*index].layout.is_none() => "u8",
            DataType::Mirror(index) => return tokens(&self.names.types[*index]),
        };
        tokens(&ident(name))
    }
}

/// `bool` is a byte, since a device may store any value in it.
pub(super) fn scalar_type(scalar: Scalar) -> TokenStream {
    tokens(&ident(match scalar {
        Scalar::Char => "i8",
        Scalar::Bool | Scalar::Uchar => "u8",
        Scalar::Short => "i16",
        Scalar::Ushort => "u16",
        Scalar::Int => "i32",
        Scalar::Uint => "u32",
        Scalar::Long => "i64",
        Scalar::Ulong => "u64",
        Scalar::LongLong => "i128",
        Scalar::UlongLong => "u128",
        Scalar::Half => return quote!(clu::Half),
        Scalar::Float => "f32",
        Scalar::Double => "f64",
    }))
}

fn tokens(name: &Ident) -> TokenStream {
    quote!(#name)
}
