//! Waits for queued work before the driver is torn down.
//!
//! A queue in a `static`, or one passed over by `process::exit`, is never dropped, so an `atexit`
//! handler waits for it. Handlers run newest first, and a driver's compiler adds its own as it
//! goes. So ours is added again by a thread's destructor, which glibc runs just before them.
//!
//! Other threads would go on feeding the driver meanwhile, so they pause. The pause has an end,
//! since a later handler may join them.

use std::cell::Cell;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError, Weak};
use std::time::{Duration, Instant};
use std::{mem, process, thread};

use crate::order::Timeline;

static PROCESS_WITH_QUEUES: OnceLock<u32> = OnceLock::new();

const PAUSE: Duration = Duration::from_secs(3);
static END_OF_PAUSE: OnceLock<Instant> = OnceLock::new();
thread_local!(static IS_EXITING: Cell<bool> = const { Cell::new(false) });

/// How long this thread must pause before it uses a queue, if another is ending the process.
#[inline(always)]
pub(crate) fn pause() -> Option<Duration> {
    let end = END_OF_PAUSE.get().filter(|_| !IS_EXITING.get())?;
    end.checked_duration_since(Instant::now())
}

fn queues() -> MutexGuard<'static, Vec<Weak<Timeline>>> {
    static QUEUES: Mutex<Vec<Weak<Timeline>>> = Mutex::new(Vec::new());
    QUEUES.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Whether this is a forked child, which has its parent's queues but not the driver's threads.
pub(crate) fn is_forked() -> bool {
    PROCESS_WITH_QUEUES.get() != Some(&process::id())
}

/// Lists a new queue, and tells it and the others of its context that they have company.
pub(crate) fn register(timeline: &Arc<Timeline>) {
    watch_thread();
    PROCESS_WITH_QUEUES.get_or_init(|| {
        add_handler();
        process::id()
    });
    let mut queues = queues();
    queues.retain(|queue| queue.strong_count() > 0);
    for other in queues.iter().filter_map(Weak::upgrade) {
        if other.commands.context() == timeline.commands.context() {
            other.has_company.store(true, Relaxed);
            timeline.has_company.store(true, Relaxed);
        }
    }
    queues.push(Arc::downgrade(timeline));
}

extern "C" fn wait_for_queues() {
    // Windows stops other threads before it runs the handlers, so waiting would never end.
    if cfg!(windows) || is_forked() {
        return;
    }
    let queues = mem::take(&mut *queues());
    let queues: Vec<_> = queues.iter().filter_map(Weak::upgrade).collect();
    if !queues.is_empty() {
        IS_EXITING.set(true);
        END_OF_PAUSE.get_or_init(|| Instant::now() + PAUSE);
        // This thread's variables are gone by now, and Oclgrind needs its own.
        let waiting = thread::Builder::new().spawn(|| wait_for(queues));
        drop(waiting.map(thread::JoinHandle::join));
    }
}

fn wait_for(queues: Vec<Arc<Timeline>>) {
    IS_EXITING.set(true);
    // Markers, since `clFinish` goes on for as long as another thread feeds the queue.
    let mark = |queue: &Arc<Timeline>| {
        // A command that is being enqueued comes first.
        let _tail = queue.tail();
        queue.commands.marker(&[])
    };
    for marker in Vec::from_iter(queues.iter().flat_map(mark)) {
        // Nobody is left to hear of a failure.
        let _ = marker.wait();
    }
}

fn add_handler() {
    // SAFETY: the handler can run on any thread, any number of times.
    unsafe { libc::atexit(wait_for_queues) };
}

extern "C" fn watch_thread() {
    struct Watch;
    impl Drop for Watch {
        fn drop(&mut self) {
            add_handler();
        }
    }
    thread_local!(static WATCH: Watch = const { Watch });
    // This fails only in a thread that is ending already.
    let _ = WATCH.try_with(|_| ());
}

/// The main thread may never call this crate, so it is watched as the program is loaded.
#[cfg(target_os = "linux")]
#[used]
#[unsafe(link_section = ".init_array")]
static ON_LOAD: extern "C" fn() = watch_thread;
