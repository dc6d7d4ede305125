//! Filling a buffer with a value of any size.

use std::ops::RangeBounds;

use super::Buffer;
use super::background::free_later;
use super::buffer::Span;
use crate::order::Intent;
use crate::raw::{CommandQueue, EventHandle};
use crate::{Event, Pod, Queue, Result, sys};

/// OpenCL repeats patterns whose size is a power of two, up to this.
const LONGEST_PATTERN: usize = 128;
/// CPU drivers store a pattern at a time, and have fast paths up to this size.
const FASTEST_PATTERN: usize = 16;

impl Queue {
    /// Enqueues a command that sets `range` of the buffer to `value`; `..` is all of it.
    pub fn fill<T: Pod>(
        &self,
        buffer: &mut Buffer<T>,
        range: impl RangeBounds<usize>,
        value: T,
    ) -> Result<Event> {
        let Some(span) = buffer.span(&buffer.resolve(range)?) else {
            return self.marker();
        };
        let (handle, bytes) = (&span.storage.handle, span.bytes.clone());
        let (used, value) = (
            [span.used_by(self, Intent::Write)?],
            bytemuck::bytes_of(&value),
        );
        if value.iter().all(|byte| *byte == value[0]) {
            let size = 1 << (bytes.start | bytes.end | FASTEST_PATTERN).trailing_zeros();
            let pattern = &[value[0]; FASTEST_PATTERN][..size];
            return self.issue(&used, |commands| commands.fill(handle, bytes, pattern));
        }
        if value.len().is_power_of_two() && value.len() <= LONGEST_PATTERN {
            return self.issue(&used, |commands| commands.fill(handle, bytes, value));
        }
        let seed = value.to_vec();
        let event = self.issue(&used, |commands| {
            // SAFETY: the seed is freed after the event, or after the queue has been finished.
            let doubled = unsafe { fill_by_doubling(commands, &span, &seed) };
            // No event would cover the commands that were enqueued before one failed.
            doubled.or_else(|error| {
                commands
                    .finish()
                    .inspect_err(crate::raw::abort_if_lost)
                    .and(Err(error))
            })
        })?;
        free_later(seed, &event);
        Ok(event)
    }
}

/// # Safety
/// `seed` stays allocated and unchanged until the commands have ended.
unsafe fn fill_by_doubling(
    commands: &CommandQueue,
    span: &Span<'_>,
    seed: &[u8],
) -> Result<EventHandle> {
    let (handle, start) = (&span.storage.handle, span.bytes.start);
    // SAFETY: the caller vouches for the seed.
    let mut last = unsafe { commands.write(handle, start, seed, sys::CL_FALSE) }?;
    let mut done = seed.len();
    while done < span.bytes.len() {
        let step = done.min(span.bytes.len() - done);
        last = commands.copy(handle, start..start + step, handle, start + done)?;
        done += step;
    }
    Ok(last)
}
