//! The runtime and every generated header, compiled for what cannot be run here.

use std::env;
use std::path::PathBuf;

use clu_codegen::Builder;
use clu_testing::{Compile, Run, Scratch, clang, runtime_dir, wine};

use crate::compilers::{generate_all, tour};
use crate::{generate, input};

/// Compiles the C units with `c`, and the C++ units with `cpp`.
fn compile_all(c: Compile, cpp: Compile) {
    let scratch = Scratch::new();
    let choices = Builder::new().file(input("choices.cl"));
    for extension in ["h", "hpp"] {
        generate_all(&scratch, extension);
        generate(&scratch, &choices, &format!("choices.{extension}"));
    }
    generate(&scratch, &tour(), "tour.h");
    let loading = ["-DCLU_LOAD_OPENCL", "-DCLU_PRIVATE=mine"];
    let runtime = runtime_dir().join("clu.c");
    for (compile, unit) in [
        (c.clone(), runtime.clone()),
        (c.clone().args(loading), runtime),
        (c.clone(), input("use.c")),
        (c, input("choices.c")),
        (cpp.clone(), input("use.cpp")),
        (cpp.args(loading), input("choices.cpp")),
    ] {
        let compile = compile.include(scratch.path()).arg("-fsyntax-only");
        let outcome = compile.arg(&unit).command().succeed();
        assert_eq!(outcome.stderr, "", "{}", unit.display());
    }
}

/// Clang for `target`, with these folders in place of the host's headers.
fn cross(target: &str, folders: &[PathBuf]) -> Compile {
    let compile = Compile::with(clang()).args(["-nostdlibinc", "-target", target]);
    let folders = folders.iter().cloned().chain([wine::opencl_headers()]);
    folders.fold(compile, |it, folder| it.arg("-isystem").arg(folder))
}

/// Headers that end at OpenCL 1.2 whatever version is asked for, also under Apple's name.
fn opencl_1_2() -> Scratch {
    let folder = Scratch::new();
    let version = "#undef CL_TARGET_OPENCL_VERSION\n#define CL_TARGET_OPENCL_VERSION 120\n";
    let version = format!("{version}#include_next <CL/cl_version.h>\n");
    folder.write("CL/cl_version.h", version);
    folder.write("OpenCL/opencl.h", "#include <CL/opencl.h>\n");
    folder
}

#[test]
fn with_the_headers_of_opencl_1_2() {
    let old = opencl_1_2();
    let with_old = |compile: Compile| compile.arg("-isystem").arg(old.path());
    compile_all(with_old(Compile::c()), with_old(Compile::cpp()));
}

#[test]
#[ignore = "scripts/check-systems installs what it needs"]
fn for_macos() {
    // Zig carries the headers of macOS's C library, and those of libc++ without their settings.
    let zig = PathBuf::from(env::var_os("CLU_TEST_ZIG_LIB").expect("the folder of Zig's library"));
    let old = opencl_1_2();
    let folders = [
        zig.join("libcxx/include"),
        zig.join("libc/include/any-macos-any"),
        old.path().into(),
    ];
    let c = cross("arm64-apple-macos13", &folders[1..]).arg("-std=c99");
    let cpp = cross("arm64-apple-macos13", &folders).args([
        "-std=c++17",
        "-D_LIBCPP_ABI_VERSION=1",
        "-D_LIBCPP_ABI_NAMESPACE=__1",
        "-D_LIBCPP_PSTL_CPU_BACKEND_SERIAL",
    ]);
    compile_all(c, cpp);
}

#[test]
#[ignore = "scripts/check-systems installs what it needs"]
fn in_the_msvc_mode_of_clang() {
    let msvc = |folders: &[PathBuf]| {
        cross("x86_64-pc-windows-msvc", folders).arg("-fms-compatibility-version=19.30")
    };
    let wine = PathBuf::from("/usr/include/wine/wine");
    let c = msvc(&[wine.join("msvcrt"), wine.join("windows")]);

    let asked = wine::cpp().arg("-print-file-name=include/c++").command();
    let library = PathBuf::from({ asked }.succeed().stdout.trim());
    let mingw = "/usr/x86_64-w64-mingw32/include".into();
    let cpp = msvc(&[library.join("x86_64-w64-mingw32"), library, mingw]).args([
        "-std=c++17",
        "-fgnuc-version=12",
        "-D__MINGW32__",
        "-D__MINGW64__",
        "-D__STRICT_ANSI__",
    ]);
    compile_all(c, cpp.arg("-include").arg(input("msvc.hpp")));
}
