//! New buffers, which are complete when they are returned and wait for no kernel.

use super::{Buffer, host_zeros};
use crate::{DeviceKind, Pod, Queue, Result, sys};

/// Up to this many bytes, a copy on the host costs less than a command.
const SMALL: usize = 1 << 20;

/// # Buffers
///
/// Offsets and ranges count elements. A command on no elements does nothing.
impl Queue {
    /// A new buffer that holds a copy of `data`. It does not wait for the commands so far.
    pub fn upload<T: Pod>(&self, data: &[T]) -> Result<Buffer<T>> {
        if self.creates_filled(size_of_val(data)) {
            return Buffer::allocate(self, 0, data.len(), Some(data));
        }
        let mut buffer = Buffer::allocate(self, 0, data.len(), None)?;
        self.aside()?.write(&mut buffer, 0, data)?;
        Ok(buffer)
    }

    /// A new buffer of `len` elements, with every byte 0. It does not wait for the commands so far.
    pub fn zeros<T: Pod>(&self, len: usize) -> Result<Buffer<T>> {
        self.zeros_with(0, len)
    }

    /// Like [`zeros`](Self::zeros), in host memory that the device can reach. On a GPU it is the
    /// fastest kind to [`map`](Self::map) and to [`copy`](Self::copy) to and from.
    pub fn pinned_zeros<T: Pod>(&self, len: usize) -> Result<Buffer<T>> {
        self.zeros_with(sys::CL_MEM_ALLOC_HOST_PTR, len)
    }

    fn zeros_with<T: Pod>(&self, flags: sys::cl_mem_flags, len: usize) -> Result<Buffer<T>> {
        if self.creates_filled(len.saturating_mul(size_of::<T>())) {
            return Buffer::allocate(self, flags, len, Some(&host_zeros(len)?));
        }
        let buffer = Buffer::allocate(self, flags, len, None)?;
        self.aside()?.fill(&mut buffer.cast()?, .., 0u8)?.wait()?;
        Ok(buffer)
    }

    /// Whether so many bytes go into the driver with the buffer's creation, and not by a command.
    /// On a CPU, any command waits for a thread that is free of kernels.
    fn creates_filled(&self, bytes: usize) -> bool {
        let device = self.device();
        bytes <= SMALL
            || (device.kind() == DeviceKind::Cpu && bytes as u64 <= device.max_allocation())
    }
}
