//! Finds OpenCL devices, and builds, verifies and caches programs.
