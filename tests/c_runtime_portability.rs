//! The C runtime compiles wherever users put it.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::Command;

use clu_testing::{Compile, Run, Scratch, clang, repository, runtime_dir};

const MAIN: &str = "#include \"clu.h\"\nint main(void) { return cluInitialize(NULL); }\n";

fn runtime() -> PathBuf {
    runtime_dir().join("clu.c")
}

/// The names of an object's symbols that `nm` lists with these options, each after its letter.
fn symbols(nm: &str, options: &[&str], object: &Path) -> BTreeSet<(String, String)> {
    let listing = Command::new(nm).args(options).arg(object).succeed().stdout;
    let entries = listing.lines().filter_map(|line| {
        let mut words = line.split_whitespace().rev();
        let name = words.next()?.to_owned();
        Some((words.next()?.to_owned(), name))
    });
    entries.collect()
}

#[test]
fn compiles_silently_in_each_mode() {
    let modes: [(&str, &[&str]); 7] = [
        ("gcc", &[]),
        ("gcc", &["-std=c99", "-DCL_TARGET_OPENCL_VERSION=120"]),
        ("gcc", &["-std=c11", "-DCL_TARGET_OPENCL_VERSION=200"]),
        ("g++", &["-xc++", "-DCL_TARGET_OPENCL_VERSION=120"]),
        ("g++", &["-xc++", "-std=c++11"]),
        (clang(), &["-std=c99", "-DCL_TARGET_OPENCL_VERSION=220"]),
        (clang(), &["-xc++", "-std=c++17"]),
    ];
    for (compiler, options) in modes {
        let compile = Compile::with(compiler).args(options).arg("-fsyntax-only");
        let outcome = compile.arg(runtime()).command().succeed();
        assert_eq!(outcome.stderr, "", "{compiler} {options:?}");
    }
}

/// OpenCL 1.2's headers declare no newer function, so only the one that the runtime declares for
/// itself could keep it from linking with an old library.
#[test]
fn optimized_it_exports_its_interface_and_needs_only_opencl_1_2() {
    let scratch = Scratch::new();
    let object = scratch.join("clu.o");
    let compile = Compile::c().args(["-O2", "-DCL_TARGET_OPENCL_VERSION=120", "-c", "-o"]);
    compile.arg(&object).arg(runtime()).command().succeed();

    let weak = ("w".to_owned(), "clGetPipeInfo".to_owned());
    assert!(symbols("nm", &["-u"], &object).contains(&weak));

    let header = std::fs::read_to_string(runtime_dir().join("clu.h")).unwrap();
    let declared: BTreeSet<_> = (header.split("CLU_API_CALL").skip(1))
        .filter_map(|rest| Some(rest.split_once('(')?.0.trim().to_owned()))
        .filter(|name| name.starts_with("clu"))
        .collect();
    let exported = symbols("nm", &["-g", "--defined-only"], &object);
    let exported: BTreeSet<_> = exported.into_iter().map(|(_, name)| name).collect();
    assert_eq!(exported, declared);
}

#[test]
fn compiled_as_cpp_it_links_with_c() {
    let scratch = Scratch::new();
    let main = scratch.write("main.c", MAIN);
    let compile = Compile::with("g++").arg("-xc").arg(main).arg("-xc++");
    let compile = compile.arg(runtime()).args(["-lOpenCL", "-pthread", "-o"]);
    compile.arg(scratch.join("main")).command().succeed();
}

/// They would take a path or a variable in the user's code page.
fn assert_no_narrow_calls(object: &Path) {
    let narrow = ["getenv", "fopen", "remove", "rename", "open", "mkdir"];
    for (_, name) in symbols("x86_64-w64-mingw32-nm", &["-u"], object) {
        let name = name.trim_start_matches("__imp").trim_start_matches('_');
        assert!(!narrow.contains(&name) && !name.ends_with('A'), "{name}");
    }
}

#[test]
fn advice_on_a_missing_driver_fits_the_system_and_is_that_of_rust() {
    let read = |path| std::fs::read_to_string(repository().join(path)).unwrap();
    let (rust, c) = (
        read("clu-driver/src/api/mod.rs"),
        read("clu-c/src/system.c"),
    );
    let rust = rust.split("\\\n").map(str::trim_start).collect::<String>();
    let (_, rust) = rust.split_once("const INSTALL_ADVICE").unwrap();
    let scratch = Scratch::new();
    let advice = c.split_once("\n#endif").unwrap().0.to_owned() + "\n#endif\nCLU_INSTALL_ADVICE\n";
    let advice = scratch.write("advice.c", advice);
    for (target, condition, word) in [
        ("x86_64-pc-windows-msvc", "cfg!(windows) {", "graphics card"),
        ("arm64-apple-macos", "\"macos\") {", "brew"),
        ("aarch64-linux-android", "\"android\") {", "manifest"),
        ("x86_64-linux-gnu", "else {", "apt install"),
    ] {
        let compile = Compile::with(clang()).args(["-E", "-P", "-target", target]);
        let said = compile.arg(&advice).command().succeed().stdout;
        let said = said.trim().replace("\" \"", "");
        assert!(said.contains(word), "{said}");
        assert_eq!(said.contains("apt"), target.ends_with("gnu"), "{said}");
        let (_, branch) = rust.split_once(condition).unwrap();
        assert!(branch.trim_start().starts_with(&said), "{target}: {said}");
    }
}

