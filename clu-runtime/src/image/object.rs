//! An image of any type.

use std::sync::{Arc, OnceLock};

use super::{ChannelOrder, ImageFormat};
use crate::memory::{Storage, host_zeros, padded};
use crate::order::{Intent, Use};
use crate::raw::{ImageRegion, ImageShape, MemoryHandle};
use crate::{Access, Error, ErrorKind, Queue, Result, invalid, sys};

/// What sets one image type apart from the others.
#[derive(Debug)]
pub struct ImageType {
    /// The name in OpenCL C.
    pub(crate) name: &'static str,
    pub(super) object_type: sys::cl_mem_object_type,
    pub(super) is_depth: bool,
    pub(super) is_multisampled: bool,
}

impl ImageType {
    pub(super) fn has_layers_for_rows(&self) -> bool {
        self.object_type == sys::CL_MEM_OBJECT_IMAGE1D_ARRAY
    }

    fn views_buffer(&self) -> bool {
        self.object_type == sys::CL_MEM_OBJECT_IMAGE1D_BUFFER
    }

    /// The properties that hold its sizes, in the order of coordinates.
    fn axes(&self) -> &'static [sys::cl_image_info] {
        use sys::{CL_IMAGE_ARRAY_SIZE, CL_IMAGE_DEPTH, CL_IMAGE_HEIGHT, CL_IMAGE_WIDTH};
        match self.object_type {
            sys::CL_MEM_OBJECT_IMAGE1D_ARRAY => &[CL_IMAGE_WIDTH, CL_IMAGE_ARRAY_SIZE],
            sys::CL_MEM_OBJECT_IMAGE2D => &[CL_IMAGE_WIDTH, CL_IMAGE_HEIGHT],
            sys::CL_MEM_OBJECT_IMAGE2D_ARRAY => {
                &[CL_IMAGE_WIDTH, CL_IMAGE_HEIGHT, CL_IMAGE_ARRAY_SIZE]
            }
            sys::CL_MEM_OBJECT_IMAGE3D => &[CL_IMAGE_WIDTH, CL_IMAGE_HEIGHT, CL_IMAGE_DEPTH],
            _ => &[CL_IMAGE_WIDTH],
        }
    }

    fn shape(&self, size: &[usize], bytes: usize) -> ImageShape {
        let along = |axis| {
            self.axes()
                .iter()
                .position(|own| *own == axis)
                .map_or(0, |index| size[index])
        };
        ImageShape {
            object_type: self.object_type,
            width: along(sys::CL_IMAGE_WIDTH),
            height: along(sys::CL_IMAGE_HEIGHT),
            depth: along(sys::CL_IMAGE_DEPTH),
            layers: along(sys::CL_IMAGE_ARRAY_SIZE),
            bytes,
        }
    }

    pub(super) fn suits(&self, format: ImageFormat) -> bool {
        self.is_depth == (format.order() == ChannelOrder::Depth)
    }
}

/// The part that all image types share.
#[derive(Debug)]
pub struct ImageObject {
    pub(crate) storage: Arc<Storage>,
    pub(super) format: ImageFormat,
    /// 1 in the dimensions that it lacks.
    pub(crate) size: [usize; 3],
    pub(super) flags: sys::cl_mem_flags,
    pub(super) allows_read_write: OnceLock<bool>,
    views_buffer: bool,
}

/// What a new image holds.
pub(super) enum Contents<'a> {
    Zeros,
    /// As many bytes as the image has, once `check` has accepted that number.
    Pixels {
        bytes: &'a [u8],
        check: &'a dyn Fn(usize) -> Result<()>,
    },
    Buffer(Arc<Storage>),
}

/// PoCL keeps the buffer for a queued command but frees its image, and then crashes on it.
impl Drop for ImageObject {
    fn drop(&mut self) {
        if self.views_buffer && !crate::exit::is_forked() {
            // A failure shows at the queue's next use.
            let _ = self.storage.region.wait_for_views();
        }
    }
}

