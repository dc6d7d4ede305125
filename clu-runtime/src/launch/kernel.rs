//! The trait behind every generated kernel.

use clu_driver::BuiltKernel;

use super::{Arguments, Checker, Launch, Range};
#[cfg(feature = "tune")]
use crate::tune::{Report, Tuner};
use crate::{BuildInfo, Event, KernelInfo, ProgramInfo, Queue, Result};

/// A kernel with its arguments. Generated code implements it; import it for the provided methods.
///
/// # What a launch promises
///
/// The compiler checks the types of the arguments, and the runtime that the device compiled the
/// same ones. Nobody can check what the kernel does with them, so the caller promises that every
/// work-item stays inside the buffers, images and local memory it is given, and writes none that it
/// takes as `const`.
///
/// A kernel with a contract (`#pragma clu kernel`) is checked against it at every launch, and has
/// `run` and `run_over` besides. Where the author has vouched for the contract, those are safe.
///
/// Arguments need only live until the call returns: what a queued kernel uses is kept for it.
pub trait Kernel: Sized {
    /// The program that defines it: its source, and the metadata of all its kernels.
    const PROGRAM: &'static ProgramInfo;
    /// Its place in [`ProgramInfo::kernels`].
    const INDEX: usize;
    /// Whether every launch calls [`contract`](Self::contract).
    const HAS_CONTRACT: bool = false;

    /// Passes every argument, in the order of the parameters.
    fn set_arguments(&self, arguments: &mut Arguments<'_>);

    /// Passes the clauses of its contract.
    ///
    /// # Errors
    ///
    /// The first that `checker` gives.
    fn contract(&self, checker: &mut Checker<'_>) -> Result<()> {
        checker.settle(false)
    }

    /// Its name, attributes and parameters.
    fn info() -> &'static KernelInfo {
        &Self::PROGRAM.kernels()[Self::INDEX]
    }

    /// Builds its program for the queue's device and verifies the kernel, as the first launch
    /// would. The result has the options and the log.
    fn build(queue: &Queue) -> Result<&BuildInfo> {
        let program =
            (queue.context()).program_of_kernel(Self::PROGRAM, Self::INDEX, queue.device())?;
        program.kernel(Self::INDEX)?;
        Ok(program.info())
    }

    /// What the queue's device allows this kernel. It builds the program if need be.
    fn limits(queue: &Queue) -> Result<KernelLimits> {
        let kernel = queue
            .context()
            .program_of_kernel(Self::PROGRAM, Self::INDEX, queue.device())?
            .kernel(Self::INDEX)?;
        Ok(KernelLimits::of(kernel))
    }

    /// Enqueues it over `range`, building its program first if need be. It does not wait.
    ///
    /// # Safety
    /// See [what a launch promises](Self#what-a-launch-promises).
    #[inline]
    unsafe fn launch(self, queue: &Queue, range: impl Into<Range>) -> Result<()> {
        // SAFETY: the caller vouches for the kernel.
        unsafe { Launch::new(&self, queue, Some(range.into())).submit() }
    }

    /// Like [`launch`](Self::launch), but it starts only after `wait_for`, and gives an event.
    ///
    /// # Safety
    /// See [what a launch promises](Self#what-a-launch-promises).
    #[inline]
    unsafe fn enqueue(
        self,
        queue: &Queue,
        range: impl Into<Range>,
        wait_for: &[&Event],
    ) -> Result<Event> {
        // SAFETY: the caller vouches for the kernel.
        unsafe { Launch::new(&self, queue, Some(range.into())).enqueue(wait_for) }
    }

    /// Searches for the settings and the work-group size with which `run` is quickest on these
    /// arguments. Its buffers and images end as they began.
    ///
    /// For a kernel whose `run` is not safe, see [`Launch::tune`], which also lists the errors.
    #[cfg(feature = "tune")]
    fn tune(self, queue: &Queue, tuner: &Tuner<'_>) -> Result<Report>
    where
        Self: Vouched,
    {
        // SAFETY: each trial is a launch that `run` could make.
        unsafe { Launch::new(&self, queue, None).vouched().tune(tuner) }
    }

    /// The same for `run_over`.
    #[cfg(feature = "tune")]
    fn tune_over(self, queue: &Queue, range: impl Into<Range>, tuner: &Tuner<'_>) -> Result<Report>
    where
        Self: Vouched,
    {
        let launch = Launch::new(&self, queue, Some(range.into()));
        // SAFETY: each trial is a launch that `run_over` could make.
        unsafe { launch.vouched().tune(tuner) }
    }
}

/// A kernel whose `run` is safe. Generated code implements it.
///
/// # Safety
/// Every [vouched](Launch::vouched) launch that its contract accepts, under any listed settings,
/// keeps [what a launch promises](Kernel#what-a-launch-promises).
#[diagnostic::on_unimplemented(
    message = "nobody has vouched for the contract of `{Self}`",
    note = "give every pointer an extent and say `unsafe(contracts)`, or use the unsafe `clu::Launch::tune`"
)]
pub unsafe trait Vouched: Kernel {}

/// What one device allows one kernel. See [`Kernel::limits`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct KernelLimits {
    /// The most work-items in a work-group.
    pub max_work_group_size: usize,
    /// Work-groups run best at a multiple of this.
    pub preferred_work_group_multiple: usize,
    /// The `reqd_work_group_size` as the device compiled it, which a `-D` option can change.
    pub required_work_group_size: Option<[usize; 3]>,
    /// The bytes of local memory that it uses besides its arguments.
    pub local_memory: u64,
}

impl KernelLimits {
    pub(crate) fn of(kernel: &BuiltKernel<'_>) -> Self {
        Self {
            max_work_group_size: kernel.max_work_group_size(),
            preferred_work_group_multiple: kernel.preferred_work_group_multiple(),
            required_work_group_size: kernel.required_work_group_size(),
            local_memory: kernel.local_memory(),
        }
    }
}
