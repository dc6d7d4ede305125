//! Awaiting an event, on any executor.

use std::pin::Pin;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::task::{Context, Poll, Waker};
use std::thread;

use crate::raw::has_remote_device;
use crate::{Event, Result};

/// Hears from the driver's callback, once its event has been polled as a future.
#[derive(Debug, Default)]
pub(crate) struct Listener(Option<Arc<Signal>>);

#[derive(Debug, Default)]
struct Signal(Mutex<State>);

#[derive(Debug, Default)]
struct State {
    has_ended: bool,
    waker: Option<Waker>,
}

impl Signal {
    fn lock(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The earlier waker is given back, since waking or dropping it may drop the event.
    fn set(&self, has_ended: bool, waker: Option<Waker>) -> (bool, Option<Waker>) {
        let mut state = self.lock();
        state.has_ended |= has_ended;
        (state.has_ended, std::mem::replace(&mut state.waker, waker))
    }
}

impl Listener {
    pub fn is_listening(&self) -> bool {
        self.0.is_some()
    }
}

/// A clone of an event may be awaited by another task.
impl Clone for Listener {
    fn clone(&self) -> Self {
        Self(None)
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        if let Some(signal) = &self.0 {
            signal.set(false, None);
        }
    }
}

/// Ready when the command has ended, with the result of [`Event::wait`]. The driver's callback
/// wakes the task. Dropping the future does not cancel the command.
impl Future for Event {
    type Output = Result<()>;

    fn poll(mut self: Pin<&mut Self>, task: &mut Context<'_>) -> Poll<Result<()>> {
        if self.is_complete()? {
            return Poll::Ready(Ok(()));
        }
        if !self.listener.is_listening() {
            let signal = Arc::new(Signal::default());
            let theirs = signal.clone();
            let wake = move || {
                if let (_, Some(waker)) = theirs.set(true, None) {
                    waker.wake();
                }
            };
            if has_remote_device(self.handle.context()) {
                // No callback comes from a host that has died.
                let handle = self.handle.clone();
                thread::spawn(move || {
                    // The task meets any error itself.
                    let _ = handle.wait();
                    wake();
                });
            } else {
                self.handle.on_end(wake)?;
            }
            self.listener.0 = Some(signal);
        }
        let signal = self.listener.0.as_ref();
        // A driver may call back just before the status changes, so the signal decides.
        match signal.map(|signal| signal.set(false, Some(task.waker().clone()))) {
            Some((true, _)) => Poll::Ready(self.wait()),
            _ => Poll::Pending,
        }
    }
}

impl IntoFuture for &Event {
    type Output = Result<()>;
    type IntoFuture = Event;

    fn into_future(self) -> Event {
        self.clone()
    }
}
