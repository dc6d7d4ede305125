//! Pixels lent to the host, row by row.

use std::fmt;
use std::marker::PhantomData;
use std::ptr::NonNull;

use super::Image;
use super::object::ImageObject;
use super::transfer::element_count;
use crate::memory::Loan;
use crate::order::Intent;
use crate::{Event, Pod, Queue, Result};

/// A box of pixels on the host, until it is dropped. See [`Queue::map_image`].
///
/// The driver may leave gaps between rows, so each row is a slice of its own.
pub struct ImageMapping<'a, P> {
    start: NonNull<P>,
    /// The elements of a row, the rows of a slice, and the slices.
    size: [usize; 3],
    /// The bytes from one row, and from one slice, to the next.
    pitches: [usize; 2],
    loan: Loan,
    image: PhantomData<&'a ImageObject>,
}

/// A box of pixels that the host can change. See [`Queue::map_image_mut`].
pub struct ImageMappingMut<'a, P>(ImageMapping<'a, P>, PhantomData<&'a mut [P]>);

// SAFETY: it is a number of slices.
unsafe impl<P: Send + Sync> Send for ImageMapping<'_, P> {}
// SAFETY: a shared mapping gives only shared slices.
unsafe impl<P: Sync> Sync for ImageMapping<'_, P> {}

impl Queue {
    /// Lends the box of `size` at `origin` to the host for reading, once the commands so far have
    /// ended. Until the guard is dropped, it is an error to map the image again or to write it.
    pub fn map_image<'a, P: Pod, I: Image>(
        &self,
        image: &'a I,
        origin: I::Size,
        size: I::Size,
    ) -> Result<ImageMapping<'a, P>> {
        ImageMapping::new(self, image, origin, size, Intent::Read)
    }

    /// Like [`map_image`](Self::map_image), for reading and writing. Dropping the guard blocks
    /// until the device has the changes; [`ImageMappingMut::unmap`] does not.
    pub fn map_image_mut<'a, P: Pod, I: Image>(
        &self,
        image: &'a mut I,
        origin: I::Size,
        size: I::Size,
    ) -> Result<ImageMappingMut<'a, P>> {
        let mapping = ImageMapping::new(self, image, origin, size, Intent::Write)?;
        Ok(ImageMappingMut(mapping, PhantomData))
    }
}

impl<'a, P: Pod> ImageMapping<'a, P> {
    fn new<I: Image>(
        queue: &Queue,
        image: &'a I,
        origin: I::Size,
        size: I::Size,
        intent: Intent,
    ) -> Result<Self> {
        let image = image.object();
        queue.check_context(image.handle().context(), "the image")?;
        let region = image.region(origin.as_ref(), size.as_ref())?;
        let (storage, mut pitches, mut size) = (&image.storage, [0; 2], [0; 3]);
        let loan = match element_count::<P>(image.format, region.bytes)? {
            0 => Loan::empty(queue),
            count => {
                let [_, height, depth] = region.size;
                size = [count / height / depth, height, depth];
                Loan::new(
                    queue,
                    storage,
                    0..storage.bytes,
                    intent,
                    |commands, flags, address| {
                        commands.map_image(&storage.handle, &region, flags, address, &mut pitches)
                    },
                )?
            }
        };
        if I::TYPE.has_layers_for_rows() {
            pitches[0] = pitches[1];
        }
        Ok(Self {
            start: loan.start(&pitches)?,
            size,
            pitches,
            loan,
            image: PhantomData,
        })
    }
}

impl<P> ImageMapping<'_, P> {
    /// Its rows from the top, through all slices or layers.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = &[P]> {
        // SAFETY: the rows are mapped, aligned and initialised, any bytes are a `Pod`, and the
        // ledger keeps writers away.
        self.places().map(|row| unsafe { row.as_ref() })
    }

    /// Ends the mapping as dropping does, and gives the event or the error.
    pub fn unmap(self) -> Result<Event> {
        self.loan.unmap()
    }

    fn places(&self) -> impl ExactSizeIterator<Item = NonNull<[P]>> {
        let [width, height, depth] = self.size;
        (0..height * depth).map(move |row| {
            let offset = row % height * self.pitches[0] + row / height * self.pitches[1];
            // SAFETY: the driver has put this row there.
            NonNull::slice_from_raw_parts(unsafe { self.start.byte_add(offset) }, width)
        })
    }
}

impl<P> ImageMappingMut<'_, P> {
    /// Its rows from the top, through all slices or layers.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = &[P]> {
        self.0.rows()
    }

    /// The same rows, to change.
    pub fn rows_mut(&mut self) -> impl ExactSizeIterator<Item = &mut [P]> {
        // SAFETY: as for reading; they are mapped for writing, no two overlap, and the ledger
        // keeps everyone away.
        self.0.places().map(|mut row| unsafe { row.as_mut() })
    }

    /// Ends the mapping without waiting, and gives the event or the error.
    pub fn unmap(self) -> Result<Event> {
        self.0.unmap()
    }
}

impl<P: fmt::Debug> fmt::Debug for ImageMapping<'_, P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.rows()).finish()
    }
}

impl<P: fmt::Debug> fmt::Debug for ImageMappingMut<'_, P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
