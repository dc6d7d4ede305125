//! `input/plugin.c` as a DLL.

use clu_testing::{Run, runtime_dir, wine};

use crate::{folder_with, input};

#[test]
#[ignore = "scripts/check-systems installs what it needs"]
fn threads_outlive_a_dll() {
    let folder = folder_with("bump.h");
    let mingw = wine::c().include(folder.path());
    let host = mingw.clone().arg(input("windows_host.c")).arg("-o");
    host.arg(folder.join("host.exe")).command().succeed();
    let dll = mingw.args(["-shared", "-DCLU_PRIVATE=plugin", "-DCLU_LOAD_OPENCL"]);
    let dll = dll.args([input("plugin.c"), runtime_dir().join("clu.c")]);
    let dll = dll.arg("-o").arg(folder.join("plugin.dll"));
    dll.command().succeed();

    let mut host = wine::command(&folder.join("host.exe"));
    host.arg("plugin.dll").current_dir(folder.path()).succeed();
}
