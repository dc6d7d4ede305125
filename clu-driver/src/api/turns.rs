//! One call at a time, for a driver that is not thread-safe.
//!
//! The specification promises that every call but `clSetKernelArg` may come from any thread.
//! Oclgrind aborts when two threads run kernels, and corrupts its tables when they enqueue. It runs
//! commands on the thread that waits for them, so making the threads take turns cannot deadlock.

use std::sync::{Mutex, MutexGuard, PoisonError};

use super::{Api, api};
use crate::Quirk;

/// The functions to call for a device of this platform.
pub(crate) fn for_platform(direct: &'static Api, platform_name: &str) -> &'static Api {
    if Quirk::NotThreadSafe.is_of(platform_name) {
        &super::table::IN_TURNS
    } else {
        direct
    }
}

/// The library's own functions, for as long as the guard is held.
pub(super) fn take() -> (MutexGuard<'static, ()>, &'static Api) {
    static TURN: Mutex<()> = Mutex::new(());
    let direct = api().expect("a device was found through the library");
    (TURN.lock().unwrap_or_else(PoisonError::into_inner), direct)
}

/// A function that takes a turn and then calls the library's. Each step names one more argument.
macro_rules! in_turn {
    ($name:ident -> $result:ty; [$($named:tt)*] $next:ty, $($rest:ty,)*) => {
        in_turn!($name -> $result; [$($named)* argument: $next,] $($rest,)*)
    };
    ($name:ident -> $result:ty; [$($argument:ident: $type:ty,)*]) => {{
        unsafe extern "system" fn call($($argument: $type),*) -> $result {
            let (_turn, direct) = $crate::api::turns::take();
            // SAFETY: the caller keeps the contract of the function that this stands for.
            unsafe { (direct.$name)($($argument),*) }
        }
        call
    }};
}

pub(super) use in_turn;
