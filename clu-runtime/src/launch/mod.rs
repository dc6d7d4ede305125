//! Running kernels.

#[allow(unsafe_code)]
mod arguments;
mod contract;
mod integers;
#[allow(unsafe_code)]
mod kernel;
mod limits;
mod local;
mod range;
#[allow(unsafe_code)]
mod ready;
#[allow(unsafe_code)]
mod submit;
#[cfg(feature = "tune")]
#[allow(unsafe_code)]
pub(crate) mod trials;
#[allow(unsafe_code)]
mod tuned;
#[allow(unsafe_code)]
mod watch;

pub use arguments::Arguments;
pub use contract::{Checker, Exact, Memory, Site};
pub use integers::TryIntoExtent;
pub use kernel::{Kernel, KernelLimits, Vouched};
pub use local::Local;
pub use range::{Extent, Range};
#[cfg(feature = "dynamic")]
pub(crate) use submit::Call;
pub use submit::Launch;
pub(crate) use watch::Watch;
