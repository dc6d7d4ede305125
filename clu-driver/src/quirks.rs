//! How drivers depart from the specification. The C runtime has the same rows.

use Quirk::*;

use crate::Device;

/// Something that a driver needs care for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Quirk {
    /// It corrupts its tables when two threads enqueue at once.
    NotThreadSafe,
    /// It runs commands on the thread that flushes them or waits for them.
    FlushBlocks,
    /// Its log counts lines of the whole source, under a name that a user's file can have too.
    LogHidesFiles,
    /// Getting a binary takes seconds, or a program from one loses the source in reports.
    SavedOnRequest,
    /// It numbers work-groups in 32 bits, and never runs the rest.
    DropsGroups,
    /// It grants a buffer of any size, as it allocates only at the first use.
    AllocatesLazily,
    /// It crashes on a queued kernel that has been released.
    FreesQueuedKernels,
    /// Its compiler writes "1 error generated." to the standard error of the process.
    PrintsErrorCount,
}

/// By the start of the platform's name.
const DRIVERS: &[(&[Quirk], &str)] = &[
    (&[AllocatesLazily, FreesQueuedKernels], "NVIDIA"),
    (&[NotThreadSafe, FlushBlocks], "Oclgrind"),
    (&[LogHidesFiles, SavedOnRequest], "Oclgrind"),
    (
        &[SavedOnRequest, DropsGroups],
        "Portable Computing Language",
    ),
    (&[PrintsErrorCount], "Portable Computing Language"),
];

impl Quirk {
    pub(crate) fn is_of(self, platform_name: &str) -> bool {
        let mut rows = DRIVERS.iter();
        rows.any(|(quirks, name)| quirks.contains(&self) && platform_name.starts_with(name))
    }
}

impl Device {
    /// Whether its driver has this quirk.
    #[doc(hidden)]
    pub fn has_quirk(&self, quirk: Quirk) -> bool {
        quirk.is_of(self.platform_name())
    }
}
