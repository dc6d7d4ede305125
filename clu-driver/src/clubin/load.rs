//! Taking a context's program from a `.clubin` file.

use std::path::Path;

use super::read_file;
use crate::build::Offer;
use crate::{BuildInfo, Context, ProgramInfo, Result};

impl Context {
    /// As [`build`](Self::build), but takes `program` from the `.clubin` file at `path`.
    ///
    /// Where the file is missing, damaged, stale or for other devices, the program comes from the
    /// cache or from source, and [`BuildInfo::fallback`] tells why. Call this before the first
    /// launch: a program that is already built stays as it is.
    ///
    /// Of a program with choices this takes the combination that this context picks. The file's
    /// other combinations are taken when they are first used, with any settings or options.
    ///
    /// # Errors
    ///
    /// Only those of a build from source.
    ///
    /// # Safety
    ///
    /// The file holds machine code that will be run. Its checksums find damage, not forgery, so it
    /// must come from a place that you trust as you do this program's own executable.
    pub unsafe fn load_clubin(
        &self,
        program: &'static ProgramInfo,
        path: impl AsRef<Path>,
    ) -> Result<Vec<BuildInfo>> {
        let (name, bytes) = (path.as_ref().display(), read_file(path.as_ref()));
        // SAFETY: the caller vouches for the file.
        self.build_from(program, &unsafe { Offer::new(name, bytes.map(Into::into)) })
    }

    /// As [`load_clubin`](Self::load_clubin), from bytes such as those of `include_bytes!`.
    ///
    /// # Errors
    ///
    /// Only those of a build from source.
    ///
    /// # Safety
    ///
    /// That of [`load_clubin`](Self::load_clubin).
    pub unsafe fn load_clubin_bytes(
        &self,
        program: &'static ProgramInfo,
        bytes: &[u8],
    ) -> Result<Vec<BuildInfo>> {
        // SAFETY: the caller vouches for the bytes.
        self.build_from(program, &unsafe {
            Offer::new("the .clubin", Ok(bytes.into()))
        })
    }
}
