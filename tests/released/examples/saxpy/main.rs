//! The smallest whole program: `y += a * x` on a device, checked against the host.

mod kernels {
    clu::include_kernels!("saxpy.cl");
}

fn main() -> clu::Result<()> {
    let input: Vec<f32> = (0..1024u16).map(f32::from).collect();

    let queue = clu::Queue::new()?;
    let x = queue.upload(&input)?;
    let mut y = queue.upload(&[1.0f32; 1024])?;
    let saxpy = kernels::Saxpy {
        a: 2.0,
        x: &x,
        y: &mut y,
    };
    // SAFETY: each work-item touches the element of its index, and both buffers have that many.
    unsafe { saxpy.launch(&queue, input.len()) }?;
    let result = queue.download(&y)?;

    let expected: Vec<f32> = input.iter().map(|x| 1.0 + 2.0 * x).collect();
    assert_eq!(result, expected);
    println!("saxpy from Rust: all {} values are right", result.len());
    Ok(())
}
