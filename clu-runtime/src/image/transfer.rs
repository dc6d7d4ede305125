//! Making images, and moving pixels to, from and between them.

use std::any::type_name;
use std::sync::Arc;

use super::access::flags_of;
use super::object::{Contents, ImageObject};
use super::{Image, ImageFormat};
use crate::memory::{Storage, host_zeros};
use crate::order::Intent;
use crate::raw::ImageRegion;
use crate::{Access, Buffer, Event, Pod, Queue, Result, invalid, sys};

/// # Images
///
/// On the host, pixels lie row after row without gaps. Their Rust type is as large as a pixel or
/// as one channel: `[u8; 4]` or `u8` for [`ImageFormat::RGBA8`].
impl Queue {
    /// The formats of an image of type `I` that some kernels read and others write.
    pub fn image_formats<I: Image>(&self) -> Result<Vec<ImageFormat>> {
        I::TYPE.formats_to_create(self, sys::CL_MEM_READ_WRITE)
    }

    /// The formats of an image of type `I` for a parameter with this access.
    ///
    /// A device may have a format, such as sRGB, only for reading or only for writing. An image of
    /// it can be made all the same, and a launch refuses it for other parameters.
    pub fn image_formats_for<I: Image>(&self, access: Access) -> Result<Vec<ImageFormat>> {
        I::TYPE.formats_to_create(self, flags_of(access))
    }

    /// A new image with every byte 0.
    ///
    /// ```no_run
    /// # let queue = clu::Queue::new()?;
    /// let canvas: clu::Image2d = queue.image(clu::ImageFormat::RGBA8, [640, 480])?;
    /// # Ok::<(), clu::Error>(())
    /// ```
    pub fn image<I: Image>(&self, format: ImageFormat, size: I::Size) -> Result<I> {
        ImageObject::create(self, &I::TYPE, format, size.as_ref(), Contents::Zeros).map(I::wrap)
    }

    /// A new image that holds a copy of `pixels`.
    pub fn upload_image<I: Image>(
        &self,
        format: ImageFormat,
        size: I::Size,
        pixels: &[impl Pod],
    ) -> Result<I> {
        let contents = Contents::Pixels {
            bytes: bytemuck::try_cast_slice(pixels).unwrap_or_default(),
            check: &|bytes| check_length(format, bytes, pixels),
        };
        ImageObject::create(self, &I::TYPE, format, size.as_ref(), contents).map(I::wrap)
    }

    /// The whole image, once the commands so far have ended.
    pub fn download_image<P: Pod>(&self, image: &impl Image) -> Result<Vec<P>> {
        let (image, region) = (image.object(), image.object().whole());
        let mut pixels = host_zeros(element_count::<P>(image.format, region.bytes)?)?;
        self.read_region(image, &region, bytemuck::cast_slice_mut(&mut pixels))?;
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
        let region = image.region(origin.as_ref(), size.as_ref())?;
        check_length(image.format, region.bytes, pixels)?;
        self.read_region(image, &region, bytemuck::cast_slice_mut(pixels))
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
        if let (Some((from_buffer, _)), Some((to_buffer, _))) =
            (&from.storage.parent, &to.storage.parent)
        {
            // PoCL refuses to copy between two images that view buffers.
            let [start, offset] =
                [&source, &target].map(|it| it.origin[0] * from.format.pixel_size());
            let bytes = |buffer: &Arc<Storage>| Buffer::<u8>::view(Some(buffer.clone()));
            return self.copy(
                &bytes(from_buffer)?,
                start..start + source.bytes,
                &mut bytes(to_buffer)?,
                offset,
            );
        }
        let uses = [
            from.used_by(self, Intent::Read)?,
            to.used_by(self, Intent::Write)?,
        ];
        if source.bytes == 0 {
            return self.marker();
        }
        self.issue(&uses, |commands| {
            commands.copy_image(from.handle(), &source, to.handle(), target.origin)
        })
    }

    pub(super) fn download_bytes(&self, image: &ImageObject) -> Result<Vec<u8>> {
        let mut bytes = host_zeros(image.storage.bytes)?;
        self.read_region(image, &image.whole(), &mut bytes)?;
        Ok(bytes)
    }

    /// `bytes` is as large as the region.
    fn read_region(
        &self,
        image: &ImageObject,
        region: &ImageRegion,
        bytes: &mut [u8],
    ) -> Result<()> {
        let (used, to) = (
            image.used_by(self, Intent::Read)?,
            &mut bytes[..region.bytes],
        );
        if to.is_empty() {
            return Ok(());
        }
        // SAFETY: the slice is as large as the region, and the command ends before this returns.
        self.complete(used, |commands, blocks| unsafe {
            commands.read_image(image.handle(), region, to.as_mut_ptr(), blocks)
        })
    }

    fn write_region<P: Pod>(
        &self,
        image: &ImageObject,
        region: &ImageRegion,
        pixels: &[P],
    ) -> Result<()> {
        check_length(image.format, region.bytes, pixels)?;
        let used = image.used_by(self, Intent::Write)?;
        if region.bytes == 0 {
            return Ok(());
        }
        // SAFETY: the slice is as large as the region, and the command ends before this returns.
        self.complete(used, |commands, blocks| unsafe {
            commands.write_image(image.handle(), region, pixels.as_ptr().cast(), blocks)
        })
    }
}

/// How many of `P` hold so many bytes of pixels.
pub(super) fn element_count<P>(format: ImageFormat, bytes: usize) -> Result<usize> {
    let (size, pixel, channel) = (size_of::<P>(), format.pixel_size(), format.channel_size());
    if size != pixel && size != channel {
        let name = type_name::<P>();
        let message = format!(
            "`{name}` has {size} bytes, but this image has {pixel} in a pixel and {channel} in a channel"
        );
        return Err(invalid(sys::CL_INVALID_VALUE, message));
    }
    Ok(bytes / size)
}

fn check_length<P>(format: ImageFormat, bytes: usize, pixels: &[P]) -> Result<()> {
    let (needed, given) = (element_count::<P>(format, bytes)?, pixels.len());
    if needed != given {
        let message = format!(
            "the pixels are {needed} of `{}`, but the slice has {given}",
            type_name::<P>()
        );
        return Err(invalid(sys::CL_INVALID_VALUE, message));
    }
    Ok(())
}
