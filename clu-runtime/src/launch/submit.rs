//! Handing a launch to the driver.

use std::ptr::{null, null_mut};
use std::sync::atomic::Ordering::Relaxed;

use clu_driver::{BuiltKernel, check};
use smallvec::SmallVec;

use super::arguments::Unlisted;
use super::limits::{Refusal, check_group_count};
use super::{Arguments, Extent, Kernel, Range};
use crate::order::{Admission, Pass, Ticket, USUAL_USES, Use};
use crate::raw::EventHandle;
use crate::{Event, KernelInfo, ProgramInfo, Queue, Result, invalid, sys};

/// A wait list of up to this many events is passed without an allocation.
const SHORT_WAIT_LIST: usize = 16;

/// Lets one copy of the launch code serve every kernel.
trait SetArguments {
    fn set(&self, arguments: &mut Arguments<'_>);
}

impl<K: Kernel> SetArguments for K {
    fn set(&self, arguments: &mut Arguments<'_>) {
        self.set_arguments(arguments);
    }
}

pub(super) struct Launch<'a> {
    queue: &'a Queue,
    program: &'static ProgramInfo,
    index: usize,
    arguments: &'a dyn SetArguments,
}

impl<'a> Launch<'a> {
    #[inline]
    pub fn of<K: Kernel>(kernel: &'a K, queue: &'a Queue) -> Self {
        Self {
            queue,
            program: K::PROGRAM,
            index: K::INDEX,
            arguments: kernel,
        }
    }

    /// Gives an event if there is a wait list, even an empty one, and the range has work-items.
    pub unsafe fn run(
        &self,
        range: Range,
        wait_for: Option<&[&Event]>,
    ) -> Result<Option<EventHandle>> {
        let Some(info) = self.program.kernels().get(self.index) else {
            let message = format!(
                "{} has no kernel number {}",
                self.program.name(),
                self.index
            );
            return Err(invalid(sys::CL_INVALID_KERNEL, message));
        };
        let program = self
            .queue
            .context()
            .program(self.program, self.queue.device())?;
        let kernel = program.kernel(self.index)?;
        // SAFETY: the caller vouches for the kernel.
        unsafe { self.submit(kernel, info, range, wait_for) }
            .map_err(|error| error.with_kernel(info.name()))
    }

    #[inline]
    unsafe fn submit(
        &self,
        kernel: &BuiltKernel,
        info: &KernelInfo,
        mut range: Range,
        wait_for: Option<&[&Event]>,
    ) -> Result<Option<EventHandle>> {
        let (queue, parameters) = (self.queue, info.parameters());
        let items = range.settle(kernel.required_work_group_size())?;
        check_group_count(&mut range, items, kernel, queue.device())?;
        let lease = kernel.lease()?;
        let mut ticket = queue.timeline.current();
        loop {
            let mut unlisted = Unlisted::new();
            // SAFETY: the kernel was verified against `info`, and the lease makes it ours alone.
            let mut arguments =
                unsafe { Arguments::new(queue, lease.as_raw(), parameters, ticket, &mut unlisted) };
            self.arguments.set(&mut arguments);
            arguments.finish(kernel)?;
            if items == 0 {
                return Ok(None);
            }
            let ready = Ready {
                queue,
                object: lease.as_raw(),
                refusal: Refusal {
                    kernel,
                    device: queue.device(),
                    parameters,
                    range: &range,
                    constant: arguments.constant,
                },
            };
            if unlisted.is_empty() && wait_for.is_none() {
                let _tail = queue.timeline.tail();
                if holds(ticket, queue) {
                    // SAFETY: the caller vouches for the kernel.
                    return unsafe { ready.enqueue(&[], false) };
                }
            // SAFETY: as above.
            } else if let Some(event) = unsafe { ready.enter(&unlisted, ticket, wait_for) }? {
                return Ok(event);
            }
            // Another thread has ended the passes. Without any, the second try cannot fail so.
            ticket = Ticket::NONE;
        }
    }
}

/// Whether the passes for `ticket` still hold. The caller has the queue's tail.
#[inline]
fn holds(ticket: Ticket, queue: &Queue) -> bool {
    ticket == queue.timeline.current() || ticket == Ticket::NONE
}

/// A kernel object with all its arguments set, and a range that has work-items.
struct Ready<'a> {
    queue: &'a Queue,
    object: sys::cl_kernel,
    refusal: Refusal<'a>,
}

impl Ready<'_> {
    /// Enqueues it through the ledgers of the objects that have no pass. Gives `None`, and does
    /// not enqueue it, if the passes of the others no longer hold.
    #[inline(never)]
    unsafe fn enter(
        &self,
        unlisted: &Unlisted,
        ticket: Ticket,
        wait_for: Option<&[&Event]>,
    ) -> Result<Option<Option<EventHandle>>> {
        let timeline = &self.queue.timeline;
        let mut events = SmallVec::<[sys::cl_event; SHORT_WAIT_LIST]>::new();
        for event in wait_for.unwrap_or_default() {
            events.push(event.prepare_for(self.queue)?.as_raw());
        }
        let mut uses = SmallVec::<[Use<'_>; USUAL_USES]>::new();
        uses.extend(unlisted.iter().map(|(region, intent, index)| {
            let mut used = region.using_all(*intent);
            used.parameter = Some(self.refusal.parameters[*index].name());
            used
        }));
        let mut admission = Admission::new(timeline, &uses);
        // With a mark, other queues wait for this launch and no later one. It gets one if it has
        // an event anyway, or if its memory comes from another queue and is likely to go back.
        let is_marked =
            admission.prepare()? || (wait_for.is_some() && timeline.has_company.load(Relaxed));
        let mut tail = timeline.tail();
        if !holds(ticket, self.queue) {
            return Ok(None);
        }
        // SAFETY: the events are live, and the caller vouches for the kernel.
        let event = unsafe { self.enqueue(&events, is_marked || wait_for.is_some()) }?;
        let ticket = timeline.current();
        admission.record(ticket, (!is_marked).then(|| Pass::of(timeline, ticket)));
        if let (Some(event), true) = (&event, is_marked) {
            tail.mark(event);
        }
        Ok(Some(event))
    }

    #[inline(always)]
    unsafe fn enqueue(
        &self,
        events: &[sys::cl_event],
        wants_event: bool,
    ) -> Result<Option<EventHandle>> {
        const CALL: &str = "clEnqueueNDRangeKernel";
        let (context, range) = (self.queue.context(), self.refusal.range);
        let pointer =
            |extent: &Option<Extent>| extent.as_ref().map_or(null(), |it| it.sides.as_ptr());
        // SAFETY: every argument is set, the extents have the same dimensions, and the caller
        // vouches for the events and for what the kernel does.
        let enqueue = |event| unsafe {
            (context.api().clEnqueueNDRangeKernel)(
                self.queue.timeline.commands.as_raw(),
                self.object,
                range.global.as_slice().len() as u32,
                pointer(&range.offset),
                range.global.sides.as_ptr(),
                pointer(&range.local),
                events.len() as u32,
                if events.is_empty() {
                    null()
                } else {
                    events.as_ptr()
                },
                event,
            )
        };
        let outcome = match wants_event {
            true => EventHandle::enqueue(context, CALL, enqueue).map(Some),
            false => check(CALL, enqueue(null_mut())).map(|()| None),
        };
        outcome.map_err(|error| self.refusal.explain(error))
    }
}
