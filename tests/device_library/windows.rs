//! `input/plugin.c` as a DLL.

use std::process::Command;

use clu_testing::{Compile, Run, runtime_dir};

use crate::{folder_with, input};

#[test]
#[ignore = "needs Wine, so only .ci/run runs it"]
fn threads_outlive_a_dll() {
    let folder = folder_with("bump.h");
    // The host's other headers must stay out of reach.
    folder.copy("/usr/include/CL".as_ref(), "CL");
    let mingw = Compile::with("x86_64-w64-mingw32-gcc").include(folder.path());
    let host = mingw.clone().arg(input("windows_host.c")).arg("-o");
    host.arg(folder.join("host.exe")).command().succeed();
    let dll = mingw.args(["-shared", "-DCLU_PRIVATE=plugin", "-DCLU_LOAD_OPENCL"]);
    let dll = dll.args([input("plugin.c"), runtime_dir().join("clu.c")]);
    let dll = dll.arg("-o").arg(folder.join("plugin.dll"));
    dll.command().succeed();

    let mut wine = Command::new("wine");
    // A crash must end the program, not wait in a debugger.
    wine.env("WINEDLLOVERRIDES", "winedbg.exe=d;mscoree=;mshtml=");
    wine.args(["host.exe", "plugin.dll"]);
    wine.current_dir(folder.path()).succeed();
}
