//! A verified kernel: its limits on one device, and the objects to launch it with.

use std::fmt;
use std::sync::Arc;

use opencl_sys::*;

use super::handles::{KernelHandle, ProgramHandle};
use super::pool::Pool;
use crate::{Error, ErrorKind, KernelInfo, KernelLease, Result};

/// A kernel that a device compiled as it was generated.
pub struct BuiltKernel<'p> {
    objects: Pool,
    program: Arc<ProgramHandle>,
    info: &'p KernelInfo,
    lacks: Vec<bool>,
    name_on_device: String,
    required_work_group_size: Option<[usize; 3]>,
    max_work_group_size: usize,
    preferred_work_group_multiple: usize,
    local_memory: u64,
}

impl<'p> BuiltKernel<'p> {
    /// `first` must have no argument set yet, or its use of local memory would count them.
    pub(super) fn new(
        program: Arc<ProgramHandle>,
        info: &'p KernelInfo,
        lacks: Vec<bool>,
        name_on_device: String,
        first: KernelHandle,
    ) -> Result<Self> {
        let required: [usize; 3] = first.work_group_info(CL_KERNEL_COMPILE_WORK_GROUP_SIZE)?;
        let multiple = first.work_group_info(CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE);
        Ok(Self {
            program,
            info,
            lacks,
            name_on_device,
            required_work_group_size: (!required.contains(&0)).then_some(required),
            max_work_group_size: first.work_group_info(CL_KERNEL_WORK_GROUP_SIZE)?,
            preferred_work_group_multiple: multiple.unwrap_or(1),
            local_memory: first.work_group_info(CL_KERNEL_LOCAL_MEM_SIZE)?,
            objects: Pool::with(first),
        })
    }

    /// Its interface in the variant that was built.
    #[inline]
    pub fn info(&self) -> &'p KernelInfo {
        self.info
    }

    /// Whether this build lacks the parameter at this position.
    #[inline]
    pub fn lacks(&self, parameter: usize) -> bool {
        self.lacks.get(parameter) == Some(&true)
    }

    /// The value that `reqd_work_group_size` has in this build.
    #[inline]
    pub fn required_work_group_size(&self) -> Option<[usize; 3]> {
        self.required_work_group_size
    }

    /// The most work-items in one of its work-groups.
    #[inline]
    pub fn max_work_group_size(&self) -> usize {
        self.max_work_group_size
    }

    /// The number that a fast work-group size is a multiple of.
    pub fn preferred_work_group_multiple(&self) -> usize {
        self.preferred_work_group_multiple
    }

    /// The bytes of local memory that it uses besides its arguments.
    pub fn local_memory(&self) -> u64 {
        self.local_memory
    }

    /// Refuses a launch whose `local` arguments, of this many bytes in all, do not fit beside the
    /// kernel's own local memory. Some drivers would abort.
    #[inline]
    pub fn check_local_memory(&self, arguments: u64) -> Result<()> {
        if self.local_memory.saturating_add(arguments) <= self.program.device().local_memory() {
            return Ok(());
        }
        Err(self.local_memory_error(arguments))
    }

    #[cold]
    fn local_memory_error(&self, arguments: u64) -> Error {
        let (own, device) = (self.local_memory, self.program.device());
        let message = format!(
            "it needs {} bytes of local memory, {arguments} of them for arguments, \
             but {device} has {}",
            own.saturating_add(arguments),
            device.local_memory()
        );
        let error = Error::new(ErrorKind::InvalidArgument, message);
        error
            .with_code(CL_OUT_OF_RESOURCES)
            .with_kernel(self.info.name())
    }

    /// A kernel object that no other thread uses until the lease is dropped. It never waits, and
    /// makes a new object only for a thread's first launch or when all are in use.
    ///
    /// Arguments of an earlier lease may name freed memory, so set every one before enqueueing.
    #[inline]
    pub fn lease(&self) -> Result<KernelLease<'_>> {
        self.objects.lease(|| self.another_object())
    }

    #[cold]
    fn another_object(&self) -> Result<KernelHandle> {
        let gone = || Error::driver("clCreateKernel", CL_INVALID_KERNEL_NAME);
        let object = self.program.kernel(&self.name_on_device);
        let object = object.and_then(|object| object.ok_or_else(gone));
        object.map_err(|error| error.with_kernel(self.info.name()))
    }
}

impl fmt::Debug for BuiltKernel<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("BuiltKernel")
            .field("name", &self.info.name())
            .field("device", self.program.device())
            .finish_non_exhaustive()
    }
}
