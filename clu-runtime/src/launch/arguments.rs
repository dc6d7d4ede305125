//! Setting a kernel's arguments.

use std::ffi::c_void;
use std::fmt;
use std::ptr::{null, null_mut};
use std::sync::Arc;

use clu_driver::{BuiltKernel, Combination, check};
use smallvec::SmallVec;

use super::Local;
use super::limits::Largest;
use crate::memory::Storage;
use crate::order::{Intent, Pass, Region, Ticket, USUAL_USES};
use crate::{
    Access, AddressSpace, AnyBuffer, DeviceQueue, Error, Image, ParameterInfo, ParameterKind, Pipe,
    Pod, Queue, Result, Sampler, invalid, sys,
};

/// The objects of a launch that have no pass, each with the number of its parameter.
pub(super) type Unlisted = SmallVec<[(Arc<Region>, Intent, usize); USUAL_USES]>;

/// `clSetKernelArg`.
pub(super) type SetArgument =
    unsafe extern "system" fn(sys::cl_kernel, u32, usize, *const c_void) -> sys::cl_int;

/// What the arguments of a launch are for.
pub(super) struct Target<'a> {
    pub kernel: &'a BuiltKernel<'a>,
    pub combination: &'a Combination<'a>,
    /// The position of each `local` parameter that the contract has sized, and its bytes.
    pub local_sizes: &'a [(usize, usize)],
    /// Whether safe code has asked for the launch.
    pub is_vouched: bool,
}

/// Receives the arguments of one launch, in order. Generated code calls it, in
/// [`Kernel::set_arguments`](super::Kernel::set_arguments).
///
/// Each argument is checked against its parameter. The first fault ends the launch, so the methods
/// return no result.
pub struct Arguments<'a> {
    queue: &'a Queue,
    set: SetArgument,
    object: sys::cl_kernel,
    target: &'a Target<'a>,
    parameters: &'a [ParameterInfo],
    pass: Pass,
    unlisted: &'a mut Unlisted,
    count: usize,
    /// How many of the parameters so far this build lacks.
    lacking: usize,
    local_bytes: u64,
    local: Largest,
    pub(super) constant: Largest,
    error: Option<Error>,
}

// A panic leaves each of its lists whole.
impl std::panic::UnwindSafe for Arguments<'_> {}

impl<'a> Arguments<'a> {
    /// # Safety
    /// `object` is one of the kernel of `target`, and nobody else uses it while this lives.
    #[inline]
    pub(super) unsafe fn new(
        queue: &'a Queue,
        object: sys::cl_kernel,
        target: &'a Target<'a>,
        ticket: Ticket,
        unlisted: &'a mut Unlisted,
    ) -> Self {
        Self {
            queue,
            object,
            target,
            parameters: target.kernel.info().parameters(),
            set: queue.context().api().clSetKernelArg,
            pass: Pass::of(&queue.timeline, ticket),
            unlisted,
            count: 0,
            lacking: 0,
            local_bytes: 0,
            local: Largest::default(),
            constant: Largest::default(),
            error: None,
        }
    }

    /// # Safety
    /// Given the object, `set` does what the driver's function does.
    pub(super) unsafe fn set_through(self, set: SetArgument) -> Self {
        Self { set, ..self }
    }

    /// Sets a scalar, vector or struct.
    #[inline(always)]
    pub fn value<T: Pod>(&mut self, value: &T) -> &mut Self {
        self.bytes(bytemuck::bytes_of(value))
    }

    #[inline(always)]
    pub(crate) fn bytes(&mut self, bytes: &[u8]) -> &mut Self {
        let size = bytes.len();
        self.set(
            ParameterKind::Value,
            size,
            bytes.as_ptr().cast(),
            |_, parameter| check_size(parameter, size, sys::CL_INVALID_ARG_SIZE, "value"),
        )
    }

    /// Sets a `global` or `constant` pointer.
    #[inline]
    pub fn buffer(&mut self, buffer: &(impl AnyBuffer + ?Sized)) -> &mut Self {
        let storage = buffer.storage();
        let raw = storage.map_or(null_mut(), |storage| storage.handle.as_raw());
        self.set_handle(ParameterKind::Buffer, raw, |this, parameter| {
            let Some(storage) = storage else {
                return Ok(());
            };
            if parameter.address_space() == AddressSpace::Constant {
                this.constant.note(storage.bytes, this.count - 1);
            }
            this.list(storage, parameter, "the buffer")
        })
    }

