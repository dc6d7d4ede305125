//! Puts the model and the bundle together once the declarations are read.

use crate::bundle::census::Census;
use crate::bundle::markers::Markers;
use crate::checks::{CheckedTypes, Checks};
use crate::fault::Fault;
use crate::lower::Lowering;
use crate::model::Program;
use crate::preprocess::Preprocessor;
use crate::syntax::scope::{Meaning, Scope};
use crate::syntax::types::{CType, Shape};
use crate::text::token::Token;
use crate::{Options, bundle, constants, inactive, limits, portability};

/// `None` if there is an error, which is then among the input's faults.
pub(crate) fn assemble(
    input: &mut Preprocessor,
    mut scope: Scope,
    options: &Options,
) -> Option<Program> {
    let extra: Vec<_> = options
        .extra_types
        .iter()
        .filter_map(|name| Some((name, extra_type(input, &scope, name)?)))
        .collect();
    if input.faults.has_errors() {
        return None;
    }
    if scope.kernels.is_empty() {
        let warning = inactive::no_kernel_warning(input);
        input.faults.warn(warning);
    }
    portability::device_macros(input, &scope);
    let macro_constants = constants::from_macros(input, &mut scope);

    let mut lowering = Lowering::new(input, &scope);
    let kernels = scope
        .kernels
        .iter()
        .map(|kernel| lowering.kernel(kernel))
        .collect();
    let extra_types = extra
        .iter()
        .map(|(name, ty)| ((*name).clone(), lowering.data(ty)))
        .collect();
    let constants = constants::describe(input, &scope, &macro_constants, &lowering.enum_ids);
    let Lowering {
        records,
        enums,
        reached,
        ..
    } = lowering;
    portability::long_long(input, &scope, &reached);

    let requested: Vec<Shape> = extra
        .iter()
        .map(|(_, ty)| ty.innermost().shape.clone())
        .collect();
    let bundle = checked_bundle(
        input,
        &scope,
        &CheckedTypes {
            reached: &reached,
            requested: &requested,
        },
        options,
    )?;
    Some(Program {
        kernels,
        records,
        enums,
        extra_types,
        constants,
        choices: Vec::new(),
        variants: Vec::new(),
        standard: options.standard,
        bundle,
        files: input.files.describe(),
        warnings: input.diagnostics(),
    })
}

fn checked_bundle(
    input: &mut Preprocessor,
    scope: &Scope,
    types: &CheckedTypes,
    options: &Options,
) -> Option<Vec<u8>> {
    let census = Census::take(input);
    let mut markers = Markers::new(input);
    let mut checks = Checks::default();
    if options.device_checks {
        checks.append(input, scope, types, &census, &mut markers);
    }
    let checks = checks.finish();
    let mut source = checks.prologue.into_bytes();
    if let Err(fault) = bundle::write(input, options, &census, &markers, &mut source) {
        input.faults.error(fault);
        return None;
    }
    if checks.epilogue.len() > limits::CHECK_BYTES {
        let limit = limits::CHECK_BYTES / limits::MIB;
        let message = format!("the appended checks are larger than the limit of {limit} MiB");
        let fault = Fault::at(input.main_start(), message);
        input
            .faults
            .error(fault.help("split the file, or turn the device checks off"));
        return None;
    }
    source.extend_from_slice(checks.epilogue.as_bytes());
    Some(source)
}

/// The type that a typedef name or a tag stands for, if the file declares it.
fn extra_type(input: &mut Preprocessor, scope: &Scope, name: &str) -> Option<CType> {
    let symbol = input.names.find(name.rsplit(' ').next()?.as_bytes())?;
    let ty = match scope
        .names
        .get(&symbol)
        .filter(|_| !name.contains(' '))
        .map(|entry| &entry.meaning)
    {
        Some(Meaning::Type(ty)) => Ok(ty.clone()),
        Some(Meaning::Broken(fault)) => Err(fault.clone()),
        _ => Ok(scope.tags.get(&symbol)?.clone().into()),
    };
    let start = Token::end(input.main_start());
    let complete = ty.and_then(|ty: CType| {
        let at = scope.head(&ty.shape).map_or(start, |head| head.keyword);
        scope.layout(&ty, at, &input.names).map(|_| ty)
    });
    complete.map_err(|fault| input.faults.error(fault)).ok()
}
