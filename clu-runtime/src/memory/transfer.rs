//! Making buffers, and moving data to, from and between them.

use std::ops::RangeBounds;

use super::buffer::Span;
use super::{Buffer, Intent};
use crate::{Event, Pod, Queue, Result, invalid, sys};

/// # Buffers
///
/// Offsets and ranges count elements. A command on no elements does nothing.
impl Queue {
    /// A new buffer that holds a copy of `data`.
    pub fn upload<T: Pod>(&self, data: &[T]) -> Result<Buffer<T>> {
        let mut buffer = Buffer::allocate(self, 0, data.len())?;
        self.write(&mut buffer, 0, data)?;
        Ok(buffer)
    }

    /// A new buffer of `len` elements, with every byte 0.
    pub fn zeros<T: Pod>(&self, len: usize) -> Result<Buffer<T>> {
        self.zeros_with(0, len)
    }

    /// Like [`zeros`](Self::zeros), in host memory that the device can reach. On a GPU it is the
    /// fastest kind to [`map`](Self::map) and to [`copy`](Self::copy) to and from.
    pub fn pinned_zeros<T: Pod>(&self, len: usize) -> Result<Buffer<T>> {
        self.zeros_with(sys::CL_MEM_ALLOC_HOST_PTR, len)
    }

    fn zeros_with<T: Pod>(&self, flags: sys::cl_mem_flags, len: usize) -> Result<Buffer<T>> {
        let buffer = Buffer::allocate(self, flags, len)?;
        if let Some(span) = buffer.span(&(0..len)) {
            // Waiting makes the zeros visible to kernels on other queues too.
            self.event(self.fill_span(&span, &[0])?).wait()?;
        }
        Ok(buffer)
    }

    /// The whole buffer, once the commands so far have ended.
    pub fn download<T: Pod>(&self, buffer: &Buffer<T>) -> Result<Vec<T>> {
        let mut data = host_room(buffer.len())?;
        match buffer.span(&(0..buffer.len())) {
            Some(Span { storage, bytes }) => {
                let _claim = storage.claim(self, bytes, Intent::Read)?;
                self.commands
                    .read_into(&storage.handle, &mut data, buffer.len())?;
            }
            None => data.resize(buffer.len(), T::zeroed()),
        }
        Ok(data)
    }

    /// Fills `data` with the elements from `offset` on, once the commands so far have ended.
    pub fn read<T: Pod>(&self, buffer: &Buffer<T>, offset: usize, data: &mut [T]) -> Result<()> {
        let Some(Span { storage, bytes }) = buffer.span_at(offset, data.len())? else {
            return Ok(());
        };
        let _claim = storage.claim(self, bytes.clone(), Intent::Read)?;
        self.commands
            .read(&storage.handle, bytes.start, bytemuck::cast_slice_mut(data))
    }

    /// Replaces the elements from `offset` on with `data`, and blocks until that is done.
    pub fn write<T: Pod>(&self, buffer: &mut Buffer<T>, offset: usize, data: &[T]) -> Result<()> {
        let Some(Span { storage, bytes }) = buffer.span_at(offset, data.len())? else {
            return Ok(());
        };
        let _claim = storage.claim(self, bytes.clone(), Intent::Write)?;
        self.commands
            .write(&storage.handle, bytes.start, bytemuck::cast_slice(data))
    }

    /// Enqueues a copy of `range` of `from` to `offset` in `to`. The two places must not overlap.
    pub fn copy<T: Pod>(
        &self,
        from: &Buffer<T>,
        range: impl RangeBounds<usize>,
        to: &mut Buffer<T>,
        offset: usize,
    ) -> Result<Event> {
        let range = from.resolve(range)?;
        match (from.span(&range), to.span_at(offset, range.len())?) {
            (Some(from), Some(to)) => self.copy_span(from, to),
            _ => self.marker(),
        }
    }

    fn copy_span(&self, from: Span<'_>, to: Span<'_>) -> Result<Event> {
        let (source_ledger, source) = from.storage.locate(from.bytes.clone(), Intent::Read);
        let (target_ledger, target) = to.storage.locate(to.bytes.clone(), Intent::Write);
        if std::ptr::eq(source_ledger, target_ledger) && source.overlaps(&target) {
            let (source, target) = (source.bytes, target.bytes);
            let message =
                format!("cannot copy bytes {source:?} onto bytes {target:?} of the same memory");
            return Err(invalid(sys::CL_MEM_COPY_OVERLAP, message));
        }
        let reading = from.storage.claim(self, from.bytes.clone(), Intent::Read)?;
        let writing = to.storage.claim(self, to.bytes.clone(), Intent::Write)?;
        let event = self.event(self.commands.copy(
            &from.storage.handle,
            from.bytes,
            &to.storage.handle,
            to.bytes.start,
        )?);
        reading.hold_until(&event);
        writing.hold_until(&event);
        Ok(event)
    }
}

/// An empty vector with room for `len` elements. A device may have more memory than its host.
pub(crate) fn host_room<T>(len: usize) -> Result<Vec<T>> {
    let mut data = Vec::new();
    data.try_reserve_exact(len).map_err(|_| {
        invalid(
            sys::CL_OUT_OF_HOST_MEMORY,
            format!(
                "the host has no room for {len} elements of {} bytes",
                size_of::<T>()
            ),
        )
    })?;
    Ok(data)
}
