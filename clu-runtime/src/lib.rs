//! Typed OpenCL kernels for Rust.
