//! Device memory lent to the host as a slice.

use std::fmt;
use std::marker::PhantomData;
use std::ops::{Deref, DerefMut, RangeBounds};
use std::ptr::NonNull;
use std::sync::Arc;

use super::buffer::Span;
use super::ledger::Use;
use super::{Buffer, Intent, Storage};
use crate::{Event, Pod, Queue, Result, invalid, sys};

/// Elements of a buffer as a slice, until it is dropped. See [`Queue::map`].
pub struct Mapping<'a, T> {
    elements: NonNull<[T]>,
    /// `None` for no bytes, and once unmapped.
    loan: Option<Loan>,
    queue: Queue,
    buffer: PhantomData<&'a Buffer<T>>,
}

/// Elements of a buffer as a mutable slice, until it is dropped. See [`Queue::map_mut`].
pub struct MappingMut<'a, T>(Mapping<'a, T>, PhantomData<&'a mut [T]>);

struct Loan {
    /// Owned, so that the memory outlives a forgotten mapping.
    storage: Arc<Storage>,
    mapped: Use,
}

// SAFETY: it is a slice, and OpenCL lets any thread unmap it.
unsafe impl<T: Send + Sync> Send for Mapping<'_, T> {}
// SAFETY: a shared mapping gives only a shared slice.
unsafe impl<T: Sync> Sync for Mapping<'_, T> {}

impl Queue {
    /// Lends `range` of the buffer to the host for reading, once the commands so far have ended.
    /// Where host and device share memory, nothing is copied.
    ///
    /// Until the guard is dropped, it is an error to map these elements again or to write them,
    /// also through an alias, a cast or a sub-buffer.
    pub fn map<'a, T: Pod>(
        &self,
        buffer: &'a Buffer<T>,
        range: impl RangeBounds<usize>,
    ) -> Result<Mapping<'a, T>> {
        Mapping::new(self, buffer, range, Intent::Read)
    }

    /// Like [`map`](Self::map), for reading and writing. Until the guard is dropped, any other use
    /// of these elements is an error. Dropping it blocks until the device has the changes;
    /// [`MappingMut::unmap`] does not.
    pub fn map_mut<'a, T: Pod>(
        &self,
        buffer: &'a mut Buffer<T>,
        range: impl RangeBounds<usize>,
    ) -> Result<MappingMut<'a, T>> {
        Ok(MappingMut(
            Mapping::new(self, buffer, range, Intent::Write)?,
            PhantomData,
        ))
    }
}

impl<'a, T: Pod> Mapping<'a, T> {
    fn new(
        queue: &Queue,
        buffer: &'a Buffer<T>,
        range: impl RangeBounds<usize>,
        intent: Intent,
    ) -> Result<Self> {
        let range = buffer.resolve(range)?;
        let (address, loan) = match buffer.span(&range) {
            Some(span) => {
                borrow(queue, span, intent).map(|(address, loan)| (address.cast(), Some(loan)))?
            }
            None => (NonNull::<T>::dangling(), None),
        };
        let elements = NonNull::slice_from_raw_parts(address, range.len());
        let mapping = Self {
            elements,
            loan,
            queue: queue.clone(),
            buffer: PhantomData,
        };
        if !address.is_aligned() {
            let message = format!(
                "the driver mapped the buffer at an address that is not aligned to {} bytes; read or write it instead",
                align_of::<T>()
            );
            return Err(invalid(sys::CL_MAP_FAILURE, message));
        }
        Ok(mapping)
    }
}

fn borrow(queue: &Queue, span: Span<'_>, intent: Intent) -> Result<(NonNull<u8>, Loan)> {
    let Span { storage, bytes } = span;
    queue.check_context(storage.handle.context(), "the buffer")?;
    let flags = match intent {
        Intent::Read => sys::CL_MAP_READ,
        Intent::Write => sys::CL_MAP_READ | sys::CL_MAP_WRITE,
    };
    let (ledger, mapped) = storage.locate(bytes.clone(), intent);
    ledger.begin_mapping(queue, &mapped)?;
    let address = queue
        .commands
        .map(&storage.handle, bytes, flags)
        .and_then(|address| {
            NonNull::new(address)
                .ok_or_else(|| invalid(sys::CL_MAP_FAILURE, "the driver mapped nothing"))
        })
        .inspect_err(|_| ledger.end_mapping(&mapped, None))?;
    Ok((
        address.cast(),
        Loan {
            storage: storage.clone(),
            mapped,
        },
    ))
}

impl<T> Mapping<'_, T> {
    /// Ends the mapping as dropping does, and gives the event or the error.
    pub fn unmap(mut self) -> Result<Event> {
        self.give_back().unwrap_or_else(|| self.queue.marker())
    }

    fn give_back(&mut self) -> Option<Result<Event>> {
        let Loan { storage, mapped } = self.loan.take()?;
        // SAFETY: the address came from mapping this buffer, and both callers end the guard.
        let unmapping = unsafe {
            self.queue
                .commands
                .unmap(&storage.handle, self.elements.as_ptr().cast())
        };
        let event = unmapping.map(|handle| self.queue.event(handle));
        let (ledger, _) = storage.locate(0..0, mapped.intent);
        ledger.end_mapping(&mapped, event.as_ref().ok());
        Some(event)
    }
}

impl<T> MappingMut<'_, T> {
    /// Ends the mapping without waiting, and gives the error, or the event after which kernels on
    /// other queues see the changes.
    pub fn unmap(self) -> Result<Event> {
        self.0.unmap()
    }
}

impl<T> Drop for Mapping<'_, T> {
    fn drop(&mut self) {
        let has_changes =
            (self.loan.as_ref()).is_some_and(|loan| loan.mapped.intent == Intent::Write);
        if let (Some(Ok(unmapping)), true) = (self.give_back(), has_changes) {
            // With no event to order them by, kernels on other queues must find the changes there.
            // Whoever cares about a failure calls `unmap`.
            let _ = unmapping.wait();
        }
    }
}

impl<T> Deref for Mapping<'_, T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        // SAFETY: the elements are mapped, aligned and initialised, any bytes are a `Pod`, and the
        // ledger keeps writers away.
        unsafe { self.elements.as_ref() }
    }
}

impl<T> Deref for MappingMut<'_, T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.0
    }
}

impl<T> DerefMut for MappingMut<'_, T> {
    fn deref_mut(&mut self) -> &mut [T] {
        // SAFETY: as for reading; they are mapped for writing, and the ledger keeps everyone away.
        unsafe { self.0.elements.as_mut() }
    }
}

impl<T: fmt::Debug> fmt::Debug for Mapping<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (**self).fmt(f)
    }
}

impl<T: fmt::Debug> fmt::Debug for MappingMut<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
