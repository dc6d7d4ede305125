//! A tiled matrix product in `f32` and `f64`, which picks its tile size by profiled time.
//!
//! `cargo run --example matmul -- 500` sets the size of the matrices.

use std::any::type_name;
use std::error::Error;
use std::fmt::Debug;
use std::time::Duration;

use clu::{Buffer, Kernel, Pod, Queue, Range};

mod single {
    clu::include_kernels!("matmul.cl", define("REAL=float"));
}

mod double {
    clu::include_kernels!("matmul.cl", define("REAL=double"));
}

const TILES: [usize; 3] = [4, 8, 16];

/// A number type that the kernel is generated for.
trait Real: Pod + From<i16> + PartialEq + Debug {
    fn multiply<'a>(
        n: u32,
        a: &'a Buffer<Self>,
        b: &'a Buffer<Self>,
        c: &'a mut Buffer<Self>,
    ) -> impl Kernel;
}

impl Real for f32 {
    fn multiply<'a>(
        n: u32,
        a: &'a Buffer<Self>,
        b: &'a Buffer<Self>,
        c: &'a mut Buffer<Self>,
    ) -> impl Kernel {
        single::Multiply { n, a, b, c }
    }
}

impl Real for f64 {
    fn multiply<'a>(
        n: u32,
        a: &'a Buffer<Self>,
        b: &'a Buffer<Self>,
        c: &'a mut Buffer<Self>,
    ) -> impl Kernel {
        double::Multiply { n, a, b, c }
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let n: u16 = std::env::args()
        .nth(1)
        .map_or(Ok(200), |size| size.parse())?;
    let queue = Queue::new()?.with_profiling()?;
    tune::<f32>(&queue, n.into())?;
    if queue.device().supports_fp64() {
        tune::<f64>(&queue, n.into())?;
    }
    Ok(())
}

fn tune<T: Real>(queue: &Queue, n: usize) -> Result<(), Box<dyn Error>> {
    // Small whole numbers multiply exactly, so every tile size must give the very same product.
    let matrix =
        |period| Vec::from_iter((0..n * n).map(|at| (at % period) as i16 - period as i16 / 2));
    let convert = |values: &[i16]| Vec::from_iter(values.iter().map(|value| T::from(*value)));
    let (a, b) = (matrix(3), matrix(5));
    let expected = convert(&multiply_on_host(n, &a, &b));
    let (a, b) = (queue.upload(&convert(&a))?, queue.upload(&convert(&b))?);

    let mut times: Vec<(Duration, usize)> = Vec::new();
    let largest_group = queue.device().max_work_group_size();
    for tile in TILES
        .into_iter()
        .filter(|tile| tile * tile <= largest_group)
    {
        let tuned = queue.with_build_options(&format!("-D TILE={tile}"));
        let mut c = queue.zeros(n * n)?;
        // A driver may finish compiling during the first launch, so each size gets two.
        for _ in 0..2 {
            let kernel = T::multiply(n as u32, &a, &b, &mut c);
            // SAFETY: the matrices are n by n, and the kernel ignores the work-items beyond them.
            let event = unsafe { kernel.enqueue(&tuned, Range::new([n, n]).round_up(), &[]) }?;
            times.push((event.duration()?, tile));
        }
        assert!(
            queue.download(&c)? == expected,
            "tiles of {tile} give a wrong product"
        );
    }

    let (time, tile) = times.iter().min().ok_or("no tile fits this device")?;
    println!(
        "{} {n}x{n}: tiles of {tile} are fastest, at {time:.1?}; as on the host",
        type_name::<T>()
    );
    Ok(())
}

fn multiply_on_host(n: usize, a: &[i16], b: &[i16]) -> Vec<i16> {
    let element = |at: usize| (0..n).map(|k| a[at / n * n + k] * b[k * n + at % n]).sum();
    (0..n * n).map(element).collect()
}