    /// Sets a `local` pointer.
    #[inline]
    pub fn local<T>(&mut self, local: Local<T>) -> &mut Self {
        // Drivers disagree on whether 0 bytes is an error.
        let bytes = local.len().saturating_mul(size_of::<T>()).max(1);
        self.local_bytes = self.local_bytes.saturating_add(bytes as u64);
        self.local.note(bytes, self.count);
        if bytes as u64 > self.queue.device().local_memory() {
            // The launch fails on the total, and no driver gets to try the allocation.
            self.count += 1;
            return self;
        }
        self.set(ParameterKind::Local, bytes, null(), |_, _| Ok(()))
    }

    /// Stands for a `local` pointer that the contract sizes.
    #[inline]
    pub fn local_by_contract(&mut self) -> &mut Self {
        if self.target.kernel.lacks(self.count) {
            return self.absent();
        }
        let mut sizes = self.target.local_sizes.iter();
        let own = sizes.find(|(position, _)| *position == self.count);
        self.local(Local::<u8>::new(own.map_or(0, |(_, bytes)| *bytes)))
    }

    /// Stands for a parameter that this build lacks.
    #[inline]
    pub fn absent(&mut self) -> &mut Self {
        let index = self.count;
        self.count += 1;
        if self.target.kernel.lacks(index) {
            self.lacking += 1;
        } else if let Some(parameter) = self.parameters.get(index) {
            self.fail(
                self.wrong_presence(parameter, "if", "needs an argument"),
                parameter,
            );
        }
        self
    }

    #[cold]
    fn wrong_presence(&self, parameter: &ParameterInfo, link: &str, outcome: &str) -> Error {
        let message = match parameter.presence() {
            Some((_, condition)) => format!(
                "it exists {link} {condition}, so this build ({}) {outcome}",
                self.target.combination
            ),
            None => format!("every build {outcome}"),
        };
        invalid(sys::CL_INVALID_ARG_VALUE, message)
    }

    /// Sets an image.
    #[inline]
    pub fn image<I: Image>(&mut self, image: &I) -> &mut Self {
        let image = image.object();
        self.set_handle(
            ParameterKind::Image,
            image.handle().as_raw(),
            |this, parameter| {
                if parameter.type_name() != I::TYPE.name {
                    let message = format!(
                        "it is an {}, but was given an {}",
                        parameter.type_name(),
                        I::TYPE.name
                    );
                    return Err(invalid(sys::CL_INVALID_ARG_VALUE, message));
                }
                this.list(&image.storage, parameter, "the image")?;
                image.check_access(&I::TYPE, parameter.access().unwrap_or(Access::ReadOnly))
            },
        )
    }

    /// Sets a `sampler_t`.
    #[inline]
    pub fn sampler(&mut self, sampler: &Sampler) -> &mut Self {
        self.set_handle(
            ParameterKind::Sampler,
            sampler.handle.as_raw(),
            |this, _| {
                if this.target.is_vouched && sampler.addressing == sys::CL_ADDRESS_NONE {
                    let message = "a safe launch needs a sampler with an addressing mode";
                    return Err(invalid(sys::CL_INVALID_SAMPLER, message));
                }
                this.queue
                    .check_context(sampler.handle.context(), "the sampler")
            },
        )
    }

    /// Sets either end of a pipe.
    #[inline]
    pub fn pipe<T>(&mut self, pipe: &Pipe<T>) -> &mut Self {
        self.set_handle(
            ParameterKind::Pipe,
            pipe.handle.as_raw(),
            |this, parameter| {
                check_size(
                    parameter,
                    size_of::<T>(),
                    sys::CL_INVALID_ARG_VALUE,
                    "packet",
                )?;
                this.queue.check_context(pipe.handle.context(), "the pipe")
            },
        )
    }

    /// Sets a `queue_t`.
    #[inline]
    pub fn queue(&mut self, device_queue: &DeviceQueue) -> &mut Self {
        self.set_handle(
            ParameterKind::Queue,
            device_queue.handle.as_raw(),
            |this, _| {
                if device_queue.device != *this.queue.device() {
                    return Err(invalid(
                        sys::CL_INVALID_DEVICE_QUEUE,
                        "the device queue is on another device",
                    ));
                }
                this.queue
                    .check_context(device_queue.handle.context(), "the device queue")
            },
        )
    }

