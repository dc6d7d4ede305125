//! A program that is built for one device, and the verdict on each of its kernels.

use std::collections::HashMap;
use std::fmt;
use std::sync::{Arc, OnceLock};

use opencl_sys::cl_program;

use super::bundle::{Checks, UNCONFIRMED};
use super::compile::compile;
use super::handles::{KernelHandle, ProgramHandle};
use super::log::Log;
use super::{BuiltKernel, arguments};
use crate::{
    BuildInfo, BuildStatus, Context, Device, Error, ErrorKind, KernelInfo, ProgramInfo, Result,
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
    handle: Arc<ProgramHandle>,
    program: &'p ProgramInfo,
    pub(super) info: BuildInfo,
    raw_log: String,
    unconfirmed: OnceLock<HashMap<String, String>>,
}

#[derive(Default)]
struct Slot<'p> {
    verdict: OnceLock<Verdict>,
    kernel: OnceLock<Result<BuiltKernel<'p>>>,
}

impl<'p> BuiltProgram<'p> {
    /// Builds `program` with the options of `context`, which does not keep it.
    ///
    /// # Errors
    ///
    /// If the source does not compile, or its appended checks fail.
    pub fn from_source(
        context: &Context,
        device: &Device,
        program: &'p ProgramInfo,
    ) -> Result<Self> {
        let built = compile(context, device, program)?;
        Ok(Self::new(built.handle, program, built.info, built.raw_log))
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
            log: Log::read(&findings.log, program.source(), device.platform_name()),
            provenance: Default::default(),
        };
        let mut built = Self::new(handle, program, info, findings.log);
        for (slot, verdict) in built.kernels.iter_mut().zip(findings.verdicts) {
            slot.verdict = verdict.into();
        }
        Ok(built)
    }

    fn new(
        handle: ProgramHandle,
        program: &'p ProgramInfo,
        info: BuildInfo,
        raw_log: String,
    ) -> Self {
        Self {
            kernels: program.kernels().iter().map(|_| Slot::default()).collect(),
            handle: Arc::new(handle),
            program,
            info,
            raw_log,
            unconfirmed: OnceLock::new(),
        }
    }

    /// The device, options and log of the build.
    pub fn info(&self) -> &BuildInfo {
        &self.info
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
        let verdicts = self.kernels.iter().enumerate().map(|(index, slot)| {
            if let Some(verdict) = slot.verdict.get() {
                return Ok(verdict.clone());
            }
            let kernel = &self.program.kernels()[index];
            let found = self.find(kernel)?;
            let object = found.as_ref().map(|(_, object)| object);
            self.verdict(slot, kernel, object).cloned()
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
        let object = found.as_ref().map(|(_, object)| object);
        let error = match (self.verdict(slot, kernel, object).map_err(named)?, found) {
            (Verdict::Usable, Some((name, object))) => {
                let handle = Arc::clone(&self.handle);
                return BuiltKernel::new(handle, kernel, name, object).map_err(named);
            }
            (Verdict::Mismatch(message), _) => Error::mismatch(message),
            _ if self.handle.lists(kernel.name()) => Error::new(
                ErrorKind::MissingKernel,
                "the driver compiled it, but cannot create it; likely cause: it calls a function \
                 that this device does not define",
            ),
            _ => Error::new(
                ErrorKind::MissingKernel,
                format!(
                    "this device compiled `{}` without it; likely cause: it is under an #if \
                     that is false here, such as one on an extension",
                    self.program.name()
                ),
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

    fn verdict<'s>(
        &self,
        slot: &'s Slot<'p>,
        kernel: &KernelInfo,
        object: Option<&KernelHandle>,
    ) -> Result<&'s Verdict> {
        if let Some(verdict) = slot.verdict.get() {
            return Ok(verdict);
        }
        let Some(object) = object else {
            return Ok(slot.verdict.get_or_init(|| Verdict::Absent));
        };
        let mut faults: Vec<String> = arguments::compare(kernel, object)?.into_iter().collect();
        let unconfirmed = || Checks::new(self.program.source()).unconfirmed();
        if let Some(message) = self.unconfirmed.get_or_init(unconfirmed).get(kernel.name()) {
            let marker = format!("{UNCONFIRMED}{}", kernel.name());
            faults.extend(self.handle.kernel(&marker)?.map(|_| message.clone()));
        }
        Ok(slot.verdict.get_or_init(|| match faults.as_slice() {
            [] => Verdict::Usable,
            faults => Verdict::Mismatch(faults.join("\n")),
        }))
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
