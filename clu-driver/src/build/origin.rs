//! Where a build came from.

use crate::{BuildInfo, Fallback};

/// Where a built program came from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Origin {
    /// The driver compiled its source.
    #[default]
    Source,
    /// An entry of the user's cache.
    Cache,
    /// A `.clubin` file that the program loaded.
    Clubin,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Provenance {
    pub origin: Origin,
    pub fallback: Option<Fallback>,
    pub cache_note: Option<String>,
}

impl BuildInfo {
    /// Where the program came from.
    pub fn origin(&self) -> Origin {
        self.provenance.origin
    }

    /// Why it did not come from the `.clubin` file that was offered for it.
    pub fn fallback(&self) -> Option<&Fallback> {
        self.provenance.fallback.as_ref()
    }

    /// Why a build from source was not saved in the cache, or what was wrong with its entry.
    pub fn cache_note(&self) -> Option<&str> {
        self.provenance.cache_note.as_deref()
    }
}
