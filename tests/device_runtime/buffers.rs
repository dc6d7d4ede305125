//! Making, moving, slicing and casting buffers.

use clu::sys::*;
use clu::{AnyBuffer, Buffer, Float3, Float4, Pod, Result};
use clu_testing::{Driver, device};

use crate::kernels::{Scale, SumLanes};
use crate::support::{queue, refused, separate_queue};

#[test]
fn parts_are_read_and_written() -> Result<()> {
    let queue = queue();
    let mut buffer = queue.upload(&[1u16, 2, 3, 4, 5])?;
    assert_eq!((buffer.len(), buffer.byte_len()), (5, 10));
    queue.write(&mut buffer, 3, &[40, 50])?;
    let mut part = [0; 2];
    queue.read(&buffer, 2, &mut part)?;
    assert_eq!(part, [3, 40]);
    assert_eq!(queue.download(&buffer)?, [1, 2, 3, 40, 50]);
    Ok(())
}

#[test]
fn new_memory_never_shows_what_was_there_before() -> Result<()> {
    let (queue, other) = (queue(), queue());
    for len in [1, 3, 16, 1001] {
        drop(queue.upload(&vec![0xffu8; len])?);
        assert_eq!(other.download(&queue.zeros::<u8>(len)?)?, vec![0; len]);
        drop(queue.upload(&vec![0xffu8; len])?);
        assert_eq!(
            other.download(&queue.pinned_zeros::<u8>(len)?)?,
            vec![0; len]
        );
    }
    Ok(())
}

#[test]
fn values_of_any_size_fill_a_range() -> Result<()> {
    fn check<T: Pod + PartialEq + std::fmt::Debug>(background: T, value: T) -> Result<()> {
        let queue = queue();
        let mut expected = [background; 13];
        let mut buffer = queue.upload(&expected)?;
        queue.fill(&mut buffer, 1..=11, value)?;
        expected[1..=11].fill(value);
        assert_eq!(queue.download(&buffer)?, expected);
        Ok(())
    }
    check(1u8, 2)?;
    check(1i32, -1)?;
    check(Float3::splat(1.0), Float3::new(1.0, 2.0, 3.0))?;
    check([1u8; 3], [0; 3])?;
    check([1u8; 3], [4, 5, 6])?;
    check([1u64; 16], [2; 16])?;
    check([1u64; 32], [2; 32])
}

#[test]
fn copies_go_between_and_inside_buffers() -> Result<()> {
    let queue = queue();
    let mut first = queue.upload(&[1, 2, 3, 4])?;
    let mut second = queue.zeros(4)?;
    queue.copy(&first, 1..3, &mut second, 2)?;
    assert_eq!(queue.download(&second)?, [0, 0, 2, 3]);
    queue.copy(&first.alias(), ..2, &mut first, 2)?;
    assert_eq!(queue.download(&first)?, [1, 2, 1, 2]);
    refused(
        queue.copy(&first.alias(), ..2, &mut first, 1),
        CL_MEM_COPY_OVERLAP,
        "0..8 onto bytes 4..12",
    );
    Ok(())
}

#[test]
fn a_range_outside_the_buffer_changes_nothing() -> Result<()> {
    let queue = queue();
    let (source, mut buffer) = (queue.upload(&[9; 4])?, queue.upload(&[1, 2, 3])?);
    let text = "elements 2..4 do not lie in a buffer of 3";
    refused(queue.write(&mut buffer, 2, &[0, 0]), CL_INVALID_VALUE, text);
    refused(queue.read(&buffer, 2, &mut [0, 0]), CL_INVALID_VALUE, text);
    refused(queue.fill(&mut buffer, 2..4, 0), CL_INVALID_VALUE, text);
    refused(
        queue.copy(&source, 2.., &mut buffer, 2),
        CL_INVALID_VALUE,
        text,
    );
    refused(queue.map(&buffer, 2..4), CL_INVALID_VALUE, text);
    refused(buffer.sub_buffer(2..4), CL_INVALID_VALUE, text);
    refused(
        queue.start_write(&mut buffer, 2, vec![0, 0]),
        CL_INVALID_VALUE,
        text,
    );
    refused(
        queue.write(&mut buffer, usize::MAX, &[0, 0]),
        CL_INVALID_VALUE,
        "buffer of 3",
    );
    refused(queue.fill(&mut buffer, 4.., 0), CL_INVALID_VALUE, "4..3");
    refused(
        queue.fill(&mut buffer, ..=usize::MAX, 0),
        CL_INVALID_VALUE,
        "buffer of 3",
    );
    assert_eq!(queue.download(&buffer)?, [1, 2, 3]);
    Ok(())
}

