//! Buffers and pipes, and the commands that move data.

#[allow(unsafe_code)]
mod background;
mod buffer;
mod fill;
mod ledger;
#[allow(unsafe_code)]
mod mapping;
mod pipe;
mod storage;
mod transfer;

pub use background::Transfer;
pub use buffer::{AnyBuffer, Buffer};
pub(crate) use ledger::{Claim, Intent, Ledger, Use};
pub use mapping::{Mapping, MappingMut};
pub use pipe::Pipe;
pub(crate) use storage::Storage;
pub(crate) use transfer::host_room;
