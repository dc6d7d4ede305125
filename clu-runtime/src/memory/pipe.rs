//! Pipes.

use std::any::type_name;
use std::fmt;
use std::marker::PhantomData;
use std::sync::Arc;

use crate::raw::MemoryHandle;
use crate::{Pod, Queue, Result, invalid, sys};

/// A first-in, first-out channel between kernels: the argument for either end of a `pipe T`.
///
/// [`Queue::pipe`] makes one. The host cannot see its packets. Clones are the same pipe.
pub struct Pipe<T> {
    pub(crate) handle: Arc<MemoryHandle>,
    capacity: usize,
    packets: PhantomData<fn() -> T>,
}

impl Queue {
    /// A new, empty pipe with room for `capacity` packets.
    pub fn pipe<T: Pod>(&self, capacity: usize) -> Result<Pipe<T>> {
        self.require(self.device().supports_pipes(), "pipes")?;
        let describe = || {
            format!(
                "cannot make a pipe of {capacity} packets of {} bytes",
                size_of::<T>()
            )
        };
        let (Ok(packet_bytes @ 1..), Ok(packets @ 1..)) =
            (u32::try_from(size_of::<T>()), u32::try_from(capacity))
        else {
            return Err(invalid(sys::CL_INVALID_PIPE_SIZE, describe()));
        };
        // Intel's driver computes the size in 32 bits, with some room of its own, and lets it wrap.
        let limit = self.device().max_allocation().min(i32::MAX as u64);
        if u64::from(packet_bytes) * u64::from(packets) > limit {
            let message = format!("{}: the limit is {limit} bytes", describe());
            return Err(invalid(sys::CL_INVALID_PIPE_SIZE, message));
        }
        let handle = MemoryHandle::pipe(self.context(), packet_bytes, packets)
            .map_err(|error| error.with_message(describe()))?;
        Ok(Pipe::new(handle, capacity))
    }
}

impl<T> Pipe<T> {
    pub(crate) fn new(handle: MemoryHandle, capacity: usize) -> Self {
        Self {
            handle: Arc::new(handle),
            capacity,
            packets: PhantomData,
        }
    }

    /// How many packets it can hold.
    pub fn capacity(&self) -> usize {
        self.capacity
    }
}

impl<T> Clone for Pipe<T> {
    fn clone(&self) -> Self {
        Self {
            handle: self.handle.clone(),
            ..*self
        }
    }
}

impl<T> fmt::Debug for Pipe<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Pipe<{}>", type_name::<T>())?;
        f.debug_struct("")
            .field("capacity", &self.capacity)
            .field("raw", &self.handle)
            .finish()
    }
}
