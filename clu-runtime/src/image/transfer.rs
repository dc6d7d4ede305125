//! Making images, and moving pixels to, from and between them.

use std::any::type_name;

use super::object::ImageObject;
use super::{Image, ImageFormat};
use crate::memory::{Intent, host_room};
use crate::raw::ImageRegion;
use crate::{Buffer, Event, Pod, Queue, Result, invalid, sys};

/// # Images
///
/// On the host, pixels lie row after row without gaps. Their Rust type is as large as a pixel or
/// as one channel: `[u8; 4]` or `u8` for [`ImageFormat::RGBA8`].
impl Queue {
    /// The formats that an image of type `I` can have in this context.
    pub fn image_formats<I: Image>(&self) -> Result<Vec<ImageFormat>> {
        I::TYPE.formats(self)
    }

    /// A new image with every byte 0.
    ///
    /// ```no_run
    /// # let queue = clu::Queue::new()?;
    /// let canvas: clu::Image2d = queue.image(clu::ImageFormat::RGBA8, [640, 480])?;
    /// # Ok::<(), clu::Error>(())
    /// ```
    pub fn image<I: Image>(&self, format: ImageFormat, size: I::Size) -> Result<I> {
        let image = ImageObject::create(self, &I::TYPE, format, size.as_ref(), None)?;
        let region = image.whole();
        self.commands
            .write_image(&image.handle, &region, &host_zeros(region.bytes)?)?;
        Ok(I::wrap(image))
    }

    /// A new image that holds a copy of `pixels`.
    pub fn upload_image<I: Image>(
        &self,
        format: ImageFormat,
        size: I::Size,
        pixels: &[impl Pod],
    ) -> Result<I> {
        let image = ImageObject::create(self, &I::TYPE, format, size.as_ref(), None)?;
        self.write_region(&image, &image.whole(), pixels)?;
        Ok(I::wrap(image))
    }

    /// The whole image, once the commands so far have ended.
    pub fn download_image<P: Pod>(&self, image: &impl Image) -> Result<Vec<P>> {
        let (image, region) = (image.object(), image.object().whole());
        let mut pixels = host_zeros(element_count::<P>(image, &region)?)?;
        self.read_region(image, &region, &mut pixels)?;
        Ok(pixels)
    }

    /// Fills `pixels` with the box of `size` at `origin`, once the commands so far have ended.
    pub fn read_image<I: Image>(
        &self,
        image: &I,
        origin: I::Size,
        size: I::Size,
        pixels: &mut [impl Pod],
    ) -> Result<()> {
        let image = image.object();
        self.read_region(
            image,
            &image.region(origin.as_ref(), size.as_ref())?,
            pixels,
        )
    }

    /// Replaces the box of `size` at `origin` with `pixels`, and blocks until that is done.
    pub fn write_image<I: Image>(
        &self,
        image: &mut I,
        origin: I::Size,
        size: I::Size,
        pixels: &[impl Pod],
    ) -> Result<()> {
        let image = image.object();
        self.write_region(
            image,
            &image.region(origin.as_ref(), size.as_ref())?,
            pixels,
        )
    }

    /// Enqueues a copy of the box of `size` at `origin` in `from` to `target` in `to`, which must
    /// have the same format.
    pub fn copy_image<I: Image>(
        &self,
        from: &I,
        origin: I::Size,
        size: I::Size,
        to: &mut I,
        target: I::Size,
    ) -> Result<Event> {
        let (from, to) = (from.object(), to.object());
        if from.format != to.format {
            let message = format!(
                "cannot copy pixels of {:?} to an image of {:?}",
                from.format, to.format
            );
            return Err(invalid(sys::CL_IMAGE_FORMAT_MISMATCH, message));
        }
        let source = from.region(origin.as_ref(), size.as_ref())?;
        let target = to.region(target.as_ref(), size.as_ref())?;
        if from.storage.is_some() && to.storage.is_some() {
            // PoCL refuses to copy between two images that view buffers.
            let [start, offset] =
                [&source, &target].map(|it| it.origin[0] * from.format.pixel_size());
            let bytes = |image: &ImageObject| Buffer::<u8>::view(image.storage.clone());
            return self.copy(
                &bytes(from)?,
                start..start + source.bytes,
                &mut bytes(to)?,
                offset,
            );
        }
        let claims = [
            from.claim(self, Intent::Read)?,
            to.claim(self, Intent::Write)?,
        ];
        if source.bytes == 0 {
            return self.marker();
        }
        let event = self.event(self.commands.copy_image(
            &from.handle,
            &source,
            &to.handle,
            target.origin,
        )?);
        for claim in claims {
            claim.hold_until(&event);
        }
        Ok(event)
    }

    fn read_region<P: Pod>(
        &self,
        image: &ImageObject,
        region: &ImageRegion,
        pixels: &mut [P],
    ) -> Result<()> {
        check_length(image, region, pixels)?;
        let _claim = image.claim(self, Intent::Read)?;
        match region.bytes {
            0 => Ok(()),
            _ => self
                .commands
                .read_image(&image.handle, region, bytemuck::cast_slice_mut(pixels)),
        }
    }

    fn write_region<P: Pod>(
        &self,
        image: &ImageObject,
        region: &ImageRegion,
        pixels: &[P],
    ) -> Result<()> {
        check_length(image, region, pixels)?;
        let _claim = image.claim(self, Intent::Write)?;
        match region.bytes {
            0 => Ok(()),
            _ => self
                .commands
                .write_image(&image.handle, region, bytemuck::cast_slice(pixels)),
        }
    }
}

fn host_zeros<P: Pod>(len: usize) -> Result<Vec<P>> {
    let mut zeros = host_room(len)?;
    zeros.resize(len, P::zeroed());
    Ok(zeros)
}

fn element_count<P>(image: &ImageObject, region: &ImageRegion) -> Result<usize> {
    let (size, pixel, channel) = (
        size_of::<P>(),
        image.format.pixel_size(),
        image.format.channel_size(),
    );
    if size != pixel && size != channel {
        let name = type_name::<P>();
        let message = format!(
            "`{name}` has {size} bytes, but this image has {pixel} in a pixel and {channel} in a channel"
        );
        return Err(invalid(sys::CL_INVALID_VALUE, message));
    }
    Ok(region.bytes / size)
}

fn check_length<P>(image: &ImageObject, region: &ImageRegion, pixels: &[P]) -> Result<()> {
    let (needed, given) = (element_count::<P>(image, region)?, pixels.len());
    if needed != given {
        let message = format!(
            "the pixels are {needed} of `{}`, but the slice has {given}",
            type_name::<P>()
        );
        return Err(invalid(sys::CL_INVALID_VALUE, message));
    }
    Ok(())
}
