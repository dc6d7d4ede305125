//! A Rust type for each image type of OpenCL C.

use std::fmt;

use super::ImageFormat;
use super::object::{Contents, ImageObject, ImageType};
use crate::{Buffer, Queue, Result, invalid, sys};

/// What all image types have in common. [`Queue::image`] and [`Queue::upload_image`] make them.
///
/// A kernel takes `&` for a `read_only` image, and `&mut` for one that it writes.
pub trait Image: sealed::Sealed + fmt::Debug + Send + Sync {
    /// A size or a position in pixels: `[usize; N]`, with the layer of an array last.
    type Size: AsRef<[usize]> + Copy;
}

pub(crate) mod sealed {
    use super::{ImageObject, ImageType};

    pub trait Sealed: Sized {
        const TYPE: ImageType;
        fn wrap(object: ImageObject) -> Self;
        fn object(&self) -> &ImageObject;
    }
}

macro_rules! images {
    ($($name:ident: $opencl:literal, $object_type:ident, $axes:literal = $size:literal, $depth:literal, $multisampled:literal;)*) => {$(
        #[doc = concat!("The argument for an `", $opencl, "`. See [`Image`].")]
        #[derive(Debug)]
        pub struct $name(ImageObject);

        impl $name {
            #[doc = concat!("Its size in pixels: `[", $size, "]`.")]
            pub fn size(&self) -> [usize; $axes] {
                std::array::from_fn(|axis| self.0.size[axis])
            }

            /// What its pixels hold.
            pub fn format(&self) -> ImageFormat {
                self.0.format
            }
        }

        impl Image for $name {
            type Size = [usize; $axes];
        }

        impl sealed::Sealed for $name {
            const TYPE: ImageType = ImageType {
                name: $opencl,
                object_type: sys::$object_type,
                is_depth: $depth,
                is_multisampled: $multisampled,
            };

            fn wrap(object: ImageObject) -> Self {
                Self(object)
            }

            #[inline]
            fn object(&self) -> &ImageObject {
                &self.0
            }
        }
    )*};
}

// The last two columns say whether it is a depth image, and whether it is multisampled.
images! {
    Image1d: "image1d_t", CL_MEM_OBJECT_IMAGE1D, 1 = "width", false, false;
    Image1dBuffer: "image1d_buffer_t", CL_MEM_OBJECT_IMAGE1D_BUFFER, 1 = "width", false, false;
    Image1dArray: "image1d_array_t", CL_MEM_OBJECT_IMAGE1D_ARRAY, 2 = "width, layers", false, false;
    Image2d: "image2d_t", CL_MEM_OBJECT_IMAGE2D, 2 = "width, height", false, false;
    Image2dArray: "image2d_array_t", CL_MEM_OBJECT_IMAGE2D_ARRAY, 3 = "width, height, layers", false, false;
    Image2dDepth: "image2d_depth_t", CL_MEM_OBJECT_IMAGE2D, 2 = "width, height", true, false;
    Image2dArrayDepth: "image2d_array_depth_t", CL_MEM_OBJECT_IMAGE2D_ARRAY, 3 = "width, height, layers", true, false;
    Image2dMsaa: "image2d_msaa_t", CL_MEM_OBJECT_IMAGE2D, 2 = "width, height", false, true;
    Image2dArrayMsaa: "image2d_array_msaa_t", CL_MEM_OBJECT_IMAGE2D_ARRAY, 3 = "width, height, layers", false, true;
    Image2dMsaaDepth: "image2d_msaa_depth_t", CL_MEM_OBJECT_IMAGE2D, 2 = "width, height", true, true;
    Image2dArrayMsaaDepth: "image2d_array_msaa_depth_t", CL_MEM_OBJECT_IMAGE2D_ARRAY, 3 = "width, height, layers", true, true;
    Image3d: "image3d_t", CL_MEM_OBJECT_IMAGE3D, 3 = "width, height, depth", false, false;
}

/// Dropping it waits for the commands that use it, or another view of its buffer.
impl Image1dBuffer {
    /// An image that views the memory of `buffer`, which its pixels must fill exactly.
    pub fn from_buffer<T>(queue: &Queue, format: ImageFormat, buffer: &Buffer<T>) -> Result<Self> {
        let (bytes, pixel_size) = (buffer.len() * size_of::<T>(), format.pixel_size());
        let Some(storage) = buffer.storage.as_ref().filter(|_| bytes % pixel_size == 0) else {
            let message =
                format!("a buffer of {bytes} bytes cannot be an image with pixels of {pixel_size}");
            return Err(invalid(sys::CL_INVALID_IMAGE_SIZE, message));
        };
        queue.check_context(storage.handle.context(), "the buffer")?;
        let image_type = &<Self as sealed::Sealed>::TYPE;
        ImageObject::create(
            queue,
            image_type,
            format,
            &[bytes / pixel_size],
            Contents::Buffer(storage.clone()),
        )
        .map(Self)
    }
}
