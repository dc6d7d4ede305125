//! Streams `ndarray` frames through two queues from async code. One queue moves data while the
//! other computes, and they order themselves.

use clu::{Buffer, Queue};
use ndarray::{Array2, ArrayView2};

mod kernels {
    clu::include_kernels!("edges.cl", unsafe(contracts));
}

const FRAMES: usize = 8;
const SHAPE: (usize, usize) = (48, 64);

struct Pipeline {
    transfer: Queue,
    compute: Queue,
}

/// A result that is still on the device, and may not be computed yet.
struct Pending {
    values: Buffer<f32>,
    shape: (usize, usize),
}

impl Pipeline {
    /// Enqueues the upload and the kernel, and waits for neither. The view may have any layout.
    fn submit(&self, frame: ArrayView2<'_, f32>) -> clu::Result<Pending> {
        let (height, width) = frame.dim();
        let input = self
            .transfer
            .start_upload(frame.iter().copied().collect())?;
        let mut values = self.compute.zeros(input.len())?;
        let edges = kernels::Edges {
            frame: &input,
            strength: &mut values,
        };
        edges.run_over(&self.compute, [width, height])?;
        self.compute.flush()?;
        Ok(Pending {
            values,
            shape: (height, width),
        })
    }

    async fn collect(&self, pending: Pending) -> clu::Result<Array2<f32>> {
        let values = self.transfer.start_download(&pending.values)?.await?;
        Ok(Array2::from_shape_vec(pending.shape, values).expect("a value for each of the frame's"))
    }

    /// Each frame is computed while the result of the one before it comes back.
    async fn run(&self, frames: &[Array2<f32>]) -> clu::Result<Vec<Array2<f32>>> {
        let (mut results, mut previous) = (Vec::new(), None);
        for frame in frames {
            if let Some(earlier) = previous.replace(self.submit(frame.view())?) {
                results.push(self.collect(earlier).await?);
            }
        }
        if let Some(last) = previous {
            results.push(self.collect(last).await?);
        }
        Ok(results)
    }
}

fn edges_on_host(frame: &Array2<f32>) -> Array2<f32> {
    Array2::from_shape_fn(frame.dim(), |(y, x)| {
        let neighbours = [(y, x.saturating_sub(1)), (y.saturating_sub(1), x)];
        neighbours
            .map(|other| (frame[(y, x)] - frame[other]).abs())
            .iter()
            .sum()
    })
}

fn main() -> clu::Result<()> {
    let transfer = Queue::new()?;
    let pipeline = Pipeline {
        compute: transfer.sibling()?,
        transfer,
    };
    let frame = |time| Array2::from_shape_fn(SHAPE, |(y, x)| ((x * y + time * x) % 17) as f32);
    let frames: Vec<_> = (0..FRAMES).map(frame).collect();

    // Any executor will do.
    let results = pollster::block_on(pipeline.run(&frames))?;

    assert_eq!(
        results,
        frames.iter().map(edges_on_host).collect::<Vec<_>>()
    );
    println!(
        "{FRAMES} frames of {SHAPE:?} on {}",
        pipeline.compute.device().name()
    );
    Ok(())
}
