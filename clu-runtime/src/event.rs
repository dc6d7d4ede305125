//! The progress and timing of commands.

use std::sync::{Arc, Weak};
use std::time::Duration;

use crate::order::Timeline;
use crate::raw::EventHandle;
use crate::wake::Listener;
use crate::{Error, ErrorKind, Queue, Result, sys};

/// A command that has been enqueued. Wait for it, `.await` it, make other queues wait for it, or
/// time it.
///
/// Dropping an event does not cancel its command.
#[derive(Clone, Debug)]
pub struct Event {
    pub(crate) handle: EventHandle,
    /// Dead once the queue has finished and gone, and for an adopted event.
    pub(crate) queue: Weak<Timeline>,
    pub(crate) listener: Listener,
}

/// The moments in a command's life, on the device's own clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Profile {
    /// When the host enqueued it.
    pub queued: Duration,
    /// When the driver handed it to the device.
    pub submitted: Duration,
    /// When it started to run.
    pub started: Duration,
    /// When it ended.
    pub ended: Duration,
}

impl Event {
    /// Blocks until the command has ended.
    pub fn wait(&self) -> Result<()> {
        // The event's own status says more than "an event in the list failed".
        self.handle
            .wait()
            .or_else(|error| self.status().and(Err(error)))
    }

    /// Whether the command has ended, without blocking. One that failed gives its error. After
    /// `true`, its results are visible as they are after [`wait`](Self::wait).
    pub fn is_complete(&self) -> Result<bool> {
        self.submit()?;
        if self.status()? != sys::CL_COMPLETE {
            return Ok(false);
        }
        // Reading the status is no synchronisation point. This wait is one, and returns at once.
        self.handle.wait().map(|()| true)
    }

    fn status(&self) -> Result<sys::cl_int> {
        match self.handle.status()? {
            code if code < 0 => {
                let error = Error::new(ErrorKind::Driver, "the command failed while it ran");
                Err(error.with_code(code))
            }
            status => Ok(status),
        }
    }

    /// Waits for the command, and tells how long it ran. Its queue must come from
    /// [`Queue::with_profiling`].
    pub fn duration(&self) -> Result<Duration> {
        self.profile()
            .map(|profile| profile.ended.saturating_sub(profile.started))
    }

    /// Waits for the command, and tells when it reached each stage. Its queue must come from
    /// [`Queue::with_profiling`].
    pub fn profile(&self) -> Result<Profile> {
        self.wait()?;
        let moment = |name| match self.handle.nanoseconds(name) {
            Err(error) if error.code() == Some(sys::CL_PROFILING_INFO_NOT_AVAILABLE) => Err(error
                .with_message(
                    "the command was not timed; enqueue it on a queue from `Queue::with_profiling`",
                )),
            result => result.map(Duration::from_nanos),
        };
        Ok(Profile {
            queued: moment(sys::CL_PROFILING_COMMAND_QUEUED)?,
            submitted: moment(sys::CL_PROFILING_COMMAND_SUBMIT)?,
            started: moment(sys::CL_PROFILING_COMMAND_START)?,
            ended: moment(sys::CL_PROFILING_COMMAND_END)?,
        })
    }

    fn is_on(&self, queue: &Queue) -> bool {
        self.queue.as_ptr() == Arc::as_ptr(&queue.timeline)
    }

    /// Readies the event for a wait list of `queue`.
    pub(crate) fn prepare_for(&self, queue: &Queue) -> Result<&EventHandle> {
        if !self.is_on(queue) {
            queue.check_context(self.handle.context(), "an event in the wait list")?;
            self.submit()?;
        }
        Ok(&self.handle)
    }

    /// A driver may hold a command back for ever unless its queue is flushed.
    fn submit(&self) -> Result<()> {
        self.queue
            .upgrade()
            .map_or(Ok(()), |queue| queue.commands.flush())
    }
}
