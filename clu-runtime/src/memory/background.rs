//! Transfers that run while the host does something else.

use std::mem::{self, ManuallyDrop};
use std::pin::Pin;
use std::ptr::slice_from_raw_parts_mut;
use std::task::{Context, Poll, ready};

use super::buffer::Span;
use super::{Buffer, host_room};
use crate::order::Intent;
use crate::sys::CL_FALSE;
use crate::{Event, Pod, Queue, Result};

/// A running transfer, which owns its host memory until it has ended. [`wait`](Self::wait) or
/// `.await` gives the vector back.
///
/// Dropping it waits for the transfer, unless it has been polled as a future: then the memory is
/// freed when the transfer ends. Forgetting it leaks the memory, and so is harmless.
#[must_use = "dropping a transfer waits for it"]
pub struct Transfer<T> {
    /// Freed only once the driver is known to have let go of it.
    data: ManuallyDrop<Vec<T>>,
    /// The length of `data` once the transfer has ended.
    len: usize,
    event: Event,
    free_later: fn(Vec<T>, &Event),
}

impl Queue {
    /// Starts an [`upload`](Self::upload), and returns at once. The buffer can be used right away,
    /// on any queue: commands wait for its contents. `data` is freed once it has been copied.
    pub fn start_upload<T: Pod>(&self, data: Vec<T>) -> Result<Buffer<T>> {
        let mut buffer = Buffer::allocate(self, 0, data.len(), None)?;
        let mut transfer = self.start_write(&mut buffer, 0, data)?;
        free_later(mem::take(&mut *transfer.data), &transfer.event);
        Ok(buffer)
    }

    /// Starts a [`download`](Self::download), and returns at once.
    pub fn start_download<T: Pod>(&self, buffer: &Buffer<T>) -> Result<Transfer<T>> {
        let len = buffer.len();
        self.start_transfer(buffer, 0, host_room(len)?, len, Intent::Read)
    }

    /// Starts a [`read`](Self::read) into `data`, and returns at once.
    pub fn start_read<T: Pod>(
        &self,
        buffer: &Buffer<T>,
        offset: usize,
        data: Vec<T>,
    ) -> Result<Transfer<T>> {
        let len = data.len();
        self.start_transfer(buffer, offset, data, len, Intent::Read)
    }

    /// Starts a [`write`](Self::write) from `data`, and returns at once.
    pub fn start_write<T: Pod>(
        &self,
        buffer: &mut Buffer<T>,
        offset: usize,
        data: Vec<T>,
    ) -> Result<Transfer<T>> {
        let len = data.len();
        self.start_transfer(buffer, offset, data, len, Intent::Write)
    }

    /// `data` has room for `len` elements, and holds them if they are to be written.
    fn start_transfer<T: Pod>(
        &self,
        buffer: &Buffer<T>,
        offset: usize,
        mut data: Vec<T>,
        len: usize,
        intent: Intent,
    ) -> Result<Transfer<T>> {
        let event = match buffer.span_at(offset, len)? {
            None => self.marker()?,
            Some(span) => {
                let Span { storage, bytes } = &span;
                let host = slice_from_raw_parts_mut(data.as_mut_ptr().cast(), bytes.len());
                // SAFETY: the transfer takes the vector, whose elements stay in place, and neither
                // shows nor frees them before the event has ended.
                self.issue(&[span.used_by(self, intent)?], |commands| unsafe {
                    match intent {
                        Intent::Read => commands.read(&storage.handle, bytes.start, host, CL_FALSE),
                        Intent::Write => {
                            commands.write(&storage.handle, bytes.start, host, CL_FALSE)
                        }
                    }
                })?
            }
        };
        let transfer = Transfer {
            data: ManuallyDrop::new(data),
            len,
            event,
            free_later,
        };
        self.flush()?;
        Ok(transfer)
    }
}

/// Frees `data` when `event` ends, or leaks it if the driver will not tell.
pub(super) fn free_later<T: Pod>(data: Vec<T>, event: &Event) {
    struct Plain<T>(#[expect(dead_code, reason = "it is only dropped")] Vec<T>);
    // SAFETY: a `Pod` has no destructor, so the other thread only frees the memory.
    unsafe impl<T: Pod> Send for Plain<T> {}

    let data = Plain(data);
    let _ = event.handle.on_end(move || drop(data));
}

impl<T> Transfer<T> {
    /// The transfer as an event, to poll, to time or for a wait list.
    pub fn event(&self) -> &Event {
        &self.event
    }

    /// Blocks until the transfer has ended, and gives the vector back.
    pub fn wait(mut self) -> Result<Vec<T>> {
        self.event.wait()?;
        // SAFETY: the event has ended well.
        Ok(unsafe { self.take() })
    }

    /// # Safety
    /// The transfer has ended without an error.
    unsafe fn take(&mut self) -> Vec<T> {
        let mut data = mem::take(&mut *self.data);
        // SAFETY: the elements were there or the driver wrote them, and any bytes are a `Pod`.
        unsafe { data.set_len(mem::take(&mut self.len)) };
        data
    }
}

impl<T> Unpin for Transfer<T> {}

impl<T> Future for Transfer<T> {
    type Output = Result<Vec<T>>;

    fn poll(mut self: Pin<&mut Self>, task: &mut Context<'_>) -> Poll<Self::Output> {
        ready!(Pin::new(&mut self.event).poll(task))?;
        // SAFETY: the event has ended well.
        Poll::Ready(Ok(unsafe { self.take() }))
    }
}

impl<T> Drop for Transfer<T> {
    fn drop(&mut self) {
        if self.data.capacity() == 0 {
            return;
        }
        if self.event.listener.is_listening() {
            (self.free_later)(mem::take(&mut *self.data), &self.event);
        } else if self.event.wait().is_ok() {
            drop(mem::take(&mut *self.data));
        }
    }
}

impl<T> std::fmt::Debug for Transfer<T> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Transfer")
            .field("event", &self.event)
            .finish_non_exhaustive()
    }
}
