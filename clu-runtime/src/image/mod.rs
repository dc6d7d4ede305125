//! Images and samplers.

mod format;
pub(crate) mod object;
mod sampler;
mod transfer;
mod types;
mod users;

pub use format::{ChannelOrder, ChannelType, ImageFormat};
pub use sampler::{Addressing, Coordinates, Filter, Sampler};
pub use types::*;
