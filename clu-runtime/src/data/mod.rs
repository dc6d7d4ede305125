//! OpenCL's number types that Rust lacks.

mod half;
mod vector;

pub use self::half::Half;
pub use vector::*;
