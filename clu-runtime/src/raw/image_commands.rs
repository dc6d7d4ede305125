//! Commands on images. Callers have checked the regions.

use std::ptr::{null, null_mut};

use clu_driver::sys::CL_TRUE;
use clu_driver::{Result, check};

use super::{CommandQueue, EventHandle, MemoryHandle};

/// A box of pixels, with 0 and 1 in the dimensions that the image lacks.
pub(crate) struct ImageRegion {
    pub origin: [usize; 3],
    pub size: [usize; 3],
    /// The size of the pixels when packed tightly.
    pub bytes: usize,
}

impl CommandQueue {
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
