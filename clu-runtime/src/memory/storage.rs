//! The device memory behind a buffer or an image.

use std::ops::Range;
use std::sync::Arc;
use std::time::Instant;

use clu_driver::{Quirk, debug};

use crate::order::Region;
use crate::raw::MemoryHandle;
use crate::{Queue, Result, invalid, sys};

/// A memory object of at least one byte. Casts and aliases share one.
#[derive(Debug)]
pub struct Storage {
    pub(crate) handle: MemoryHandle,
    pub(crate) bytes: usize,
    /// Its own and its parent's.
    pub(crate) flags: sys::cl_mem_flags,
    pub(crate) region: Arc<Region>,
    /// The buffer that it views, and the offset in it.
    pub(crate) parent: Option<(Arc<Storage>, usize)>,
}

impl Storage {
    pub(crate) fn new(
        handle: MemoryHandle,
        bytes: usize,
        parent: Option<(Arc<Self>, usize)>,
    ) -> Arc<Self> {
        let region = match &parent {
            Some((parent, offset)) => parent.region.view(*offset..offset + bytes),
            None => Region::whole(bytes),
        };
        let inherited = parent.as_ref().map_or(0, |(parent, _)| parent.flags);
        Arc::new(Self {
            flags: handle.flags().unwrap_or(0) | inherited,
            handle,
            bytes,
            region,
            parent,
        })
    }

    /// Without `contents`, its memory is uninitialised.
    pub(crate) fn allocate(
        queue: &Queue,
        flags: sys::cl_mem_flags,
        bytes: usize,
        contents: Option<&[u8]>,
    ) -> Result<Arc<Self>> {
        let (device, limit) = (queue.device().name(), queue.device().max_allocation());
        let refusal = || {
            format!(
                "cannot allocate {bytes} bytes on {device}, whose limit for one buffer is {limit}"
            )
        };
        // NVIDIA grants any size, as it allocates only at the first use.
        if bytes as u64 > queue.device().global_memory()
            && queue.device().has_quirk(Quirk::AllocatesLazily)
        {
            return Err(invalid(sys::CL_INVALID_BUFFER_SIZE, refusal()));
        }
        let start = Instant::now();
        // Some drivers grant more than they advertise, so theirs is the last word.
        let handle = MemoryHandle::buffer(queue.context(), flags, bytes, contents)
            .map_err(|error| error.with_message(refusal()))?;
        if contents.is_some() {
            debug::count("transfer", "upload", start.elapsed(), bytes);
        }
        Ok(Self::new(handle, bytes, None))
    }

    pub(crate) fn adopt(handle: MemoryHandle) -> Result<Arc<Self>> {
        let (bytes, parent) = (handle.bytes()?, Self::adopt_parent(&handle)?);
        Ok(Self::new(handle, bytes, parent))
    }

    pub(crate) fn adopt_parent(handle: &MemoryHandle) -> Result<Option<(Arc<Self>, usize)>> {
        let parent = handle.parent()?;
        parent
            .map(|(parent, offset)| Ok((Self::adopt(parent)?, offset)))
            .transpose()
    }

    pub(super) fn part(self: &Arc<Self>, bytes: Range<usize>) -> Result<Arc<Self>> {
        // OpenCL has no sub-buffer of a sub-buffer.
        if let Some((whole, offset)) = &self.parent {
            return whole.part(offset + bytes.start..offset + bytes.end);
        }
        let devices = self.handle.context().devices();
        let alignment = devices
            .iter()
            .map(|device| device.base_address_alignment())
            .max()
            .unwrap_or(1)
            .max(1);
        if !bytes.start.is_multiple_of(alignment) {
            let message = format!(
                "a sub-buffer must start at a multiple of {alignment} bytes on this device, not at byte {}",
                bytes.start
            );
            return Err(invalid(sys::CL_MISALIGNED_SUB_BUFFER_OFFSET, message));
        }
        let handle = self.handle.sub_buffer(bytes.clone())?;
        Ok(Self::new(
            handle,
            bytes.len(),
            Some((self.clone(), bytes.start)),
        ))
    }
}
