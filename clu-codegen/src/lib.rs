//! Typed Rust, C and C++ wrappers for OpenCL kernels.

mod builder;
mod c;
pub mod c_runtime;
#[cfg(feature = "check")]
pub mod check;
mod common;
mod error;
mod json;
mod language;
mod loader;
mod options;
mod output;
mod render;
mod rust;
mod unit;

pub use builder::Builder;
pub use clu_parse::{Diagnostic, Excerpt, Loader, Note, Severity, Standard, model};
pub use error::{Error, Result};
pub use json::kernel_json;
pub use language::Language;
pub use loader::FileLoader;
pub use output::write_if_changed;
pub use render::{Style, render};
pub use unit::Unit;
