//! Objects that live as long as their context.
//!
//! A queued kernel should keep its arguments alive, but PoCL frees a sampler and Intel's driver a
//! device queue at once. There are only a few different ones, so the context keeps one of each.

use std::ffi::c_void;
use std::sync::{Mutex, PoisonError};

use opencl_sys::cl_int;

use crate::Result;

/// A `clRelease…` function.
pub(crate) type Release = unsafe extern "system" fn(*mut c_void) -> cl_int;

/// The call that gives an object, and the arguments that tell it from others of that call.
pub(crate) type Recipe = (&'static str, [usize; 3]);

#[derive(Default)]
pub(crate) struct Kept(Mutex<Vec<Object>>);

struct Object {
    recipe: Recipe,
    raw: *mut c_void,
    release: Release,
}

impl Kept {
    /// # Safety
    ///
    /// `obtain` gives a reference of its own, which `release` can give up on any thread.
    pub unsafe fn get(
        &self,
        recipe: Recipe,
        release: Release,
        obtain: impl FnOnce() -> Result<*mut c_void>,
    ) -> Result<*mut c_void> {
        let mut objects = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(object) = objects.iter().find(|object| object.recipe == recipe) {
            return Ok(object.raw);
        }
        let raw = obtain()?;
        objects.push(Object {
            recipe,
            raw,
            release,
        });
        Ok(raw)
    }
}

impl Drop for Object {
    fn drop(&mut self) {
        // SAFETY: the caller of `get` vouched for both.
        unsafe { (self.release)(self.raw) };
    }
}
