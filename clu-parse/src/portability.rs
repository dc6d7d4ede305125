//! Warns of interfaces that some devices will see otherwise.

use rustc_hash::FxHashSet;

use crate::fault::Fault;
use crate::model::Scalar;
use crate::preprocess::Preprocessor;
use crate::syntax::scope::Scope;
use crate::syntax::types::Shape;

/// One warning for each test of the device that a signature depends on.
pub(crate) fn device_macros(input: &mut Preprocessor, scope: &Scope) {
    let mut reported = FxHashSet::default();
    for kernel in &scope.kernels {
        for parameter in &kernel.parameters {
            let Some(test) = parameter.cause.filter(|test| reported.insert(test.name)) else {
                continue;
            };
            let [kernel, name] = [kernel.name.symbol, test.name].map(|name| input.names.text(name));
            let state = if test.was_defined {
                "defined"
            } else {
                "not defined"
            };
            let message = format!(
                "the signature of kernel `{kernel}` depends on the device's macro `{name}`"
            );
            let fault = Fault::at(parameter.extent.first, message)
                .note(test.at, format!("generation assumed that `{name}` is {state}"))
                .help("a device that answers otherwise is refused; generate a variant for it with `-D`, `-U` or `--extension`");
            input.faults.warn(fault);
        }
    }
}

/// One warning for the first `long long` among the parameters and the `reached` types.
pub(crate) fn long_long(input: &mut Preprocessor, scope: &Scope, reached: &[Shape]) {
    let parameters = scope
        .kernels
        .iter()
        .flat_map(|kernel| &kernel.parameters)
        .map(|p| (p.ty.leaf(), p.extent));
    let records = reached.iter().filter_map(|shape| match shape {
        Shape::Record(index) => Some(&scope.records[*index]),
        _ => None,
    });
    let members = records
        .flat_map(|record| &record.members)
        .map(|member| (member.ty.innermost(), member.extent));
    let mut all = parameters.chain(members);
    if let Some((_, extent)) = all.find(|(ty, _)| {
        matches!(
            ty.shape,
            Shape::Scalar(Scalar::LongLong | Scalar::UlongLong, _)
        )
    }) {
        let fault = Fault::at(
            extent.first,
            "OpenCL C reserves `long long`; generation assumes 128 bits, as clang does",
        );
        input
            .faults
            .warn(fault.help("use `long` or `ulong`, which have 64 bits on every device"));
    }
}
