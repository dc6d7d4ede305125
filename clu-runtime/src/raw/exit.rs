//! Finishes the queues that are still alive when the thread that opened them ends.
//!
//! A queue in a `static`, or one passed over by `process::exit`, is never dropped, and the driver's
//! threads would still be at its work while the C library tears the driver down under them. An
//! `atexit` handler comes too late: it runs after the destructors of whatever the driver's compiler
//! has set up since. Thread-local destructors run before all of those.

use std::cell::RefCell;
use std::sync::{Arc, Weak};

use super::CommandQueue;

struct Opened(Vec<Weak<CommandQueue>>);

thread_local! {
    static OPENED: RefCell<Opened> = const { RefCell::new(Opened(Vec::new())) };
}

impl Drop for Opened {
    fn drop(&mut self) {
        for queue in self.0.iter().filter_map(Weak::upgrade) {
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
    let _ = OPENED.try_with(|opened| {
        let queues = &mut opened.borrow_mut().0;
        queues.retain(|queue| queue.strong_count() > 0);
        queues.push(Arc::downgrade(queue));
    });
}
