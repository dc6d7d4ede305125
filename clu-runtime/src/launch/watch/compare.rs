//! Compares large buffers on the device, which on a GPU is far quicker than reading them.

use std::ffi::c_void;
use std::ptr::null;

use clu_driver::check;

use super::guard::Member;
use crate::raw::{EventHandle, MemoryHandle};
use crate::{Access, KernelInfo, ParameterInfo, ParameterKind, ProgramInfo, Queue, Result, sys};

/// Below this, building the kernel costs more than it saves.
const LEAST: usize = 4 << 20;
/// The bytes that are compared are a multiple of this, so that the driver can choose large groups.
const MULTIPLE: usize = 64 << 10;

const fn buffer(name: &'static str, element: &'static str, size: u64) -> ParameterInfo {
    ParameterInfo::new(name, ParameterKind::Buffer, element, element, size)
        .with_access(Access::ReadWrite)
}

static PARAMETERS: [ParameterInfo; 3] = [
    buffer("one", "uint4", 16),
    buffer("other", "uint4", 16),
    buffer("found", "int", 4),
];
static KERNELS: [KernelInfo; 1] = [KernelInfo::new("clu_differ", &PARAMETERS)];
static PROGRAM: ProgramInfo = ProgramInfo::new(
    "clu_guard",
    b"kernel void clu_differ(global uint4 *one, global uint4 *other, global int *found) {
    if (any(one[get_global_id(0)] != other[get_global_id(0)])) *found = 1;
}
",
    &KERNELS,
);

/// So many bytes at the start of the member's `copy` are known to equal its buffer's. The host
/// compares the rest, so a failure here only costs time.
pub(super) fn unchanged_bytes(queue: &Queue, member: &Member<'_>, copy: &MemoryHandle) -> usize {
    let bytes = member.bytes.len() / MULTIPLE * MULTIPLE;
    // The host's memory may not be aligned for the kernel.
    let suits = member.storage.flags & (sys::CL_MEM_USE_HOST_PTR | sys::CL_MEM_WRITE_ONLY) == 0;
    let is_equal = || differ(queue, [&member.storage.handle, copy], bytes).is_ok_and(|it| !it);
    if bytes >= LEAST && suits && is_equal() {
        bytes
    } else {
        0
    }
}

fn differ(queue: &Queue, [one, other]: [&MemoryHandle; 2], bytes: usize) -> Result<bool> {
    let commands = &queue.timeline.commands;
    let (context, mut answer) = (commands.context(), [0; 4]);
    let api = context.api();
    let lease = context
        .program(&PROGRAM, queue.device())?
        .kernel(0)?
        .lease()?;
    let found = MemoryHandle::buffer(context, 0, answer.len(), Some(&answer))?;
    for (slot, raw) in (0..).zip([one, other, &found].map(MemoryHandle::as_raw)) {
        let value: *const c_void = (&raw const raw).cast();
        // SAFETY: the lease makes the kernel ours alone, and each parameter takes a buffer.
        check("clSetKernelArg", unsafe {
            (api.clSetKernelArg)(lease.as_raw(), slot, size_of_val(&raw), value)
        })?;
    }
    let (queue, kernel, items) = (commands.as_raw(), lease.as_raw(), bytes / 16);
    // SAFETY: both buffers have an element for each work-item.
    let launch = |event| unsafe {
        (api.clEnqueueNDRangeKernel)(queue, kernel, 1, null(), &items, null(), 0, null(), event)
    };
    EventHandle::enqueue(context, "clEnqueueNDRangeKernel", launch)?.wait()?;
    // SAFETY: the command ends before this returns.
    unsafe { commands.read(&found, 0, &mut answer[..], sys::CL_FALSE) }?
        .wait()
        .inspect_err(crate::raw::abort_if_lost)?;
    Ok(answer != [0; 4])
}
