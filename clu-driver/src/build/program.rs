//! A program that is built for one device, and the verdict on each of its kernels.

use std::fmt;
use std::sync::{Arc, OnceLock};

use clu_interface::{PRESENCE_KERNEL_PREFIX, Subject};
use opencl_sys::cl_program;

use super::checks::{Checks, first_release};
use super::compile::compile;
use super::handles::{KernelHandle, ProgramHandle};
use super::log::Log;
use super::{BuiltKernel, Mismatch, arguments};
use crate::{
    BuildInfo, BuildStatus, Combination, Context, Device, Error, ErrorKind, KernelInfo,
    ProgramInfo, Result,
};

/// Whether a kernel, as a device compiled it, is the one that its wrapper was generated for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It is.
    Usable,
    /// The device compiled no kernel of that name.
    Absent,
    /// It differs or cannot be confirmed; the text says how, and names the kernel.
    Mismatch(String),
}

/// What a build from source shows, and a build from its binary may not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Findings {
    /// The options of the build that succeeded.
    pub options: String,
    /// The log as the driver wrote it.
    pub log: String,
    /// One for each kernel, in order.
    pub verdicts: Vec<Verdict>,
}

/// A program that is built for one device. Each kernel is verified when it is first asked for.
pub struct BuiltProgram<'p> {
    kernels: Box<[Slot<'p>]>,
    pub(super) handle: Arc<ProgramHandle>,
    program: &'p ProgramInfo,
    combination: Combination<'p>,
    pub(super) info: BuildInfo,
    raw_log: String,
    checks: OnceLock<Checks<'p>>,
}

#[derive(Default)]
struct Slot<'p> {
    /// `None` if the kernel is absent.
    mismatches: OnceLock<Option<Vec<Mismatch>>>,
    kernel: OnceLock<Result<BuiltKernel<'p>>>,
}

impl<'p> BuiltProgram<'p> {
    /// Builds `program` as `context` [would](Context::combination), which does not keep it.
    ///
    /// # Errors
    ///
    /// If the source does not compile, or a check that concerns all its kernels fails.
    pub fn from_source(
        context: &Context,
        device: &Device,
        program: &'p ProgramInfo,
    ) -> Result<Self> {
        Self::part_from_source(context, device, program, 0)
    }

    /// The same for one of the [parts](Combination::parts) of a split program.
    ///
    /// # Errors
    ///
    /// As for [`from_source`](Self::from_source).
    pub fn part_from_source(
        context: &Context,
        device: &Device,
        program: &'p ProgramInfo,
        part: usize,
    ) -> Result<Self> {
        Self::compile(context, device, context.combination(program)?.only(part))
    }

    pub(super) fn compile(
        context: &Context,
        device: &Device,
        combination: Combination<'p>,
    ) -> Result<Self> {
        let (attempt, checks) = compile(context, device, &combination)?;
        let mut built = Self::new(attempt.handle, combination, attempt.info, attempt.raw_log);
        built.checks = checks.map_or_else(OnceLock::new, OnceLock::from);
        Ok(built)
    }

    /// Restores a program from its [`binary`](Self::binary) and its [`findings`](Self::findings).
    ///
    /// # Errors
    ///
    /// If the driver refuses the binary.
    ///
    /// # Safety
    ///
    /// Both must come, unaltered, from a build of `program` with the same options, for such a
    /// device and driver. Drivers crash on damaged binaries, and the verdicts are trusted.
    pub unsafe fn from_binary(
        context: &Context,
        device: &Device,
        program: &'p ProgramInfo,
        binary: &[u8],
        findings: Findings,
    ) -> Result<Self> {
        // SAFETY: the contract is the same.
        unsafe {
            Self::restore(
                context,
                device,
                context.combination(program)?,
                binary,
                findings,
            )
        }
    }

