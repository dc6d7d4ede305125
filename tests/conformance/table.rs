//! The files of `topics/`, as data.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use clu_testing::repository;
use serde_derive::Deserialize;

use crate::system::System;

/// The path of a file of this folder.
pub fn here(path: &str) -> PathBuf {
    repository().join("tests/conformance").join(path)
}

#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Eq, PartialOrd, Ord)]
#[serde(rename_all = "lowercase")]
pub enum Language {
    Rust,
    C,
    Cpp,
}

impl Language {
    pub const ALL: [Self; 3] = [Self::Rust, Self::C, Self::Cpp];

    pub fn key(self) -> &'static str {
        ["rust", "c", "cpp"][self as usize]
    }
}

pub type ByLanguage = BTreeMap<Language, String>;

/// What `clu gen` is given.
#[derive(Clone, Debug, Default, Deserialize, Hash)]
#[serde(default, deny_unknown_fields)]
pub struct Input {
    pub source: String,
    pub files: BTreeMap<String, String>,
    pub flags: Vec<String>,
    pub wrappers: Option<String>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Row {
    pub input: Input,
    pub script: String,
    pub except: ByLanguage,
    pub not_on_windows: Option<String>,
    pub drivers: Vec<String>,
    pub needs: Vec<String>,
    pub remote: bool,
    pub env: BTreeMap<String, String>,
    pub mock: Vec<String>,
    pub overlay: Option<String>,
    pub calls: BTreeMap<String, usize>,
    pub before: Vec<Vec<String>>,
    pub after_row: Option<String>,
    pub exit: i32,
    pub stderr: Vec<String>,
    pub rejected: ByLanguage,
}

impl Row {
    /// Whether it is to be met in this language, on the chosen system.
    pub fn is_for(&self, language: Language) -> bool {
        let suits_system = System::chosen() == System::Host || self.not_on_windows.is_none();
        suits_system && !self.except.contains_key(&language)
    }
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Topic {
    #[serde(skip)]
    pub name: String,
    pub prelude: ByLanguage,
    pub steps: BTreeMap<String, ByLanguage>,
    pub rows: BTreeMap<String, Row>,
}

impl Topic {
    pub fn all() -> Vec<Self> {
        let shared = Self::read(&here("steps.toml")).steps;
        let entries = fs::read_dir(here("topics")).unwrap();
        let mut topics: Vec<Self> = entries
            .map(|entry| entry.unwrap().path())
            .filter(|path| path.extension().is_some_and(|end| end == "toml"))
            .map(|path| Self::read(&path))
            .collect();
        topics.sort_by(|a, b| a.name.cmp(&b.name));
        for topic in &mut topics {
            for (form, code) in &shared {
                topic.steps.entry(form.clone()).or_insert(code.clone());
            }
        }
        topics
    }

    fn read(path: &Path) -> Self {
        let parse = || -> Result<Self, toml::de::Error> {
            let mut file: toml::Table = fs::read_to_string(path).unwrap().parse()?;
            let defaults = file.remove("all");
            let rows = file.get_mut("rows").and_then(toml::Value::as_table_mut);
            if let (Some(defaults), Some(rows)) = (defaults, rows) {
                rows.iter_mut().for_each(|(_, row)| fill(row, &defaults));
            }
            file.try_into()
        };
        let topic = parse().unwrap_or_else(|error| panic!("{}: {error}", path.display()));
        let name = path.file_stem().unwrap().to_str().unwrap().to_owned();
        Self { name, ..topic }
    }
}

/// Adds what a table lacks, at every depth.
fn fill(value: &mut toml::Value, defaults: &toml::Value) {
    if let (Some(table), Some(defaults)) = (value.as_table_mut(), defaults.as_table()) {
        for (key, default) in defaults {
            fill(table.entry(key).or_insert(default.clone()), default);
        }
    }
}
