//! The trait behind every generated kernel.

use std::ptr::{null, null_mut};

use clu_driver::{BuiltKernel, check};

use super::limits::{Refusal, check_group_count};
use super::{Arguments, Extent, Range};
use crate::raw::EventHandle;
use crate::{BuildInfo, Event, KernelInfo, ProgramInfo, Queue, Result, invalid, sys};

/// A wait list of up to this many events is passed without an allocation.
const SHORT_WAIT_LIST: usize = 16;

/// A kernel with its arguments. Generated code implements it; import it for the provided methods.
///
/// # What a launch promises
///
/// The compiler checks the types of the arguments, and the runtime that the device compiled the
/// same ones. Nobody can check what the kernel does with them, so the caller promises that:
///
/// - every work-item stays inside the buffers, images and local memory it is given, and writes
///   none that it takes as `const`;
/// - until the kernel has ended, no other queue maps or writes the memory that it uses, or reads
///   what it writes. Order queues with [`enqueue`](Self::enqueue) and [`Queue::wait_for`].
///
/// Arguments need only live until the call returns: what a queued kernel uses is kept for it.
pub trait Kernel: Sized {
    /// The program that defines it: its source, and the metadata of all its kernels.
    const PROGRAM: &'static ProgramInfo;
    /// Its place in [`ProgramInfo::kernels`].
    const INDEX: usize;

    /// Passes every argument, in the order of the parameters.
    fn set_arguments(&self, arguments: &mut Arguments<'_>);

    /// Its name, attributes and parameters.
    fn info() -> &'static KernelInfo {
        &Self::PROGRAM.kernels()[Self::INDEX]
    }

    /// Builds its program for the queue's device and verifies the kernel, as the first launch
    /// would. The result has the options and the log.
    fn build(queue: &Queue) -> Result<&BuildInfo> {
        let program = queue.context().program(Self::PROGRAM, queue.device())?;
        program.kernel(Self::INDEX)?;
        Ok(program.info())
    }

    /// What the queue's device allows this kernel. It builds the program if need be.
    fn limits(queue: &Queue) -> Result<KernelLimits> {
        let kernel = queue
            .context()
            .program(Self::PROGRAM, queue.device())?
            .kernel(Self::INDEX)?;
        Ok(KernelLimits {
            max_work_group_size: kernel.max_work_group_size(),
            preferred_work_group_multiple: kernel.preferred_work_group_multiple(),
            required_work_group_size: kernel.required_work_group_size(),
            local_memory: kernel.local_memory(),
        })
    }

    /// Enqueues it over `range`, building its program first if need be. It does not wait.
    ///
    /// # Safety
    /// See [what a launch promises](Self#what-a-launch-promises).
    #[inline]
    unsafe fn launch(self, queue: &Queue, range: impl Into<Range>) -> Result<()> {
        // SAFETY: the caller vouches for the kernel.
        unsafe { Launch::of(&self, queue).run(range.into(), None) }.map(drop)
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
        let event = unsafe { Launch::of(&self, queue).run(range.into(), Some(wait_for)) }?;
        event.map_or_else(
            || queue.wait_for(wait_for),
            |handle| Ok(queue.event(handle)),
        )
    }
}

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

/// Lets one copy of the launch code serve every kernel.
trait SetArguments {
    fn set(&self, arguments: &mut Arguments<'_>);
}

impl<K: Kernel> SetArguments for K {
    fn set(&self, arguments: &mut Arguments<'_>) {
        self.set_arguments(arguments);
    }
}

struct Launch<'a> {
    queue: &'a Queue,
    program: &'static ProgramInfo,
    index: usize,
    arguments: &'a dyn SetArguments,
}

impl<'a> Launch<'a> {
    #[inline]
    fn of<K: Kernel>(kernel: &'a K, queue: &'a Queue) -> Self {
        Self {
            queue,
            program: K::PROGRAM,
            index: K::INDEX,
            arguments: kernel,
        }
    }

    /// Gives an event if there is a wait list, even an empty one, and the range has work-items.
    unsafe fn run(&self, range: Range, wait_for: Option<&[&Event]>) -> Result<Option<EventHandle>> {
        let Some(info) = self.program.kernels().get(self.index) else {
            let message = format!(
                "{} has no kernel number {}",
                self.program.name(),
                self.index
            );
            return Err(invalid(sys::CL_INVALID_KERNEL, message));
        };
        let kernel = self
            .queue
            .context()
            .program(self.program, self.queue.device())?
            .kernel(self.index)?;
        // SAFETY: the caller vouches for the kernel.
        unsafe { self.submit(kernel, info, range, wait_for) }
            .map_err(|error| error.with_kernel(info.name()))
    }

    unsafe fn submit(
        &self,
        kernel: &BuiltKernel,
        info: &KernelInfo,
        mut range: Range,
        wait_for: Option<&[&Event]>,
    ) -> Result<Option<EventHandle>> {
        let (device, parameters) = (self.queue.device(), info.parameters());
        let items = range.settle(kernel.required_work_group_size())?;
        check_group_count(&mut range, items, kernel, device)?;
        let lease = kernel.lease()?;
        // SAFETY: the kernel was verified against `info`, and the lease makes it ours alone.
        let mut arguments = unsafe { Arguments::new(self.queue, lease.as_raw(), parameters) };
        self.arguments.set(&mut arguments);
        arguments.finish(kernel)?;
        if items == 0 {
            return Ok(None);
        }

        const CALL: &str = "clEnqueueNDRangeKernel";
        let enqueue = |events: &[sys::cl_event], event| {
            let pointer = |extent: &Option<Extent>| {
                extent
                    .as_ref()
                    .map_or(null(), |extent| extent.as_slice().as_ptr())
            };
            let global = range.global.as_slice();
            // SAFETY: every argument is set, the extents have the same dimensions, the events are
            // live, and the caller vouches for what the kernel does.
            unsafe {
                (self.queue.context().api().clEnqueueNDRangeKernel)(
                    self.queue.commands.as_raw(),
                    lease.as_raw(),
                    global.len() as u32,
                    pointer(&range.offset),
                    global.as_ptr(),
                    pointer(&range.local),
                    events.len() as u32,
                    if events.is_empty() {
                        null()
                    } else {
                        events.as_ptr()
                    },
                    event,
                )
            }
        };
        let outcome = match wait_for {
            None => check(CALL, enqueue(&[], null_mut())).map(|()| None),
            Some(events) => self.with_wait_list(events, |events| {
                EventHandle::enqueue(self.queue.context(), CALL, |event| enqueue(events, event))
                    .map(Some)
            })?,
        };
        outcome.map_err(|error| {
            let refusal = Refusal {
                kernel,
                device,
                parameters,
                range: &range,
                constant: arguments.constant,
            };
            refusal.explain(error)
        })
    }

    fn with_wait_list<R>(
        &self,
        events: &[&Event],
        call: impl FnOnce(&[sys::cl_event]) -> R,
    ) -> Result<R> {
        let (mut short, mut long) = ([null_mut(); SHORT_WAIT_LIST], Vec::new());
        let list = short.get_mut(..events.len()).unwrap_or_else(|| {
            long.resize(events.len(), null_mut());
            &mut long
        });
        for (slot, event) in list.iter_mut().zip(events) {
            *slot = event.prepare_for(self.queue)?.as_raw();
        }
        Ok(call(list))
    }
}
