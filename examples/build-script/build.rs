//! Writes `histogram.rs` to `OUT_DIR`, and has Cargo run this again when a kernel file changes.

fn main() -> clu_codegen::Result<()> {
    let builder = clu_codegen::Builder::new()
        .file("kernels/histogram.cl")
        .define("BINS=16");
    // SAFETY: each work-item reads its own byte, and every byte falls in one of the bins.
    unsafe { builder.vouch_for_contracts() }.generate()?;
    Ok(())
}
