//! The files that `-include` puts before the main one.

use std::path::{Path, PathBuf};

use super::file::FileId;
use super::files::{Files, LoadError};
use super::search::{describe, near_miss};
use crate::text::symbol::Interner;
use crate::{Diagnostic, limits};

impl Files<'_> {
    /// The fragments in order, and then the main file, which is loaded already.
    pub fn with_fragments(
        &mut self,
        fragments: &[PathBuf],
        names: &mut Interner,
    ) -> Result<Vec<FileId>, Vec<Diagnostic>> {
        let mut ids = Vec::new();
        for path in fragments {
            ids.push(self.fragment(path, names)?);
        }
        // A pattern such as `*.cl` names the fragments as main files too.
        ids.retain(|id| *id != self.main);
        ids.push(self.main);
        let bytes: usize = ids.iter().map(|id| self.all[*id].saved.len()).sum();
        match bytes > limits::BUNDLE_BYTES {
            true => Err(vec![Diagnostic::error(limits::bundle_message())]),
            false => Ok(ids),
        }
    }

    /// As compilers do, it looks in the working folder and then in the include folders.
    fn fragment(&mut self, path: &Path, names: &mut Interner) -> Result<FileId, Vec<Diagnostic>> {
        let folders = [&[PathBuf::new()], self.include_dirs].concat();
        let (name, shown) = (path.file_name().unwrap_or_default(), path.to_string_lossy());
        for folder in &folders {
            match self.load(&folder.join(path), Path::new(name), names) {
                Err(LoadError::Missing) => {}
                other => {
                    return other
                        .map_err(|error| vec![Diagnostic::error(describe(&shown, &error))]);
                }
            }
        }
        let help = near_miss(self.loader, &folders, path).unwrap_or_else(|| {
            "`-include` looks in the working folder, and then in those of `-I`".to_owned()
        });
        Err(vec![
            Diagnostic::error(describe(&shown, &LoadError::Missing)).with_help(help),
        ])
    }
}
