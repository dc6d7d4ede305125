mod kernels {
    clu::include_kernels!("kernels.cl", standard("CL2.0"));
}

fn main() -> clu::Result<()> {
    let queue = clu::Queue::new()?;
    let x = queue.upload(&[1.0f64; 1024])?;
    let mut y = queue.zeros::<f32>(1024)?;
    unsafe { kernels::Saxpy { a: 2.0, x: &x, y: &mut y }.launch(&queue, 1024) }?;
    Ok(())
}
