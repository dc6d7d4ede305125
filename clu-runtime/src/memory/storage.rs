//! The device memory behind a buffer.

use std::ops::Range;
use std::sync::Arc;

use super::ledger::{Claim, Intent, Ledger, Use};
use crate::raw::MemoryHandle;
use crate::{Queue, Result, invalid, sys};

/// A buffer object of at least one byte. Casts and aliases share one.
#[derive(Debug)]
pub struct Storage {
    pub(crate) handle: MemoryHandle,
    pub(crate) bytes: usize,
    place: Place,
}

#[derive(Debug)]
enum Place {
    Whole(Ledger),
    Part { whole: Arc<Storage>, offset: usize },
}

impl Storage {
    /// Its memory is uninitialised.
    pub(crate) fn allocate(
        queue: &Queue,
        flags: sys::cl_mem_flags,
        bytes: usize,
    ) -> Result<Arc<Self>> {
        let (device, limit) = (queue.device().name(), queue.device().max_allocation());
        let refusal = || {
            format!(
                "cannot allocate {bytes} bytes on {device}, whose limit for one buffer is {limit}"
            )
        };
        // NVIDIA grants any size, as it allocates only at the first use.
        if bytes as u64 > queue.device().global_memory()
            && queue.device().platform_name().starts_with("NVIDIA")
        {
            return Err(invalid(sys::CL_INVALID_BUFFER_SIZE, refusal()));
        }
        // Some drivers grant more than they advertise, so theirs is the last word.
        let handle = MemoryHandle::buffer(queue.context(), flags, bytes)
            .map_err(|error| error.with_message(refusal()))?;
        Ok(Arc::new(Self {
            handle,
            bytes,
            place: Place::Whole(Ledger::default()),
        }))
    }

    pub(crate) fn adopt(handle: MemoryHandle) -> Result<Arc<Self>> {
        let place = match handle.parent()? {
            Some((parent, offset)) => Place::Part {
                whole: Self::adopt(parent)?,
                offset,
            },
            None => Place::Whole(Ledger::default()),
        };
        Ok(Arc::new(Self {
            bytes: handle.bytes()?,
            handle,
            place,
        }))
    }

    pub(super) fn part(self: &Arc<Self>, bytes: Range<usize>) -> Result<Arc<Self>> {
        // OpenCL has no sub-buffer of a sub-buffer.
        if let Place::Part { whole, offset } = &self.place {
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
        Ok(Arc::new(Self {
            handle: self.handle.sub_buffer(bytes.clone())?,
            bytes: bytes.len(),
            place: Place::Part {
                whole: self.clone(),
                offset: bytes.start,
            },
        }))
    }

    /// The ledger of the whole allocation, and these bytes as it counts them.
    #[inline]
    pub(super) fn locate(&self, bytes: Range<usize>, intent: Intent) -> (&Ledger, Use) {
        let (mut storage, mut shift) = (self, 0);
        loop {
            match &storage.place {
                Place::Part { whole, offset } => (storage, shift) = (whole, shift + offset),
                Place::Whole(ledger) => {
                    let bytes = shift + bytes.start..shift + bytes.end;
                    return (ledger, Use { bytes, intent });
                }
            }
        }
    }

    pub(crate) fn claim(
        &self,
        queue: &Queue,
        bytes: Range<usize>,
        intent: Intent,
    ) -> Result<Claim<'_>> {
        queue.check_context(self.handle.context(), "the buffer")?;
        let (ledger, wanted) = self.locate(bytes, intent);
        ledger.claim(queue, wanted)
    }

    /// Whether a kernel may be given all of it.
    #[inline]
    pub(crate) fn check_unmapped(&self, intent: Intent) -> Result<()> {
        let (ledger, wanted) = self.locate(0..self.bytes, intent);
        if ledger.has_mappings() {
            ledger.check_unmapped(&wanted)
        } else {
            Ok(())
        }
    }
}
