//! The program whose clean build is timed. `clu.rs` does the same.

fn main() -> ocl::Result<()> {
    let source = include_str!("kernels.cl");
    let program = ocl::ProQue::builder().src(source).dims(1024).build()?;
    let x = program.buffer_builder().fill_val(1.0f32).build()?;
    let y = program.create_buffer::<f32>()?;
    let mut kernel = program.kernel_builder("saxpy");
    let kernel = kernel.arg(2.0f32).arg(&x).arg(&y).build()?;
    // SAFETY: both buffers have an element for each work-item.
    unsafe { kernel.enq() }?;
    let mut result = vec![0.0; 1024];
    y.read(&mut result).enq()?;
    assert_eq!(result, [2.0; 1024]);
    Ok(())
}
