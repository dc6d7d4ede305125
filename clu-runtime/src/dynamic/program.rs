//! A file that was read at run time.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::{fmt, io};

use clu_codegen::check::{program_info, variant_info};
use clu_codegen::{Builder, FileLoader, Loader, Unit, model};

use super::Call;
use crate::{Error, ErrorKind, KernelInfo, ProgramInfo, Queue, Result, invalid, sys};

/// One `.cl` file with its includes.
///
/// Like a generated program, it is built on first use and cached. Its source stays in memory until
/// the process ends, once for each distinct source, and its builds as long as their context.
#[derive(Clone)]
pub struct Program {
    pub(super) model: model::Program,
    pub(super) info: &'static ProgramInfo,
}

impl Program {
    /// Reads a file.
    ///
    /// # Errors
    ///
    /// [`ErrorKind::Build`], with every fault at its place in the source.
    pub fn from_file(path: impl AsRef<Path>) -> Result<Self> {
        Self::from_builder(&Builder::new().file(path))
    }

    /// Reads `source` as if it were the file at `path`, which need not exist.
    ///
    /// # Errors
    ///
    /// As for [`from_file`](Self::from_file).
    pub fn from_source(path: impl AsRef<Path>, source: impl AsRef<[u8]>) -> Result<Self> {
        Self::from_source_with(Builder::new(), path, source)
    }

    /// The same with the options of `builder`, such as macros and include folders.
    ///
    /// # Errors
    ///
    /// As for [`from_file`](Self::from_file).
    pub fn from_source_with(
        builder: Builder,
        path: impl AsRef<Path>,
        source: impl AsRef<[u8]>,
    ) -> Result<Self> {
        let loader = WithSource(path.as_ref(), source.as_ref());
        let unit = builder.file(loader.0).parse_with(&loader);
        Self::from_unit(&unit.map_err(unreadable)?)
    }

    /// Reads the one file of `builder`, with its options.
    ///
    /// # Errors
    ///
    /// As for [`from_file`](Self::from_file), and if it has several files.
    pub fn from_builder(builder: &Builder) -> Result<Self> {
        Self::from_unit(&builder.parse().map_err(unreadable)?)
    }

    /// Takes the one file that a [`Builder`] has read.
    ///
    /// # Errors
    ///
    /// If it has read several.
    pub fn from_unit(unit: &Unit) -> Result<Self> {
        let [model] = unit.programs() else {
            let message = format!("a program is one file, not {}", unit.programs().len());
            return Err(invalid(sys::CL_INVALID_VALUE, message));
        };
        Ok(Self {
            info: keep(model, &unit.driver_options()),
            model: model.clone(),
        })
    }

    /// Its kernels, in order of definition, with the types of the first variant.
    pub fn kernels(&self) -> &[KernelInfo] {
        self.info.kernels()
    }

    /// What generated wrappers would tell the runtime about it.
    pub fn info(&self) -> &'static ProgramInfo {
        self.info
    }

    /// All that was read: layouts, constants, contracts and warnings.
    pub fn model(&self) -> &model::Program {
        &self.model
    }

    /// Builds the program if need be, and starts a call of the kernel with this name.
    ///
    /// The queue's [build options](Queue::with_build_options) choose variants, settings and flags,
    /// as in `-D REAL=double -D TILE=16`.
    ///
    /// # Errors
    ///
    /// If there is no such kernel, the program does not build, or the device compiles the kernel
    /// otherwise than it was read.
    pub fn call<'a>(&'a self, queue: &'a Queue, kernel: &str) -> Result<Call<'a>> {
        let names = || self.kernels().iter().map(KernelInfo::name);
        let Some(index) = names().position(|name| name == kernel) else {
            let names = Vec::from_iter(names().map(|name| format!("`{name}`")));
            let has = match names.is_empty() {
                true => "none".to_owned(),
                false => names.join(", "),
            };
            let file = self.info.name();
            let message = format!("`{file}` has no kernel `{kernel}`; it has {has}");
            return Err(Error::new(ErrorKind::MissingKernel, message));
        };
        Call::new(self, queue, index)
    }
}

impl fmt::Debug for Program {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.info.fmt(f)
    }
}

fn unreadable(error: clu_codegen::Error) -> Error {
    Error::new(ErrorKind::Build, error.to_string())
}

/// A context knows a program by its address, so that must never become another's.
fn keep(model: &model::Program, options: &str) -> &'static ProgramInfo {
    type Kept = BTreeMap<&'static [u8], Vec<(&'static [ProgramInfo], &'static ProgramInfo)>>;
    static KEPT: Mutex<Kept> = Mutex::new(BTreeMap::new());

    let variants = model.variants.iter();
    let mut variants = Vec::from_iter(variants.map(|it| variant_info(model, it, options)));
    if variants.is_empty() {
        variants.push(program_info(model, options));
    }
    let mut kept = KEPT.lock().unwrap_or_else(PoisonError::into_inner);
    let mut alike = kept.get(variants[0].source()).into_iter().flatten();
    if let Some((_, info)) = alike.find(|(own, _)| *own == variants) {
        return info;
    }
    let variants: &'static [ProgramInfo] = variants.leak();
    let info = match &variants[0] {
        only if only.choices().is_empty() => only,
        // With no choice fixed, the options pick the variant.
        first => Box::leak(Box::new(first.clone().with_choices(
            first.choices(),
            &[],
            variants,
        ))),
    };
    kept.entry(info.source())
        .or_default()
        .push((variants, info));
    info
}

/// The file system, with one more file.
struct WithSource<'a>(&'a Path, &'a [u8]);

impl Loader for WithSource<'_> {
    fn identify(&self, path: &Path) -> io::Result<PathBuf> {
        match path == self.0 {
            true => std::path::absolute(path),
            false => FileLoader.identify(path),
        }
    }

    fn read(&self, path: &Path, limit: u64) -> io::Result<Vec<u8>> {
        match path == self.0 {
            true => Ok(self.1[..(self.1.len() as u64).min(limit) as usize].to_vec()),
            false => FileLoader.read(path, limit),
        }
    }

    fn list(&self, folder: &Path) -> Vec<String> {
        FileLoader.list(folder)
    }
}