    /// # Safety
    ///
    /// That of [`from_binary`](Self::from_binary).
    pub(super) unsafe fn restore(
        context: &Context,
        device: &Device,
        combination: Combination<'p>,
        binary: &[u8],
        findings: Findings,
    ) -> Result<Self> {
        let program = combination.program();
        if findings.verdicts.len() != program.kernels().len() {
            let message = format!("the binary has other kernels than `{}`", program.name());
            return Err(Error::new(ErrorKind::InvalidArgument, message));
        }
        // SAFETY: the caller vouches for the binary.
        let handle = unsafe { ProgramHandle::with_binary(context, device, binary) }?;
        let options = findings.options;
        handle.build(&options)?;
        let info = BuildInfo {
            device: device.clone(),
            status: BuildStatus::Succeeded,
            options,
            choices: combination.to_string(),
            log: Log::read(&findings.log, &combination.source(), device.platform_name()),
            provenance: Default::default(),
        };
        let mut built = Self::new(handle, combination, info, findings.log);
        for (slot, verdict) in built.kernels.iter_mut().zip(findings.verdicts) {
            slot.mismatches = OnceLock::from(match verdict {
                Verdict::Usable => Some(Vec::new()),
                Verdict::Absent => None,
                Verdict::Mismatch(text) => Some(vec![first_release::read_verdict(&text)]),
            });
        }
        Ok(built)
    }

    fn new(
        handle: ProgramHandle,
        combination: Combination<'p>,
        info: BuildInfo,
        raw_log: String,
    ) -> Self {
        let program = combination.program();
        Self {
            kernels: program.kernels().iter().map(|_| Slot::default()).collect(),
            handle: Arc::new(handle),
            program,
            combination,
            info,
            raw_log,
            checks: OnceLock::new(),
        }
    }

    /// The device, options and log of the build.
    pub fn info(&self) -> &BuildInfo {
        &self.info
    }

