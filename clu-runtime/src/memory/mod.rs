//! Buffers and pipes, and the commands that move data.

#[allow(unsafe_code)]
mod background;
mod buffer;
mod create;
#[allow(unsafe_code)]
mod fill;
#[allow(unsafe_code)]
mod loan;
#[allow(unsafe_code)]
mod mapping;
mod pipe;
#[allow(unsafe_code)]
mod rect;
mod storage;
#[allow(unsafe_code)]
mod transfer;

pub use background::Transfer;
pub use buffer::{AnyBuffer, Buffer};
pub(crate) use loan::Loan;
pub use mapping::{Mapping, MappingMut};
pub use pipe::Pipe;
pub use rect::Rect;
pub(crate) use rect::padded;
pub(crate) use storage::Storage;
pub(crate) use transfer::{host_room, host_zeros};
