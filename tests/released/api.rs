//! Each line uses one public item as the release declared it. See README.md.
#![allow(
    warnings,
    unsafe_op_in_unsafe_fn,
    clippy::all,
    clippy::undocumented_unsafe_blocks
)]

#[rustfmt::skip]
mod of_clu__Access {
    use clu::Access as _;
}

#[rustfmt::skip]
mod of_clu__AddressSpace {
    use clu::AddressSpace as _;
}

#[rustfmt::skip]
mod of_clu__Addressing {
    use clu::Addressing as _;
    fn _1(it: clu::Addressing) { match &it {
        clu::Addressing::None => { }
        clu::Addressing::ClampToEdge => { }
        clu::Addressing::Clamp => { }
        clu::Addressing::Repeat => { }
        clu::Addressing::MirroredRepeat => { }
        _ => {}
    } }
    fn _2<'own>(it: &'own clu::Addressing) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu__AnyBuffer {
    use clu::AnyBuffer as _;
    fn _1<'it, S: clu::AnyBuffer>(a0: &'it S) -> usize { <S as clu::AnyBuffer>::byte_len(a0) }
    fn _2<'own, T>(it: &'own clu::Buffer<T>) -> &'own (impl clu::AnyBuffer + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu__Arguments {
    use clu::Arguments as _;
    fn _1<'a>(it: clu::Arguments<'a>) { let clu::Arguments { .. } = &it;  }
    fn _2<'a, 'own, 'it, T: bytemuck::Pod>(a0: &'it mut clu::Arguments<'a>, a1: &'_ T) -> &'it mut clu::Arguments<'a> { <clu::Arguments<'a>>::value::<T>(a0, a1) }
    fn _3<'a, 'own, 'it>(a0: &'it mut clu::Arguments<'a>, a1: &'_ (impl clu::AnyBuffer + ?Sized)) -> &'it mut clu::Arguments<'a> { <clu::Arguments<'a>>::buffer(a0, a1) }
    fn _4<'a, 'own, 'it, T>(a0: &'it mut clu::Arguments<'a>, a1: clu::Local<T>) -> &'it mut clu::Arguments<'a> { <clu::Arguments<'a>>::local::<T>(a0, a1) }
    fn _5<'a, 'own, 'it, I: clu::Image>(a0: &'it mut clu::Arguments<'a>, a1: &'_ I) -> &'it mut clu::Arguments<'a> { <clu::Arguments<'a>>::image::<I>(a0, a1) }
    fn _6<'a, 'own, 'it>(a0: &'it mut clu::Arguments<'a>, a1: &'_ clu::Sampler) -> &'it mut clu::Arguments<'a> { <clu::Arguments<'a>>::sampler(a0, a1) }
    fn _7<'a, 'own, 'it, T>(a0: &'it mut clu::Arguments<'a>, a1: &'_ clu::Pipe<T>) -> &'it mut clu::Arguments<'a> { <clu::Arguments<'a>>::pipe::<T>(a0, a1) }
    fn _8<'a, 'own, 'it>(a0: &'it mut clu::Arguments<'a>, a1: &'_ clu::DeviceQueue) -> &'it mut clu::Arguments<'a> { <clu::Arguments<'a>>::queue(a0, a1) }
    fn _9<'a, 'own>(it: &'own clu::Arguments<'a>) -> &'own (impl std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + ?Sized) { it }
    fn _10<'own>(it: &'own clu::Arguments<'own>) -> &'own (impl std::fmt::Debug + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu__Buffer {
    use clu::Buffer as _;
    fn _1<T>(it: clu::Buffer<T>) { let clu::Buffer { .. } = &it;  }
    unsafe fn _2<'own, T>(a0: &'_ clu::Context, a1: opencl_sys::cl_mem) -> clu::Result<clu::Buffer<T>> where T: bytemuck::Pod { <clu::Buffer<T>>::from_raw(a0, a1) }
    fn _3<'own, 'it, T>(a0: &'it clu::Buffer<T>) -> opencl_sys::cl_mem { <clu::Buffer<T>>::as_raw(a0) }
    const fn _4<'own, T>() -> clu::Buffer<T> { <clu::Buffer<T>>::null() }
    fn _5<'own, 'it, T>(a0: &'it clu::Buffer<T>) -> usize { <clu::Buffer<T>>::len(a0) }
    fn _6<'own, 'it, T>(a0: &'it clu::Buffer<T>) -> bool { <clu::Buffer<T>>::is_empty(a0) }
    fn _7<'own, 'it, T>(a0: &'it clu::Buffer<T>) -> clu::Buffer<T> { <clu::Buffer<T>>::alias(a0) }
    fn _8<'own, 'it, T>(a0: &'it clu::Buffer<T>, a1: (impl std::ops::RangeBounds<usize>)) -> clu::Result<clu::Buffer<T>> { <clu::Buffer<T>>::sub_buffer(a0, a1) }
    fn _9<'own, 'it, T, U: bytemuck::Pod>(a0: &'it clu::Buffer<T>) -> clu::Result<clu::Buffer<U>> { <clu::Buffer<T>>::cast::<U>(a0) }
    fn _10<'own, T>(it: &'own clu::Buffer<T>) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::default::Default + std::fmt::Debug + clu::AnyBuffer + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu__BuildInfo {
    use clu::BuildInfo as _;
}

#[rustfmt::skip]
mod of_clu__BuildStatus {
    use clu::BuildStatus as _;
}

#[rustfmt::skip]
mod of_clu__ChannelOrder {
    use clu::ChannelOrder as _;
    fn _1(it: clu::ChannelOrder) { match &it {
        clu::ChannelOrder::R => { }
        clu::ChannelOrder::A => { }
        clu::ChannelOrder::Rg => { }
        clu::ChannelOrder::Ra => { }
        clu::ChannelOrder::Rgb => { }
        clu::ChannelOrder::Rgba => { }
        clu::ChannelOrder::Bgra => { }
        clu::ChannelOrder::Argb => { }
        clu::ChannelOrder::Abgr => { }
        clu::ChannelOrder::Intensity => { }
        clu::ChannelOrder::Luminance => { }
        clu::ChannelOrder::Depth => { }
        clu::ChannelOrder::Srgba => { }
        clu::ChannelOrder::Sbgra => { }
        _ => {}
    } }
    fn _2<'own>(it: &'own clu::ChannelOrder) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::hash::Hash + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu__ChannelType {
    use clu::ChannelType as _;
    fn _1(it: clu::ChannelType) { match &it {
        clu::ChannelType::Unorm8 => { }
        clu::ChannelType::Unorm16 => { }
        clu::ChannelType::Snorm8 => { }
        clu::ChannelType::Snorm16 => { }
        clu::ChannelType::Uint8 => { }
        clu::ChannelType::Uint16 => { }
        clu::ChannelType::Uint32 => { }
        clu::ChannelType::Int8 => { }
        clu::ChannelType::Int16 => { }
        clu::ChannelType::Int32 => { }
        clu::ChannelType::Half => { }
        clu::ChannelType::Float => { }
        clu::ChannelType::Packed565 => { }
        clu::ChannelType::Packed555 => { }
        clu::ChannelType::Packed101010 => { }
        _ => {}
    } }
    fn _2<'own>(it: &'own clu::ChannelType) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::hash::Hash + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu__Char16 {
    use clu::Char16 as _;
    fn _1(it: clu::Char16) { let clu::Char16 { .. } = &it;  }
    const fn _2<'own>(a0: [i8; 16]) -> clu::Char16 { <clu::Char16>::from_array(a0) }
    const fn _3<'own>(a0: i8) -> clu::Char16 { <clu::Char16>::splat(a0) }
    fn _4<'own>(a0: clu::Char16) -> [i8; 16] { <clu::Char16>::to_array(a0) }
    fn _5<'own>(it: &'own [i8; 16]) -> &'own (impl std::convert::From<clu::Char16> + ?Sized) { it }
    fn _6<'own>(it: &'own clu::Char16) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + bytemuck::Zeroable + bytemuck::Pod + std::ops::Deref<Target = [i8; 16]> + std::ops::DerefMut + std::convert::From<[i8; 16]> + std::default::Default + std::cmp::PartialEq + std::fmt::Debug + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu__Char2 {
    use clu::Char2 as _;
    fn _1(it: clu::Char2) { let clu::Char2 { x: f_x, y: f_y } = &it; let _: i8 = *f_x; let _: i8 = *f_y;  }
    const fn _2<'own>(a0: i8, a1: i8) -> clu::Char2 { <clu::Char2>::new(a0, a1) }
    const fn _3<'own>(a0: [i8; 2]) -> clu::Char2 { <clu::Char2>::from_array(a0) }
    const fn _4<'own>(a0: i8) -> clu::Char2 { <clu::Char2>::splat(a0) }
    fn _5<'own>(a0: clu::Char2) -> [i8; 2] { <clu::Char2>::to_array(a0) }
    fn _6<'own>(it: &'own [i8; 2]) -> &'own (impl std::convert::From<clu::Char2> + ?Sized) { it }
    fn _7<'own>(it: &'own clu::Char2) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + bytemuck::Zeroable + bytemuck::Pod + std::ops::Deref<Target = [i8; 2]> + std::ops::DerefMut + std::convert::From<[i8; 2]> + std::default::Default + std::cmp::PartialEq + std::fmt::Debug + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu__Char3 {
    use clu::Char3 as _;
    fn _1(it: clu::Char3) { let clu::Char3 { x: f_x, y: f_y, z: f_z, .. } = &it; let _: i8 = *f_x; let _: i8 = *f_y; let _: i8 = *f_z;  }
    const fn _2<'own>(a0: i8, a1: i8, a2: i8) -> clu::Char3 { <clu::Char3>::new(a0, a1, a2) }
    const fn _3<'own>(a0: [i8; 3]) -> clu::Char3 { <clu::Char3>::from_array(a0) }
    const fn _4<'own>(a0: i8) -> clu::Char3 { <clu::Char3>::splat(a0) }
    fn _5<'own>(a0: clu::Char3) -> [i8; 3] { <clu::Char3>::to_array(a0) }
    fn _6<'own>(it: &'own [i8; 3]) -> &'own (impl std::convert::From<clu::Char3> + ?Sized) { it }
    fn _7<'own>(it: &'own clu::Char3) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + bytemuck::Zeroable + bytemuck::Pod + std::ops::Deref<Target = [i8; 3]> + std::ops::DerefMut + std::convert::From<[i8; 3]> + std::default::Default + std::cmp::PartialEq + std::fmt::Debug + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu__Char4 {
    use clu::Char4 as _;
    fn _1(it: clu::Char4) { let clu::Char4 { x: f_x, y: f_y, z: f_z, w: f_w } = &it; let _: i8 = *f_x; let _: i8 = *f_y; let _: i8 = *f_z; let _: i8 = *f_w;  }
    const fn _2<'own>(a0: i8, a1: i8, a2: i8, a3: i8) -> clu::Char4 { <clu::Char4>::new(a0, a1, a2, a3) }
    const fn _3<'own>(a0: [i8; 4]) -> clu::Char4 { <clu::Char4>::from_array(a0) }
    const fn _4<'own>(a0: i8) -> clu::Char4 { <clu::Char4>::splat(a0) }
    fn _5<'own>(a0: clu::Char4) -> [i8; 4] { <clu::Char4>::to_array(a0) }
    fn _6<'own>(it: &'own [i8; 4]) -> &'own (impl std::convert::From<clu::Char4> + ?Sized) { it }
    fn _7<'own>(it: &'own clu::Char4) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + bytemuck::Zeroable + bytemuck::Pod + std::ops::Deref<Target = [i8; 4]> + std::ops::DerefMut + std::convert::From<[i8; 4]> + std::default::Default + std::cmp::PartialEq + std::fmt::Debug + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu__Char8 {
    use clu::Char8 as _;
    fn _1(it: clu::Char8) { let clu::Char8 { .. } = &it;  }
    const fn _2<'own>(a0: [i8; 8]) -> clu::Char8 { <clu::Char8>::from_array(a0) }
    const fn _3<'own>(a0: i8) -> clu::Char8 { <clu::Char8>::splat(a0) }
    fn _4<'own>(a0: clu::Char8) -> [i8; 8] { <clu::Char8>::to_array(a0) }
    fn _5<'own>(it: &'own [i8; 8]) -> &'own (impl std::convert::From<clu::Char8> + ?Sized) { it }
    fn _6<'own>(it: &'own clu::Char8) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + bytemuck::Zeroable + bytemuck::Pod + std::ops::Deref<Target = [i8; 8]> + std::ops::DerefMut + std::convert::From<[i8; 8]> + std::default::Default + std::cmp::PartialEq + std::fmt::Debug + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu__Clubin {
    use clu::Clubin as _;
}

#[rustfmt::skip]
mod of_clu__ClubinBinary {
    use clu::ClubinBinary as _;
}

#[rustfmt::skip]
mod of_clu__Context {
    use clu::Context as _;
}

#[rustfmt::skip]
mod of_clu__Coordinates {
    use clu::Coordinates as _;
    fn _1(it: clu::Coordinates) { match &it {
        clu::Coordinates::Pixels => { }
        clu::Coordinates::Normalized => { }
    } }
    fn _2<'own>(it: &'own clu::Coordinates) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu__Device {
    use clu::Device as _;
}

#[rustfmt::skip]
mod of_clu__DeviceKind {
    use clu::DeviceKind as _;
}

#[rustfmt::skip]
mod of_clu__DeviceQueue {
    use clu::DeviceQueue as _;
    fn _1(it: clu::DeviceQueue) { let clu::DeviceQueue { .. } = &it;  }
    unsafe fn _2<'own>(a0: &'_ clu::Context, a1: opencl_sys::cl_command_queue) -> clu::Result<clu::DeviceQueue> { <clu::DeviceQueue>::from_raw(a0, a1) }
    fn _3<'own, 'it>(a0: &'it clu::DeviceQueue) -> opencl_sys::cl_command_queue { <clu::DeviceQueue>::as_raw(a0) }
    fn _4<'own>(it: &'own clu::DeviceQueue) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu__Double16 {
    use clu::Double16 as _;
    fn _1(it: clu::Double16) { let clu::Double16 { .. } = &it;  }
    const fn _2<'own>(a0: [f64; 16]) -> clu::Double16 { <clu::Double16>::from_array(a0) }
    const fn _3<'own>(a0: f64) -> clu::Double16 { <clu::Double16>::splat(a0) }
    fn _4<'own>(a0: clu::Double16) -> [f64; 16] { <clu::Double16>::to_array(a0) }
    fn _5<'own>(it: &'own [f64; 16]) -> &'own (impl std::convert::From<clu::Double16> + ?Sized) { it }
    fn _6<'own>(it: &'own clu::Double16) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + bytemuck::Zeroable + bytemuck::Pod + std::ops::Deref<Target = [f64; 16]> + std::ops::DerefMut + std::convert::From<[f64; 16]> + std::default::Default + std::cmp::PartialEq + std::fmt::Debug + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu__Double2 {
    use clu::Double2 as _;
    fn _1(it: clu::Double2) { let clu::Double2 { x: f_x, y: f_y } = &it; let _: f64 = *f_x; let _: f64 = *f_y;  }
    const fn _2<'own>(a0: f64, a1: f64) -> clu::Double2 { <clu::Double2>::new(a0, a1) }
    const fn _3<'own>(a0: [f64; 2]) -> clu::Double2 { <clu::Double2>::from_array(a0) }
    const fn _4<'own>(a0: f64) -> clu::Double2 { <clu::Double2>::splat(a0) }
    fn _5<'own>(a0: clu::Double2) -> [f64; 2] { <clu::Double2>::to_array(a0) }
    fn _6<'own>(it: &'own [f64; 2]) -> &'own (impl std::convert::From<clu::Double2> + ?Sized) { it }
    fn _7<'own>(it: &'own clu::Double2) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + bytemuck::Zeroable + bytemuck::Pod + std::ops::Deref<Target = [f64; 2]> + std::ops::DerefMut + std::convert::From<[f64; 2]> + std::default::Default + std::cmp::PartialEq + std::fmt::Debug + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu__Double3 {
    use clu::Double3 as _;
    fn _1(it: clu::Double3) { let clu::Double3 { x: f_x, y: f_y, z: f_z, .. } = &it; let _: f64 = *f_x; let _: f64 = *f_y; let _: f64 = *f_z;  }
    const fn _2<'own>(a0: f64, a1: f64, a2: f64) -> clu::Double3 { <clu::Double3>::new(a0, a1, a2) }
    const fn _3<'own>(a0: [f64; 3]) -> clu::Double3 { <clu::Double3>::from_array(a0) }
    const fn _4<'own>(a0: f64) -> clu::Double3 { <clu::Double3>::splat(a0) }
    fn _5<'own>(a0: clu::Double3) -> [f64; 3] { <clu::Double3>::to_array(a0) }
    fn _6<'own>(it: &'own [f64; 3]) -> &'own (impl std::convert::From<clu::Double3> + ?Sized) { it }
    fn _7<'own>(it: &'own clu::Double3) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + bytemuck::Zeroable + bytemuck::Pod + std::ops::Deref<Target = [f64; 3]> + std::ops::DerefMut + std::convert::From<[f64; 3]> + std::default::Default + std::cmp::PartialEq + std::fmt::Debug + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu__Double4 {
    use clu::Double4 as _;
    fn _1(it: clu::Double4) { let clu::Double4 { x: f_x, y: f_y, z: f_z, w: f_w } = &it; let _: f64 = *f_x; let _: f64 = *f_y; let _: f64 = *f_z; let _: f64 = *f_w;  }
    const fn _2<'own>(a0: f64, a1: f64, a2: f64, a3: f64) -> clu::Double4 { <clu::Double4>::new(a0, a1, a2, a3) }
    const fn _3<'own>(a0: [f64; 4]) -> clu::Double4 { <clu::Double4>::from_array(a0) }
    const fn _4<'own>(a0: f64) -> clu::Double4 { <clu::Double4>::splat(a0) }
    fn _5<'own>(a0: clu::Double4) -> [f64; 4] { <clu::Double4>::to_array(a0) }
    fn _6<'own>(it: &'own [f64; 4]) -> &'own (impl std::convert::From<clu::Double4> + ?Sized) { it }
    fn _7<'own>(it: &'own clu::Double4) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + bytemuck::Zeroable + bytemuck::Pod + std::ops::Deref<Target = [f64; 4]> + std::ops::DerefMut + std::convert::From<[f64; 4]> + std::default::Default + std::cmp::PartialEq + std::fmt::Debug + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu__Double8 {
    use clu::Double8 as _;
    fn _1(it: clu::Double8) { let clu::Double8 { .. } = &it;  }
    const fn _2<'own>(a0: [f64; 8]) -> clu::Double8 { <clu::Double8>::from_array(a0) }
    const fn _3<'own>(a0: f64) -> clu::Double8 { <clu::Double8>::splat(a0) }
    fn _4<'own>(a0: clu::Double8) -> [f64; 8] { <clu::Double8>::to_array(a0) }
    fn _5<'own>(it: &'own [f64; 8]) -> &'own (impl std::convert::From<clu::Double8> + ?Sized) { it }
    fn _6<'own>(it: &'own clu::Double8) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + bytemuck::Zeroable + bytemuck::Pod + std::ops::Deref<Target = [f64; 8]> + std::ops::DerefMut + std::convert::From<[f64; 8]> + std::default::Default + std::cmp::PartialEq + std::fmt::Debug + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu__Error {
    use clu::Error as _;
}

#[rustfmt::skip]
mod of_clu__ErrorKind {
    use clu::ErrorKind as _;
}

