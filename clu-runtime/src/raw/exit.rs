//! Finishes the queues that are still alive when the process exits.
//!
//! A queue in a `static`, or one passed over by `process::exit`, is never dropped. The driver's
//! threads would still be at its work while the C library tears the driver down under them.

use std::ffi::c_int;
use std::sync::{Arc, Mutex, Once, PoisonError, Weak};

use super::CommandQueue;

static QUEUES: Mutex<Vec<Weak<CommandQueue>>> = Mutex::new(Vec::new());

unsafe extern "C" {
    safe fn atexit(callback: extern "C" fn()) -> c_int;
}

pub(super) fn finish_at_exit(queue: &Arc<CommandQueue>) {
    static REGISTERED: Once = Once::new();
    REGISTERED.call_once(|| {
        atexit(finish_all);
    });
    let mut queues = QUEUES.lock().unwrap_or_else(PoisonError::into_inner);
    queues.retain(|queue| queue.strong_count() > 0);
    queues.push(Arc::downgrade(queue));
}

extern "C" fn finish_all() {
    let queues = std::mem::take(&mut *QUEUES.lock().unwrap_or_else(PoisonError::into_inner));
    for queue in queues.iter().filter_map(Weak::upgrade) {
        // Nobody is left to hear of a failure.
        let _ = queue.finish();
    }
}