#[test]
fn a_buffer_too_large_is_an_error() {
    let queue = queue();
    refused(
        queue.zeros::<u64>(usize::MAX),
        CL_INVALID_BUFFER_SIZE,
        "address space",
    );
    let error = queue.zeros::<u8>(1 << 50).unwrap_err();
    // NVIDIA would not refuse it, so it is not asked.
    let call = (device().driver != Driver::Nvidia).then_some("clCreateBuffer");
    assert_eq!(error.call(), call);
    assert!(
        error
            .to_string()
            .contains("cannot allocate 1125899906842624 bytes"),
        "{error}"
    );
}

#[test]
fn commands_on_no_elements_do_nothing() -> Result<()> {
    let queue = queue();
    let (mut empty, mut full) = (queue.upload::<i32>(&[])?, queue.upload(&[1, 2])?);
    assert!(empty.is_empty() && empty.as_raw().is_null() && queue.zeros::<i32>(0)?.is_empty());
    assert_eq!(queue.download(&empty)?, [0; 0]);
    assert_eq!(*queue.map_mut(&mut empty, ..)?, [0; 0]);
    assert_eq!(queue.start_read(&empty, 0, Vec::new())?.wait()?, [0; 0]);
    queue.fill(&mut empty, .., 7)?.wait()?;
    queue.fill(&mut full, 1..1, 7)?.wait()?;
    queue.copy(&empty, .., &mut full, 2)?.wait()?;
    queue.write(&mut full, 2, &[])?;
    queue.read(&full, 0, &mut [])?;
    assert!(full.sub_buffer(1..1)?.is_empty() && empty.cast::<Float4>()?.is_empty());
    assert_eq!(queue.download(&full)?, [1, 2]);
    assert_eq!(queue.download(&queue.zeros::<[u8; 0]>(3)?)?, [[0u8; 0]; 3]);
    Ok(())
}

#[test]
fn sub_buffers_nest_and_outlive_their_parent() -> Result<()> {
    let queue = queue();
    let step = queue.device().base_address_alignment() / size_of::<i32>();
    let mut expected: Vec<i32> = (0..3 * step as i32).collect();
    let whole = queue.upload(&expected)?;
    let mut inner = whole.sub_buffer(step..)?.sub_buffer(step..step + 4)?;
    // SAFETY: both buffers have 4 elements.
    unsafe {
        Scale {
            input: &inner.alias(),
            output: &mut inner,
        }
        .launch(&queue, 4)
    }?;
    queue.fill(&mut inner, 3.., -1)?;
    let first = 2 * step as i32;
    expected[2 * step..][..4].copy_from_slice(&[2 * first, 2 * first + 2, 2 * first + 4, -1]);
    assert_eq!(queue.download(&whole)?, expected);

    refused(
        whole.sub_buffer(1..),
        CL_MISALIGNED_SUB_BUFFER_OFFSET,
        "not at byte 4",
    );
    drop(whole);
    assert_eq!(queue.download(&inner)?, expected[2 * step..][..4]);
    Ok(())
}

