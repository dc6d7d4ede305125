//! Building on a real device, as `clu check` and [`Builder::verify_on_device`] do.
//!
//! [`Builder::verify_on_device`]: crate::Builder::verify_on_device

mod constants;
mod diagnostics;
mod metadata;
mod variants;

pub use clu_driver::{BuildInfo, Context, Device};
use clu_driver::{BuiltProgram, ErrorKind};
use clu_parse::model::Program;

use diagnostics::Sources;
pub use metadata::{program_info, variant_info};
pub use variants::{Target, targets};

use crate::{Diagnostic, Error, Result, Severity, Unit};

/// What one device made of one file.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Report {
    /// The device.
    pub device: Device,
    /// The variant, such as `REAL=double`; empty if the file has none.
    pub variant: String,
    /// The status, options and log; `None` if the compiler could not be started.
    pub build: Option<BuildInfo>,
    /// The name and status of each kernel, in order of definition.
    pub kernels: Vec<(String, KernelStatus)>,
    /// The compiler's errors and warnings and every mismatch, at their places in the user's files.
    pub diagnostics: Vec<Diagnostic>,
}

/// Whether a kernel could be launched on a device.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum KernelStatus {
    /// It could: the device compiled it as it was generated.
    Confirmed,
    /// The device compiled no such kernel.
    Absent,
    /// The device compiled it differently, or cannot confirm its types.
    Mismatch,
    /// The program did not build, or the driver failed.
    Unchecked,
}

impl KernelStatus {
    /// Its name in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Self::Confirmed => "confirmed",
            Self::Absent => "absent",
            Self::Mismatch => "mismatch",
            Self::Unchecked => "unchecked",
        }
    }
}

impl Report {
    /// Whether the file builds and every kernel is confirmed. Warnings do not count.
    pub fn passed(&self) -> bool {
        let mut diagnostics = self.diagnostics.iter();
        diagnostics.all(|diagnostic| diagnostic.severity != Severity::Error)
    }

    /// The kernels of a split file run from their parts, so each must be confirmed there too.
    fn add_parts(&mut self, program: &Program, target: &Target, context: &Context) {
        let sources = Sources::new(program);
        for (part, kernels) in target.parts(context) {
            let built = BuiltProgram::part_from_source(context, &self.device, &target.info, part);
            for index in kernels {
                let kernel = built
                    .as_ref()
                    .map_err(Clone::clone)
                    .and_then(|it| it.kernel(index));
                let status = &mut self.kernels[index].1;
                if let (Err(error), KernelStatus::Confirmed) = (kernel, *status) {
                    *status = KernelStatus::Unchecked;
                    let log = error.build_info().map(|it| sources.of_log(it));
                    self.diagnostics.extend(log.unwrap_or_default());
                    self.diagnostics.extend(sources.of_error(&error));
                }
            }
        }
        self.diagnostics = crate::error::without_repeats(std::mem::take(&mut self.diagnostics));
    }
}

impl Unit {
    /// Builds each file from source on each device of `context`, and compares every kernel with
    /// what the driver reports. A constant that a device sees otherwise is a warning. Gives a
    /// report for each file, [variant](targets) and device, in that order.
    pub fn check(&self, context: &Context) -> Vec<Report> {
        self.reports(context, true)
    }

    fn reports(&self, context: &Context, with_constants: bool) -> Vec<Report> {
        let mut reports = Vec::new();
        for program in &self.programs {
            for target in targets(program, &self.driver_options()) {
                for device in context.devices() {
                    let built = BuiltProgram::from_source(context, device, &target.info);
                    let mut report = report(program, device, &built);
                    report.variant.clone_from(&target.name);
                    if built.is_ok() {
                        report.add_parts(program, &target, context);
                    }
                    if with_constants && built.is_ok() {
                        let warnings = constants::compare(program, &target, context, device);
                        report.diagnostics.extend(warnings);
                    }
                    reports.push(report);
                }
            }
        }
        reports
    }

    /// Checks on the preferred device. Gives the warnings, or fails with them and the faults.
    pub(crate) fn verify(&self) -> Result<Vec<Diagnostic>> {
        let context = Context::new().map_err(|error| {
            Diagnostic::error(format!("cannot verify the kernels on a device: {error}"))
        })?;
        // In a build, a constant warns only where the host uses it.
        let reports = self.reports(&context, false);
        let passed = reports.iter().all(Report::passed);
        let diagnostics = reports.into_iter().flat_map(|report| report.diagnostics);
        let diagnostics = crate::error::without_repeats(diagnostics);
        if passed {
            Ok(diagnostics)
        } else {
            Err(Error::from(diagnostics))
        }
    }
}

/// Compares every kernel of a build that the caller made, or explains why it failed.
pub fn report(
    program: &Program,
    device: &Device,
    built: &clu_driver::Result<BuiltProgram<'_>>,
) -> Report {
    let sources = Sources::new(program);
    let build = match built {
        Ok(built) => Some(built.info()),
        Err(error) => error.build_info(),
    };
    let mut diagnostics = build.map_or_else(Vec::new, |build| sources.of_log(build));
    if let Err(error) = built {
        diagnostics.extend(sources.of_error(error));
    }
    let mut status = |index: usize| match built.as_ref().map(|built| built.kernel(index)) {
        Err(_) => KernelStatus::Unchecked,
        Ok(Ok(_)) => KernelStatus::Confirmed,
        // That is as the file wants it.
        Ok(Err(error))
            if error.kind() == ErrorKind::MissingKernel
                && program.kernels[index].condition.is_some() =>
        {
            KernelStatus::Absent
        }
        Ok(Err(error)) => {
            diagnostics.extend(sources.of_error(&error));
            match error.kind() {
                ErrorKind::MissingKernel => KernelStatus::Absent,
                ErrorKind::InterfaceMismatch => KernelStatus::Mismatch,
                _ => KernelStatus::Unchecked,
            }
        }
    };
    let kernels = program.kernels.iter().enumerate();
    let kernels = kernels.map(|(index, kernel)| (kernel.name.clone(), status(index)));
    let kernels = kernels.collect();
    Report {
        device: device.clone(),
        variant: String::new(),
        build: build.cloned(),
        kernels,
        // Each kernel that uses a type reports the faults of that type.
        diagnostics: crate::error::without_repeats(diagnostics),
    }
}
