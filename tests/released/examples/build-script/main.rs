//! A histogram of this file's bytes, through wrappers that `build.rs` generated.
//!
//! `cargo run --package clu-example-build-script`

mod kernels {
    include!(concat!(env!("OUT_DIR"), "/histogram.rs"));
}

const BINS: usize = kernels::BIN_COUNT as usize;

fn main() -> clu::Result<()> {
    let text = include_bytes!("main.rs");
    let queue = clu::Queue::new()?;
    let bytes = queue.upload(text)?;
    let mut bins = queue.zeros(BINS)?;
    // SAFETY: there is a work-item for each byte, and every byte falls in one of the bins.
    unsafe {
        kernels::Histogram {
            bytes: &bytes,
            bins: &mut bins,
        }
        .launch(&queue, bytes.len())
    }?;

    let mut expected = [0; BINS];
    for byte in text {
        expected[usize::from(*byte) * BINS / 256] += 1;
    }
    let counts = queue.download(&bins)?;
    assert_eq!(counts, expected);
    println!("{counts:?}, as on the host");
    Ok(())
}
