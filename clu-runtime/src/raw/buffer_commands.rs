//! Commands on buffers. Offsets and sizes are in bytes, and callers have checked them.

use std::ffi::c_void;
use std::ops::Range;
use std::ptr::{null, null_mut};

use clu_driver::sys::{self, CL_FALSE, CL_TRUE, cl_event, cl_int};
use clu_driver::{Result, check, create};

use super::{CommandQueue, EventHandle, MemoryHandle};

impl CommandQueue {
    /// Blocks if there is no `event` to set.
    unsafe fn read_raw(
        &self,
        buffer: &MemoryHandle,
        offset: usize,
        to: *mut [u8],
        event: *mut cl_event,
    ) -> cl_int {
        let (read, blocking) = (self.api().clEnqueueReadBuffer, event.is_null().into());
        // SAFETY: the objects are live, and the caller vouches for the host memory.
        unsafe {
            read(
                self.as_raw(),
                buffer.as_raw(),
                blocking,
                offset,
                to.len(),
                to.cast(),
                0,
                null(),
                event,
            )
        }
    }

    unsafe fn write_raw(
        &self,
        buffer: &MemoryHandle,
        offset: usize,
        from: *const [u8],
        blocking: sys::cl_bool,
    ) -> Result<EventHandle> {
        let write = self.api().clEnqueueWriteBuffer;
        // SAFETY: the objects are live, and the caller vouches for the host memory.
        self.enqueue("clEnqueueWriteBuffer", |event| unsafe {
            write(
                self.as_raw(),
                buffer.as_raw(),
                blocking,
                offset,
                from.len(),
                from.cast(),
                0,
                null(),
                event,
            )
        })
    }

    pub fn read(&self, buffer: &MemoryHandle, offset: usize, to: &mut [u8]) -> Result<()> {
        // SAFETY: the call blocks, so the borrow outlasts it.
        check("clEnqueueReadBuffer", unsafe {
            self.read_raw(buffer, offset, to, null_mut())
        })
    }

    /// Reads into the spare capacity of an empty vector, which is thus written only once.
    pub fn read_into<T: bytemuck::Pod>(
        &self,
        buffer: &MemoryHandle,
        to: &mut Vec<T>,
        len: usize,
    ) -> Result<()> {
        let room = &mut to.spare_capacity_mut()[..len];
        let bytes = std::ptr::slice_from_raw_parts_mut(room.as_mut_ptr().cast(), size_of_val(room));
        // SAFETY: the call blocks, so the borrow outlasts it.
        check("clEnqueueReadBuffer", unsafe {
            self.read_raw(buffer, 0, bytes, null_mut())
        })?;
        // SAFETY: the driver wrote `len` elements, and any bytes are a `Pod`.
        unsafe { to.set_len(to.len() + len) };
        Ok(())
    }

    /// A blocking write only promises to have let go of `from`, so this waits for its event too.
    pub fn write(&self, buffer: &MemoryHandle, offset: usize, from: &[u8]) -> Result<()> {
        // SAFETY: the call blocks, so the borrow outlasts it.
        unsafe { self.write_raw(buffer, offset, from, CL_TRUE) }?.wait()
    }

    /// # Safety
    /// `to` stays allocated and untouched until the event has ended.
    pub unsafe fn start_read(
        &self,
        buffer: &MemoryHandle,
        offset: usize,
        to: *mut [u8],
    ) -> Result<EventHandle> {
        // SAFETY: the caller vouches for the host memory.
        self.enqueue("clEnqueueReadBuffer", |event| unsafe {
            self.read_raw(buffer, offset, to, event)
        })
    }

    /// # Safety
    /// `from` stays allocated and unchanged until the event has ended.
    pub unsafe fn start_write(
        &self,
        buffer: &MemoryHandle,
        offset: usize,
        from: *const [u8],
    ) -> Result<EventHandle> {
        // SAFETY: the caller vouches for the host memory.
        unsafe { self.write_raw(buffer, offset, from, CL_FALSE) }
    }

    pub fn fill(
        &self,
        buffer: &MemoryHandle,
        bytes: Range<usize>,
        pattern: &[u8],
    ) -> Result<EventHandle> {
        let (fill, from) = (self.api().clEnqueueFillBuffer, pattern.as_ptr().cast());
        // SAFETY: the objects are live, and the driver copies the pattern before it returns.
        self.enqueue("clEnqueueFillBuffer", |event| unsafe {
            fill(
                self.as_raw(),
                buffer.as_raw(),
                from,
                pattern.len(),
                bytes.start,
                bytes.len(),
                0,
                null(),
                event,
            )
        })
    }

    pub fn copy(
        &self,
        from: &MemoryHandle,
        bytes: Range<usize>,
        to: &MemoryHandle,
        offset: usize,
    ) -> Result<EventHandle> {
        let copy = self.api().clEnqueueCopyBuffer;
        // SAFETY: the objects are live.
        self.enqueue("clEnqueueCopyBuffer", |event| unsafe {
            copy(
                self.as_raw(),
                from.as_raw(),
                to.as_raw(),
                bytes.start,
                offset,
                bytes.len(),
                0,
                null(),
                event,
            )
        })
    }

    /// Blocks until the memory is on the host.
    pub fn map(
        &self,
        buffer: &MemoryHandle,
        bytes: Range<usize>,
        flags: sys::cl_map_flags,
    ) -> Result<*mut c_void> {
        let map = self.api().clEnqueueMapBuffer;
        // SAFETY: the objects are live.
        create("clEnqueueMapBuffer", |status| unsafe {
            map(
                self.as_raw(),
                buffer.as_raw(),
                CL_TRUE,
                flags,
                bytes.start,
                bytes.len(),
                0,
                null(),
                null_mut(),
                status,
            )
        })
    }

    /// # Safety
    /// `address` came from `map` on this buffer, and is not used again.
    pub unsafe fn unmap(&self, buffer: &MemoryHandle, address: *mut c_void) -> Result<EventHandle> {
        // SAFETY: the objects are live, and the caller vouches for the address.
        self.enqueue("clEnqueueUnmapMemObject", |event| unsafe {
            (self.api().clEnqueueUnmapMemObject)(
                self.as_raw(),
                buffer.as_raw(),
                address,
                0,
                null(),
                event,
            )
        })
    }
}
