//! Filling an image with a colour.

use std::any::type_name;

use super::sealed::Sealed as _;
use super::{ChannelType, Image, Image1d, ImageFormat};
use crate::order::Intent;
use crate::{Event, Pod, Queue, Result, invalid, sys};

/// A type that kernels read channels as: `i32` or `u32` for those of integers, and else `f32`.
pub trait Channel: Pod + sealed::Sealed {}

mod sealed {
    pub trait Sealed {}
}

macro_rules! channels {
    ($($name:ty)*) => {$(
        impl sealed::Sealed for $name {}
        impl Channel for $name {}
    )*};
}

channels!(f32 i32 u32);

impl Queue {
    /// Enqueues a command that sets the box of `size` at `origin` to `color`: red, green, blue and
    /// alpha as a kernel would write them. A depth image takes the first.
    pub fn fill_image<I: Image, C: Channel>(
        &self,
        image: &mut I,
        origin: I::Size,
        size: I::Size,
        color: [C; 4],
    ) -> Result<Event> {
        let image = image.object();
        let channel_type = image.format.channel_type();
        let (wanted, given) = (read_as(channel_type), type_name::<C>());
        if wanted != given {
            let message = format!(
                "a colour for channels of type {channel_type:?} is of `{wanted}`, not of `{given}`"
            );
            return Err(invalid(sys::CL_INVALID_VALUE, message));
        }
        let region = image.region(origin.as_ref(), size.as_ref())?;
        let used = image.used_by(self, Intent::Write)?;
        if region.bytes == 0 {
            return self.marker();
        }
        let Some((buffer, _)) = &image.storage.parent else {
            return self.issue(&[used], |commands| {
                commands.fill_image(image.handle(), &region, color.map(bytemuck::cast))
            });
        };
        // PoCL crashes on filling an image that views a buffer.
        let pixel = self.aside()?.pixel_of(image.format, color)?;
        let start = region.origin[0] * pixel.len();
        self.issue(&[used], |commands| {
            commands.fill(&buffer.handle, start..start + region.bytes, &pixel)
        })
    }

    /// The bytes of one pixel, as the driver converts the colour.
    fn pixel_of<C: Channel>(&self, format: ImageFormat, color: [C; 4]) -> Result<Vec<u8>> {
        let mut image: Image1d = self.image(format, [1])?;
        self.fill_image(&mut image, [0], [1], color)?;
        self.download_bytes(image.object())
    }
}

fn read_as(channel_type: ChannelType) -> &'static str {
    match channel_type {
        ChannelType::Uint8 | ChannelType::Uint16 | ChannelType::Uint32 => type_name::<u32>(),
        ChannelType::Int8 | ChannelType::Int16 | ChannelType::Int32 => type_name::<i32>(),
        _ => type_name::<f32>(),
    }
}
