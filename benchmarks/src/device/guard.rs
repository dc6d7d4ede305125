//! A launch under the guard, beside the plain launch and beside Oclgrind.

use std::env;
use std::process::Command;

use clu::{Buffer, Kernel, Queue};

use super::announced;
use crate::measure::{Rounds, medians, seconds};
use crate::report::{Row, Target};
use crate::{Result, child};

mod kernels {
    clu::include_kernels!("kernels/guard.cl");
}

const WIDTH: usize = 1024;
/// Each buffer then has 4 GiB.
const MOST_ROWS: usize = 1 << 20;
const ROWS_FOR_OCLGRIND: usize = 128;
/// The target is for launches of so many milliseconds or more.
const LONG: f64 = 10.0;

#[derive(Clone, Copy)]
enum Work {
    Blur,
    Scale,
}

/// Ones, which either kernel passes on to `to`.
struct Grid {
    rows: usize,
    from: Buffer<f32>,
    to: Buffer<f32>,
}

impl Grid {
    fn new(queue: &Queue, rows: usize) -> Result<Self> {
        let (mut from, to) = (queue.zeros(rows * WIDTH)?, queue.zeros(rows * WIDTH)?);
        queue.fill(&mut from, .., 1.0)?;
        Ok(Self { rows, from, to })
    }

    /// The milliseconds from a launch to its end.
    fn time(&mut self, queue: &Queue, work: Work) -> Result<f64> {
        let (rows, from, to) = (self.rows as u32, &self.from, &mut self.to);
        let (range, last) = ([WIDTH, self.rows], to.len() - 1);
        queue.fill(to, last.., 0.0)?.wait()?;
        let time = seconds(|| {
            let factor = 1.0;
            // SAFETY: both buffers have a cell for each work-item.
            unsafe {
                match work {
                    Work::Blur => kernels::Blur { rows, from, to }.launch(queue, range),
                    Work::Scale => kernels::Scale { factor, from, to }.launch(queue, range),
                }
            }?;
            Ok(queue.finish()?)
        })?;
        if (queue.read_one(&self.to, last)? - 1.0).abs() > 1e-5 {
            return Err("the kernel gave a wrong result".into());
        }
        Ok(time * 1e3)
    }
}

/// The smallest grid of a power of two rows on which the kernel takes long, or else the largest.
fn long_grid(queue: &Queue, work: Work) -> Result<Grid> {
    let mut rows = ROWS_FOR_OCLGRIND;
    loop {
        let mut grid = Grid::new(queue, rows)?;
        let [time] = medians(Rounds::exactly(5), &[queue], |it| grid.time(it, work))?;
        rows *= 2;
        let fits = (2 * size_of::<f32>() * rows * WIDTH) as u64 <= queue.device().max_allocation();
        if time >= LONG || rows > MOST_ROWS || !fits {
            return Ok(grid);
        }
    }
}

pub fn run() -> Result {
    let plain = Queue::for_device(&announced()?)?;
    let guarded = plain.with_guard(0xbf);
    for (what, work) in [("a 5 by 5 blur", Work::Blur), ("scaling", Work::Scale)] {
        let mut grid = long_grid(&plain, work)?;
        let sides = [&guarded, &plain];
        let figures = medians(Rounds::for_seconds(2.0), &sides, |it| grid.time(it, work))?;
        let row = Row {
            what: &format!("The guard on {what} of {WIDTH} by {} floats", grid.rows),
            beside: "the plain launch",
            figures,
            unit: "ms",
            target: Target::AtMost(2.0),
        };
        row.print();
    }

    let mut grid = Grid::new(&plain, ROWS_FOR_OCLGRIND)?;
    let [ours] = medians(Rounds::exactly(9), &[guarded], |it| {
        grid.time(it, Work::Blur)
    })?;
    let mut oclgrind = Command::new("oclgrind");
    oclgrind
        .arg(env::current_exe()?)
        .args([child::FLAG, "guard"]);
    let theirs = child::output(oclgrind.env("CLU_DEVICE", "oclgrind"))?;
    let row = Row {
        what: &format!("The guard on a 5 by 5 blur of {WIDTH} by {ROWS_FOR_OCLGRIND} floats"),
        beside: "Oclgrind",
        figures: [ours, theirs.trim().parse()?],
        unit: "ms",
        target: Target::AtMost(0.01),
    };
    row.print();
    Ok(())
}

/// Prints the milliseconds of one plain launch. Oclgrind needs no warming up.
pub fn child(_: &[String]) -> Result {
    let queue = Queue::new()?;
    kernels::Blur::build(&queue)?;
    let time = Grid::new(&queue, ROWS_FOR_OCLGRIND)?.time(&queue, Work::Blur)?;
    println!("{time}");
    Ok(())
}