#[test]
fn a_cast_must_fit_exactly() -> Result<()> {
    let queue = queue();
    let floats = queue.upload(&[1.0f32, 2.0, 3.0, 4.0, 10.0, 20.0, 30.0, 40.0])?;
    let (vectors, mut sums): (Buffer<Float4>, _) = (floats.cast()?, queue.zeros(2)?);
    // SAFETY: both buffers have 2 elements.
    unsafe {
        SumLanes {
            input: &vectors,
            output: &mut sums,
        }
        .launch(&queue, vectors.len())
    }?;
    assert_eq!(queue.download(&sums)?, [10.0, 100.0]);
    refused(
        floats.cast::<[f32; 3]>(),
        CL_INVALID_BUFFER_SIZE,
        "32 bytes is no whole number of `[f32; 3]`",
    );
    refused(
        floats.cast::<[f32; 0]>(),
        CL_INVALID_BUFFER_SIZE,
        "which has 0",
    );
    Ok(())
}

#[test]
fn a_buffer_of_another_context_is_refused() -> Result<()> {
    let queue = queue();
    let (mut own, mut foreign) = (queue.upload(&[1])?, separate_queue().upload(&[2])?);
    let text = "the buffer belongs to another context";
    refused(queue.download(&foreign), CL_INVALID_CONTEXT, text);
    refused(queue.write(&mut foreign, 0, &[3]), CL_INVALID_CONTEXT, text);
    refused(queue.fill(&mut foreign, .., 3), CL_INVALID_CONTEXT, text);
    refused(
        queue.copy(&own, .., &mut foreign, 0),
        CL_INVALID_CONTEXT,
        text,
    );
    refused(queue.map(&foreign, ..), CL_INVALID_CONTEXT, text);
    // SAFETY: both buffers have 1 element.
    let launch = unsafe {
        Scale {
            input: &foreign,
            output: &mut own,
        }
        .launch(&queue, 1)
    };
    let error = refused(launch, CL_INVALID_CONTEXT, text);
    assert_eq!(
        (error.kernel(), error.parameter()),
        (Some("scale"), Some("input"))
    );
    assert_eq!(queue.download(&own)?, [1]);
    Ok(())
}

#[test]
fn background_transfers_own_their_memory() -> Result<()> {
    let (queue, other) = (queue(), queue());
    let numbers: Vec<u32> = (0..100_000).collect();
    let mut buffer = queue.zeros(numbers.len())?;
    let writing = queue.start_write(&mut buffer, 0, numbers.clone())?;
    assert_eq!(other.start_read(&buffer, 5, vec![0; 3])?.wait()?, [5, 6, 7]);
    assert!(writing.event().is_complete()?);
    assert_eq!(writing.wait()?, numbers);

    // Were the memory freed, the allocation after each would land on it.
    std::mem::forget(queue.start_write(&mut buffer, 0, vec![1; numbers.len()])?);
    let bystander = vec![2u32; numbers.len()];
    drop(queue.start_read(&buffer, 0, numbers.clone())?);
    let other_bystander = vec![3u32; numbers.len()];
    assert!(queue.download(&buffer)?.iter().all(|value| *value == 1));
    assert!(
        bystander
            .iter()
            .zip(&other_bystander)
            .all(|pair| pair == (&2, &3))
    );
    Ok(())
}

#[test]
fn an_element_larger_than_the_stack_is_downloaded() -> Result<()> {
    let queue = queue();
    let buffer = queue.zeros::<[u8; 16 << 20]>(1)?;
    queue.write(&mut buffer.cast()?, (16 << 20) - 1, &[7u8])?;
    for elements in [
        queue.download(&buffer)?,
        queue.start_download(&buffer)?.wait()?,
    ] {
        assert_eq!((elements.len(), elements[0].last()), (1, Some(&7)));
    }
    Ok(())
}

#[test]
fn one_element_and_the_context_can_be_had() -> Result<()> {
    let queue = queue();
    let buffer = queue.upload(&[1, 2, 3])?;
    assert_eq!(queue.read_one(&buffer, 2)?, 3);
    refused(
        queue.read_one(&buffer, 3),
        clu::sys::CL_INVALID_VALUE,
        "3..4 do not lie in a buffer of 3",
    );
    assert_eq!(buffer.context(), Some(queue.context()));
    assert_eq!(queue.zeros::<i32>(0)?.context(), None);
    Ok(())
}
