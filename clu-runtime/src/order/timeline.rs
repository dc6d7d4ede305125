//! The order of one queue's commands.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering::*};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;

use crate::raw::{CommandQueue, EventHandle};
use crate::{Context, Result, exit, sys};

/// The events that a queue keeps. A command whose own is gone is waited for through a later one.
const MOST_MARKS: usize = 256;
const MOST_FOLLOWED: usize = 16;
/// How many contexts are retired between two looks at what has ended.
const RETIRED_PER_LOOK: usize = 8;

/// A place in a queue's order. A command with an event ends the current ticket, and the launches
/// without one that came before it share its ticket. No two queues have the same one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Ticket(pub(super) u64);

impl Ticket {
    /// Before all others. No queue has it, and no pass is for it.
    pub const NONE: Self = Self(2);

    /// It is even, which leaves a pass one bit of its own.
    fn fresh() -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(Ticket::NONE.0 + 2);
        Self(NEXT.fetch_add(2, Relaxed))
    }
}

#[derive(Debug)]
pub(crate) struct Timeline {
    pub commands: CommandQueue,
    /// How many queues were opened before it.
    pub(super) number: usize,
    /// Whether its context has had another queue.
    pub has_company: AtomicBool,
    /// Changed only under the lock.
    current: AtomicU64,
    /// The commands up to this ticket have ended, and the host has synchronised with them.
    ended: AtomicU64,
    state: Mutex<State>,
}

#[derive(Debug)]
struct State {
    /// That of the latest command.
    latest: Ticket,
    /// Each event ends after the commands up to its ticket.
    marks: VecDeque<(Ticket, EventHandle)>,
    /// For other queues, by number, the ticket that this one already waits for.
    followed: VecDeque<(usize, Ticket)>,
    /// Contexts whose programs the commands up to a ticket may run.
    retired: Vec<(Ticket, Context)>,
}

/// The right to enqueue: the current ticket stays as it is while this lives.
pub(crate) struct Tail<'a> {
    timeline: &'a Timeline,
    state: MutexGuard<'a, State>,
}

impl Timeline {
    pub fn new(commands: CommandQueue) -> Arc<Self> {
        static OPENED: AtomicUsize = AtomicUsize::new(0);
        Arc::new(Self {
            commands,
            number: OPENED.fetch_add(1, Relaxed),
            has_company: false.into(),
            current: Ticket::fresh().0.into(),
            ended: Ticket::NONE.0.into(),
            state: Mutex::new(State {
                latest: Ticket::NONE,
                marks: VecDeque::with_capacity(MOST_MARKS),
                followed: VecDeque::new(),
                retired: Vec::new(),
            }),
        })
    }

    #[inline]
    pub fn current(&self) -> Ticket {
        Ticket(self.current.load(Relaxed))
    }

    pub(super) fn ended(&self) -> Ticket {
        Ticket(self.ended.load(Acquire))
    }

