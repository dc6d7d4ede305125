//! Typed Rust, C and C++ wrappers for OpenCL kernels.