#[test]
fn cross_compiles_and_links_for_windows() {
    let scratch = Scratch::new();
    // The host's other headers must stay out of reach.
    scratch.copy("/usr/include/CL".as_ref(), "include/CL");
    let mingw = || Compile::with("x86_64-w64-mingw32-gcc").include(scratch.join("include"));
    let object = scratch.join("clu.o");
    let compile = mingw().args(["-std=c99", "-c", "-o"]).arg(&object);
    compile.arg(runtime()).command().succeed();

    assert_no_narrow_calls(&object);
    let imports: String = symbols("x86_64-w64-mingw32-nm", &["-u"], &object)
        .into_iter()
        .map(|(_, name)| name + "\n")
        .filter(|name| name.starts_with("cl") && name.as_bytes()[2].is_ascii_uppercase())
        .collect();
    assert!(imports.contains("clBuildProgram") && !imports.contains("clGetPipeInfo"));
    let definition = format!("LIBRARY OpenCL.dll\nEXPORTS\n{imports}");
    let library = scratch.join("libOpenCL.a");
    Command::new("x86_64-w64-mingw32-dlltool")
        .current_dir(scratch.path())
        .arg("-d")
        .arg(scratch.write("OpenCL.def", definition))
        .arg("-l")
        .arg(&library)
        .succeed();

    let program = scratch.join("main.exe");
    let link = mingw().args([scratch.write("main.c", MAIN), object, library]);
    link.arg("-o").arg(&program).command().succeed();
    assert!(std::fs::read(program).unwrap().starts_with(b"MZ"));
}

#[test]
fn a_header_of_another_release_is_refused() {
    let scratch = Scratch::new();
    scratch.write("clu.c", std::fs::read(runtime()).unwrap());
    let version = "#define CLU_INTERFACE_VERSION ";
    let header = std::fs::read_to_string(runtime_dir().join("clu.h")).unwrap();
    scratch.write("clu.h", header.replace(version, &format!("{version}9")));
    let compile = Compile::c().arg("-fsyntax-only").arg(scratch.join("clu.c"));
    let outcome = compile.command().exit_with(1);
    assert!(outcome.stderr.contains("run `clu runtime` again"));
}

/// The names of the functions that `headers` declare, by GCC's account.
fn declared_functions(scratch: &Scratch, headers: &str) -> BTreeSet<String> {
    let compile = Compile::c().args(["-fsyntax-only", "-aux-info"]);
    let compile = compile.args([scratch.join("declared"), scratch.write("all.c", headers)]);
    compile.command().succeed();
    let listing = scratch.read("declared");
    let external = listing.lines().filter(|line| line.contains("*/ extern "));
    let names = external.filter_map(|line| line.split_once(" (")?.0.rsplit([' ', '*']).next());
    let is_core = |name: &&str| !name.ends_with("KHR") && !name.ends_with("INTEL");
    let names = names.filter(|name| name.starts_with("cl")).filter(is_core);
    names.map(String::from).collect()
}

#[test]
fn private_and_loading_it_renames_every_function_and_links_no_opencl() {
    let scratch = Scratch::new();
    let object = scratch.join("clu.o");
    let compile = Compile::with("g++").args(["-DCLU_PRIVATE=mine", "-DCLU_LOAD_OPENCL", "-xc++"]);
    let compile = compile.arg(runtime()).args(["-c", "-o"]);
    compile.arg(&object).command().succeed();

    let declared = declared_functions(&scratch, "#include \"clu.h\"\n#include <CL/cl_gl.h>\n");
    assert!(declared.contains("cluInitialize") && declared.contains("clSVMFree"));
    let renamed = declared.iter().map(|name| format!("own_mine_{name}"));
    let defined = symbols("nm", &["-g", "--defined-only"], &object).into_iter();
    let defined = defined
        .filter(|(kind, _)| kind != "V")
        .map(|(_, name)| name);
    assert_eq!(defined.collect::<BTreeSet<_>>(), renamed.collect());
    for (_, name) in symbols("nm", &["-u"], &object) {
        assert!(
            !declared.contains(&name) && !name.starts_with("own_"),
            "{name}"
        );
    }
}

#[test]
fn loading_it_links_for_windows_without_an_import_library() {
    let scratch = Scratch::new();
    scratch.copy("/usr/include/CL".as_ref(), "include/CL");
    let compile = Compile::with("x86_64-w64-mingw32-gcc").include(scratch.join("include"));
    let compile = compile
        .args(["-std=c99", "-DCLU_LOAD_OPENCL"])
        .arg(runtime());
    let compile = compile.arg(scratch.write("main.c", MAIN)).arg("-o");
    compile.arg(scratch.join("main.exe")).command().succeed();
}
