//! Samplers and device queues, which their context keeps since a queued kernel may not.

use std::ffi::c_void;

use clu_driver::sys::cl_int;
use clu_driver::{Context, Result, check};

use super::{QueueHandle, SamplerHandle};

macro_rules! kept_handles {
    ($($name:ident: $retain:ident, $release:ident;)*) => {$(
        impl $name {
            /// Like `create`, but the context keeps the object, and gives it again for the same
            /// `arguments`.
            pub(super) fn create_kept(
                context: &Context,
                name: &'static str,
                arguments: [usize; 3],
                call: impl FnOnce(*mut cl_int) -> *mut c_void,
            ) -> Result<Self> {
                let create = || Self::create(context, name, call)?.new_reference();
                // SAFETY: the context gets a reference of its own, so the object is live.
                unsafe {
                    let raw = context.keep((name, arguments), context.api().$release, create)?;
                    Self::retain(context, raw)
                }
            }

            /// Makes an adopted object live as long as its context.
            pub(crate) fn keep(&self) -> Result<()> {
                let recipe = (stringify!($retain), [self.as_raw().addr(), 0, 0]);
                let release = self.context().api().$release;
                // SAFETY: the context gets a reference of its own.
                unsafe { self.context().keep(recipe, release, || self.new_reference()) }.map(drop)
            }

            fn new_reference(&self) -> Result<*mut c_void> {
                // SAFETY: the object is live.
                let status = unsafe { (self.context().api().$retain)(self.as_raw()) };
                check(stringify!($retain), status).map(|()| self.as_raw())
            }
        }
    )*};
}

kept_handles! {
    SamplerHandle: clRetainSampler, clReleaseSampler;
    QueueHandle: clRetainCommandQueue, clReleaseCommandQueue;
}
