//! Transfers that run while the host does something else.

use std::mem::ManuallyDrop;

use super::buffer::Span;
use super::{Buffer, Intent};
use crate::{Event, Pod, Queue, Result};

/// A running transfer, which owns its host memory until it has ended.
///
/// Dropping it waits for the transfer. Forgetting it leaks the memory, and so is harmless.
#[must_use = "dropping a transfer waits for it"]
pub struct Transfer<T> {
    /// Freed only once the driver is known to have let go of it.
    data: ManuallyDrop<Vec<T>>,
    event: Event,
}

impl Queue {
    /// Starts a [`read`](Self::read) into `data`, and returns at once.
    pub fn start_read<T: Pod>(
        &self,
        buffer: &Buffer<T>,
        offset: usize,
        data: Vec<T>,
    ) -> Result<Transfer<T>> {
        self.start_transfer(buffer, offset, data, Intent::Read)
    }

    /// Starts a [`write`](Self::write) from `data`, and returns at once.
    pub fn start_write<T: Pod>(
        &self,
        buffer: &mut Buffer<T>,
        offset: usize,
        data: Vec<T>,
    ) -> Result<Transfer<T>> {
        self.start_transfer(buffer, offset, data, Intent::Write)
    }

    fn start_transfer<T: Pod>(
        &self,
        buffer: &Buffer<T>,
        offset: usize,
        mut data: Vec<T>,
        intent: Intent,
    ) -> Result<Transfer<T>> {
        let Some(Span { storage, bytes }) = buffer.span_at(offset, data.len())? else {
            return Ok(Transfer {
                event: self.marker()?,
                data: ManuallyDrop::new(data),
            });
        };
        let claim = storage.claim(self, bytes.clone(), intent)?;
        let host = std::ptr::slice_from_raw_parts_mut(data.as_mut_ptr().cast(), bytes.len());
        // SAFETY: the transfer takes the vector, whose elements stay in place, and neither shows
        // nor frees them before the event has ended.
        let event = self.event(unsafe {
            match intent {
                Intent::Read => self.commands.start_read(&storage.handle, bytes.start, host),
                Intent::Write => self
                    .commands
                    .start_write(&storage.handle, bytes.start, host),
            }
        }?);
        let transfer = Transfer {
            data: ManuallyDrop::new(data),
            event,
        };
        claim.hold_until(&transfer.event);
        self.flush()?;
        Ok(transfer)
    }
}

impl<T> Transfer<T> {
    /// The transfer as an event, to poll, to time or for a wait list.
    pub fn event(&self) -> &Event {
        &self.event
    }

    /// Blocks until the transfer has ended, and gives the vector back.
    pub fn wait(mut self) -> Result<Vec<T>> {
        self.event.wait()?;
        Ok(std::mem::take(&mut self.data))
    }
}

impl<T> Drop for Transfer<T> {
    fn drop(&mut self) {
        if self.data.capacity() > 0 && self.event.wait().is_ok() {
            drop(std::mem::take(&mut *self.data));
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
