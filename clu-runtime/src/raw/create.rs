//! Creation of OpenCL objects. New memory without contents is uninitialised: callers write it
//! before anyone can read it.

use std::ffi::c_void;
use std::ops::Range;
use std::ptr::null_mut;

use clu_driver::sys::{self, CL_MEM_READ_WRITE};
use clu_driver::{Context, Device, Result};

use super::{MemoryHandle, QueueHandle, SamplerHandle};

/// The type and sizes of an image; 0 for a size that its type lacks.
pub(crate) struct ImageShape {
    pub object_type: sys::cl_mem_object_type,
    pub width: usize,
    pub height: usize,
    pub depth: usize,
    pub layers: usize,
    /// The size of all its pixels.
    pub bytes: usize,
}

/// The flag and the pointer that make the driver copy `contents`, of `bytes`, into a new object.
fn copied(contents: Option<&[u8]>, bytes: usize) -> (sys::cl_mem_flags, *mut c_void) {
    contents.map_or((0, null_mut()), |contents| {
        (
            sys::CL_MEM_COPY_HOST_PTR,
            contents[..bytes].as_ptr().cast_mut().cast(),
        )
    })
}

impl MemoryHandle {
    pub(crate) fn buffer(
        context: &Context,
        flags: sys::cl_mem_flags,
        bytes: usize,
        contents: Option<&[u8]>,
    ) -> Result<Self> {
        let (copy, host) = copied(contents, bytes);
        // SAFETY: the context is live, and the driver only reads `bytes` of the host's memory.
        Self::create(context, "clCreateBuffer", |status| unsafe {
            (context.api().clCreateBuffer)(
                context.as_raw(),
                CL_MEM_READ_WRITE | flags | copy,
                bytes,
                host,
                status,
            )
        })
    }

    pub(crate) fn sub_buffer(&self, bytes: Range<usize>) -> Result<Self> {
        let region = sys::cl_buffer_region {
            origin: bytes.start,
            size: bytes.len(),
        };
        // SAFETY: the buffer is live, and the region is of the type that is named.
        Self::create(self.context(), "clCreateSubBuffer", |status| unsafe {
            let (kind, region) = (
                sys::CL_BUFFER_CREATE_TYPE_REGION,
                (&raw const region).cast(),
            );
            (self.context().api().clCreateSubBuffer)(self.as_raw(), 0, kind, region, status)
        })
    }

    pub(crate) fn image(
        context: &Context,
        flags: sys::cl_mem_flags,
        format: sys::cl_image_format,
        shape: &ImageShape,
        buffer: Option<&Self>,
        pixels: Option<&[u8]>,
    ) -> Result<Self> {
        let (copy, host) = copied(pixels, shape.bytes);
        let description = sys::_cl_image_desc {
            image_type: shape.object_type,
            image_width: shape.width,
            image_height: shape.height,
            image_depth: shape.depth,
            image_array_size: shape.layers,
            image_row_pitch: 0,
            image_slice_pitch: 0,
            num_mip_levels: 0,
            num_samples: 0,
            buffer: buffer.map_or(null_mut(), Self::as_raw),
        };
        // SAFETY: the context and the buffer are live, and the driver only reads the pixels.
        Self::create(context, "clCreateImage", |status| unsafe {
            (context.api().clCreateImage)(
                context.as_raw(),
                flags | copy,
                &format,
                &description,
                host,
                status,
            )
        })
    }

    pub(crate) fn pipe(context: &Context, packet_bytes: u32, capacity: u32) -> Result<Self> {
        let create = context.api_2_0("pipes")?.clCreatePipe;
        // SAFETY: the context is live, and the properties may be null.
        Self::create(context, "clCreatePipe", |status| unsafe {
            create(
                context.as_raw(),
                0,
                packet_bytes,
                capacity,
                std::ptr::null(),
                status,
            )
        })
    }
}

impl SamplerHandle {
    pub(crate) fn new(
        context: &Context,
        normalized: bool,
        addressing: sys::cl_addressing_mode,
        filter: sys::cl_filter_mode,
    ) -> Result<Self> {
        let arguments = [normalized.into(), addressing as usize, filter as usize];
        // SAFETY: the context is live.
        Self::create_kept(context, "clCreateSampler", arguments, |status| unsafe {
            (context.api().clCreateSampler)(
                context.as_raw(),
                normalized.into(),
                addressing,
                filter,
                status,
            )
        })
    }
}

impl QueueHandle {
    pub(crate) fn on_host(
        context: &Context,
        device: &Device,
        properties: sys::cl_command_queue_properties,
    ) -> Result<Self> {
        // SAFETY: the context and the device are live.
        Self::create(context, "clCreateCommandQueue", |status| unsafe {
            (context.api().clCreateCommandQueue)(
                context.as_raw(),
                device.as_raw(),
                properties,
                status,
            )
        })
    }

    pub(crate) fn on_device(
        context: &Context,
        device: &Device,
        properties: sys::cl_command_queue_properties,
    ) -> Result<Self> {
        let create = device
            .api_2_0("device queues")?
            .clCreateCommandQueueWithProperties;
        let required = sys::CL_QUEUE_ON_DEVICE | sys::CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE;
        let list = [sys::CL_QUEUE_PROPERTIES.into(), required | properties, 0];
        // SAFETY: the context and the device are live, and the list ends in 0.
        Self::create_kept(
            context,
            "clCreateCommandQueueWithProperties",
            [device.as_raw().addr(), properties as usize, 0],
            |status| unsafe { create(context.as_raw(), device.as_raw(), list.as_ptr(), status) },
        )
    }
}
