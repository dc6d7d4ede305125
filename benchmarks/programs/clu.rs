//! The program whose clean build is timed. `ocl.rs` does the same.

mod kernels;

fn main() -> clu::Result<()> {
    let queue = clu::Queue::new()?;
    let x = &queue.upload(&[1.0f32; 1024])?;
    let y = &mut queue.zeros::<f32>(1024)?;
    // SAFETY: both buffers have an element for each work-item.
    unsafe { kernels::Saxpy { a: 2.0, x, y }.launch(&queue, 1024) }?;
    assert_eq!(queue.download(y)?, [2.0; 1024]);
    Ok(())
}
