//! Compiles each block of code. Errors name a file after the block's page and line.

use std::fs;
use std::process::Command;

use clu_testing::{Compile, Package, Run, Scratch, binary, clang, repository, runtime_dir};

use crate::page::{Block, Page, pages};

const COMPILED: [&str; 6] = ["rust", "c", "cpp", "opencl", "cmake", "make"];
const UNCOMPILED: [&str; 4] = ["console", "sh", "text", "toml"];
/// The kernel of the README's picture.
const PICTURED: &str = "examples/julia/julia.cl";

fn blocks(language: &str) -> Vec<Block> {
    let pages = pages().into_iter().filter(|page| !page.is_tutorial());
    let all = pages.flat_map(|page| page.blocks);
    let found: Vec<_> = all.filter(|block| block.language == language).collect();
    assert!(!found.is_empty(), "the manual has no {language}");
    found
}

/// Writes the OpenCL blocks, and gives their names. One that starts with `// NAME.cl` or
/// `// NAME.h` gets that name, by which other blocks can use it.
fn write_kernels(files: &Scratch) -> Vec<String> {
    files.write("julia.cl", fs::read(repository().join(PICTURED)).unwrap());
    let write = |block: Block| {
        let given = block.file_name();
        let name = given.map_or(format!("{}.cl", block.name), String::from);
        assert!(!files.join(&name).exists(), "two blocks are {name}");
        files.write(&name, &block.text);
        name
    };
    blocks("opencl").into_iter().map(write).collect()
}

pub fn folder_with_kernels() -> Scratch {
    let files = Scratch::new();
    write_kernels(&files);
    files
}

#[test]
fn no_block_escapes_by_its_label() {
    for block in pages().into_iter().flat_map(|page| page.blocks) {
        let language = block.language.as_str();
        let known = COMPILED.contains(&language) || UNCOMPILED.contains(&language);
        assert!(known, "{}: unknown language `{language}`", block.name);
    }
}

#[test]
fn opencl() {
    let files = Scratch::new();
    let mut names = write_kernels(&files);
    names.retain(|name| name.ends_with(".cl"));
    for name in &names {
        // The bundle has the defaults of the file's choices.
        let bundle = files.clu(&["bundle", name]).succeed().stdout;
        files.write(name, bundle);
    }
    let mut compiler = Command::new(clang());
    compiler.args(["-cl-std=CL1.2", "-target", "spir64", "-fsyntax-only"]);
    compiler.args(names).current_dir(files.path()).succeed();
}

#[test]
fn rust() {
    let package = Package::new("manual", 2024, None, r#"features = ["dynamic", "tune"]"#);
    let codegen = repository().join("clu-codegen");
    package.depend_on(&format!("clu-codegen = {{ path = {codegen:?} }}"));
    package.depend_on("opencl3 = \"*\"");
    write_kernels(&package.files);

    let mut root = String::from("#![deny(warnings)]\n#![allow(dead_code)]\n");
    for Block { name, text, .. } in blocks("rust") {
        package.files.write(format!("src/{name}.rs"), text);
        root += &format!("mod {name};\n");
    }
    package.files.write("src/lib.rs", root);
    package.cargo("check").succeed();
}

fn compile(language: &str, extension: &str, compiler: Compile) {
    let files = folder_with_kernels();
    for block in blocks(language) {
        let included = block
            .text
            .lines()
            .filter_map(|line| line.strip_prefix("#include \""));
        for stem in included.filter_map(|rest| rest.split('.').next()) {
            let [source, header] = ["cl", extension].map(|it| format!("{stem}.{it}"));
            if files.join(&source).exists() {
                files.clu(&["gen", &source, "-o", &header]).succeed();
            }
        }
    }
    let write = |block: Block| files.write(format!("{}.{language}", block.name), block.text);
    let compiler = compiler.args(blocks(language).into_iter().map(write));
    compiler.arg("-fsyntax-only").command().succeed();
}

#[test]
fn c() {
    compile("c", "h", Compile::c());
}

#[test]
fn cpp() {
    compile("cpp", "hpp", Compile::cpp());
}

#[test]
fn cmake() {
    for block in blocks("cmake") {
        let files = folder_with_kernels();
        files.copy(runtime_dir(), "clu");
        files.write("CMakeLists.txt", block.text);
        let main = "#include \"saxpy.cl.h\"\nint main(void) { return cluIsInitialized(); }\n";
        files.write("main.c", main);
        let clu = format!("-DCLU_EXECUTABLE={}", binary("clu").display());
        for arguments in [&["-B", "build", &clu][..], &["--build", "build"]] {
            let mut cmake = Command::new("cmake");
            cmake.args(arguments).current_dir(files.path()).succeed();
        }
    }
}

#[test]
fn make() {
    for block in blocks("make") {
        let files = folder_with_kernels();
        files.write("Makefile", block.text);
        // The second run only asks whether anything is left to do.
        for argument in [format!("CLU={}", binary("clu").display()), "-q".into()] {
            let mut make = Command::new("make");
            make.arg(argument).current_dir(files.path()).succeed();
        }
    }
}

#[test]
fn the_readme_quotes_its_kernel() {
    let source = fs::read_to_string(repository().join(PICTURED)).unwrap();
    let mut blocks = Page::read("README.md").blocks.into_iter();
    let quote = blocks.find(|block| block.language == "text").unwrap();
    assert!(source.contains(&quote.text), "{source}");
}
