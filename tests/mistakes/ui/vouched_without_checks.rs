clu::include_kernels!("contracts.cl", unsafe(contracts), device_checks(false));
clu::include_kernels!("contracts.cl", unsafe(everything));

fn main() {}
