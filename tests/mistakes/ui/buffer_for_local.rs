clu::include_kernels!("kernels.cl", standard("CL2.0"));

fn call(scratch: &mut clu::Buffer<f32>) {
    let _ = Sum { scratch };
}

fn main() {}
