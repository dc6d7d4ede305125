//! Puts the model and the bundle together once the declarations are read.

use crate::bundle::census::Census;
use crate::bundle::markers::Markers;
use crate::checks::{CheckedTypes, Checks};
use crate::fault::{Fault, Result};
use crate::lower::Lowering;
use crate::model::{Program, Type};
use crate::preprocess::Preprocessor;
use crate::syntax::scope::{Meaning, Scope};
use crate::syntax::types::{CType, Shape};
use crate::text::token::Token;
use crate::{Options, bundle, constants, inactive, limits, portability};

/// What one reading declares.
pub(crate) struct Interface {
    /// Without bundle, files and warnings.
    pub program: Program,
    /// The further types that were asked for.
    pub more: Vec<Type>,
    /// Its structs, unions and enums as the parser has them, each after those it contains.
    pub reached: Vec<Shape>,
    /// Those that are mirrored although no kernel names them.
    pub requested: Vec<Shape>,
}

/// `None` if there is an error, which is then among the input's faults.
pub(crate) fn assemble(
    input: &mut Preprocessor,
    mut scope: Scope,
    options: &Options,
) -> Option<Program> {
    if scope.kernels.is_empty() && !input.faults.has_errors() {
        let warning = inactive::no_kernel_warning(input);
        input.faults.warn(warning);
    }
    let interface = interface(input, &mut scope, options, &[])?;
    let census = Census::take(input);
    let (mut markers, mut checks) = (Markers::new(input), Checks::default());
    if options.device_checks {
        let types = CheckedTypes {
            reached: &interface.reached,
            requested: &interface.requested,
            heads: &scope.kernels,
        };
        checks.append(input, &scope, &types, &mut [], &census, &mut markers);
    }
    let bundle = bundle(input, options, &census, &markers, "", checks);
    Some(Program {
        bundle: bundle.map_err(|fault| input.faults.error(fault)).ok()?,
        files: input.files.describe(),
        warnings: input.diagnostics(),
        ..interface.program
    })
}

/// `None` if there is an error, which is then among the input's faults.
pub(crate) fn interface(
    input: &mut Preprocessor,
    scope: &mut Scope,
    options: &Options,
    more: &[&CType],
) -> Option<Interface> {
    let extra: Vec<_> = options
        .extra_types
        .iter()
        .filter_map(|name| Some((name, extra_type(input, scope, name)?)))
        .collect();
    if input.faults.has_errors() {
        return None;
    }
    portability::device_macros(input, scope);
    let macro_constants = constants::from_macros(input, scope);

    let mut lowering = Lowering::new(input, scope);
    let kernels = scope
        .kernels
        .iter()
        .map(|kernel| lowering.kernel(kernel))
        .collect();
    let extra_types = extra
        .iter()
        .map(|(name, ty)| ((*name).clone(), lowering.data(ty)))
        .collect();
    let more = more.iter().map(|ty| lowering.data(ty)).collect();
    let constants = constants::describe(input, scope, &macro_constants, &lowering.enum_ids);
    let Lowering {
        records,
        enums,
        reached,
        ..
    } = lowering;
    portability::long_long(input, scope, &reached);

    let requested = extra.iter().map(|(_, ty)| ty.innermost().shape.clone());
    Some(Interface {
        program: Program {
            kernels,
            records,
            enums,
            extra_types,
            constants,
            ..Program::empty(options.standard)
        },
        more,
        reached,
        requested: requested.collect(),
    })
}

/// The source for the device. `prologue` comes before the options and of the files.
pub(crate) fn bundle(
    input: &mut Preprocessor,
    options: &Options,
    census: &Census,
    markers: &Markers,
    prologue: &str,
    checks: Checks,
) -> Result<Vec<u8>> {
    let checks = checks.finish();
    let mut source = (checks.prologue + prologue).into_bytes();
    bundle::write(input, options, census, markers, &mut source)?;
    if checks.epilogue.len() > limits::CHECK_BYTES {
        let limit = limits::CHECK_BYTES / limits::MIB;
        let message = format!("the appended checks are larger than the limit of {limit} MiB");
        let fault = Fault::at(input.main_start(), message);
        return Err(fault.help("split the file, or turn the device checks off"));
    }
    source.extend_from_slice(checks.epilogue.as_bytes());
    Ok(source)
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
