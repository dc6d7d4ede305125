//! Moving data to, from and between buffers.

use std::ops::RangeBounds;
use std::slice;

use super::Buffer;
use super::buffer::Span;
use crate::order::Intent;
use crate::{Error, Event, Pod, Queue, Result, invalid, sys};

impl Queue {
    /// The whole buffer, once the commands so far have ended.
    pub fn download<T: Pod>(&self, buffer: &Buffer<T>) -> Result<Vec<T>> {
        let mut data = host_room::<T>(buffer.len())?;
        if let Some(span) = buffer.span(&(0..buffer.len())) {
            // SAFETY: the vector has room for the whole buffer.
            unsafe { self.read_span(&span, data.as_mut_ptr().cast()) }?;
        }
        // SAFETY: the driver wrote every byte of the elements, and any bytes are a `Pod`.
        unsafe { data.set_len(buffer.len()) };
        Ok(data)
    }

    /// Fills `data` with the elements from `offset` on, once the commands so far have ended.
    pub fn read<T: Pod>(&self, buffer: &Buffer<T>, offset: usize, data: &mut [T]) -> Result<()> {
        let Some(span) = buffer.span_at(offset, data.len())? else {
            return Ok(());
        };
        // SAFETY: the span is as large as the slice, and any bytes are a `Pod`.
        unsafe { self.read_span(&span, data.as_mut_ptr().cast()) }
    }

    /// The element at `index`, once the commands so far have ended.
    pub fn read_one<T: Pod>(&self, buffer: &Buffer<T>, index: usize) -> Result<T> {
        let mut element = T::zeroed();
        self.read(buffer, index, slice::from_mut(&mut element))?;
        Ok(element)
    }

    /// # Safety
    /// As many bytes as the span has may be written at `to`.
    unsafe fn read_span(&self, span: &Span<'_>, to: *mut u8) -> Result<()> {
        let to = std::ptr::slice_from_raw_parts_mut(to, span.bytes.len());
        // SAFETY: the caller vouches for the room, and the command ends before this returns.
        self.complete(
            span.used_by(self, Intent::Read)?,
            |commands, blocks| unsafe {
                commands.read(&span.storage.handle, span.bytes.start, to, blocks)
            },
        )
    }

    /// Replaces the elements from `offset` on with `data`, and blocks until that is done.
    pub fn write<T: Pod>(&self, buffer: &mut Buffer<T>, offset: usize, data: &[T]) -> Result<()> {
        let Some(span) = buffer.span_at(offset, data.len())? else {
            return Ok(());
        };
        let from: &[u8] = bytemuck::cast_slice(data);
        // SAFETY: the command ends before this returns.
        self.complete(
            span.used_by(self, Intent::Write)?,
            |commands, blocks| unsafe {
                commands.write(&span.storage.handle, span.bytes.start, from, blocks)
            },
        )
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
        let source = from.used_by(self, Intent::Read)?;
        let target = to.used_by(self, Intent::Write)?;
        if source.overlaps(&target) {
            let (source, target) = (source.bytes, target.bytes);
            let message =
                format!("cannot copy bytes {source:?} onto bytes {target:?} of the same memory");
            return Err(invalid(sys::CL_MEM_COPY_OVERLAP, message));
        }
        self.issue(&[source, target], |commands| {
            commands.copy(
                &from.storage.handle,
                from.bytes,
                &to.storage.handle,
                to.bytes.start,
            )
        })
    }
}

/// An empty vector with room for `len` elements. A device may have more memory than its host.
pub(crate) fn host_room<T>(len: usize) -> Result<Vec<T>> {
    let mut data = Vec::new();
    data.try_reserve_exact(len).map_err(|_| no_room::<T>(len))?;
    Ok(data)
}

/// No element passes through the stack, and the system's pages are not touched.
pub(crate) fn host_zeros<T: Pod>(len: usize) -> Result<Vec<T>> {
    bytemuck::try_zeroed_vec(len).map_err(|()| no_room::<T>(len))
}

fn no_room<T>(len: usize) -> Error {
    let message = format!(
        "the host has no room for {len} elements of {} bytes",
        size_of::<T>()
    );
    invalid(sys::CL_OUT_OF_HOST_MEMORY, message)
}
