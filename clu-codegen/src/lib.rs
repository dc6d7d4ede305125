//! Typed Rust, C and C++ wrappers for OpenCL kernels.

mod builder;
mod c;
mod common;
mod error;
mod language;
mod loader;
mod options;
mod render;
mod unit;

pub use builder::Builder;
pub use clu_parse::{Diagnostic, Excerpt, Note, Severity, Standard, model};
pub use error::{Error, Result};
pub use language::Language;
pub use loader::FileLoader;
pub use render::{Style, render};
pub use unit::Unit;
