//! Vector types with OpenCL's size and alignment.

use std::fmt;
use std::ops::{Deref, DerefMut};

use bytemuck::{Pod, Zeroable};

use super::Half;

/// A vector whose lanes are fields. Those after the semicolon are padding.
macro_rules! short_vector {
    ($name:ident, $lane:ty, $count:literal, $size:literal, $($field:ident)* $(; $padding:ident)?) => {
        #[doc = vector_doc!($lane, $count, $size)]
        #[derive(Clone, Copy)]
        #[repr(C, align($size))]
        pub struct $name {
            $(#[doc = concat!("Lane `", stringify!($field), "`.")] pub $field: $lane,)*
            $($padding: $lane,)?
        }

        impl $name {
            /// A vector of these lanes.
            #[inline]
            pub const fn new($($field: $lane),*) -> Self {
                Self { $($field,)* $($padding: <$lane>::ZERO,)? }
            }

            /// A vector of these lanes.
            #[inline]
            pub const fn from_array([$($field),*]: [$lane; $count]) -> Self {
                Self::new($($field),*)
            }
        }

        vector_impls!($name, $lane, $count, $size);
    };
}

/// A vector whose lanes are reached by index.
macro_rules! long_vector {
    ($name:ident, $lane:ty, $count:literal, $size:literal) => {
        #[doc = vector_doc!($lane, $count, $size)]
        #[derive(Clone, Copy)]
        #[repr(C, align($size))]
        pub struct $name([$lane; $count]);

        impl $name {
            /// A vector of these lanes.
            #[inline]
            pub const fn from_array(lanes: [$lane; $count]) -> Self {
                Self(lanes)
            }
        }

        vector_impls!($name, $lane, $count, $size);
    };
}

macro_rules! vector_doc {
    ($lane:ty, $count:literal, $size:literal) => {
        concat!(
            "An OpenCL vector of ", $count, " `", stringify!($lane), "`: ", $size,
            " bytes, and aligned to as many.\n\nIt converts from, into and dereferences to an array."
        )
    };
}

macro_rules! vector_impls {
    ($name:ident, $lane:ty, $count:literal, $size:literal) => {
        const _: () =
            assert!(size_of::<$name>() == size_of::<$lane>() * usize::next_power_of_two($count));

        // SAFETY: it holds only numbers.
        unsafe impl Zeroable for $name {}
        // SAFETY: it holds only numbers, and they fill it, as asserted above.
        unsafe impl Pod for $name {}

        impl $name {
            /// A vector with `value` in every lane.
            #[inline]
            pub const fn splat(value: $lane) -> Self {
                Self::from_array([value; $count])
            }

            /// Its lanes.
            #[inline]
            pub fn to_array(self) -> [$lane; $count] {
                *self
            }
        }

        impl Deref for $name {
            type Target = [$lane; $count];

            #[inline]
            fn deref(&self) -> &Self::Target {
                // SAFETY: the vector is `repr(C)` and starts with its lanes.
                unsafe { &*(&raw const *self).cast() }
            }
        }

        impl DerefMut for $name {
            #[inline]
            fn deref_mut(&mut self) -> &mut Self::Target {
                // SAFETY: the vector is `repr(C)` and starts with its lanes.
                unsafe { &mut *(&raw mut *self).cast() }
            }
        }

        impl From<[$lane; $count]> for $name {
            #[inline]
            fn from(lanes: [$lane; $count]) -> Self {
                Self::from_array(lanes)
            }
        }

        impl From<$name> for [$lane; $count] {
            #[inline]
            fn from(vector: $name) -> Self {
                *vector
            }
        }

        impl Default for $name {
            #[inline]
            fn default() -> Self {
                Self::zeroed()
            }
        }

        impl PartialEq for $name {
            #[inline]
            fn eq(&self, other: &Self) -> bool {
                **self == **other
            }
        }

        impl fmt::Debug for $name {
            #[inline]
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                debug_lanes(stringify!($name), &**self, f)
            }
        }
    };
}

fn debug_lanes<T: fmt::Debug>(name: &str, lanes: &[T], f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let mut tuple = f.debug_tuple(name);
    for lane in lanes {
        tuple.field(lane);
    }
    tuple.finish()
}

/// The value of the unused lane of a three-lane vector.
trait Lane {
    const ZERO: Self;
}

macro_rules! vectors {
    ($(
        $lane:ty = $zero:expr,
        $two:ident $size2:literal, $three:ident $four:ident $size4:literal,
        $eight:ident $size8:literal, $sixteen:ident $size16:literal;
    )*) => {$(
        impl Lane for $lane {
            const ZERO: Self = $zero;
        }
        short_vector!($two, $lane, 2, $size2, x y);
        short_vector!($three, $lane, 3, $size4, x y z; _padding);
        short_vector!($four, $lane, 4, $size4, x y z w);
        long_vector!($eight, $lane, 8, $size8);
        long_vector!($sixteen, $lane, 16, $size16);
    )*};
}

vectors! {
    i8 = 0, Char2 2, Char3 Char4 4, Char8 8, Char16 16;
    u8 = 0, Uchar2 2, Uchar3 Uchar4 4, Uchar8 8, Uchar16 16;
    i16 = 0, Short2 4, Short3 Short4 8, Short8 16, Short16 32;
    u16 = 0, Ushort2 4, Ushort3 Ushort4 8, Ushort8 16, Ushort16 32;
    i32 = 0, Int2 8, Int3 Int4 16, Int8 32, Int16 64;
    u32 = 0, Uint2 8, Uint3 Uint4 16, Uint8 32, Uint16 64;
    i64 = 0, Long2 16, Long3 Long4 32, Long8 64, Long16 128;
    u64 = 0, Ulong2 16, Ulong3 Ulong4 32, Ulong8 64, Ulong16 128;
    Half = Half::from_bits(0), Half2 4, Half3 Half4 8, Half8 16, Half16 32;
    f32 = 0.0, Float2 8, Float3 Float4 16, Float8 32, Float16 64;
    f64 = 0.0, Double2 16, Double3 Double4 32, Double8 64, Double16 128;
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn three_lanes_take_the_room_of_four() {
        assert_eq!((size_of::<Float3>(), align_of::<Float3>()), (16, 16));
        let vector = Float3::from([1.0, 2.0, 3.0]);
        assert_eq!(bytemuck::cast::<_, [f32; 4]>(vector), [1.0, 2.0, 3.0, 0.0]);
    }

    #[test]
    fn the_unused_lane_is_never_shown_or_compared() {
        let from_device: Int3 = bytemuck::cast([1, 2, 3, 99]);
        assert_eq!(from_device, Int3::new(1, 2, 3));
        assert_ne!(from_device, Int3::new(1, 2, 4));
        assert_eq!(format!("{from_device:?}"), "Int3(1, 2, 3)");
    }

    #[test]
    fn lanes_are_reached_by_name_and_index() {
        let mut vector = Uchar4::splat(7);
        vector.y = 1;
        vector[3] = 2;
        assert_eq!((vector.w, vector.to_array()), (2, [7, 1, 7, 2]));
        assert_eq!(<[f64; 16]>::from(Double16::splat(0.5)), [0.5; 16]);
    }
}