    #[inline(always)]
    pub fn tail(&self) -> Tail<'_> {
        loop {
            let state = self.state.lock().unwrap_or_else(PoisonError::into_inner);
            let Some(pause) = exit::pause() else {
                let timeline = self;
                return Tail { timeline, state };
            };
            drop(state);
            thread::sleep(pause);
        }
    }

    /// Notes that the host has waited for the commands up to `ticket`.
    pub fn reach(&self, ticket: Ticket) {
        self.tail().reach(ticket);
    }

    /// Blocks until the commands so far have ended.
    pub fn finish(&self) -> Result<()> {
        let ticket = self.tail().advance();
        self.commands.finish()?;
        self.reach(ticket);
        Ok(())
    }

    /// A command that follows the earlier ones and `events`. Another queue that needs the earlier
    /// ones does not wait for `events`, nor for later commands.
    pub fn marker(&self, events: &[&EventHandle]) -> Result<EventHandle> {
        let mut tail = self.tail();
        if self.has_company.load(Relaxed) {
            let event = self.commands.marker(&[])?;
            tail.mark(&event);
            if events.is_empty() {
                return Ok(event);
            }
        }
        tail.note_command();
        self.commands.marker(events)
    }

    /// An event that ends after the commands up to `ticket`, unless they are known to have ended.
    pub(super) fn event_after(&self, ticket: Ticket) -> Result<Option<EventHandle>> {
        let mut tail = self.tail();
        if ticket <= self.ended() {
            return Ok(None);
        }
        let marks = &tail.state.marks;
        let (ticket, event) = match marks.get(marks.partition_point(|(own, _)| *own < ticket)) {
            Some(mark) => mark.clone(),
            None => {
                let event = self.commands.marker(&[])?;
                (tail.mark(&event), event)
            }
        };
        drop(tail);
        // A driver may hold a command back for ever unless its queue is flushed.
        self.commands.flush()?;
        if has_ended(&event) {
            self.reach(ticket);
            return Ok(None);
        }
        Ok(Some(event))
    }

    /// The ticket of `other` up to which this queue's next command need not wait.
    pub(super) fn followed(&self, other: &Self) -> Ticket {
        let followed = &self.tail().state.followed;
        let entry = followed.iter().find(|(number, _)| *number == other.number);
        (entry.map_or(Ticket::NONE, |(_, ticket)| *ticket)).max(other.ended())
    }

    /// Holds this queue's later commands back until those of `other` up to `ticket` have ended.
    pub(super) fn follow(&self, other: &Self, ticket: Ticket) -> Result<()> {
        let Some(event) = other.event_after(ticket)? else {
            return Ok(());
        };
        let mut tail = self.tail();
        tail.note_command();
        self.commands.marker(&[&event])?;
        let followed = &mut tail.state.followed;
        followed.retain(|(number, _)| *number != other.number);
        followed.push_front((other.number, ticket));
        followed.truncate(MOST_FOLLOWED);
        Ok(())
    }

    /// Keeps the programs of `context` until the commands so far have ended. NVIDIA crashes on a
    /// queued kernel that has been released.
    pub fn retire(&self, context: Context) {
        let mut tail = self.tail();
        tail.state.retired.push((self.current(), context));
        if !tail.state.retired.len().is_multiple_of(RETIRED_PER_LOOK) {
            return;
        }
        tail.look_back();
        // For the next look. Without it the contexts only stay longer.
        if let Ok(event) = self.commands.marker(&[]) {
            tail.mark(&event);
        }
    }
}

impl Tail<'_> {
    /// For each command that gets no [`mark`](Self::mark).
    #[inline]
    pub fn note_command(&mut self) {
        self.state.latest = self.timeline.current();
    }

    /// Whether every command is known to have ended.
    pub fn is_idle(&self) -> bool {
        self.state.latest <= self.timeline.ended()
    }

    /// Ends the current ticket, and with it every pass of this queue. Gives that ticket.
    pub fn advance(&mut self) -> Ticket {
        Ticket(self.timeline.current.swap(Ticket::fresh().0, Relaxed))
    }

    /// Ends the current ticket with the command that was just enqueued, and gives that ticket.
    pub fn mark(&mut self, event: &EventHandle) -> Ticket {
        if self.state.marks.len() == MOST_MARKS {
            self.look_back();
            let surplus = self.state.marks.len().saturating_sub(MOST_MARKS / 2);
            self.state.marks.drain(..surplus);
        }
        self.note_command();
        let ticket = self.advance();
        self.state.marks.push_back((ticket, event.clone()));
        ticket
    }

    /// Forgets the commands that have ended by now.
    fn look_back(&mut self) {
        let marks = self.state.marks.iter();
        let last = marks.take_while(|(_, event)| has_ended(event)).last();
        if let Some(&(ticket, _)) = last {
            self.reach(ticket);
        }
    }

    fn reach(&mut self, ticket: Ticket) {
        self.timeline.ended.fetch_max(ticket.0, Release);
        let State { marks, retired, .. } = &mut *self.state;
        marks.drain(..marks.partition_point(|(own, _)| *own <= ticket));
        retired.drain(..retired.partition_point(|(own, _)| *own <= ticket));
    }
}

/// A command that failed does not count, since it may have failed before those ahead of it ended.
fn has_ended(event: &EventHandle) -> bool {
    // Reading the status is no synchronisation point. The wait is one, and returns at once.
    matches!(event.status(), Ok(sys::CL_COMPLETE)) && event.wait().is_ok()
}
