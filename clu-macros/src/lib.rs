//! The `include_kernels!` macro.
