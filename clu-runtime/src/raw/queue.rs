//! An in-order queue.

use std::ptr::null;
use std::sync::Arc;

use clu_driver::sys::{self, cl_event, cl_int};
use clu_driver::{Api, Result, check};

use super::{EventHandle, QueueHandle};

/// An in-order queue that finishes its work before it goes.
#[derive(Debug)]
pub(crate) struct CommandQueue(QueueHandle);

impl Drop for CommandQueue {
    fn drop(&mut self) {
        // Whoever cares about a failure has waited already.
        let _ = self.finish();
    }
}

impl CommandQueue {
    pub fn new(handle: QueueHandle) -> Arc<Self> {
        let queue = Arc::new(Self(handle));
        super::exit::finish_at_exit(&queue);
        queue
    }

    /// Another reference to the same queue, which also finishes it when it goes.
    pub fn retain(&self) -> Result<Self> {
        // SAFETY: the queue is live.
        unsafe { QueueHandle::retain(self.0.context(), self.as_raw()) }.map(Self)
    }

    #[inline]
    pub fn as_raw(&self) -> sys::cl_command_queue {
        self.0.as_raw()
    }

    pub(super) fn api(&self) -> &'static Api {
        self.0.context().api()
    }

    pub(super) fn enqueue(
        &self,
        name: &'static str,
        call: impl FnOnce(*mut cl_event) -> cl_int,
    ) -> Result<EventHandle> {
        EventHandle::enqueue(self.0.context(), name, call)
    }

    pub fn flush(&self) -> Result<()> {
        // SAFETY: the queue is live.
        check("clFlush", unsafe { (self.api().clFlush)(self.as_raw()) })
    }

    pub fn finish(&self) -> Result<()> {
        // SAFETY: the queue is live.
        check("clFinish", unsafe { (self.api().clFinish)(self.as_raw()) })
    }

    /// A command that follows the earlier ones and `events`, and does nothing.
    pub fn marker(&self, events: &[&EventHandle]) -> Result<EventHandle> {
        let events: Vec<cl_event> = events.iter().map(|event| event.as_raw()).collect();
        let list = if events.is_empty() {
            null()
        } else {
            events.as_ptr()
        };
        // SAFETY: the queue and the events are live.
        self.enqueue("clEnqueueMarkerWithWaitList", |event| unsafe {
            (self.api().clEnqueueMarkerWithWaitList)(
                self.as_raw(),
                events.len() as u32,
                list,
                event,
            )
        })
    }
}
