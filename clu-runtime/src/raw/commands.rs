//! Commands on an in-order queue. Offsets and sizes are in bytes, and callers have checked them.

use std::ffi::c_void;
use std::ops::Range;
use std::ptr::{null, null_mut};
use std::sync::Arc;

use clu_driver::sys::{self, CL_FALSE, CL_TRUE, cl_event, cl_int};
use clu_driver::{Api, Result, check, create};

use super::{EventHandle, MemoryHandle, QueueHandle};

/// A box of pixels, with 0 and 1 in the dimensions that the image lacks.
pub(crate) struct ImageRegion {
    pub origin: [usize; 3],
    pub size: [usize; 3],
    /// The size of the pixels when packed tightly.
    pub bytes: usize,
}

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

    fn api(&self) -> &'static Api {
        self.0.context().api()
    }

    fn enqueue(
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

    pub fn read_image(
        &self,
        image: &MemoryHandle,
        region: &ImageRegion,
        to: &mut [u8],
    ) -> Result<()> {
        let read = self.api().clEnqueueReadImage;
        let (origin, size, to) = (
            region.origin.as_ptr(),
            region.size.as_ptr(),
            to[..region.bytes].as_mut_ptr(),
        );
        // SAFETY: the objects are live, the host memory holds the region, and the call blocks.
        check("clEnqueueReadImage", unsafe {
            read(
                self.as_raw(),
                image.as_raw(),
                CL_TRUE,
                origin,
                size,
                0,
                0,
                to.cast(),
                0,
                null(),
                null_mut(),
            )
        })
    }

    /// Waits for its event, as [`write`](Self::write) does.
    pub fn write_image(
        &self,
        image: &MemoryHandle,
        region: &ImageRegion,
        from: &[u8],
    ) -> Result<()> {
        let write = self.api().clEnqueueWriteImage;
        let (origin, size, from) = (
            region.origin.as_ptr(),
            region.size.as_ptr(),
            from[..region.bytes].as_ptr(),
        );
        // SAFETY: the objects are live, the host memory holds the region, and the call blocks.
        self.enqueue("clEnqueueWriteImage", |event| unsafe {
            write(
                self.as_raw(),
                image.as_raw(),
                CL_TRUE,
                origin,
                size,
                0,
                0,
                from as _,
                0,
                null(),
                event,
            )
        })?
        .wait()
    }

    pub fn copy_image(
        &self,
        from: &MemoryHandle,
        region: &ImageRegion,
        to: &MemoryHandle,
        origin: [usize; 3],
    ) -> Result<EventHandle> {
        let (copy, size) = (self.api().clEnqueueCopyImage, region.size.as_ptr());
        // SAFETY: the objects are live, and each array has three elements.
        self.enqueue("clEnqueueCopyImage", |event| unsafe {
            copy(
                self.as_raw(),
                from.as_raw(),
                to.as_raw(),
                region.origin.as_ptr(),
                origin.as_ptr(),
                size,
                0,
                null(),
                event,
            )
        })
    }
}
