//! What these tests share.

use std::fmt::Debug;
use std::sync::OnceLock;
use std::thread;
use std::time::Duration;

use clu::sys::CL_COMPLETE;
use clu::{Error, Event, Queue, Result};
use clu_testing::{Driver, device, isolated};

/// A queue of the test's own, in a context that all share so that each program is built once.
pub fn queue() -> Queue {
    static FIRST: OnceLock<Queue> = OnceLock::new();
    FIRST.get_or_init(separate_queue).sibling().unwrap()
}

/// A queue in a new context.
pub fn separate_queue() -> Queue {
    device();
    Queue::new().unwrap()
}

/// Asserts that `result` is an error with this code, whose message has `text`.
#[track_caller]
pub fn refused<T: Debug>(result: Result<T>, code: i32, text: &str) -> Error {
    let error = result.expect_err("it should be refused");
    assert_eq!(error.code(), Some(code), "{error}");
    assert!(error.to_string().contains(text), "{error}");
    error
}

/// Runs `body` with no other test in its process.
#[track_caller]
pub fn alone(body: impl FnOnce() -> Result<()>) {
    device();
    isolated(|command| command, || body().unwrap());
}

/// Holds a queue's later commands back until it is dropped.
pub struct Gate(Option<Event>, Option<Queue>);

impl Gate {
    pub fn before(queue: &Queue) -> Result<Self> {
        // Oclgrind runs nothing until somebody waits, and then on that thread.
        if device().driver == Driver::Oclgrind {
            return Ok(Self(None, None));
        }
        let context = queue.context();
        let theirs = opencl3::event::create_user_event(context.as_raw()).unwrap();
        let theirs = opencl3::event::Event::new(theirs);
        // SAFETY: the event is live.
        let event = unsafe { Event::from_raw(context, theirs.get()) }?;
        queue.wait_for(&[&event])?;
        Ok(Self(Some(event), None))
    }

    /// A gate that `queue` does not know of, like a long kernel.
    pub fn unannounced(queue: &Queue) -> Result<Self> {
        // SAFETY: the queue is live.
        let twin = unsafe { Queue::from_raw(queue.context(), queue.as_raw()) }?;
        let mut gate = Self::before(&twin)?;
        gate.1 = Some(twin);
        Ok(gate)
    }

    /// For `work` that should wait for the queue. The pause only lets work that does not go wrong.
    pub fn open_during<R>(self, work: impl FnOnce() -> R) -> R {
        thread::scope(|scope| {
            scope.spawn(move || {
                thread::sleep(Duration::from_millis(50));
                drop(self);
            });
            work()
        })
    }
}

impl Drop for Gate {
    fn drop(&mut self) {
        if let Some(event) = &self.0 {
            opencl3::event::set_user_event_status(event.as_raw(), CL_COMPLETE).unwrap();
        }
    }
}
