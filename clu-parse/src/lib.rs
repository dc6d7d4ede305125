//! Reads OpenCL C as a device's compiler would, and gives the interface of its kernels together
//! with one self-contained source to embed.
//!
//! This crate knows no host language, driver or file system: files come from a [`Loader`].

mod diagnostic;
mod loader;
pub mod model;
mod options;

use std::path::Path;

pub use diagnostic::{Diagnostic, Excerpt, Note, Severity};
pub use loader::{Loader, MemoryLoader};
pub use options::{MacroOption, Options, Standard};

/// Reads the file at `path` and all it includes.
///
/// # Errors
///
/// Every fault found, with at least one of [`Severity::Error`] among them.
pub fn parse(
    path: &Path,
    options: &Options,
    loader: &dyn Loader,
) -> Result<model::Program, Vec<Diagnostic>> {
    let _ = (options, loader);
    Err(vec![Diagnostic::error(format!(
        "cannot read {} yet",
        path.display()
    ))])
}
