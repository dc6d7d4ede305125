//! Ranges from integers of any type.

use std::fmt::Debug;

use super::{Extent, Range};
use crate::memory::padded;
use crate::{Result, invalid, sys};

/// An integer of any type, or an array of one to three: a size that may be negative.
pub trait TryIntoExtent: sealed::Sealed {
    /// The same numbers as `usize`, or an error if one is negative or too large.
    fn try_into_extent(self) -> Result<Extent>;
}

mod sealed {
    pub trait Sealed {}
}

macro_rules! integers {
    ($($integer:ty)*) => {$(
        impl sealed::Sealed for $integer {}
        impl<const N: usize> sealed::Sealed for [$integer; N] {}

        impl TryIntoExtent for $integer {
            #[inline]
            fn try_into_extent(self) -> Result<Extent> {
                convert([self])
            }
        }

        impl<const N: usize> TryIntoExtent for [$integer; N] {
            #[inline]
            fn try_into_extent(self) -> Result<Extent> {
                convert(self)
            }
        }
    )*};
}

integers!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);

#[inline]
fn convert<I: TryInto<usize> + Copy + Debug, const N: usize>(numbers: [I; N]) -> Result<Extent> {
    const { assert!(1 <= N && N <= 3, "a range has one to three dimensions") };
    let mut sides = [0; N];
    for (side, number) in sides.iter_mut().zip(numbers) {
        *side = number.try_into().map_err(|_| {
            let message = format!(
                "a range cannot have the size {number:?}: sizes go from 0 to {}",
                usize::MAX
            );
            invalid(sys::CL_INVALID_VALUE, message)
        })?;
    }
    Ok(Extent {
        sides: padded(&sides, 1),
        dimensions: N,
    })
}

/// # From any integer type
///
/// A generated constant is often an `i32`, and a kernel's argument a `u32`. These refuse a
/// negative number, which a cast would turn into a huge range.
///
/// ```
/// const TILE: i32 = 16;
/// let (width, height) = (1920u32, 1080u32);
/// let range = clu::Range::try_new([width, height])?.try_local([TILE, TILE])?.round_up();
/// assert!(clu::Range::try_new(-TILE).is_err());
/// # Ok::<(), clu::Error>(())
/// ```
impl Range {
    /// As [`new`](Self::new).
    #[inline]
    pub fn try_new(global: impl TryIntoExtent) -> Result<Self> {
        global.try_into_extent().map(Self::new)
    }

    /// As [`groups`](Self::groups).
    #[inline]
    pub fn try_groups(count: impl TryIntoExtent, size: impl TryIntoExtent) -> Result<Self> {
        Ok(Self::groups(
            count.try_into_extent()?,
            size.try_into_extent()?,
        ))
    }

    /// As [`local`](Self::local).
    #[inline]
    pub fn try_local(self, size: impl TryIntoExtent) -> Result<Self> {
        Ok(self.local(size.try_into_extent()?))
    }

    /// As [`offset`](Self::offset).
    #[inline]
    pub fn try_offset(self, offset: impl TryIntoExtent) -> Result<Self> {
        Ok(self.offset(offset.try_into_extent()?))
    }
}
