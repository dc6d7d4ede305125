//! Kernels that are known only at run time. It needs the feature `dynamic`.
//!
//! What generated wrappers leave to the compiler is checked here at the launch: the name, kind and
//! type of each argument. The device's checks, choices and contracts are the same for both.
//!
//! ```no_run
//! let source = "
//!     #pragma clu kernel scale: x[n], cover(n)
//!     kernel void scale(uint n, float a, global float *x) {
//!         if (get_global_id(0) < n) x[get_global_id(0)] *= a;
//!     }";
//! let program = clu::dynamic::Program::from_source("scale.cl", source)?;
//! let queue = clu::Queue::new()?;
//! let x = queue.upload(&[1.0f32, 2.0])?;
//! let call = program.call(&queue, "scale")?;
//! let call = call.value("n", 2u32).value("a", 3.0f32).buffer("x", &x);
//! unsafe { call.run() }?;
//! assert_eq!(queue.download(&x)?, [3.0, 6.0]);
//! # Ok::<(), clu::Error>(())
//! ```

mod argument;
#[allow(unsafe_code)]
mod call;
mod contract;
mod program;
#[allow(unsafe_code)]
mod split;

pub use call::Call;
pub use clu_codegen::{Builder, model};
pub use program::Program;
