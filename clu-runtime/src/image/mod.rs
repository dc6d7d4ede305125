//! Images and samplers.

mod access;
mod fill;
mod format;
#[allow(unsafe_code)]
mod mapping;
pub(crate) mod object;
mod sampler;
#[allow(unsafe_code)]
mod transfer;
mod types;

pub use fill::Channel;
pub use format::{ChannelOrder, ChannelType, ImageFormat};
pub use mapping::{ImageMapping, ImageMappingMut};
pub use sampler::{Addressing, Coordinates, Filter, Sampler};
pub use types::*;
