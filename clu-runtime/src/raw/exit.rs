//! Finishes the queues that are still alive when the process exits.
//!
//! A queue in a `static`, or one passed over by `process::exit`, is never dropped, and the driver's
//! threads would still be at its work while the C library tears the driver down under them. An
//! `atexit` handler comes too late: it runs after the destructors of whatever the driver's compiler
//! has set up since. The exiting thread's own destructors run before all of those.
//!
//! They cannot tell an exit from the end of a thread, though. So the main thread finishes every
//! queue, and another only those that it opened.

use std::cell::Cell;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::thread::{self, ThreadId};

use super::CommandQueue;

struct Opened {
    queue: Weak<CommandQueue>,
    by: ThreadId,
}

#[derive(Clone, Copy)]
enum Duty {
    None,
    OpenedBy(ThreadId),
    All,
}

struct Finisher(Cell<Duty>);

thread_local! {
    static FINISHER: Finisher = const { Finisher(Cell::new(Duty::None)) };
}

/// The main thread may never call this crate, so it gets its duty as the program is loaded.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[used]
#[unsafe(link_section = ".init_array")]
static ON_LOAD: extern "C" fn() = {
    extern "C" fn on_load() {
        let _ = FINISHER.try_with(|finisher| finisher.0.set(Duty::All));
    }
    on_load
};

fn opened() -> MutexGuard<'static, Vec<Opened>> {
    static OPENED: Mutex<Vec<Opened>> = Mutex::new(Vec::new());
    OPENED.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Drop for Finisher {
    fn drop(&mut self) {
        let is_ours = |opened: &&Opened| match self.0.get() {
            Duty::None => false,
            Duty::OpenedBy(thread) => opened.by == thread,
            Duty::All => true,
        };
        let queues: Vec<_> = (opened().iter().filter(is_ours))
            .filter_map(|opened| opened.queue.upgrade())
            .collect();
        for queue in queues {
            // Nobody is left to hear of a failure.
            let _ = queue.finish();
        }
    }
}

pub(super) fn finish_at_exit(queue: &Arc<CommandQueue>) {
    // Windows stops other threads before it runs destructors, so waiting there would never end.
    if cfg!(windows) {
        return;
    }
    // This fails only in a thread that is ending already.
    let _ = FINISHER.try_with(|finisher| {
        let thread = thread::current();
        if thread.name() == Some("main") {
            finisher.0.set(Duty::All);
        } else if matches!(finisher.0.get(), Duty::None) {
            finisher.0.set(Duty::OpenedBy(thread.id()));
        }
        let mut opened = opened();
        opened.retain(|opened| opened.queue.strong_count() > 0);
        opened.push(Opened {
            queue: Arc::downgrade(queue),
            by: thread.id(),
        });
    });
}
