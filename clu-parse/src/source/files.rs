//! Loads each file once and names it for the bundle.

use std::io;
use std::path::{Component, Path, PathBuf};
use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::file::{FileId, SourceFile};
use super::search::{Found, Request};
use crate::limits::{self, MIB};
use crate::loader::normalize;
use crate::text::decode::decode;
use crate::text::raw_string;
use crate::text::symbol::Interner;
use crate::{Loader, model};

/// The name that the appended checks have in the bundle.
pub(crate) const CHECKS_NAME: &str = clu_interface::CHECKS_FILE;

/// Why a file cannot be had.
#[derive(Clone)]
pub(crate) enum LoadError {
    Missing,
    Folder,
    /// Completes "the file …".
    Unusable(String),
}

impl From<io::Error> for LoadError {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::NotFound
            | io::ErrorKind::NotADirectory
            | io::ErrorKind::InvalidFilename => Self::Missing,
            io::ErrorKind::IsADirectory => Self::Folder,
            _ => Self::Unusable(format!("cannot be read: {error}")),
        }
    }
}

pub(crate) struct Files<'a> {
    pub loader: &'a dyn Loader,
    pub include_dirs: &'a [PathBuf],
    pub all: Vec<Rc<SourceFile>>,
    /// The files before this one are made up by the preprocessor.
    pub main: FileId,
    pub(super) searches: FxHashMap<Request, Result<Found, LoadError>>,
    by_identity: FxHashMap<PathBuf, Result<FileId, LoadError>>,
    main_folder: PathBuf,
    taken_names: FxHashSet<String>,
    bytes_read: usize,
}

impl<'a> Files<'a> {
    pub fn new(loader: &'a dyn Loader, include_dirs: &'a [PathBuf]) -> Self {
        Self {
            loader,
            include_dirs,
            all: Vec::new(),
            main: 0,
            searches: FxHashMap::default(),
            by_identity: FxHashMap::default(),
            main_folder: PathBuf::new(),
            taken_names: [CHECKS_NAME.to_owned()].into_iter().collect(),
            bytes_read: 0,
        }
    }

    pub fn add(
        &mut self,
        path: &Path,
        name: String,
        text: Vec<u8>,
        names: &mut Interner,
    ) -> FileId {
        let id = self.all.len();
        self.all.push(Rc::new(SourceFile::new(
            id,
            path.to_owned(),
            name,
            text,
            names,
        )));
        id
    }

    pub fn load_main(&mut self, path: &Path, names: &mut Interner) -> Result<FileId, LoadError> {
        self.main = self.all.len();
        self.main_folder = self
            .loader
            .identify(path)?
            .parent()
            .unwrap_or(Path::new(""))
            .to_owned();
        self.load(path, Path::new(path.file_name().unwrap_or_default()), names)
    }

    /// `reached_as` is the path without this machine's folders, to name it by if it lies elsewhere
    /// than the main file.
    pub(super) fn load(
        &mut self,
        path: &Path,
        reached_as: &Path,
        names: &mut Interner,
    ) -> Result<FileId, LoadError> {
        let identity = self.loader.identify(path)?;
        if let Some(known) = self.by_identity.get(&identity) {
            return known.clone();
        }
        let loaded = self.read(path).map(|text| {
            let is_main = self.all.len() == self.main;
            let nearby = identity
                .strip_prefix(&self.main_folder)
                .ok()
                .filter(|_| !is_main);
            let name = self.unique_name(nearby.unwrap_or(reached_as));
            self.add(path, name, text, names)
        });
        self.by_identity.insert(identity, loaded.clone());
        loaded
    }

    fn read(&mut self, path: &Path) -> Result<Vec<u8>, LoadError> {
        let too_large = |what: &str, limit: usize| {
            Err(LoadError::Unusable(format!(
                "{what} larger than the limit of {} MiB",
                limit / MIB
            )))
        };
        if self.bytes_read > limits::BUNDLE_BYTES {
            return too_large("makes the source", limits::BUNDLE_BYTES);
        }
        let bytes = self.loader.read(path, limits::FILE_BYTES as u64 + 1)?;
        self.bytes_read += bytes.len();
        if bytes.len() > limits::FILE_BYTES {
            return too_large("is", limits::FILE_BYTES);
        }
        let text = decode(bytes).map_err(str::to_owned);
        text.and_then(raw_string::unwrap)
            .map_err(LoadError::Unusable)
    }

    fn unique_name(&mut self, path: &Path) -> String {
        let path = normalize(path);
        let parts = path
            .components()
            .filter(|c| matches!(c, Component::Normal(_) | Component::ParentDir));
        let mut parts: Vec<_> = parts
            .map(|part| part.as_os_str().to_string_lossy())
            .collect();
        if path.has_root() {
            parts.drain(..parts.len().saturating_sub(1));
        }
        let plain = parts.join("/");
        let mut name = plain.clone();
        let mut copy = 1;
        while !self.taken_names.insert(name.clone()) {
            copy += 1;
            name = format!("({copy})/{plain}");
        }
        name
    }

    /// The files that were really read, for the model.
    pub fn describe(&self) -> Vec<model::File> {
        let describe = |f: &Rc<SourceFile>| model::File {
            path: f.path.clone(),
            name: f.name.clone(),
        };
        self.all[self.main..].iter().map(describe).collect()
    }
}
