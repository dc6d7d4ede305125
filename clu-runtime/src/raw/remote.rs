//! What is left to do for a device whose host may die, beside the calls that `clu-driver` replaces.

use std::process;

use clu_driver::{Context, Device, Error, sys};

#[inline]
pub(crate) fn has_remote_device(context: &Context) -> bool {
    context.devices().iter().any(Device::is_remote)
}

/// For the error of a wait on a command that uses borrowed memory. The driver resumes the command
/// if the host comes back, so the memory can never be given back to its owner.
pub(crate) fn abort_if_lost(error: &Error) {
    if error.code() == Some(sys::CL_DEVICE_NOT_AVAILABLE) {
        eprintln!("clu: {error}; aborting, since a transfer still uses the program's memory");
        process::abort();
    }
}
