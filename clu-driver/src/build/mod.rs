//! From embedded source to kernels that are known to match their wrappers.
//!
//! Each device gets a `cl_program` of its own. Devices take different `#if` branches, and OpenCL
//! cannot create a kernel that differs between the devices of one program.

mod arguments;
mod checks;
mod choosing;
mod combination;
mod compile;
mod constants;
mod handles;
mod info;
mod kernel;
mod lines;
mod log;
mod obtain;
pub(crate) mod options;
mod origin;
mod pool;
mod program;
mod source;
mod store;
mod type_names;

pub use checks::Mismatch;
pub(crate) use checks::Place;
pub use combination::Combination;
pub use constants::ConstantValue;
pub use info::{BuildInfo, BuildStatus};
pub use kernel::BuiltKernel;
pub use lines::LineMap;
pub use log::{LogMessage, LogPosition, LogSeverity};
pub(crate) use obtain::Offer;
pub use obtain::save_in_cache;
pub use origin::Origin;
pub use pool::KernelLease;
pub use program::{BuiltProgram, Findings, Verdict};
pub use source::Source;
pub(crate) use store::{Shelf, Store};