#[rustfmt::skip]
mod of_clu__Event {
    use clu::Event as _;
    fn _1(it: clu::Event) { let clu::Event { .. } = &it;  }
    fn _2<'own, 'it>(a0: &'it clu::Event) -> clu::Result<()> { <clu::Event>::wait(a0) }
    fn _3<'own, 'it>(a0: &'it clu::Event) -> clu::Result<bool> { <clu::Event>::is_complete(a0) }
    fn _4<'own, 'it>(a0: &'it clu::Event) -> clu::Result<std::time::Duration> { <clu::Event>::duration(a0) }
    fn _5<'own, 'it>(a0: &'it clu::Event) -> clu::Result<clu::Profile> { <clu::Event>::profile(a0) }
    unsafe fn _6<'own>(a0: &'_ clu::Context, a1: opencl_sys::cl_event) -> clu::Result<clu::Event> { <clu::Event>::from_raw(a0, a1) }
    fn _7<'own, 'it>(a0: &'it clu::Event) -> opencl_sys::cl_event { <clu::Event>::as_raw(a0) }
    fn _8<'own>(it: &'own clu::Event) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu__Extent {
    use clu::Extent as _;
    fn _1(it: clu::Extent) { let clu::Extent { .. } = &it;  }
    fn _2<'own, 'it>(a0: &'it clu::Extent) -> &'it [usize] { <clu::Extent>::as_slice(a0) }
    fn _3<'own>(it: &'own clu::Extent) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::cmp::PartialEq + std::cmp::Eq + std::hash::Hash + std::convert::From<usize> + std::convert::From<[usize; 1]> + std::convert::From<[usize; 2]> + std::convert::From<[usize; 3]> + std::fmt::Debug + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu__Fallback {
    use clu::Fallback as _;
}

#[rustfmt::skip]
mod of_clu__FallbackKind {
    use clu::FallbackKind as _;
}

#[rustfmt::skip]
mod of_clu__Filter {
    use clu::Filter as _;
    fn _1(it: clu::Filter) { match &it {
        clu::Filter::Nearest => { }
        clu::Filter::Linear => { }
        _ => {}
    } }
    fn _2<'own>(it: &'own clu::Filter) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu__Float16 {
    use clu::Float16 as _;
    fn _1(it: clu::Float16) { let clu::Float16 { .. } = &it;  }
    const fn _2<'own>(a0: [f32; 16]) -> clu::Float16 { <clu::Float16>::from_array(a0) }
    const fn _3<'own>(a0: f32) -> clu::Float16 { <clu::Float16>::splat(a0) }
    fn _4<'own>(a0: clu::Float16) -> [f32; 16] { <clu::Float16>::to_array(a0) }
    fn _5<'own>(it: &'own [f32; 16]) -> &'own (impl std::convert::From<clu::Float16> + ?Sized) { it }
    fn _6<'own>(it: &'own clu::Float16) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + bytemuck::Zeroable + bytemuck::Pod + std::ops::Deref<Target = [f32; 16]> + std::ops::DerefMut + std::convert::From<[f32; 16]> + std::default::Default + std::cmp::PartialEq + std::fmt::Debug + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu__Float2 {
    use clu::Float2 as _;
    fn _1(it: clu::Float2) { let clu::Float2 { x: f_x, y: f_y } = &it; let _: f32 = *f_x; let _: f32 = *f_y;  }
    const fn _2<'own>(a0: f32, a1: f32) -> clu::Float2 { <clu::Float2>::new(a0, a1) }
    const fn _3<'own>(a0: [f32; 2]) -> clu::Float2 { <clu::Float2>::from_array(a0) }
    const fn _4<'own>(a0: f32) -> clu::Float2 { <clu::Float2>::splat(a0) }
    fn _5<'own>(a0: clu::Float2) -> [f32; 2] { <clu::Float2>::to_array(a0) }
    fn _6<'own>(it: &'own [f32; 2]) -> &'own (impl std::convert::From<clu::Float2> + ?Sized) { it }
    fn _7<'own>(it: &'own clu::Float2) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + bytemuck::Zeroable + bytemuck::Pod + std::ops::Deref<Target = [f32; 2]> + std::ops::DerefMut + std::convert::From<[f32; 2]> + std::default::Default + std::cmp::PartialEq + std::fmt::Debug + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu__Float3 {
    use clu::Float3 as _;
    fn _1(it: clu::Float3) { let clu::Float3 { x: f_x, y: f_y, z: f_z, .. } = &it; let _: f32 = *f_x; let _: f32 = *f_y; let _: f32 = *f_z;  }
    const fn _2<'own>(a0: f32, a1: f32, a2: f32) -> clu::Float3 { <clu::Float3>::new(a0, a1, a2) }
    const fn _3<'own>(a0: [f32; 3]) -> clu::Float3 { <clu::Float3>::from_array(a0) }
    const fn _4<'own>(a0: f32) -> clu::Float3 { <clu::Float3>::splat(a0) }
    fn _5<'own>(a0: clu::Float3) -> [f32; 3] { <clu::Float3>::to_array(a0) }
    fn _6<'own>(it: &'own [f32; 3]) -> &'own (impl std::convert::From<clu::Float3> + ?Sized) { it }
    fn _7<'own>(it: &'own clu::Float3) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + bytemuck::Zeroable + bytemuck::Pod + std::ops::Deref<Target = [f32; 3]> + std::ops::DerefMut + std::convert::From<[f32; 3]> + std::default::Default + std::cmp::PartialEq + std::fmt::Debug + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu__Float4 {
    use clu::Float4 as _;
    fn _1(it: clu::Float4) { let clu::Float4 { x: f_x, y: f_y, z: f_z, w: f_w } = &it; let _: f32 = *f_x; let _: f32 = *f_y; let _: f32 = *f_z; let _: f32 = *f_w;  }
    const fn _2<'own>(a0: f32, a1: f32, a2: f32, a3: f32) -> clu::Float4 { <clu::Float4>::new(a0, a1, a2, a3) }
    const fn _3<'own>(a0: [f32; 4]) -> clu::Float4 { <clu::Float4>::from_array(a0) }
    const fn _4<'own>(a0: f32) -> clu::Float4 { <clu::Float4>::splat(a0) }
    fn _5<'own>(a0: clu::Float4) -> [f32; 4] { <clu::Float4>::to_array(a0) }
    fn _6<'own>(it: &'own [f32; 4]) -> &'own (impl std::convert::From<clu::Float4> + ?Sized) { it }
    fn _7<'own>(it: &'own clu::Float4) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + bytemuck::Zeroable + bytemuck::Pod + std::ops::Deref<Target = [f32; 4]> + std::ops::DerefMut + std::convert::From<[f32; 4]> + std::default::Default + std::cmp::PartialEq + std::fmt::Debug + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu__Float8 {
    use clu::Float8 as _;
    fn _1(it: clu::Float8) { let clu::Float8 { .. } = &it;  }
    const fn _2<'own>(a0: [f32; 8]) -> clu::Float8 { <clu::Float8>::from_array(a0) }
    const fn _3<'own>(a0: f32) -> clu::Float8 { <clu::Float8>::splat(a0) }
    fn _4<'own>(a0: clu::Float8) -> [f32; 8] { <clu::Float8>::to_array(a0) }
    fn _5<'own>(it: &'own [f32; 8]) -> &'own (impl std::convert::From<clu::Float8> + ?Sized) { it }
    fn _6<'own>(it: &'own clu::Float8) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + bytemuck::Zeroable + bytemuck::Pod + std::ops::Deref<Target = [f32; 8]> + std::ops::DerefMut + std::convert::From<[f32; 8]> + std::default::Default + std::cmp::PartialEq + std::fmt::Debug + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu__Half {
    use clu::Half as _;
    fn _1(it: clu::Half) { let clu::Half { .. } = &it;  }
    const fn _2<'own>(a0: u16) -> clu::Half { <clu::Half>::from_bits(a0) }
    const fn _3<'own>(a0: clu::Half) -> u16 { <clu::Half>::to_bits(a0) }
    const fn _4<'own>(a0: f32) -> clu::Half { <clu::Half>::from_f32(a0) }
    const fn _5<'own>(a0: f64) -> clu::Half { <clu::Half>::from_f64(a0) }
    const fn _6<'own>(a0: clu::Half) -> f32 { <clu::Half>::to_f32(a0) }
    const fn _7<'own>(a0: clu::Half) -> f64 { <clu::Half>::to_f64(a0) }
    fn _8<'own>(it: &'own clu::Half) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::default::Default + bytemuck::Zeroable + bytemuck::Pod + std::convert::From<half::f16> + std::cmp::PartialEq + std::cmp::PartialOrd + std::fmt::Debug + std::fmt::Display + ?Sized) { it }
    fn _9<'own>(it: &'own f32) -> &'own (impl std::convert::From<clu::Half> + ?Sized) { it }
    fn _10<'own>(it: &'own f64) -> &'own (impl std::convert::From<clu::Half> + ?Sized) { it }
    fn _11<'own>(it: &'own half::f16) -> &'own (impl std::convert::From<clu::Half> + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu__Half16 {
    use clu::Half16 as _;
    fn _1(it: clu::Half16) { let clu::Half16 { .. } = &it;  }
    const fn _2<'own>(a0: [clu::Half; 16]) -> clu::Half16 { <clu::Half16>::from_array(a0) }
    const fn _3<'own>(a0: clu::Half) -> clu::Half16 { <clu::Half16>::splat(a0) }
    fn _4<'own>(a0: clu::Half16) -> [clu::Half; 16] { <clu::Half16>::to_array(a0) }
    fn _5<'own>(it: &'own [clu::Half; 16]) -> &'own (impl std::convert::From<clu::Half16> + ?Sized) { it }
    fn _6<'own>(it: &'own clu::Half16) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + bytemuck::Zeroable + bytemuck::Pod + std::ops::Deref<Target = [clu::Half; 16]> + std::ops::DerefMut + std::convert::From<[clu::Half; 16]> + std::default::Default + std::cmp::PartialEq + std::fmt::Debug + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu__Half2 {
    use clu::Half2 as _;
    fn _1(it: clu::Half2) { let clu::Half2 { x: f_x, y: f_y } = &it; let _: clu::Half = *f_x; let _: clu::Half = *f_y;  }
    const fn _2<'own>(a0: clu::Half, a1: clu::Half) -> clu::Half2 { <clu::Half2>::new(a0, a1) }
    const fn _3<'own>(a0: [clu::Half; 2]) -> clu::Half2 { <clu::Half2>::from_array(a0) }
    const fn _4<'own>(a0: clu::Half) -> clu::Half2 { <clu::Half2>::splat(a0) }
    fn _5<'own>(a0: clu::Half2) -> [clu::Half; 2] { <clu::Half2>::to_array(a0) }
    fn _6<'own>(it: &'own [clu::Half; 2]) -> &'own (impl std::convert::From<clu::Half2> + ?Sized) { it }
    fn _7<'own>(it: &'own clu::Half2) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + bytemuck::Zeroable + bytemuck::Pod + std::ops::Deref<Target = [clu::Half; 2]> + std::ops::DerefMut + std::convert::From<[clu::Half; 2]> + std::default::Default + std::cmp::PartialEq + std::fmt::Debug + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu__Half3 {
    use clu::Half3 as _;
    fn _1(it: clu::Half3) { let clu::Half3 { x: f_x, y: f_y, z: f_z, .. } = &it; let _: clu::Half = *f_x; let _: clu::Half = *f_y; let _: clu::Half = *f_z;  }
    const fn _2<'own>(a0: clu::Half, a1: clu::Half, a2: clu::Half) -> clu::Half3 { <clu::Half3>::new(a0, a1, a2) }
    const fn _3<'own>(a0: [clu::Half; 3]) -> clu::Half3 { <clu::Half3>::from_array(a0) }
    const fn _4<'own>(a0: clu::Half) -> clu::Half3 { <clu::Half3>::splat(a0) }
    fn _5<'own>(a0: clu::Half3) -> [clu::Half; 3] { <clu::Half3>::to_array(a0) }
    fn _6<'own>(it: &'own [clu::Half; 3]) -> &'own (impl std::convert::From<clu::Half3> + ?Sized) { it }
    fn _7<'own>(it: &'own clu::Half3) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + bytemuck::Zeroable + bytemuck::Pod + std::ops::Deref<Target = [clu::Half; 3]> + std::ops::DerefMut + std::convert::From<[clu::Half; 3]> + std::default::Default + std::cmp::PartialEq + std::fmt::Debug + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu__Half4 {
    use clu::Half4 as _;
    fn _1(it: clu::Half4) { let clu::Half4 { x: f_x, y: f_y, z: f_z, w: f_w } = &it; let _: clu::Half = *f_x; let _: clu::Half = *f_y; let _: clu::Half = *f_z; let _: clu::Half = *f_w;  }
    const fn _2<'own>(a0: clu::Half, a1: clu::Half, a2: clu::Half, a3: clu::Half) -> clu::Half4 { <clu::Half4>::new(a0, a1, a2, a3) }
    const fn _3<'own>(a0: [clu::Half; 4]) -> clu::Half4 { <clu::Half4>::from_array(a0) }
    const fn _4<'own>(a0: clu::Half) -> clu::Half4 { <clu::Half4>::splat(a0) }
    fn _5<'own>(a0: clu::Half4) -> [clu::Half; 4] { <clu::Half4>::to_array(a0) }
    fn _6<'own>(it: &'own [clu::Half; 4]) -> &'own (impl std::convert::From<clu::Half4> + ?Sized) { it }
    fn _7<'own>(it: &'own clu::Half4) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + bytemuck::Zeroable + bytemuck::Pod + std::ops::Deref<Target = [clu::Half; 4]> + std::ops::DerefMut + std::convert::From<[clu::Half; 4]> + std::default::Default + std::cmp::PartialEq + std::fmt::Debug + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu__Half8 {
    use clu::Half8 as _;
    fn _1(it: clu::Half8) { let clu::Half8 { .. } = &it;  }
    const fn _2<'own>(a0: [clu::Half; 8]) -> clu::Half8 { <clu::Half8>::from_array(a0) }
    const fn _3<'own>(a0: clu::Half) -> clu::Half8 { <clu::Half8>::splat(a0) }
    fn _4<'own>(a0: clu::Half8) -> [clu::Half; 8] { <clu::Half8>::to_array(a0) }
    fn _5<'own>(it: &'own [clu::Half; 8]) -> &'own (impl std::convert::From<clu::Half8> + ?Sized) { it }
    fn _6<'own>(it: &'own clu::Half8) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + bytemuck::Zeroable + bytemuck::Pod + std::ops::Deref<Target = [clu::Half; 8]> + std::ops::DerefMut + std::convert::From<[clu::Half; 8]> + std::default::Default + std::cmp::PartialEq + std::fmt::Debug + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu__Image {
    use clu::Image as _;
    fn _1<S: clu::Image>(_: &<S as clu::Image>::Size) {  }
    fn _2<'own>(it: &'own clu::Image1d) -> &'own (impl clu::Image<Size = [usize; 1]> + ?Sized) { it }
    fn _3<'own>(it: &'own clu::Image1dArray) -> &'own (impl clu::Image<Size = [usize; 2]> + ?Sized) { it }
    fn _4<'own>(it: &'own clu::Image1dBuffer) -> &'own (impl clu::Image<Size = [usize; 1]> + ?Sized) { it }
    fn _5<'own>(it: &'own clu::Image2d) -> &'own (impl clu::Image<Size = [usize; 2]> + ?Sized) { it }
    fn _6<'own>(it: &'own clu::Image2dArray) -> &'own (impl clu::Image<Size = [usize; 3]> + ?Sized) { it }
    fn _7<'own>(it: &'own clu::Image2dArrayDepth) -> &'own (impl clu::Image<Size = [usize; 3]> + ?Sized) { it }
    fn _8<'own>(it: &'own clu::Image2dArrayMsaa) -> &'own (impl clu::Image<Size = [usize; 3]> + ?Sized) { it }
    fn _9<'own>(it: &'own clu::Image2dArrayMsaaDepth) -> &'own (impl clu::Image<Size = [usize; 3]> + ?Sized) { it }
    fn _10<'own>(it: &'own clu::Image2dDepth) -> &'own (impl clu::Image<Size = [usize; 2]> + ?Sized) { it }
    fn _11<'own>(it: &'own clu::Image2dMsaa) -> &'own (impl clu::Image<Size = [usize; 2]> + ?Sized) { it }
    fn _12<'own>(it: &'own clu::Image2dMsaaDepth) -> &'own (impl clu::Image<Size = [usize; 2]> + ?Sized) { it }
    fn _13<'own>(it: &'own clu::Image3d) -> &'own (impl clu::Image<Size = [usize; 3]> + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu__Image1d {
    use clu::Image1d as _;
    fn _1(it: clu::Image1d) { let clu::Image1d { .. } = &it;  }
    fn _2<'own, 'it>(a0: &'it clu::Image1d) -> [usize; 1] { <clu::Image1d>::size(a0) }
    fn _3<'own, 'it>(a0: &'it clu::Image1d) -> clu::ImageFormat { <clu::Image1d>::format(a0) }
    unsafe fn _4<'own>(a0: &'_ clu::Context, a1: opencl_sys::cl_mem) -> clu::Result<clu::Image1d> { <clu::Image1d>::from_raw(a0, a1) }
    fn _5<'own, 'it>(a0: &'it clu::Image1d) -> opencl_sys::cl_mem { <clu::Image1d>::as_raw(a0) }
    fn _6<'own>(it: &'own clu::Image1d) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::fmt::Debug + clu::Image<Size = [usize; 1]> + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu__Image1dArray {
    use clu::Image1dArray as _;
    fn _1(it: clu::Image1dArray) { let clu::Image1dArray { .. } = &it;  }
    fn _2<'own, 'it>(a0: &'it clu::Image1dArray) -> [usize; 2] { <clu::Image1dArray>::size(a0) }
    fn _3<'own, 'it>(a0: &'it clu::Image1dArray) -> clu::ImageFormat { <clu::Image1dArray>::format(a0) }
    unsafe fn _4<'own>(a0: &'_ clu::Context, a1: opencl_sys::cl_mem) -> clu::Result<clu::Image1dArray> { <clu::Image1dArray>::from_raw(a0, a1) }
    fn _5<'own, 'it>(a0: &'it clu::Image1dArray) -> opencl_sys::cl_mem { <clu::Image1dArray>::as_raw(a0) }
    fn _6<'own>(it: &'own clu::Image1dArray) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::fmt::Debug + clu::Image<Size = [usize; 2]> + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu__Image1dBuffer {
    use clu::Image1dBuffer as _;
    fn _1(it: clu::Image1dBuffer) { let clu::Image1dBuffer { .. } = &it;  }
    fn _2<'own, 'it>(a0: &'it clu::Image1dBuffer) -> [usize; 1] { <clu::Image1dBuffer>::size(a0) }
    fn _3<'own, 'it>(a0: &'it clu::Image1dBuffer) -> clu::ImageFormat { <clu::Image1dBuffer>::format(a0) }
    fn _4<'own, T>(a0: &'_ clu::Queue, a1: clu::ImageFormat, a2: &'_ clu::Buffer<T>) -> clu::Result<clu::Image1dBuffer> { <clu::Image1dBuffer>::from_buffer::<T>(a0, a1, a2) }
    unsafe fn _5<'own>(a0: &'_ clu::Context, a1: opencl_sys::cl_mem) -> clu::Result<clu::Image1dBuffer> { <clu::Image1dBuffer>::from_raw(a0, a1) }
    fn _6<'own, 'it>(a0: &'it clu::Image1dBuffer) -> opencl_sys::cl_mem { <clu::Image1dBuffer>::as_raw(a0) }
    fn _7<'own>(it: &'own clu::Image1dBuffer) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::fmt::Debug + clu::Image<Size = [usize; 1]> + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu__Image2d {
    use clu::Image2d as _;
    fn _1(it: clu::Image2d) { let clu::Image2d { .. } = &it;  }
    fn _2<'own, 'it>(a0: &'it clu::Image2d) -> [usize; 2] { <clu::Image2d>::size(a0) }
    fn _3<'own, 'it>(a0: &'it clu::Image2d) -> clu::ImageFormat { <clu::Image2d>::format(a0) }
    unsafe fn _4<'own>(a0: &'_ clu::Context, a1: opencl_sys::cl_mem) -> clu::Result<clu::Image2d> { <clu::Image2d>::from_raw(a0, a1) }
    fn _5<'own, 'it>(a0: &'it clu::Image2d) -> opencl_sys::cl_mem { <clu::Image2d>::as_raw(a0) }
    fn _6<'own>(it: &'own clu::Image2d) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::fmt::Debug + clu::Image<Size = [usize; 2]> + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu__Image2dArray {
    use clu::Image2dArray as _;
    fn _1(it: clu::Image2dArray) { let clu::Image2dArray { .. } = &it;  }
    fn _2<'own, 'it>(a0: &'it clu::Image2dArray) -> [usize; 3] { <clu::Image2dArray>::size(a0) }
    fn _3<'own, 'it>(a0: &'it clu::Image2dArray) -> clu::ImageFormat { <clu::Image2dArray>::format(a0) }
    unsafe fn _4<'own>(a0: &'_ clu::Context, a1: opencl_sys::cl_mem) -> clu::Result<clu::Image2dArray> { <clu::Image2dArray>::from_raw(a0, a1) }
    fn _5<'own, 'it>(a0: &'it clu::Image2dArray) -> opencl_sys::cl_mem { <clu::Image2dArray>::as_raw(a0) }
    fn _6<'own>(it: &'own clu::Image2dArray) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::fmt::Debug + clu::Image<Size = [usize; 3]> + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu__Image2dArrayDepth {
    use clu::Image2dArrayDepth as _;
    fn _1(it: clu::Image2dArrayDepth) { let clu::Image2dArrayDepth { .. } = &it;  }
    fn _2<'own, 'it>(a0: &'it clu::Image2dArrayDepth) -> [usize; 3] { <clu::Image2dArrayDepth>::size(a0) }
    fn _3<'own, 'it>(a0: &'it clu::Image2dArrayDepth) -> clu::ImageFormat { <clu::Image2dArrayDepth>::format(a0) }
    unsafe fn _4<'own>(a0: &'_ clu::Context, a1: opencl_sys::cl_mem) -> clu::Result<clu::Image2dArrayDepth> { <clu::Image2dArrayDepth>::from_raw(a0, a1) }
    fn _5<'own, 'it>(a0: &'it clu::Image2dArrayDepth) -> opencl_sys::cl_mem { <clu::Image2dArrayDepth>::as_raw(a0) }
    fn _6<'own>(it: &'own clu::Image2dArrayDepth) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::fmt::Debug + clu::Image<Size = [usize; 3]> + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu__Image2dArrayMsaa {
    use clu::Image2dArrayMsaa as _;
    fn _1(it: clu::Image2dArrayMsaa) { let clu::Image2dArrayMsaa { .. } = &it;  }
    fn _2<'own, 'it>(a0: &'it clu::Image2dArrayMsaa) -> [usize; 3] { <clu::Image2dArrayMsaa>::size(a0) }
    fn _3<'own, 'it>(a0: &'it clu::Image2dArrayMsaa) -> clu::ImageFormat { <clu::Image2dArrayMsaa>::format(a0) }
    unsafe fn _4<'own>(a0: &'_ clu::Context, a1: opencl_sys::cl_mem) -> clu::Result<clu::Image2dArrayMsaa> { <clu::Image2dArrayMsaa>::from_raw(a0, a1) }
    fn _5<'own, 'it>(a0: &'it clu::Image2dArrayMsaa) -> opencl_sys::cl_mem { <clu::Image2dArrayMsaa>::as_raw(a0) }
    fn _6<'own>(it: &'own clu::Image2dArrayMsaa) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::fmt::Debug + clu::Image<Size = [usize; 3]> + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu__Image2dArrayMsaaDepth {
    use clu::Image2dArrayMsaaDepth as _;
    fn _1(it: clu::Image2dArrayMsaaDepth) { let clu::Image2dArrayMsaaDepth { .. } = &it;  }
    fn _2<'own, 'it>(a0: &'it clu::Image2dArrayMsaaDepth) -> [usize; 3] { <clu::Image2dArrayMsaaDepth>::size(a0) }
    fn _3<'own, 'it>(a0: &'it clu::Image2dArrayMsaaDepth) -> clu::ImageFormat { <clu::Image2dArrayMsaaDepth>::format(a0) }
    unsafe fn _4<'own>(a0: &'_ clu::Context, a1: opencl_sys::cl_mem) -> clu::Result<clu::Image2dArrayMsaaDepth> { <clu::Image2dArrayMsaaDepth>::from_raw(a0, a1) }
    fn _5<'own, 'it>(a0: &'it clu::Image2dArrayMsaaDepth) -> opencl_sys::cl_mem { <clu::Image2dArrayMsaaDepth>::as_raw(a0) }
    fn _6<'own>(it: &'own clu::Image2dArrayMsaaDepth) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::fmt::Debug + clu::Image<Size = [usize; 3]> + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu__Image2dDepth {
    use clu::Image2dDepth as _;
    fn _1(it: clu::Image2dDepth) { let clu::Image2dDepth { .. } = &it;  }
    fn _2<'own, 'it>(a0: &'it clu::Image2dDepth) -> [usize; 2] { <clu::Image2dDepth>::size(a0) }
    fn _3<'own, 'it>(a0: &'it clu::Image2dDepth) -> clu::ImageFormat { <clu::Image2dDepth>::format(a0) }
    unsafe fn _4<'own>(a0: &'_ clu::Context, a1: opencl_sys::cl_mem) -> clu::Result<clu::Image2dDepth> { <clu::Image2dDepth>::from_raw(a0, a1) }
    fn _5<'own, 'it>(a0: &'it clu::Image2dDepth) -> opencl_sys::cl_mem { <clu::Image2dDepth>::as_raw(a0) }
    fn _6<'own>(it: &'own clu::Image2dDepth) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::fmt::Debug + clu::Image<Size = [usize; 2]> + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu__Image2dMsaa {
    use clu::Image2dMsaa as _;
    fn _1(it: clu::Image2dMsaa) { let clu::Image2dMsaa { .. } = &it;  }
    fn _2<'own, 'it>(a0: &'it clu::Image2dMsaa) -> [usize; 2] { <clu::Image2dMsaa>::size(a0) }
    fn _3<'own, 'it>(a0: &'it clu::Image2dMsaa) -> clu::ImageFormat { <clu::Image2dMsaa>::format(a0) }
    unsafe fn _4<'own>(a0: &'_ clu::Context, a1: opencl_sys::cl_mem) -> clu::Result<clu::Image2dMsaa> { <clu::Image2dMsaa>::from_raw(a0, a1) }
    fn _5<'own, 'it>(a0: &'it clu::Image2dMsaa) -> opencl_sys::cl_mem { <clu::Image2dMsaa>::as_raw(a0) }
    fn _6<'own>(it: &'own clu::Image2dMsaa) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::fmt::Debug + clu::Image<Size = [usize; 2]> + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu__Image2dMsaaDepth {
    use clu::Image2dMsaaDepth as _;
    fn _1(it: clu::Image2dMsaaDepth) { let clu::Image2dMsaaDepth { .. } = &it;  }
    fn _2<'own, 'it>(a0: &'it clu::Image2dMsaaDepth) -> [usize; 2] { <clu::Image2dMsaaDepth>::size(a0) }
    fn _3<'own, 'it>(a0: &'it clu::Image2dMsaaDepth) -> clu::ImageFormat { <clu::Image2dMsaaDepth>::format(a0) }
    unsafe fn _4<'own>(a0: &'_ clu::Context, a1: opencl_sys::cl_mem) -> clu::Result<clu::Image2dMsaaDepth> { <clu::Image2dMsaaDepth>::from_raw(a0, a1) }
    fn _5<'own, 'it>(a0: &'it clu::Image2dMsaaDepth) -> opencl_sys::cl_mem { <clu::Image2dMsaaDepth>::as_raw(a0) }
    fn _6<'own>(it: &'own clu::Image2dMsaaDepth) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::fmt::Debug + clu::Image<Size = [usize; 2]> + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu__Image3d {
    use clu::Image3d as _;
    fn _1(it: clu::Image3d) { let clu::Image3d { .. } = &it;  }
    fn _2<'own, 'it>(a0: &'it clu::Image3d) -> [usize; 3] { <clu::Image3d>::size(a0) }
    fn _3<'own, 'it>(a0: &'it clu::Image3d) -> clu::ImageFormat { <clu::Image3d>::format(a0) }
    unsafe fn _4<'own>(a0: &'_ clu::Context, a1: opencl_sys::cl_mem) -> clu::Result<clu::Image3d> { <clu::Image3d>::from_raw(a0, a1) }
    fn _5<'own, 'it>(a0: &'it clu::Image3d) -> opencl_sys::cl_mem { <clu::Image3d>::as_raw(a0) }
    fn _6<'own>(it: &'own clu::Image3d) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::fmt::Debug + clu::Image<Size = [usize; 3]> + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu__ImageFormat {
    use clu::ImageFormat as _;
    fn _1(it: clu::ImageFormat) { let clu::ImageFormat { .. } = &it;  }
    const fn _2<'own>() -> clu::ImageFormat { <clu::ImageFormat>::RGBA8 }
    const fn _3<'own>() -> clu::ImageFormat { <clu::ImageFormat>::RGBA_F32 }
    const fn _4<'own>() -> clu::ImageFormat { <clu::ImageFormat>::R_F32 }
    const fn _5<'own>(a0: clu::ChannelOrder, a1: clu::ChannelType) -> clu::ImageFormat { <clu::ImageFormat>::new(a0, a1) }
    fn _6<'own>(a0: clu::ImageFormat) -> clu::ChannelOrder { <clu::ImageFormat>::order(a0) }
    fn _7<'own>(a0: clu::ImageFormat) -> clu::ChannelType { <clu::ImageFormat>::channel_type(a0) }
    fn _8<'own>(a0: clu::ImageFormat) -> usize { <clu::ImageFormat>::pixel_size(a0) }
    fn _9<'own>(it: &'own clu::ImageFormat) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::hash::Hash + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu__Int16 {
    use clu::Int16 as _;
    fn _1(it: clu::Int16) { let clu::Int16 { .. } = &it;  }
    const fn _2<'own>(a0: [i32; 16]) -> clu::Int16 { <clu::Int16>::from_array(a0) }
    const fn _3<'own>(a0: i32) -> clu::Int16 { <clu::Int16>::splat(a0) }
    fn _4<'own>(a0: clu::Int16) -> [i32; 16] { <clu::Int16>::to_array(a0) }
    fn _5<'own>(it: &'own [i32; 16]) -> &'own (impl std::convert::From<clu::Int16> + ?Sized) { it }
    fn _6<'own>(it: &'own clu::Int16) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + bytemuck::Zeroable + bytemuck::Pod + std::ops::Deref<Target = [i32; 16]> + std::ops::DerefMut + std::convert::From<[i32; 16]> + std::default::Default + std::cmp::PartialEq + std::fmt::Debug + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu__Int2 {
    use clu::Int2 as _;
    fn _1(it: clu::Int2) { let clu::Int2 { x: f_x, y: f_y } = &it; let _: i32 = *f_x; let _: i32 = *f_y;  }
    const fn _2<'own>(a0: i32, a1: i32) -> clu::Int2 { <clu::Int2>::new(a0, a1) }
    const fn _3<'own>(a0: [i32; 2]) -> clu::Int2 { <clu::Int2>::from_array(a0) }
    const fn _4<'own>(a0: i32) -> clu::Int2 { <clu::Int2>::splat(a0) }
    fn _5<'own>(a0: clu::Int2) -> [i32; 2] { <clu::Int2>::to_array(a0) }
    fn _6<'own>(it: &'own [i32; 2]) -> &'own (impl std::convert::From<clu::Int2> + ?Sized) { it }
    fn _7<'own>(it: &'own clu::Int2) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + bytemuck::Zeroable + bytemuck::Pod + std::ops::Deref<Target = [i32; 2]> + std::ops::DerefMut + std::convert::From<[i32; 2]> + std::default::Default + std::cmp::PartialEq + std::fmt::Debug + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu__Int3 {
    use clu::Int3 as _;
    fn _1(it: clu::Int3) { let clu::Int3 { x: f_x, y: f_y, z: f_z, .. } = &it; let _: i32 = *f_x; let _: i32 = *f_y; let _: i32 = *f_z;  }
    const fn _2<'own>(a0: i32, a1: i32, a2: i32) -> clu::Int3 { <clu::Int3>::new(a0, a1, a2) }
    const fn _3<'own>(a0: [i32; 3]) -> clu::Int3 { <clu::Int3>::from_array(a0) }
    const fn _4<'own>(a0: i32) -> clu::Int3 { <clu::Int3>::splat(a0) }
    fn _5<'own>(a0: clu::Int3) -> [i32; 3] { <clu::Int3>::to_array(a0) }
    fn _6<'own>(it: &'own [i32; 3]) -> &'own (impl std::convert::From<clu::Int3> + ?Sized) { it }
    fn _7<'own>(it: &'own clu::Int3) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + bytemuck::Zeroable + bytemuck::Pod + std::ops::Deref<Target = [i32; 3]> + std::ops::DerefMut + std::convert::From<[i32; 3]> + std::default::Default + std::cmp::PartialEq + std::fmt::Debug + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu__Int4 {
    use clu::Int4 as _;
    fn _1(it: clu::Int4) { let clu::Int4 { x: f_x, y: f_y, z: f_z, w: f_w } = &it; let _: i32 = *f_x; let _: i32 = *f_y; let _: i32 = *f_z; let _: i32 = *f_w;  }
    const fn _2<'own>(a0: i32, a1: i32, a2: i32, a3: i32) -> clu::Int4 { <clu::Int4>::new(a0, a1, a2, a3) }
    const fn _3<'own>(a0: [i32; 4]) -> clu::Int4 { <clu::Int4>::from_array(a0) }
    const fn _4<'own>(a0: i32) -> clu::Int4 { <clu::Int4>::splat(a0) }
    fn _5<'own>(a0: clu::Int4) -> [i32; 4] { <clu::Int4>::to_array(a0) }
    fn _6<'own>(it: &'own [i32; 4]) -> &'own (impl std::convert::From<clu::Int4> + ?Sized) { it }
    fn _7<'own>(it: &'own clu::Int4) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + bytemuck::Zeroable + bytemuck::Pod + std::ops::Deref<Target = [i32; 4]> + std::ops::DerefMut + std::convert::From<[i32; 4]> + std::default::Default + std::cmp::PartialEq + std::fmt::Debug + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu__Int8 {
    use clu::Int8 as _;
    fn _1(it: clu::Int8) { let clu::Int8 { .. } = &it;  }
    const fn _2<'own>(a0: [i32; 8]) -> clu::Int8 { <clu::Int8>::from_array(a0) }
    const fn _3<'own>(a0: i32) -> clu::Int8 { <clu::Int8>::splat(a0) }
    fn _4<'own>(a0: clu::Int8) -> [i32; 8] { <clu::Int8>::to_array(a0) }
    fn _5<'own>(it: &'own [i32; 8]) -> &'own (impl std::convert::From<clu::Int8> + ?Sized) { it }
    fn _6<'own>(it: &'own clu::Int8) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + bytemuck::Zeroable + bytemuck::Pod + std::ops::Deref<Target = [i32; 8]> + std::ops::DerefMut + std::convert::From<[i32; 8]> + std::default::Default + std::cmp::PartialEq + std::fmt::Debug + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu__Kernel {
    use clu::Kernel as _;
    const fn _1<S: clu::Kernel>() -> &'static clu::ProgramInfo { <S as clu::Kernel>::PROGRAM }
    const fn _2<S: clu::Kernel>() -> usize { <S as clu::Kernel>::INDEX }
    fn _3<'it, S: clu::Kernel>(a0: &'it S, a1: &'_ mut clu::Arguments<'_>) { <S as clu::Kernel>::set_arguments(a0, a1) }
    fn _4<S: clu::Kernel>() -> &'static clu::KernelInfo { <S as clu::Kernel>::info() }
    fn _5<S: clu::Kernel>(a0: &'_ clu::Queue) -> clu::Result<&'_ clu::BuildInfo> { <S as clu::Kernel>::build(a0) }
    fn _6<S: clu::Kernel>(a0: &'_ clu::Queue) -> clu::Result<clu::KernelLimits> { <S as clu::Kernel>::limits(a0) }
    unsafe fn _7<S: clu::Kernel>(a0: S, a1: &'_ clu::Queue, a2: (impl std::convert::Into<clu::Range>)) -> clu::Result<()> { <S as clu::Kernel>::launch(a0, a1, a2) }
    unsafe fn _8<S: clu::Kernel>(a0: S, a1: &'_ clu::Queue, a2: (impl std::convert::Into<clu::Range>), a3: &'_ [&'_ clu::Event]) -> clu::Result<clu::Event> { <S as clu::Kernel>::enqueue(a0, a1, a2, a3) }
    struct Mine<X>(X); impl<X> clu::Kernel for Mine<X> where Self: std::marker::Sized { const PROGRAM: &'static clu::ProgramInfo = panic!(); const INDEX: usize = panic!(); fn set_arguments(self: &'_ Self, a1: &'_ mut clu::Arguments<'_>) { panic!() } }
}

#[rustfmt::skip]
mod of_clu__KernelInfo {
    use clu::KernelInfo as _;
}

#[rustfmt::skip]
mod of_clu__KernelLimits {
    use clu::KernelLimits as _;
    fn _1(it: clu::KernelLimits) { let clu::KernelLimits { max_work_group_size: f_max_work_group_size, preferred_work_group_multiple: f_preferred_work_group_multiple, required_work_group_size: f_required_work_group_size, local_memory: f_local_memory, .. } = &it; let _: usize = *f_max_work_group_size; let _: usize = *f_preferred_work_group_multiple; let _: std::option::Option<[usize; 3]> = *f_required_work_group_size; let _: u64 = *f_local_memory;  }
    fn _2<'own>(it: &'own clu::KernelLimits) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu__Local {
    use clu::Local as _;
    fn _1<T>(it: clu::Local<T>) { let clu::Local { .. } = &it;  }
    const fn _2<'own, T>(a0: usize) -> clu::Local<T> { <clu::Local<T>>::new(a0) }
    const fn _3<'own, 'it, T>(a0: &'it clu::Local<T>) -> usize { <clu::Local<T>>::len(a0) }
    const fn _4<'own, 'it, T>(a0: &'it clu::Local<T>) -> bool { <clu::Local<T>>::is_empty(a0) }
    fn _5<'own, T>(it: &'own clu::Local<T>) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu__LogMessage {
    use clu::LogMessage as _;
}

#[rustfmt::skip]
mod of_clu__LogPosition {
    use clu::LogPosition as _;
}

#[rustfmt::skip]
mod of_clu__LogSeverity {
    use clu::LogSeverity as _;
}

#[rustfmt::skip]
mod of_clu__Long16 {
    use clu::Long16 as _;
    fn _1(it: clu::Long16) { let clu::Long16 { .. } = &it;  }
    const fn _2<'own>(a0: [i64; 16]) -> clu::Long16 { <clu::Long16>::from_array(a0) }
    const fn _3<'own>(a0: i64) -> clu::Long16 { <clu::Long16>::splat(a0) }
    fn _4<'own>(a0: clu::Long16) -> [i64; 16] { <clu::Long16>::to_array(a0) }
    fn _5<'own>(it: &'own [i64; 16]) -> &'own (impl std::convert::From<clu::Long16> + ?Sized) { it }
    fn _6<'own>(it: &'own clu::Long16) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + bytemuck::Zeroable + bytemuck::Pod + std::ops::Deref<Target = [i64; 16]> + std::ops::DerefMut + std::convert::From<[i64; 16]> + std::default::Default + std::cmp::PartialEq + std::fmt::Debug + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu__Long2 {
    use clu::Long2 as _;
    fn _1(it: clu::Long2) { let clu::Long2 { x: f_x, y: f_y } = &it; let _: i64 = *f_x; let _: i64 = *f_y;  }
    const fn _2<'own>(a0: i64, a1: i64) -> clu::Long2 { <clu::Long2>::new(a0, a1) }
    const fn _3<'own>(a0: [i64; 2]) -> clu::Long2 { <clu::Long2>::from_array(a0) }
    const fn _4<'own>(a0: i64) -> clu::Long2 { <clu::Long2>::splat(a0) }
    fn _5<'own>(a0: clu::Long2) -> [i64; 2] { <clu::Long2>::to_array(a0) }
    fn _6<'own>(it: &'own [i64; 2]) -> &'own (impl std::convert::From<clu::Long2> + ?Sized) { it }
    fn _7<'own>(it: &'own clu::Long2) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + bytemuck::Zeroable + bytemuck::Pod + std::ops::Deref<Target = [i64; 2]> + std::ops::DerefMut + std::convert::From<[i64; 2]> + std::default::Default + std::cmp::PartialEq + std::fmt::Debug + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu__Long3 {
    use clu::Long3 as _;
    fn _1(it: clu::Long3) { let clu::Long3 { x: f_x, y: f_y, z: f_z, .. } = &it; let _: i64 = *f_x; let _: i64 = *f_y; let _: i64 = *f_z;  }
    const fn _2<'own>(a0: i64, a1: i64, a2: i64) -> clu::Long3 { <clu::Long3>::new(a0, a1, a2) }
    const fn _3<'own>(a0: [i64; 3]) -> clu::Long3 { <clu::Long3>::from_array(a0) }
    const fn _4<'own>(a0: i64) -> clu::Long3 { <clu::Long3>::splat(a0) }
    fn _5<'own>(a0: clu::Long3) -> [i64; 3] { <clu::Long3>::to_array(a0) }
    fn _6<'own>(it: &'own [i64; 3]) -> &'own (impl std::convert::From<clu::Long3> + ?Sized) { it }
    fn _7<'own>(it: &'own clu::Long3) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + bytemuck::Zeroable + bytemuck::Pod + std::ops::Deref<Target = [i64; 3]> + std::ops::DerefMut + std::convert::From<[i64; 3]> + std::default::Default + std::cmp::PartialEq + std::fmt::Debug + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu__Long4 {
    use clu::Long4 as _;
    fn _1(it: clu::Long4) { let clu::Long4 { x: f_x, y: f_y, z: f_z, w: f_w } = &it; let _: i64 = *f_x; let _: i64 = *f_y; let _: i64 = *f_z; let _: i64 = *f_w;  }
    const fn _2<'own>(a0: i64, a1: i64, a2: i64, a3: i64) -> clu::Long4 { <clu::Long4>::new(a0, a1, a2, a3) }
    const fn _3<'own>(a0: [i64; 4]) -> clu::Long4 { <clu::Long4>::from_array(a0) }
    const fn _4<'own>(a0: i64) -> clu::Long4 { <clu::Long4>::splat(a0) }
    fn _5<'own>(a0: clu::Long4) -> [i64; 4] { <clu::Long4>::to_array(a0) }
    fn _6<'own>(it: &'own [i64; 4]) -> &'own (impl std::convert::From<clu::Long4> + ?Sized) { it }
    fn _7<'own>(it: &'own clu::Long4) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + bytemuck::Zeroable + bytemuck::Pod + std::ops::Deref<Target = [i64; 4]> + std::ops::DerefMut + std::convert::From<[i64; 4]> + std::default::Default + std::cmp::PartialEq + std::fmt::Debug + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu__Long8 {
    use clu::Long8 as _;
    fn _1(it: clu::Long8) { let clu::Long8 { .. } = &it;  }
    const fn _2<'own>(a0: [i64; 8]) -> clu::Long8 { <clu::Long8>::from_array(a0) }
    const fn _3<'own>(a0: i64) -> clu::Long8 { <clu::Long8>::splat(a0) }
    fn _4<'own>(a0: clu::Long8) -> [i64; 8] { <clu::Long8>::to_array(a0) }
    fn _5<'own>(it: &'own [i64; 8]) -> &'own (impl std::convert::From<clu::Long8> + ?Sized) { it }
    fn _6<'own>(it: &'own clu::Long8) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + bytemuck::Zeroable + bytemuck::Pod + std::ops::Deref<Target = [i64; 8]> + std::ops::DerefMut + std::convert::From<[i64; 8]> + std::default::Default + std::cmp::PartialEq + std::fmt::Debug + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu__Mapping {
    use clu::Mapping as _;
    fn _1<'a, T>(it: clu::Mapping<'a, T>) { let clu::Mapping { .. } = &it;  }
    fn _2<'own, T>(a0: clu::Mapping<'own, T>) -> clu::Result<clu::Event> { <clu::Mapping<'own, T>>::unmap(a0) }
    fn _3<'a, 'own, T>(it: &'own clu::Mapping<'a, T>) -> &'own (impl std::marker::Unpin + ?Sized) { it }
    fn _4<'a, 'own, T>(it: &'own clu::Mapping<'a, T>) -> &'own (impl std::panic::UnwindSafe + std::panic::RefUnwindSafe + ?Sized) where T: std::panic::RefUnwindSafe { it }
    fn _5<'own, T>(it: &'own clu::Mapping<'own, T>) -> &'own (impl std::ops::Deref<Target = [T]> + ?Sized) { it }
    fn _6<'own, T: std::fmt::Debug>(it: &'own clu::Mapping<'own, T>) -> &'own (impl std::fmt::Debug + ?Sized) { it }
    fn _7<'own, T: std::marker::Send + std::marker::Sync>(it: &'own clu::Mapping<'own, T>) -> &'own (impl std::marker::Send + ?Sized) { it }
    fn _8<'own, T: std::marker::Sync>(it: &'own clu::Mapping<'own, T>) -> &'own (impl std::marker::Sync + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu__MappingMut {
    use clu::MappingMut as _;
    fn _1<'a, T>(it: clu::MappingMut<'a, T>) { let clu::MappingMut { .. } = &it;  }
    fn _2<'own, T>(a0: clu::MappingMut<'own, T>) -> clu::Result<clu::Event> { <clu::MappingMut<'own, T>>::unmap(a0) }
    fn _3<'a, 'own, T>(it: &'own clu::MappingMut<'a, T>) -> &'own (impl std::marker::Unpin + ?Sized) { it }
    fn _4<'a, 'own, T>(it: &'own clu::MappingMut<'a, T>) -> &'own (impl std::marker::Send + ?Sized) where T: std::marker::Send + std::marker::Sync { it }
    fn _5<'a, 'own, T>(it: &'own clu::MappingMut<'a, T>) -> &'own (impl std::marker::Sync + ?Sized) where T: std::marker::Sync { it }
    fn _6<'a, 'own, T>(it: &'own clu::MappingMut<'a, T>) -> &'own (impl std::panic::RefUnwindSafe + ?Sized) where T: std::panic::RefUnwindSafe { it }
    fn _7<'own, T>(it: &'own clu::MappingMut<'own, T>) -> &'own (impl std::ops::Deref<Target = [T]> + std::ops::DerefMut + ?Sized) { it }
    fn _8<'own, T: std::fmt::Debug>(it: &'own clu::MappingMut<'own, T>) -> &'own (impl std::fmt::Debug + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu__Origin {
    use clu::Origin as _;
}

#[rustfmt::skip]
mod of_clu__ParameterInfo {
    use clu::ParameterInfo as _;
}

#[rustfmt::skip]
mod of_clu__ParameterKind {
    use clu::ParameterKind as _;
}

#[rustfmt::skip]
mod of_clu__Pipe {
    use clu::Pipe as _;
    fn _1<T>(it: clu::Pipe<T>) { let clu::Pipe { .. } = &it;  }
    unsafe fn _2<'own, T>(a0: &'_ clu::Context, a1: opencl_sys::cl_mem) -> clu::Result<clu::Pipe<T>> where T: bytemuck::Pod { <clu::Pipe<T>>::from_raw(a0, a1) }
    fn _3<'own, 'it, T>(a0: &'it clu::Pipe<T>) -> opencl_sys::cl_mem { <clu::Pipe<T>>::as_raw(a0) }
    fn _4<'own, 'it, T>(a0: &'it clu::Pipe<T>) -> usize { <clu::Pipe<T>>::capacity(a0) }
    fn _5<'own, T>(it: &'own clu::Pipe<T>) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu__Pod {
    use clu::Pod as _;
}

#[rustfmt::skip]
mod of_clu__Profile {
    use clu::Profile as _;
    fn _1(it: clu::Profile) { let clu::Profile { queued: f_queued, submitted: f_submitted, started: f_started, ended: f_ended, .. } = &it; let _: std::time::Duration = *f_queued; let _: std::time::Duration = *f_submitted; let _: std::time::Duration = *f_started; let _: std::time::Duration = *f_ended;  }
    fn _2<'own>(it: &'own clu::Profile) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu__ProgramInfo {
    use clu::ProgramInfo as _;
}

#[rustfmt::skip]
mod of_clu__Queue {
    use clu::Queue as _;
    fn _1(it: clu::Queue) { let clu::Queue { .. } = &it;  }
    fn _2<'own, 'it>(a0: &'it clu::Queue, a1: clu::Coordinates, a2: clu::Addressing, a3: clu::Filter) -> clu::Result<clu::Sampler> { <clu::Queue>::sampler(a0, a1, a2, a3) }
    fn _3<'own, 'it, I: clu::Image>(a0: &'it clu::Queue) -> clu::Result<std::vec::Vec<clu::ImageFormat>> { <clu::Queue>::image_formats::<I>(a0) }
    fn _4<'own, 'it, I: clu::Image>(a0: &'it clu::Queue, a1: clu::ImageFormat, a2: <I as clu::Image>::Size) -> clu::Result<I> { <clu::Queue>::image::<I>(a0, a1, a2) }
    fn _5<'own, 'it, I: clu::Image>(a0: &'it clu::Queue, a1: clu::ImageFormat, a2: <I as clu::Image>::Size, a3: &'_ [(impl bytemuck::Pod)]) -> clu::Result<I> { <clu::Queue>::upload_image::<I>(a0, a1, a2, a3) }
    fn _6<'own, 'it, P: bytemuck::Pod>(a0: &'it clu::Queue, a1: &'_ (impl clu::Image)) -> clu::Result<std::vec::Vec<P>> { <clu::Queue>::download_image::<P>(a0, a1) }
    fn _7<'own, 'it, I: clu::Image>(a0: &'it clu::Queue, a1: &'_ I, a2: <I as clu::Image>::Size, a3: <I as clu::Image>::Size, a4: &'_ mut [(impl bytemuck::Pod)]) -> clu::Result<()> { <clu::Queue>::read_image::<I>(a0, a1, a2, a3, a4) }
    fn _8<'own, 'it, I: clu::Image>(a0: &'it clu::Queue, a1: &'_ mut I, a2: <I as clu::Image>::Size, a3: <I as clu::Image>::Size, a4: &'_ [(impl bytemuck::Pod)]) -> clu::Result<()> { <clu::Queue>::write_image::<I>(a0, a1, a2, a3, a4) }
    fn _9<'own, 'it, I: clu::Image>(a0: &'it clu::Queue, a1: &'_ I, a2: <I as clu::Image>::Size, a3: <I as clu::Image>::Size, a4: &'_ mut I, a5: <I as clu::Image>::Size) -> clu::Result<clu::Event> { <clu::Queue>::copy_image::<I>(a0, a1, a2, a3, a4, a5) }
    unsafe fn _10<'own>(a0: &'_ clu::Context, a1: opencl_sys::cl_command_queue) -> clu::Result<clu::Queue> { <clu::Queue>::from_raw(a0, a1) }
    fn _11<'own, 'it>(a0: &'it clu::Queue) -> opencl_sys::cl_command_queue { <clu::Queue>::as_raw(a0) }
    fn _12<'own, 'it, T: bytemuck::Pod>(a0: &'it clu::Queue, a1: &'_ clu::Buffer<T>, a2: usize, a3: std::vec::Vec<T>) -> clu::Result<clu::Transfer<T>> { <clu::Queue>::start_read::<T>(a0, a1, a2, a3) }
    fn _13<'own, 'it, T: bytemuck::Pod>(a0: &'it clu::Queue, a1: &'_ mut clu::Buffer<T>, a2: usize, a3: std::vec::Vec<T>) -> clu::Result<clu::Transfer<T>> { <clu::Queue>::start_write::<T>(a0, a1, a2, a3) }
    fn _14<'own, 'it, T: bytemuck::Pod>(a0: &'it clu::Queue, a1: &'_ mut clu::Buffer<T>, a2: (impl std::ops::RangeBounds<usize>), a3: T) -> clu::Result<clu::Event> { <clu::Queue>::fill::<T>(a0, a1, a2, a3) }
    fn _15<'own, 'a, 'it, T: bytemuck::Pod>(a0: &'it clu::Queue, a1: &'a clu::Buffer<T>, a2: (impl std::ops::RangeBounds<usize>)) -> clu::Result<clu::Mapping<'a, T>> { <clu::Queue>::map::<T>(a0, a1, a2) }
    fn _16<'own, 'a, 'it, T: bytemuck::Pod>(a0: &'it clu::Queue, a1: &'a mut clu::Buffer<T>, a2: (impl std::ops::RangeBounds<usize>)) -> clu::Result<clu::MappingMut<'a, T>> { <clu::Queue>::map_mut::<T>(a0, a1, a2) }
    fn _17<'own, 'it, T: bytemuck::Pod>(a0: &'it clu::Queue, a1: usize) -> clu::Result<clu::Pipe<T>> { <clu::Queue>::pipe::<T>(a0, a1) }
    fn _18<'own, 'it, T: bytemuck::Pod>(a0: &'it clu::Queue, a1: &'_ [T]) -> clu::Result<clu::Buffer<T>> { <clu::Queue>::upload::<T>(a0, a1) }
    fn _19<'own, 'it, T: bytemuck::Pod>(a0: &'it clu::Queue, a1: usize) -> clu::Result<clu::Buffer<T>> { <clu::Queue>::zeros::<T>(a0, a1) }
    fn _20<'own, 'it, T: bytemuck::Pod>(a0: &'it clu::Queue, a1: usize) -> clu::Result<clu::Buffer<T>> { <clu::Queue>::pinned_zeros::<T>(a0, a1) }
    fn _21<'own, 'it, T: bytemuck::Pod>(a0: &'it clu::Queue, a1: &'_ clu::Buffer<T>) -> clu::Result<std::vec::Vec<T>> { <clu::Queue>::download::<T>(a0, a1) }
    fn _22<'own, 'it, T: bytemuck::Pod>(a0: &'it clu::Queue, a1: &'_ clu::Buffer<T>, a2: usize, a3: &'_ mut [T]) -> clu::Result<()> { <clu::Queue>::read::<T>(a0, a1, a2, a3) }
    fn _23<'own, 'it, T: bytemuck::Pod>(a0: &'it clu::Queue, a1: &'_ mut clu::Buffer<T>, a2: usize, a3: &'_ [T]) -> clu::Result<()> { <clu::Queue>::write::<T>(a0, a1, a2, a3) }
    fn _24<'own, 'it, T: bytemuck::Pod>(a0: &'it clu::Queue, a1: &'_ clu::Buffer<T>, a2: (impl std::ops::RangeBounds<usize>), a3: &'_ mut clu::Buffer<T>, a4: usize) -> clu::Result<clu::Event> { <clu::Queue>::copy::<T>(a0, a1, a2, a3, a4) }
    fn _25<'own>() -> clu::Result<clu::Queue> { <clu::Queue>::new() }
    fn _26<'own>(a0: &'_ clu::Device) -> clu::Result<clu::Queue> { <clu::Queue>::for_device(a0) }
    fn _27<'own>(a0: &'_ clu::Context, a1: &'_ clu::Device) -> clu::Result<clu::Queue> { <clu::Queue>::in_context(a0, a1) }
    fn _28<'own, 'it>(a0: &'it clu::Queue) -> clu::Result<clu::Queue> { <clu::Queue>::sibling(a0) }
    fn _29<'own, 'it>(a0: &'it clu::Queue) -> clu::Result<clu::Queue> { <clu::Queue>::with_profiling(a0) }
    fn _30<'own, 'it>(a0: &'it clu::Queue, a1: &'_ str) -> clu::Queue { <clu::Queue>::with_build_options(a0, a1) }
    fn _31<'own, 'it>(a0: &'it clu::Queue) -> &'it clu::Context { <clu::Queue>::context(a0) }
    fn _32<'own, 'it>(a0: &'it clu::Queue) -> &'it clu::Device { <clu::Queue>::device(a0) }
    fn _33<'own, 'it>(a0: &'it clu::Queue) -> clu::Result<()> { <clu::Queue>::flush(a0) }
    fn _34<'own, 'it>(a0: &'it clu::Queue) -> clu::Result<()> { <clu::Queue>::finish(a0) }
    fn _35<'own, 'it>(a0: &'it clu::Queue) -> clu::Result<clu::Event> { <clu::Queue>::marker(a0) }
    fn _36<'own, 'it>(a0: &'it clu::Queue, a1: &'_ [&'_ clu::Event]) -> clu::Result<clu::Event> { <clu::Queue>::wait_for(a0, a1) }
    fn _37<'own, 'it>(a0: &'it clu::Queue) -> clu::Result<clu::DeviceQueue> { <clu::Queue>::device_queue(a0) }
    fn _38<'own, 'it>(a0: &'it clu::Queue) -> clu::Result<clu::DeviceQueue> { <clu::Queue>::default_device_queue(a0) }
    fn _39<'own>(it: &'own clu::Queue) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu__Range {
    use clu::Range as _;
    fn _1(it: clu::Range) { let clu::Range { .. } = &it;  }
    fn _2<'own>(a0: (impl std::convert::Into<clu::Extent>)) -> clu::Range { <clu::Range>::new(a0) }
    fn _3<'own>(a0: clu::Range, a1: (impl std::convert::Into<clu::Extent>)) -> clu::Range { <clu::Range>::local(a0, a1) }
    fn _4<'own>(a0: clu::Range, a1: (impl std::convert::Into<clu::Extent>)) -> clu::Range { <clu::Range>::offset(a0, a1) }
    fn _5<'own>(a0: clu::Range) -> clu::Range { <clu::Range>::round_up(a0) }
    fn _6<'own>(it: &'own clu::Range) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::convert::From<usize> + std::convert::From<[usize; 1]> + std::convert::From<[usize; 2]> + std::convert::From<[usize; 3]> + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::hash::Hash + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu__Result {
    use clu::Result as _;
}

#[rustfmt::skip]
mod of_clu__Sampler {
    use clu::Sampler as _;
    fn _1(it: clu::Sampler) { let clu::Sampler { .. } = &it;  }
    unsafe fn _2<'own>(a0: &'_ clu::Context, a1: opencl_sys::cl_sampler) -> clu::Result<clu::Sampler> { <clu::Sampler>::from_raw(a0, a1) }
    fn _3<'own, 'it>(a0: &'it clu::Sampler) -> opencl_sys::cl_sampler { <clu::Sampler>::as_raw(a0) }
    fn _4<'own>(it: &'own clu::Sampler) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu__Short16 {
    use clu::Short16 as _;
    fn _1(it: clu::Short16) { let clu::Short16 { .. } = &it;  }
    const fn _2<'own>(a0: [i16; 16]) -> clu::Short16 { <clu::Short16>::from_array(a0) }
    const fn _3<'own>(a0: i16) -> clu::Short16 { <clu::Short16>::splat(a0) }
    fn _4<'own>(a0: clu::Short16) -> [i16; 16] { <clu::Short16>::to_array(a0) }
    fn _5<'own>(it: &'own [i16; 16]) -> &'own (impl std::convert::From<clu::Short16> + ?Sized) { it }
    fn _6<'own>(it: &'own clu::Short16) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + bytemuck::Zeroable + bytemuck::Pod + std::ops::Deref<Target = [i16; 16]> + std::ops::DerefMut + std::convert::From<[i16; 16]> + std::default::Default + std::cmp::PartialEq + std::fmt::Debug + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu__Short2 {
    use clu::Short2 as _;
    fn _1(it: clu::Short2) { let clu::Short2 { x: f_x, y: f_y } = &it; let _: i16 = *f_x; let _: i16 = *f_y;  }
    const fn _2<'own>(a0: i16, a1: i16) -> clu::Short2 { <clu::Short2>::new(a0, a1) }
    const fn _3<'own>(a0: [i16; 2]) -> clu::Short2 { <clu::Short2>::from_array(a0) }
    const fn _4<'own>(a0: i16) -> clu::Short2 { <clu::Short2>::splat(a0) }
    fn _5<'own>(a0: clu::Short2) -> [i16; 2] { <clu::Short2>::to_array(a0) }
    fn _6<'own>(it: &'own [i16; 2]) -> &'own (impl std::convert::From<clu::Short2> + ?Sized) { it }
    fn _7<'own>(it: &'own clu::Short2) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + bytemuck::Zeroable + bytemuck::Pod + std::ops::Deref<Target = [i16; 2]> + std::ops::DerefMut + std::convert::From<[i16; 2]> + std::default::Default + std::cmp::PartialEq + std::fmt::Debug + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu__Short3 {
    use clu::Short3 as _;
    fn _1(it: clu::Short3) { let clu::Short3 { x: f_x, y: f_y, z: f_z, .. } = &it; let _: i16 = *f_x; let _: i16 = *f_y; let _: i16 = *f_z;  }
    const fn _2<'own>(a0: i16, a1: i16, a2: i16) -> clu::Short3 { <clu::Short3>::new(a0, a1, a2) }
    const fn _3<'own>(a0: [i16; 3]) -> clu::Short3 { <clu::Short3>::from_array(a0) }
    const fn _4<'own>(a0: i16) -> clu::Short3 { <clu::Short3>::splat(a0) }
    fn _5<'own>(a0: clu::Short3) -> [i16; 3] { <clu::Short3>::to_array(a0) }
    fn _6<'own>(it: &'own [i16; 3]) -> &'own (impl std::convert::From<clu::Short3> + ?Sized) { it }
    fn _7<'own>(it: &'own clu::Short3) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + bytemuck::Zeroable + bytemuck::Pod + std::ops::Deref<Target = [i16; 3]> + std::ops::DerefMut + std::convert::From<[i16; 3]> + std::default::Default + std::cmp::PartialEq + std::fmt::Debug + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu__Short4 {
    use clu::Short4 as _;
    fn _1(it: clu::Short4) { let clu::Short4 { x: f_x, y: f_y, z: f_z, w: f_w } = &it; let _: i16 = *f_x; let _: i16 = *f_y; let _: i16 = *f_z; let _: i16 = *f_w;  }
    const fn _2<'own>(a0: i16, a1: i16, a2: i16, a3: i16) -> clu::Short4 { <clu::Short4>::new(a0, a1, a2, a3) }
    const fn _3<'own>(a0: [i16; 4]) -> clu::Short4 { <clu::Short4>::from_array(a0) }
    const fn _4<'own>(a0: i16) -> clu::Short4 { <clu::Short4>::splat(a0) }
    fn _5<'own>(a0: clu::Short4) -> [i16; 4] { <clu::Short4>::to_array(a0) }
    fn _6<'own>(it: &'own [i16; 4]) -> &'own (impl std::convert::From<clu::Short4> + ?Sized) { it }
    fn _7<'own>(it: &'own clu::Short4) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + bytemuck::Zeroable + bytemuck::Pod + std::ops::Deref<Target = [i16; 4]> + std::ops::DerefMut + std::convert::From<[i16; 4]> + std::default::Default + std::cmp::PartialEq + std::fmt::Debug + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu__Short8 {
    use clu::Short8 as _;
    fn _1(it: clu::Short8) { let clu::Short8 { .. } = &it;  }
    const fn _2<'own>(a0: [i16; 8]) -> clu::Short8 { <clu::Short8>::from_array(a0) }
    const fn _3<'own>(a0: i16) -> clu::Short8 { <clu::Short8>::splat(a0) }
    fn _4<'own>(a0: clu::Short8) -> [i16; 8] { <clu::Short8>::to_array(a0) }
    fn _5<'own>(it: &'own [i16; 8]) -> &'own (impl std::convert::From<clu::Short8> + ?Sized) { it }
    fn _6<'own>(it: &'own clu::Short8) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + bytemuck::Zeroable + bytemuck::Pod + std::ops::Deref<Target = [i16; 8]> + std::ops::DerefMut + std::convert::From<[i16; 8]> + std::default::Default + std::cmp::PartialEq + std::fmt::Debug + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu__Transfer {
    use clu::Transfer as _;
    fn _1<T>(it: clu::Transfer<T>) { let clu::Transfer { .. } = &it;  }
    fn _2<'own, 'it, T>(a0: &'it clu::Transfer<T>) -> &'it clu::Event { <clu::Transfer<T>>::event(a0) }
    fn _3<'own, T>(a0: clu::Transfer<T>) -> clu::Result<std::vec::Vec<T>> { <clu::Transfer<T>>::wait(a0) }
    fn _4<'own, T>(it: &'own clu::Transfer<T>) -> &'own (impl std::fmt::Debug + ?Sized) { it }
    fn _5<'own, T>(it: &'own clu::Transfer<T>) -> &'own (impl std::marker::Send + ?Sized) where T: std::marker::Send { it }
    fn _6<'own, T>(it: &'own clu::Transfer<T>) -> &'own (impl std::marker::Sync + ?Sized) where T: std::marker::Sync { it }
    fn _7<'own, T>(it: &'own clu::Transfer<T>) -> &'own (impl std::marker::Unpin + ?Sized) where T: std::marker::Unpin { it }
    fn _8<'own, T>(it: &'own clu::Transfer<T>) -> &'own (impl std::panic::RefUnwindSafe + ?Sized) where T: std::panic::RefUnwindSafe { it }
    fn _9<'own, T>(it: &'own clu::Transfer<T>) -> &'own (impl std::panic::UnwindSafe + ?Sized) where T: std::panic::UnwindSafe { it }
}

#[rustfmt::skip]
mod of_clu__Uchar16 {
    use clu::Uchar16 as _;
    fn _1(it: clu::Uchar16) { let clu::Uchar16 { .. } = &it;  }
    const fn _2<'own>(a0: [u8; 16]) -> clu::Uchar16 { <clu::Uchar16>::from_array(a0) }
    const fn _3<'own>(a0: u8) -> clu::Uchar16 { <clu::Uchar16>::splat(a0) }
    fn _4<'own>(a0: clu::Uchar16) -> [u8; 16] { <clu::Uchar16>::to_array(a0) }
    fn _5<'own>(it: &'own [u8; 16]) -> &'own (impl std::convert::From<clu::Uchar16> + ?Sized) { it }
    fn _6<'own>(it: &'own clu::Uchar16) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + bytemuck::Zeroable + bytemuck::Pod + std::ops::Deref<Target = [u8; 16]> + std::ops::DerefMut + std::convert::From<[u8; 16]> + std::default::Default + std::cmp::PartialEq + std::fmt::Debug + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu__Uchar2 {
    use clu::Uchar2 as _;
    fn _1(it: clu::Uchar2) { let clu::Uchar2 { x: f_x, y: f_y } = &it; let _: u8 = *f_x; let _: u8 = *f_y;  }
    const fn _2<'own>(a0: u8, a1: u8) -> clu::Uchar2 { <clu::Uchar2>::new(a0, a1) }
    const fn _3<'own>(a0: [u8; 2]) -> clu::Uchar2 { <clu::Uchar2>::from_array(a0) }
    const fn _4<'own>(a0: u8) -> clu::Uchar2 { <clu::Uchar2>::splat(a0) }
    fn _5<'own>(a0: clu::Uchar2) -> [u8; 2] { <clu::Uchar2>::to_array(a0) }
    fn _6<'own>(it: &'own [u8; 2]) -> &'own (impl std::convert::From<clu::Uchar2> + ?Sized) { it }
    fn _7<'own>(it: &'own clu::Uchar2) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + bytemuck::Zeroable + bytemuck::Pod + std::ops::Deref<Target = [u8; 2]> + std::ops::DerefMut + std::convert::From<[u8; 2]> + std::default::Default + std::cmp::PartialEq + std::fmt::Debug + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu__Uchar3 {
    use clu::Uchar3 as _;
    fn _1(it: clu::Uchar3) { let clu::Uchar3 { x: f_x, y: f_y, z: f_z, .. } = &it; let _: u8 = *f_x; let _: u8 = *f_y; let _: u8 = *f_z;  }
    const fn _2<'own>(a0: u8, a1: u8, a2: u8) -> clu::Uchar3 { <clu::Uchar3>::new(a0, a1, a2) }
    const fn _3<'own>(a0: [u8; 3]) -> clu::Uchar3 { <clu::Uchar3>::from_array(a0) }
    const fn _4<'own>(a0: u8) -> clu::Uchar3 { <clu::Uchar3>::splat(a0) }
    fn _5<'own>(a0: clu::Uchar3) -> [u8; 3] { <clu::Uchar3>::to_array(a0) }
    fn _6<'own>(it: &'own [u8; 3]) -> &'own (impl std::convert::From<clu::Uchar3> + ?Sized) { it }
    fn _7<'own>(it: &'own clu::Uchar3) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + bytemuck::Zeroable + bytemuck::Pod + std::ops::Deref<Target = [u8; 3]> + std::ops::DerefMut + std::convert::From<[u8; 3]> + std::default::Default + std::cmp::PartialEq + std::fmt::Debug + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu__Uchar4 {
    use clu::Uchar4 as _;
    fn _1(it: clu::Uchar4) { let clu::Uchar4 { x: f_x, y: f_y, z: f_z, w: f_w } = &it; let _: u8 = *f_x; let _: u8 = *f_y; let _: u8 = *f_z; let _: u8 = *f_w;  }
    const fn _2<'own>(a0: u8, a1: u8, a2: u8, a3: u8) -> clu::Uchar4 { <clu::Uchar4>::new(a0, a1, a2, a3) }
    const fn _3<'own>(a0: [u8; 4]) -> clu::Uchar4 { <clu::Uchar4>::from_array(a0) }
    const fn _4<'own>(a0: u8) -> clu::Uchar4 { <clu::Uchar4>::splat(a0) }
    fn _5<'own>(a0: clu::Uchar4) -> [u8; 4] { <clu::Uchar4>::to_array(a0) }
    fn _6<'own>(it: &'own [u8; 4]) -> &'own (impl std::convert::From<clu::Uchar4> + ?Sized) { it }
    fn _7<'own>(it: &'own clu::Uchar4) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + bytemuck::Zeroable + bytemuck::Pod + std::ops::Deref<Target = [u8; 4]> + std::ops::DerefMut + std::convert::From<[u8; 4]> + std::default::Default + std::cmp::PartialEq + std::fmt::Debug + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu__Uchar8 {
    use clu::Uchar8 as _;
    fn _1(it: clu::Uchar8) { let clu::Uchar8 { .. } = &it;  }
    const fn _2<'own>(a0: [u8; 8]) -> clu::Uchar8 { <clu::Uchar8>::from_array(a0) }
    const fn _3<'own>(a0: u8) -> clu::Uchar8 { <clu::Uchar8>::splat(a0) }
    fn _4<'own>(a0: clu::Uchar8) -> [u8; 8] { <clu::Uchar8>::to_array(a0) }
    fn _5<'own>(it: &'own [u8; 8]) -> &'own (impl std::convert::From<clu::Uchar8> + ?Sized) { it }
    fn _6<'own>(it: &'own clu::Uchar8) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + bytemuck::Zeroable + bytemuck::Pod + std::ops::Deref<Target = [u8; 8]> + std::ops::DerefMut + std::convert::From<[u8; 8]> + std::default::Default + std::cmp::PartialEq + std::fmt::Debug + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu__Uint16 {
    use clu::Uint16 as _;
    fn _1(it: clu::Uint16) { let clu::Uint16 { .. } = &it;  }
    const fn _2<'own>(a0: [u32; 16]) -> clu::Uint16 { <clu::Uint16>::from_array(a0) }
    const fn _3<'own>(a0: u32) -> clu::Uint16 { <clu::Uint16>::splat(a0) }
    fn _4<'own>(a0: clu::Uint16) -> [u32; 16] { <clu::Uint16>::to_array(a0) }
    fn _5<'own>(it: &'own [u32; 16]) -> &'own (impl std::convert::From<clu::Uint16> + ?Sized) { it }
    fn _6<'own>(it: &'own clu::Uint16) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + bytemuck::Zeroable + bytemuck::Pod + std::ops::Deref<Target = [u32; 16]> + std::ops::DerefMut + std::convert::From<[u32; 16]> + std::default::Default + std::cmp::PartialEq + std::fmt::Debug + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu__Uint2 {
    use clu::Uint2 as _;
    fn _1(it: clu::Uint2) { let clu::Uint2 { x: f_x, y: f_y } = &it; let _: u32 = *f_x; let _: u32 = *f_y;  }
    const fn _2<'own>(a0: u32, a1: u32) -> clu::Uint2 { <clu::Uint2>::new(a0, a1) }
    const fn _3<'own>(a0: [u32; 2]) -> clu::Uint2 { <clu::Uint2>::from_array(a0) }
    const fn _4<'own>(a0: u32) -> clu::Uint2 { <clu::Uint2>::splat(a0) }
    fn _5<'own>(a0: clu::Uint2) -> [u32; 2] { <clu::Uint2>::to_array(a0) }
    fn _6<'own>(it: &'own [u32; 2]) -> &'own (impl std::convert::From<clu::Uint2> + ?Sized) { it }
    fn _7<'own>(it: &'own clu::Uint2) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + bytemuck::Zeroable + bytemuck::Pod + std::ops::Deref<Target = [u32; 2]> + std::ops::DerefMut + std::convert::From<[u32; 2]> + std::default::Default + std::cmp::PartialEq + std::fmt::Debug + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu__Uint3 {
    use clu::Uint3 as _;
    fn _1(it: clu::Uint3) { let clu::Uint3 { x: f_x, y: f_y, z: f_z, .. } = &it; let _: u32 = *f_x; let _: u32 = *f_y; let _: u32 = *f_z;  }
    const fn _2<'own>(a0: u32, a1: u32, a2: u32) -> clu::Uint3 { <clu::Uint3>::new(a0, a1, a2) }
    const fn _3<'own>(a0: [u32; 3]) -> clu::Uint3 { <clu::Uint3>::from_array(a0) }
    const fn _4<'own>(a0: u32) -> clu::Uint3 { <clu::Uint3>::splat(a0) }
    fn _5<'own>(a0: clu::Uint3) -> [u32; 3] { <clu::Uint3>::to_array(a0) }
    fn _6<'own>(it: &'own [u32; 3]) -> &'own (impl std::convert::From<clu::Uint3> + ?Sized) { it }
    fn _7<'own>(it: &'own clu::Uint3) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + bytemuck::Zeroable + bytemuck::Pod + std::ops::Deref<Target = [u32; 3]> + std::ops::DerefMut + std::convert::From<[u32; 3]> + std::default::Default + std::cmp::PartialEq + std::fmt::Debug + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu__Uint4 {
    use clu::Uint4 as _;
    fn _1(it: clu::Uint4) { let clu::Uint4 { x: f_x, y: f_y, z: f_z, w: f_w } = &it; let _: u32 = *f_x; let _: u32 = *f_y; let _: u32 = *f_z; let _: u32 = *f_w;  }
    const fn _2<'own>(a0: u32, a1: u32, a2: u32, a3: u32) -> clu::Uint4 { <clu::Uint4>::new(a0, a1, a2, a3) }
    const fn _3<'own>(a0: [u32; 4]) -> clu::Uint4 { <clu::Uint4>::from_array(a0) }
    const fn _4<'own>(a0: u32) -> clu::Uint4 { <clu::Uint4>::splat(a0) }
    fn _5<'own>(a0: clu::Uint4) -> [u32; 4] { <clu::Uint4>::to_array(a0) }
    fn _6<'own>(it: &'own [u32; 4]) -> &'own (impl std::convert::From<clu::Uint4> + ?Sized) { it }
    fn _7<'own>(it: &'own clu::Uint4) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + bytemuck::Zeroable + bytemuck::Pod + std::ops::Deref<Target = [u32; 4]> + std::ops::DerefMut + std::convert::From<[u32; 4]> + std::default::Default + std::cmp::PartialEq + std::fmt::Debug + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu__Uint8 {
    use clu::Uint8 as _;
    fn _1(it: clu::Uint8) { let clu::Uint8 { .. } = &it;  }
    const fn _2<'own>(a0: [u32; 8]) -> clu::Uint8 { <clu::Uint8>::from_array(a0) }
    const fn _3<'own>(a0: u32) -> clu::Uint8 { <clu::Uint8>::splat(a0) }
    fn _4<'own>(a0: clu::Uint8) -> [u32; 8] { <clu::Uint8>::to_array(a0) }
    fn _5<'own>(it: &'own [u32; 8]) -> &'own (impl std::convert::From<clu::Uint8> + ?Sized) { it }
    fn _6<'own>(it: &'own clu::Uint8) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + bytemuck::Zeroable + bytemuck::Pod + std::ops::Deref<Target = [u32; 8]> + std::ops::DerefMut + std::convert::From<[u32; 8]> + std::default::Default + std::cmp::PartialEq + std::fmt::Debug + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu__Ulong16 {
    use clu::Ulong16 as _;
    fn _1(it: clu::Ulong16) { let clu::Ulong16 { .. } = &it;  }
    const fn _2<'own>(a0: [u64; 16]) -> clu::Ulong16 { <clu::Ulong16>::from_array(a0) }
    const fn _3<'own>(a0: u64) -> clu::Ulong16 { <clu::Ulong16>::splat(a0) }
    fn _4<'own>(a0: clu::Ulong16) -> [u64; 16] { <clu::Ulong16>::to_array(a0) }
    fn _5<'own>(it: &'own [u64; 16]) -> &'own (impl std::convert::From<clu::Ulong16> + ?Sized) { it }
    fn _6<'own>(it: &'own clu::Ulong16) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + bytemuck::Zeroable + bytemuck::Pod + std::ops::Deref<Target = [u64; 16]> + std::ops::DerefMut + std::convert::From<[u64; 16]> + std::default::Default + std::cmp::PartialEq + std::fmt::Debug + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu__Ulong2 {
    use clu::Ulong2 as _;
    fn _1(it: clu::Ulong2) { let clu::Ulong2 { x: f_x, y: f_y } = &it; let _: u64 = *f_x; let _: u64 = *f_y;  }
    const fn _2<'own>(a0: u64, a1: u64) -> clu::Ulong2 { <clu::Ulong2>::new(a0, a1) }
    const fn _3<'own>(a0: [u64; 2]) -> clu::Ulong2 { <clu::Ulong2>::from_array(a0) }
    const fn _4<'own>(a0: u64) -> clu::Ulong2 { <clu::Ulong2>::splat(a0) }
    fn _5<'own>(a0: clu::Ulong2) -> [u64; 2] { <clu::Ulong2>::to_array(a0) }
    fn _6<'own>(it: &'own [u64; 2]) -> &'own (impl std::convert::From<clu::Ulong2> + ?Sized) { it }
    fn _7<'own>(it: &'own clu::Ulong2) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + bytemuck::Zeroable + bytemuck::Pod + std::ops::Deref<Target = [u64; 2]> + std::ops::DerefMut + std::convert::From<[u64; 2]> + std::default::Default + std::cmp::PartialEq + std::fmt::Debug + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu__Ulong3 {
    use clu::Ulong3 as _;
    fn _1(it: clu::Ulong3) { let clu::Ulong3 { x: f_x, y: f_y, z: f_z, .. } = &it; let _: u64 = *f_x; let _: u64 = *f_y; let _: u64 = *f_z;  }
    const fn _2<'own>(a0: u64, a1: u64, a2: u64) -> clu::Ulong3 { <clu::Ulong3>::new(a0, a1, a2) }
    const fn _3<'own>(a0: [u64; 3]) -> clu::Ulong3 { <clu::Ulong3>::from_array(a0) }
    const fn _4<'own>(a0: u64) -> clu::Ulong3 { <clu::Ulong3>::splat(a0) }
    fn _5<'own>(a0: clu::Ulong3) -> [u64; 3] { <clu::Ulong3>::to_array(a0) }
    fn _6<'own>(it: &'own [u64; 3]) -> &'own (impl std::convert::From<clu::Ulong3> + ?Sized) { it }
    fn _7<'own>(it: &'own clu::Ulong3) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + bytemuck::Zeroable + bytemuck::Pod + std::ops::Deref<Target = [u64; 3]> + std::ops::DerefMut + std::convert::From<[u64; 3]> + std::default::Default + std::cmp::PartialEq + std::fmt::Debug + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu__Ulong4 {
    use clu::Ulong4 as _;
    fn _1(it: clu::Ulong4) { let clu::Ulong4 { x: f_x, y: f_y, z: f_z, w: f_w } = &it; let _: u64 = *f_x; let _: u64 = *f_y; let _: u64 = *f_z; let _: u64 = *f_w;  }
    const fn _2<'own>(a0: u64, a1: u64, a2: u64, a3: u64) -> clu::Ulong4 { <clu::Ulong4>::new(a0, a1, a2, a3) }
    const fn _3<'own>(a0: [u64; 4]) -> clu::Ulong4 { <clu::Ulong4>::from_array(a0) }
    const fn _4<'own>(a0: u64) -> clu::Ulong4 { <clu::Ulong4>::splat(a0) }
    fn _5<'own>(a0: clu::Ulong4) -> [u64; 4] { <clu::Ulong4>::to_array(a0) }
    fn _6<'own>(it: &'own [u64; 4]) -> &'own (impl std::convert::From<clu::Ulong4> + ?Sized) { it }
    fn _7<'own>(it: &'own clu::Ulong4) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + bytemuck::Zeroable + bytemuck::Pod + std::ops::Deref<Target = [u64; 4]> + std::ops::DerefMut + std::convert::From<[u64; 4]> + std::default::Default + std::cmp::PartialEq + std::fmt::Debug + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu__Ulong8 {
    use clu::Ulong8 as _;
    fn _1(it: clu::Ulong8) { let clu::Ulong8 { .. } = &it;  }
    const fn _2<'own>(a0: [u64; 8]) -> clu::Ulong8 { <clu::Ulong8>::from_array(a0) }
    const fn _3<'own>(a0: u64) -> clu::Ulong8 { <clu::Ulong8>::splat(a0) }
    fn _4<'own>(a0: clu::Ulong8) -> [u64; 8] { <clu::Ulong8>::to_array(a0) }
    fn _5<'own>(it: &'own [u64; 8]) -> &'own (impl std::convert::From<clu::Ulong8> + ?Sized) { it }
    fn _6<'own>(it: &'own clu::Ulong8) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + bytemuck::Zeroable + bytemuck::Pod + std::ops::Deref<Target = [u64; 8]> + std::ops::DerefMut + std::convert::From<[u64; 8]> + std::default::Default + std::cmp::PartialEq + std::fmt::Debug + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu__Ushort16 {
    use clu::Ushort16 as _;
    fn _1(it: clu::Ushort16) { let clu::Ushort16 { .. } = &it;  }
    const fn _2<'own>(a0: [u16; 16]) -> clu::Ushort16 { <clu::Ushort16>::from_array(a0) }
    const fn _3<'own>(a0: u16) -> clu::Ushort16 { <clu::Ushort16>::splat(a0) }
    fn _4<'own>(a0: clu::Ushort16) -> [u16; 16] { <clu::Ushort16>::to_array(a0) }
    fn _5<'own>(it: &'own [u16; 16]) -> &'own (impl std::convert::From<clu::Ushort16> + ?Sized) { it }
    fn _6<'own>(it: &'own clu::Ushort16) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + bytemuck::Zeroable + bytemuck::Pod + std::ops::Deref<Target = [u16; 16]> + std::ops::DerefMut + std::convert::From<[u16; 16]> + std::default::Default + std::cmp::PartialEq + std::fmt::Debug + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu__Ushort2 {
    use clu::Ushort2 as _;
    fn _1(it: clu::Ushort2) { let clu::Ushort2 { x: f_x, y: f_y } = &it; let _: u16 = *f_x; let _: u16 = *f_y;  }
    const fn _2<'own>(a0: u16, a1: u16) -> clu::Ushort2 { <clu::Ushort2>::new(a0, a1) }
    const fn _3<'own>(a0: [u16; 2]) -> clu::Ushort2 { <clu::Ushort2>::from_array(a0) }
    const fn _4<'own>(a0: u16) -> clu::Ushort2 { <clu::Ushort2>::splat(a0) }
    fn _5<'own>(a0: clu::Ushort2) -> [u16; 2] { <clu::Ushort2>::to_array(a0) }
    fn _6<'own>(it: &'own [u16; 2]) -> &'own (impl std::convert::From<clu::Ushort2> + ?Sized) { it }
    fn _7<'own>(it: &'own clu::Ushort2) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + bytemuck::Zeroable + bytemuck::Pod + std::ops::Deref<Target = [u16; 2]> + std::ops::DerefMut + std::convert::From<[u16; 2]> + std::default::Default + std::cmp::PartialEq + std::fmt::Debug + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu__Ushort3 {
    use clu::Ushort3 as _;
    fn _1(it: clu::Ushort3) { let clu::Ushort3 { x: f_x, y: f_y, z: f_z, .. } = &it; let _: u16 = *f_x; let _: u16 = *f_y; let _: u16 = *f_z;  }
    const fn _2<'own>(a0: u16, a1: u16, a2: u16) -> clu::Ushort3 { <clu::Ushort3>::new(a0, a1, a2) }
    const fn _3<'own>(a0: [u16; 3]) -> clu::Ushort3 { <clu::Ushort3>::from_array(a0) }
    const fn _4<'own>(a0: u16) -> clu::Ushort3 { <clu::Ushort3>::splat(a0) }
    fn _5<'own>(a0: clu::Ushort3) -> [u16; 3] { <clu::Ushort3>::to_array(a0) }
    fn _6<'own>(it: &'own [u16; 3]) -> &'own (impl std::convert::From<clu::Ushort3> + ?Sized) { it }
    fn _7<'own>(it: &'own clu::Ushort3) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + bytemuck::Zeroable + bytemuck::Pod + std::ops::Deref<Target = [u16; 3]> + std::ops::DerefMut + std::convert::From<[u16; 3]> + std::default::Default + std::cmp::PartialEq + std::fmt::Debug + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu__Ushort4 {
    use clu::Ushort4 as _;
    fn _1(it: clu::Ushort4) { let clu::Ushort4 { x: f_x, y: f_y, z: f_z, w: f_w } = &it; let _: u16 = *f_x; let _: u16 = *f_y; let _: u16 = *f_z; let _: u16 = *f_w;  }
    const fn _2<'own>(a0: u16, a1: u16, a2: u16, a3: u16) -> clu::Ushort4 { <clu::Ushort4>::new(a0, a1, a2, a3) }
    const fn _3<'own>(a0: [u16; 4]) -> clu::Ushort4 { <clu::Ushort4>::from_array(a0) }
    const fn _4<'own>(a0: u16) -> clu::Ushort4 { <clu::Ushort4>::splat(a0) }
    fn _5<'own>(a0: clu::Ushort4) -> [u16; 4] { <clu::Ushort4>::to_array(a0) }
    fn _6<'own>(it: &'own [u16; 4]) -> &'own (impl std::convert::From<clu::Ushort4> + ?Sized) { it }
    fn _7<'own>(it: &'own clu::Ushort4) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + bytemuck::Zeroable + bytemuck::Pod + std::ops::Deref<Target = [u16; 4]> + std::ops::DerefMut + std::convert::From<[u16; 4]> + std::default::Default + std::cmp::PartialEq + std::fmt::Debug + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu__Ushort8 {
    use clu::Ushort8 as _;
    fn _1(it: clu::Ushort8) { let clu::Ushort8 { .. } = &it;  }
    const fn _2<'own>(a0: [u16; 8]) -> clu::Ushort8 { <clu::Ushort8>::from_array(a0) }
    const fn _3<'own>(a0: u16) -> clu::Ushort8 { <clu::Ushort8>::splat(a0) }
    fn _4<'own>(a0: clu::Ushort8) -> [u16; 8] { <clu::Ushort8>::to_array(a0) }
    fn _5<'own>(it: &'own [u16; 8]) -> &'own (impl std::convert::From<clu::Ushort8> + ?Sized) { it }
    fn _6<'own>(it: &'own clu::Ushort8) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + bytemuck::Zeroable + bytemuck::Pod + std::ops::Deref<Target = [u16; 8]> + std::ops::DerefMut + std::convert::From<[u16; 8]> + std::default::Default + std::cmp::PartialEq + std::fmt::Debug + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu__Version {
    use clu::Version as _;
}

#[rustfmt::skip]
mod of_clu__Zeroable {
    use clu::Zeroable as _;
}

#[rustfmt::skip]
mod of_clu__bytemuck {
    use clu::bytemuck as _;
}

#[rustfmt::skip]
mod of_clu__include_kernels {
    use clu::include_kernels as _;
}

#[rustfmt::skip]
mod of_clu__sys {
    use clu::sys as _;
}

#[rustfmt::skip]
mod of_clu_codegen__Builder {
    use clu_codegen::Builder as _;
    fn _1(it: clu_codegen::Builder) { let clu_codegen::Builder { .. } = &it;  }
    fn _2<'own>() -> clu_codegen::Builder { <clu_codegen::Builder>::new() }
    fn _3<'own>(a0: clu_codegen::Builder, a1: (impl std::convert::AsRef<std::path::Path>)) -> clu_codegen::Builder { <clu_codegen::Builder>::file(a0, a1) }
    fn _4<'own>(a0: clu_codegen::Builder, a1: (impl std::iter::IntoIterator<Item = (impl std::convert::AsRef<std::path::Path>)>)) -> clu_codegen::Builder { <clu_codegen::Builder>::files(a0, a1) }
    fn _5<'own>(a0: clu_codegen::Builder, a1: (impl std::convert::AsRef<std::path::Path>)) -> clu_codegen::Builder { <clu_codegen::Builder>::include_dir(a0, a1) }
    fn _6<'own>(a0: clu_codegen::Builder, a1: (impl std::convert::Into<std::string::String>)) -> clu_codegen::Builder { <clu_codegen::Builder>::define(a0, a1) }
    fn _7<'own>(a0: clu_codegen::Builder, a1: (impl std::convert::Into<std::string::String>)) -> clu_codegen::Builder { <clu_codegen::Builder>::undefine(a0, a1) }
    fn _8<'own>(a0: clu_codegen::Builder, a1: bool) -> clu_codegen::Builder { <clu_codegen::Builder>::verify_on_device(a0, a1) }
    fn _9<'own>(a0: clu_codegen::Builder, a1: clu_codegen::Standard) -> clu_codegen::Builder { <clu_codegen::Builder>::standard(a0, a1) }
    fn _10<'own>(a0: clu_codegen::Builder, a1: (impl std::convert::Into<std::string::String>)) -> clu_codegen::Builder { <clu_codegen::Builder>::extension(a0, a1) }
    fn _11<'own>(a0: clu_codegen::Builder, a1: (impl std::convert::Into<std::string::String>)) -> clu_codegen::Builder { <clu_codegen::Builder>::driver_option(a0, a1) }
    fn _12<'own>(a0: clu_codegen::Builder, a1: (impl std::convert::Into<std::string::String>)) -> clu_codegen::Builder { <clu_codegen::Builder>::derive(a0, a1) }
    fn _13<'own>(a0: clu_codegen::Builder, a1: (impl std::convert::Into<std::string::String>), a2: (impl std::convert::Into<std::string::String>)) -> clu_codegen::Builder { <clu_codegen::Builder>::use_type(a0, a1, a2) }
    fn _14<'own>(a0: clu_codegen::Builder, a1: (impl std::convert::Into<std::string::String>)) -> clu_codegen::Builder { <clu_codegen::Builder>::mirror(a0, a1) }
    fn _15<'own>(a0: clu_codegen::Builder, a1: bool) -> clu_codegen::Builder { <clu_codegen::Builder>::device_checks(a0, a1) }
    fn _16<'own>(a0: clu_codegen::Builder, a1: (impl std::convert::Into<std::string::String>)) -> clu_codegen::Builder { <clu_codegen::Builder>::prefix(a0, a1) }
    fn _17<'own>(a0: clu_codegen::Builder, a1: bool) -> clu_codegen::Builder { <clu_codegen::Builder>::host_structs(a0, a1) }
    fn _18<'own>(a0: clu_codegen::Builder, a1: bool) -> clu_codegen::Builder { <clu_codegen::Builder>::line_numbers(a0, a1) }
    fn _19<'own, 'it>(a0: &'it clu_codegen::Builder) -> clu_codegen::Result<clu_codegen::Unit> { <clu_codegen::Builder>::parse(a0) }
    fn _20<'own, 'it>(a0: &'it clu_codegen::Builder, a1: &'_ (dyn clu_codegen::Loader)) -> clu_codegen::Result<clu_codegen::Unit> { <clu_codegen::Builder>::parse_with(a0, a1) }
    fn _21<'own, 'it>(a0: &'it clu_codegen::Builder) -> clu_codegen::Result<std::path::PathBuf> { <clu_codegen::Builder>::generate(a0) }
    fn _22<'own, 'it>(a0: &'it clu_codegen::Builder, a1: (impl std::convert::AsRef<std::path::Path>)) -> clu_codegen::Result<std::path::PathBuf> { <clu_codegen::Builder>::generate_to(a0, a1) }
    fn _23<'own>(it: &'own clu_codegen::Builder) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + std::default::Default + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu_codegen__Diagnostic {
    use clu_codegen::Diagnostic as _;
}

#[rustfmt::skip]
mod of_clu_codegen__Error {
    use clu_codegen::Error as _;
    fn _1(it: clu_codegen::Error) { let clu_codegen::Error { .. } = &it;  }
    fn _2<'own, 'it>(a0: &'it clu_codegen::Error) -> &'it [clu_codegen::Diagnostic] { <clu_codegen::Error>::diagnostics(a0) }
    fn _3<'own, 'it>(a0: &'it clu_codegen::Error, a1: clu_codegen::Style) -> std::string::String { <clu_codegen::Error>::render(a0, a1) }
    fn _4<'own>(a0: &'_ str, a1: &'_ std::path::Path, a2: &'_ std::io::Error) -> clu_codegen::Error { <clu_codegen::Error>::io(a0, a1, a2) }
    fn _5<'own>(it: &'own clu_codegen::Error) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::convert::From<std::vec::Vec<clu_codegen::Diagnostic>> + std::convert::From<clu_codegen::Diagnostic> + std::fmt::Display + std::fmt::Debug + std::error::Error + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu_codegen__Excerpt {
    use clu_codegen::Excerpt as _;
}

#[rustfmt::skip]
mod of_clu_codegen__FileLoader {
    use clu_codegen::FileLoader as _;
    fn _1(it: clu_codegen::FileLoader) { let clu_codegen::FileLoader = &it;  }
    fn _2<'own>(it: &'own clu_codegen::FileLoader) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::default::Default + clu_codegen::Loader + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu_codegen__Language {
    use clu_codegen::Language as _;
    fn _1(it: clu_codegen::Language) { match &it {
        clu_codegen::Language::Rust => { }
        clu_codegen::Language::C => { }
        clu_codegen::Language::Cpp => { }
        _ => {}
    } }
    fn _2<'own>(a0: &'_ std::path::Path) -> std::option::Option<clu_codegen::Language> { <clu_codegen::Language>::of_path(a0) }
    fn _3<'own>(a0: clu_codegen::Language) -> &'static str { <clu_codegen::Language>::extension(a0) }
    fn _4<'own>(it: &'own clu_codegen::Language) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::fmt::Display + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu_codegen__Loader {
    use clu_codegen::Loader as _;
}

#[rustfmt::skip]
mod of_clu_codegen__Note {
    use clu_codegen::Note as _;
}

#[rustfmt::skip]
mod of_clu_codegen__Result {
    use clu_codegen::Result as _;
    fn _1<T, E>(it: clu_codegen::Result<T, E>) { let _: std::result::Result<T, E> = it; }
}

#[rustfmt::skip]
mod of_clu_codegen__Severity {
    use clu_codegen::Severity as _;
}

#[rustfmt::skip]
mod of_clu_codegen__Standard {
    use clu_codegen::Standard as _;
}

#[rustfmt::skip]
mod of_clu_codegen__Style {
    use clu_codegen::Style as _;
    fn _1(it: clu_codegen::Style) { match &it {
        clu_codegen::Style::Plain => { }
        clu_codegen::Style::Colored => { }
        _ => {}
    } }
    fn _2<'own>(it: &'own clu_codegen::Style) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu_codegen__Unit {
    use clu_codegen::Unit as _;
    fn _1(it: clu_codegen::Unit) { let clu_codegen::Unit { .. } = &it;  }
    fn _2<'own, 'it>(a0: &'it clu_codegen::Unit, a1: &'_ clu::Context) -> std::vec::Vec<clu_codegen::check::Report> { <clu_codegen::Unit>::check(a0, a1) }
    fn _3<'own, 'it>(a0: &'it clu_codegen::Unit) -> std::string::String { <clu_codegen::Unit>::to_json(a0) }
    fn _4<'own, 'it>(a0: &'it clu_codegen::Unit, a1: &'_ std::path::Path, a2: &'_ [u8]) -> clu_codegen::Result<()> { <clu_codegen::Unit>::save(a0, a1, a2) }
    fn _5<'own, 'it>(a0: &'it clu_codegen::Unit, a1: &'_ std::path::Path, a2: &'_ [u8], a3: &'_ std::path::Path) -> clu_codegen::Result<()> { <clu_codegen::Unit>::save_with_depfile(a0, a1, a2, a3) }
    fn _6<'own, 'it>(a0: &'it clu_codegen::Unit) -> &'it [clu_parse::model::Program] { <clu_codegen::Unit>::programs(a0) }
    fn _7<'own, 'it>(a0: &'it clu_codegen::Unit) -> std::string::String { <clu_codegen::Unit>::driver_options(a0) }
    fn _8<'own, 'it>(a0: &'it clu_codegen::Unit) -> std::vec::Vec<clu_codegen::Diagnostic> { <clu_codegen::Unit>::warnings(a0) }
    fn _9<'own, 'it>(a0: &'it clu_codegen::Unit) -> std::vec::Vec<&'it std::path::Path> { <clu_codegen::Unit>::inputs(a0) }
    fn _10<'own, 'it>(a0: &'it clu_codegen::Unit, a1: clu_codegen::Language) -> std::string::String { <clu_codegen::Unit>::default_file_name(a0, a1) }
    fn _11<'own, 'it>(a0: &'it clu_codegen::Unit, a1: clu_codegen::Language, a2: &'_ str) -> clu_codegen::Result<std::string::String> { <clu_codegen::Unit>::emit(a0, a1, a2) }
    fn _12<'own>(it: &'own clu_codegen::Unit) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu_codegen__c_runtime {
    use clu_codegen::c_runtime as _;
}

#[rustfmt::skip]
mod of_clu_codegen__c_runtime__files {
    use clu_codegen::c_runtime::files as _;
    fn _1() -> std::vec::Vec<(&'static str,std::string::String,)> { clu_codegen::c_runtime::files() }
}

#[rustfmt::skip]
mod of_clu_codegen__check {
    use clu_codegen::check as _;
}

#[rustfmt::skip]
mod of_clu_codegen__check__BuildInfo {
    use clu_codegen::check::BuildInfo as _;
}

#[rustfmt::skip]
mod of_clu_codegen__check__Context {
    use clu_codegen::check::Context as _;
}

#[rustfmt::skip]
mod of_clu_codegen__check__Device {
    use clu_codegen::check::Device as _;
}

#[rustfmt::skip]
mod of_clu_codegen__check__KernelStatus {
    use clu_codegen::check::KernelStatus as _;
    fn _1(it: clu_codegen::check::KernelStatus) { match &it {
        clu_codegen::check::KernelStatus::Confirmed => { }
        clu_codegen::check::KernelStatus::Absent => { }
        clu_codegen::check::KernelStatus::Mismatch => { }
        clu_codegen::check::KernelStatus::Unchecked => { }
        _ => {}
    } }
    fn _2<'own>(a0: clu_codegen::check::KernelStatus) -> &'static str { <clu_codegen::check::KernelStatus>::name(a0) }
    fn _3<'own>(it: &'own clu_codegen::check::KernelStatus) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu_codegen__check__Report {
    use clu_codegen::check::Report as _;
    fn _1(it: clu_codegen::check::Report) { let clu_codegen::check::Report { device: f_device, build: f_build, kernels: f_kernels, diagnostics: f_diagnostics, .. } = &it; let _: clu::Device = *f_device; let _: std::option::Option<clu::BuildInfo> = *f_build; let _: std::vec::Vec<(std::string::String,clu_codegen::check::KernelStatus,)> = *f_kernels; let _: std::vec::Vec<clu_codegen::Diagnostic> = *f_diagnostics;  }
    fn _2<'own, 'it>(a0: &'it clu_codegen::check::Report) -> bool { <clu_codegen::check::Report>::passed(a0) }
    fn _3<'own>(it: &'own clu_codegen::check::Report) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu_codegen__check__program_info {
    use clu_codegen::check::program_info as _;
    fn _1(a0: &'_ clu_parse::model::Program, a1: &'_ str) -> clu::ProgramInfo { clu_codegen::check::program_info(a0, a1) }
}

#[rustfmt::skip]
mod of_clu_codegen__check__report {
    use clu_codegen::check::report as _;
    fn _1(a0: &'_ clu_parse::model::Program, a1: &'_ clu::Device, a2: &'_ clu::Result<clu_driver::BuiltProgram<'_>>) -> clu_codegen::check::Report { clu_codegen::check::report(a0, a1, a2) }
}

#[rustfmt::skip]
mod of_clu_codegen__kernel_json {
    use clu_codegen::kernel_json as _;
    fn _1(a0: &'_ clu_parse::model::Program, a1: &'_ clu_parse::model::Kernel) -> std::string::String { clu_codegen::kernel_json(a0, a1) }
}

#[rustfmt::skip]
mod of_clu_codegen__model {
    use clu_codegen::model as _;
}

#[rustfmt::skip]
mod of_clu_codegen__render {
    use clu_codegen::render as _;
    fn _1(a0: &'_ [clu_codegen::Diagnostic], a1: clu_codegen::Style) -> std::string::String { clu_codegen::render(a0, a1) }
}

#[rustfmt::skip]
mod of_clu_codegen__write_if_changed {
    use clu_codegen::write_if_changed as _;
    fn _1(a0: &'_ std::path::Path, a1: &'_ [u8]) -> clu_codegen::Result<bool> { clu_codegen::write_if_changed(a0, a1) }
}

#[rustfmt::skip]
mod of_clu_driver__Access {
    use clu_driver::Access as _;
    fn _1(it: clu_driver::Access) { match &it {
        clu_driver::Access::ReadOnly => { }
        clu_driver::Access::WriteOnly => { }
        clu_driver::Access::ReadWrite => { }
        _ => {}
    } }
    const fn _2<'own>(a0: clu::Access) -> &'static str { <clu::Access>::name(a0) }
    fn _3<'own>(it: &'own clu::Access) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::hash::Hash + std::fmt::Display + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu_driver__AddressSpace {
    use clu_driver::AddressSpace as _;
    fn _1(it: clu_driver::AddressSpace) { match &it {
        clu_driver::AddressSpace::Private => { }
        clu_driver::AddressSpace::Global => { }
        clu_driver::AddressSpace::Constant => { }
        clu_driver::AddressSpace::Local => { }
        _ => {}
    } }
    const fn _2<'own>(a0: clu::AddressSpace) -> &'static str { <clu::AddressSpace>::name(a0) }
    fn _3<'own>(it: &'own clu::AddressSpace) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::hash::Hash + std::fmt::Display + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu_driver__Api {
    use clu_driver::Api as _;
    fn _1(it: clu_driver::Api) { let clu_driver::Api { clGetPlatformIDs: f_clGetPlatformIDs, clGetPlatformInfo: f_clGetPlatformInfo, clGetDeviceIDs: f_clGetDeviceIDs, clGetDeviceInfo: f_clGetDeviceInfo, clRetainDevice: f_clRetainDevice, clReleaseDevice: f_clReleaseDevice, clCreateContext: f_clCreateContext, clRetainContext: f_clRetainContext, clReleaseContext: f_clReleaseContext, clGetContextInfo: f_clGetContextInfo, clCreateCommandQueue: f_clCreateCommandQueue, clRetainCommandQueue: f_clRetainCommandQueue, clReleaseCommandQueue: f_clReleaseCommandQueue, clGetCommandQueueInfo: f_clGetCommandQueueInfo, clFlush: f_clFlush, clFinish: f_clFinish, clCreateBuffer: f_clCreateBuffer, clCreateSubBuffer: f_clCreateSubBuffer, clCreateImage: f_clCreateImage, clRetainMemObject: f_clRetainMemObject, clReleaseMemObject: f_clReleaseMemObject, clGetMemObjectInfo: f_clGetMemObjectInfo, clGetImageInfo: f_clGetImageInfo, clGetSupportedImageFormats: f_clGetSupportedImageFormats, clCreateSampler: f_clCreateSampler, clRetainSampler: f_clRetainSampler, clReleaseSampler: f_clReleaseSampler, clGetSamplerInfo: f_clGetSamplerInfo, clCreateProgramWithSource: f_clCreateProgramWithSource, clCreateProgramWithBinary: f_clCreateProgramWithBinary, clBuildProgram: f_clBuildProgram, clReleaseProgram: f_clReleaseProgram, clGetProgramInfo: f_clGetProgramInfo, clGetProgramBuildInfo: f_clGetProgramBuildInfo, clCreateKernel: f_clCreateKernel, clReleaseKernel: f_clReleaseKernel, clSetKernelArg: f_clSetKernelArg, clGetKernelInfo: f_clGetKernelInfo, clGetKernelArgInfo: f_clGetKernelArgInfo, clGetKernelWorkGroupInfo: f_clGetKernelWorkGroupInfo, clWaitForEvents: f_clWaitForEvents, clRetainEvent: f_clRetainEvent, clReleaseEvent: f_clReleaseEvent, clGetEventInfo: f_clGetEventInfo, clGetEventProfilingInfo: f_clGetEventProfilingInfo, clEnqueueReadBuffer: f_clEnqueueReadBuffer, clEnqueueWriteBuffer: f_clEnqueueWriteBuffer, clEnqueueFillBuffer: f_clEnqueueFillBuffer, clEnqueueCopyBuffer: f_clEnqueueCopyBuffer, clEnqueueMapBuffer: f_clEnqueueMapBuffer, clEnqueueUnmapMemObject: f_clEnqueueUnmapMemObject, clEnqueueReadImage: f_clEnqueueReadImage, clEnqueueWriteImage: f_clEnqueueWriteImage, clEnqueueCopyImage: f_clEnqueueCopyImage, clEnqueueNDRangeKernel: f_clEnqueueNDRangeKernel, clEnqueueMarkerWithWaitList: f_clEnqueueMarkerWithWaitList, .. } = &it; let _: unsafe extern "system" fn(opencl_sys::cl_uint, *mut opencl_sys::cl_platform_id, *mut opencl_sys::cl_uint) -> opencl_sys::cl_int = *f_clGetPlatformIDs; let _: unsafe extern "system" fn(opencl_sys::cl_platform_id, opencl_sys::cl_platform_info, usize, *mut std::ffi::c_void, *mut usize) -> opencl_sys::cl_int = *f_clGetPlatformInfo; let _: unsafe extern "system" fn(opencl_sys::cl_platform_id, opencl_sys::cl_device_type, opencl_sys::cl_uint, *mut opencl_sys::cl_device_id, *mut opencl_sys::cl_uint) -> opencl_sys::cl_int = *f_clGetDeviceIDs; let _: unsafe extern "system" fn(opencl_sys::cl_device_id, opencl_sys::cl_device_info, usize, *mut std::ffi::c_void, *mut usize) -> opencl_sys::cl_int = *f_clGetDeviceInfo; let _: unsafe extern "system" fn(opencl_sys::cl_device_id) -> opencl_sys::cl_int = *f_clRetainDevice; let _: unsafe extern "system" fn(opencl_sys::cl_device_id) -> opencl_sys::cl_int = *f_clReleaseDevice; let _: unsafe extern "system" fn(*const opencl_sys::cl_context_properties, opencl_sys::cl_uint, *const opencl_sys::cl_device_id, std::option::Option<unsafe extern "system" fn(*const std::ffi::c_char, *const std::ffi::c_void, usize, *mut std::ffi::c_void)>, *mut std::ffi::c_void, *mut opencl_sys::cl_int) -> opencl_sys::cl_context = *f_clCreateContext; let _: unsafe extern "system" fn(opencl_sys::cl_context) -> opencl_sys::cl_int = *f_clRetainContext; let _: unsafe extern "system" fn(opencl_sys::cl_context) -> opencl_sys::cl_int = *f_clReleaseContext; let _: unsafe extern "system" fn(opencl_sys::cl_context, opencl_sys::cl_context_info, usize, *mut std::ffi::c_void, *mut usize) -> opencl_sys::cl_int = *f_clGetContextInfo; let _: unsafe extern "system" fn(opencl_sys::cl_context, opencl_sys::cl_device_id, opencl_sys::cl_command_queue_properties, *mut opencl_sys::cl_int) -> opencl_sys::cl_command_queue = *f_clCreateCommandQueue; let _: unsafe extern "system" fn(opencl_sys::cl_command_queue) -> opencl_sys::cl_int = *f_clRetainCommandQueue; let _: unsafe extern "system" fn(opencl_sys::cl_command_queue) -> opencl_sys::cl_int = *f_clReleaseCommandQueue; let _: unsafe extern "system" fn(opencl_sys::cl_command_queue, opencl_sys::cl_command_queue_info, usize, *mut std::ffi::c_void, *mut usize) -> opencl_sys::cl_int = *f_clGetCommandQueueInfo; let _: unsafe extern "system" fn(opencl_sys::cl_command_queue) -> opencl_sys::cl_int = *f_clFlush; let _: unsafe extern "system" fn(opencl_sys::cl_command_queue) -> opencl_sys::cl_int = *f_clFinish; let _: unsafe extern "system" fn(opencl_sys::cl_context, opencl_sys::cl_mem_flags, usize, *mut std::ffi::c_void, *mut opencl_sys::cl_int) -> opencl_sys::cl_mem = *f_clCreateBuffer; let _: unsafe extern "system" fn(opencl_sys::cl_mem, opencl_sys::cl_mem_flags, opencl_sys::cl_buffer_create_type, *const std::ffi::c_void, *mut opencl_sys::cl_int) -> opencl_sys::cl_mem = *f_clCreateSubBuffer; let _: unsafe extern "system" fn(opencl_sys::cl_context, opencl_sys::cl_mem_flags, *const opencl_sys::cl_image_format, *const opencl_sys::_cl_image_desc, *mut std::ffi::c_void, *mut opencl_sys::cl_int) -> opencl_sys::cl_mem = *f_clCreateImage; let _: unsafe extern "system" fn(opencl_sys::cl_mem) -> opencl_sys::cl_int = *f_clRetainMemObject; let _: unsafe extern "system" fn(opencl_sys::cl_mem) -> opencl_sys::cl_int = *f_clReleaseMemObject; let _: unsafe extern "system" fn(opencl_sys::cl_mem, opencl_sys::cl_mem_info, usize, *mut std::ffi::c_void, *mut usize) -> opencl_sys::cl_int = *f_clGetMemObjectInfo; let _: unsafe extern "system" fn(opencl_sys::cl_mem, opencl_sys::cl_image_info, usize, *mut std::ffi::c_void, *mut usize) -> opencl_sys::cl_int = *f_clGetImageInfo; let _: unsafe extern "system" fn(opencl_sys::cl_context, opencl_sys::cl_mem_flags, opencl_sys::cl_mem_object_type, opencl_sys::cl_uint, *mut opencl_sys::cl_image_format, *mut opencl_sys::cl_uint) -> opencl_sys::cl_int = *f_clGetSupportedImageFormats; let _: unsafe extern "system" fn(opencl_sys::cl_context, opencl_sys::cl_bool, opencl_sys::cl_addressing_mode, opencl_sys::cl_filter_mode, *mut opencl_sys::cl_int) -> opencl_sys::cl_sampler = *f_clCreateSampler; let _: unsafe extern "system" fn(opencl_sys::cl_sampler) -> opencl_sys::cl_int = *f_clRetainSampler; let _: unsafe extern "system" fn(opencl_sys::cl_sampler) -> opencl_sys::cl_int = *f_clReleaseSampler; let _: unsafe extern "system" fn(opencl_sys::cl_sampler, opencl_sys::cl_sampler_info, usize, *mut std::ffi::c_void, *mut usize) -> opencl_sys::cl_int = *f_clGetSamplerInfo; let _: unsafe extern "system" fn(opencl_sys::cl_context, opencl_sys::cl_uint, *const *const std::ffi::c_char, *const usize, *mut opencl_sys::cl_int) -> opencl_sys::cl_program = *f_clCreateProgramWithSource; let _: unsafe extern "system" fn(opencl_sys::cl_context, opencl_sys::cl_uint, *const opencl_sys::cl_device_id, *const usize, *const *const u8, *mut opencl_sys::cl_int, *mut opencl_sys::cl_int) -> opencl_sys::cl_program = *f_clCreateProgramWithBinary; let _: unsafe extern "system" fn(opencl_sys::cl_program, opencl_sys::cl_uint, *const opencl_sys::cl_device_id, *const std::ffi::c_char, std::option::Option<unsafe extern "system" fn(*mut std::ffi::c_void, *mut std::ffi::c_void)>, *mut std::ffi::c_void) -> opencl_sys::cl_int = *f_clBuildProgram; let _: unsafe extern "system" fn(opencl_sys::cl_program) -> opencl_sys::cl_int = *f_clReleaseProgram; let _: unsafe extern "system" fn(opencl_sys::cl_program, opencl_sys::cl_program_info, usize, *mut std::ffi::c_void, *mut usize) -> opencl_sys::cl_int = *f_clGetProgramInfo; let _: unsafe extern "system" fn(opencl_sys::cl_program, opencl_sys::cl_device_id, opencl_sys::cl_program_build_info, usize, *mut std::ffi::c_void, *mut usize) -> opencl_sys::cl_int = *f_clGetProgramBuildInfo; let _: unsafe extern "system" fn(opencl_sys::cl_program, *const std::ffi::c_char, *mut opencl_sys::cl_int) -> opencl_sys::cl_kernel = *f_clCreateKernel; let _: unsafe extern "system" fn(opencl_sys::cl_kernel) -> opencl_sys::cl_int = *f_clReleaseKernel; let _: unsafe extern "system" fn(opencl_sys::cl_kernel, opencl_sys::cl_uint, usize, *const std::ffi::c_void) -> opencl_sys::cl_int = *f_clSetKernelArg; let _: unsafe extern "system" fn(opencl_sys::cl_kernel, opencl_sys::cl_kernel_info, usize, *mut std::ffi::c_void, *mut usize) -> opencl_sys::cl_int = *f_clGetKernelInfo; let _: unsafe extern "system" fn(opencl_sys::cl_kernel, opencl_sys::cl_uint, opencl_sys::cl_kernel_arg_info, usize, *mut std::ffi::c_void, *mut usize) -> opencl_sys::cl_int = *f_clGetKernelArgInfo; let _: unsafe extern "system" fn(opencl_sys::cl_kernel, opencl_sys::cl_device_id, opencl_sys::cl_kernel_work_group_info, usize, *mut std::ffi::c_void, *mut usize) -> opencl_sys::cl_int = *f_clGetKernelWorkGroupInfo; let _: unsafe extern "system" fn(opencl_sys::cl_uint, *const opencl_sys::cl_event) -> opencl_sys::cl_int = *f_clWaitForEvents; let _: unsafe extern "system" fn(opencl_sys::cl_event) -> opencl_sys::cl_int = *f_clRetainEvent; let _: unsafe extern "system" fn(opencl_sys::cl_event) -> opencl_sys::cl_int = *f_clReleaseEvent; let _: unsafe extern "system" fn(opencl_sys::cl_event, opencl_sys::cl_event_info, usize, *mut std::ffi::c_void, *mut usize) -> opencl_sys::cl_int = *f_clGetEventInfo; let _: unsafe extern "system" fn(opencl_sys::cl_event, opencl_sys::cl_profiling_info, usize, *mut std::ffi::c_void, *mut usize) -> opencl_sys::cl_int = *f_clGetEventProfilingInfo; let _: unsafe extern "system" fn(opencl_sys::cl_command_queue, opencl_sys::cl_mem, opencl_sys::cl_bool, usize, usize, *mut std::ffi::c_void, opencl_sys::cl_uint, *const opencl_sys::cl_event, *mut opencl_sys::cl_event) -> opencl_sys::cl_int = *f_clEnqueueReadBuffer; let _: unsafe extern "system" fn(opencl_sys::cl_command_queue, opencl_sys::cl_mem, opencl_sys::cl_bool, usize, usize, *const std::ffi::c_void, opencl_sys::cl_uint, *const opencl_sys::cl_event, *mut opencl_sys::cl_event) -> opencl_sys::cl_int = *f_clEnqueueWriteBuffer; let _: unsafe extern "system" fn(opencl_sys::cl_command_queue, opencl_sys::cl_mem, *const std::ffi::c_void, usize, usize, usize, opencl_sys::cl_uint, *const opencl_sys::cl_event, *mut opencl_sys::cl_event) -> opencl_sys::cl_int = *f_clEnqueueFillBuffer; let _: unsafe extern "system" fn(opencl_sys::cl_command_queue, opencl_sys::cl_mem, opencl_sys::cl_mem, usize, usize, usize, opencl_sys::cl_uint, *const opencl_sys::cl_event, *mut opencl_sys::cl_event) -> opencl_sys::cl_int = *f_clEnqueueCopyBuffer; let _: unsafe extern "system" fn(opencl_sys::cl_command_queue, opencl_sys::cl_mem, opencl_sys::cl_bool, opencl_sys::cl_map_flags, usize, usize, opencl_sys::cl_uint, *const opencl_sys::cl_event, *mut opencl_sys::cl_event, *mut opencl_sys::cl_int) -> *mut std::ffi::c_void = *f_clEnqueueMapBuffer; let _: unsafe extern "system" fn(opencl_sys::cl_command_queue, opencl_sys::cl_mem, *mut std::ffi::c_void, opencl_sys::cl_uint, *const opencl_sys::cl_event, *mut opencl_sys::cl_event) -> opencl_sys::cl_int = *f_clEnqueueUnmapMemObject; let _: unsafe extern "system" fn(opencl_sys::cl_command_queue, opencl_sys::cl_mem, opencl_sys::cl_bool, *const usize, *const usize, usize, usize, *mut std::ffi::c_void, opencl_sys::cl_uint, *const opencl_sys::cl_event, *mut opencl_sys::cl_event) -> opencl_sys::cl_int = *f_clEnqueueReadImage; let _: unsafe extern "system" fn(opencl_sys::cl_command_queue, opencl_sys::cl_mem, opencl_sys::cl_bool, *const usize, *const usize, usize, usize, *const std::ffi::c_void, opencl_sys::cl_uint, *const opencl_sys::cl_event, *mut opencl_sys::cl_event) -> opencl_sys::cl_int = *f_clEnqueueWriteImage; let _: unsafe extern "system" fn(opencl_sys::cl_command_queue, opencl_sys::cl_mem, opencl_sys::cl_mem, *const usize, *const usize, *const usize, opencl_sys::cl_uint, *const opencl_sys::cl_event, *mut opencl_sys::cl_event) -> opencl_sys::cl_int = *f_clEnqueueCopyImage; let _: unsafe extern "system" fn(opencl_sys::cl_command_queue, opencl_sys::cl_kernel, opencl_sys::cl_uint, *const usize, *const usize, *const usize, opencl_sys::cl_uint, *const opencl_sys::cl_event, *mut opencl_sys::cl_event) -> opencl_sys::cl_int = *f_clEnqueueNDRangeKernel; let _: unsafe extern "system" fn(opencl_sys::cl_command_queue, opencl_sys::cl_uint, *const opencl_sys::cl_event, *mut opencl_sys::cl_event) -> opencl_sys::cl_int = *f_clEnqueueMarkerWithWaitList;  }
    fn _2<'own>(it: &'own clu_driver::Api) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::fmt::Debug + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu_driver__Api2_0 {
    use clu_driver::Api2_0 as _;
    fn _1(it: clu_driver::Api2_0) { let clu_driver::Api2_0 { clCreateCommandQueueWithProperties: f_clCreateCommandQueueWithProperties, clCreatePipe: f_clCreatePipe, clGetPipeInfo: f_clGetPipeInfo, .. } = &it; let _: unsafe extern "system" fn(opencl_sys::cl_context, opencl_sys::cl_device_id, *const opencl_sys::cl_queue_properties, *mut opencl_sys::cl_int) -> opencl_sys::cl_command_queue = *f_clCreateCommandQueueWithProperties; let _: unsafe extern "system" fn(opencl_sys::cl_context, opencl_sys::cl_mem_flags, opencl_sys::cl_uint, opencl_sys::cl_uint, *const opencl_sys::cl_pipe_properties, *mut opencl_sys::cl_int) -> opencl_sys::cl_mem = *f_clCreatePipe; let _: unsafe extern "system" fn(opencl_sys::cl_mem, opencl_sys::cl_pipe_info, usize, *mut std::ffi::c_void, *mut usize) -> opencl_sys::cl_int = *f_clGetPipeInfo;  }
    fn _2<'own>(it: &'own clu_driver::Api2_0) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::fmt::Debug + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu_driver__BuildInfo {
    use clu_driver::BuildInfo as _;
    fn _1(it: clu_driver::BuildInfo) { let clu_driver::BuildInfo { .. } = &it;  }
    fn _2<'own, 'it>(a0: &'it clu::BuildInfo) -> &'it clu::Device { <clu::BuildInfo>::device(a0) }
    fn _3<'own, 'it>(a0: &'it clu::BuildInfo) -> clu::BuildStatus { <clu::BuildInfo>::status(a0) }
    fn _4<'own, 'it>(a0: &'it clu::BuildInfo) -> &'it str { <clu::BuildInfo>::options(a0) }
    fn _5<'own, 'it>(a0: &'it clu::BuildInfo) -> &'it str { <clu::BuildInfo>::log(a0) }
    fn _6<'own, 'it>(a0: &'it clu::BuildInfo) -> &'it [clu::LogMessage] { <clu::BuildInfo>::messages(a0) }
    fn _7<'own, 'it>(a0: &'it clu::BuildInfo) -> clu::Origin { <clu::BuildInfo>::origin(a0) }
    fn _8<'own, 'it>(a0: &'it clu::BuildInfo) -> std::option::Option<&'it clu::Fallback> { <clu::BuildInfo>::fallback(a0) }
    fn _9<'own, 'it>(a0: &'it clu::BuildInfo) -> std::option::Option<&'it str> { <clu::BuildInfo>::cache_note(a0) }
    fn _10<'own>(it: &'own clu::BuildInfo) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu_driver__BuildStatus {
    use clu_driver::BuildStatus as _;
    fn _1(it: clu_driver::BuildStatus) { match &it {
        clu_driver::BuildStatus::Succeeded => { }
        clu_driver::BuildStatus::Failed => { }
        _ => {}
    } }
    fn _2<'own>(it: &'own clu::BuildStatus) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::hash::Hash + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu_driver__BuiltKernel {
    use clu_driver::BuiltKernel as _;
    fn _1<'p>(it: clu_driver::BuiltKernel<'p>) { let clu_driver::BuiltKernel { .. } = &it;  }
    fn _2<'p, 'own, 'it>(a0: &'it clu_driver::BuiltKernel<'p>) -> std::option::Option<[usize; 3]> { <clu_driver::BuiltKernel<'p>>::required_work_group_size(a0) }
    fn _3<'p, 'own, 'it>(a0: &'it clu_driver::BuiltKernel<'p>) -> usize { <clu_driver::BuiltKernel<'p>>::max_work_group_size(a0) }
    fn _4<'p, 'own, 'it>(a0: &'it clu_driver::BuiltKernel<'p>) -> usize { <clu_driver::BuiltKernel<'p>>::preferred_work_group_multiple(a0) }
    fn _5<'p, 'own, 'it>(a0: &'it clu_driver::BuiltKernel<'p>) -> u64 { <clu_driver::BuiltKernel<'p>>::local_memory(a0) }
    fn _6<'p, 'own, 'it>(a0: &'it clu_driver::BuiltKernel<'p>, a1: u64) -> clu::Result<()> { <clu_driver::BuiltKernel<'p>>::check_local_memory(a0, a1) }
    fn _7<'p, 'own, 'it>(a0: &'it clu_driver::BuiltKernel<'p>) -> clu::Result<clu_driver::KernelLease<'it>> { <clu_driver::BuiltKernel<'p>>::lease(a0) }
    fn _8<'own>(it: &'own clu_driver::BuiltKernel<'own>) -> &'own (impl std::fmt::Debug + ?Sized) { it }
    fn _9<'p, 'own>(it: &'own clu_driver::BuiltKernel<'p>) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu_driver__BuiltProgram {
    use clu_driver::BuiltProgram as _;
    fn _1<'p>(it: clu_driver::BuiltProgram<'p>) { let clu_driver::BuiltProgram { .. } = &it;  }
    fn _2<'p, 'own>(a0: &'_ clu::Context, a1: &'_ clu::Device, a2: &'p clu::ProgramInfo) -> clu::Result<clu_driver::BuiltProgram<'p>> { <clu_driver::BuiltProgram<'p>>::from_source(a0, a1, a2) }
    unsafe fn _3<'p, 'own>(a0: &'_ clu::Context, a1: &'_ clu::Device, a2: &'p clu::ProgramInfo, a3: &'_ [u8], a4: clu_driver::Findings) -> clu::Result<clu_driver::BuiltProgram<'p>> { <clu_driver::BuiltProgram<'p>>::from_binary(a0, a1, a2, a3, a4) }
    fn _4<'p, 'own, 'it>(a0: &'it clu_driver::BuiltProgram<'p>) -> &'it clu::BuildInfo { <clu_driver::BuiltProgram<'p>>::info(a0) }
    fn _5<'p, 'own, 'it>(a0: &'it clu_driver::BuiltProgram<'p>) -> opencl_sys::cl_program { <clu_driver::BuiltProgram<'p>>::as_raw(a0) }
    fn _6<'p, 'own, 'it>(a0: &'it clu_driver::BuiltProgram<'p>) -> clu::Result<std::vec::Vec<u8>> { <clu_driver::BuiltProgram<'p>>::binary(a0) }
    fn _7<'p, 'own, 'it>(a0: &'it clu_driver::BuiltProgram<'p>) -> clu::Result<clu_driver::Findings> { <clu_driver::BuiltProgram<'p>>::findings(a0) }
    fn _8<'p, 'own, 'it>(a0: &'it clu_driver::BuiltProgram<'p>, a1: usize) -> clu::Result<&'it clu_driver::BuiltKernel<'p>> { <clu_driver::BuiltProgram<'p>>::kernel(a0, a1) }
    fn _9<'own>(it: &'own clu_driver::BuiltProgram<'own>) -> &'own (impl std::fmt::Debug + ?Sized) { it }
    fn _10<'p, 'own>(it: &'own clu_driver::BuiltProgram<'p>) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu_driver__Clubin {
    use clu_driver::Clubin as _;
    fn _1(it: clu_driver::Clubin) { let clu_driver::Clubin { .. } = &it;  }
    fn _2<'own>(a0: (impl std::convert::AsRef<std::path::Path>)) -> clu::Result<clu::Clubin> { <clu::Clubin>::open(a0) }
    fn _3<'own>(a0: &'_ [u8]) -> clu::Result<clu::Clubin> { <clu::Clubin>::from_bytes(a0) }
    fn _4<'own>(a0: (impl std::convert::AsRef<std::path::Path>)) -> clu::Result<clu::Clubin> { <clu::Clubin>::verify(a0) }
    fn _5<'own, 'it>(a0: &'it clu::Clubin) -> &'it str { <clu::Clubin>::name(a0) }
    fn _6<'own, 'it>(a0: &'it clu::Clubin) -> &'it str { <clu::Clubin>::standard(a0) }
    fn _7<'own, 'it>(a0: &'it clu::Clubin) -> &'it str { <clu::Clubin>::options(a0) }
    fn _8<'own, 'it>(a0: &'it clu::Clubin) -> u64 { <clu::Clubin>::hash(a0) }
    fn _9<'own, 'it>(a0: &'it clu::Clubin) -> &'it [clu::KernelInfo] { <clu::Clubin>::kernels(a0) }
    fn _10<'own, 'it>(a0: &'it clu::Clubin, a1: &'_ str) -> std::option::Option<&'it clu::KernelInfo> { <clu::Clubin>::kernel(a0, a1) }
    fn _11<'own, 'it>(a0: &'it clu::Clubin, a1: &'_ str) -> std::option::Option<&'it str> { <clu::Clubin>::kernel_json(a0, a1) }
    fn _12<'own, 'it>(a0: &'it clu::Clubin) -> &'it [clu::ClubinBinary] { <clu::Clubin>::binaries(a0) }
    fn _13<'own>(it: &'own clu::Clubin) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu_driver__ClubinBinary {
    use clu_driver::ClubinBinary as _;
    fn _1(it: clu_driver::ClubinBinary) { let clu_driver::ClubinBinary { .. } = &it;  }
    fn _2<'own, 'it>(a0: &'it clu::ClubinBinary) -> &'it str { <clu::ClubinBinary>::platform_name(a0) }
    fn _3<'own, 'it>(a0: &'it clu::ClubinBinary) -> &'it str { <clu::ClubinBinary>::device_name(a0) }
    fn _4<'own, 'it>(a0: &'it clu::ClubinBinary) -> &'it str { <clu::ClubinBinary>::driver_version(a0) }
    fn _5<'own, 'it>(a0: &'it clu::ClubinBinary) -> usize { <clu::ClubinBinary>::size(a0) }
    fn _6<'own, 'it>(a0: &'it clu::ClubinBinary) -> &'it str { <clu::ClubinBinary>::log(a0) }
    fn _7<'own, 'it>(a0: &'it clu::ClubinBinary, a1: usize) -> bool { <clu::ClubinBinary>::can_run(a0, a1) }
    fn _8<'own>(it: &'own clu::ClubinBinary) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu_driver__ClubinWriter {
    use clu_driver::ClubinWriter as _;
    fn _1<'a>(it: clu_driver::ClubinWriter<'a>) { let clu_driver::ClubinWriter { .. } = &it;  }
    fn _2<'a, 'own>(a0: &'a clu::ProgramInfo, a1: &'_ str) -> clu_driver::ClubinWriter<'a> { <clu_driver::ClubinWriter<'a>>::new(a0, a1) }
    fn _3<'a, 'own>(a0: clu_driver::ClubinWriter<'a>, a1: std::vec::Vec<std::string::String>) -> clu_driver::ClubinWriter<'a> { <clu_driver::ClubinWriter<'a>>::with_kernel_json(a0, a1) }
    fn _4<'a, 'own, 'it>(a0: &'it mut clu_driver::ClubinWriter<'a>, a1: &'_ [u8]) -> clu::Result<(), clu::Fallback> { <clu_driver::ClubinWriter<'a>>::keep_binaries_of(a0, a1) }
    fn _5<'a, 'own, 'it>(a0: &'it mut clu_driver::ClubinWriter<'a>, a1: &'_ clu_driver::BuiltProgram<'_>) -> clu::Result<()> { <clu_driver::ClubinWriter<'a>>::add(a0, a1) }
    fn _6<'a, 'own>(a0: clu_driver::ClubinWriter<'a>) -> std::vec::Vec<u8> { <clu_driver::ClubinWriter<'a>>::finish(a0) }
    fn _7<'a, 'own>(it: &'own clu_driver::ClubinWriter<'a>) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::fmt::Debug + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu_driver__Context {
    use clu_driver::Context as _;
    fn _1(it: clu_driver::Context) { let clu_driver::Context { .. } = &it;  }
    unsafe fn _2<'own, 'it>(a0: &'it clu::Context, a1: &'static clu::ProgramInfo, a2: (impl std::convert::AsRef<std::path::Path>)) -> clu::Result<std::vec::Vec<clu::BuildInfo>> { <clu::Context>::load_clubin(a0, a1, a2) }
    unsafe fn _3<'own, 'it>(a0: &'it clu::Context, a1: &'static clu::ProgramInfo, a2: &'_ [u8]) -> clu::Result<std::vec::Vec<clu::BuildInfo>> { <clu::Context>::load_clubin_bytes(a0, a1, a2) }
    fn _4<'own>() -> clu::Result<clu::Context> { <clu::Context>::new() }
    fn _5<'own>(a0: &'_ [clu::Device]) -> clu::Result<clu::Context> { <clu::Context>::for_devices(a0) }
    unsafe fn _6<'own>(a0: opencl_sys::cl_context) -> clu::Result<clu::Context> { <clu::Context>::from_raw(a0) }
    fn _7<'own, 'it>(a0: &'it clu::Context, a1: &'_ str) -> clu::Context { <clu::Context>::with_build_options(a0, a1) }
    fn _8<'own, 'it>(a0: &'it clu::Context) -> opencl_sys::cl_context { <clu::Context>::as_raw(a0) }
    fn _9<'own, 'it>(a0: &'it clu::Context) -> &'it [clu::Device] { <clu::Context>::devices(a0) }
    fn _10<'own, 'it>(a0: &'it clu::Context) -> &'it str { <clu::Context>::build_options(a0) }
    fn _11<'own, 'it>(a0: &'it clu::Context, a1: &'_ clu::ProgramInfo) -> std::string::String { <clu::Context>::driver_options(a0, a1) }
    fn _12<'own, 'it>(a0: &'it clu::Context, a1: &'static clu::ProgramInfo) -> clu::Result<std::vec::Vec<clu::BuildInfo>> { <clu::Context>::build(a0, a1) }
    fn _13<'own, 'it>(a0: &'it clu::Context, a1: &'static clu::ProgramInfo, a2: &'_ clu::Device) -> clu::Result<clu::BuildInfo> { <clu::Context>::build_info(a0, a1, a2) }
    fn _14<'own>(it: &'own clu::Context) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::cmp::PartialEq + std::cmp::Eq + std::fmt::Debug + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu_driver__Device {
    use clu_driver::Device as _;
    fn _1(it: clu_driver::Device) { let clu_driver::Device { .. } = &it;  }
    fn _2<'own>() -> clu::Result<std::vec::Vec<clu::Device>> { <clu::Device>::all() }
    fn _3<'own>() -> clu::Result<clu::Device> { <clu::Device>::preferred() }
    fn _4<'own>(a0: &'_ str) -> clu::Result<clu::Device> { <clu::Device>::select(a0) }
    unsafe fn _5<'own>(a0: opencl_sys::cl_device_id) -> clu::Result<clu::Device> { <clu::Device>::from_raw(a0) }
    fn _6<'own, 'it>(a0: &'it clu::Device) -> opencl_sys::cl_device_id { <clu::Device>::as_raw(a0) }
    fn _7<'own, 'it>(a0: &'it clu::Device) -> opencl_sys::cl_platform_id { <clu::Device>::raw_platform(a0) }
    fn _8<'own, 'it>(a0: &'it clu::Device) -> &'it str { <clu::Device>::name(a0) }
    fn _9<'own, 'it>(a0: &'it clu::Device) -> &'it str { <clu::Device>::vendor(a0) }
    fn _10<'own, 'it>(a0: &'it clu::Device) -> clu::DeviceKind { <clu::Device>::kind(a0) }
    fn _11<'own, 'it>(a0: &'it clu::Device) -> &'it str { <clu::Device>::platform_name(a0) }
    fn _12<'own, 'it>(a0: &'it clu::Device) -> &'it str { <clu::Device>::platform_version(a0) }
    fn _13<'own, 'it>(a0: &'it clu::Device) -> &'it str { <clu::Device>::driver_version(a0) }
    fn _14<'own, 'it>(a0: &'it clu::Device) -> clu::Version { <clu::Device>::version(a0) }
    fn _15<'own, 'it>(a0: &'it clu::Device) -> &'it [clu::Version] { <clu::Device>::language_versions(a0) }
    fn _16<'own, 'it>(a0: &'it clu::Device) -> (impl std::iter::Iterator<Item = &'it str>) { <clu::Device>::extensions(a0) }
    fn _17<'own, 'it>(a0: &'it clu::Device, a1: &'_ str) -> bool { <clu::Device>::has_extension(a0, a1) }
    fn _18<'own, 'it>(a0: &'it clu::Device) -> bool { <clu::Device>::supports_fp64(a0) }
    fn _19<'own, 'it>(a0: &'it clu::Device) -> bool { <clu::Device>::supports_fp16(a0) }
    fn _20<'own, 'it>(a0: &'it clu::Device) -> bool { <clu::Device>::supports_images(a0) }
    fn _21<'own, 'it>(a0: &'it clu::Device) -> bool { <clu::Device>::supports_pipes(a0) }
    fn _22<'own, 'it>(a0: &'it clu::Device) -> bool { <clu::Device>::supports_device_queues(a0) }
    fn _23<'own, 'it>(a0: &'it clu::Device) -> u32 { <clu::Device>::compute_units(a0) }
    fn _24<'own, 'it>(a0: &'it clu::Device) -> usize { <clu::Device>::max_work_group_size(a0) }
    fn _25<'own, 'it>(a0: &'it clu::Device) -> [usize; 3] { <clu::Device>::max_work_item_sizes(a0) }
    fn _26<'own, 'it>(a0: &'it clu::Device) -> u64 { <clu::Device>::global_memory(a0) }
    fn _27<'own, 'it>(a0: &'it clu::Device) -> u64 { <clu::Device>::local_memory(a0) }
    fn _28<'own, 'it>(a0: &'it clu::Device) -> u64 { <clu::Device>::max_allocation(a0) }
    fn _29<'own, 'it>(a0: &'it clu::Device) -> usize { <clu::Device>::base_address_alignment(a0) }
    fn _30<'own>(it: &'own clu::Device) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::cmp::PartialEq + std::cmp::Eq + std::fmt::Display + std::fmt::Debug + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu_driver__DeviceKind {
    use clu_driver::DeviceKind as _;
    fn _1(it: clu_driver::DeviceKind) { match &it {
        clu_driver::DeviceKind::Gpu => { }
        clu_driver::DeviceKind::Cpu => { }
        clu_driver::DeviceKind::Accelerator => { }
        clu_driver::DeviceKind::Other => { }
        _ => {}
    } }
    fn _2<'own>(it: &'own clu::DeviceKind) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::hash::Hash + std::fmt::Display + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu_driver__Error {
    use clu_driver::Error as _;
    fn _1(it: clu_driver::Error) { let clu_driver::Error { .. } = &it;  }
    fn _2<'own, 'it>(a0: &'it clu::Error) -> clu::ErrorKind { <clu::Error>::kind(a0) }
    fn _3<'own, 'it>(a0: &'it clu::Error) -> std::option::Option<&'static str> { <clu::Error>::call(a0) }
    fn _4<'own, 'it>(a0: &'it clu::Error) -> std::option::Option<i32> { <clu::Error>::code(a0) }
    fn _5<'own, 'it>(a0: &'it clu::Error) -> std::option::Option<&'static str> { <clu::Error>::code_name(a0) }
    fn _6<'own, 'it>(a0: &'it clu::Error) -> std::option::Option<&'it str> { <clu::Error>::kernel(a0) }
    fn _7<'own, 'it>(a0: &'it clu::Error) -> std::option::Option<&'it str> { <clu::Error>::parameter(a0) }
    fn _8<'own, 'it>(a0: &'it clu::Error) -> std::option::Option<&'it clu::BuildInfo> { <clu::Error>::build_info(a0) }
    fn _9<'own, 'it>(a0: &'it clu::Error) -> std::string::String { <clu::Error>::summary(a0) }
    fn _10<'own>(it: &'own clu::Error) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::convert::From<clu::Fallback> + std::clone::Clone + std::fmt::Display + std::fmt::Debug + std::error::Error + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu_driver__ErrorKind {
    use clu_driver::ErrorKind as _;
    fn _1(it: clu_driver::ErrorKind) { match &it {
        clu_driver::ErrorKind::NoLibrary => { }
        clu_driver::ErrorKind::NoPlatform => { }
        clu_driver::ErrorKind::NoDevice => { }
        clu_driver::ErrorKind::Driver => { }
        clu_driver::ErrorKind::Build => { }
        clu_driver::ErrorKind::InterfaceMismatch => { }
        clu_driver::ErrorKind::MissingKernel => { }
        clu_driver::ErrorKind::InvalidArgument => { }
        clu_driver::ErrorKind::Unsupported => { }
        clu_driver::ErrorKind::Io => { }
        clu_driver::ErrorKind::InvalidClubin => { }
        _ => {}
    } }
    fn _2<'own>(it: &'own clu::ErrorKind) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::hash::Hash + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu_driver__Fallback {
    use clu_driver::Fallback as _;
    fn _1(it: clu_driver::Fallback) { let clu_driver::Fallback { .. } = &it;  }
    fn _2<'own, 'it>(a0: &'it clu::Fallback) -> clu::FallbackKind { <clu::Fallback>::kind(a0) }
    fn _3<'own>(it: &'own clu::Error) -> &'own (impl std::convert::From<clu::Fallback> + ?Sized) { it }
    fn _4<'own>(it: &'own clu::Fallback) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::fmt::Display + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu_driver__FallbackKind {
    use clu_driver::FallbackKind as _;
    fn _1(it: clu_driver::FallbackKind) { match &it {
        clu_driver::FallbackKind::Unreadable => { }
        clu_driver::FallbackKind::Foreign => { }
        clu_driver::FallbackKind::Damaged => { }
        clu_driver::FallbackKind::Version => { }
        clu_driver::FallbackKind::Source => { }
        clu_driver::FallbackKind::Options => { }
        clu_driver::FallbackKind::Device => { }
        clu_driver::FallbackKind::Refused => { }
        _ => {}
    } }
    fn _2<'own>(it: &'own clu::FallbackKind) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu_driver__Findings {
    use clu_driver::Findings as _;
    fn _1(it: clu_driver::Findings) { let clu_driver::Findings { options: f_options, log: f_log, verdicts: f_verdicts } = &it; let _: std::string::String = *f_options; let _: std::string::String = *f_log; let _: std::vec::Vec<clu_driver::Verdict> = *f_verdicts;  }
    fn _2<'own>(it: &'own clu_driver::Findings) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu_driver__KernelInfo {
    use clu_driver::KernelInfo as _;
    fn _1(it: clu_driver::KernelInfo) { let clu_driver::KernelInfo { .. } = &it;  }
    const fn _2<'own>(a0: &'static str, a1: &'static [clu::ParameterInfo]) -> clu::KernelInfo { <clu::KernelInfo>::new(a0, a1) }
    fn _3<'own>(a0: (impl std::convert::Into<std::string::String>), a1: std::vec::Vec<clu::ParameterInfo>, a2: std::vec::Vec<std::string::String>) -> clu::KernelInfo { <clu::KernelInfo>::owned(a0, a1, a2) }
    const fn _4<'own>(a0: clu::KernelInfo, a1: &'static [&'static str]) -> clu::KernelInfo { <clu::KernelInfo>::with_attributes(a0, a1) }
    const fn _5<'own>(a0: clu::KernelInfo, a1: [u32; 3]) -> clu::KernelInfo { <clu::KernelInfo>::with_required_work_group_size(a0, a1) }
    fn _6<'own, 'it>(a0: &'it clu::KernelInfo) -> &'it str { <clu::KernelInfo>::name(a0) }
    fn _7<'own, 'it>(a0: &'it clu::KernelInfo) -> &'it [clu::ParameterInfo] { <clu::KernelInfo>::parameters(a0) }
    fn _8<'own, 'it>(a0: &'it clu::KernelInfo) -> (impl std::iter::Iterator<Item = &'it str>) { <clu::KernelInfo>::attributes(a0) }
    fn _9<'own, 'it>(a0: &'it clu::KernelInfo) -> std::option::Option<[u32; 3]> { <clu::KernelInfo>::required_work_group_size(a0) }
    fn _10<'own>(it: &'own clu::KernelInfo) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu_driver__KernelLease {
    use clu_driver::KernelLease as _;
    fn _1<'k>(it: clu_driver::KernelLease<'k>) { let clu_driver::KernelLease { .. } = &it;  }
    fn _2<'own, 'it>(a0: &'it clu_driver::KernelLease<'own>) -> opencl_sys::cl_kernel { <clu_driver::KernelLease<'own>>::as_raw(a0) }
    fn _3<'k, 'own>(it: &'own clu_driver::KernelLease<'k>) -> &'own (impl std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + ?Sized) { it }
    fn _4<'own>(it: &'own clu_driver::KernelLease<'own>) -> &'own (impl std::fmt::Debug + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu_driver__LineMap {
    use clu_driver::LineMap as _;
    fn _1<'s>(it: clu_driver::LineMap<'s>) { let clu_driver::LineMap { .. } = &it;  }
    fn _2<'s, 'own>(a0: &'s [u8]) -> clu_driver::LineMap<'s> { <clu_driver::LineMap<'s>>::new(a0) }
    fn _3<'s, 'own, 'it>(a0: &'it clu_driver::LineMap<'s>, a1: &'_ str, a2: u32) -> std::option::Option<&'s [u8]> { <clu_driver::LineMap<'s>>::text(a0, a1, a2) }
    fn _4<'s, 'own>(it: &'own clu_driver::LineMap<'s>) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::fmt::Debug + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu_driver__LogMessage {
    use clu_driver::LogMessage as _;
    fn _1(it: clu_driver::LogMessage) { let clu_driver::LogMessage { .. } = &it;  }
    fn _2<'own, 'it>(a0: &'it clu::LogMessage) -> clu::LogSeverity { <clu::LogMessage>::severity(a0) }
    fn _3<'own, 'it>(a0: &'it clu::LogMessage) -> std::option::Option<&'it clu::LogPosition> { <clu::LogMessage>::position(a0) }
    fn _4<'own, 'it>(a0: &'it clu::LogMessage) -> &'it str { <clu::LogMessage>::text(a0) }
    fn _5<'own>(it: &'own clu::LogMessage) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::fmt::Display + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu_driver__LogPosition {
    use clu_driver::LogPosition as _;
    fn _1(it: clu_driver::LogPosition) { let clu_driver::LogPosition { .. } = &it;  }
    fn _2<'own, 'it>(a0: &'it clu::LogPosition) -> &'it str { <clu::LogPosition>::file(a0) }
    fn _3<'own, 'it>(a0: &'it clu::LogPosition) -> u32 { <clu::LogPosition>::line(a0) }
    fn _4<'own, 'it>(a0: &'it clu::LogPosition) -> std::option::Option<u32> { <clu::LogPosition>::column(a0) }
    fn _5<'own>(it: &'own clu::LogPosition) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::fmt::Display + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu_driver__LogSeverity {
    use clu_driver::LogSeverity as _;
    fn _1(it: clu_driver::LogSeverity) { match &it {
        clu_driver::LogSeverity::Error => { }
        clu_driver::LogSeverity::Warning => { }
        clu_driver::LogSeverity::Note => { }
        _ => {}
    } }
    fn _2<'own>(it: &'own clu::LogSeverity) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::hash::Hash + std::fmt::Display + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu_driver__Origin {
    use clu_driver::Origin as _;
    fn _1(it: clu_driver::Origin) { match &it {
        clu_driver::Origin::Source => { }
        clu_driver::Origin::Cache => { }
        clu_driver::Origin::Clubin => { }
        _ => {}
    } }
    fn _2<'own>(it: &'own clu::Origin) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::default::Default + std::cmp::PartialEq + std::cmp::Eq + std::hash::Hash + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu_driver__ParameterInfo {
    use clu_driver::ParameterInfo as _;
    fn _1(it: clu_driver::ParameterInfo) { let clu_driver::ParameterInfo { .. } = &it;  }
    const fn _2<'own>(a0: &'static str, a1: clu::ParameterKind, a2: &'static str, a3: &'static str, a4: u64) -> clu::ParameterInfo { <clu::ParameterInfo>::new(a0, a1, a2, a3, a4) }
    fn _3<'own>(a0: (impl std::convert::Into<std::string::String>), a1: clu::ParameterKind, a2: (impl std::convert::Into<std::string::String>), a3: (impl std::convert::Into<std::string::String>), a4: u64) -> clu::ParameterInfo { <clu::ParameterInfo>::owned(a0, a1, a2, a3, a4) }
    const fn _4<'own>(a0: clu::ParameterInfo, a1: clu::AddressSpace) -> clu::ParameterInfo { <clu::ParameterInfo>::with_address_space(a0, a1) }
    const fn _5<'own>(a0: clu::ParameterInfo, a1: clu::Access) -> clu::ParameterInfo { <clu::ParameterInfo>::with_access(a0, a1) }
    const fn _6<'own>(a0: clu::ParameterInfo) -> clu::ParameterInfo { <clu::ParameterInfo>::with_const(a0) }
    const fn _7<'own>(a0: clu::ParameterInfo) -> clu::ParameterInfo { <clu::ParameterInfo>::with_volatile(a0) }
    const fn _8<'own>(a0: clu::ParameterInfo) -> clu::ParameterInfo { <clu::ParameterInfo>::with_restrict(a0) }
    fn _9<'own, 'it>(a0: &'it clu::ParameterInfo) -> &'it str { <clu::ParameterInfo>::name(a0) }
    fn _10<'own, 'it>(a0: &'it clu::ParameterInfo) -> clu::ParameterKind { <clu::ParameterInfo>::kind(a0) }
    fn _11<'own, 'it>(a0: &'it clu::ParameterInfo) -> &'it str { <clu::ParameterInfo>::type_name(a0) }
    fn _12<'own, 'it>(a0: &'it clu::ParameterInfo) -> &'it str { <clu::ParameterInfo>::spelled_type(a0) }
    fn _13<'own, 'it>(a0: &'it clu::ParameterInfo) -> u64 { <clu::ParameterInfo>::size(a0) }
    fn _14<'own, 'it>(a0: &'it clu::ParameterInfo) -> clu::AddressSpace { <clu::ParameterInfo>::address_space(a0) }
    fn _15<'own, 'it>(a0: &'it clu::ParameterInfo) -> std::option::Option<clu::Access> { <clu::ParameterInfo>::access(a0) }
    fn _16<'own, 'it>(a0: &'it clu::ParameterInfo) -> bool { <clu::ParameterInfo>::is_const(a0) }
    fn _17<'own, 'it>(a0: &'it clu::ParameterInfo) -> bool { <clu::ParameterInfo>::is_volatile(a0) }
    fn _18<'own, 'it>(a0: &'it clu::ParameterInfo) -> bool { <clu::ParameterInfo>::is_restrict(a0) }
    fn _19<'own>(it: &'own clu::ParameterInfo) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu_driver__ParameterKind {
    use clu_driver::ParameterKind as _;
    fn _1(it: clu_driver::ParameterKind) { match &it {
        clu_driver::ParameterKind::Value => { }
        clu_driver::ParameterKind::Buffer => { }
        clu_driver::ParameterKind::Local => { }
        clu_driver::ParameterKind::Image => { }
        clu_driver::ParameterKind::Sampler => { }
        clu_driver::ParameterKind::Pipe => { }
        clu_driver::ParameterKind::Queue => { }
        _ => {}
    } }
    const fn _2<'own>(a0: clu::ParameterKind) -> &'static str { <clu::ParameterKind>::name(a0) }
    fn _3<'own>(it: &'own clu::ParameterKind) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::hash::Hash + std::fmt::Display + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu_driver__ProgramInfo {
    use clu_driver::ProgramInfo as _;
    fn _1(it: clu_driver::ProgramInfo) { let clu_driver::ProgramInfo { .. } = &it;  }
    const fn _2<'own>(a0: &'static str, a1: &'static [u8], a2: &'static [clu::KernelInfo]) -> clu::ProgramInfo { <clu::ProgramInfo>::new(a0, a1, a2) }
    fn _3<'own>(a0: (impl std::convert::Into<std::string::String>), a1: std::vec::Vec<u8>, a2: std::vec::Vec<clu::KernelInfo>, a3: (impl std::convert::Into<std::string::String>), a4: (impl std::convert::Into<std::string::String>)) -> clu::ProgramInfo { <clu::ProgramInfo>::owned(a0, a1, a2, a3, a4) }
    const fn _4<'own>(a0: clu::ProgramInfo, a1: &'static str) -> clu::ProgramInfo { <clu::ProgramInfo>::with_standard(a0, a1) }
    const fn _5<'own>(a0: clu::ProgramInfo, a1: &'static str) -> clu::ProgramInfo { <clu::ProgramInfo>::with_options(a0, a1) }
    fn _6<'own, 'it>(a0: &'it clu::ProgramInfo) -> &'it str { <clu::ProgramInfo>::name(a0) }
    fn _7<'own, 'it>(a0: &'it clu::ProgramInfo) -> &'it [u8] { <clu::ProgramInfo>::source(a0) }
    fn _8<'own, 'it>(a0: &'it clu::ProgramInfo) -> &'it str { <clu::ProgramInfo>::standard(a0) }
    fn _9<'own, 'it>(a0: &'it clu::ProgramInfo) -> &'it str { <clu::ProgramInfo>::options(a0) }
    fn _10<'own, 'it>(a0: &'it clu::ProgramInfo) -> &'it [clu::KernelInfo] { <clu::ProgramInfo>::kernels(a0) }
    fn _11<'own, 'it>(a0: &'it clu::ProgramInfo, a1: &'_ str) -> std::option::Option<&'it clu::KernelInfo> { <clu::ProgramInfo>::kernel(a0, a1) }
    fn _12<'own>(it: &'own clu::ProgramInfo) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::cmp::PartialEq + std::cmp::Eq + std::fmt::Debug + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu_driver__Result {
    use clu_driver::Result as _;
    fn _1<T, E>(it: clu_driver::Result<T, E>) { let _: std::result::Result<T, E> = it; }
}

#[rustfmt::skip]
mod of_clu_driver__Verdict {
    use clu_driver::Verdict as _;
    fn _1(it: clu_driver::Verdict) { match &it {
        clu_driver::Verdict::Usable => { }
        clu_driver::Verdict::Absent => { }
        clu_driver::Verdict::Mismatch(f_0) => { let _: std::string::String = *f_0; }
    } }
    fn _2<'own>(it: &'own clu_driver::Verdict) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu_driver__Version {
    use clu_driver::Version as _;
    fn _1(it: clu_driver::Version) { let clu_driver::Version { .. } = &it;  }
    const fn _2<'own>(a0: u32, a1: u32) -> clu::Version { <clu::Version>::new(a0, a1) }
    const fn _3<'own>(a0: clu::Version) -> u32 { <clu::Version>::major(a0) }
    const fn _4<'own>(a0: clu::Version) -> u32 { <clu::Version>::minor(a0) }
    fn _5<'own>(it: &'own clu::Version) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::cmp::PartialOrd + std::cmp::Ord + std::hash::Hash + std::fmt::Display + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu_driver__api {
    use clu_driver::api as _;
    fn _1() -> clu::Result<&'static clu_driver::Api> { clu_driver::api() }
}

#[rustfmt::skip]
mod of_clu_driver__cache_dir {
    use clu_driver::cache_dir as _;
    fn _1() -> clu::Result<std::path::PathBuf> { clu_driver::cache_dir() }
}

#[rustfmt::skip]
mod of_clu_driver__check {
    use clu_driver::check as _;
    fn _1(a0: &'static str, a1: opencl_sys::cl_int) -> clu::Result<()> { clu_driver::check(a0, a1) }
}

#[rustfmt::skip]
mod of_clu_driver__clear_cache {
    use clu_driver::clear_cache as _;
    fn _1() -> clu::Result<std::vec::Vec<u64>> { clu_driver::clear_cache() }
}

#[rustfmt::skip]
mod of_clu_driver__code_name {
    use clu_driver::code_name as _;
    fn _1(a0: i32) -> std::option::Option<&'static str> { clu_driver::code_name(a0) }
}

#[rustfmt::skip]
mod of_clu_driver__create {
    use clu_driver::create as _;
    fn _1(a0: &'static str, a1: (impl std::ops::FnOnce(*mut opencl_sys::cl_int) -> *mut std::ffi::c_void)) -> clu::Result<*mut std::ffi::c_void> { clu_driver::create(a0, a1) }
}

#[rustfmt::skip]
mod of_clu_driver__query {
    use clu_driver::query as _;
    unsafe fn _1<T: std::marker::Copy>(a0: &'static str, a1: (impl std::ops::FnMut(usize, *mut std::ffi::c_void, *mut usize) -> opencl_sys::cl_int)) -> clu::Result<T> { clu_driver::query::<T>(a0, a1) }
}

#[rustfmt::skip]
mod of_clu_driver__query_string {
    use clu_driver::query_string as _;
    fn _1(a0: &'static str, a1: (impl std::ops::FnMut(usize, *mut std::ffi::c_void, *mut usize) -> opencl_sys::cl_int)) -> clu::Result<std::string::String> { clu_driver::query_string(a0, a1) }
}

#[rustfmt::skip]
mod of_clu_driver__query_vec {
    use clu_driver::query_vec as _;
    unsafe fn _1<T: std::marker::Copy>(a0: &'static str, a1: (impl std::ops::FnMut(usize, *mut std::ffi::c_void, *mut usize) -> opencl_sys::cl_int)) -> clu::Result<std::vec::Vec<T>> { clu_driver::query_vec::<T>(a0, a1) }
}

#[rustfmt::skip]
mod of_clu_driver__save_in_cache {
    use clu_driver::save_in_cache as _;
    fn _1(a0: &'_ clu::Context, a1: &'_ clu::ProgramInfo, a2: &'_ clu_driver::BuiltProgram<'_>, a3: std::vec::Vec<std::string::String>) -> clu::Result<std::path::PathBuf> { clu_driver::save_in_cache(a0, a1, a2, a3) }
}

#[rustfmt::skip]
mod of_clu_driver__sys {
    use clu_driver::sys as _;
}

#[rustfmt::skip]
mod of_clu_parse__Diagnostic {
    use clu_parse::Diagnostic as _;
    fn _1(it: clu_parse::Diagnostic) { let clu_parse::Diagnostic { severity: f_severity, message: f_message, excerpt: f_excerpt, notes: f_notes, help: f_help, .. } = &it; let _: clu_codegen::Severity = *f_severity; let _: std::string::String = *f_message; let _: std::option::Option<clu_codegen::Excerpt> = *f_excerpt; let _: std::vec::Vec<clu_codegen::Note> = *f_notes; let _: std::option::Option<std::string::String> = *f_help;  }
    fn _2<'own>(a0: (impl std::convert::Into<std::string::String>)) -> clu_codegen::Diagnostic { <clu_codegen::Diagnostic>::error(a0) }
    fn _3<'own>(a0: (impl std::convert::Into<std::string::String>)) -> clu_codegen::Diagnostic { <clu_codegen::Diagnostic>::warning(a0) }
    fn _4<'own>(a0: clu_codegen::Diagnostic, a1: (impl std::convert::Into<std::string::String>)) -> clu_codegen::Diagnostic { <clu_codegen::Diagnostic>::with_help(a0, a1) }
    fn _5<'own>(it: &'own clu_codegen::Diagnostic) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::fmt::Display + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu_parse__Excerpt {
    use clu_parse::Excerpt as _;
    fn _1(it: clu_parse::Excerpt) { let clu_parse::Excerpt { path: f_path, line: f_line, column: f_column, text: f_text, highlight: f_highlight } = &it; let _: std::path::PathBuf = *f_path; let _: u32 = *f_line; let _: u32 = *f_column; let _: std::string::String = *f_text; let _: std::ops::Range<usize> = *f_highlight;  }
    fn _2<'own>(it: &'own clu_codegen::Excerpt) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::fmt::Display + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu_parse__Loader {
    use clu_parse::Loader as _;
    fn _1<'it, S: clu_parse::Loader>(a0: &'it S, a1: &'_ std::path::Path) -> std::io::Result<std::path::PathBuf> { <S as clu_parse::Loader>::identify(a0, a1) }
    fn _2<'it, S: clu_parse::Loader>(a0: &'it S, a1: &'_ std::path::Path, a2: u64) -> std::io::Result<std::vec::Vec<u8>> { <S as clu_parse::Loader>::read(a0, a1, a2) }
    fn _3<'it, S: clu_parse::Loader>(a0: &'it S, a1: &'_ std::path::Path) -> std::vec::Vec<std::string::String> { <S as clu_parse::Loader>::list(a0, a1) }
    fn _4<'own>(it: &'own clu_parse::MemoryLoader) -> &'own (impl clu_codegen::Loader + ?Sized) { it }
    struct Mine<X>(X); impl<X> clu_parse::Loader for Mine<X> where Self:  { fn identify(self: &'_ Self, a1: &'_ std::path::Path) -> std::io::Result<std::path::PathBuf> { panic!() } fn read(self: &'_ Self, a1: &'_ std::path::Path, a2: u64) -> std::io::Result<std::vec::Vec<u8>> { panic!() } fn list(self: &'_ Self, a1: &'_ std::path::Path) -> std::vec::Vec<std::string::String> { panic!() } }
}

#[rustfmt::skip]
mod of_clu_parse__MacroOption {
    use clu_parse::MacroOption as _;
    fn _1(it: clu_parse::MacroOption) { match &it {
        clu_parse::MacroOption::Define(f_0) => { let _: std::string::String = *f_0; }
        clu_parse::MacroOption::Undefine(f_0) => { let _: std::string::String = *f_0; }
    } }
    fn _2<'own>(it: &'own clu_parse::MacroOption) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu_parse__MemoryLoader {
    use clu_parse::MemoryLoader as _;
    fn _1(it: clu_parse::MemoryLoader) { let clu_parse::MemoryLoader { .. } = &it;  }
    fn _2<'own>(a0: clu_parse::MemoryLoader, a1: (impl std::convert::AsRef<std::path::Path>), a2: (impl std::convert::Into<std::vec::Vec<u8>>)) -> clu_parse::MemoryLoader { <clu_parse::MemoryLoader>::with(a0, a1, a2) }
    fn _3<'own>(it: &'own clu_parse::MemoryLoader) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + std::default::Default + clu_codegen::Loader + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu_parse__Note {
    use clu_parse::Note as _;
    fn _1(it: clu_parse::Note) { let clu_parse::Note { message: f_message, excerpt: f_excerpt } = &it; let _: std::string::String = *f_message; let _: std::option::Option<clu_codegen::Excerpt> = *f_excerpt;  }
    fn _2<'own>(it: &'own clu_codegen::Note) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu_parse__Options {
    use clu_parse::Options as _;
    fn _1(it: clu_parse::Options) { let clu_parse::Options { include_dirs: f_include_dirs, macros: f_macros, standard: f_standard, extensions: f_extensions, extra_types: f_extra_types, device_checks: f_device_checks, .. } = &it; let _: std::vec::Vec<std::path::PathBuf> = *f_include_dirs; let _: std::vec::Vec<clu_parse::MacroOption> = *f_macros; let _: clu_codegen::Standard = *f_standard; let _: std::vec::Vec<std::string::String> = *f_extensions; let _: std::vec::Vec<std::string::String> = *f_extra_types; let _: bool = *f_device_checks;  }
    fn _2<'own>(it: &'own clu_parse::Options) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + std::default::Default + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu_parse__Severity {
    use clu_parse::Severity as _;
    fn _1(it: clu_parse::Severity) { match &it {
        clu_parse::Severity::Error => { }
        clu_parse::Severity::Warning => { }
    } }
    fn _2<'own>(it: &'own clu_codegen::Severity) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu_parse__Standard {
    use clu_parse::Standard as _;
    fn _1(it: clu_parse::Standard) { match &it {
        clu_parse::Standard::Cl1_2 => { }
        clu_parse::Standard::Cl2_0 => { }
        clu_parse::Standard::Cl3_0 => { }
        _ => {}
    } }
    fn _2<'own>(a0: clu_codegen::Standard) -> &'static str { <clu_codegen::Standard>::name(a0) }
    fn _3<'own>(it: &'own clu_codegen::Standard) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::default::Default + std::cmp::PartialEq + std::cmp::Eq + std::cmp::PartialOrd + std::cmp::Ord + std::hash::Hash + std::fmt::Display + std::str::FromStr<Err = std::string::String> + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu_parse__model {
    use clu_parse::model as _;
}

#[rustfmt::skip]
mod of_clu_parse__model__Access {
    use clu_parse::model::Access as _;
    fn _1(it: clu_parse::model::Access) { match &it {
        clu_parse::model::Access::ReadOnly => { }
        clu_parse::model::Access::WriteOnly => { }
        clu_parse::model::Access::ReadWrite => { }
    } }
    fn _2<'own>(a0: clu_parse::model::Access) -> &'static str { <clu_parse::model::Access>::name(a0) }
    fn _3<'own>(it: &'own clu_parse::model::Access) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu_parse__model__AddressSpace {
    use clu_parse::model::AddressSpace as _;
    fn _1(it: clu_parse::model::AddressSpace) { match &it {
        clu_parse::model::AddressSpace::Global => { }
        clu_parse::model::AddressSpace::Constant => { }
    } }
    fn _2<'own>(a0: clu_parse::model::AddressSpace) -> &'static str { <clu_parse::model::AddressSpace>::name(a0) }
    fn _3<'own>(it: &'own clu_parse::model::AddressSpace) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu_parse__model__Constant {
    use clu_parse::model::Constant as _;
    fn _1(it: clu_parse::model::Constant) { let clu_parse::model::Constant { name: f_name, scalar: f_scalar, value: f_value, member_of: f_member_of, doc: f_doc, .. } = &it; let _: std::string::String = *f_name; let _: clu_parse::model::Scalar = *f_scalar; let _: clu_parse::model::Number = *f_value; let _: std::option::Option<clu_parse::model::EnumId> = *f_member_of; let _: std::string::String = *f_doc;  }
    fn _2<'own>(it: &'own clu_parse::model::Constant) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + std::cmp::PartialEq + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu_parse__model__Enum {
    use clu_parse::model::Enum as _;
    fn _1(it: clu_parse::model::Enum) { let clu_parse::model::Enum { name: f_name, tag: f_tag, scalar: f_scalar, enumerators: f_enumerators, doc: f_doc, location: f_location, .. } = &it; let _: std::option::Option<std::string::String> = *f_name; let _: std::option::Option<std::string::String> = *f_tag; let _: clu_parse::model::Scalar = *f_scalar; let _: std::vec::Vec<clu_parse::model::Enumerator> = *f_enumerators; let _: std::string::String = *f_doc; let _: clu_parse::model::Location = *f_location;  }
    fn _2<'own>(it: &'own clu_parse::model::Enum) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + std::cmp::PartialEq + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu_parse__model__EnumId {
    use clu_parse::model::EnumId as _;
    fn _1(it: clu_parse::model::EnumId) { let clu_parse::model::EnumId(f_0) = &it; let _: usize = *f_0;  }
    fn _2<'own>(it: &'own clu_parse::model::EnumId) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::hash::Hash + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu_parse__model__Enumerator {
    use clu_parse::model::Enumerator as _;
    fn _1(it: clu_parse::model::Enumerator) { let clu_parse::model::Enumerator { name: f_name, value: f_value, doc: f_doc, .. } = &it; let _: std::string::String = *f_name; let _: i128 = *f_value; let _: std::string::String = *f_doc;  }
    fn _2<'own>(it: &'own clu_parse::model::Enumerator) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + std::cmp::PartialEq + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu_parse__model__Field {
    use clu_parse::model::Field as _;
    fn _1(it: clu_parse::model::Field) { let clu_parse::model::Field { name: f_name, ty: f_ty, offset: f_offset, size: f_size, doc: f_doc, .. } = &it; let _: std::option::Option<std::string::String> = *f_name; let _: clu_parse::model::Type = *f_ty; let _: u64 = *f_offset; let _: u64 = *f_size; let _: std::string::String = *f_doc;  }
    fn _2<'own>(it: &'own clu_parse::model::Field) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + std::cmp::PartialEq + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu_parse__model__File {
    use clu_parse::model::File as _;
    fn _1(it: clu_parse::model::File) { let clu_parse::model::File { path: f_path, name: f_name, .. } = &it; let _: std::path::PathBuf = *f_path; let _: std::string::String = *f_name;  }
    fn _2<'own>(it: &'own clu_parse::model::File) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu_parse__model__ImageType {
    use clu_parse::model::ImageType as _;
    fn _1(it: clu_parse::model::ImageType) { match &it {
        clu_parse::model::ImageType::Image1d => { }
        clu_parse::model::ImageType::Image1dBuffer => { }
        clu_parse::model::ImageType::Image1dArray => { }
        clu_parse::model::ImageType::Image2d => { }
        clu_parse::model::ImageType::Image2dArray => { }
        clu_parse::model::ImageType::Image2dDepth => { }
        clu_parse::model::ImageType::Image2dArrayDepth => { }
        clu_parse::model::ImageType::Image2dMsaa => { }
        clu_parse::model::ImageType::Image2dArrayMsaa => { }
        clu_parse::model::ImageType::Image2dMsaaDepth => { }
        clu_parse::model::ImageType::Image2dArrayMsaaDepth => { }
        clu_parse::model::ImageType::Image3d => { }
    } }
    const fn _2<'own>() -> &'static [clu_parse::model::ImageType] { <clu_parse::model::ImageType>::ALL }
    fn _3<'own>(a0: clu_parse::model::ImageType) -> &'static str { <clu_parse::model::ImageType>::name(a0) }
    fn _4<'own>(it: &'own clu_parse::model::ImageType) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu_parse__model__Kernel {
    use clu_parse::model::Kernel as _;
    fn _1(it: clu_parse::model::Kernel) { let clu_parse::model::Kernel { name: f_name, parameters: f_parameters, required_work_group_size: f_required_work_group_size, attributes: f_attributes, doc: f_doc, location: f_location, .. } = &it; let _: std::string::String = *f_name; let _: std::vec::Vec<clu_parse::model::Parameter> = *f_parameters; let _: std::option::Option<[u32; 3]> = *f_required_work_group_size; let _: std::vec::Vec<std::string::String> = *f_attributes; let _: std::string::String = *f_doc; let _: clu_parse::model::Location = *f_location;  }
    fn _2<'own, 'it>(a0: &'it clu_parse::model::Kernel) -> std::string::String { <clu_parse::model::Kernel>::signature(a0) }
    fn _3<'own>(it: &'own clu_parse::model::Kernel) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + std::cmp::PartialEq + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu_parse__model__Layout {
    use clu_parse::model::Layout as _;
    fn _1(it: clu_parse::model::Layout) { let clu_parse::model::Layout { size: f_size, align: f_align } = &it; let _: u64 = *f_size; let _: u64 = *f_align;  }
    fn _2<'own>(it: &'own clu_parse::model::Layout) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::hash::Hash + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu_parse__model__Location {
    use clu_parse::model::Location as _;
    fn _1(it: clu_parse::model::Location) { let clu_parse::model::Location { file: f_file, line: f_line } = &it; let _: usize = *f_file; let _: u32 = *f_line;  }
    fn _2<'own>(it: &'own clu_parse::model::Location) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu_parse__model__Number {
    use clu_parse::model::Number as _;
    fn _1(it: clu_parse::model::Number) { match &it {
        clu_parse::model::Number::Integer(f_0) => { let _: i128 = *f_0; }
        clu_parse::model::Number::Float(f_0) => { let _: f64 = *f_0; }
    } }
    fn _2<'own>(it: &'own clu_parse::model::Number) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu_parse__model__Parameter {
    use clu_parse::model::Parameter as _;
    fn _1(it: clu_parse::model::Parameter) { let clu_parse::model::Parameter { name: f_name, kind: f_kind, qualifiers: f_qualifiers, declaration: f_declaration, spelled_type: f_spelled_type, doc: f_doc, .. } = &it; let _: std::string::String = *f_name; let _: clu_parse::model::ParameterKind = *f_kind; let _: clu_parse::model::Qualifiers = *f_qualifiers; let _: std::string::String = *f_declaration; let _: std::string::String = *f_spelled_type; let _: std::string::String = *f_doc;  }
    fn _2<'own, 'it>(a0: &'it clu_parse::model::Parameter) -> std::option::Option<&'it clu_parse::model::Type> { <clu_parse::model::Parameter>::data_type(a0) }
    fn _3<'own, 'it>(a0: &'it clu_parse::model::Parameter) -> std::option::Option<clu_parse::model::Access> { <clu_parse::model::Parameter>::access(a0) }
    fn _4<'own>(it: &'own clu_parse::model::Parameter) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + std::cmp::PartialEq + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu_parse__model__ParameterKind {
    use clu_parse::model::ParameterKind as _;
    fn _1(it: clu_parse::model::ParameterKind) { match &it {
        clu_parse::model::ParameterKind::Value(f_0) => { let _: clu_parse::model::Type = *f_0; }
        clu_parse::model::ParameterKind::Buffer(f_0, f_1) => { let _: clu_parse::model::Type = *f_0; let _: clu_parse::model::AddressSpace = *f_1; }
        clu_parse::model::ParameterKind::Local(f_0) => { let _: clu_parse::model::Type = *f_0; }
        clu_parse::model::ParameterKind::Image(f_0, f_1) => { let _: clu_parse::model::ImageType = *f_0; let _: clu_parse::model::Access = *f_1; }
        clu_parse::model::ParameterKind::Pipe(f_0, f_1) => { let _: clu_parse::model::Type = *f_0; let _: clu_parse::model::Access = *f_1; }
        clu_parse::model::ParameterKind::Sampler => { }
        clu_parse::model::ParameterKind::Queue => { }
    } }
    fn _2<'own>(it: &'own clu_parse::model::ParameterKind) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + std::cmp::PartialEq + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu_parse__model__Program {
    use clu_parse::model::Program as _;
    fn _1(it: clu_parse::model::Program) { let clu_parse::model::Program { kernels: f_kernels, records: f_records, enums: f_enums, extra_types: f_extra_types, constants: f_constants, standard: f_standard, bundle: f_bundle, files: f_files, warnings: f_warnings, .. } = &it; let _: std::vec::Vec<clu_parse::model::Kernel> = *f_kernels; let _: std::vec::Vec<clu_parse::model::Record> = *f_records; let _: std::vec::Vec<clu_parse::model::Enum> = *f_enums; let _: std::vec::Vec<(std::string::String,clu_parse::model::Type,)> = *f_extra_types; let _: std::vec::Vec<clu_parse::model::Constant> = *f_constants; let _: clu_codegen::Standard = *f_standard; let _: std::vec::Vec<u8> = *f_bundle; let _: std::vec::Vec<clu_parse::model::File> = *f_files; let _: std::vec::Vec<clu_codegen::Diagnostic> = *f_warnings;  }
    fn _2<'own, 'it>(a0: &'it clu_parse::model::Program, a1: clu_parse::model::RecordId) -> &'it clu_parse::model::Record { <clu_parse::model::Program>::record(a0, a1) }
    fn _3<'own, 'it>(a0: &'it clu_parse::model::Program, a1: clu_parse::model::EnumId) -> &'it clu_parse::model::Enum { <clu_parse::model::Program>::enumeration(a0, a1) }
    fn _4<'own, 'it>(a0: &'it clu_parse::model::Program, a1: &'_ clu_parse::model::Type) -> std::option::Option<clu_parse::model::Layout> { <clu_parse::model::Program>::layout(a0, a1) }
    fn _5<'own, 'it>(a0: &'it clu_parse::model::Program, a1: &'_ clu_parse::model::Type) -> std::string::String { <clu_parse::model::Program>::type_name(a0, a1) }
    fn _6<'own>(it: &'own clu_parse::model::Program) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu_parse__model__Qualifiers {
    use clu_parse::model::Qualifiers as _;
    fn _1(it: clu_parse::model::Qualifiers) { let clu_parse::model::Qualifiers { is_const: f_is_const, is_volatile: f_is_volatile, is_restrict: f_is_restrict } = &it; let _: bool = *f_is_const; let _: bool = *f_is_volatile; let _: bool = *f_is_restrict;  }
    fn _2<'own>(it: &'own clu_parse::model::Qualifiers) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::default::Default + std::cmp::PartialEq + std::cmp::Eq + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu_parse__model__Record {
    use clu_parse::model::Record as _;
    fn _1(it: clu_parse::model::Record) { let clu_parse::model::Record { kind: f_kind, name: f_name, tag: f_tag, layout: f_layout, fields: f_fields, doc: f_doc, location: f_location, .. } = &it; let _: clu_parse::model::RecordKind = *f_kind; let _: std::option::Option<std::string::String> = *f_name; let _: std::option::Option<std::string::String> = *f_tag; let _: std::option::Option<clu_parse::model::Layout> = *f_layout; let _: std::vec::Vec<clu_parse::model::Field> = *f_fields; let _: std::string::String = *f_doc; let _: clu_parse::model::Location = *f_location;  }
    fn _2<'own>(it: &'own clu_parse::model::Record) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + std::cmp::PartialEq + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu_parse__model__RecordId {
    use clu_parse::model::RecordId as _;
    fn _1(it: clu_parse::model::RecordId) { let clu_parse::model::RecordId(f_0) = &it; let _: usize = *f_0;  }
    fn _2<'own>(it: &'own clu_parse::model::RecordId) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::hash::Hash + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu_parse__model__RecordKind {
    use clu_parse::model::RecordKind as _;
    fn _1(it: clu_parse::model::RecordKind) { match &it {
        clu_parse::model::RecordKind::Struct => { }
        clu_parse::model::RecordKind::Union => { }
    } }
    fn _2<'own>(a0: clu_parse::model::RecordKind) -> &'static str { <clu_parse::model::RecordKind>::keyword(a0) }
    fn _3<'own>(it: &'own clu_parse::model::RecordKind) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::hash::Hash + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu_parse__model__Scalar {
    use clu_parse::model::Scalar as _;
    fn _1(it: clu_parse::model::Scalar) { match &it {
        clu_parse::model::Scalar::Bool => { }
        clu_parse::model::Scalar::Char => { }
        clu_parse::model::Scalar::Uchar => { }
        clu_parse::model::Scalar::Short => { }
        clu_parse::model::Scalar::Ushort => { }
        clu_parse::model::Scalar::Int => { }
        clu_parse::model::Scalar::Uint => { }
        clu_parse::model::Scalar::Long => { }
        clu_parse::model::Scalar::Ulong => { }
        clu_parse::model::Scalar::LongLong => { }
        clu_parse::model::Scalar::UlongLong => { }
        clu_parse::model::Scalar::Half => { }
        clu_parse::model::Scalar::Float => { }
        clu_parse::model::Scalar::Double => { }
    } }
    fn _2<'own>(a0: clu_parse::model::Scalar) -> &'static str { <clu_parse::model::Scalar>::name(a0) }
    fn _3<'own>(a0: clu_parse::model::Scalar) -> u64 { <clu_parse::model::Scalar>::size(a0) }
    fn _4<'own>(a0: clu_parse::model::Scalar) -> bool { <clu_parse::model::Scalar>::is_float(a0) }
    fn _5<'own>(a0: clu_parse::model::Scalar) -> bool { <clu_parse::model::Scalar>::is_signed(a0) }
    fn _6<'own>(it: &'own clu_parse::model::Scalar) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::hash::Hash + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu_parse__model__Type {
    use clu_parse::model::Type as _;
    fn _1(it: clu_parse::model::Type) { match &it {
        clu_parse::model::Type::Void => { }
        clu_parse::model::Type::Scalar(f_0) => { let _: clu_parse::model::Scalar = *f_0; }
        clu_parse::model::Type::Vector(f_0, f_1) => { let _: clu_parse::model::Scalar = *f_0; let _: u32 = *f_1; }
        clu_parse::model::Type::Pointer => { }
        clu_parse::model::Type::Array(f_0, f_1) => { let _: std::boxed::Box<clu_parse::model::Type> = *f_0; let _: u64 = *f_1; }
        clu_parse::model::Type::Record(f_0) => { let _: clu_parse::model::RecordId = *f_0; }
        clu_parse::model::Type::Enum(f_0) => { let _: clu_parse::model::EnumId = *f_0; }
    } }
    fn _2<'own>(it: &'own clu_parse::model::Type) -> &'own (impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::hash::Hash + ?Sized) { it }
}

#[rustfmt::skip]
mod of_clu_parse__parse {
    use clu_parse::parse as _;
    fn _1(a0: &'_ std::path::Path, a1: &'_ clu_parse::Options, a2: &'_ (dyn clu_codegen::Loader)) -> std::result::Result<clu_parse::model::Program, std::vec::Vec<clu_codegen::Diagnostic>> { clu_parse::parse(a0, a1, a2) }
}
