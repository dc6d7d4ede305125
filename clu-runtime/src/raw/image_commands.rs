//! Commands on images. Callers have checked the regions.

use std::ffi::c_void;
use std::ptr::null;

use clu_driver::Result;
use clu_driver::sys::{self, CL_FALSE, cl_bool};

use super::queue::enqueue;
use super::{CommandQueue, EventHandle, MemoryHandle};

/// A box of pixels, with 0 and 1 in the dimensions that the image lacks.
pub(crate) struct ImageRegion {
    pub origin: [usize; 3],
    pub size: [usize; 3],
    /// The size of the pixels when packed tightly.
    pub bytes: usize,
}

impl CommandQueue {
    /// # Safety
    /// `to` has room for the region, and stays allocated and untouched until the event has ended.
    pub unsafe fn read_image(
        &self,
        image: &MemoryHandle,
        region: &ImageRegion,
        to: *mut u8,
        blocks: cl_bool,
    ) -> Result<EventHandle> {
        let (image, origin, size) = (image.as_raw(), region.origin.as_ptr(), region.size.as_ptr());
        // SAFETY: the objects are live, and the caller vouches for the host memory.
        unsafe {
            enqueue!(
                self,
                clEnqueueReadImage(image, blocks, origin, size, 0, 0, to.cast())
            )
        }
    }

    /// # Safety
    /// `from` holds the region, and stays allocated and unchanged until the event has ended.
    pub unsafe fn write_image(
        &self,
        image: &MemoryHandle,
        region: &ImageRegion,
        from: *const u8,
        blocks: cl_bool,
    ) -> Result<EventHandle> {
        let (image, origin, size) = (image.as_raw(), region.origin.as_ptr(), region.size.as_ptr());
        // SAFETY: the objects are live, and the caller vouches for the host memory.
        unsafe {
            enqueue!(
                self,
                clEnqueueWriteImage(image, blocks, origin, size, 0, 0, from.cast())
            )
        }
    }

    pub fn copy_image(
        &self,
        from: &MemoryHandle,
        region: &ImageRegion,
        to: &MemoryHandle,
        target: [usize; 3],
    ) -> Result<EventHandle> {
        let (from, to) = (from.as_raw(), to.as_raw());
        let (origin, size) = (region.origin.as_ptr(), region.size.as_ptr());
        // SAFETY: the objects are live, and each array has three elements.
        unsafe {
            enqueue!(
                self,
                clEnqueueCopyImage(from, to, origin, target.as_ptr(), size)
            )
        }
    }

    /// `color` has the bits of four numbers of the type that the image is read as.
    pub fn fill_image(
        &self,
        image: &MemoryHandle,
        region: &ImageRegion,
        color: [u32; 4],
    ) -> Result<EventHandle> {
        let (image, origin, size) = (image.as_raw(), region.origin.as_ptr(), region.size.as_ptr());
        // SAFETY: the objects are live, and the driver copies the colour before it returns.
        unsafe {
            enqueue!(
                self,
                clEnqueueFillImage(image, color.as_ptr().cast(), origin, size)
            )
        }
    }

    /// The pixels are at `address` once the event has ended, with `pitches` bytes from one row,
    /// and from one slice or layer, to the next.
    pub fn map_image(
        &self,
        image: &MemoryHandle,
        region: &ImageRegion,
        flags: sys::cl_map_flags,
        address: &mut *mut c_void,
        pitches: &mut [usize; 2],
    ) -> Result<EventHandle> {
        let (map, mut status) = (self.context().api().clEnqueueMapImage, sys::CL_SUCCESS);
        let (image, origin, size) = (image.as_raw(), region.origin.as_ptr(), region.size.as_ptr());
        let [row, slice] = pitches;
        EventHandle::enqueue(self.context(), "clEnqueueMapImage", |event| {
            // SAFETY: the objects are live, and each array has three elements.
            *address = unsafe {
                map(
                    self.as_raw(),
                    image,
                    CL_FALSE,
                    flags,
                    origin,
                    size,
                    row,
                    slice,
                    0,
                    null(),
                    event,
                    &mut status,
                )
            };
            status
        })
    }
}
