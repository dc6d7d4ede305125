//! Checking, ordering, enqueueing and recording a command as one step.

use std::slice;
use std::sync::{Arc, MutexGuard};

use clu_driver::sys::cl_bool;
use clu_driver::{Quirk, debug};
use smallvec::SmallVec;

use super::ledger::{Entries, Ledger};
use super::timed::timed;
use super::{Intent, Pass, Ticket, Timeline, Use};
use crate::raw::{CommandQueue, EventHandle, abort_if_lost, has_remote_device};
use crate::{Event, Queue, Result};

/// A command on up to this many objects is admitted without an allocation.
pub(crate) const USUAL_USES: usize = 16;

/// Up to about this many bytes, NVIDIA's write gains nothing from a blocking call.
const SMALL_WRITE: usize = 64 << 10;

/// The right to enqueue one command. It holds the ledgers of all that the command uses.
pub(crate) struct Admission<'a> {
    timeline: &'a Arc<Timeline>,
    uses: &'a [Use<'a>],
    /// By the address of the ledger.
    ledgers: SmallVec<[(*const Ledger, MutexGuard<'a, Entries>); USUAL_USES]>,
}

impl<'a> Admission<'a> {
    #[inline]
    pub fn new(timeline: &'a Arc<Timeline>, uses: &'a [Use<'a>]) -> Self {
        let mut admission = Self {
            timeline,
            uses,
            ledgers: SmallVec::new(),
        };
        let mut ledgers: SmallVec<[&Arc<Ledger>; USUAL_USES]> = SmallVec::new();
        ledgers.extend(uses.iter().map(|used| &used.region.ledger));
        ledgers.sort_unstable_by_key(|ledger| Arc::as_ptr(ledger));
        ledgers.dedup_by_key(|ledger| Arc::as_ptr(ledger));
        (admission.ledgers).extend(ledgers.iter().map(|it| (Arc::as_ptr(it), it.lock())));
        admission
    }

    fn entries(&mut self, used: &Use<'_>) -> &mut Entries {
        let wanted = Arc::as_ptr(&used.region.ledger);
        let index = self.ledgers.partition_point(|(ledger, _)| *ledger < wanted);
        &mut self.ledgers[index].1
    }

    /// Refuses the command if a mapping is in its way, and else makes its queue wait for the
    /// conflicting commands of others. Tells whether there were any.
    pub fn prepare(&mut self) -> Result<bool> {
        let (timeline, uses) = (self.timeline, self.uses);
        // Mostly no other queue and no mapping has been near.
        if self
            .ledgers
            .iter()
            .all(|(_, entries)| entries.is_private_to(timeline))
        {
            return Ok(false);
        }
        for used in uses {
            self.entries(used).refuse_mapped(used, used.intent)?;
        }
        uses.iter().try_fold(false, |has_followed, used| {
            Ok(self.entries(used).order(timeline, used)? | has_followed)
        })
    }

    /// Enters the command under `ticket`. With a `pass`, more launches under that ticket may use
    /// the same objects; this one then used all of each.
    pub fn record(&mut self, ticket: Ticket, pass: Option<Pass>) {
        let timeline = self.timeline;
        for used in self.uses {
            let entries = self.entries(used);
            entries.record(timeline, used, ticket);
            if let (Some(pass), false) = (pass, entries.has_mappings()) {
                used.region.give_pass(pass, used.intent);
            }
        }
    }

    /// `command` is told whether the queue is idle. It runs under locks, so it may block only then.
    fn enqueue(
        &mut self,
        command: impl FnOnce(&CommandQueue, bool) -> Result<EventHandle>,
    ) -> Result<(Ticket, EventHandle)> {
        self.prepare()?;
        let mut tail = self.timeline.tail();
        let command = |commands: &CommandQueue| command(commands, tail.is_idle());
        let event = match debug::modes().profile {
            true => timed(&self.timeline.commands, self.uses, command),
            false => command(&self.timeline.commands),
        }?;
        let ticket = tail.mark(&event);
        self.record(ticket, None);
        Ok((ticket, event))
    }
}

impl Queue {
    /// Enqueues a command that makes these uses.
    pub(crate) fn issue(
        &self,
        uses: &[Use<'_>],
        command: impl FnOnce(&CommandQueue) -> Result<EventHandle>,
    ) -> Result<Event> {
        let (_, event) = Admission::new(&self.timeline, uses).enqueue(|it, _| command(it))?;
        Ok(self.event(event))
    }

    /// Enqueues a transfer and blocks until it has ended, so it may use borrowed host memory.
    /// `command` is told whether to make a blocking call.
    pub(crate) fn complete(
        &self,
        used: Use<'_>,
        command: impl FnOnce(&CommandQueue, cl_bool) -> Result<EventHandle>,
    ) -> Result<()> {
        let would_block = (used.intent == Intent::Read || used.bytes.len() > SMALL_WRITE)
            && self.device().has_quirk(Quirk::CopiesFasterBlocking);
        let uses = [used];
        // Only an idle queue gets a blocking call. And a host that dies during the earlier
        // commands is then a plain error.
        if would_block || has_remote_device(&self.context) {
            Admission::new(&self.timeline, &uses).prepare()?;
            self.finish()?;
        }
        let (ticket, event) = Admission::new(&self.timeline, &uses)
            .enqueue(|it, is_idle| command(it, (would_block && is_idle).into()))?;
        self.wait(ticket, event).inspect_err(abort_if_lost)
    }

    /// Completes a command that maps these bytes, and keeps others off them from then on.
    pub(crate) fn begin_mapping(
        &self,
        mapped: &Use<'_>,
        command: impl FnOnce(&CommandQueue) -> Result<EventHandle>,
    ) -> Result<()> {
        let mut admission = Admission::new(&self.timeline, slice::from_ref(mapped));
        (admission.entries(mapped)).refuse_mapped(mapped, Intent::Write)?;
        admission.entries(mapped).end_passes();
        let (ticket, event) = admission.enqueue(|it, _| command(it))?;
        admission.entries(mapped).add_mapping(mapped);
        drop(admission);
        (self.wait(ticket, event))
            .inspect_err(|_| mapped.region.ledger.lock().remove_mapping(mapped))
    }

    /// Enqueues the command that unmaps them.
    pub(crate) fn end_mapping(
        &self,
        mapped: &Use<'_>,
        command: impl FnOnce(&CommandQueue) -> Result<EventHandle>,
    ) -> Result<Event> {
        let mut admission = Admission::new(&self.timeline, slice::from_ref(mapped));
        admission.entries(mapped).remove_mapping(mapped);
        Ok(self.event(admission.enqueue(|it, _| command(it))?.1))
    }

    fn wait(&self, ticket: Ticket, event: EventHandle) -> Result<()> {
        self.event(event).wait()?;
        self.timeline.reach(ticket);
        Ok(())
    }
}
