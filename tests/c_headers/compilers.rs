//! Every case and a tour of the features, under each compiler and mode, without a warning.

use clu_codegen::{Builder, Standard};
use clu_testing::{Compile, Run, Scratch, cases, clang};

use crate::{generate, input};

/// Without checks, which the front end's own tests pin.
pub fn tour() -> Builder {
    Builder::new().file(input("tour.cl")).device_checks(false)
}

/// Writes `all.h` or `all.hpp`, which includes a header for every input.
pub fn generate_all(scratch: &Scratch, extension: &str) {
    let shapes = Builder::new().file(input("shapes.cl"));
    let shapes = shapes
        .extension("cl_khr_fp16")
        .mirror("Alias")
        .mirror("Row");
    let mut builders = vec![("tour".to_owned(), tour()), ("shapes".into(), shapes)];
    for (index, case) in cases().into_iter().enumerate() {
        let builder = case.builder().prefix(format!("case{index}"));
        builders.push((case.name, builder));
    }
    let mut all = String::new();
    for (name, builder) in builders {
        generate(scratch, &builder, &format!("{name}.{extension}"));
        all += &format!("#include \"{name}.{extension}\"\n");
    }
    let opencl2 = Builder::new().file(input("opencl2.cl"));
    let opencl2 = opencl2.standard(Standard::Cl2_0);
    generate(scratch, &opencl2, &format!("opencl2.{extension}"));
    all += &format!("#ifdef CL_VERSION_2_0\n#include \"opencl2.{extension}\"\n#endif\n");
    scratch.write(format!("all.{extension}"), all);
}

fn compile(scratch: &Scratch, compiler: &str, options: &str, unit: &str) {
    let compile = Compile::with(compiler).args(options.split(' '));
    let compile = compile.include(scratch.path()).arg("-c").arg(input(unit));
    let mut command = compile.arg("-o").arg(scratch.join("unit.o")).command();
    assert_eq!(command.succeed().stderr, "", "{compiler} {options}");
}

#[test]
fn snapshots() {
    let scratch = Scratch::new();
    insta::assert_snapshot!("tour_h", generate(&scratch, &tour(), "tour.h"));
    insta::assert_snapshot!("tour_hpp", generate(&scratch, &tour(), "tour.hpp"));
}

#[test]
fn c_headers_compile_as_c99_c11_and_cpp17() {
    let scratch = Scratch::new();
    generate_all(&scratch, "h");
    for compiler in ["gcc", clang()] {
        for mode in ["-xc -std=c99", "-xc -std=c11", "-xc++ -std=c++17"] {
            for level in ["-O0", "-O2"] {
                compile(&scratch, compiler, &format!("{mode} {level}"), "use.c");
            }
        }
    }
}

#[test]
fn c_headers_compile_after_windows_h() {
    let scratch = Scratch::new();
    generate_all(&scratch, "h");
    // Only OpenCL's headers, since the others beside them are for this system.
    scratch.copy("/usr/include/CL".as_ref(), "CL");
    let options = "-std=c99 -O2 -include windows.h";
    compile(&scratch, "x86_64-w64-mingw32-gcc", options, "use.c");
}

/// Each compiler sees both levels, both exception modes and two OpenCL versions.
fn cpp_headers_compile_with(compiler: &str, modes: [&str; 2]) {
    let scratch = Scratch::new();
    generate_all(&scratch, "hpp");
    generate(&scratch, &tour(), "tour.h");
    for mode in modes {
        compile(&scratch, compiler, &format!("-xc++ {mode}"), "use.cpp");
    }
}

#[test]
fn cpp_headers_compile_with_gcc() {
    let modes = [
        "-std=c++17 -O0 -DCL_TARGET_OPENCL_VERSION=120 -DCL_HPP_ENABLE_EXCEPTIONS",
        "-std=gnu++17 -O2",
    ];
    cpp_headers_compile_with("gcc", modes);
}

#[test]
fn cpp_headers_compile_with_clang() {
    let modes = [
        "-std=c++17 -O0 -DCL_HPP_TARGET_OPENCL_VERSION=120",
        "-std=c++17 -O2 -DCL_HPP_ENABLE_EXCEPTIONS",
    ];
    cpp_headers_compile_with(clang(), modes);
}
