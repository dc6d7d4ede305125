//! Finds OpenCL devices, and builds, verifies and caches programs.
//!
//! This is the lower half of `clu-runtime`, which re-exports what programs need. It is a crate of
//! its own so that the generator can build on a device too.

mod api;
mod build;
mod cache;
mod clubin;
mod context;
#[doc(hidden)]
pub mod debug;
mod device;
mod error;
mod kept;
mod quirks;
mod tailoring;

pub use api::{Api, Api2_0, api, check, code_name, create, query, query_string, query_vec};
pub use build::{
    BuildInfo, BuildStatus, BuiltKernel, BuiltProgram, Combination, ConstantValue, Findings,
    KernelLease, LineMap, LogMessage, LogPosition, LogSeverity, Mismatch, Origin, Source, Verdict,
    save_in_cache,
};
pub use cache::{cache_dir, clear_cache};
pub use clu_interface::{
    Access, AddressSpace, ChoiceInfo, ChoiceKind, KernelInfo, ParameterInfo, ParameterKind,
    ProgramInfo,
};
pub use clubin::{Clubin, ClubinBinary, ClubinWriter, Fallback, FallbackKind};
pub use context::Context;
pub use device::{Device, DeviceKind, Version};
pub use error::{Error, ErrorKind, Result};
pub use opencl_sys as sys;
#[doc(hidden)]
pub use quirks::Quirk;
pub use tailoring::Settings;
