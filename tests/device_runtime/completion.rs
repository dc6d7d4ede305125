//! What has returned is done, as a kernel on another queue sees it.
//!
//! A driver may return from a blocking write once it has let go of the host's memory. Intel's then
//! loses about one race in a hundred, so each test runs many.

use clu::{Buffer, Filter, Image2d, ImageFormat, Queue, Result};
use clu_testing::{Driver, Feature, device, device_with};

use crate::kernels::{Sample, Scale};
use crate::support::queue;

fn rounds() -> std::ops::Range<i32> {
    // Oclgrind has no threads of its own to race with, and is slow.
    match device().driver {
        Driver::Oclgrind => 1..4,
        _ => 1..2000,
    }
}

/// Asserts that a kernel on another queue sees each value that `store` leaves in the buffer.
fn assert_seen(store: impl Fn(&Queue, &mut Buffer<i32>, i32) -> Result<i32>) -> Result<()> {
    let (queue, other) = (queue(), queue());
    let (mut input, mut output) = (queue.zeros(1)?, other.zeros(1)?);
    for round in rounds() {
        let stored = store(&queue, &mut input, round)?;
        let scale = Scale {
            input: &input,
            output: &mut output,
        };
        // SAFETY: both buffers have one element.
        unsafe { scale.launch(&other, 1) }?;
        assert_eq!(other.download(&output)?, [2 * stored], "round {round}");
    }
    Ok(())
}

#[test]
fn a_new_buffer_is_complete() -> Result<()> {
    assert_seen(|queue, buffer, value| {
        *buffer = queue.upload(&[value])?;
        if value % 4 != 0 {
            return Ok(value);
        }
        *buffer = Buffer::null();
        *buffer = queue.zeros(1)?;
        Ok(0)
    })
}

#[test]
fn a_write_is_complete() -> Result<()> {
    assert_seen(|queue, buffer, value| queue.write(buffer, 0, &[value]).map(|()| value))
}

#[test]
fn a_dropped_mapping_is_complete() -> Result<()> {
    assert_seen(|queue, buffer, value| {
        queue.map_mut(buffer, ..)?[0] = value;
        Ok(value)
    })
}

#[test]
fn a_written_image_is_complete() -> Result<()> {
    let Some(_) = device_with(&[Feature::Images]) else {
        return Ok(());
    };
    let (queue, other) = (queue(), queue());
    let (pixels, none) = (clu::Coordinates::Pixels, clu::Addressing::None);
    let sampler = queue.sampler(pixels, none, Filter::Nearest)?;
    let mut image: Image2d = queue.image(ImageFormat::RGBA_F32, [1, 1])?;
    let mut output = other.zeros(1)?;
    for round in rounds() {
        let pixel = [round as f32; 4];
        match round % 2 {
            0 => image = queue.upload_image(image.format(), [1, 1], &pixel)?,
            _ => queue.write_image(&mut image, [0, 0], [1, 1], &pixel)?,
        }
        let sample = Sample {
            image: &image,
            sampler: &sampler,
            at: [0.5, 0.5].into(),
            output: &mut output,
        };
        // SAFETY: it reads the one pixel, and writes the one element.
        unsafe { sample.launch(&other, 1) }?;
        assert_eq!(other.download(&output)?, pixel[..1]);
    }
    Ok(())
}
