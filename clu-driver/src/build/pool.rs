//! Reusable kernel objects.
//!
//! Setting arguments and enqueueing must be one step on one object, and a new object for each
//! launch costs a third more. Each thread has a lane that it tries first, so threads that launch
//! the same kernel neither wait for each other nor share a cache line.

use std::cell::Cell;
use std::fmt;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, MutexGuard, OnceLock, TryLockError};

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
struct Lane(Mutex<Option<KernelHandle>>);

/// A kernel object that is the holder's alone, until this is dropped.
pub struct KernelLease<'k> {
    raw: cl_kernel,
    _lane: MutexGuard<'k, Option<KernelHandle>>,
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
        pool.lanes[own_lane()] = Lane(Mutex::new(Some(first)));
        pool
    }

    #[inline]
    pub fn lease(&self, create: impl FnOnce() -> Result<KernelHandle>) -> Result<KernelLease<'_>> {
        let mut lane = self.free_lane();
        let raw = match &*lane {
            Some(object) => object.as_raw(),
            None => lane.insert(create()?).as_raw(),
        };
        Ok(KernelLease { raw, _lane: lane })
    }

    #[inline]
    fn free_lane(&self) -> MutexGuard<'_, Option<KernelHandle>> {
        let first = own_lane();
        let mut pool = self;
        loop {
            for step in 0..LANES {
                match pool.lanes[(first + step) % LANES].0.try_lock() {
                    Ok(lane) => return lane,
                    // A panic leaves only stale arguments behind, as every launch does.
                    Err(TryLockError::Poisoned(poisoned)) => return poisoned.into_inner(),
                    Err(TryLockError::WouldBlock) => {}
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
