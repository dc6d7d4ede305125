//! Commands on buffers. Offsets and sizes are in bytes, and callers have checked them.

use std::ffi::c_void;
use std::ops::Range;
use std::ptr::null;

use clu_driver::Result;
use clu_driver::sys::{self, CL_FALSE, cl_bool};

use super::queue::enqueue;
use super::{CommandQueue, EventHandle, MemoryHandle};

/// A box in a buffer. The first number of `origin` and `size` is in bytes, the others in rows
/// and slices.
pub(crate) struct BufferRect {
    pub origin: [usize; 3],
    pub size: [usize; 3],
    pub row_pitch: usize,
    pub slice_pitch: usize,
}

impl CommandQueue {
    /// # Safety
    /// `to` stays allocated and untouched until the event has ended.
    pub unsafe fn read(
        &self,
        buffer: &MemoryHandle,
        offset: usize,
        to: *mut [u8],
        blocks: cl_bool,
    ) -> Result<EventHandle> {
        let buffer = buffer.as_raw();
        // SAFETY: the objects are live, and the caller vouches for the host memory.
        unsafe {
            enqueue!(
                self,
                clEnqueueReadBuffer(buffer, blocks, offset, to.len(), to.cast())
            )
        }
    }

    /// # Safety
    /// `from` stays allocated and unchanged until the event has ended.
    pub unsafe fn write(
        &self,
        buffer: &MemoryHandle,
        offset: usize,
        from: *const [u8],
        blocks: cl_bool,
    ) -> Result<EventHandle> {
        let buffer = buffer.as_raw();
        // SAFETY: the objects are live, and the caller vouches for the host memory.
        unsafe {
            enqueue!(
                self,
                clEnqueueWriteBuffer(buffer, blocks, offset, from.len(), from.cast())
            )
        }
    }

    pub fn fill(
        &self,
        buffer: &MemoryHandle,
        bytes: Range<usize>,
        pattern: &[u8],
    ) -> Result<EventHandle> {
        let (buffer, from) = (buffer.as_raw(), pattern.as_ptr().cast());
        // SAFETY: the objects are live, and the driver copies the pattern before it returns.
        unsafe {
            enqueue!(
                self,
                clEnqueueFillBuffer(buffer, from, pattern.len(), bytes.start, bytes.len())
            )
        }
    }

    pub fn copy(
        &self,
        from: &MemoryHandle,
        bytes: Range<usize>,
        to: &MemoryHandle,
        offset: usize,
    ) -> Result<EventHandle> {
        let (from, to) = (from.as_raw(), to.as_raw());
        // SAFETY: the objects are live.
        unsafe {
            enqueue!(
                self,
                clEnqueueCopyBuffer(from, to, bytes.start, offset, bytes.len())
            )
        }
    }

    /// # Safety
    /// As for [`read`](Self::read), with room at `to` for the box without gaps.
    pub unsafe fn read_rect(
        &self,
        buffer: &MemoryHandle,
        rect: &BufferRect,
        to: *mut u8,
        blocks: cl_bool,
    ) -> Result<EventHandle> {
        // SAFETY: the objects are live, and the caller vouches for the host memory.
        unsafe {
            enqueue!(
                self,
                clEnqueueReadBufferRect(
                    buffer.as_raw(),
                    blocks,
                    rect.origin.as_ptr(),
                    [0; 3].as_ptr(),
                    rect.size.as_ptr(),
                    rect.row_pitch,
                    rect.slice_pitch,
                    0,
                    0,
                    to.cast()
                )
            )
        }
    }

    /// # Safety
    /// As for [`write`](Self::write), with the box at `from` without gaps.
    pub unsafe fn write_rect(
        &self,
        buffer: &MemoryHandle,
        rect: &BufferRect,
        from: *const u8,
        blocks: cl_bool,
    ) -> Result<EventHandle> {
        // SAFETY: the objects are live, and the caller vouches for the host memory.
        unsafe {
            enqueue!(
                self,
                clEnqueueWriteBufferRect(
                    buffer.as_raw(),
                    blocks,
                    rect.origin.as_ptr(),
                    [0; 3].as_ptr(),
                    rect.size.as_ptr(),
                    rect.row_pitch,
                    rect.slice_pitch,
                    0,
                    0,
                    from.cast()
                )
            )
        }
    }

    pub fn copy_rect(
        &self,
        from: &MemoryHandle,
        source: &BufferRect,
        to: &MemoryHandle,
        target: &BufferRect,
    ) -> Result<EventHandle> {
        // SAFETY: the objects are live, and each array has three elements.
        unsafe {
            enqueue!(
                self,
                clEnqueueCopyBufferRect(
                    from.as_raw(),
                    to.as_raw(),
                    source.origin.as_ptr(),
                    target.origin.as_ptr(),
                    source.size.as_ptr(),
                    source.row_pitch,
                    source.slice_pitch,
                    target.row_pitch,
                    target.slice_pitch
                )
            )
        }
    }

    /// The memory is at `address` once the event has ended.
    pub fn map(
        &self,
        buffer: &MemoryHandle,
        bytes: Range<usize>,
        flags: sys::cl_map_flags,
        address: &mut *mut c_void,
    ) -> Result<EventHandle> {
        let (map, mut status) = (self.context().api().clEnqueueMapBuffer, sys::CL_SUCCESS);
        EventHandle::enqueue(self.context(), "clEnqueueMapBuffer", |event| {
            // SAFETY: the objects are live.
            *address = unsafe {
                map(
                    self.as_raw(),
                    buffer.as_raw(),
                    CL_FALSE,
                    flags,
                    bytes.start,
                    bytes.len(),
                    0,
                    null(),
                    event,
                    &mut status,
                )
            };
            status
        })
    }

    /// # Safety
    /// `address` came from mapping this object, and is not used again.
    pub unsafe fn unmap(&self, object: &MemoryHandle, address: *mut c_void) -> Result<EventHandle> {
        // SAFETY: the objects are live, and the caller vouches for the address.
        unsafe { enqueue!(self, clEnqueueUnmapMemObject(object.as_raw(), address)) }
    }
}
