//! A memory object as the ledger sees it, and what a command does with it.

use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::history::overlap;
use super::ledger::Ledger;
use super::{Ticket, Timeline};
use crate::Result;

/// So many queues can have a pass for one object at a time.
const PASSES: usize = 4;

/// Whether bytes are only read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Intent {
    Read = 0,
    Write = 1,
}

impl Intent {
    pub(super) fn conflicts(self, other: Self) -> bool {
        self == Self::Write || other == Self::Write
    }
}

/// What lets launches under one ticket of one queue use an object without its ledger.
#[derive(Clone, Copy)]
pub(crate) struct Pass {
    slot: usize,
    ticket: u64,
}

impl Pass {
    #[inline]
    pub fn of(timeline: &Timeline, ticket: Ticket) -> Self {
        Self {
            slot: timeline.number,
            ticket: ticket.0,
        }
    }
}

/// The bytes of an allocation that one `cl_mem` reaches.
#[derive(Debug)]
pub(crate) struct Region {
    pub(super) ledger: Arc<Ledger>,
    pub(super) bytes: Range<usize>,
    /// Whether it is a sub-buffer, or an image of a buffer.
    pub(super) is_view: bool,
    /// Each is a ticket plus an intent. It says that the ledger has all of the region down for
    /// that ticket, so more launches under it need not look there. A mapping ends every pass for
    /// its allocation, and none is given while one exists.
    passes: [AtomicU64; PASSES],
}

impl Region {
    /// A new allocation.
    pub fn whole(bytes: usize) -> Arc<Self> {
        Self::new(Arc::new(Ledger::new()), 0..bytes, false)
    }

    /// Another object, which reaches these of its bytes.
    pub fn view(&self, bytes: Range<usize>) -> Arc<Self> {
        Self::new(self.ledger.clone(), self.locate(bytes), true)
    }

    fn new(ledger: Arc<Ledger>, bytes: Range<usize>, is_view: bool) -> Arc<Self> {
        Arc::new(Self {
            ledger,
            bytes,
            is_view,
            passes: Default::default(),
        })
    }

    fn locate(&self, bytes: Range<usize>) -> Range<usize> {
        self.bytes.start + bytes.start..self.bytes.start + bytes.end
    }

    /// Whether they have a byte of one allocation in common.
    #[inline]
    pub fn meets(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.ledger, &other.ledger) && overlap(&self.bytes, &other.bytes)
    }

    /// Whether the two are views, and not one and the same.
    pub fn is_sibling_of(&self, other: &Self) -> bool {
        self.is_view && other.is_view && !std::ptr::eq(self, other)
    }

    /// A use of these of its bytes.
    pub fn using(&self, bytes: Range<usize>, intent: Intent) -> Use<'_> {
        Use {
            region: self,
            bytes: self.locate(bytes),
            intent,
            parameter: None,
            is_strict: false,
        }
    }

    pub fn using_all(&self, intent: Intent) -> Use<'_> {
        self.using(0..self.bytes.len(), intent)
    }

    /// A pass holds only if its ticket is still current when the launch has the queue's tail.
    #[inline]
    pub fn has_pass(&self, pass: Pass, intent: Intent) -> bool {
        let own = self.passes[pass.slot % PASSES].load(Relaxed);
        own & !1 == pass.ticket && own & 1 >= intent as u64
    }

    pub(super) fn give_pass(&self, pass: Pass, intent: Intent) {
        self.passes[pass.slot % PASSES].fetch_max(pass.ticket + intent as u64, Relaxed);
    }

    /// Blocks until the commands so far on views of its allocation have ended.
    pub fn wait_for_views(&self) -> Result<()> {
        let latest = self.ledger.lock().latest_on_views();
        latest.into_iter().try_for_each(|(timeline, ticket)| {
            (timeline.event_after(ticket)?).map_or(Ok(()), |event| event.wait())
        })
    }
}

/// What one command does with one object.
#[derive(Clone, Debug)]
pub(crate) struct Use<'a> {
    pub(super) region: &'a Region,
    /// Counted from the start of the allocation.
    pub bytes: Range<usize>,
    pub intent: Intent,
    /// For a refusal to name.
    pub parameter: Option<&'a str>,
    /// Whether a mapping counts as covering all of its object, as OpenCL has it.
    pub is_strict: bool,
}

impl Use<'_> {
    /// Whether they have a byte of one allocation in common.
    pub fn overlaps(&self, other: &Use<'_>) -> bool {
        Arc::ptr_eq(&self.region.ledger, &other.region.ledger) && overlap(&self.bytes, &other.bytes)
    }

    /// The bytes by which it is ordered. OpenCL leaves concurrent use of overlapping views
    /// undefined, whatever the bytes.
    pub(super) fn reach(&self) -> &Range<usize> {
        match self.region.is_view {
            true => &self.region.bytes,
            false => &self.bytes,
        }
    }
}
