//! Device memory lent to the host as a slice.

use std::fmt;
use std::marker::PhantomData;
use std::ops::{Deref, DerefMut, RangeBounds};
use std::ptr::NonNull;

use super::buffer::Span;
use super::{Buffer, Loan};
use crate::order::Intent;
use crate::{Event, Pod, Queue, Result};

/// Elements of a buffer as a slice, until it is dropped. See [`Queue::map`].
pub struct Mapping<'a, T> {
    elements: NonNull<[T]>,
    loan: Loan,
    buffer: PhantomData<&'a Buffer<T>>,
}

/// Elements of a buffer as a mutable slice, until it is dropped. See [`Queue::map_mut`].
pub struct MappingMut<'a, T>(Mapping<'a, T>, PhantomData<&'a mut [T]>);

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
        let loan = match buffer.span(&range) {
            None => Loan::empty(queue),
            Some(Span { storage, bytes }) => {
                queue.check_context(storage.handle.context(), "the buffer")?;
                Loan::new(
                    queue,
                    storage,
                    bytes.clone(),
                    intent,
                    |commands, flags, address| commands.map(&storage.handle, bytes, flags, address),
                )?
            }
        };
        Ok(Self {
            elements: NonNull::slice_from_raw_parts(loan.start(&[])?, range.len()),
            loan,
            buffer: PhantomData,
        })
    }
}

impl<T> Mapping<'_, T> {
    /// Ends the mapping as dropping does, and gives the event or the error.
    pub fn unmap(self) -> Result<Event> {
        self.loan.unmap()
    }
}

impl<T> MappingMut<'_, T> {
    /// Ends the mapping without waiting, and gives the event or the error.
    pub fn unmap(self) -> Result<Event> {
        self.0.unmap()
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
