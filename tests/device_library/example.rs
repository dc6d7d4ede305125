//! `examples/library`, built as its own files say.

use std::process::Command;

use clu_testing::{Run, Scratch, binary, device, repository};

#[test]
fn a_library_from_cmake_and_one_from_meson_share_a_process_on_any_driver() {
    device();
    let folder = Scratch::new();
    let example = repository().join("examples/library");
    let files = "CMakeLists.txt meson.build gain.c gain.cl gain.h host/CMakeLists.txt host/main.c";
    for file in files.split(' ') {
        folder.write(file, std::fs::read(example.join(file)).unwrap());
    }
    let script = "PATH=$1:$PATH
        cmake -B build && cmake --build build && cmake --install build --prefix prefix
        clu runtime -o subprojects/clu && meson setup meson && meson compile -C meson
        cd host
        cmake -B build -DCMAKE_PREFIX_PATH=$PWD/../prefix && cmake --build build";
    let mut shell = Command::new("sh");
    shell.args(["-ec", &script.replace(" && ", "; "), "sh"]);
    shell.arg(binary("clu").parent().unwrap());
    shell.current_dir(folder.path()).succeed();

    let host = |second: &str| {
        let mut host = Command::new(folder.join("host/build/host"));
        host.args([folder.join("host/build/first.so"), folder.join(second)]);
        host
    };
    for second in ["host/build/second.so", "meson/libgain.so"] {
        let printed = host(second).succeed().stdout;
        assert_eq!(printed, "Both copies worked, each in its own context.\n");
    }
    let mut without_opencl = host("host/build/second.so");
    without_opencl.env("CLU_OPENCL_LIBRARY", "./absent.so");
    let message = without_opencl.exit_with(1).stderr;
    assert!(message.starts_with("cannot load the OpenCL library in CLU_OPENCL_LIBRARY"));
}
