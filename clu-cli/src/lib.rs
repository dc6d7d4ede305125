//! What the binaries of this package share. It is no stable interface: libraries use `clu-codegen`.

mod clubin;
mod commands;
mod contracts;
mod device;
mod failure;
pub mod input;
mod interface;
pub mod output;
mod source;
mod table;
pub mod terminal;
mod watch;

pub use commands::run;
pub use failure::{Failure, Result, exit_code};
