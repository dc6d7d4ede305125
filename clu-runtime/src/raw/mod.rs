//! The calls into the driver that make and move memory, each behind a thin wrapper.

mod commands;
mod create;
mod exit;
mod handle;
mod query;

pub(crate) use commands::{CommandQueue, ImageRegion};
pub(crate) use create::ImageShape;
pub(crate) use handle::{EventHandle, MemoryHandle, QueueHandle, SamplerHandle};
pub(crate) use query::image_formats;
