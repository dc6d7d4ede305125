//! The options of one generation, and the reading of its files.

use std::path::{Path, PathBuf};

use clu_parse::{Diagnostic, Loader, MacroOption, Options, Standard};

use crate::options::EmitOptions;
use crate::{Error, FileLoader, Result, Unit};

/// Says which files to wrap, and how.
///
/// Each option has a twin in `clu::include_kernels!` and in `clu gen`. Relative paths start at the
/// working folder, which in a build script is the package's root.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Builder {
    files: Vec<PathBuf>,
    reading: Options,
    emitting: EmitOptions,
}

impl Builder {
    /// No files yet, OpenCL C 1.2, device checks on.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a `.cl` file. Each is a program of its own on the device, but they share their types.
    pub fn file(mut self, path: impl AsRef<Path>) -> Self {
        self.files.push(path.as_ref().into());
        self
    }

    /// Adds several files, as [`file`](Self::file) does.
    pub fn files(self, paths: impl IntoIterator<Item = impl AsRef<Path>>) -> Self {
        paths.into_iter().fold(self, Self::file)
    }

    /// Adds a folder to search for includes, like `-I`.
    pub fn include_dir(mut self, folder: impl AsRef<Path>) -> Self {
        self.reading.include_dirs.push(folder.as_ref().into());
        self
    }

    /// Adds a file that is read before each `.cl` file and embedded with it, like `-include`. It is
    /// sought in the working folder, and then in the include folders.
    pub fn include_file(mut self, path: impl AsRef<Path>) -> Self {
        self.reading.include_files.push(path.as_ref().into());
        self
    }

    /// Defines a macro, like `-D`: `NAME`, `NAME=VALUE` or `NAME(a, b)=VALUE`.
    pub fn define(mut self, definition: impl Into<String>) -> Self {
        let option = MacroOption::Define(definition.into());
        self.reading.macros.push(option);
        self
    }

    /// Removes a predefined macro or one defined by an earlier call, like `-U`.
    pub fn undefine(mut self, name: impl Into<String>) -> Self {
        self.reading.macros.push(MacroOption::Undefine(name.into()));
        self
    }

    /// Makes [`generate`](Self::generate) do what `clu check` does: build each file on the device
    /// that `CLU_DEVICE` names, or else the best, and fail on any fault, or if there is no device.
    /// On docs.rs and when cross-compiling it only warns that it does not. Needs the `check` feature.
    #[cfg(feature = "check")]
    pub fn verify_on_device(mut self, verify: bool) -> Self {
        self.emitting.verify_on_device = verify;
        self
    }

    /// Sets the language version, for reading the files and for the driver.
    pub fn standard(mut self, standard: Standard) -> Self {
        self.reading.standard = standard;
        self
    }

    /// Assumes an extension such as `cl_khr_fp16` while reading. The device still decides for itself.
    pub fn extension(mut self, name: impl Into<String>) -> Self {
        self.reading.extensions.push(name.into());
        self
    }

    /// Adds an option for the driver's compiler, such as `-cl-fast-relaxed-math`. The files are
    /// read with the macros that it defines.
    pub fn driver_option(mut self, option: impl Into<String>) -> Self {
        self.emitting.driver_options.push(option.into());
        self.reading.driver_options = self.emitting.driver_options.join(" ");
        self
    }

    /// Derives one more trait, such as `serde::Serialize`, for mirrored Rust types.
    pub fn derive(mut self, path: impl Into<String>) -> Self {
        self.emitting.derives.push(path.into());
        self
    }

    /// Uses your own `host_type` for the OpenCL type `name`, in place of a generated mirror.
    /// Generated Rust asserts its layout. C and C++ assert its size, and more with
    /// [`check_fields`](Self::check_fields).
    pub fn use_type(mut self, name: impl Into<String>, host_type: impl Into<String>) -> Self {
        let name = name.into();
        let pair = (name.clone(), host_type.into());
        self.emitting.supplied_types.push(pair);
        self.mirror(name)
    }

    /// Whether a C or C++ header asserts the offset and type of each field of your own types, which
    /// must then name their fields as the source does. Without it, generating warns.
    pub fn check_fields(mut self, on: bool) -> Self {
        self.emitting.check_fields = on;
        self
    }

    /// Mirrors the type with this typedef name or tag even if no parameter reaches it, as when it
    /// is passed through a `void*`.
    pub fn mirror(mut self, name: impl Into<String>) -> Self {
        let name = name.into();
        if !self.reading.extra_types.contains(&name) {
            self.reading.extra_types.push(name);
        }
        self
    }

