//! Running kernels.

#[allow(unsafe_code)]
mod arguments;
#[allow(unsafe_code)]
mod kernel;
mod limits;
mod local;
mod range;

pub use arguments::Arguments;
pub use kernel::{Kernel, KernelLimits};
pub use local::Local;
pub use range::{Extent, Range};
