//! What kernels may do with an image, which depends on its format.

use super::ImageFormat;
use super::object::{ImageObject, ImageType};
use crate::raw::image_formats;
use crate::{Access, Context, Queue, Result, Version, invalid, sys};

impl ImageType {
    /// The formats that an image with these flags can have.
    fn formats(&self, context: &Context, flags: sys::cl_mem_flags) -> Result<Vec<ImageFormat>> {
        let formats = image_formats(context, self.object_type, flags)?.into_iter();
        let known = formats.filter_map(ImageFormat::from_raw);
        Ok(known.filter(|format| self.suits(*format)).collect())
    }

    /// The formats of a new image with these flags.
    pub(super) fn formats_to_create(
        &self,
        queue: &Queue,
        flags: sys::cl_mem_flags,
    ) -> Result<Vec<ImageFormat>> {
        let needs_2_0 = flags == sys::CL_MEM_KERNEL_READ_AND_WRITE
            && queue.device().version() < Version::new(2, 0);
        if !queue.device().supports_images() || self.is_multisampled || needs_2_0 {
            return Ok(Vec::new());
        }
        self.formats(queue.context(), flags)
    }

    /// The first flags, of reading and writing and then of `one_way`, that allow the format.
    pub(super) fn flags_for(
        &self,
        queue: &Queue,
        format: ImageFormat,
        one_way: [Access; 2],
    ) -> Result<Option<sys::cl_mem_flags>> {
        for flags in [sys::CL_MEM_READ_WRITE]
            .into_iter()
            .chain(one_way.map(flags_of))
        {
            if self.formats_to_create(queue, flags)?.contains(&format) {
                return Ok(Some(flags));
            }
        }
        Ok(None)
    }
}

/// The flags under which a driver lists the formats for a parameter with this access.
pub(super) fn flags_of(access: Access) -> sys::cl_mem_flags {
    match access {
        Access::ReadOnly => sys::CL_MEM_READ_ONLY,
        Access::WriteOnly => sys::CL_MEM_WRITE_ONLY,
        _ => sys::CL_MEM_KERNEL_READ_AND_WRITE,
    }
}

impl ImageObject {
    /// Refuses to be the argument for a parameter with this access, if it cannot be.
    #[inline]
    pub(crate) fn check_access(&self, image_type: &ImageType, access: Access) -> Result<()> {
        let (is_read, is_written) = (access != Access::WriteOnly, access != Access::ReadOnly);
        let fault = if is_written && self.flags & sys::CL_MEM_READ_ONLY != 0 {
            "kernels can only read"
        } else if is_read && self.flags & sys::CL_MEM_WRITE_ONLY != 0 {
            "kernels can only write"
        } else if is_read && is_written && !self.allows_read_write(image_type) {
            "no kernel on this device can both read and write"
        } else {
            return Ok(());
        };
        let (order, channel_type) = (self.format.order(), self.format.channel_type());
        let message = format!(
            "it is `{}`, but {fault} this image, with channels {order:?} of type {channel_type:?}",
            access.name()
        );
        Err(invalid(sys::CL_INVALID_ARG_VALUE, message))
    }

    fn allows_read_write(&self, image_type: &ImageType) -> bool {
        *self.allows_read_write.get_or_init(|| {
            let formats = image_type.formats(self.handle().context(), flags_of(Access::ReadWrite));
            // A driver that cannot say has the last word.
            formats.map_or(true, |formats| formats.contains(&self.format))
        })
    }
}
