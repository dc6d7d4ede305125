//! How a kernel reads between and beyond the pixels of an image.

use std::sync::Arc;

use crate::raw::SamplerHandle;
use crate::{Queue, Result, invalid, sys};

/// The argument for a `sampler_t`. [`Queue::sampler`] makes one; clones are the same sampler.
#[derive(Clone, Debug)]
pub struct Sampler {
    pub(crate) handle: Arc<SamplerHandle>,
    pub(crate) addressing: sys::cl_addressing_mode,
}

/// The unit of the coordinates that a kernel reads at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Coordinates {
    /// From 0 to the size of the image.
    Pixels,
    /// From 0 to 1.
    Normalized,
}

/// What a read outside the image gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Addressing {
    /// The kernel promises not to read there.
    None,
    /// The nearest pixel of the edge.
    ClampToEdge,
    /// Black, transparent if the image has alpha.
    Clamp,
    /// The image repeats. It needs normalized coordinates.
    Repeat,
    /// The image repeats, mirrored every other time. It needs normalized coordinates.
    MirroredRepeat,
}

/// What a read between pixels gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Filter {
    /// The nearest pixel.
    Nearest,
    /// A weighted mean of the pixels around.
    Linear,
}

impl Queue {
    /// The context's sampler of this kind, which the first call makes.
    pub fn sampler(
        &self,
        coordinates: Coordinates,
        addressing: Addressing,
        filter: Filter,
    ) -> Result<Sampler> {
        self.require(self.device().supports_images(), "images")?;
        let normalized = coordinates == Coordinates::Normalized;
        let addressing = match addressing {
            Addressing::Repeat | Addressing::MirroredRepeat if !normalized => {
                let message =
                    format!("`Addressing::{addressing:?}` needs `Coordinates::Normalized`");
                return Err(invalid(sys::CL_INVALID_VALUE, message));
            }
            Addressing::None => sys::CL_ADDRESS_NONE,
            Addressing::ClampToEdge => sys::CL_ADDRESS_CLAMP_TO_EDGE,
            Addressing::Clamp => sys::CL_ADDRESS_CLAMP,
            Addressing::Repeat => sys::CL_ADDRESS_REPEAT,
            Addressing::MirroredRepeat => sys::CL_ADDRESS_MIRRORED_REPEAT,
        };
        let filter = match filter {
            Filter::Nearest => sys::CL_FILTER_NEAREST,
            Filter::Linear => sys::CL_FILTER_LINEAR,
        };
        let handle = SamplerHandle::new(self.context(), normalized, addressing, filter)?;
        Ok(Sampler {
            handle: Arc::new(handle),
            addressing,
        })
    }
}
