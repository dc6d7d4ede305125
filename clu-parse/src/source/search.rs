//! Finds the file that an `#include` names, and says why if there is none.

use std::path::{Path, PathBuf};

use super::file::FileId;
use super::files::{Files, LoadError};
use crate::Loader;
use crate::suggest::closest;
use crate::text::readable;
use crate::text::symbol::Interner;

/// The operand of an `#include`.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct HeaderName {
    pub bytes: Vec<u8>,
    pub is_angled: bool,
}

impl HeaderName {
    /// From `<name>` or `"name"`.
    pub fn new(delimited: &[u8]) -> Self {
        Self {
            bytes: delimited[1..delimited.len() - 1].to_vec(),
            is_angled: delimited[0] == b'<',
        }
    }

    pub fn text(&self) -> String {
        readable(&self.bytes)
    }

    /// The paths that it may mean: as written, then as a file from Windows would mean it.
    fn paths(&self) -> Vec<PathBuf> {
        let mut paths = Vec::new();
        #[cfg(unix)]
        paths.push(
            <std::ffi::OsStr as std::os::unix::ffi::OsStrExt>::from_bytes(&self.bytes).into(),
        );
        let portable = PathBuf::from(self.text().replace('\\', "/"));
        if !paths.contains(&portable) {
            paths.push(portable);
        }
        paths
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Request {
    pub header: HeaderName,
    pub includer: FileId,
    /// For `#include_next`, the first include folder to try.
    pub resume_at: Option<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Found {
    pub file: FileId,
    /// Where an `#include_next` in that file resumes.
    pub next_dir: usize,
}

impl Files<'_> {
    pub fn search(&mut self, request: &Request, names: &mut Interner) -> Result<Found, LoadError> {
        if let Some(known) = self.searches.get(request) {
            return known.clone();
        }
        let found = self.search_folders(request, names);
        self.searches.insert(request.clone(), found.clone());
        found
    }

    fn search_folders(
        &mut self,
        request: &Request,
        names: &mut Interner,
    ) -> Result<Found, LoadError> {
        let includer_name = PathBuf::from(&self.all[request.includer].name);
        let mut failure = LoadError::Missing;
        for (folder, next_dir) in self.folders(request) {
            for path in request.header.paths() {
                let reached_as = match next_dir {
                    0 => folder_of(&includer_name).join(&path),
                    _ => path.clone(),
                };
                match self.load(&folder.join(&path), &reached_as, names) {
                    Ok(file) => return Ok(Found { file, next_dir }),
                    Err(LoadError::Missing) => {}
                    Err(LoadError::Folder) => failure = LoadError::Folder,
                    Err(unusable) => return Err(unusable),
                }
            }
        }
        Err(failure)
    }

    /// The folders to try in order, each with the include folder that follows it.
    fn folders(&self, request: &Request) -> Vec<(PathBuf, usize)> {
        let is_absolute = request.header.bytes.starts_with(b"/");
        let beside = (is_absolute || !request.header.is_angled && request.resume_at.is_none())
            .then(|| (folder_of(&self.all[request.includer].path).to_owned(), 0));
        let listed = self
            .include_dirs
            .iter()
            .cloned()
            .zip(1..)
            .skip(request.resume_at.unwrap_or(0));
        beside.into_iter().chain(listed).collect()
    }

    /// The message and the help for a search that failed.
    pub fn explain(&self, request: &Request, error: &LoadError) -> (String, Option<String>) {
        let name = request.header.text();
        if !matches!(error, LoadError::Missing) {
            return (describe(&name, error), None);
        }
        let folders: Vec<PathBuf> = self.folders(request).into_iter().map(|f| f.0).collect();
        let portable = name.replace('\\', "/");
        let beside = folder_of(&self.all[request.includer].path).join(&portable);
        let help = if request.header.is_angled && self.loader.identify(&beside).is_ok() {
            format!("the file lies beside this one: write #include \"{name}\"")
        } else if let Some(help) = near_miss(self.loader, &folders, Path::new(&portable)) {
            help
        } else if folders.is_empty() {
            "name its folder with `-I`".to_owned()
        } else {
            let shown: Vec<String> = folders
                .iter()
                .map(|f| format!("`{}`", or_here(f).display()))
                .collect();
            format!(
                "looked in {}; name other folders with `-I`",
                shown.join(", ")
            )
        };
        (format!("cannot find include file `{name}`"), Some(help))
    }
}

pub(crate) fn describe(name: &str, error: &LoadError) -> String {
    match error {
        LoadError::Missing => format!("cannot find `{name}`: no such file"),
        LoadError::Folder => format!("`{name}` is a folder, not a file"),
        LoadError::Unusable(reason) => format!("`{name}` {reason}"),
    }
}

/// Help that names a file in one of `folders` whose path is almost `wanted`.
pub(crate) fn near_miss(loader: &dyn Loader, folders: &[PathBuf], wanted: &Path) -> Option<String> {
    let similar = folders.iter().find_map(|folder| {
        let mut path = PathBuf::new();
        for part in wanted {
            if loader.identify(&folder.join(&path).join(part)).is_ok() {
                path.push(part);
            } else {
                let entries = loader.list(or_here(&folder.join(&path)));
                path.push(closest(
                    &part.to_string_lossy(),
                    entries.iter().map(String::as_str),
                )?);
            }
        }
        Some(path.to_string_lossy().into_owned())
    })?;
    Some(
        if similar.to_lowercase() == wanted.to_string_lossy().to_lowercase() {
            format!("`{similar}` differs only in letter case, which matters on this system")
        } else {
            format!("did you mean `{similar}`?")
        },
    )
}

fn folder_of(file: &Path) -> &Path {
    file.parent().unwrap_or(Path::new(""))
}

fn or_here(folder: &Path) -> &Path {
    if folder.as_os_str().is_empty() {
        Path::new(".")
    } else {
        folder
    }
}
