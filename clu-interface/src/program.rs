//! A file of kernels.

use std::borrow::Cow;
use std::fmt;

use crate::{INTERFACE_VERSION, KernelInfo, assign};

/// A `.cl` file as it is embedded: its source, how to build it, and its kernels.
#[derive(Clone, PartialEq, Eq)]
pub struct ProgramInfo {
    name: Cow<'static, str>,
    source: Cow<'static, [u8]>,
    kernels: Cow<'static, [KernelInfo]>,
    standard: Cow<'static, str>,
    options: Cow<'static, str>,
}

impl ProgramInfo {
    /// Describes an OpenCL C 1.2 program at compile time. Keep it in a `static`: a context knows a
    /// program by its address.
    pub const fn new(
        name: &'static str,
        source: &'static [u8],
        kernels: &'static [KernelInfo],
    ) -> Self {
        Self {
            name: Cow::Borrowed(name),
            source: Cow::Borrowed(source),
            kernels: Cow::Borrowed(kernels),
            standard: Cow::Borrowed("CL1.2"),
            options: Cow::Borrowed(""),
        }
    }

    /// Describes a program at run time.
    pub fn owned(
        name: impl Into<String>,
        source: Vec<u8>,
        kernels: Vec<KernelInfo>,
        standard: impl Into<String>,
        options: impl Into<String>,
    ) -> Self {
        Self {
            name: Cow::Owned(name.into()),
            source: Cow::Owned(source),
            kernels: Cow::Owned(kernels),
            standard: Cow::Owned(standard.into()),
            options: Cow::Owned(options.into()),
        }
    }

    /// States the [`INTERFACE_VERSION`] that the source was generated for.
    ///
    /// # Panics
    ///
    /// If it is later than this release's, which in a `static` is an error at compile time.
    #[must_use]
    pub const fn for_interface(self, version: u32) -> Self {
        assert!(
            version <= INTERFACE_VERSION,
            "these wrappers come from a later version of clu: update clu-runtime"
        );
        self
    }

    /// Sets the language version, spelled as for `-cl-std=`.
    #[must_use]
    pub const fn with_standard(mut self, standard: &'static str) -> Self {
        assign(&mut self.standard, Cow::Borrowed(standard));
        self
    }

    /// Sets options for the device's compiler.
    #[must_use]
    pub const fn with_options(mut self, options: &'static str) -> Self {
        assign(&mut self.options, Cow::Borrowed(options));
        self
    }

    /// The name of the main file.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The exact bytes that the driver gets, includes inlined. They may not be UTF-8.
    pub fn source(&self) -> &[u8] {
        &self.source
    }

    /// The language version: `CL1.2`, `CL2.0` or `CL3.0`.
    pub fn standard(&self) -> &str {
        &self.standard
    }

    /// The options for the device's compiler that were given at generation.
    pub fn options(&self) -> &str {
        &self.options
    }

    /// The kernels, in order of definition.
    #[inline]
    pub fn kernels(&self) -> &[KernelInfo] {
        &self.kernels
    }

    /// The kernel of this name.
    pub fn kernel(&self, name: &str) -> Option<&KernelInfo> {
        self.kernels.iter().find(|kernel| kernel.name() == name)
    }
}

/// Leaves out the source, which can be megabytes long.
impl fmt::Debug for ProgramInfo {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("ProgramInfo")
            .field("name", &self.name)
            .field("standard", &self.standard)
            .field("options", &self.options)
            .field("kernels", &self.kernels)
            .finish_non_exhaustive()
    }
}
