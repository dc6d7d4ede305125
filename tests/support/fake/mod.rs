//! An OpenCL library for what no real driver here does. It lies over the real one, so kernels
//! still run, and it counts calls.

use std::ffi::OsString;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::PathBuf;
use std::process::{self, Command};
use std::sync::{Mutex, PoisonError};
use std::{env, fs};

use crate::{Run, Scratch, isolated, shared_dir};

const SOURCE: &str = include_str!("opencl.c");
const HEADER: &str = include_str!("overlay.h");
const LIBRARY: &str = "libfake_opencl.so";
const CALLS: &str = "CLU_FAKE_CALLS";

/// A way for the library to differ from the real one.
#[derive(Clone, Copy, Debug)]
pub enum Quirk {
    /// No driver is installed.
    NoPlatform,
    /// `clGetKernelArgInfo` has nothing to say.
    NoArgumentInfo,
    /// A build with `-cl-kernel-arg-info` fails, as on NVIDIA if a kernel has no parameter.
    BadArgumentInfo,
    /// `clCreateProgramWithBinary` refuses everything.
    RefusedBinaries,
    /// It claims OpenCL 1.2, refuses newer language versions, and aborts on a newer call.
    OpenCl1_2,
    /// Every build log is blank.
    EmptyLog,
}

/// One setting of the library, with the calls made under it.
#[derive(Debug)]
pub struct Fake {
    source: String,
    variables: Vec<(&'static str, OsString)>,
    scratch: Scratch,
}

impl Fake {
    /// The library with these quirks; with none it only counts calls.
    pub fn new(quirks: &[Quirk]) -> Self {
        let names: Vec<_> = quirks.iter().map(|quirk| format!("{quirk:?}")).collect();
        Self::named(&names)
    }

    /// The same, with quirks by name.
    pub fn named(quirks: &[String]) -> Self {
        Self::of_source(SOURCE, quirks)
    }

    /// Another library, from C that includes `overlay.h`.
    pub fn of_source(source: &str, quirks: &[String]) -> Self {
        for quirk in quirks {
            assert!(source.contains(&format!("{quirk:?}")), "no quirk {quirk}");
        }
        let scratch = Scratch::new();
        let variables = vec![
            ("CLU_FAKE_QUIRKS", format!("{quirks:?}").into()),
            (CALLS, scratch.write("calls", "").into()),
        ];
        Self {
            source: source.into(),
            variables,
            scratch,
        }
    }

    /// Renames every platform.
    #[must_use]
    pub fn platform_name(self, name: &str) -> Self {
        self.with("CLU_FAKE_PLATFORM_NAME", name)
    }

    /// Renames every device.
    #[must_use]
    pub fn device_name(self, name: &str) -> Self {
        self.with("CLU_FAKE_DEVICE_NAME", name)
    }

    /// Changes the driver's version.
    #[must_use]
    pub fn driver_version(self, version: &str) -> Self {
        self.with("CLU_FAKE_DRIVER_VERSION", version)
    }

    fn with(mut self, variable: &'static str, value: &str) -> Self {
        self.variables.push((variable, value.into()));
        self
    }

    /// Makes `command` use the library, whether it loads OpenCL as Rust does or links it as C does.
    pub fn apply<'c>(&self, command: &'c mut Command) -> &'c mut Command {
        // LD_PRELOAD cannot hold a path with a space, so the folder goes on the search path.
        let inherited = env::var_os("LD_LIBRARY_PATH");
        let inherited = inherited.iter().flat_map(env::split_paths);
        let folders = env::join_paths([folder(&self.source)].into_iter().chain(inherited));
        command
            .env("LD_LIBRARY_PATH", folders.expect("folders without a colon"))
            .env("LD_PRELOAD", LIBRARY)
            .env("CLU_OPENCL_LIBRARY", LIBRARY)
            .envs(self.variables.iter().cloned())
    }

    /// Runs `body` with the library, as [`isolated`] does.
    #[track_caller]
    pub fn run(&self, body: impl FnOnce()) {
        isolated(|command| self.apply(command), body);
    }

    /// How often `function` was called so far; within [`run`](Self::run) too. `opencl.c` shows
    /// which functions are counted.
    pub fn calls(&self, function: &str) -> usize {
        assert!(self.source.contains(function), "{function} is not counted");
        let path = env::var_os(CALLS).map_or_else(|| self.scratch.join("calls"), PathBuf::from);
        let calls = fs::read_to_string(path).expect("the file of calls");
        calls.lines().filter(|line| *line == function).count()
    }
}

/// The folder of the compiled library. It is named after the source, so it never goes stale.
fn folder(source: &str) -> PathBuf {
    static COMPILING: Mutex<()> = Mutex::new(());
    let _alone = COMPILING.lock().unwrap_or_else(PoisonError::into_inner);
    let mut hasher = DefaultHasher::new();
    (HEADER, source).hash(&mut hasher);
    let folder = shared_dir(&format!("fake-{:016x}", hasher.finish()));
    if !folder.join(LIBRARY).exists() {
        // Another test binary may be at it too, and must never load half a file.
        let partial = folder.join(process::id().to_string());
        let scratch = Scratch::new();
        scratch.write("overlay.h", HEADER);
        Command::new("gcc")
            .args(["-std=c99", "-Wall", "-Wextra", "-pedantic", "-Werror"])
            .args(["-shared", "-fPIC", "-o"])
            .args([&partial, &scratch.write("opencl.c", source)])
            .args(["-Wl,--no-as-needed", "-lOpenCL", "-ldl"])
            .succeed();
        fs::rename(partial, folder.join(LIBRARY)).expect("the target folder is writable");
    }
    folder
}
