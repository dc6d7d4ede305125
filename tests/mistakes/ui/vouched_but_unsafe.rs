use clu::{Buffer, Launch, Queue, Result};

clu::include_kernels!("contracts.cl", unsafe(contracts));

fn a_pointer_without_an_extent(queue: &Queue, at: &Buffer<u32>, out: &mut Buffer<i32>) -> Result<()> {
    Scatter { r#where: at, out }.run(queue)
}

fn launch_keeps_its_signature(queue: &Queue, x: &mut Buffer<f32>) -> Result<()> {
    Clear { n: 1, x }.launch(queue, 1)
}

fn any_kernel_may_be_written_by_hand(queue: &Queue, kernel: impl clu::Kernel) -> Result<()> {
    Launch::new(&kernel, queue, None).vouched().submit()
}

fn main() {}