    /// The values of its choices, and all else that it was built with.
    #[inline]
    pub fn combination(&self) -> &Combination<'p> {
        &self.combination
    }

    /// The `cl_program`, valid while this program lives.
    pub fn as_raw(&self) -> cl_program {
        self.handle.as_raw()
    }

    /// The driver's binary. Some drivers take seconds to make it.
    pub fn binary(&self) -> Result<Vec<u8>> {
        self.handle.binary()
    }

    /// Verifies every kernel.
    pub fn findings(&self) -> Result<Findings> {
        let verdicts = self
            .kernels
            .iter()
            .zip(self.program.kernels())
            .map(|(slot, kernel)| {
                let mismatches = match slot.mismatches.get() {
                    Some(known) => known.as_deref(),
                    None => self.verify(slot, kernel, self.find(kernel)?.as_ref())?,
                };
                Ok(match mismatches {
                    None => Verdict::Absent,
                    Some([]) => Verdict::Usable,
                    Some(some) => Verdict::Mismatch(
                        Error::mismatch(Some(kernel.name()), some.to_vec()).summary(),
                    ),
                })
            });
        Ok(Findings {
            options: self.info.options.clone(),
            log: self.raw_log.clone(),
            verdicts: verdicts.collect::<Result<_>>()?,
        })
    }

    /// The kernel at this position in [`ProgramInfo::kernels`].
    ///
    /// # Errors
    ///
    /// If the device compiled no such kernel, or another than was generated. That is remembered,
    /// and does not affect the other kernels.
    #[inline]
    pub fn kernel(&self, index: usize) -> Result<&BuiltKernel<'p>> {
        let Some(slot) = self.kernels.get(index) else {
            let message = format!("`{}` has no kernel number {index}", self.program.name());
            return Err(Error::new(ErrorKind::InvalidArgument, message));
        };
        let kernel = slot.kernel.get_or_init(|| self.create(slot, index));
        kernel.as_ref().map_err(Error::clone)
    }

    #[cold]
    fn create(&self, slot: &Slot<'p>, index: usize) -> Result<BuiltKernel<'p>> {
        let kernel = &self.program.kernels()[index];
        let named = |error: Error| error.with_kernel(kernel.name());
        let found = self.find(kernel).map_err(named)?;
        let error = match (
            self.verify(slot, kernel, found.as_ref()).map_err(named)?,
            found,
        ) {
            (Some([]), Some((name, object))) => {
                let handle = Arc::clone(&self.handle);
                let lacks = self.lacking(kernel).map_err(named)?;
                return BuiltKernel::new(handle, kernel, lacks, name, object).map_err(named);
            }
            (Some(some @ [_, ..]), _) => Error::mismatch(Some(kernel.name()), some.to_vec()),
            _ if self.handle.lists(kernel.name()) => Error::new(
                ErrorKind::MissingKernel,
                "the driver compiled it, but cannot create it; likely cause: it calls a function \
                 that this device does not define",
            ),
            _ => Error::new(
                ErrorKind::MissingKernel,
                match (self.program.name(), kernel.condition()) {
                    (file, Some(condition)) => {
                        format!("this build of `{file}` lacks it: it exists only if {condition}")
                    }
                    (file, None) => format!(
                        "this device compiled `{file}` without it; likely cause: it is under an #if \
                         that is false here, such as one on an extension"
                    ),
                },
            ),
        };
        Err(named(error).with_build(self.info.clone()))
    }

    /// A first kernel object, and its name on the device: PoCL renames the namesakes of built-in
    /// functions.
    fn find(&self, kernel: &KernelInfo) -> Result<Option<(String, KernelHandle)>> {
        for prefix in ["", arguments::RENAMED] {
            let name = format!("{prefix}{}", kernel.name());
            if let Some(object) = self.handle.kernel(&name)? {
                return Ok(Some((name, object)));
            }
        }
        Ok(None)
    }

    /// For each parameter, whether this build lacks it; empty if no build lacks any.
    fn lacking(&self, kernel: &KernelInfo) -> Result<Vec<bool>> {
        let markers = kernel.parameters().iter().map(|it| it.presence());
        if markers.clone().all(|it| it.is_none()) {
            return Ok(Vec::new());
        }
        let lacks = |(marker, _)| {
            let name = format!("{PRESENCE_KERNEL_PREFIX}{marker}");
            Ok(self.handle.kernel(&name)?.is_none())
        };
        markers.map(|it| it.map_or(Ok(false), lacks)).collect()
    }

    /// How the kernel that was `found` differs from the generated one; `None` if it is absent.
    fn verify<'s>(
        &self,
        slot: &'s Slot<'p>,
        kernel: &'p KernelInfo,
        found: Option<&(String, KernelHandle)>,
    ) -> Result<Option<&'s [Mismatch]>> {
        if let Some(known) = slot.mismatches.get() {
            return Ok(known.as_deref());
        }
        let mismatches = found
            .map(|(_, object)| self.compare(kernel, object))
            .transpose()?;
        Ok(slot.mismatches.get_or_init(|| mismatches).as_deref())
    }

    fn compare(&self, kernel: &'p KernelInfo, object: &KernelHandle) -> Result<Vec<Mismatch>> {
        let checks = self
            .checks
            .get_or_init(|| Checks::read(self.program.source()));
        let failed = checks.mismatches(Subject::Kernel(kernel.name()));
        let mut mismatches = Vec::new();
        if !failed.iter().any(Mismatch::names_parameter) {
            mismatches.extend(arguments::compare(kernel, &self.lacking(kernel)?, object)?);
        }
        mismatches.extend(failed);
        let exists = |marker: &str| Ok(self.handle.kernel(marker)?.is_some());
        mismatches.extend(checks.marked(kernel.name(), exists)?);
        Ok(mismatches)
    }
}

impl fmt::Debug for BuiltProgram<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("BuiltProgram")
            .field("name", &self.program.name())
            .field("info", &self.info)
            .finish_non_exhaustive()
    }
}
