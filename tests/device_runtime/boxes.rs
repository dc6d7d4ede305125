//! Rectangular transfers.

use clu::sys::{CL_INVALID_VALUE, CL_MEM_COPY_OVERLAP};
use clu::{Rect, Result};

use crate::support::{queue, refused};

#[test]
fn a_box_is_read_written_and_copied() -> Result<()> {
    let (queue, other) = (queue(), queue());
    let numbers: Vec<u16> = (0..24).collect();
    let (mut cube, mut plane) = (queue.upload(&numbers)?, queue.zeros::<u16>(6)?);
    let mut data = [0; 8];
    queue.read_rect(&cube, Rect::new([4, 3, 2], [1, 1, 0], [2, 2, 2]), &mut data)?;
    assert_eq!(data, [5, 6, 9, 10, 17, 18, 21, 22]);

    queue.write_rect(&mut cube, Rect::new([4, 6], [3, 4], [1, 2]), &[100, 101])?;
    let source = Rect::new([4, 3, 2], [2, 1, 1], [2, 2, 1]);
    other.copy_rect(&cube, source, &mut plane, Rect::new([3, 2], [1, 0], [2, 2]))?;
    assert_eq!(queue.download(&plane)?, [0, 18, 100, 0, 22, 101]);
    queue.read_rect(&cube, Rect::new([4, 6], [4, 0], [0, 6]), &mut [])
}

#[test]
fn boxes_of_one_buffer_may_interleave_but_not_overlap() -> Result<()> {
    let queue = queue();
    let buffer = queue.upload(&[1, 2, 0, 0, 3, 4, 0, 0, 0, 0, 0, 0])?;
    let copy = |target| {
        let [source, target] = [[0, 0], target].map(|origin| Rect::new([4, 3], origin, [2, 2]));
        queue.copy_rect(&buffer, source, &mut buffer.alias(), target)
    };
    refused(copy([1, 1]), CL_MEM_COPY_OVERLAP, "byte 20");
    copy([2, 0])?;
    assert_eq!(queue.download(&buffer)?[..8], [1, 2, 1, 2, 3, 4, 3, 4]);
    Ok(())
}

#[test]
fn a_box_must_fit_its_array_its_buffer_and_its_slice() -> Result<()> {
    let queue = queue();
    let buffer = queue.zeros::<u32>(12)?;
    for (shape, origin, size, text) in [
        (
            [4, 4],
            [0, 0],
            [1, 2],
            "an array of [4, 4] does not fit in a buffer of 12",
        ),
        ([usize::MAX, 2], [0, 0], [1, 2], "does not fit"),
        (
            [4, 3],
            [3, 0],
            [2, 1],
            "[2, 1] elements from [3, 0] do not lie in an array of [4, 3]",
        ),
        ([4, 3], [usize::MAX, 0], [2, 1], "do not lie"),
        (
            [4, 3],
            [0, 0],
            [2, 2],
            "[2, 2] elements, but the slice has 2",
        ),
    ] {
        let rect = Rect::new(shape, origin, size);
        refused(
            queue.read_rect(&buffer, rect, &mut [0; 2]),
            CL_INVALID_VALUE,
            text,
        );
        refused(
            queue.write_rect(&mut buffer.alias(), rect, &[0; 2]),
            CL_INVALID_VALUE,
            text,
        );
    }
    let [source, target] = [[1, 2], [2, 1]].map(|size| Rect::new([4, 3], [0, 0], size));
    let copy = queue.copy_rect(&buffer, source, &mut queue.zeros(12)?, target);
    refused(copy, CL_INVALID_VALUE, "a box of [1, 2] to one of [2, 1]");
    Ok(())
}
