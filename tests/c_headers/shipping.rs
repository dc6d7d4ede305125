//! Libraries that hold the runtime, as CMake and Meson build, install and link them.

use std::process::Command;

use clu_testing::{Compile, Run, Scratch, binary, runtime_dir};

use crate::cmake::Project;
use crate::{generate, source};

const START: &str = "cmake_minimum_required(VERSION 3.20)";

/// Each runtime keeps its own message, so `NAME` gives 0 only if no other library's call shows.
const LIBRARY: &str = r#"
#include "k.cl.h"
#ifdef __cplusplus
extern "C"
#endif
int NAME(void) {
    int was_used = *cluGetLastError() != 0;
    cluGetContext();
    return was_used || !*cluGetLastError();
}
"#;

const LIBRARIES: &str = r#"
project(made C)
find_package(clu 0.1 REQUIRED PATHS "${CMAKE_SOURCE_DIR}/clu runtime")
function(make name type)
  add_library(${name} ${type} library.c)
  target_compile_definitions(${name} PRIVATE NAME=${name})
  clu_add_kernels(${name} ${ARGN} plain/k.cl)
endfunction()
make(left STATIC PRIVATE)
make(middle SHARED PRIVATE)
make(open_static STATIC)
make(open_shared SHARED)
set(CLU_LOAD_OPENCL ON)
make(right STATIC PRIVATE)
install(TARGETS left middle right open_shared EXPORT made-config)
install(TARGETS open_static clu_runtime EXPORT open-config)
install(EXPORT made-config NAMESPACE made:: DESTINATION lib/cmake/made)
install(EXPORT open-config NAMESPACE open:: DESTINATION lib/cmake/open)
"#;

const CONSUMER: &str = "
project(consumer C)
find_package(made REQUIRED)
find_package(open REQUIRED)
add_executable(first first.c)
target_link_libraries(first made::left made::middle made::right made::open_shared)
add_executable(second second.c)
target_link_libraries(second open::open_static made::right)
";

fn caller(names: &[&str]) -> String {
    let calls: Vec<String> = names.iter().map(|name| format!("{name}()")).collect();
    let (declared, sum) = (calls.join(", "), calls.join(" + "));
    format!("int {declared};\nint main(void) {{ return {sum}; }}\n")
}

#[test]
fn installed_libraries_link_together_and_keep_their_own_runtimes() {
    let project = Project::new(&format!("{START}{LIBRARIES}"));
    project.write("library.c", LIBRARY);
    project.write("plain/k.cl", "kernel void k() {}");
    project.configure(&[]).succeed();
    project.build().succeed();
    let install = ["--install", "my build=1", "--prefix", "first place"];
    project.cmake(&install).succeed();
    let prefix = project.0.join("moved");
    std::fs::rename(project.0.join("first place"), &prefix).unwrap();
    for gone in ["my build=1", "my project"] {
        std::fs::remove_dir_all(project.0.join(gone)).unwrap();
    }

    let mut exports = Command::new("nm");
    exports.args(["-D", "--defined-only", "--format=just-symbols"]);
    let exports = exports.arg(prefix.join("lib/libmiddle.so")).succeed();
    assert_eq!(exports.stdout, "middle\n");

    project.write("CMakeLists.txt", &format!("{START}{CONSUMER}"));
    let first = caller(&["left", "middle", "right", "open_shared"]);
    project.write("first.c", &first);
    project.write("second.c", &caller(&["open_static", "right"]));
    let search = format!("-DCMAKE_PREFIX_PATH={}", prefix.display());
    project.configure(&[&search]).succeed();
    project.build().succeed();
    for program in ["my build=1/first", "my build=1/second"] {
        Command::new(project.0.join(program)).succeed();
    }
}

const FETCHING: &str = r#"
project(fetching CXX)
include(FetchContent)
FetchContent_Declare(clu URL "${CMAKE_SOURCE_DIR}/clu runtime")
FetchContent_MakeAvailable(clu)
add_library(settings INTERFACE)
target_include_directories(settings INTERFACE "shared headers" "my kernels")
target_compile_definitions(settings INTERFACE FLAG "EXTRA=PICK(N,1)")
add_executable(app main.cpp)
clu_add_kernels(app PRIVATE picks.cl
  INCLUDE_DIRS "$<TARGET_PROPERTY:settings,INTERFACE_INCLUDE_DIRECTORIES>" "$<0:/nothing>"
  DEFINES "$<TARGET_PROPERTY:settings,INTERFACE_COMPILE_DEFINITIONS>" "$<0:NOTHING>"
          $<$<CONFIG:Debug>:N=2;M=100> $<$<NOT:$<CONFIG:Debug>>:N=3;M=200>)
