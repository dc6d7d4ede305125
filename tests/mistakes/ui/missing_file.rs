clu::include_kernels!("absent.cl");

fn main() {}
