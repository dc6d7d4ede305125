//! Ranges from other integer types, and from groups.

use clu::sys::{CL_INVALID_GLOBAL_WORK_SIZE, CL_INVALID_VALUE, CL_INVALID_WORK_DIMENSION};
use clu::{Range, Result};

use crate::kernels::AnyGroup;
use crate::support::{queue, refused};

#[test]
fn any_integer_makes_a_range_unless_it_is_negative() -> Result<()> {
    let range = Range::try_new([8u32, 4])?
        .try_local([2i32, 2])?
        .try_offset([1i64, 0])?;
    assert_eq!(range, Range::new([8, 4]).local([2, 2]).offset([1, 0]));
    assert_eq!(Range::try_groups(3u8, 64i32)?, Range::groups(3, 64));
    refused(Range::try_new([4, -1]), CL_INVALID_VALUE, "the size -1");
    refused(range.try_local(i8::MIN), CL_INVALID_VALUE, "the size -128");
    refused(
        Range::try_new(u128::MAX),
        CL_INVALID_VALUE,
        "sizes go from 0",
    );
    // Only as a `usize` does this literal compile.
    assert_eq!(Range::new(3_000_000_000), Range::try_new(3_000_000_000u32)?);
    Ok(())
}

#[test]
fn groups_multiply_into_the_global_size() -> Result<()> {
    let queue = queue();
    let mut shape = queue.zeros(3)?;
    // SAFETY: the kernel writes 3 elements.
    let mut launch = |range: Range| unsafe { AnyGroup { shape: &mut shape }.launch(&queue, range) };
    refused(
        launch(Range::groups([2, 2], 4)),
        CL_INVALID_WORK_DIMENSION,
        "dimensions",
    );
    refused(
        launch(Range::groups(usize::MAX, 2)),
        CL_INVALID_GLOBAL_WORK_SIZE,
        "overflow",
    );
    launch(Range::groups([3, 5], [4, 2]).round_up())?;
    assert_eq!(
        queue.download(&shape.cast::<u32>()?)?[..7],
        [12, 10, 1, 0, 4, 2, 1]
    );
    Ok(())
}
