//! Counted references to OpenCL objects.

use std::ffi::c_void;
use std::fmt;
use std::ptr::null_mut;

use clu_driver::sys::{self, cl_context, cl_int};
use clu_driver::{Context, Result, check, create, query};

use crate::invalid;

macro_rules! handles {
    ($($name:ident: $noun:literal, $retain:ident, $release:ident, $info:ident, $context:ident;)*) => {$(
        #[doc = concat!("One reference to ", $noun, ", which keeps its context alive.")]
        pub struct $name {
            raw: *mut c_void,
            context: Context,
        }

        // SAFETY: OpenCL objects other than kernels may be used from any thread.
        unsafe impl Send for $name {}
        // SAFETY: as for `Send`.
        unsafe impl Sync for $name {}

        impl $name {
            /// Owns the reference that `call` returns.
            pub(super) fn create(
                context: &Context,
                name: &'static str,
                call: impl FnOnce(*mut cl_int) -> *mut c_void,
            ) -> Result<Self> {
                let raw = create(name, |status| call(status))?;
                Ok(Self { raw, context: context.clone() })
            }

            /// Takes a reference of its own to an object of `context`.
            ///
            /// # Safety
            /// `raw` is null or a live object of this kind.
            pub(crate) unsafe fn retain(context: &Context, raw: *mut c_void) -> Result<Self> {
                if raw.is_null() {
                    return Err(invalid(sys::CL_INVALID_VALUE, concat!("a null handle is not ", $noun)));
                }
                // SAFETY: the caller vouches for the object.
                check(stringify!($retain), unsafe { (context.api().$retain)(raw) })?;
                let handle = Self { raw, context: context.clone() };
                // SAFETY: this property is a context.
                if unsafe { handle.info::<cl_context>(sys::$context) }? != context.as_raw() {
                    let message = concat!("the handle is ", $noun, " of another context");
                    return Err(invalid(sys::CL_INVALID_CONTEXT, message));
                }
                Ok(handle)
            }

            /// # Safety
            /// `T` is the type of the property `name`.
            pub(super) unsafe fn info<T: Copy>(&self, name: u32) -> Result<T> {
                // SAFETY: the object is live, and the caller vouches for the type.
                unsafe {
                    query(stringify!($info), |size, value, written| {
                        (self.context.api().$info)(self.raw, name, size, value, written)
                    })
                }
            }

            #[inline]
            pub(crate) fn as_raw(&self) -> *mut c_void {
                self.raw
            }

            #[inline]
            pub(crate) fn context(&self) -> &Context {
                &self.context
            }
        }

        impl Drop for $name {
            fn drop(&mut self) {
                // SAFETY: this reference is ours to give up.
                unsafe { (self.context.api().$release)(self.raw) };
            }
        }

        impl fmt::Debug for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.raw.fmt(f)
            }
        }
    )*};
}

handles! {
    MemoryHandle: "a memory object", clRetainMemObject, clReleaseMemObject, clGetMemObjectInfo, CL_MEM_CONTEXT;
    SamplerHandle: "a sampler", clRetainSampler, clReleaseSampler, clGetSamplerInfo, CL_SAMPLER_CONTEXT;
    QueueHandle: "a queue", clRetainCommandQueue, clReleaseCommandQueue, clGetCommandQueueInfo, CL_QUEUE_CONTEXT;
    EventHandle: "an event", clRetainEvent, clReleaseEvent, clGetEventInfo, CL_EVENT_CONTEXT;
}

impl EventHandle {
    /// Owns the event that the `clEnqueue` function in `call` writes.
    pub(crate) fn enqueue(
        context: &Context,
        name: &'static str,
        call: impl FnOnce(*mut sys::cl_event) -> cl_int,
    ) -> Result<Self> {
        Self::create(context, name, |status| {
            let mut event = null_mut();
            // SAFETY: `create` passes a pointer to its own status.
            unsafe { *status = call(&mut event) };
            event
        })
    }

    pub(crate) fn wait(&self) -> Result<()> {
        // SAFETY: the list is one live event.
        let status = unsafe { (self.context.api().clWaitForEvents)(1, &self.raw) };
        check("clWaitForEvents", status)
    }

    /// Has the driver call `then` when the command ends, well or not. It runs on a thread of the
    /// driver's, and must not block. After an error it is leaked.
    pub(crate) fn on_end<F: FnOnce() + Send + 'static>(&self, then: F) -> Result<()> {
        unsafe extern "system" fn call<F: FnOnce()>(_: *mut c_void, _: cl_int, then: *mut c_void) {
            // SAFETY: it is the box below, and the driver calls once.
            let then = unsafe { Box::from_raw(then.cast::<F>()) };
            then();
        }
        let (set, then) = (
            self.context.api().clSetEventCallback,
            Box::into_raw(Box::new(then)),
        );
        // SAFETY: the event is live, and the callback takes what it is given.
        let status = unsafe { set(self.raw, sys::CL_COMPLETE, Some(call::<F>), then.cast()) };
        check("clSetEventCallback", status)
    }
}

impl Clone for EventHandle {
    fn clone(&self) -> Self {
        // SAFETY: the event is live, and retaining a live object does not fail.
        unsafe { (self.context.api().clRetainEvent)(self.raw) };
        Self {
            raw: self.raw,
            context: self.context.clone(),
        }
    }
}
