//! What one generation has read: the value that every emitter takes.

use std::collections::HashSet;
use std::path::Path;

use clu_parse::Diagnostic;
use clu_parse::model::Program;

use crate::options::EmitOptions;
use crate::{Language, Result};

/// The files of one [`Builder`](crate::Builder), read and ready to be turned into code.
#[derive(Clone, Debug)]
pub struct Unit {
    /// Never empty.
    pub(crate) programs: Vec<Program>,
    pub(crate) options: EmitOptions,
}

impl Unit {
    /// One program for each file, in the order given.
    pub fn programs(&self) -> &[Program] {
        &self.programs
    }

    /// The options for the driver's compiler, joined by spaces. The language version is not among them.
    pub fn driver_options(&self) -> String {
        self.options.driver_options.join(" ")
    }

    /// The warnings of all files, each once.
    pub fn warnings(&self) -> Vec<Diagnostic> {
        crate::error::without_repeats(self.programs.iter().flat_map(|p| p.warnings.clone()))
    }

    /// The further warnings that hold only for wrappers in `language`.
    pub fn warnings_about(&self, language: Language) -> Vec<Diagnostic> {
        match language {
            Language::Rust => Vec::new(),
            Language::C | Language::Cpp => crate::c::unchecked_fields(self),
        }
    }

    /// Every file that was read, includes too, each once.
    pub fn inputs(&self) -> Vec<&Path> {
        let mut seen = HashSet::new();
        let files = self.programs.iter().flat_map(|program| &program.files);
        let paths = files.map(|file| file.path.as_path());
        paths.filter(|path| seen.insert(*path)).collect()
    }

    /// The first file's name with the extension of `language`: `saxpy.rs` for `kernels/saxpy.cl`.
    pub fn default_file_name(&self, language: Language) -> String {
        let first = &self.programs[0].files[0].path;
        let stem = first.file_stem().unwrap_or_default().to_string_lossy();
        format!("{stem}.{}", language.extension())
    }

    /// The wrappers as text. `file_name` is what they will be saved as, without a folder: C and C++
    /// take some names from it.
    ///
    /// # Errors
    ///
    /// If the files or options cannot be expressed in `language`.
    pub fn emit(&self, language: Language, file_name: &str) -> Result<String> {
        match language {
            Language::Rust => crate::rust::emit(self),

            Language::C => crate::c::c_header(self, file_name),

            Language::Cpp => crate::c::cpp_header(self, file_name),
        }
    }
}
