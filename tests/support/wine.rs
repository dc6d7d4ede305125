//! Windows programs: compiled by mingw-w64, and run by Wine on the host's driver.

use std::fs;
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::process::{self, Command};
use std::sync::OnceLock;

use crate::{Compile, Run, runtime_dir, shared_dir};

/// The linker takes it in place of an import library. It has the functions of OpenCL 1.2.
pub const OPENCL: &str = "/usr/lib/x86_64-linux-gnu/wine/x86_64-windows/opencl.dll";

/// A folder with `CL/` alone, since the headers beside it are for the host.
pub fn opencl_headers() -> PathBuf {
    let folder = shared_dir("opencl-headers");
    let linked = symlink("/usr/include/CL", folder.join("CL"));
    assert!(folder.join("CL").is_dir(), "{linked:?}");
    folder
}

/// The compiler for C99.
pub fn c() -> Compile {
    let compile = Compile::with("x86_64-w64-mingw32-gcc").arg("-std=c99");
    compile.arg("-isystem").arg(opencl_headers())
}

/// The compiler for C++17.
pub fn cpp() -> Compile {
    let compile = Compile::with("x86_64-w64-mingw32-g++-posix").arg("-std=c++17");
    compile.arg("-isystem").arg(opencl_headers())
}

/// Links a program with the runtime and OpenCL.
#[track_caller]
pub fn link(compile: &Compile, program: &Path) {
    let mut command = compile.command();
    command
        .arg(runtime_object())
        .args([OPENCL, "-static", "-s"]);
    command.arg("-o").arg(program).succeed();
}

fn runtime_object() -> &'static Path {
    static OBJECT: OnceLock<PathBuf> = OnceLock::new();
    OBJECT.get_or_init(|| {
        let object = runtime_dir().join("clu-windows.o");
        if !object.exists() {
            // Another test binary may be at it too, and must never link half a file.
            let partial = object.with_extension(format!("{}.o", process::id()));
            let compile = c().arg("-c").arg(runtime_dir().join("clu.c"));
            compile.arg("-o").arg(&partial).command().succeed();
            fs::rename(partial, &object).expect("the target folder is writable");
        }
        object
    })
}

/// The command that runs a program, for a minute at most.
pub fn command(program: &Path) -> Command {
    let mut command = Command::new("timeout");
    command.args(["60", "/usr/lib/wine/wine64"]).arg(program);
    command.env("WINEPREFIX", shared_dir("wine"));
    // A crash must end the program, not wait in a debugger.
    command.env("WINEDLLOVERRIDES", "winedbg.exe=d;mscoree=;mshtml=");
    // The locale tells Wine how the host spells file names and variables.
    command.env("WINEDEBUG", "-all").env("LC_ALL", "C.UTF-8");
    command
}
