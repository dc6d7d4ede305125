//! The calls into the driver that make and move memory, each behind a thin wrapper.

mod buffer_commands;
mod create;
mod handle;
mod image_commands;
mod kept;
mod query;
mod queue;
mod remote;

pub(crate) use buffer_commands::BufferRect;
pub(crate) use create::ImageShape;
pub(crate) use handle::{EventHandle, MemoryHandle, QueueHandle, SamplerHandle};
pub(crate) use image_commands::ImageRegion;
pub(crate) use query::{device_limit, image_formats};
pub(crate) use queue::CommandQueue;
pub(crate) use remote::{abort_if_lost, has_remote_device};
