clu::include_kernels!("kernels.cl", standard("CL2.0"));

fn call(source: &clu::Buffer<f32>) {
    let _ = Blur { source };
}

fn main() {}
