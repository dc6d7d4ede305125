//! Device memory that is lent to the host.

use std::ffi::c_void;
use std::ops::Range;
use std::ptr::{NonNull, null_mut};
use std::sync::Arc;

use super::Storage;
use crate::order::Intent;
use crate::raw::{CommandQueue, EventHandle};
use crate::{Event, Queue, Result, invalid, sys};

/// A mapping of a buffer or an image, until it is dropped.
pub(crate) struct Loan {
    queue: Queue,
    address: *mut c_void,
    /// `None` for no bytes, and once unmapped. Owned, so that the memory outlives a forgotten loan.
    lent: Option<(Arc<Storage>, Range<usize>, Intent)>,
}

// SAFETY: OpenCL lets any thread unmap it, and the guard that holds it answers for the elements.
unsafe impl Send for Loan {}
// SAFETY: a shared loan gives only its address.
unsafe impl Sync for Loan {}

impl Loan {
    /// A loan of no bytes.
    pub fn empty(queue: &Queue) -> Self {
        Self {
            queue: queue.clone(),
            address: null_mut(),
            lent: None,
        }
    }

    /// Maps `bytes` by the command that `map` enqueues with the given flags, and waits for it.
    /// The storage is of the queue's context.
    pub fn new(
        queue: &Queue,
        storage: &Arc<Storage>,
        bytes: Range<usize>,
        intent: Intent,
        map: impl FnOnce(&CommandQueue, sys::cl_map_flags, &mut *mut c_void) -> Result<EventHandle>,
    ) -> Result<Self> {
        let flags = match intent {
            Intent::Read => sys::CL_MAP_READ,
            Intent::Write => sys::CL_MAP_READ | sys::CL_MAP_WRITE,
        };
        let mut loan = Self::empty(queue);
        let mapped = storage.region.using(bytes.clone(), intent);
        queue.begin_mapping(&mapped, |commands| map(commands, flags, &mut loan.address))?;
        loan.lent = Some((storage.clone(), bytes, intent));
        Ok(loan)
    }

    /// Where its elements start. Rows of them are `pitches` bytes apart.
    pub fn start<T>(&self, pitches: &[usize]) -> Result<NonNull<T>> {
        if self.lent.is_none() {
            return Ok(NonNull::dangling());
        }
        let Some(start) = NonNull::new(self.address.cast::<T>()) else {
            return Err(invalid(sys::CL_MAP_FAILURE, "the driver mapped nothing"));
        };
        if start.is_aligned() && pitches.iter().all(|pitch| pitch % align_of::<T>() == 0) {
            return Ok(start);
        }
        let message = format!(
            "the driver mapped the memory at an address that is not aligned to {} bytes; read or write it instead",
            align_of::<T>()
        );
        Err(invalid(sys::CL_MAP_FAILURE, message))
    }

    /// Ends it without waiting.
    pub fn unmap(mut self) -> Result<Event> {
        self.give_back().unwrap_or_else(|| self.queue.marker())
    }

    fn give_back(&mut self) -> Option<Result<Event>> {
        let (storage, bytes, intent) = self.lent.take()?;
        // SAFETY: the address came from mapping this object, and both callers end the loan.
        let unmap =
            |commands: &CommandQueue| unsafe { commands.unmap(&storage.handle, self.address) };
        Some((self.queue).end_mapping(&storage.region.using(bytes, intent), unmap))
    }
}

impl Drop for Loan {
    fn drop(&mut self) {
        let has_changes = matches!(self.lent, Some((_, _, Intent::Write)));
        if let (Some(Ok(unmapping)), true) = (self.give_back(), has_changes) {
            // With no event to order them by, another library's queues must find the changes
            // there. Whoever cares about a failure calls `unmap`.
            let _ = unmapping.wait();
        }
    }
}
