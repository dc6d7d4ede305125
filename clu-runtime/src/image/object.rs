//! An image of any type.

use std::sync::Arc;

use super::users::Users;
use super::{ChannelOrder, ImageFormat};
use crate::memory::{Claim, Intent, Ledger, Storage, Use};
use crate::raw::{ImageRegion, ImageShape, MemoryHandle};
use crate::{Error, ErrorKind, Queue, Result, invalid, sys};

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
    #[inline]
    pub(crate) fn views_buffer(&self) -> bool {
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

    fn shape(&self, size: &[usize]) -> ImageShape {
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
        }
    }

    fn suits(&self, format: ImageFormat) -> bool {
        self.is_depth == (format.order() == ChannelOrder::Depth)
    }

    pub(super) fn formats(&self, queue: &Queue) -> Result<Vec<ImageFormat>> {
        if !queue.device().supports_images() || self.is_multisampled {
            return Ok(Vec::new());
        }
        let formats = crate::raw::image_formats(queue.context(), self.object_type)?;
        Ok(formats
            .into_iter()
            .filter_map(ImageFormat::from_raw)
            .filter(|format| self.suits(*format))
            .collect())
    }
}

/// The part that all image types share.
#[derive(Debug)]
pub struct ImageObject {
    /// First, so that their kernels end before the handle goes.
    pub(crate) users: Users,
    pub(crate) handle: MemoryHandle,
    pub(super) format: ImageFormat,
    /// 1 in the dimensions that it lacks.
    pub(super) size: [usize; 3],
    /// The buffer that holds its pixels, if one does.
    pub(crate) storage: Option<Arc<Storage>>,
    /// Used if no buffer does.
    ledger: Ledger,
}

impl ImageObject {
    /// Unless `storage` is given, its pixels are uninitialised.
    pub(super) fn create(
        queue: &Queue,
        image_type: &ImageType,
        format: ImageFormat,
        size: &[usize],
        mut storage: Option<Arc<Storage>>,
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
        queue.require(image_type.formats(queue)?.contains(&format), &feature)?;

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
        if storage.is_none() && image_type.views_buffer() {
            storage = Some(Storage::allocate(queue, 0, bytes)?);
        }
        let buffer = storage.as_ref().map(|storage| &storage.handle);
        let handle = MemoryHandle::image(
            queue.context(),
            format.to_raw(),
            &image_type.shape(size),
            buffer,
        )
        .map_err(|error| error.with_message(describe()))?;
        Self::new(handle, format, padded(size, 1), storage)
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
        Self::new(handle, format, padded(&size?, 1), None)
    }

    fn new(
        handle: MemoryHandle,
        format: ImageFormat,
        size: [usize; 3],
        storage: Option<Arc<Storage>>,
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
            users: Users::default(),
            handle,
            format,
            size,
            storage,
            ledger: Ledger::default(),
        })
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

    /// Claims all of it.
    pub(super) fn claim(&self, queue: &Queue, intent: Intent) -> Result<Claim<'_>> {
        queue.check_context(self.handle.context(), "the image")?;
        let bytes = 0..self.whole().bytes;
        match &self.storage {
            Some(storage) => storage.claim(queue, bytes, intent),
            None => self.ledger.claim(queue, Use { bytes, intent }),
        }
    }
}

fn padded(values: &[usize], filler: usize) -> [usize; 3] {
    std::array::from_fn(|axis| values.get(axis).copied().unwrap_or(filler))
}
