//! Finds the files and folders that the macro's arguments name.

use std::path::{Component, Path, PathBuf};
use std::{env, fs};

use crate::text::Text;

/// What a path should lead to.
#[derive(Clone, Copy)]
pub(crate) enum Entry {
    File,
    Folder,
}

/// Looks beside the source file that holds the literal, and in the package root.
pub(crate) fn find(name: &Text, entry: Entry) -> syn::Result<PathBuf> {
    let root = PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default());
    // Short paths make short messages, and the compiler gives its own from the same folder.
    let root = match env::current_dir().map(|folder| root.strip_prefix(folder)) {
        Ok(Ok(relative)) => relative,
        _ => &root,
    };
    let caller = name.span.unwrap().local_file();
    let beside = caller.as_deref().and_then(Path::parent);
    search(Path::new(&name.value), entry, beside, root)
        .map_err(|message| syn::Error::new(name.span, message))
}

fn search(
    name: &Path,
    entry: Entry,
    beside: Option<&Path>,
    root: &Path,
) -> Result<PathBuf, String> {
    let mut tried: Vec<PathBuf> = beside
        .into_iter()
        .chain([root])
        .map(|at| at.join(name))
        .collect();
    tried.dedup();
    let mut hits: Vec<PathBuf> = tried
        .iter()
        .filter(|path| entry.is_at(path))
        .cloned()
        .collect();
    hits.dedup_by_key(|path| fs::canonicalize(path).ok());
    // Editors may not say which file calls the macro.
    if hits.is_empty() && beside.is_none() && name.is_relative() {
        let is_name = |part: &Component| matches!(part, Component::Normal(_));
        let suffix: PathBuf = name
            .components()
            .skip_while(|part| !is_name(part))
            .collect();
        walk(root, &mut |path| {
            if path.ends_with(&suffix) && entry.is_at(path) {
                hits.push(path.into());
            }
        });
        hits.sort();
    }
    let list = |paths: &[PathBuf]| {
        let paths: Vec<_> = paths
            .iter()
            .map(|path| format!("`{}`", path.display()))
            .collect();
        paths.join(" and ")
    };
    let (kind, name) = (entry.noun(), name.display());
    match hits.len() {
        0 => Err(format!(
            "cannot find the {kind} `{name}`: tried {}",
            list(&tried)
        )),
        1 => Ok(hits.remove(0)),
        _ => Err(format!(
            "`{name}` fits {}: give a path that fits only one of them",
            list(&hits)
        )),
    }
}

impl Entry {
    fn is_at(self, path: &Path) -> bool {
        let metadata = fs::metadata(Path::new(".").join(path));
        metadata.is_ok_and(|metadata| metadata.is_dir() == matches!(self, Self::Folder))
    }

    fn noun(self) -> &'static str {
        match self {
            Self::File => "file",
            Self::Folder => "folder",
        }
    }
}

/// Visits what is in a package, but not hidden folders, build output, other packages or links' targets.
fn walk(folder: &Path, visit: &mut dyn FnMut(&Path)) {
    let entries = fs::read_dir(Path::new(".").join(folder));
    for entry in entries.into_iter().flatten().flatten() {
        let path = folder.join(entry.file_name());
        visit(&path);
        let is_foreign = || {
            entry.file_name().as_encoded_bytes().starts_with(b".")
                || path.join("CACHEDIR.TAG").exists()
                || path.join("Cargo.toml").exists()
        };
        if entry.file_type().is_ok_and(|kind| kind.is_dir()) && !is_foreign() {
            walk(&path, visit);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What `name` leads to in a package of `files`, without the package's own path.
    fn find_in(files: &[&str], name: &str, beside: Option<&str>) -> Result<String, String> {
        let package = tempfile::tempdir().unwrap();
        let root = package.path();
        for file in files.iter().map(|file| root.join(file)) {
            fs::create_dir_all(file.parent().unwrap()).unwrap();
            fs::write(file, "").unwrap();
        }
        let beside = beside.map(|folder| root.join(folder));
        let short = |text: String| {
            text.replace('\\', "/")
                .replace(&format!("{}/", root.display()).replace('\\', "/"), "")
        };
        search(Path::new(name), Entry::File, beside.as_deref(), root)
            .map(|path| short(path.display().to_string()))
            .map_err(short)
    }

    #[test]
    fn a_file_is_beside_the_caller_or_in_the_root() {
        let files = ["src/a.cl", "b.cl", "deep/c.cl"];
        assert_eq!(find_in(&files, "a.cl", Some("src")).unwrap(), "src/a.cl");
        assert_eq!(find_in(&files, "b.cl", Some("src")).unwrap(), "b.cl");
        assert_eq!(
            find_in(&files, "c.cl", Some("src")).unwrap_err(),
            "cannot find the file `c.cl`: tried `src/c.cl` and `c.cl`"
        );
    }

    #[test]
    fn two_hits_are_an_error_unless_they_are_one_file() {
        let files = ["src/a.cl", "a.cl"];
        let error = find_in(&files, "a.cl", Some("src")).unwrap_err();
        assert!(
            error.starts_with("`a.cl` fits `src/a.cl` and `a.cl`"),
            "{error}"
        );
        assert_eq!(
            find_in(&files, "a.cl", Some("src/..")).unwrap(),
            "src/../a.cl"
        );
    }

    #[test]
    fn without_a_caller_the_root_wins_and_then_a_unique_suffix() {
        let files = [
            "a.cl",
            "src/a.cl",
            "src/gpu/b.cl",
            "target/CACHEDIR.TAG",
            "target/gpu/b.cl",
            "member/Cargo.toml",
            "member/gpu/b.cl",
            "one/c.cl",
            "two/c.cl",
        ];
        assert_eq!(find_in(&files, "a.cl", None).unwrap(), "a.cl");
        assert_eq!(
            find_in(&files, "../gpu/b.cl", None).unwrap(),
            "src/gpu/b.cl"
        );
        let error = find_in(&files, "c.cl", None).unwrap_err();
        assert!(error.contains("`one/c.cl` and `two/c.cl`"), "{error}");
    }
}
