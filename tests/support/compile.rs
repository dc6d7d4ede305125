//! Compiles C and C++ strictly, against the runtime as `clu runtime` writes it.

use std::ffi::OsString;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Mutex, OnceLock, PoisonError};

use crate::{Run, repository, shared_dir};

const STRICT: [&str; 4] = ["-Wall", "-Wextra", "-pedantic", "-Werror"];

/// A folder with the runtime's files. It is named after their text, so objects in it never go stale.
pub fn runtime_dir() -> &'static Path {
    static FOLDER: OnceLock<PathBuf> = OnceLock::new();
    FOLDER.get_or_init(|| {
        let files: Vec<_> = clu_codegen::c_runtime::files().into_iter().collect();
        let mut hasher = DefaultHasher::new();
        files.hash(&mut hasher);
        let folder = shared_dir(&format!("runtime-{:016x}", hasher.finish()));
        for (name, text) in &files {
            clu_codegen::write_if_changed(&folder.join(name), text.as_bytes()).unwrap();
        }
        folder
    })
}

/// Run-time checks to compile in, the runtime included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sanitizer {
    /// AddressSanitizer and UBSan; any finding ends the program.
    Address,
    /// ThreadSanitizer.
    Thread,
}

impl Sanitizer {
    fn flags(sanitizer: Option<Self>) -> &'static [&'static str] {
        match sanitizer {
            None => &[],
            Some(Self::Thread) => &["-g", "-fsanitize=thread"],
            Some(Self::Address) => &[
                "-g",
                "-fsanitize=address,undefined",
                "-fno-sanitize-recover=all",
            ],
        }
    }
}

/// One run of a compiler, with every warning an error and the runtime's headers in reach.
#[derive(Clone, Debug)]
#[must_use]
pub struct Compile {
    compiler: String,
    arguments: Vec<OsString>,
    sanitizer: Option<Sanitizer>,
}

impl Compile {
    /// GCC, for C99.
    pub fn c() -> Self {
        Self::with("gcc").arg("-std=c99")
    }

    /// GCC, for C++17.
    pub fn cpp() -> Self {
        Self::with("g++").arg("-std=c++17")
    }

    /// Any compiler that takes GCC's options, in its default mode.
    pub fn with(compiler: &str) -> Self {
        Self {
            compiler: compiler.into(),
            arguments: Vec::new(),
            sanitizer: None,
        }
    }

    /// Adds a source file or an option.
    pub fn arg(mut self, argument: impl Into<OsString>) -> Self {
        self.arguments.push(argument.into());
        self
    }

    /// Adds source files or options.
    pub fn args(self, arguments: impl IntoIterator<Item = impl Into<OsString>>) -> Self {
        arguments.into_iter().fold(self, Self::arg)
    }

    /// Adds a folder to search for headers.
    pub fn include(self, folder: impl AsRef<Path>) -> Self {
        self.arg("-I").arg(folder.as_ref())
    }

    /// Compiles a sanitizer in.
    pub fn sanitize(mut self, sanitizer: Sanitizer) -> Self {
        self.sanitizer = Some(sanitizer);
        self
    }

    /// The command so far, for `-c`, `-fsyntax-only` or a compilation that must fail.
    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.compiler);
        command.env("LC_ALL", "C").args(STRICT);
        command.args(Sanitizer::flags(self.sanitizer));
        command.arg("-I").arg(runtime_dir()).args(&self.arguments);
        command
    }

    /// Links a program with the runtime, and gives the command that runs it. A program is kept
    /// under `target` for the next driver and run.
    #[track_caller]
    pub fn link(&self, program: impl AsRef<Path>) -> Command {
        let mut command = self.command();
        command.args(["-x", "none"]).arg(self.runtime_object());
        if self.sanitizer.is_some() {
            command.arg(repository().join("tests/support/sanitizers.c"));
        }
        command.args(["-lOpenCL", "-pthread", "-lm"]);
        let kept = shared_dir("programs").join(format!("{:016x}", self.fingerprint(&command)));
        // Another process may be running or linking the program, so it is put in place whole.
        let partial = (program.as_ref()).with_extension(std::process::id().to_string());
        if kept.exists() {
            // Not `fs::copy`: a child that another thread forks would hold the file open for writing.
            Command::new("cp").args([&kept, &partial]).succeed();
        } else {
            command.arg("-o").arg(&partial).succeed();
            let copy = tempfile::tempdir_in(shared_dir("programs")).unwrap();
            let copy = copy.path().join("program");
            std::fs::copy(&partial, &copy)
                .and_then(|_| std::fs::rename(&copy, &kept))
                .unwrap();
        }
        std::fs::rename(partial, &program).expect("the target folder is writable");
        Command::new(program.as_ref())
    }

    /// A hash of all that `linking` reads. Scratch folders differ from run to run, so files count by
    /// their contents.
    #[track_caller]
    fn fingerprint(&self, linking: &Command) -> u64 {
        let rules = self.command().arg("-MM").succeed().stdout;
        let rules = rules.replace("\\\n", " ").replace("\\ ", "\0");
        let included = rules
            .split_whitespace()
            .map(|path| path.replace('\0', " ").into());
        let words = linking.get_args().map(PathBuf::from).chain(included);
        let mut hasher = DefaultHasher::new();
        self.compiler.hash(&mut hasher);
        for word in words.filter(|word| !word.is_dir()) {
            match std::fs::read(&word) {
                Ok(contents) => contents.hash(&mut hasher),
                Err(_) => word.hash(&mut hasher),
            }
        }
        hasher.finish()
    }

    /// `clu.c` compiled by GCC, once for each sanitizer.
    fn runtime_object(&self) -> PathBuf {
        static COMPILING: Mutex<()> = Mutex::new(());
        let _alone = COMPILING.lock().unwrap_or_else(PoisonError::into_inner);
        let variant = self.sanitizer.map(|s| format!("-{s:?}"));
        let object = runtime_dir().join(format!("clu{}.o", variant.unwrap_or_default()));
        if !object.exists() {
            // Another test binary may be at it too, and must never link half a file.
            let partial = object.with_extension(format!("{}.o", std::process::id()));
            let mut runtime = Self::c().arg("-c").arg(runtime_dir().join("clu.c"));
            runtime.sanitizer = self.sanitizer;
            runtime.command().arg("-o").arg(&partial).succeed();
            std::fs::rename(partial, &object).expect("the target folder is writable");
        }
        object
    }
}
