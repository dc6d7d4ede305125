//! Raw OpenCL handles, in and out.
//!
//! `from_raw` takes a reference of its own, so the caller keeps theirs. `as_raw` lends ours.

use std::any::type_name;
use std::ptr::null_mut;
use std::sync::{Arc, Weak};

use crate::image::object::ImageObject;
use crate::image::sealed::Sealed;
use crate::memory::Storage;
use crate::raw::{EventHandle, MemoryHandle, QueueHandle, SamplerHandle};
use crate::{
    Buffer, Context, DeviceQueue, Error, ErrorKind, Event, Pipe, Pod, Queue, Result, Sampler,
    invalid, sys,
};

/// # Raw handles
impl Queue {
    /// Adopts an in-order queue of `context`, which [`Context::from_raw`] can give. The caller
    /// keeps their own reference.
    ///
    /// # Safety
    /// `raw` is a live queue.
    pub unsafe fn from_raw(context: &Context, raw: sys::cl_command_queue) -> Result<Self> {
        // SAFETY: the caller vouches for the handle.
        let handle = unsafe { QueueHandle::retain(context, raw) }?;
        if handle.properties()? & sys::CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE != 0 {
            let message = "the queue runs out of order; for commands that overlap, use several in-order queues";
            return Err(Error::new(ErrorKind::Unsupported, message));
        }
        let device = handle.device()?;
        Ok(Self::around(handle, device))
    }

    /// Its handle, valid while it lives. Retain it to keep it longer.
    pub fn as_raw(&self) -> sys::cl_command_queue {
        self.timeline.commands.as_raw()
    }
}

impl DeviceQueue {
    /// Adopts an on-device queue of `context`, which holds it from now on. The caller keeps their
    /// own reference.
    ///
    /// # Safety
    /// `raw` is a live queue.
    pub unsafe fn from_raw(context: &Context, raw: sys::cl_command_queue) -> Result<Self> {
        // SAFETY: the caller vouches for the handle.
        let handle = unsafe { QueueHandle::retain(context, raw) }?;
        if handle.properties()? & sys::CL_QUEUE_ON_DEVICE == 0 {
            return Err(invalid(
                sys::CL_INVALID_DEVICE_QUEUE,
                "the queue is on the host, not on the device",
            ));
        }
        handle.keep()?;
        Ok(Self {
            device: handle.device()?,
            handle: Arc::new(handle),
        })
    }

    /// Its handle, valid while it lives. Retain it to keep it longer.
    pub fn as_raw(&self) -> sys::cl_command_queue {
        self.handle.as_raw()
    }
}

impl<T> Buffer<T> {
    /// Adopts a buffer of `context`, which elements of `T` must fill exactly. The caller keeps
    /// their own reference. A null handle gives [`Buffer::null`].
    ///
    /// # Safety
    /// - `raw` is null or a live memory object, and any host memory that it uses outlives it.
    /// - Bytes that were never written are not read on the host.
    /// - While it is mapped, here or elsewhere, the other side leaves that memory alone. The
    ///   result of another call to `from_raw` counts as another side.
    /// - The caller orders the other side's commands on it with those given here.
    /// - A safe launch that writes it gets no other side's view of that memory: a contract cannot
    ///   see that the two overlap.
    pub unsafe fn from_raw(context: &Context, raw: sys::cl_mem) -> Result<Self>
    where
        T: Pod,
    {
        if raw.is_null() {
            return Ok(Self::null());
        }
        // SAFETY: the caller vouches for the handle.
        let handle = unsafe { MemoryHandle::retain(context, raw) }?;
        if handle.object_type()? != sys::CL_MEM_OBJECT_BUFFER {
            return Err(invalid(
                sys::CL_INVALID_MEM_OBJECT,
                "the memory object is not a buffer",
            ));
        }
        Self::view(Some(Storage::adopt(handle)?))
    }

    /// Its handle, valid while it lives, and null if it is empty. Retain it to keep it longer.
    pub fn as_raw(&self) -> sys::cl_mem {
        self.storage
            .as_ref()
            .map_or(null_mut(), |storage| storage.handle.as_raw())
    }
}

