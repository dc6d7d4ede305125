//! Reusable kernel objects.
//!
//! Setting arguments and enqueueing must be one step on one object, and a new object for each
//! launch costs a third more. Each thread has a lane that it tries first, so threads that launch
//! the same kernel neither wait for each other nor share a cache line.

use std::cell::Cell;
use std::fmt;
use std::ptr::null_mut;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

use opencl_sys::cl_kernel;

use super::handles::KernelHandle;
use crate::Result;

const LANES: usize = 16;

#[derive(Default)]
pub(super) struct Pool {
    lanes: Box<[Lane; LANES]>,
    /// For when more threads launch at once than there are lanes.
    overflow: OnceLock<Box<Pool>>,
}

#[derive(Default)]
#[repr(align(64))]
struct Lane {
    /// Nobody waits for a lane, so leaving it is a plain store, which a mutex would not allow.
    is_taken: AtomicBool,
    object: OnceLock<KernelHandle>,
}

// SAFETY: only the thread that has taken a lane uses its object.
unsafe impl Sync for Lane {}

/// A kernel object that is the holder's alone, until this is dropped.
pub struct KernelLease<'k> {
    raw: cl_kernel,
    lane: &'k Lane,
}

impl Drop for KernelLease<'_> {
    #[inline]
    fn drop(&mut self) {
        self.lane.is_taken.store(false, Ordering::Release);
    }
}

impl KernelLease<'_> {
    /// The `cl_kernel`.
    #[inline]
    pub fn as_raw(&self) -> cl_kernel {
        self.raw
    }
}

impl fmt::Debug for KernelLease<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("KernelLease").field(&self.raw).finish()
    }
}

impl Pool {
    pub fn with(first: KernelHandle) -> Self {
        let mut pool = Self::default();
        pool.lanes[own_lane()].object = first.into();
        pool
    }

    #[inline]
    pub fn lease(&self, create: impl FnOnce() -> Result<KernelHandle>) -> Result<KernelLease<'_>> {
        let lane = self.take_lane();
        let mut lease = KernelLease {
            raw: null_mut(),
            lane,
        };
        lease.raw = match lane.object.get() {
            Some(object) => object.as_raw(),
            None => create().map(|new| lane.object.get_or_init(|| new).as_raw())?,
        };
        Ok(lease)
    }

    #[inline]
    fn take_lane(&self) -> &Lane {
        let first = own_lane();
        let mut pool = self;
        loop {
            for step in 0..LANES {
                let lane = &pool.lanes[(first + step) % LANES];
                if !lane.is_taken.swap(true, Ordering::Acquire) {
                    return lane;
                }
            }
            pool = pool.overflow.get_or_init(Box::default);
        }
    }
}

#[inline]
fn own_lane() -> usize {
    static THREADS: AtomicUsize = AtomicUsize::new(0);
    thread_local!(static LANE: Cell<Option<usize>> = const { Cell::new(None) });
    LANE.get().unwrap_or_else(|| {
        let lane = THREADS.fetch_add(1, Ordering::Relaxed) % LANES;
        LANE.set(Some(lane));
        lane
    })
}
