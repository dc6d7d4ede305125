//! Saving what was generated, and telling build tools what it depends on.

mod build_script;
mod depfile;
mod file;

use std::path::{Component, Path, PathBuf};

use clu_parse::Diagnostic;

pub use file::write_if_changed;

use crate::{Result, Unit};

impl Unit {
    /// Saves `contents` as [`write_if_changed`] does, unless that would replace a source file.
    ///
    /// # Errors
    ///
    /// If `path` leads to one of the [inputs](Self::inputs), or cannot be written.
    pub fn save(&self, path: &Path, contents: &[u8]) -> Result<()> {
        self.protect_inputs(path)?;
        write_if_changed(path, contents).map(drop)
    }

    /// Saves `contents` at `path`, and at `depfile` the rule by which Make or Ninja knows when to
    /// generate again. If either cannot be made, `path` stays as it was.
    ///
    /// # Errors
    ///
    /// As for [`save`](Self::save), and if the name of an input cannot be written in a depfile.
    pub fn save_with_depfile(&self, path: &Path, contents: &[u8], depfile: &Path) -> Result<()> {
        let rule = self.depfile(path)?;
        self.protect_inputs(path)?;
        if resolve(path) == resolve(depfile) {
            let message = format!("`{}` is both output and depfile", path.display());
            return Err(Diagnostic::error(message).into());
        }
        self.save(depfile, &rule)?;
        write_if_changed(path, contents).map(drop)
    }

    /// The rule by which Make or Ninja knows when to generate `target` again.
    ///
    /// # Errors
    ///
    /// If a name cannot be written in a depfile.
    pub fn depfile(&self, target: &Path) -> Result<Vec<u8>> {
        depfile::rule(target, &self.inputs())
    }

    fn protect_inputs(&self, output: &Path) -> Result<()> {
        let existing = resolve(output);
        if !existing.exists() {
            return Ok(());
        }
        let is_output = |input: &&Path| input.canonicalize().is_ok_and(|path| path == existing);
        match self.inputs().into_iter().find(is_output) {
            None => Ok(()),
            Some(input) => Err(Diagnostic::error(format!(
                "the output `{}` would replace `{}`, which was read to make it",
                output.display(),
                input.display()
            ))
            .with_help("choose another name or folder for the output")
            .into()),
        }
    }
}

/// One name for the paths that lead to a file, even through folders that are yet to be created.
fn resolve(path: &Path) -> PathBuf {
    let mut resolved = PathBuf::new();
    for component in Path::new(".").join(file::follow_links(path)).components() {
        if component == Component::ParentDir {
            resolved.pop();
        } else {
            resolved.push(component);
            resolved = resolved.canonicalize().unwrap_or(resolved);
        }
    }
    resolved
}
