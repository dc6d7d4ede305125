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
    /// It declares the image functions only under a macro of OpenCL C 3.0.
    HidesImageFunctions,
    /// It builds one program at a time, however many threads ask.
    BuildsInTurn,
    /// It can lose what a kernel writes to one of two sub-buffers that overlap.
    LosesOverlappingWrites,
    /// A transfer takes longer if it is waited for than if its call blocks.
    CopiesFasterBlocking,
    /// It refuses a buffer argument of another kind or context, where others crash or hang.
    ChecksBuffers,
}

/// By the start of the platform's name, which a space and the driver's version follow.
const DRIVERS: &[(&[Quirk], &str)] = &[
    (
        &[AllocatesLazily, FreesQueuedKernels, BuildsInTurn],
        "NVIDIA",
    ),
    (&[LosesOverlappingWrites], "NVIDIA"),
    (&[CopiesFasterBlocking, ChecksBuffers], "NVIDIA"),
    (&[NotThreadSafe, FlushBlocks], "Oclgrind"),
    (&[LogHidesFiles, SavedOnRequest], "Oclgrind"),
    (
        &[SavedOnRequest, DropsGroups],
        "Portable Computing Language",
    ),
    (
        &[PrintsErrorCount, BuildsInTurn],
        "Portable Computing Language",
    ),
    (&[HidesImageFunctions], "Portable Computing Language 7."),
];

impl Quirk {
    pub(crate) fn is_of(self, platform_name: &str) -> bool {
        self.is_of_version(platform_name, "")
    }

    fn is_of_version(self, platform_name: &str, driver_version: &str) -> bool {
        DRIVERS.iter().any(|(quirks, start)| {
            let driver = [platform_name, " ", driver_version].into_iter();
            quirks.contains(&self)
                && (driver.flat_map(str::bytes).take(start.len())).eq(start.bytes())
        })
    }
}

impl Device {
    /// Whether its driver has this quirk.
    #[doc(hidden)]
    pub fn has_quirk(&self, quirk: Quirk) -> bool {
        quirk.is_of_version(self.platform_name(), self.driver_version())
    }
}
