//! Reads OpenCL C as a device's compiler would, and gives the interface of its kernels together
//! with one self-contained source to embed.
//!
//! This crate knows no host language, driver or file system: files come from a [`Loader`].

// The parser that pest writes takes `Box` from there.
extern crate alloc;

mod bundle;
mod checks;
mod choices;
mod constants;
mod contract;
mod diagnostic;
mod doubt;
mod fault;
mod inactive;
mod limits;
mod loader;
mod lower;
pub mod model;
mod option_warnings;
mod options;
mod portability;
mod pragma;
mod preprocess;
mod program;
mod source;
mod split;
mod suggest;
mod syntax;
mod text;

use std::path::Path;

pub use diagnostic::{Diagnostic, Excerpt, Note, Severity};
pub use loader::{Loader, MemoryLoader};
pub use options::{MacroOption, Options, Standard};
pub use split::split_source;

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
    let mut program = read(path, options, loader)?;
    if options.split {
        split::apply(&mut program, options);
    }
    Ok(program)
}

fn read(
    path: &Path,
    options: &Options,
    loader: &dyn Loader,
) -> Result<model::Program, Vec<Diagnostic>> {
    let mut input = preprocess::Preprocessor::new(path, options, loader)?;
    let scope = syntax::read_declarations(&mut input, options);
    if input.takes_pragmas {
        input = preprocess::Preprocessor::new(path, options, loader)?;
        input.takes_pragmas = true;
        return choices::read(&mut input, options);
    }
    program::assemble(&mut input, scope, options).ok_or_else(|| input.diagnostics())
}