impl<T> Pipe<T> {
    /// Adopts a pipe of `context`. The caller keeps their own reference. Packets of another size
    /// than `T` are refused with `CL_INVALID_ARG_VALUE`.
    ///
    /// # Safety
    /// `raw` is a live memory object.
    pub unsafe fn from_raw(context: &Context, raw: sys::cl_mem) -> Result<Self>
    where
        T: Pod,
    {
        // SAFETY: the caller vouches for the handle.
        let handle = unsafe { MemoryHandle::retain(context, raw) }?;
        if handle.object_type()? != sys::CL_MEM_OBJECT_PIPE {
            return Err(invalid(
                sys::CL_INVALID_MEM_OBJECT,
                "the memory object is not a pipe",
            ));
        }
        let (packet_size, capacity) = handle.pipe_shape()?;
        if packet_size != size_of::<T>() {
            let (name, size) = (type_name::<T>(), size_of::<T>());
            let message =
                format!("the pipe has packets of {packet_size} bytes, but `{name}` has {size}");
            return Err(invalid(sys::CL_INVALID_ARG_VALUE, message));
        }
        Ok(Self::new(handle, capacity))
    }

    /// Its handle, valid while it lives. Retain it to keep it longer.
    pub fn as_raw(&self) -> sys::cl_mem {
        self.handle.as_raw()
    }
}

impl Sampler {
    /// Adopts a sampler of `context`, which holds it from now on. The caller keeps their own
    /// reference.
    ///
    /// # Safety
    /// `raw` is a live sampler.
    pub unsafe fn from_raw(context: &Context, raw: sys::cl_sampler) -> Result<Self> {
        // SAFETY: the caller vouches for the handle.
        let handle = unsafe { SamplerHandle::retain(context, raw) }?;
        handle.keep()?;
        // SAFETY: the sampler is live, and its mode is an integer.
        let addressing = unsafe {
            clu_driver::query("clGetSamplerInfo", |size, value, written| {
                (context.api().clGetSamplerInfo)(
                    raw,
                    sys::CL_SAMPLER_ADDRESSING_MODE,
                    size,
                    value,
                    written,
                )
            })
        }?;
        Ok(Self {
            handle: Arc::new(handle),
            addressing,
        })
    }

    /// Its handle, valid while it lives. Retain it to keep it longer.
    pub fn as_raw(&self) -> sys::cl_sampler {
        self.handle.as_raw()
    }
}

impl Event {
    /// Adopts an event of `context`. The caller keeps their own reference, and flushes its queue
    /// before anything waits for it.
    ///
    /// # Safety
    /// `raw` is a live event.
    pub unsafe fn from_raw(context: &Context, raw: sys::cl_event) -> Result<Self> {
        // SAFETY: the caller vouches for the handle.
        let handle = unsafe { EventHandle::retain(context, raw) }?;
        Ok(Self {
            handle,
            queue: Weak::new(),
            listener: Default::default(),
        })
    }

    /// Its handle, valid while it lives. Retain it to keep it longer.
    pub fn as_raw(&self) -> sys::cl_event {
        self.handle.as_raw()
    }
}

macro_rules! raw_images {
    ($($name:ident)*) => {$(
        impl crate::$name {
            /// Adopts an image of `context`. The caller keeps their own reference. Any other kind
            /// of memory object is an error.
            ///
            /// # Safety
            /// As for [`Buffer::from_raw`].
            pub unsafe fn from_raw(context: &Context, raw: sys::cl_mem) -> Result<Self> {
                // SAFETY: the caller vouches for the handle.
                let handle = unsafe { MemoryHandle::retain(context, raw) }?;
                ImageObject::adopt(handle, &Self::TYPE).map(Self::wrap)
            }

            /// Its handle, valid while it lives. Retain it to keep it longer.
            pub fn as_raw(&self) -> sys::cl_mem {
                self.object().handle().as_raw()
            }
        }
    )*};
}

raw_images! {
    Image1d Image1dBuffer Image1dArray Image2d Image2dArray Image2dDepth Image2dArrayDepth
    Image2dMsaa Image2dArrayMsaa Image2dMsaaDepth Image2dArrayMsaaDepth Image3d
}