impl ImageObject {
    pub(super) fn create(
        queue: &Queue,
        image_type: &ImageType,
        format: ImageFormat,
        size: &[usize],
        contents: Contents<'_>,
    ) -> Result<Self> {
        let name = image_type.name;
        queue.require(queue.device().supports_images(), "images")?;
        if image_type.is_multisampled {
            let message =
                format!("OpenCL cannot create an {name}; adopt one that is shared with OpenGL");
            return Err(Error::new(ErrorKind::Unsupported, message));
        }
        let (order, channel_type) = (format.order(), format.channel_type());
        let feature = format!("{name} with channels {order:?} of type {channel_type:?}");
        let one_way = match contents {
            Contents::Zeros => [Access::WriteOnly, Access::ReadOnly],
            _ => [Access::ReadOnly, Access::WriteOnly],
        };
        let flags = image_type.flags_for(queue, format, one_way)?;
        queue.require(flags.is_some(), &feature)?;

        let describe = || {
            format!(
                "cannot make an {name} of {size:?} pixels on {}",
                queue.device().name()
            )
        };
        let bytes = size
            .iter()
            .try_fold(format.pixel_size(), |bytes, side| bytes.checked_mul(*side));
        // Oclgrind takes any size, and its zeros alone could exhaust the host.
        let limit = queue.device().max_allocation();
        let Some(bytes @ 1..) = bytes.filter(|bytes| *bytes as u64 <= limit) else {
            return Err(invalid(sys::CL_INVALID_IMAGE_SIZE, describe()));
        };
        let zeros;
        let (mut buffer, mut pixels) = match contents {
            Contents::Buffer(buffer) => (Some(buffer), None),
            Contents::Pixels {
                bytes: pixels,
                check,
            } => check(bytes).map(|()| (None, Some(pixels)))?,
            Contents::Zeros => {
                zeros = host_zeros(bytes)?;
                (None, Some(&zeros[..]))
            }
        };
        if buffer.is_none() && image_type.views_buffer() {
            buffer = Some(Storage::allocate(queue, 0, bytes, pixels.take())?);
        }
        let handle = MemoryHandle::image(
            queue.context(),
            flags.unwrap_or_default(),
            format.to_raw(),
            &image_type.shape(size, bytes),
            buffer.as_ref().map(|buffer| &buffer.handle),
            pixels,
        )
        .map_err(|error| error.with_message(describe()))?;
        Self::new(
            handle,
            image_type,
            format,
            size,
            buffer.map(|buffer| (buffer, 0)),
        )
    }

    pub(crate) fn adopt(handle: MemoryHandle, image_type: &ImageType) -> Result<Self> {
        let wrong_type = || {
            invalid(
                sys::CL_INVALID_MEM_OBJECT,
                format!("the memory object is not an {}", image_type.name),
            )
        };
        if handle.object_type()? != image_type.object_type {
            return Err(wrong_type());
        }
        let raw_format = handle.image_format()?;
        let Some(format) = ImageFormat::from_raw(raw_format) else {
            let (order, channel_type) = (
                raw_format.image_channel_order,
                raw_format.image_channel_data_type,
            );
            let message = format!(
                "the image has an unknown format: order {order:#x}, type {channel_type:#x}"
            );
            return Err(Error::new(ErrorKind::Unsupported, message));
        };
        let samples = || handle.image_size(sys::CL_IMAGE_NUM_SAMPLES).unwrap_or(0);
        if !image_type.suits(format) || (image_type.is_multisampled && samples() == 0) {
            return Err(wrong_type());
        }
        let size: Result<Vec<usize>> = image_type
            .axes()
            .iter()
            .map(|axis| handle.image_size(*axis))
            .collect();
        let buffer = match image_type.views_buffer() {
            true => Storage::adopt_parent(&handle)?,
            false => None,
        };
        Self::new(handle, image_type, format, &size?, buffer)
    }

    fn new(
        handle: MemoryHandle,
        image_type: &ImageType,
        format: ImageFormat,
        size: &[usize],
        buffer: Option<(Arc<Storage>, usize)>,
    ) -> Result<Self> {
        // Transfers size host memory by the format, so the driver must agree with it.
        let pixel_size = handle.image_size(sys::CL_IMAGE_ELEMENT_SIZE)?;
        if pixel_size != format.pixel_size() {
            let message = format!(
                "the driver stores {format:?} in {pixel_size} bytes, not {}",
                format.pixel_size()
            );
            return Err(Error::new(ErrorKind::Unsupported, message));
        }
        Ok(Self {
            flags: handle.flags()?,
            storage: Storage::new(handle, size.iter().product::<usize>() * pixel_size, buffer),
            format,
            size: padded(size, 1),
            allows_read_write: OnceLock::new(),
            views_buffer: image_type.views_buffer(),
        })
    }

    #[inline]
    pub(crate) fn handle(&self) -> &MemoryHandle {
        &self.storage.handle
    }

    pub(super) fn whole(&self) -> ImageRegion {
        self.unchecked_region([0; 3], self.size)
    }

    pub(super) fn region(&self, origin: &[usize], size: &[usize]) -> Result<ImageRegion> {
        let fits = |axis: usize| {
            origin[axis]
                .checked_add(size[axis])
                .is_some_and(|end| end <= self.size[axis])
        };
        if !(0..size.len()).all(fits) {
            let own = &self.size[..size.len()];
            let message =
                format!("{size:?} pixels from {origin:?} do not lie in an image of {own:?}");
            return Err(invalid(sys::CL_INVALID_VALUE, message));
        }
        Ok(self.unchecked_region(padded(origin, 0), padded(size, 1)))
    }

    fn unchecked_region(&self, origin: [usize; 3], size: [usize; 3]) -> ImageRegion {
        ImageRegion {
            origin,
            size,
            bytes: size.iter().product::<usize>() * self.format.pixel_size(),
        }
    }

    /// What a command on `queue` does with it. Any command counts as using all of it.
    pub(super) fn used_by(&self, queue: &Queue, intent: Intent) -> Result<Use<'_>> {
        queue.check_context(self.handle().context(), "the image")?;
        Ok(self.storage.region.using_all(intent))
    }
}
