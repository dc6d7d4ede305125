//! What the end-to-end tests share.

mod cases;
mod command;
mod compile;
mod device;
pub mod fake;
mod isolated;
mod package;
mod scratch;
pub mod wine;

pub use cases::{Case, cases};
pub use command::{Outcome, Run, binary, clang, clu, example};
pub use compile::{Compile, Sanitizer, runtime_dir};
pub use device::{
    Driver, Feature, TestDevice, device, device_with, has_remote_hosts, skip, with_remote_hosts,
};
pub use isolated::isolated;
pub use package::Package;
pub use scratch::{Scratch, repository, shared_dir};
