//! Building a bundle, and telling a fault in the source from a failed check.

use opencl_sys::{CL_BUILD_PROGRAM_FAILURE, CL_INVALID_BUILD_OPTIONS};

use super::bundle::Checks;
use super::handles::ProgramHandle;
use super::log::Log;
use super::options;
use crate::{BuildInfo, BuildStatus, Context, Device, Error, ErrorKind, ProgramInfo, Result};

/// Turns on a check for each parameter, and turns off those that can fail on a sound program.
const EXPLAIN: &str = " -D clu_explain";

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

/// The attempt that succeeded.
pub(super) fn compile(
    context: &Context,
    device: &Device,
    program: &ProgramInfo,
) -> Result<Attempt> {
    let options = context.driver_options(program);
    let first = Attempt::run(context, device, program, options.clone())?;
    let Some(failure) = first.failure.clone() else {
        return Ok(first);
    };
    if first.info.log.blames_source() || first.info.log.failed_checks.is_empty() {
        return Err(build_error(failure, program, first.info));
    }
    let second = Attempt::run(context, device, program, options + EXPLAIN)?;
    if second.failure.is_none() {
        return Ok(second);
    }
    let checks = Checks::new(program.source());
    let mut messages = explain(&second.info.log, &checks);
    if messages.is_empty() {
        messages = explain(&first.info.log, &checks);
    }
    if messages.is_empty() {
        // The errors are on lines that check nothing, so the compiler's words are all there is.
        let mut info = first.info;
        for error in std::mem::take(&mut info.log.failed_checks) {
            info.log.text = format!("{error}\n{}", info.log.text);
            info.log.messages.push(error);
        }
        return Err(build_error(failure, program, info));
    }
    Err(Error::mismatch(&messages.join("\n")).with_build(first.info))
}

impl Attempt {
    /// Does without argument info if the driver fails over it.
    fn run(
        context: &Context,
        device: &Device,
        program: &ProgramInfo,
        options: String,
    ) -> Result<Self> {
        let attempt = Self::run_once(context, device, program, options)?;
        if attempt.failure.is_none() || !attempt.raw_log.contains(BAD_ARGUMENT_INFO) {
            return Ok(attempt);
        }
        let options = options::without_argument_info(&attempt.info.options);
        Self::run_once(context, device, program, options)
    }

    fn run_once(
        context: &Context,
        device: &Device,
        program: &ProgramInfo,
        options: String,
    ) -> Result<Self> {
        let handle = ProgramHandle::with_source(context, device, program.source())?;
        let failure = match handle.build(&options) {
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
            options,
            log: Log::read(&raw_log, program.source(), device.platform_name()),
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

/// The messages of the checks that failed, without repeats, and without the one on a kernel's whole
/// signature where another names the parameter.
fn explain<'c>(log: &Log, checks: &'c Checks) -> Vec<&'c str> {
    let lines = log.failed_checks.iter().filter_map(|it| it.position());
    let mut messages = Vec::new();
    for message in lines.filter_map(|position| checks.message(position.line())) {
        if !messages.contains(&message) {
            messages.push(message);
        }
    }
    let names_parameter = |message: &&'c str| Some(message.split_once("`, parameter ")?.0);
    let explained: Vec<&str> = messages.iter().filter_map(names_parameter).collect();
    messages.retain(|message| {
        let subject = message.split_once("`: ").map(|(subject, _)| subject);
        subject.is_none_or(|subject| !explained.contains(&subject))
    });
    messages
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
