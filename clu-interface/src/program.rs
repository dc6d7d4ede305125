//! A file of kernels.

use std::borrow::Cow;
use std::fmt;

use crate::{ChoiceInfo, INTERFACE_VERSION, KernelInfo, assign};

/// A `.cl` file as it is embedded: its source, how to build it, and its kernels.
#[derive(Clone, PartialEq, Eq)]
pub struct ProgramInfo {
    name: Cow<'static, str>,
    source: Cow<'static, [u8]>,
    kernels: Cow<'static, [KernelInfo]>,
    standard: Cow<'static, str>,
    options: Cow<'static, str>,
    choices: Cow<'static, [ChoiceInfo]>,
    fixed_choices: Cow<'static, [Option<i64>]>,
    variants: Variants,
}

/// Compared by address, since each lists them all again.
#[derive(Clone, Copy, Eq)]
struct Variants(&'static [ProgramInfo]);

impl PartialEq for Variants {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.0, other.0) || (self.0.is_empty() && other.0.is_empty())
    }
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
            choices: Cow::Borrowed(&[]),
            fixed_choices: Cow::Borrowed(&[]),
            variants: Variants(&[]),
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
            choices: Cow::Borrowed(&[]),
            fixed_choices: Cow::Borrowed(&[]),
            variants: Variants(&[]),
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

    /// Sets what the host may choose, and the program of each variant. `fixed` has, for each
    /// choice, the integer that it has whatever the options say, if it has one.
    #[must_use]
    pub const fn with_choices(
        mut self,
        choices: &'static [ChoiceInfo],
        fixed: &'static [Option<i64>],
        variants: &'static [Self],
    ) -> Self {
        assign(&mut self.choices, Cow::Borrowed(choices));
        assign(&mut self.fixed_choices, Cow::Borrowed(fixed));
        self.variants = Variants(variants);
        self
    }

    /// The same at run time, for the program of one variant: `fixed` must say which.
    #[must_use]
    pub fn with_owned_choices(self, choices: Vec<ChoiceInfo>, fixed: Vec<Option<i64>>) -> Self {
        Self {
            choices: choices.into(),
            fixed_choices: fixed.into(),
            ..self
        }
    }

    /// What the host may choose, in order of declaration.
    pub fn choices(&self) -> &[ChoiceInfo] {
        &self.choices
    }

    /// For each choice, the integer that it has whatever the options say, if it has one.
    pub fn fixed_choices(&self) -> &[Option<i64>] {
        &self.fixed_choices
    }

    /// The program for each combination of the variants' values, with the last counting fastest.
    /// There are none if it has no choices.
    #[inline]
    pub fn variants(&self) -> &'static [Self] {
        self.variants.0
    }

    /// The name of the main file.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The exact bytes that the driver gets, includes inlined. They may not be UTF-8.
    pub fn source(&self) -> &[u8] {
        &self.source
    }

    /// A hash of the source that is the same whether or not it is split.
    pub fn source_id(&self) -> u64 {
        crate::source_id(&self.source)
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
            .field("choices", &self.choices)
            .field("kernels", &self.kernels)
            .finish_non_exhaustive()
    }
}
