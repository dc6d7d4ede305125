clu::include_kernels!("contracts.cl");

fn clear(queue: &clu::Queue, x: &mut clu::Buffer<f32>) -> clu::Result<()> {
    Clear { n: 1, x }.run(queue)
}

fn main() {}
