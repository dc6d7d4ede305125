mod kernels {
    clu::include_kernels!("contracts.cl");
}

impl kernels::Real for u8 {}

fn clear(x: &mut clu::Buffer<i32>) {
    let _ = kernels::Clear { n: 1, x };
}

fn main() {}
