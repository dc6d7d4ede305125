//! One program for each topic and language, kept under `target` for the next driver and run.

use std::collections::BTreeMap;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Arc, Mutex, OnceLock};

use clu_codegen::write_if_changed;
use clu_testing::{Compile, Outcome, Package, Run, clu, runtime_dir, shared_dir};

use crate::system::System;
use crate::table::{Input, Language, Row, Topic, here};
use crate::translate;

/// Rows are pieced together from steps, so they leave much unused.
const UNUSED: &str = "-Wno-unused";

/// The source, wrapper and prelude of each language.
fn file_names(language: Language) -> [&'static str; 3] {
    match language {
        Language::Rust => ["main.rs", "k.rs", "rows.rs"],
        Language::C => ["main.c", "k.h", "rows.h"],
        Language::Cpp => ["main.cpp", "k.hpp", "rows.hpp"],
    }
}

fn write(path: &Path, text: &str) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    write_if_changed(path, text.as_bytes()).unwrap();
}

impl Input {
    /// Writes `k.cl` and the other files.
    pub fn write_to(&self, folder: &Path) {
        write(&folder.join("k.cl"), &self.source);
        for (name, text) in &self.files {
            write(&folder.join(name), text);
        }
    }

    fn wrapper(&self, folder: &Path, language: Language) -> String {
        let [_, name, _] = file_names(language);
        if let Some(stored) = &self.wrappers {
            let text = fs::read_to_string(here("topics").join(stored).join(name)).unwrap();
            write(&folder.join(name), &text);
            return text;
        }
        self.write_to(folder);
        let mut command = clu();
        command.args(["gen", "k.cl", "-o", name]).args(&self.flags);
        if language != Language::Rust {
            command.args(["--prefix", &self.prefix()]);
        }
        command.current_dir(folder).succeed();
        fs::read_to_string(folder.join(name)).unwrap()
    }
}

/// The files of one program.
struct Sources {
    name: String,
    folder: PathBuf,
    language: Language,
    hash: String,
}

impl Sources {
    fn write(name: String, topic: &Topic, rows: &[(&String, &Row)], language: Language) -> Self {
        let programs = System::chosen().folder();
        let folder = shared_dir(&format!("{programs}/{name}/{}", language.key()));
        let [main, _, prelude] = file_names(language);
        let mut hasher = DefaultHasher::new();
        for (name, text) in [
            (main, translate::program(topic, rows, language)),
            (
                prelude,
                fs::read_to_string(here("prelude").join(prelude)).unwrap(),
            ),
        ] {
            write(&folder.join(name), &text);
            text.hash(&mut hasher);
        }
        let inputs = rows.iter().map(|(_, row)| (row.input.prefix(), &row.input));
        for (prefix, input) in inputs.collect::<BTreeMap<_, _>>() {
            input
                .wrapper(&folder.join(prefix), language)
                .hash(&mut hasher);
        }
        runtime_dir().hash(&mut hasher);
        let hash = format!("{:016x}", hasher.finish());
        Self {
            name,
            folder,
            language,
            hash,
        }
    }

    fn cargo(&self, subcommand: &str) -> Command {
        let name = format!("conformance-{}", self.name);
        let package = Package::new(&name, 2024, None, "default-features = false");
        let binary = format!("[[bin]]\nname = \"{name}\"\npath = \"main.rs\"\n");
        // Cargo builds a package anew in a new folder, so it moves to a lasting one.
        write(
            &self.folder.join("Cargo.toml"),
            &(package.files.read("Cargo.toml") + &binary),
        );
        write(
            &self.folder.join("Cargo.lock"),
            &package.files.read("Cargo.lock"),
        );
        let mut command = package.cargo(subcommand);
        command.current_dir(&self.folder);
        command
    }

    fn compiler(&self) -> Compile {
        let system = System::chosen();
        let compile = match self.language {
            Language::C => system.c(),
            _ => system.cpp().arg("-include").arg(precompiled_header()),
        };
        let [main, ..] = file_names(self.language);
        compile.arg(UNUSED).arg(self.folder.join(main))
    }

    fn build(&self) -> PathBuf {
        if self.language == Language::Rust {
            self.cargo("build").succeed();
            return shared_dir("packages").join(format!("debug/conformance-{}", self.name));
        }
        let system = System::chosen();
        let program = self.folder.join(system.program_name());
        let stamp = self.folder.join("built-from");
        if !fs::read_to_string(&stamp).is_ok_and(|hash| hash == self.hash) {
            system.link(&self.compiler(), &program);
            write(&stamp, &self.hash);
        }
        program
    }
}

/// Khronos' C++ header takes seconds to parse. GCC ignores a stale precompiled one.
fn precompiled_header() -> &'static Path {
    static HEADER: OnceLock<PathBuf> = OnceLock::new();
    HEADER.get_or_init(|| {
        let system = System::chosen();
        let header = shared_dir(system.folder()).join("precompiled.hpp");
        let text = "#define CL_HPP_MINIMUM_OPENCL_VERSION 110\n\
                    #include <CL/opencl.hpp>\n#include <iostream>\n#include <optional>\n";
        write(&header, text);
        let (compiled, partial) = (
            header.with_extension("hpp.gch"),
            header.with_extension("part"),
        );
        if !compiled.exists() {
            let compile = system.cpp().args(["-x", "c++-header"]).arg(&header);
            compile.command().arg("-o").arg(&partial).succeed();
            fs::rename(partial, compiled).unwrap();
        }
        header
    })
}

/// The program with all rows of a topic that compile.
pub fn program(topic: &Topic, language: Language) -> PathBuf {
    type Programs = BTreeMap<(String, Language), Arc<Mutex<Option<PathBuf>>>>;
    static PROGRAMS: Mutex<Programs> = Mutex::new(BTreeMap::new());
    let key = (topic.name.clone(), language);
    let slot = PROGRAMS.lock().unwrap().entry(key).or_default().clone();
    let mut slot = slot
        .lock()
        .expect("the topic did not build: see its first failure");
    let build = || {
        let compiles = |row: &Row| row.rejected.is_empty() && row.is_for(language);
        let rows: Vec<_> = topic.rows.iter().filter(|(_, row)| compiles(row)).collect();
        Sources::write(topic.name.clone(), topic, &rows, language).build()
    };
    slot.get_or_insert_with(build).clone()
}

/// What the compiler says to one row alone.
pub fn check(topic: &Topic, row: &str, language: Language) -> Outcome {
    let rows = [topic.rows.get_key_value(row).unwrap()];
    let sources = Sources::write(format!("{}-{row}", topic.name), topic, &rows, language);
    match language {
        Language::Rust => sources.cargo("build").outcome(),
        _ => sources.compiler().command().arg("-fsyntax-only").outcome(),
    }
}
