//! Launches on a queue that has a tuning file. The C runtime takes the same steps.
//!
//! The file only proposes. What it picks is one more launch, which is checked as any other, and
//! the launch as it was given is made if that one is refused.

use clu_driver::debug;

use super::{Launch, Range};
use crate::raw::EventHandle;
use crate::tuning::pick::{Pick, size_class};
use crate::{ErrorKind, Event, Queue, Result};

impl Launch<'_> {
    /// What the queue's tuning has in the place of this launch.
    #[inline(never)]
    pub(super) fn tuned(&self) -> Option<Self> {
        let tuning = self.queue.tuning.as_deref()?;
        let mut own = (tuning.picks.iter().zip(&tuning.queues))
            .filter(|(pick, _)| pick.index == self.index && pick.is_of(self.program))
            .peekable();
        own.peek()?;
        let combination = self.find().ok()?.1;
        let given = self.check_as_given().ok()?;
        let class = size_class(given.global);
        let (pick, queue) = own.find(|(pick, _)| {
            pick.class == class && pick.choices == combination.values() && self.suits(pick, given)
        })?;
        if combination.has_added_source() || (pick.tuned == pick.choices && pick.local.is_none()) {
            return None;
        }
        Some(Self {
            queue: queue.get_or_init(|| self.queue_for(pick)).as_ref()?,
            group: pick.local.or(self.group),
            ..*self
        })
    }

    /// Whether the caller has said how large a work-group is.
    pub(crate) fn states_group(&self) -> bool {
        self.group.is_some() || self.range.is_some_and(|it| it.local.is_some())
    }

    fn suits(&self, pick: &Pick, given: Range) -> bool {
        let keeps_range = self.range.is_none() || pick.allows_own_range;
        (keeps_range || pick.tuned == pick.choices)
            && pick.local.is_none_or(|local| {
                let mut sides = given.global.sides.iter().zip(local.sides);
                // Without a contract, nobody else would refuse a smaller last group.
                !self.states_group()
                    && (self.has_contract || sides.all(|(all, one)| all.is_multiple_of(one)))
            })
    }

    #[cold]
    fn queue_for(&self, pick: &Pick) -> Option<Queue> {
        let queue = self.queue.with_choices(self.program, &pick.tuned);
        if (Launch {
            queue: &queue,
            ..*self
        })
        .find()
        .is_ok()
        {
            return Some(queue);
        }
        let name = self.program.kernels()[self.index].name();
        debug::say(&format!(
            "kernel `{name}` does not build with its tuned settings; the defaults are used"
        ));
        None
    }

    /// Gives `None` unless a tuned launch has reached the device.
    #[inline(never)]
    pub(super) unsafe fn run_tuned(
        &self,
        wait_for: Option<&[&Event]>,
    ) -> Option<Result<Option<EventHandle>>> {
        // SAFETY: the caller vouches for the kernel, as this queue launches it.
        let outcome = unsafe { self.tuned()?.run(wait_for) };
        // Only a watched launch can fail after the driver has taken it.
        let has_run = |error: &crate::Error| {
            self.queue.watch.is_some()
                && matches!(error.kind(), ErrorKind::StrayWrite | ErrorKind::Driver)
                && error.call() != Some("clEnqueueNDRangeKernel")
        };
        (outcome.as_ref().err().is_none_or(has_run)).then_some(outcome)
    }
}
