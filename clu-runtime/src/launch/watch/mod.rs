//! Launches under `CLU_DEBUG`. The C runtime takes the same steps.
//!
//! Such a launch runs alone and has ended when it returns. It holds the ledgers of its objects all
//! the while, so no other command comes between the guard's copies, and it leaves no entry in them.

mod compare;
mod given;
mod guard;
mod stray;
mod trace;

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Instant;

use clu_driver::debug::{self, Modes};

use self::given::Given;
pub(super) use self::given::Recorder;
use self::guard::{Guard, Spares};
use super::Arguments;
use super::arguments::{Target, Unlisted};
use super::ready::Ready;
use super::submit::Call;
use crate::order::{Admission, Ticket};
use crate::raw::EventHandle;
use crate::{Event, Queue, Result};

/// As a `half`, `float` or `double` it is negative and of a moderate size, so that most arithmetic
/// on it changes it.
const USUAL_FILL: u8 = 0xbf;

/// What a queue does around each launch.
pub(crate) struct Watch {
    modes: Modes,
    fill: u8,
    spares: Spares,
}

impl Watch {
    /// What `CLU_DEBUG` asks for, if anything.
    pub fn asked() -> Option<Arc<Self>> {
        let modes = debug::modes();
        (modes != Modes::default()).then(|| Self::new(modes, USUAL_FILL))
    }

    fn new(modes: Modes, fill: u8) -> Arc<Self> {
        Arc::new(Self {
            modes,
            fill,
            spares: Spares::default(),
        })
    }

    /// # Safety
    /// See [what a launch promises](super::Kernel#what-a-launch-promises).
    #[cold]
    pub(super) unsafe fn launch(
        &self,
        ready: &Ready<'_>,
        target: &Target<'_>,
        call: &dyn Call,
        wait_for: Option<&[&Event]>,
    ) -> Result<Option<EventHandle>> {
        static TURN: Mutex<()> = Mutex::new(());
        let (queue, mut unlisted) = (ready.queue, Unlisted::new());
        let mut recorder = Recorder::new(queue, ready.object);
        // SAFETY: the object is the launch's alone, and the recorder outlives the arguments.
        let mut arguments = unsafe {
            Arguments::new(
                queue,
                recorder.as_raw(),
                target,
                Ticket::NONE,
                &mut unlisted,
            )
            .set_through(Recorder::set)
        };
        call.set(&mut arguments);
        arguments.finish()?;
        // SAFETY: the objects that were set live until the launch returns.
        let given = unsafe { recorder.finish(queue, target.kernel) }?;

        let commands = &queue.timeline.commands;
        queue.wait_for(wait_for.unwrap_or_default())?.wait()?;
        let _turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
        let uses: Vec<_> = ready.uses(&unlisted).collect();
        let mut admission = Admission::new(&queue.timeline, &uses);
        admission.prepare()?;
        let _tail = queue.timeline.tail();
        commands.finish()?;
        // SAFETY: the caller vouches for the kernel.
        let outcome = unsafe { self.run(ready, &given) };
        let finished = commands.finish();
        outcome.and_then(|event| finished.map(|()| Some(event)))
    }

    unsafe fn run(&self, ready: &Ready<'_>, given: &[Given<'_>]) -> Result<EventHandle> {
        let name = ready.refusal.kernel.info().name();
        if self.modes.trace {
            debug::say(&trace::line(name, given, ready.refusal.range));
        }
        let guarded = if self.modes.guard { given } else { &[] };
        let guard = Guard::set_up(ready, guarded, self.fill, &self.spares)?;
        let start = Instant::now();
        // SAFETY: the caller vouches for the kernel.
        let event = unsafe { ready.enqueue(&[], true) }?;
        let event = ready.queue.event(event.expect("one was asked for"));
        event.wait()?;
        let on_host = start.elapsed();
        debug::count("kernel", name, event.duration().unwrap_or(on_host), 0);
        guard.finish().map(|()| event.handle)
    }
}

impl Queue {
    /// The same queue, with its launches guarded as under `CLU_DEBUG=guard`.
    ///
    /// The zones hold the byte `fill`, varied a little from buffer to buffer. A kernel whose result
    /// differs between two fills reads outside its buffers.
    #[doc(hidden)]
    #[must_use]
    pub fn with_guard(&self, fill: u8) -> Self {
        let modes = Modes {
            guard: true,
            ..debug::modes()
        };
        let mut queue = self.clone();
        queue.tuning = self.tuning_for_another();
        queue.watch = Some(Watch::new(modes, fill));
        queue
    }
}
