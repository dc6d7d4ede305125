//! Typed OpenCL kernels for Rust.
//!
//! The `.cl` file is the only place where a kernel's interface is written. `include_kernels!`
//! turns each kernel into a struct of its arguments and embeds the source, which is built on first
//! use. A call that disagrees with the file does not compile; a device that disagrees with it does
//! not run it.
//!
//! ```text
#![doc = include_str!("../doc/saxpy.cl")]
//! ```
//!
#![cfg_attr(feature = "macros", doc = "```no_run")]
#![cfg_attr(not(feature = "macros"), doc = "```text")]
//! mod kernels {
//!     clu::include_kernels!("doc/saxpy.cl", unsafe(contracts));
//! }
//!
//! fn main() -> clu::Result<()> {
//!     let queue = clu::Queue::new()?;
//!     let x = queue.upload(&[1.0f32; 1024])?;
//!     let mut y = queue.zeros::<f32>(1024)?;
//!     kernels::Saxpy { a: 2.0, x: &x, y: &mut y }.run(&queue)?;
//!     let values: Vec<f32> = queue.download(&y)?;
//!     assert_eq!(values, [2.0; 1024]);
//!     Ok(())
//! }
//! ```
//!
//! # Where to look
//!
//! | To | See |
//! |---|---|
//! | choose a device | [`Queue::new`], [`Device`], [`Context`] |
//! | move data | [`Queue::upload`], [`Queue::download`], [`Queue::map`], [`Buffer`] |
//! | use it from async code | [`Queue::start_upload`], [`Queue::start_download`], [`Event`] |
//! | pass the other kinds of argument | [`Local`], [`Image`], [`Sampler`], [`Pipe`], [`DeviceQueue`] |
//! | shape, order and time launches | [`Range`], [`Kernel`], [`Event`] |
//! | choose settings, or add source | [`Queue::with_settings`], [`Queue::with_source`] |
//! | ask whether a contract accepts a launch | [`Launch::check`] |
//! | apply a file of `clu tune` | [`Queue::with_tuning`] |
//! | pass `-D`, read the build log | [`Queue::with_build_options`], [`Kernel::build`] |
//! | list kernels and parameters | [`ProgramInfo`] |
//! | work with another OpenCL library | `as_raw` and `from_raw` on each object, [`sys`] |
//!
//! # Safety
//!
//! `run` is safe for a kernel whose contract gives every pointer an extent, once its author has
//! vouched for that with `unsafe(contracts)`. Any other launch is `unsafe`, because a kernel can
//! index out of bounds: [`Kernel`] lists what the caller promises. So are adopting a raw handle and
//! loading a precompiled program. Everything else is safe from any thread, on any number of queues,
//! and with [`std::mem::forget`].
//!
//! # Features
//!
//! - `macros` (default): `include_kernels!`. Wrappers generated beforehand build without it.
//! - `dynamic`: the module `dynamic`, for kernels that are known only at run time.
//! - `tune`: the module `tune` and `Kernel::tune`, which search settings and work-group sizes.
//! - `half`: conversions between [`Half`] and `half::f16`.
//!
//! The OpenCL library is loaded at run time. Building needs no SDK, and a machine without a driver
//! gives an [`Error`].

#![deny(unsafe_code)]

mod choices;
mod constant;
#[allow(unsafe_code)]
mod data;
#[cfg(feature = "dynamic")]
pub mod dynamic;
mod event;
#[allow(unsafe_code)]
mod exit;
mod image;
#[cfg(feature = "macros")]
mod include;
#[allow(unsafe_code)]
mod interop;
mod launch;
mod memory;
mod order;
mod queue;
#[allow(unsafe_code)]
mod raw;
#[cfg(feature = "tune")]
pub mod tune;
mod tuning;
mod wake;

pub use bytemuck::{self, Pod, Zeroable};
pub use clu_driver::{
    Access, AddressSpace, BuildInfo, BuildStatus, ChoiceInfo, ChoiceKind, Clubin, ClubinBinary,
    Context, Device, DeviceKind, Error, ErrorKind, Fallback, FallbackKind, KernelInfo, LogMessage,
    LogPosition, LogSeverity, Origin, ParameterInfo, ParameterKind, ProgramInfo, Result, Settings,
    Source, Version, sys,
};
#[cfg(feature = "macros")]
#[doc(hidden)]
pub use clu_macros::include_kernels as __include_kernels;

pub use constant::Number;
pub use data::*;
pub use event::{Event, Profile};
pub use image::*;
pub use launch::{
    Arguments, Checker, Exact, Extent, Kernel, KernelLimits, Launch, Local, Memory, Range, Site,
    TryIntoExtent, Vouched,
};
pub use memory::{AnyBuffer, Buffer, Mapping, MappingMut, Pipe, Rect, Transfer};
pub use queue::{DeviceQueue, Queue};

/// The error for a request that no driver needs to see.
#[cold]
fn invalid(code: sys::cl_int, message: impl Into<String>) -> Error {
    Error::new(ErrorKind::InvalidArgument, message.into()).with_code(code)
}
