//! A launch whose arguments are set, on its way through the ledgers to the driver.

use std::ptr::{null, null_mut};
use std::sync::atomic::Ordering::Relaxed;

use clu_driver::check;
use smallvec::SmallVec;

use super::Extent;
use super::arguments::Unlisted;
use super::limits::Refusal;
use crate::order::{Admission, Pass, Ticket, USUAL_USES, Use};
use crate::raw::EventHandle;
use crate::{Event, Queue, Result, sys};

/// A wait list of up to this many events is passed without an allocation.
const SHORT_WAIT_LIST: usize = 16;

/// Whether the passes for `ticket` still hold. The caller has the queue's tail.
#[inline]
pub(super) fn holds(ticket: Ticket, queue: &Queue) -> bool {
    ticket == queue.timeline.current() || ticket == Ticket::NONE
}

/// A kernel object with all its arguments set, and a range that has work-items.
pub(super) struct Ready<'a> {
    pub queue: &'a Queue,
    pub object: sys::cl_kernel,
    pub is_vouched: bool,
    pub refusal: Refusal<'a>,
}

impl Ready<'_> {
    /// Enqueues it through the ledgers of the objects that have no pass. Gives `None`, and does
    /// not enqueue it, if the passes of the others no longer hold.
    #[inline(never)]
    pub unsafe fn enter(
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
        uses.extend(self.uses(unlisted));
        let mut admission = Admission::new(timeline, &uses);
        // With a mark, other queues wait for this launch and no later one. It gets one if it has
        // an event anyway, or if its memory comes from another queue and is likely to go back.
        let is_marked =
            admission.prepare()? || (wait_for.is_some() && timeline.has_company.load(Relaxed));
        let mut tail = timeline.tail();
        if !holds(ticket, self.queue) {
            return Ok(None);
        }
        tail.note_command();
        // SAFETY: the events are live, and the caller vouches for the kernel.
        let event = unsafe { self.enqueue(&events, is_marked || wait_for.is_some()) }?;
        let ticket = timeline.current();
        admission.record(ticket, (!is_marked).then(|| Pass::of(timeline, ticket)));
        if let (Some(event), true) = (&event, is_marked) {
            tail.mark(event);
        }
        Ok(Some(event))
    }

    #[inline]
    pub fn uses<'u>(&'u self, unlisted: &'u Unlisted) -> impl Iterator<Item = Use<'u>> {
        unlisted.iter().map(|(region, intent, index)| {
            let mut used = region.using_all(*intent);
            used.parameter = Some(self.refusal.parameters[*index].name());
            used.is_strict = self.is_vouched;
            used
        })
    }

    #[inline(always)]
    pub unsafe fn enqueue(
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
