//! Links the commands to start sooner. For a small file, starting takes longer than generating.

use std::env;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let setting = |name: &str| env::var(format!("CARGO_CFG_TARGET_{name}")).unwrap_or_default();
    let is_glibc = setting("OS") == "linux" && setting("ENV") == "gnu";
    if is_glibc && !setting("FEATURE").contains("crt-static") {
        // GCC's unwinder goes into the file, so there is one library less to load.
        println!("cargo::rustc-link-lib=static:-bundle=gcc_eh");
    }
}
