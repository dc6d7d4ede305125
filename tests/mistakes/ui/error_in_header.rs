clu::include_kernels!("includes_broken.cl");

fn main() {}
