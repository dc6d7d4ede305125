//! The buffers and images that a kernel writes: what they held at first, and what they should hold.

use super::Tuner;
use super::compare::{Element, Expected};
use crate::launch::trials::Written;
use crate::memory::{Storage, host_zeros};
use crate::order::Intent;
use crate::raw::{ImageRegion, MemoryHandle};
use crate::{ImageFormat, ParameterKind, Queue, Result, sys};

enum First {
    /// A copy on the device, since it is put back before every launch.
    Buffer(std::sync::Arc<Storage>),
    Image(ImageRegion, Vec<u8>),
}

pub(super) struct Output {
    written: Written,
    first: First,
    element: Element,
    /// `None` before the default has run, and if it is not compared.
    expected: Option<Expected>,
}

impl Output {
    pub fn remember(queue: &Queue, written: Written) -> Result<Self> {
        let (handle, bytes) = (&written.storage.handle, written.storage.bytes);
        if written.parameter.kind() == ParameterKind::Buffer {
            let copy = Storage::allocate(queue, 0, bytes, None)?;
            let read = [written.region.using_all(Intent::Read)];
            (queue.issue(&read, |it| it.copy(handle, 0..bytes, &copy.handle, 0))?).wait()?;
            return Ok(Self {
                first: First::Buffer(copy),
                element: Element::of_buffer(written.parameter),
                expected: None,
                written,
            });
        }
        let pixel = handle.image_size(sys::CL_IMAGE_ELEMENT_SIZE)?;
        let format = ImageFormat::from_raw(handle.image_format()?);
        let channel = format.map_or(crate::ChannelType::Uint8, ImageFormat::channel_type);
        let region = whole(handle, pixel)?;
        let pixels = read_image(queue, &written, &region)?;
        Ok(Self {
            first: First::Image(region, pixels),
            element: Element::of_image(channel, pixel),
            expected: None,
            written,
        })
    }

    /// Gives it what it held at first.
    pub fn restore(&self, queue: &Queue) -> Result<()> {
        let (own, used) = (
            &self.written.storage,
            self.written.region.using_all(Intent::Write),
        );
        match &self.first {
            First::Buffer(copy) => queue
                .issue(&[used], |it| {
                    it.copy(&copy.handle, 0..own.bytes, &own.handle, 0)
                })
                .map(drop),
            // SAFETY: the pixels are those of the region, and the command ends before this returns.
            First::Image(region, pixels) => queue.complete(used, |it, blocks| unsafe {
                it.write_image(&own.handle, region, pixels.as_ptr(), blocks)
            }),
        }
    }

    fn download(&self, queue: &Queue) -> Result<Vec<u8>> {
        if let First::Image(region, _) = &self.first {
            return read_image(queue, &self.written, region);
        }
        let (own, used) = (
            &self.written.storage,
            self.written.region.using_all(Intent::Read),
        );
        let mut bytes = host_zeros::<u8>(own.bytes)?;
        // SAFETY: the slice is as large as the buffer, and the command ends before this returns.
        queue.complete(used, |it, blocks| unsafe {
            it.read(&own.handle, 0, &mut bytes[..], blocks)
        })?;
        Ok(bytes)
    }

    /// Takes what it holds for right.
    pub fn expect(&mut self, queue: &Queue, tuner: &Tuner<'_>) -> Result<()> {
        if (tuner.ignored.iter()).any(|it| it == self.written.parameter.name()) {
            return Ok(());
        }
        let expected = Expected::new(self.download(queue)?, self.element.clone(), tuner.tolerance);
        self.expected = Some(expected);
        Ok(())
    }

    /// Whether it holds the very bytes that are expected, or is not compared.
    pub fn is_as_expected(&self, queue: &Queue) -> Result<bool> {
        (self.expected.as_ref()).map_or(Ok(true), |it| Ok(it.bytes == self.download(queue)?))
    }

    /// Where it differs from the default's result.
    pub fn difference(&self, queue: &Queue) -> Result<Option<String>> {
        let Some(expected) = &self.expected else {
            return Ok(None);
        };
        let (place, name) = (
            expected.difference(&self.download(queue)?),
            self.written.parameter.name(),
        );
        Ok(place.map(|it| format!("in `{name}`, {it}")))
    }
}

fn whole(image: &MemoryHandle, pixel: usize) -> Result<ImageRegion> {
    use sys::{CL_IMAGE_ARRAY_SIZE as LAYERS, CL_IMAGE_HEIGHT as HEIGHT};
    let further: &[_] = match image.object_type()? {
        sys::CL_MEM_OBJECT_IMAGE1D_ARRAY => &[LAYERS],
        sys::CL_MEM_OBJECT_IMAGE2D => &[HEIGHT],
        sys::CL_MEM_OBJECT_IMAGE2D_ARRAY => &[HEIGHT, LAYERS],
        sys::CL_MEM_OBJECT_IMAGE3D => &[HEIGHT, sys::CL_IMAGE_DEPTH],
        _ => &[],
    };
    let mut size = [image.image_size(sys::CL_IMAGE_WIDTH)?, 1, 1];
    for (side, axis) in size[1..].iter_mut().zip(further) {
        *side = image.image_size(*axis)?;
    }
    Ok(ImageRegion {
        origin: [0; 3],
        size,
        bytes: size.iter().product::<usize>() * pixel,
    })
}

fn read_image(queue: &Queue, image: &Written, region: &ImageRegion) -> Result<Vec<u8>> {
    let mut pixels = host_zeros::<u8>(region.bytes)?;
    let used = image.region.using_all(Intent::Read);
    // SAFETY: the slice is as large as the region, and the command ends before this returns.
    queue.complete(used, |it, blocks| unsafe {
        it.read_image(&image.storage.handle, region, pixels.as_mut_ptr(), blocks)
    })?;
    Ok(pixels)
}
