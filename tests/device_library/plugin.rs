//! The tests of `input/host.c`, with AddressSanitizer and UBSan in host and plug-in.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;

use clu_testing::{Compile, Run, Sanitizer, device, runtime_dir};

use crate::{built_once, input};

fn compile(headers: &Path, folder: &Path) {
    let compile = Compile::c().sanitize(Sanitizer::Address);
    let host = compile.clone().arg(input("host.c")).arg("-ldl");
    host.link(folder.join("host"));
    let plugin = compile.include(headers).args(["-shared", "-fPIC"]);
    let plugin = plugin.args(["-DCLU_PRIVATE=plugin", "-DCLU_LOAD_OPENCL"]);
    let plugin = plugin.args([input("plugin.c"), runtime_dir().join("clu.c")]);
    let plugin = plugin.args(["-pthread", "-ldl", "-Wl,--no-undefined", "-o"]);
    plugin.arg(folder.join("plugin.so")).command().succeed();
}

macro_rules! on_every_device {
    ($($test:ident,)*) => {$(
        #[test]
        fn $test() {
            device();
            run(stringify!($test));
        }
    )*};
}

#[track_caller]
fn run(test: &str) {
    static BUILT: OnceLock<PathBuf> = OnceLock::new();
    let folder = BUILT.get_or_init(|| built_once("bump.h", &["host.c", "plugin.c"], compile));
    let mut host = Command::new(folder.join("host"));
    host.arg(test).arg(folder.join("plugin.so")).succeed();
}

on_every_device! {
    a_thread_outlives_the_library,
    an_aligned_buffer_outlives_the_library,
    loads_use_up_no_keys,
    the_host_lends_its_loader,
    work_in_the_hosts_context_outlives_the_library,
}
