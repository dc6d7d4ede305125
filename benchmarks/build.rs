//! Links the C and C++ sides into the benchmarks, so that all sides share a process and a queue.

use std::env;
use std::error::Error;
use std::path::PathBuf;

use clu_codegen::{Builder, c_runtime, write_if_changed};

fn main() -> Result<(), Box<dyn Error>> {
    let out = PathBuf::from(env::var("OUT_DIR")?);
    for (name, text) in c_runtime::files() {
        write_if_changed(&out.join(name), text.as_bytes())?;
    }
    let kernel = Builder::new().files(["kernels/twelve.cl", "kernels/checked.cl"]);
    kernel.generate_to("twelve.h")?;
    kernel.generate_to("twelve.hpp")?;

    let mut c = cc::Build::new();
    c.include(&out).flag("-pedantic").warnings_into_errors(true);
    let mut cpp = c.clone();
    cpp.cpp(true).std("c++17").cpp_link_stdlib(None);
    cpp.file("native/sides.cpp").compile("cpp_sides");
    c.files(["native/allocations.c", "native/plain.c", "native/wrapped.c"]);
    c.file(out.join("clu.c")).compile("c_sides");
    println!("cargo::rerun-if-changed=native");

    // Only calls from the executable are counted, so the C++ library must be part of it.
    println!("cargo::rustc-link-lib=static:-bundle=stdc++");
    for function in ["malloc", "calloc", "realloc", "posix_memalign"] {
        println!("cargo::rustc-link-arg=-Wl,--wrap={function}");
    }
    Ok(())
}
