//! What the end-to-end tests share.

mod cases;
mod command;
mod scratch;

pub use cases::{Case, cases};
pub use command::{Outcome, Run, binary, clang, clu};
pub use scratch::{Scratch, repository, shared_dir};
