clu::include_kernels!("needs_define.cl");
clu::include_kernels!("needs_define.cl", include_file("needs_folder.cl"));

fn main() {}
