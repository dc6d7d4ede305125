use clu::{Buffer, Local, Queue, Result};

clu::include_kernels!("contracts.cl", unsafe(contracts));

fn no_contract(queue: &Queue, x: &mut Buffer<i32>) -> Result<()> {
    Plain { x }.run_over(queue, 1)
}

fn no_range(queue: &Queue, x: &mut Buffer<i32>) -> Result<()> {
    Mark { x }.run(queue)
}

fn local_memory_is_no_argument(x: &mut Buffer<i32>) {
    let _ = Mark { x, tile: Local::<i32>::new(0) };
}

fn main() {}
