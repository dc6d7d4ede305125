//! An in-order queue. Callers enqueue under locks, so only a transfer can block, and only if told to.

use std::ptr::null;

use clu_driver::sys::{self, cl_event};
use clu_driver::{Context, Result, check};

use super::{EventHandle, QueueHandle};

#[derive(Debug)]
pub(crate) struct CommandQueue(pub QueueHandle);

/// Calls a `clEnqueue` function with the queue, these arguments and no wait list, and gives the
/// event.
macro_rules! enqueue {
    ($queue:expr, $function:ident($($argument:expr),* $(,)?)) => {
        super::EventHandle::enqueue($queue.context(), stringify!($function), |event| {
            let function = $queue.context().api().$function;
            function($queue.as_raw(), $($argument,)* 0, std::ptr::null(), event)
        })
    };
}

pub(super) use enqueue;

impl CommandQueue {
    #[inline]
    pub fn as_raw(&self) -> sys::cl_command_queue {
        self.0.as_raw()
    }

    pub fn context(&self) -> &Context {
        self.0.context()
    }

    pub fn flush(&self) -> Result<()> {
        // SAFETY: the queue is live.
        check("clFlush", unsafe {
            (self.context().api().clFlush)(self.as_raw())
        })
    }

    pub fn finish(&self) -> Result<()> {
        // SAFETY: the queue is live.
        check("clFinish", unsafe {
            (self.context().api().clFinish)(self.as_raw())
        })
    }

    /// A command that follows the earlier ones and `events`, and does nothing.
    pub fn marker(&self, events: &[&EventHandle]) -> Result<EventHandle> {
        let events: Vec<cl_event> = events.iter().map(|event| event.as_raw()).collect();
        let list = if events.is_empty() {
            null()
        } else {
            events.as_ptr()
        };
        let marker = self.context().api().clEnqueueMarkerWithWaitList;
        // SAFETY: the queue and the events are live.
        EventHandle::enqueue(
            self.context(),
            "clEnqueueMarkerWithWaitList",
            |event| unsafe { marker(self.as_raw(), events.len() as u32, list, event) },
        )
    }
}
