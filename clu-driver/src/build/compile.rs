//! Building a bundle, and telling a fault in the source from a failed check.

use clu_interface::{EXPLAIN_MACRO, Subject};
use opencl_sys::{CL_BUILD_PROGRAM_FAILURE, CL_INVALID_BUILD_OPTIONS};

use super::checks::Checks;
use super::handles::ProgramHandle;
use super::log::Log;
use super::options;
use crate::Quirk;
use crate::{
    BuildInfo, BuildStatus, Combination, Context, Device, Error, ErrorKind, ProgramInfo, Result,
};

/// Keeps PoCL from printing a count of errors that may be only a failed check. It takes this option
/// of clang's only as part of a `-D`, and splits that at the tab. Unsplit, it is an unused macro.
const QUIET: &str = " -Dclu_quiet\t-fno-caret-diagnostics";

/// NVIDIA's assembler says this of the argument info that its compiler writes for a kernel without
/// parameters.
const BAD_ARGUMENT_INFO: &str = "Parsing error near '}'";

/// One run of the device's compiler.
pub(super) struct Attempt {
    pub handle: ProgramHandle,
    pub info: BuildInfo,
    pub raw_log: String,
    failure: Option<Error>,
}

/// The attempt that succeeded, and the table of checks if some had to be left out of it.
pub(super) fn compile<'p>(
    context: &Context,
    device: &Device,
    combination: &Combination<'p>,
) -> Result<(Attempt, Option<Checks<'p>>)> {
    let run = |source: &[u8], options: &str| {
        let mut attempt = Attempt::run(context, device, source, options)?;
        attempt.info.choices = combination.to_string();
        Ok::<_, Error>(attempt)
    };
    let (program, options, source) = (
        combination.program(),
        combination.options(),
        combination.source(),
    );
    let first = run(&source, options)?;
    let Some(failure) = first.failure.clone() else {
        return Ok((first, None));
    };
    if first.info.log.blames_source() || first.info.log.failed_checks.is_empty() {
        return Err(build_error(failure, program, first.info));
    }
    // A compiler may stop after some errors, so only a build that succeeds has shown them all.
    let mut checks = Checks::read(program.source());
    let mut remaining = source.to_vec();
    // All source that is added lies before the checks.
    let added = source.len() - program.source().len();
    let explaining = format!("{options} -D {EXPLAIN_MACRO}");
    let mut info = loop {
        let attempt = run(&remaining, &explaining)?;
        if attempt.failure.is_none() {
            return Ok((attempt, Some(checks)));
        }
        let can_go_on = checks.strike(&attempt.info.log.failed_checks, &mut remaining[added..]);
        if !can_go_on || !checks.mismatches(Subject::Program).is_empty() {
            break attempt.info;
        }
    };
    // What the user's code leaves open shows only in the checks that follow it.
    let alone = run(&source[..added + checks.user_code.len()], options)?;
    if let Some(failure) = alone.failure {
        return Err(build_error(failure, program, alone.info));
    }
    let mismatches = checks.all_mismatches();
    if !mismatches.is_empty() {
        return Err(Error::mismatch(None, mismatches).with_build(info));
    }
    // The errors are on lines that check nothing, so the compiler's words are all there is.
    for error in std::mem::take(&mut info.log.failed_checks) {
        info.log.text = format!("{}\n{error}", info.log.text)
            .trim_start()
            .to_owned();
        info.log.messages.push(error);
    }
    Err(build_error(failure, program, info))
}

impl Attempt {
    /// Does without argument info if the driver fails over it.
    fn run(context: &Context, device: &Device, source: &[u8], options: &str) -> Result<Self> {
        let attempt = Self::run_once(context, device, source, options)?;
        if attempt.failure.is_none() || !attempt.raw_log.contains(BAD_ARGUMENT_INFO) {
            return Ok(attempt);
        }
        Self::run_once(
            context,
            device,
            source,
            &options::without_argument_info(options),
        )
    }

    fn run_once(context: &Context, device: &Device, source: &[u8], options: &str) -> Result<Self> {
        let handle = ProgramHandle::with_source(context, device, source)?;
        let failure = match handle.build(&with_workarounds(options, device)) {
            Err(error) if error.kind() != ErrorKind::Driver => return Err(error),
            outcome => outcome.err(),
        };
        let raw_log = handle.log();
        let info = BuildInfo {
            device: device.clone(),
            status: match failure {
                Some(_) => BuildStatus::Failed,
                None => BuildStatus::Succeeded,
            },
            options: options.to_owned(),
            choices: String::new(),
            log: Log::read(&raw_log, source, device.platform_name()),
            provenance: Default::default(),
        };
        Ok(Self {
            handle,
            info,
            raw_log,
            failure,
        })
    }
}

/// The options as this device's compiler needs them.
fn with_workarounds(options: &str, device: &Device) -> String {
    let mut options = options.to_owned();
    if device.has_quirk(Quirk::HidesImageFunctions) && device.supports_images() {
        options += " -D__opencl_c_images=1";
    }
    // A remote device may have any vendor's compiler.
    if device.has_quirk(Quirk::PrintsErrorCount) && !device.is_remote() {
        options += QUIET;
    }
    options
}

fn build_error(failure: Error, program: &ProgramInfo, info: BuildInfo) -> Error {
    let name = program.name();
    let offered = info.device.language_versions();
    let lacking = options::language_version(&info.options).filter(|it| !offered.contains(it));
    let refused = matches!(
        failure.code(),
        Some(CL_BUILD_PROGRAM_FAILURE | CL_INVALID_BUILD_OPTIONS)
    );
    let mut kind = ErrorKind::Build;
    let mut message = format!("cannot build `{name}`");
    if let Some(version) = lacking.filter(|_| refused) {
        let offered: Vec<String> = offered.iter().map(ToString::to_string).collect();
        let offered = offered.join(", ");
        // Drivers compile more versions than they claim, so a fault in the source comes first.
        if info.log.blames_source() {
            message += &format!(" as OpenCL C {version}, which the device does not list");
        } else {
            kind = ErrorKind::Unsupported;
            message += &format!(": the device lacks OpenCL C {version}; it has {offered}");
        }
    }
    let error = failure.with_kind(kind).with_message(message);
    error.with_build(info)
}
