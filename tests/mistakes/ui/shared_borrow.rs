clu::include_kernels!("kernels.cl", standard("CL2.0"));

fn call(x: &clu::Buffer<f32>, y: &clu::Buffer<f32>) {
    let _ = Saxpy { a: 2.0, x, y };
}

fn main() {}
