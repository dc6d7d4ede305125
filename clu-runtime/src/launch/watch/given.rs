//! The arguments of a launch, taken down on their way to the driver, so that a plain launch pays
//! nothing for it.

use std::collections::BTreeMap;
use std::ffi::c_void;
use std::ops::Range;
use std::sync::Arc;
use std::{ptr, slice};

use clu_driver::BuiltKernel;

use crate::launch::arguments::SetArgument;
use crate::memory::Storage;
use crate::raw::MemoryHandle;
use crate::{Access, ParameterInfo, ParameterKind, Queue, Result, sys};

/// One argument.
pub(in crate::launch) struct Given<'a> {
    pub parameter: &'a ParameterInfo,
    /// The parameter's place among those that the build has.
    pub slot: u32,
    pub size: usize,
    /// Empty for local memory.
    pub value: Vec<u8>,
    /// The buffer or image, unless it is null.
    pub storage: Option<Arc<Storage>>,
}

impl Given<'_> {
    /// The allocation that holds its memory, and its bytes there.
    pub fn span(&self) -> Option<(sys::cl_mem, Range<usize>)> {
        let own = self.storage.as_ref()?;
        let (mut whole, mut start) = (own, 0);
        while let Some((parent, offset)) = &whole.parent {
            (whole, start) = (parent, start + offset);
        }
        Some((whole.handle.as_raw(), start..start + own.bytes))
    }

    pub fn is_const(&self) -> bool {
        self.parameter.access() == Some(Access::ReadOnly)
    }
}

/// Stands in for a kernel object, and passes on what it is given.
pub(in crate::launch) struct Recorder {
    set: SetArgument,
    object: sys::cl_kernel,
    by_slot: BTreeMap<u32, (usize, Vec<u8>)>,
}

impl Recorder {
    pub fn new(queue: &Queue, object: sys::cl_kernel) -> Self {
        Self {
            set: queue.context().api().clSetKernelArg,
            object,
            by_slot: BTreeMap::new(),
        }
    }

    /// What [`set`](Self::set) takes for a kernel.
    pub fn as_raw(&mut self) -> sys::cl_kernel {
        ptr::from_mut(self).cast()
    }

    /// # Safety
    /// As for `clSetKernelArg`, with a recorder for the kernel.
    pub unsafe extern "system" fn set(
        this: sys::cl_kernel,
        slot: u32,
        size: usize,
        value: *const c_void,
    ) -> sys::cl_int {
        // SAFETY: the caller passes a recorder, and null or `size` bytes.
        unsafe {
            let this = &mut *this.cast::<Self>();
            let bytes = match value.is_null() {
                true => &[],
                false => slice::from_raw_parts(value.cast::<u8>(), size),
            };
            this.by_slot.insert(slot, (size, bytes.to_vec()));
            (this.set)(this.object, slot, size, value)
        }
    }

    /// # Safety
    /// Every argument of `kernel` has been set, and its buffers and images are live.
    pub unsafe fn finish<'a>(
        self,
        queue: &Queue,
        kernel: &BuiltKernel<'a>,
    ) -> Result<Vec<Given<'a>>> {
        let parameters = kernel.info().parameters().iter().enumerate();
        let present = parameters.filter(|(index, _)| !kernel.lacks(*index));
        let mut all = Vec::new();
        for ((_, parameter), (slot, (size, value))) in present.zip(self.by_slot) {
            let raw: sys::cl_mem = match parameter.kind() {
                // SAFETY: such an argument is a handle.
                ParameterKind::Buffer | ParameterKind::Image => unsafe {
                    ptr::read_unaligned(value.as_ptr().cast())
                },
                _ => ptr::null_mut(),
            };
            // SAFETY: the caller vouches for the object.
            let adopt = || Storage::adopt(unsafe { MemoryHandle::retain(queue.context(), raw) }?);
            all.push(Given {
                parameter,
                slot,
                size,
                value,
                storage: (!raw.is_null()).then(adopt).transpose()?,
            });
        }
        Ok(all)
    }
}