clu_add_kernels(app PRIVATE empty.cl DEFINES "$<0:NOTHING>" INCLUDE_DIRS "$<0:/nothing>")
"#;

#[test]
fn a_fetched_runtime_serves_a_cpp_project_with_generator_expressions() {
    let project = Project::new(&format!("{START}{FETCHING}"));
    let picks = "#define PICK(a, b) a\n#include <k.cl>\n#define TOTAL (SUM + M)\n";
    project.write("picks.cl", picks);
    project.write("empty.cl", "kernel void empty() {}");
    let main =
        "#include \"picks.cl.h\"\nint main() { return clug_picks_TOTAL + cluIsInitialized(); }";
    project.write("main.cpp", main);
    let configurations = "-DCMAKE_CONFIGURATION_TYPES=Debug;Other";
    let options = ["-G", "Ninja Multi-Config", configurations];
    project.configure(&options).succeed();
    for (configuration, total) in [("Debug", 112), ("Other", 213)] {
        project.build().args(["--config", configuration]).succeed();
        let program = project.0.join(format!("my build=1/{configuration}/app"));
        Command::new(program).exit_with(total);
    }
}

#[test]
fn a_target_has_one_kind_of_runtime() {
    let project = Project::new(&format!(
        "{START}
        project(demo C)
        add_subdirectory(\"clu runtime\")
        add_executable(app main.c)
        clu_add_kernels(app PRIVATE)
        clu_add_kernels(app k.cl)"
    ));
    let message = project.configure(&[]).exit_with(1).stderr;
    assert!(message.contains("give PRIVATE in all calls"), "{message}");
}

const MESON: &str = "
project('demo', 'c')
headers = subproject('clu').get_variable('c_header')
executable('app', 'main.c', headers.process('k.cl', extra_args: ['-DEXTRA=2']),
           dependencies: dependency('clu'))
";

#[test]
fn meson_regenerates_when_needed() {
    let files = Scratch::new();
    files.copy(runtime_dir(), "subprojects/clu");
    files.write("meson.build", MESON);
    let kernel = "#include \"inner.h\"\n#define SUM (INNER + EXTRA)\nkernel void k() {}";
    files.write("k.cl", kernel);
    let main = "#include \"k.cl.h\"\nint main(void) { return clug_k_SUM + cluIsInitialized(); }";
    files.write("main.c", main);
    let clu = format!("[binaries]\nclu = '{}'\n", binary("clu").display());
    files.write("tools.ini", clu);
    let run = |program: &str, arguments: &[&str]| {
        let mut command = Command::new(program);
        command.args(arguments).current_dir(files.path()).succeed()
    };
    run("meson", &["setup", "build", "--native-file", "tools.ini"]);
    for inner in [10, 20] {
        files.write("inner.h", format!("#define INNER {inner}\n"));
        run("ninja", &["-C", "build"]);
        let again = run("ninja", &["-C", "build"]).stdout;
        assert!(again.contains("no work to do"), "{again}");
        Command::new(files.join("build/app")).exit_with(inner + 2);
    }
}

/// As `LIBRARY`, through inline functions of the same header, which the linker would merge.
const CPP_LIBRARY: &str = r#"
#include <cerrno>
#include "k.hpp"
extern "C" int NAME() {
    const bool was_used = *cluGetLastError() != 0;
    const auto error = clu::attempt([] { clugGet_k_hpp(cl::Context(cl_context(&errno))); });
    return was_used || !error || !*cluGetLastError();
}
"#;

#[test]
fn cpp_libraries_of_one_header_keep_their_own_runtimes() {
    let files = Scratch::new();
    let kernel = source(&files, "k.cl", "kernel void k() {}");
    generate(&files, &kernel, "k.hpp");
    let library = files.write("library.cpp", CPP_LIBRARY);
    for name in ["left", "right"] {
        let compile = Compile::cpp().arg(format!("-DCLU_PRIVATE={name}"));
        let compile = compile.args([&format!("-DNAME={name}"), "-DCLU_LOAD_OPENCL", "-r"]);
        let compile = compile.arg(&library).arg(runtime_dir().join("clu.c"));
        let compile = compile.arg("-o").arg(files.join(format!("{name}.o")));
        compile.command().succeed();
    }
    files.write("main.c", caller(&["left", "right"]));
    let link = Compile::c().args(["main.c", "left.o", "right.o"]);
    let mut link = link.args(["-lstdc++", "-pthread", "-ldl"]).command();
    link.current_dir(files.path()).succeed();
    // Without a library, nothing looks at the context.
    let mut program = Command::new(files.join("a.out"));
    program.env("CLU_OPENCL_LIBRARY", "./absent.so").succeed();
}
