//! Typed Rust, C and C++ wrappers for OpenCL kernels.
//!
//! In a `build.rs`, this writes `saxpy.rs` to `OUT_DIR` and tells Cargo when to do so again:
//!
//! ```no_run
//! fn main() -> clu_codegen::Result<()> {
//!     clu_codegen::Builder::new()
//!         .file("kernels/saxpy.cl")
//!         .generate()?;
//!     Ok(())
//! }
//! ```
//!
//! The package takes it in with `include!(concat!(env!("OUT_DIR"), "/saxpy.rs"))`, and depends on
//! `clu-runtime` to launch the kernels.
//!
//! A tool calls [`Builder::parse`] instead, and gets code, JSON or the [`model`] from the [`Unit`].

mod builder;
mod c;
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
#[doc(inline)]
pub use clu_c as c_runtime;
#[doc(hidden)]
pub use clu_parse::split_source;
pub use clu_parse::{Diagnostic, Excerpt, Loader, Note, Severity, Standard, model};
pub use error::{Error, Result};
pub use json::kernel_json;
pub use language::Language;
pub use loader::{FileLoader, STANDARD_INPUT};
pub use output::write_if_changed;
pub use render::{Style, render};
pub use unit::Unit;
