#[derive(Clone, Copy, Debug)]
#[repr(C)]
struct Swapped {
    id: i32,
    mass: f32,
}

unsafe impl clu::Zeroable for Swapped {}
unsafe impl clu::Pod for Swapped {}

clu::include_kernels!("kernels.cl", standard("CL2.0"), use_type(Body = Swapped));

fn main() {}
