clu::include_kernels!();
clu::include_kernels!(kernels.cl);
clu::include_kernels!("kernels.cl", defines("N"));
clu::include_kernels!("kernels.cl", define = "N");
clu::include_kernels!("kernels.cl", standard("2.0"));
clu::include_kernels!("kernels.cl", standard("CL2.0"), mirror(Absent));

fn main() {}
