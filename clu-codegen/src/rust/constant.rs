//! The numeric constants of the source.

use clu_parse::model::{Number, Scalar};
use proc_macro2::{Literal, TokenStream};
use quote::quote;

use super::docs;
use super::scope::{Scope, scalar_type};
use crate::common::constants;

pub(super) fn emit(scope: &Scope) -> impl Iterator<Item = TokenStream> {
    let constants = scope.constants.iter().zip(&scope.names.constants);
    constants.map(|(shared, name)| {
        let constant = shared.constant;
        let doc = docs::of_constant(&constant.doc, &constant.name);
        let (ty, value) = (
            type_of(constant.scalar),
            value(constant.scalar, constant.value),
        );
        let warning = warning(&constant.name, constant.uncertainty.as_deref());
        quote!(#doc #warning pub const #name: #ty = #value;)
    })
}

pub(super) fn type_of(scalar: Scalar) -> TokenStream {
    match scalar {
        Scalar::Bool => quote!(bool),
        scalar => scalar_type(scalar),
    }
}

pub(super) fn value(scalar: Scalar, number: Number) -> TokenStream {
    match (number, scalar) {
        (Number::Integer(0), Scalar::Bool) => quote!(false),
        (Number::Integer(_), Scalar::Bool) => quote!(true),
        (Number::Integer(value), _) => integer(value),
        (Number::Float(value), Scalar::Half) => {
            let value = float(value, Scalar::Double);
            quote!(clu::Half::from_f64(#value))
        }
        (Number::Float(value), scalar) => float(value, scalar),
    }
}

/// The attribute of an uncertain constant.
pub(super) fn warning(name: &str, uncertainty: Option<&str>) -> Option<TokenStream> {
    let note = constants::warning(name, uncertainty?, "Queue::constant");
    Some(quote!(#[deprecated(note = #note)]))
}

pub(super) fn integer(value: i128) -> TokenStream {
    let sign = (value < 0).then(|| quote!(-));
    let magnitude = Literal::u128_unsuffixed(value.unsigned_abs());
    quote!(#sign #magnitude)
}

/// The shortest text that gives this value back.
fn float(value: f64, scalar: Scalar) -> TokenStream {
    let text = match scalar {
        Scalar::Float => format!("{:?}", (value as f32).abs()),
        _ => format!("{:?}", value.abs()),
    };
    let (sign, ty) = (
        value.is_sign_negative().then(|| quote!(-)),
        scalar_type(scalar),
    );
    match text.as_str() {
        "NaN" => quote!(#ty::NAN),
        "inf" => quote!(#sign #ty::INFINITY),
        digits => {
            let magnitude = digits.parse::<Literal>().ok();
            quote!(#sign #magnitude)
        }
    }
}
