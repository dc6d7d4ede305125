//! The files that a command writes, among which `-` is standard output.

use std::path::{Path, PathBuf};

use clu_codegen::{Diagnostic, Language, Unit};

use crate::{Result, terminal};

/// Where something is written.
#[derive(Clone, Copy)]
pub enum Output<'a> {
    /// Standard output.
    Standard,
    /// The file at this path.
    File(&'a Path),
}

impl<'a> Output<'a> {
    /// The last of the `values` that `option` was given, with a warning for each that it overrides.
    pub fn chosen(option: &str, values: &'a [PathBuf]) -> Option<Self> {
        let (last, earlier) = values.split_last()?;
        for path in earlier.iter().filter(|path| *path != last) {
            let (path, last) = (path.display(), last.display());
            let message = format!("`{option} {path}` is ignored for `{option} {last}`");
            let help = "run the command once for each output";
            terminal::report(&[Diagnostic::warning(message).with_help(help)]);
        }
        Some(match last.as_os_str() == "-" {
            true => Self::Standard,
            false => Self::File(last),
        })
    }

    /// The path, unless it is standard output.
    pub fn file(self) -> Option<&'a Path> {
        match self {
            Self::Standard => None,
            Self::File(path) => Some(path),
        }
    }

    /// The name, without a folder, that wrappers are generated under.
    pub fn file_name(self, unit: &Unit, language: Language) -> String {
        match self.file().and_then(Path::file_name) {
            Some(name) => name.to_string_lossy().into_owned(),
            None => unit.default_file_name(language),
        }
    }

    /// Writes what was made of `unit`.
    pub fn write(self, unit: &Unit, contents: &[u8]) -> Result {
        match self {
            Self::Standard => terminal::print(contents),
            Self::File(path) => Ok(unit.save(path, contents)?),
        }
    }
}
