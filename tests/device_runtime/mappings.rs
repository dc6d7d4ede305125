//! Mappings, and what keeps them sound.

use clu::Result;
use clu::sys::CL_INVALID_OPERATION;

use crate::kernels::Scale;
use crate::support::{queue, refused};

const OVERLAP: &str = "overlaps a mapping";

#[test]
fn a_guard_reads_and_writes_a_range() -> Result<()> {
    let queue = queue();
    let mut buffer = queue.upload(&[1, 2, 3, 4])?;
    assert_eq!(*queue.map(&buffer, 1..3)?, [2, 3]);
    queue.map_mut(&mut buffer, 2..)?[1] += 10;
    let mut mapping = queue.map_mut(&mut buffer, ..1)?;
    mapping[0] = 0;
    mapping.unmap()?.wait()?;
    assert_eq!(queue.download(&buffer)?, [0, 2, 3, 14]);
    Ok(())
}

#[test]
fn overlaps_are_found_through_sub_buffers_casts_and_queues() -> Result<()> {
    let (queue, other) = (queue(), queue());
    let step = queue.device().base_address_alignment() / size_of::<u32>();
    let whole = queue.zeros::<u32>(3 * step)?;
    let mut inner = whole.sub_buffer(step..)?.sub_buffer(step..)?;
    let mut bytes = whole.cast::<u8>()?;
    let first_byte = 2 * step * size_of::<u32>();

    let mut mapping = queue.map_mut(&mut inner, ..1)?;
    refused(queue.map(&whole, ..), CL_INVALID_OPERATION, OVERLAP);
    refused(
        other.map(&bytes, first_byte + 3..),
        CL_INVALID_OPERATION,
        OVERLAP,
    );
    other.map_mut(&mut bytes, first_byte - 1..first_byte)?[0] = 1;
    mapping[0] = 7;
    drop(mapping);
    assert_eq!(
        other.map(&whole, 2 * step - 1..=2 * step)?[..],
        [1 << 24, 7]
    );

    let _reading = queue.map(&whole, ..2)?;
    refused(queue.map(&whole, 1..), CL_INVALID_OPERATION, "bytes 0..8");
    Ok(())
}

#[test]
fn nothing_writes_under_a_mapping() -> Result<()> {
    let queue = queue();
    let (buffer, mut spare) = (queue.upload(&[1, 2])?, queue.zeros(2)?);
    let mut alias = buffer.alias();
    let mapping = queue.map(&buffer, ..)?;
    refused(
        queue.write(&mut alias, 1, &[0]),
        CL_INVALID_OPERATION,
        OVERLAP,
    );
    refused(
        queue.start_write(&mut alias, 1, vec![0]),
        CL_INVALID_OPERATION,
        OVERLAP,
    );
    refused(queue.fill(&mut alias, .., 0), CL_INVALID_OPERATION, OVERLAP);
    refused(
        queue.copy(&spare, .., &mut alias, 0),
        CL_INVALID_OPERATION,
        OVERLAP,
    );
    // SAFETY: both buffers have 2 elements.
    let launch = unsafe {
        Scale {
            input: &spare,
            output: &mut alias,
        }
        .launch(&queue, 2)
    };
    assert_eq!(
        refused(launch, CL_INVALID_OPERATION, OVERLAP).parameter(),
        Some("output")
    );

    // SAFETY: both buffers have 2 elements.
    unsafe {
        Scale {
            input: &buffer,
            output: &mut spare,
        }
        .launch(&queue, 2)
    }?;
    assert_eq!(queue.download(&spare)?, [2, 4]);
    assert_eq!(*mapping, queue.download(&buffer)?);
    Ok(())
}

#[test]
fn nothing_reads_under_a_mutable_mapping_even_a_forgotten_one() -> Result<()> {
    let queue = queue();
    let (mut buffer, mut spare) = (queue.upload(&[1, 2])?, queue.zeros(2)?);
    std::mem::forget(queue.map_mut(&mut buffer, 1..)?);
    refused(queue.download(&buffer), CL_INVALID_OPERATION, OVERLAP);
    refused(
        queue.start_read(&buffer, 1, vec![0]),
        CL_INVALID_OPERATION,
        OVERLAP,
    );
    refused(
        queue.copy(&buffer, .., &mut spare, 0),
        CL_INVALID_OPERATION,
        OVERLAP,
    );
    refused(
        queue.map_mut(&mut buffer, ..),
        CL_INVALID_OPERATION,
        OVERLAP,
    );
    // SAFETY: both buffers have 2 elements.
    let launch = unsafe {
        Scale {
            input: &buffer,
            output: &mut spare,
        }
        .launch(&queue, 2)
    };
    assert_eq!(
        refused(launch, CL_INVALID_OPERATION, OVERLAP).parameter(),
        Some("input")
    );
    assert_eq!(*queue.map(&buffer, ..1)?, [1]);
    Ok(())
}

#[test]
fn a_mapping_waits_for_what_other_queues_are_writing() -> Result<()> {
    let (queue, other) = (queue(), queue());
    let (mut ballast, mut buffer) = (queue.zeros::<u32>(1 << 18)?, queue.zeros(8)?);
    // Other work first keeps the fills waiting, and there are more of them than fit one list.
    queue.fill(&mut ballast, .., 1)?;
    for index in 0..buffer.len() {
        queue.fill(&mut buffer, index..=index, index + 1)?;
    }
    assert_eq!(*other.map(&buffer, ..)?, [1, 2, 3, 4, 5, 6, 7, 8]);
    Ok(())
}
