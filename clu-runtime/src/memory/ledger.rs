//! Who is using which bytes of an allocation.
//!
//! A mapping lends device memory to the host as a slice, so nothing may write under it. Borrows
//! cannot ensure that alone: sub-buffers, casts and aliases reach the same bytes, other queues may
//! still be at work, and a guard can be forgotten. So every safe command claims its bytes here.

use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

use crate::{Event, Queue, Result, invalid, sys};

/// Whether bytes are only read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Intent {
    Read,
    Write,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Use {
    pub bytes: Range<usize>,
    pub intent: Intent,
}

impl Use {
    pub fn overlaps(&self, other: &Self) -> bool {
        self.bytes.start < other.bytes.end && other.bytes.start < self.bytes.end
    }

    fn conflicts(&self, other: &Self) -> bool {
        self.overlaps(other) && (self.intent == Intent::Write || other.intent == Intent::Write)
    }
}

#[derive(Debug, Default)]
struct Entries {
    mapped: Vec<Use>,
    /// Commands that some thread is handing to the driver, or blocking on.
    claimed: Vec<Use>,
    running: Vec<Running>,
    recorded: u64,
}

/// A command that may not have ended.
#[derive(Debug)]
struct Running {
    used: Use,
    event: Event,
    number: u64,
}

impl Running {
    fn has_ended(&self) -> bool {
        self.event
            .handle
            .status()
            .is_ok_and(|status| status <= sys::CL_COMPLETE)
            && self.event.wait().is_ok()
    }
}

#[derive(Debug, Default)]
pub(crate) struct Ledger {
    entries: Mutex<Entries>,
    claim_released: Condvar,
    /// The length of `mapped`, which spares a launch the lock.
    mappings: AtomicUsize,
}

impl Ledger {
    fn lock(&self) -> MutexGuard<'_, Entries> {
        self.entries.lock().unwrap_or_else(PoisonError::into_inner)
    }

    #[inline]
    pub fn has_mappings(&self) -> bool {
        self.mappings.load(Ordering::Relaxed) != 0
    }

    pub fn check_unmapped(&self, wanted: &Use) -> Result<()> {
        refuse_mapped(&self.lock(), |mapped| mapped.conflicts(wanted))
    }

    /// Keeps mappings off these bytes while a command on `queue` is issued.
    pub fn claim(&self, queue: &Queue, wanted: Use) -> Result<Claim<'_>> {
        let mut entries = self.lock();
        refuse_mapped(&entries, |mapped| mapped.conflicts(&wanted))?;
        entries.claimed.push(wanted.clone());
        let claim = Claim {
            ledger: self,
            claimed: wanted,
            follows: entries.recorded,
        };
        wait_for_other_queues(entries, queue, &claim.claimed)?;
        Ok(claim)
    }

    /// Reserves bytes for a mapping on `queue`, and waits until other queues have left them.
    pub fn begin_mapping(&self, queue: &Queue, wanted: &Use) -> Result<()> {
        let mut entries = self.lock();
        refuse_mapped(&entries, |mapped| mapped.overlaps(wanted))?;
        entries.mapped.push(wanted.clone());
        self.mappings.fetch_add(1, Ordering::Relaxed);
        let is_claimed = |entries: &mut Entries| {
            entries
                .claimed
                .iter()
                .any(|claimed| claimed.conflicts(wanted))
        };
        let entries = self
            .claim_released
            .wait_while(entries, is_claimed)
            .unwrap_or_else(PoisonError::into_inner);
        wait_for_other_queues(entries, queue, wanted)
            .inspect_err(|_| self.end_mapping(wanted, None))
    }

    pub fn end_mapping(&self, mapped: &Use, unmapping: Option<&Event>) {
        if let Some(event) = unmapping {
            self.record(mapped, event, 0);
        }
        remove(&mut self.lock().mapped, mapped);
        self.mappings.fetch_sub(1, Ordering::Relaxed);
    }

    /// Notes a command that was enqueued after the first `follows` recorded ones. Of later ones
    /// nothing is known, since two threads may record in the reverse of the order they enqueued.
    fn record(&self, used: &Use, event: &Event, follows: u64) {
        let Entries {
            running, recorded, ..
        } = &mut *self.lock();
        running.retain(|earlier| {
            let is_implied = earlier.number < follows && earlier.event.queue.ptr_eq(&event.queue);
            !(is_implied && earlier.used == *used)
        });
        if running.len() == running.capacity() {
            running.retain(|earlier| !earlier.has_ended());
            running.reserve(running.len());
        }
        running.push(Running {
            used: used.clone(),
            event: event.clone(),
            number: *recorded,
        });
        *recorded += 1;
    }
}

/// The right to issue one command.
pub(crate) struct Claim<'a> {
    ledger: &'a Ledger,
    claimed: Use,
    follows: u64,
}

impl Claim<'_> {
    /// Passes the claim on to a command that may still be running.
    pub fn hold_until(self, event: &Event) {
        self.ledger.record(&self.claimed, event, self.follows);
    }
}

impl Drop for Claim<'_> {
    fn drop(&mut self) {
        remove(&mut self.ledger.lock().claimed, &self.claimed);
        if self.ledger.has_mappings() {
            self.ledger.claim_released.notify_all();
        }
    }
}

fn remove(uses: &mut Vec<Use>, which: &Use) {
    if let Some(index) = uses.iter().position(|entry| entry == which) {
        uses.swap_remove(index);
    }
}

fn refuse_mapped(entries: &Entries, is_in_the_way: impl Fn(&Use) -> bool) -> Result<()> {
    let Some(mapped) = entries.mapped.iter().find(|mapped| is_in_the_way(mapped)) else {
        return Ok(());
    };
    let message = format!(
        "the buffer overlaps a mapping, of bytes {:?} of the memory they share; drop that mapping first",
        mapped.bytes
    );
    Err(invalid(sys::CL_INVALID_OPERATION, message))
}

/// Commands on `queue` itself are in order already.
fn wait_for_other_queues(
    entries: MutexGuard<'_, Entries>,
    queue: &Queue,
    wanted: &Use,
) -> Result<()> {
    let in_the_way = |other: &&Running| !other.event.is_on(queue) && other.used.conflicts(wanted);
    let others = entries.running.iter().filter(in_the_way);
    let events: Vec<Event> = others.map(|other| other.event.clone()).collect();
    drop(entries);
    events.iter().try_for_each(Event::wait)
}
