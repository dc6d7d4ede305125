//! Builds the C tests into one program for each sanitizer.

use std::path::PathBuf;
use std::process::Command;
use std::sync::OnceLock;

use clu_codegen::{Builder, Language, Standard, write_if_changed};
use clu_testing::{Compile, Run, Sanitizer, Scratch, device, repository, shared_dir};

const SPIED_ON: [&str; 6] = [
    "malloc",
    "calloc",
    "realloc",
    "clBuildProgram",
    "clSetKernelArg",
    "clEnqueueNDRangeKernel",
];

fn here(path: &str) -> PathBuf {
    repository().join("tests/device_c_runtime").join(path)
}

/// The C files with tests.
pub fn sources() -> Vec<PathBuf> {
    let entries = std::fs::read_dir(here("c")).unwrap();
    let paths = entries.map(|entry| entry.unwrap().path());
    paths
        .filter(|path| path.extension().is_some_and(|end| end == "c"))
        .collect()
}

fn headers() -> PathBuf {
    let folder = shared_dir("c-runtime");
    for (name, builder) in [
        ("basics", Builder::new()),
        ("variants", Builder::new()),
        ("input", Builder::new().driver_option("-cl-mad-enable")),
        ("pipes", Builder::new().standard(Standard::Cl2_0)),
    ] {
        let unit = builder.file(here(&format!("kernels/{name}.cl"))).parse();
        let header = format!("{name}.h");
        let text = unit.unwrap().emit(Language::C, &header).unwrap();
        write_if_changed(&folder.join(header), text.as_bytes()).unwrap();
    }
    folder
}

fn build(sanitizer: Sanitizer) -> PathBuf {
    let folder = headers();
    let program = folder.join(format!("tests-{sanitizer:?}"));
    let sources = match sanitizer {
        Sanitizer::Address => sources(),
        Sanitizer::Thread => ["c/harness.c", "c/spies.c", "c/threads.c"].map(here).into(),
    };
    Compile::c()
        .sanitize(sanitizer)
        .include(folder)
        .args(sources)
        .args(SPIED_ON.map(|name| format!("-Wl,--wrap={name}")))
        .args(["-rdynamic", "-ldl"])
        .link(&program);
    program
}

/// Runs the C function `test_NAME` in an empty folder, after `prepare` has set up the command.
pub fn run_with(sanitizer: Sanitizer, name: &str, prepare: impl FnOnce(&mut Command)) {
    static PROGRAMS: [OnceLock<PathBuf>; 2] = [OnceLock::new(), OnceLock::new()];
    device();
    let program = PROGRAMS[sanitizer as usize].get_or_init(|| build(sanitizer));
    let scratch = Scratch::new();
    // A deadlock is to fail the test, not to hang it.
    let mut command = Command::new("timeout");
    command.arg("300").arg(program).arg(format!("test_{name}"));
    command.current_dir(scratch.path());
    command.env_remove("CLU_BUILD_OPTIONS");
    prepare(&mut command);
    command.succeed();
}

/// Runs the C function `test_NAME`.
pub fn run(sanitizer: Sanitizer, name: &str) {
    run_with(sanitizer, name, |_| {});
}
