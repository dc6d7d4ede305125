clu::include_kernels!("kernels.cl", standard("CL2.0"));

fn call(bodies: &clu::Pipe<u64>) {
    let _ = Send { bodies };
}

fn main() {}
