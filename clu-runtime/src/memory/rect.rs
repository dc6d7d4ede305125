//! Moving a box of a buffer that holds an array of two or three dimensions.

use std::ops::Range;

use super::Buffer;
use super::buffer::Span;
use crate::order::Intent;
use crate::raw::BufferRect;
use crate::{Event, Pod, Queue, Result, invalid, sys};

/// A box of elements in a buffer that is seen as an array of up to three dimensions.
///
/// The first coordinate runs along a row, as in an image.
///
/// ```
/// // 16 by 8 elements from column 100 and row 50, of an array with 480 rows of 640.
/// let tile = clu::Rect::new([640, 480], [100, 50], [16, 8]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rect {
    shape: [usize; 3],
    origin: [usize; 3],
    size: [usize; 3],
    dimensions: usize,
}

impl Rect {
    /// The box of `size` at `origin`, in an array of `shape` that starts where the buffer does.
    pub fn new<const N: usize>(shape: [usize; N], origin: [usize; N], size: [usize; N]) -> Self {
        const { assert!(1 <= N && N <= 3, "a box has one to three dimensions") };
        Self {
            shape: padded(&shape, 1),
            origin: padded(&origin, 0),
            size: padded(&size, 1),
            dimensions: N,
        }
    }

    /// The box in `buffer`, and the span from its first byte to its last; `None` if it is empty.
    fn locate<'b, T>(&self, buffer: &'b Buffer<T>) -> Result<Option<(BufferRect, Span<'b>)>> {
        let Self {
            shape,
            origin,
            size,
            dimensions,
        } = *self;
        let elements = shape.into_iter().try_fold(1, usize::checked_mul);
        if elements.is_none_or(|elements| elements > buffer.len()) {
            let (shape, len) = (&shape[..dimensions], buffer.len());
            let message = format!("an array of {shape:?} does not fit in a buffer of {len}");
            return Err(invalid(sys::CL_INVALID_VALUE, message));
        }
        if (0..3).any(|axis| origin[axis] > shape[axis] || size[axis] > shape[axis] - origin[axis])
        {
            let [shape, origin, size] = [&shape, &origin, &size].map(|it| &it[..dimensions]);
            let message =
                format!("{size:?} elements from {origin:?} do not lie in an array of {shape:?}");
            return Err(invalid(sys::CL_INVALID_VALUE, message));
        }
        if size.contains(&0) {
            return Ok(None);
        }
        let element = size_of::<T>();
        let rect = BufferRect {
            origin: [origin[0] * element, origin[1], origin[2]],
            size: [size[0] * element, size[1], size[2]],
            row_pitch: shape[0] * element,
            slice_pitch: shape[0] * shape[1] * element,
        };
        let hull = self.row(0).start..self.row(size[1] * size[2] - 1).end;
        Ok(buffer.span(&hull).map(|span| (rect, span)))
    }

    /// The elements of one of its rows, counted through all slices.
    fn row(&self, index: usize) -> Range<usize> {
        let [x, y, z] = self.origin;
        let (y, z) = (y + index % self.size[1], z + index / self.size[1]);
        let start = (z * self.shape[1] + y) * self.shape[0] + x;
        start..start + self.size[0]
    }

    fn check_length(&self, given: usize) -> Result<()> {
        if self.size.into_iter().fold(1, usize::saturating_mul) == given {
            return Ok(());
        }
        let size = &self.size[..self.dimensions];
        let message = format!("the box has {size:?} elements, but the slice has {given}");
        Err(invalid(sys::CL_INVALID_VALUE, message))
    }
}

pub(crate) fn padded(values: &[usize], filler: usize) -> [usize; 3] {
    std::array::from_fn(|axis| values.get(axis).copied().unwrap_or(filler))
}

/// # Boxes of a buffer
///
/// On the host, a box lies row after row without gaps.
impl Queue {
    /// Fills `data` with the elements of `rect`, once the commands so far have ended.
    pub fn read_rect<T: Pod>(&self, buffer: &Buffer<T>, rect: Rect, data: &mut [T]) -> Result<()> {
        rect.check_length(data.len())?;
        let Some((rect, span)) = rect.locate(buffer)? else {
            return Ok(());
        };
        // SAFETY: the slice is as large as the box, and the command ends before this returns.
        self.complete(
            span.used_by(self, Intent::Read)?,
            |commands, blocks| unsafe {
                commands.read_rect(
                    &span.storage.handle,
                    &rect,
                    data.as_mut_ptr().cast(),
                    blocks,
                )
            },
        )
    }

    /// Replaces the elements of `rect` with `data`, and blocks until that is done.
    pub fn write_rect<T: Pod>(&self, buffer: &mut Buffer<T>, rect: Rect, data: &[T]) -> Result<()> {
        rect.check_length(data.len())?;
        let Some((rect, span)) = rect.locate(buffer)? else {
            return Ok(());
        };
        // SAFETY: the slice is as large as the box, and the command ends before this returns.
        self.complete(
            span.used_by(self, Intent::Write)?,
            |commands, blocks| unsafe {
                commands.write_rect(&span.storage.handle, &rect, data.as_ptr().cast(), blocks)
            },
        )
    }

    /// Enqueues a copy of `source` in `from` to `target` in `to`. The two boxes have one size,
    /// and must not overlap.
    pub fn copy_rect<T: Pod>(
        &self,
        from: &Buffer<T>,
        source: Rect,
        to: &mut Buffer<T>,
        target: Rect,
    ) -> Result<Event> {
        if source.size != target.size {
            let [source, target] = [&source, &target].map(|it| &it.size[..it.dimensions]);
            let message = format!("cannot copy a box of {source:?} to one of {target:?}");
            return Err(invalid(sys::CL_INVALID_VALUE, message));
        }
        let (Some((from_rect, reading)), Some((to_rect, writing))) =
            (source.locate(from)?, target.locate(to)?)
        else {
            return self.marker();
        };
        let uses = [
            reading.used_by(self, Intent::Read)?,
            writing.used_by(self, Intent::Write)?,
        ];
        if uses[0].overlaps(&uses[1]) {
            let starts = [0, 1].map(|index| uses[index].bytes.start);
            refuse_shared_bytes([source, target], starts, size_of::<T>())?;
        }
        self.issue(&uses, |commands| {
            commands.copy_rect(
                &reading.storage.handle,
                &from_rect,
                &writing.storage.handle,
                &to_rect,
            )
        })
    }
}

/// Walks the rows of two boxes of one size, whose first bytes are at `starts` in one allocation.
fn refuse_shared_bytes(rects: [Rect; 2], starts: [usize; 2], element: usize) -> Result<()> {
    let [width, height, depth] = rects[0].size;
    let mut rows = [0, 0];
    while rows[0].max(rows[1]) < height * depth {
        let [source, target] = [0, 1].map(|side| {
            starts[side] + (rects[side].row(rows[side]).start - rects[side].row(0).start) * element
        });
        if source.abs_diff(target) < width * element {
            let message = format!(
                "cannot copy a box onto itself: both have byte {} of the same memory",
                source.max(target)
            );
            return Err(invalid(sys::CL_MEM_COPY_OVERLAP, message));
        }
        rows[usize::from(target < source)] += 1;
    }
    Ok(())
}
