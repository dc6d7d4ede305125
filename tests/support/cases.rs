//! The inputs under `tests/cases`, each with clang's view of it.

use std::fs;
use std::path::PathBuf;

use clu_codegen::Builder;
use serde_json::Value;

use crate::repository;

/// A folder of `tests/cases`.
#[derive(Clone, Debug)]
pub struct Case {
    /// The folder's name.
    pub name: String,
    /// The folder.
    pub dir: PathBuf,
    /// The main file, relative to `dir`.
    pub file: String,
    /// Options for the command, with paths relative to `dir`.
    pub options: Vec<String>,
    /// `kernels` as `clu inspect --json` must give them, and what kernels under `writes` write.
    pub expected: Value,
}

/// Every case, by name.
pub fn cases() -> Vec<Case> {
    let entries = fs::read_dir(repository().join("tests/cases")).expect("the folder of cases");
    let mut cases: Vec<Case> = entries
        .map(|entry| entry.expect("a readable folder").file_name())
        .map(|name| Case::named(&name.to_string_lossy()))
        .collect();
    assert!(!cases.is_empty(), "tests/cases is empty");
    cases.sort_by(|a, b| a.name.cmp(&b.name));
    cases
}

impl Case {
    /// The case in the folder of this name.
    pub fn named(name: &str) -> Self {
        let dir = repository().join("tests/cases").join(name);
        let listing = fs::read(dir.join("expected.json")).expect("a case has an expected.json");
        let expected: Value = serde_json::from_slice(&listing).expect("valid JSON");
        let text = |value: &Value| value.as_str().expect("a string").to_owned();
        let options = expected["options"].as_array().expect("a list of options");
        Self {
            name: name.into(),
            dir,
            file: text(&expected["path"]),
            options: options.iter().map(text).collect(),
            expected,
        }
    }

    /// A builder with the case's file and options, for any working folder.
    pub fn builder(&self) -> Builder {
        let builder = Builder::new().file(self.dir.join(&self.file));
        self.options.chunks(2).fold(builder, |builder, pair| {
            let value = pair.last().expect("chunks are not empty");
            match pair[0].as_str() {
                "-I" => builder.include_dir(self.dir.join(value)),
                "-D" => builder.define(value),
                "-U" => builder.undefine(value),
                "--std" => builder.standard(value.parse().expect("a language version")),
                "--extension" => builder.extension(value),
                other => panic!("{}: write `{other}` apart from its value", self.name),
            }
        })
    }
}
