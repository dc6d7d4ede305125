//! Who is using which bytes of an allocation.

use std::ops::Range;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::history::{History, overlap};
use super::{Intent, Ticket, Timeline, Use};
use crate::{Result, invalid, sys};

/// The tracks that one queue can need, which therefore never allocates one.
const TRACKS_OF_A_QUEUE: usize = 4;

#[derive(Debug)]
pub(super) struct Ledger(Mutex<Entries>);

#[derive(Debug)]
pub(super) struct Entries {
    mapped: Vec<Mapped>,
    tracks: Vec<Track>,
}

#[derive(Debug)]
struct Mapped {
    bytes: Range<usize>,
    /// All bytes of the object that they were mapped through.
    object: Range<usize>,
    intent: Intent,
}

/// The uses of one kind by one queue.
#[derive(Debug)]
struct Track {
    timeline: Arc<Timeline>,
    intent: Intent,
    is_view: bool,
    history: History,
}

impl Ledger {
    pub fn new() -> Self {
        Self(Mutex::new(Entries {
            mapped: Vec::new(),
            tracks: Vec::with_capacity(TRACKS_OF_A_QUEUE),
        }))
    }

    pub fn lock(&self) -> MutexGuard<'_, Entries> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Entries {
    pub fn has_mappings(&self) -> bool {
        !self.mapped.is_empty()
    }

    pub fn is_private_to(&self, timeline: &Arc<Timeline>) -> bool {
        let mut tracks = self.tracks.iter();
        !self.has_mappings() && tracks.all(|track| Arc::ptr_eq(&track.timeline, timeline))
    }

    /// Refuses `wanted` if a mapping of its bytes conflicts with `intent`. OpenCL would have the
    /// mapping conflict with its whole object. Drivers do not need that, so only a strict use does.
    pub fn refuse_mapped(&self, wanted: &Use<'_>, intent: Intent) -> Result<()> {
        let mappings = self.mapped.iter().filter(|it| it.intent.conflicts(intent));
        let mut reached = mappings.map(|it| {
            if wanted.is_strict {
                &it.object
            } else {
                &it.bytes
            }
        });
        let Some(bytes) = reached.find(|bytes| overlap(bytes, &wanted.bytes)) else {
            return Ok(());
        };
        let message = format!(
            "the buffer or image overlaps a mapping, of bytes {bytes:?} of the memory they share; drop that mapping first"
        );
        let error = invalid(sys::CL_INVALID_OPERATION, message);
        Err(match wanted.parameter {
            Some(name) => error.with_parameter(name),
            None => error,
        })
    }

    pub fn add_mapping(&mut self, mapped: &Use<'_>) {
        self.mapped.push(Mapped {
            bytes: mapped.bytes.clone(),
            object: mapped.region.bytes.clone(),
            intent: mapped.intent,
        });
    }

    pub fn remove_mapping(&mut self, mapped: &Use<'_>) {
        self.mapped.retain(|it| it.bytes != mapped.bytes);
    }

    /// Makes the next launch on any part of the allocation come to the ledger.
    pub fn end_passes(&self) {
        for track in &self.tracks {
            let mut tail = track.timeline.tail();
            if track.history.latest() == track.timeline.current() {
                tail.advance();
            }
        }
    }

    /// Makes `timeline` wait for the commands of other queues that conflict with `wanted`, and
    /// tells whether there were any.
    pub fn order(&mut self, timeline: &Arc<Timeline>, wanted: &Use<'_>) -> Result<bool> {
        let is_own = |track: &Track| Arc::ptr_eq(&track.timeline, timeline);
        (self.tracks).retain(|it| is_own(it) || it.history.latest() > it.timeline.ended());
        let mut has_followed = false;
        for track in &mut self.tracks {
            if is_own(track) || !track.intent.conflicts(wanted.intent) {
                continue;
            }
            // OpenCL leaves concurrent use of an object and its views undefined, whatever the bytes.
            let ticket = match track.is_view == wanted.region.is_view {
                true => track.history.latest_of(wanted.reach()),
                false => track.history.latest(),
            };
            if ticket > timeline.followed(&track.timeline) {
                timeline.follow(&track.timeline, ticket)?;
                has_followed = true;
            }
        }
        Ok(has_followed)
    }

    pub fn record(&mut self, timeline: &Arc<Timeline>, used: &Use<'_>, ticket: Ticket) {
        let (intent, is_view, bytes) = (used.intent, used.region.is_view, used.reach().clone());
        let own = self.tracks.iter_mut().find(|it| {
            Arc::ptr_eq(&it.timeline, timeline) && (it.intent, it.is_view) == (intent, is_view)
        });
        match own {
            Some(track) => track.history.note(bytes, ticket, timeline.ended()),
            None => self.tracks.push(Track {
                timeline: timeline.clone(),
                intent,
                is_view,
                history: History::new(bytes, ticket),
            }),
        }
    }

    pub fn latest_on_views(&self) -> Vec<(Arc<Timeline>, Ticket)> {
        let tracks = self.tracks.iter().filter(|track| track.is_view);
        (tracks.map(|track| (track.timeline.clone(), track.history.latest()))).collect()
    }
}
