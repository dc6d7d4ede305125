//! `const x` and `TYPE x`: how the host sees a pointer.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use crate::fault::{Fault, Result};
use crate::pragma::{Body, Form};
use crate::preprocess::{Macro, Preprocessor, Seen};
use crate::syntax::fragments;
use crate::syntax::scope::{ParameterHead, Scope};
use crate::syntax::types::{CType, Shape, Space};
use crate::text::symbol::Symbol;
use crate::text::token::Token;

#[derive(Default)]
pub(crate) struct View {
    pub is_const: bool,
    pub ty: Option<CType>,
}

/// The views of one reading, by the position of kernel and parameter. A name that this reading
/// lacks is passed over, since another may have it.
pub(crate) fn views(
    input: &mut Preprocessor,
    scope: &mut Scope,
    pragmas: &[Seen],
    kernels: &FxHashMap<Symbol, usize>,
) -> FxHashMap<(usize, usize), View> {
    let mut views: FxHashMap<_, View> = FxHashMap::default();
    for Seen { pragma, macros, .. } in pragmas {
        let (Body::Kernel(clauses), Some(&kernel)) =
            (&pragma.body, kernels.get(&pragma.name.symbol))
        else {
            continue;
        };
        for clause in clauses {
            let Form::Parameter {
                name,
                is_const,
                view: words,
                ..
            } = &clause.form
            else {
                continue;
            };
            let parameters = &scope.kernels[kernel].parameters;
            let is_named = |it: &ParameterHead| it.name.is_some_and(|it| it.is(name.symbol));
            let Some(position) = parameters.iter().position(is_named) else {
                continue;
            };
            let view = views.entry((kernel, position)).or_default();
            view.is_const |= is_const;
            let added = check_pointer(input, &parameters[position], *name, *is_const)
                .and_then(|()| retype(input, scope, view, words, macros));
            if let Err(fault) = added {
                input.faults.error(fault);
            }
        }
    }
    views
}

fn check_pointer(
    input: &Preprocessor,
    parameter: &ParameterHead,
    name: Token,
    is_const: bool,
) -> Result<()> {
    let (what, help) = match &parameter.ty.shape {
        Shape::Pointer(target) if is_const && target.qualifiers.space == Some(Space::Local) => (
            "is local memory, which the host never fills",
            "remove `const`",
        ),
        Shape::Pointer(_) => return Ok(()),
        _ => (
            "is not a pointer",
            "only a pointer has an extent or a view; state anything else with `require(...)`",
        ),
    };
    let message = format!("`{}` {what}", input.names.text(name.symbol));
    let fault = Fault::new(name, message).note(parameter.extent.first, "this is the parameter");
    Err(fault.help(help))
}

fn retype(
    input: &mut Preprocessor,
    scope: &mut Scope,
    view: &mut View,
    words: &[Token],
    macros: &[Rc<Macro>],
) -> Result<()> {
    let Some(&first) = words.first() else {
        return Ok(());
    };
    let tokens = expand_as_seen(input, words, macros);
    let ty = fragments::data_type(first, &tokens, &input.names, scope)
        .map_err(|fault| fault.help("a view is `TYPE x`; put a comma between clauses"))?;
    let is_same = |earlier: CType| match (earlier.shape, &ty.shape) {
        (Shape::Scalar(one, _), Shape::Scalar(other, _)) => one == *other,
        (Shape::Vector(one, n, _), Shape::Vector(other, m, _)) => (one, n) == (*other, *m),
        (Shape::Record(one), Shape::Record(other)) | (Shape::Enum(one), Shape::Enum(other)) => {
            one == *other
        }
        _ => false,
    };
    match view.ty.replace(ty.clone()).is_none_or(is_same) {
        true => Ok(()),
        false => Err(Fault::new(
            first,
            "another clause gives this parameter another type",
        )),
    }
}

/// `input` is at the end of the file, and `macros` are as the pragma found them.
fn expand_as_seen(input: &mut Preprocessor, words: &[Token], macros: &[Rc<Macro>]) -> Vec<Token> {
    let mut at_end = None;
    for own in macros {
        let last = input.macros.get(own.name.symbol);
        if last.is_none_or(|last| !Rc::ptr_eq(last, own)) {
            at_end.get_or_insert_with(|| input.macros.clone());
            input.set_macro(own.name.symbol, Some(own.clone()));
        }
    }
    let (tokens, _) = input.expand_open(words, &|_| false);
    if let Some(at_end) = at_end {
        input.macros = at_end;
    }
    tokens
}
