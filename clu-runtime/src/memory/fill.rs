//! Filling a buffer with a value of any size.

use std::ops::RangeBounds;

use super::buffer::Span;
use super::{Buffer, Intent};
use crate::raw::EventHandle;
use crate::{Event, Pod, Queue, Result};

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
        let claim = span
            .storage
            .claim(self, span.bytes.clone(), Intent::Write)?;
        let event = self.event(self.fill_span(&span, bytemuck::bytes_of(&value))?);
        claim.hold_until(&event);
        Ok(event)
    }

    pub(super) fn fill_span(&self, span: &Span<'_>, value: &[u8]) -> Result<EventHandle> {
        let (handle, bytes) = (&span.storage.handle, span.bytes.clone());
        if value.iter().all(|byte| *byte == value[0]) {
            let size = 1 << (bytes.start | bytes.end | FASTEST_PATTERN).trailing_zeros();
            self.commands
                .fill(handle, bytes, &[value[0]; FASTEST_PATTERN][..size])
        } else if value.len().is_power_of_two() && value.len() <= LONGEST_PATTERN {
            self.commands.fill(handle, bytes, value)
        } else {
            // No event would cover the copies that were enqueued before one failed.
            self.fill_by_doubling(span, value)
                .or_else(|error| self.finish().and(Err(error)))
        }
    }

    fn fill_by_doubling(&self, span: &Span<'_>, value: &[u8]) -> Result<EventHandle> {
        let (handle, start) = (&span.storage.handle, span.bytes.start);
        self.commands.write(handle, start, value)?;
        let mut done = value.len();
        while done < span.bytes.len() {
            let step = done.min(span.bytes.len() - done);
            self.commands
                .copy(handle, start..start + step, handle, start + done)?;
            done += step;
        }
        self.commands.marker(&[])
    }
}
