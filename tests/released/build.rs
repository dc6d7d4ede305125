//! Writes `histogram.rs` to `OUT_DIR`, and has Cargo run this again when a kernel file changes.

fn main() -> clu_codegen::Result<()> {
    clu_codegen::Builder::new()
        .file("kernels/histogram.cl")
        .define("BINS=16")
        .generate()?;
    Ok(())
}
