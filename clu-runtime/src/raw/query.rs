//! Properties of OpenCL objects, each read as the type that the specification gives it.

use std::ptr::null_mut;

use clu_driver::sys::{self, cl_image_format};
use clu_driver::{Context, Device, Result, check, query, query_vec};

use super::{EventHandle, MemoryHandle, QueueHandle};

impl MemoryHandle {
    pub(crate) fn object_type(&self) -> Result<sys::cl_mem_object_type> {
        // SAFETY: it is the property's type.
        unsafe { self.info(sys::CL_MEM_TYPE) }
    }

    pub(crate) fn flags(&self) -> Result<sys::cl_mem_flags> {
        // SAFETY: it is the property's type.
        unsafe { self.info(sys::CL_MEM_FLAGS) }
    }

    pub(crate) fn bytes(&self) -> Result<usize> {
        // SAFETY: it is the property's type.
        unsafe { self.info(sys::CL_MEM_SIZE) }
    }

    /// The buffer whose memory this sub-buffer or image uses, and the offset in bytes.
    pub(crate) fn parent(&self) -> Result<Option<(Self, usize)>> {
        // SAFETY: these are the properties' types, and an object keeps its parent alive.
        unsafe {
            let parent: sys::cl_mem = self.info(sys::CL_MEM_ASSOCIATED_MEMOBJECT)?;
            if parent.is_null() {
                return Ok(None);
            }
            Ok(Some((
                Self::retain(self.context(), parent)?,
                self.info(sys::CL_MEM_OFFSET)?,
            )))
        }
    }

    pub(crate) fn image_format(&self) -> Result<cl_image_format> {
        // SAFETY: it is the property's type.
        unsafe { self.image_info(sys::CL_IMAGE_FORMAT) }
    }

    /// One of an image's sizes: `CL_IMAGE_WIDTH`, `CL_IMAGE_ELEMENT_SIZE` and their kin.
    pub(crate) fn image_size(&self, name: sys::cl_image_info) -> Result<usize> {
        // SAFETY: any bits are a `usize`, and the driver is told how much room there is.
        unsafe { self.image_info(name) }
    }

    unsafe fn image_info<T: Copy>(&self, name: sys::cl_image_info) -> Result<T> {
        let get = self.context().api().clGetImageInfo;
        // SAFETY: the object is live, and the caller vouches for the type.
        unsafe {
            query("clGetImageInfo", |size, value, written| {
                get(self.as_raw(), name, size, value, written)
            })
        }
    }

    /// A pipe's packet size in bytes, and its capacity in packets.
    pub(crate) fn pipe_shape(&self) -> Result<(usize, usize)> {
        let get = self.context().api_2_0("pipes")?.clGetPipeInfo;
        // SAFETY: the object is live, and both properties are `cl_uint`.
        let info = |name| unsafe {
            query::<u32>("clGetPipeInfo", |size, value, written| {
                get(self.as_raw(), name, size, value, written)
            })
        };
        Ok((
            info(sys::CL_PIPE_PACKET_SIZE)? as usize,
            info(sys::CL_PIPE_MAX_PACKETS)? as usize,
        ))
    }
}

impl QueueHandle {
    pub(crate) fn properties(&self) -> Result<sys::cl_command_queue_properties> {
        // SAFETY: it is the property's type.
        unsafe { self.info(sys::CL_QUEUE_PROPERTIES) }
    }

    pub(crate) fn device(&self) -> Result<Device> {
        // SAFETY: it is the property's type, and a queue keeps its device alive.
        unsafe { Device::from_raw(self.info(sys::CL_QUEUE_DEVICE)?) }
    }
}

impl EventHandle {
    /// `CL_COMPLETE`, a positive number before that, or an error code.
    pub(crate) fn status(&self) -> Result<sys::cl_int> {
        // SAFETY: it is the property's type.
        unsafe { self.info(sys::CL_EVENT_COMMAND_EXECUTION_STATUS) }
    }

    pub(crate) fn command_type(&self) -> Result<sys::cl_command_type> {
        // SAFETY: it is the property's type.
        unsafe { self.info(sys::CL_EVENT_COMMAND_TYPE) }
    }

    pub(crate) fn nanoseconds(&self, name: sys::cl_profiling_info) -> Result<u64> {
        let get = self.context().api().clGetEventProfilingInfo;
        // SAFETY: the event is live, and every profiling property is a `cl_ulong`.
        unsafe {
            query("clGetEventProfilingInfo", |size, value, written| {
                get(self.as_raw(), name, size, value, written)
            })
        }
    }
}

pub(crate) fn image_formats(
    context: &Context,
    object_type: sys::cl_mem_object_type,
    flags: sys::cl_mem_flags,
) -> Result<Vec<cl_image_format>> {
    let list = |room, formats, count| {
        let get = context.api().clGetSupportedImageFormats;
        // SAFETY: both calls below give room for as many formats as they say.
        let status = unsafe { get(context.as_raw(), flags, object_type, room, formats, count) };
        check("clGetSupportedImageFormats", status)
    };
    let mut count = 0;
    list(0, null_mut(), &raw mut count)?;
    let blank = cl_image_format {
        image_channel_order: 0,
        image_channel_data_type: 0,
    };
    let mut formats = vec![blank; count as usize];
    if count > 0 {
        list(count, formats.as_mut_ptr(), null_mut())?;
    }
    Ok(formats)
}

/// A limit of the device, whichever type of unsigned integer it has.
pub(crate) fn device_limit(device: &Device, name: sys::cl_device_info) -> Option<u64> {
    let get = device.api().clGetDeviceInfo;
    // SAFETY: the device is live, and any byte is a `u8`.
    let bytes: Result<Vec<u8>> = unsafe {
        query_vec("clGetDeviceInfo", |size, value, written| {
            get(device.as_raw(), name, size, value, written)
        })
    };
    let bytes = bytes.ok()?;
    let narrow = bytemuck::try_pod_read_unaligned::<u32>(&bytes).map(u64::from);
    narrow.or(bytemuck::try_pod_read_unaligned(&bytes)).ok()
}
