//! Tries OpenCL kernels without a host program: what `clu run` and `clu check --contracts` do.
//!
//! As a dev-dependency, it tests a file's contracts from `cargo test`:
//!
//! ```no_run
//! clu_workbench::assert_contracts("kernels/saxpy.cl");
//! ```
//!
//! [`Arguments`] makes a kernel's arguments from words like `n=3` and `x=input.npy`.

mod arguments;
mod array;
pub mod contracts;
mod element;
mod files;
mod images;
mod number;
mod usage;
mod value;

pub use arguments::{Arguments, Shape};
pub use array::Array;
pub use contracts::assert_contracts;
pub use files::Format;
pub use usage::usage;

/// A value, or what is wrong with the text or file that it was to come from.
type Parsed<T> = Result<T, String>;

/// `1 element`, `2 elements`.
fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