    /// Whether the embedded source ends in checks by which the device's compiler confirms every
    /// signature and layout. On by default.
    pub fn device_checks(mut self, on: bool) -> Self {
        self.reading.device_checks = on;
        self
    }

    /// Whether a kernel's first use builds only that kernel and what it calls, and not the whole
    /// file. It suits a large file of which a run uses few kernels: building all in turn takes longer.
    pub fn split(mut self, on: bool) -> Self {
        self.reading.split = on;
        self
    }

    /// Makes `run` and `run_over` safe in Rust, for each kernel whose contract gives every pointer
    /// an extent. It is an error without [`device_checks`](Self::device_checks).
    ///
    /// # Safety
    ///
    /// Each such kernel must stay inside its extents and images, and write nothing that is
    /// `const`. That must hold for every choice that the file declares, all contents of its
    /// buffers, and every argument, range and work-group size that its contract accepts.
    pub unsafe fn vouch_for_contracts(mut self) -> Self {
        self.emitting.vouches_for_contracts = true;
        self
    }

    /// Replaces `clug` at the start of C names.
    pub fn prefix(mut self, prefix: impl Into<String>) -> Self {
        self.emitting.prefix = prefix.into();
        self
    }

    /// Whether a C or C++ host declares the structs itself, as with Intel's CLU. No type is then
    /// mirrored: one passed by value is named as in the source, and its size is asserted.
    pub fn host_structs(mut self, on: bool) -> Self {
        self.emitting.host_structs = on;
        self
    }

    /// Whether a C or C++ header shows the number of each line of the embedded source.
    pub fn line_numbers(mut self, on: bool) -> Self {
        self.emitting.line_numbers = on;
        self
    }

    /// Reads the files from the file system. It writes and prints nothing.
    ///
    /// # Errors
    ///
    /// Every fault found in the options, or else in all of the files.
    pub fn parse(&self) -> Result<Unit> {
        self.parse_with(&FileLoader)
    }

    /// Like [`parse`](Self::parse), with the files that `loader` gives.
    ///
    /// # Errors
    ///
    /// As for [`parse`](Self::parse).
    pub fn parse_with(&self, loader: &dyn Loader) -> Result<Unit> {
        let mut faults = self.emitting.faults();
        if self.emitting.vouches_for_contracts && !self.reading.device_checks {
            faults.push(
                Diagnostic::error(
                    "a launch cannot be safe unless the device confirms the interface",
                )
                .with_help("leave out `--no-device-checks` or `--unsafe-contracts`"),
            );
        }
        if self.files.is_empty() {
            faults.push(Diagnostic::error("no file was given").with_help("name a `.cl` file"));
        }
        Error::refuse(faults)?;

        let (mut programs, mut faults) = (Vec::new(), Vec::new());
        for path in self.distinct_files(loader) {
            match clu_parse::parse(path, &self.reading, loader) {
                Ok(program) => programs.push(program),
                Err(found) => faults.extend(found),
            }
        }
        // They come first, since they may be the cause of the rest.
        let warnings = self.reading.warnings(loader);
        if !faults.is_empty() {
            return Err([warnings, faults].concat().into());
        }
        programs[0].warnings.splice(..0, warnings);

        let unit = Unit {
            programs,
            options: self.emitting.clone(),
        };
        Error::refuse(self.undeclared_types(&unit))?;
        Ok(unit)
    }

    /// The files in order, without those that were named before, by whatever path.
    fn distinct_files(&self, loader: &dyn Loader) -> impl Iterator<Item = &PathBuf> {
        let mut seen = std::collections::HashSet::new();
        self.files.iter().filter(move |path| {
            self.files.len() == 1 || loader.identify(path).map_or(true, |id| seen.insert(id))
        })
    }

    fn undeclared_types(&self, unit: &Unit) -> Vec<Diagnostic> {
        let declared = unit.programs.iter().flat_map(|p| &p.extra_types);
        let wanted = self.reading.extra_types.iter();
        wanted
            .filter(|name| !declared.clone().any(|(found, _)| found == *name))
            .map(|name| {
                Diagnostic::error(format!(
                    "an option names the type `{name}`, which no file declares"
                ))
                .with_help("give a typedef name, or a tag without `struct`, `union` or `enum`")
            })
            .collect()
    }
}
