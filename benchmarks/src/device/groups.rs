//! The work-group size that is chosen for a kernel with `cover`, beside the driver's own choice.

use clu::{Buffer, DeviceKind, Queue};

use super::announced;
use crate::Result;
use crate::measure::{Rounds, medians, seconds};
use crate::report::{Row, Target};

mod stated {
    clu::include_kernels!("kernels/squares.cl", define("STATED"), unsafe(contracts));
}

mod plain {
    clu::include_kernels!("kernels/squares.cl");
}

const PRIME: u32 = 4093;
const ROUND: u32 = 4096;
/// Launches between two waits for the queue.
const BATCH: u32 = 4;

type Side = fn(&Queue, u32, &Buffer<f32>, &mut Buffer<f32>) -> clu::Result<()>;

macro_rules! sides {
    ($kernel:ident, $range:expr) => {
        [
            |queue, n, from, to| stated::$kernel { n, from, to }.run(queue),
            // SAFETY: both buffers have n by n elements.
            |queue, n, from, to| unsafe {
                plain::$kernel { n, from, to }.launch(queue, $range(n as usize))
            },
        ]
    };
}

pub fn run() -> Result {
    let queue = Queue::for_device(&announced()?)?;
    let kernels: [(&str, [Side; 2]); 3] = [
        ("Scale", sides!(Scale, |n| [n, n])),
        ("Transpose", sides!(Transpose, |n| [n, n])),
        ("Scale in one dimension", sides!(ScaleFlat, |n| n * n)),
    ];
    for n in [PRIME, ROUND] {
        let from = queue.upload(&Vec::from_iter((0..n * n).map(|at| (at % 1001) as f32)))?;
        for (name, sides) in &kernels {
            compare(&queue, name, sides, n, &from)?;
        }
    }
    Ok(())
}

fn compare(queue: &Queue, name: &str, sides: &[Side; 2], n: u32, from: &Buffer<f32>) -> Result {
    let (mut to, mut expected) = (queue.zeros(from.len())?, queue.zeros(from.len())?);
    sides[0](queue, n, from, &mut to)?;
    sides[1](queue, n, from, &mut expected)?;
    if queue.download(&to)? != queue.download(&expected)? {
        return Err(format!("{name} gives another result with a contract").into());
    }
    let figures = medians(Rounds::for_seconds(3.0), sides, |side| {
        let batch = seconds(|| {
            (0..BATCH).try_for_each(|_| side(queue, n, from, &mut to))?;
            Ok(queue.finish()?)
        });
        Ok(batch? * 1e3 / f64::from(BATCH))
    })?;
    let is_gpu = queue.device().kind() == DeviceKind::Gpu;
    let row = Row {
        what: &format!("{name}, n = {n}"),
        beside: "the driver's choice of group",
        figures,
        unit: "ms",
        target: Target::AtMost(if is_gpu && n == PRIME { 0.05 } else { 1.05 }),
    };
    row.print();
    Ok(())
}
