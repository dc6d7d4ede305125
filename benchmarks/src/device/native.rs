//! The sides in C and C++, as `native/sides.h` declares them, and the count of allocations.

use std::ffi::{c_char, c_void};

use clu::sys::{cl_command_queue, cl_context, cl_mem};

use super::rig::{LANES, Rig};
use crate::Result;

#[repr(C)]
struct RawLane(cl_command_queue, [cl_mem; 4]);

#[repr(C)]
struct RawRig(cl_context, *const c_char, [RawLane; LANES]);

#[repr(C)]
pub struct Functions {
    open: unsafe extern "C" fn(&RawRig) -> *mut c_void,
    launch: unsafe extern "C" fn(*mut c_void, usize, u32),
    close: unsafe extern "C" fn(*mut c_void),
}

#[repr(C)]
pub struct Allocations {
    pub count: usize,
    pub bytes: usize,
}

unsafe extern "C" {
    pub safe static plain_launcher: Functions;
    pub safe static c_launcher: Functions;
    pub safe static cpp_launcher: Functions;
    pub safe static c_checked_launcher: Functions;
    pub safe static cpp_checked_launcher: Functions;
    pub safe static functor_launcher: Functions;

    pub fn plain_write(queue: cl_command_queue, buffer: cl_mem, words: *const u32, count: usize);
    pub fn plain_read(queue: cl_command_queue, buffer: cl_mem, words: *mut u32, count: usize);
    pub fn plain_upload(on: cl_context, queue: cl_command_queue, words: *const u32, count: usize);
    pub fn plain_download(queue: cl_command_queue, buffer: cl_mem, count: usize) -> u32;
    pub fn cpp_write(queue: cl_command_queue, buffer: cl_mem, words: *const u32, count: usize);
    pub fn cpp_read(queue: cl_command_queue, buffer: cl_mem, words: *mut u32, count: usize);
    pub fn cpp_download(queue: cl_command_queue, buffer: cl_mem) -> u32;

    safe fn allocations_of_this_thread() -> Allocations;
}

/// What `work` allocates on this thread, outside the driver.
pub fn allocations(work: impl FnOnce() -> Result) -> Result<Allocations> {
    let before = allocations_of_this_thread();
    work()?;
    let after = allocations_of_this_thread();
    Ok(Allocations {
        count: after.count - before.count,
        bytes: after.bytes - before.bytes,
    })
}

struct Side {
    functions: &'static Functions,
    state: *mut c_void,
}

// SAFETY: threads keep to their own lanes, and the functor, which has one kernel object for all
// lanes, is given to only one thread.
unsafe impl Sync for Side {}

impl Side {
    fn launch(&self, lane: usize, count: u32) {
        assert!(lane < LANES);
        // SAFETY: the state is open, and has this lane.
        unsafe { (self.functions.launch)(self.state, lane, count) }
    }
}

impl Drop for Side {
    fn drop(&mut self) {
        // SAFETY: the state is open, and not used again.
        unsafe { (self.functions.close)(self.state) }
    }
}

pub fn launcher(rig: &Rig, functions: &'static Functions) -> impl Fn(usize, u32) -> Result + Sync {
    let lanes = rig.lanes.each_ref().map(|lane| {
        let buffers = lane.buffers.each_ref().map(|buffer| buffer.as_ptr());
        RawLane(lane.queue.as_ptr(), buffers)
    });
    let raw = RawRig(rig.context.as_ptr(), rig.source.as_ptr(), lanes);
    // SAFETY: the result borrows the rig, so its handles outlive the state.
    let state = unsafe { (functions.open)(&raw) };
    let side = Side { functions, state };
    move |lane, count| {
        side.launch(lane, count);
        Ok(())
    }
}
