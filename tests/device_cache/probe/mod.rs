//! One small program in Rust and in C, run in new processes against a cache of the test's own.

mod rust;

use std::collections::HashMap;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::{self, Command};
use std::sync::OnceLock;
use std::{env, fs, thread};

use clu_testing::{Compile, Run, Sanitizer, Scratch, clu, device, repository, shared_dir};

const IS_PROBE: &str = "CLU_TEST_PROBE";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    Rust,
    C,
}

pub const LANGUAGES: [Language; 2] = [Language::Rust, Language::C];

/// The path of a file of the probe.
pub fn source(name: &str) -> PathBuf {
    repository().join("tests/device_cache/probe").join(name)
}

/// A folder with `probe.h`, the C probe, and the library that injects faults.
fn built() -> &'static Path {
    static FOLDER: OnceLock<PathBuf> = OnceLock::new();
    FOLDER.get_or_init(|| {
        let folder = shared_dir(&format!("cache-probe-{:?}", device().driver));
        let mut generate = clu();
        generate.arg("gen").arg(source("probe.cl")).arg("-o");
        generate.arg(folder.join("probe.h")).succeed();
        let probe = Compile::c().include(&folder).arg(source("probe.c"));
        probe.link(folder.join("probe"));
        let faults = Compile::c().args(["-shared", "-fPIC", "-U_FORTIFY_SOURCE", "-o"]);
        let faults = faults.args([folder.join("libfaults.so"), source("faults.c")]);
        faults.command().succeed();
        folder
    })
}

/// A scratch folder whose `cache` starts out missing.
pub struct Bench {
    pub scratch: Scratch,
    pub cache: PathBuf,
}

impl Bench {
    /// Every test starts with this. The Rust probe is the test run again, which ends here.
    pub fn new() -> Self {
        if env::var_os(IS_PROBE).is_some() {
            rust::main().unwrap();
            io::stdout().flush().unwrap();
            process::exit(0);
        }
        device();
        let scratch = Scratch::new();
        let cache = scratch.join("cache");
        Self { scratch, cache }
    }

    fn prepare(&self, mut command: Command) -> Command {
        command.current_dir(self.scratch.path());
        command.env("CLU_CACHE_DIR", &self.cache);
        command.env("CLU_CACHE_SAVE", "always");
        command.env_remove("CLU_CACHE_SIZE");
        // PoCL's own cache makes its builds quick, whatever a test does to HOME.
        command.env("POCL_CACHE_DIR", shared_dir("pocl-cache"));
        // NVIDIA would create a missing HOME for its own.
        command.env("CUDA_CACHE_PATH", shared_dir("nvidia-cache"));
        command
    }

    /// The probe, set to save on every driver.
    pub fn probe(&self, language: Language) -> Command {
        self.prepare(match language {
            Language::C => Command::new(built().join("probe")),
            Language::Rust => {
                let mut command = Command::new(env::current_exe().unwrap());
                command.args([thread::current().name().unwrap(), "--exact", "--nocapture"]);
                command.env(IS_PROBE, "1");
                command
            }
        })
    }

    /// The C probe under AddressSanitizer and UBSan.
    pub fn sanitized_probe(&self) -> Command {
        let probe = Compile::c().sanitize(Sanitizer::Address).include(built());
        let probe = probe.arg(source("probe.c"));
        self.prepare(probe.link(self.scratch.join("probe")))
    }

    /// The probe under a fault of `faults.c`.
    pub fn faulty_probe(&self, language: Language, fault: &str) -> Command {
        let mut command = self.probe(language);
        // LD_PRELOAD cannot hold a path with a space.
        let library = fs::read(built().join("libfaults.so")).unwrap();
        self.scratch.write(format!("lib{fault}.so"), library);
        command.env("LD_PRELOAD", format!("./lib{fault}.so"));
        command.env("PROBE_FAULT", fault);
        command
    }

    /// `clu` with these arguments.
    pub fn clu(&self, arguments: &[&str]) -> Command {
        let mut command = self.prepare(self.scratch.clu(arguments));
        command.env_remove("CLU_CACHE_SAVE");
        command
    }

    /// `clu compile` of a copy of the probe's source, with this text for its header.
    pub fn compile(&self, header: Option<&str>, arguments: &[&str]) -> Command {
        for name in ["probe.cl", "factor.h"] {
            self.scratch.write(name, fs::read(source(name)).unwrap());
        }
        header.map(|text| self.scratch.write("factor.h", text));
        self.clu(&[&["compile", "probe.cl"], arguments].concat())
    }

    /// The files in the cache, sorted.
    pub fn files(&self) -> Vec<PathBuf> {
        let items = fs::read_dir(&self.cache).into_iter().flatten();
        let mut files: Vec<_> = items.map(|item| item.unwrap().path()).collect();
        files.sort();
        files
    }

    /// The only file in the cache.
    #[track_caller]
    pub fn entry(&self) -> PathBuf {
        let [entry] = self.files().try_into().expect("one file in the cache");
        entry
    }

    pub fn clear(&self) {
        let _ = fs::remove_dir_all(&self.cache);
    }
}

/// What a probe printed, by key.
#[derive(Debug)]
pub struct Report(pub HashMap<String, String>);

impl Report {
    pub fn parse(output: &str) -> Self {
        let pairs = output.split('\x1e').filter_map(|item| item.split_once('='));
        Self(pairs.map(|(key, text)| (key.into(), text.into())).collect())
    }

    #[track_caller]
    pub fn is(&self, key: &str, value: &str) -> &Self {
        assert_eq!(self.0[key], value, "`{key}` of {self:#?}");
        self
    }

    #[track_caller]
    pub fn has(&self, key: &str, part: &str) -> &Self {
        assert!(
            self.0[key].contains(part),
            "no `{part}` in `{key}` of {self:#?}"
        );
        self
    }
}

pub trait Probe {
    /// Runs a probe that must give this result, with a program of this origin.
    #[track_caller]
    fn gives(&mut self, result: i32, origin: &str) -> Report;

    /// The same, with the result of the unchanged source.
    #[track_caller]
    fn runs_from(&mut self, origin: &str) -> Report {
        self.gives(42, origin)
    }
}

impl Probe for Command {
    fn gives(&mut self, result: i32, origin: &str) -> Report {
        let mut report = Report::parse(&self.succeed().stdout);
        report.0.insert("command".into(), format!("{self:?}"));
        report
            .is("origin", origin)
            .is("result", &result.to_string());
        report
    }
}
