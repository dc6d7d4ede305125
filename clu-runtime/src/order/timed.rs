//! Transfers under `CLU_DEBUG=profile`.

use std::time::Instant;

use clu_driver::debug;

use super::Use;
use crate::raw::{CommandQueue, EventHandle};
use crate::{Result, sys};

/// Runs a command that makes these uses, with nothing else in its queue, and counts it.
#[cold]
pub(super) fn timed(
    commands: &CommandQueue,
    uses: &[Use<'_>],
    command: impl FnOnce(&CommandQueue) -> Result<EventHandle>,
) -> Result<EventHandle> {
    commands.finish()?;
    let start = Instant::now();
    let event = command(commands)?;
    // The event keeps a failure for whoever waits on it.
    let _ = event.wait();
    let time = start.elapsed();
    // The use of a box or an image has more bytes than are moved, and a mapping may move none.
    let bytes = uses.first().map_or(0, |used| used.bytes.len());
    let (name, bytes) = match event.command_type().unwrap_or(0) {
        sys::CL_COMMAND_READ_BUFFER => ("read", bytes),
        sys::CL_COMMAND_WRITE_BUFFER => ("write", bytes),
        sys::CL_COMMAND_COPY_BUFFER if uses.len() > 1 => ("copy", bytes),
        // An element of an odd size is repeated by copies within its buffer.
        sys::CL_COMMAND_FILL_BUFFER | sys::CL_COMMAND_COPY_BUFFER => ("fill", bytes),
        sys::CL_COMMAND_READ_BUFFER_RECT => ("read rect", 0),
        sys::CL_COMMAND_WRITE_BUFFER_RECT => ("write rect", 0),
        sys::CL_COMMAND_COPY_BUFFER_RECT => ("copy rect", 0),
        sys::CL_COMMAND_READ_IMAGE => ("read image", 0),
        sys::CL_COMMAND_WRITE_IMAGE => ("write image", 0),
        sys::CL_COMMAND_COPY_IMAGE => ("copy image", 0),
        sys::CL_COMMAND_FILL_IMAGE => ("fill image", 0),
        sys::CL_COMMAND_MAP_BUFFER | sys::CL_COMMAND_MAP_IMAGE => ("map", 0),
        sys::CL_COMMAND_UNMAP_MEM_OBJECT => ("unmap", 0),
        _ => ("other", 0),
    };
    debug::count("transfer", name, time, bytes);
    Ok(event)
}