    /// Notes that the kernel uses all of `storage`, unless its ledger knows that already.
    #[inline]
    fn list(&mut self, storage: &Storage, parameter: &ParameterInfo, noun: &str) -> Result<()> {
        let intent = match parameter.access() {
            Some(Access::ReadOnly) => Intent::Read,
            _ => Intent::Write,
        };
        // Only an object of the queue's context ever gets a pass.
        if storage.region.has_pass(self.pass, intent) {
            return Ok(());
        }
        self.list_anew(storage, intent, noun)
    }

    #[cold]
    fn list_anew(&mut self, storage: &Storage, intent: Intent, noun: &str) -> Result<()> {
        self.queue.check_context(storage.handle.context(), noun)?;
        self.unlisted
            .push((storage.region.clone(), intent, self.count - 1));
        Ok(())
    }

    #[inline]
    fn set_handle(
        &mut self,
        kind: ParameterKind,
        raw: *mut c_void,
        validate: impl FnOnce(&mut Self, &ParameterInfo) -> Result<()>,
    ) -> &mut Self {
        self.set(kind, size_of_val(&raw), (&raw const raw).cast(), validate)
    }

    // Inlined, the kind and size are constants, and an argument costs a few comparisons.
    #[inline(always)]
    fn set(
        &mut self,
        kind: ParameterKind,
        size: usize,
        value: *const c_void,
        validate: impl FnOnce(&mut Self, &ParameterInfo) -> Result<()>,
    ) -> &mut Self {
        let index = self.count;
        self.count += 1;
        let Some(parameter) = self.parameters.get(index) else {
            return self;
        };
        let verdict = if self.target.kernel.lacks(index) {
            Err(self.wrong_presence(parameter, "only if", "takes no argument for it"))
        } else if parameter.kind() == kind {
            validate(self, parameter)
        } else {
            Err(wrong_kind(parameter, kind))
        };
        let index = index - self.lacking;
        let outcome = verdict.and_then(|()| {
            let set = self.set;
            // SAFETY: the kernel is ours alone, and the byte outlasts the call.
            let set_byte = || unsafe { set(self.object, index as u32, 1, [0u8].as_ptr().cast()) };
            // For an empty struct, PoCL aborts on a size of 0 and Oclgrind demands it.
            if size == 0 && set_byte() == sys::CL_SUCCESS {
                return Ok(());
            }
            // SAFETY: the kernel is ours alone, and each caller passes `size` bytes of what a
            // parameter of this kind takes.
            check("clSetKernelArg", unsafe {
                set(self.object, index as u32, size, value)
            })
        });
        if let Err(error) = outcome {
            self.fail(error, parameter);
        }
        self
    }

    #[cold]
    fn fail(&mut self, error: Error, parameter: &ParameterInfo) {
        self.error
            .get_or_insert_with(|| error.with_parameter(parameter.name()));
    }

    /// Gives the first fault of the arguments, if they have one.
    #[inline]
    pub(super) fn finish(&mut self) -> Result<()> {
        match self.error.take() {
            Some(error) => Err(error),
            // A parameter that was left out would keep its argument from an earlier launch.
            None if self.count != self.parameters.len() => {
                let message = format!(
                    "it has {} parameters, but was given {} arguments",
                    self.parameters.len(),
                    self.count
                );
                Err(invalid(sys::CL_INVALID_KERNEL_ARGS, message))
            }
            None => (self.target.kernel.check_local_memory(self.local_bytes))
                .map_err(|error| self.local.blame(error, self.parameters)),
        }
    }
}

impl fmt::Debug for Arguments<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Arguments")
            .field("count", &self.count)
            .finish_non_exhaustive()
    }
}

#[inline]
fn check_size(parameter: &ParameterInfo, size: usize, code: sys::cl_int, noun: &str) -> Result<()> {
    if parameter.size() == size as u64 {
        return Ok(());
    }
    Err(wrong_size(parameter, size, code, noun))
}

#[cold]
fn wrong_size(parameter: &ParameterInfo, size: usize, code: sys::cl_int, noun: &str) -> Error {
    let message = format!(
        "a {noun} of {} has {} bytes, not {size}",
        parameter.type_name(),
        parameter.size()
    );
    invalid(code, message)
}

#[cold]
fn wrong_kind(parameter: &ParameterInfo, given: ParameterKind) -> Error {
    invalid(
        sys::CL_INVALID_ARG_VALUE,
        format!(
            "it is of kind {:?}, but the argument is of kind {given:?}",
            parameter.kind()
        ),
    )
}
