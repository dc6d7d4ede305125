//! Filling and mapping images, and formats that allow only some access.

use clu::sys::*;
use clu::*;
use clu_testing::{Driver, Feature, device, device_with, skip};

use crate::kernels::{Invert, Sample};
use crate::kernels_2_0::Brighten;
use crate::support::{queue, refused};

const RGBA_U8: ImageFormat = ImageFormat::new(ChannelOrder::Rgba, ChannelType::Uint8);

fn image_queue() -> Option<Queue> {
    device_with(&[Feature::Images]).map(|_| queue())
}

/// Fills the box, changes its last pixel through a mapping, and gives the indices of its pixels.
fn marked<I: Image>(queue: &Queue, [whole, origin, size]: [I::Size; 3]) -> Result<Vec<usize>> {
    let (mut image, other): (I, _) = (queue.image(RGBA_U8, whole)?, queue.sibling()?);
    queue.fill_image(&mut image, origin, size, [1u32, 2, 3, 4])?;
    let mut mapping = other.map_image_mut::<[u8; 4], _>(&mut image, origin, size)?;
    assert!(
        mapping.rows().all(|row| row == [[1, 2, 3, 4]; 2]),
        "{mapping:?}"
    );
    mapping.rows_mut().last().unwrap()[1][0] = 9;
    mapping.unmap()?;
    let mapping = queue.map_image::<u8, _>(&image, origin, size)?;
    assert_eq!(mapping.rows().last().unwrap(), [1, 2, 3, 4, 9, 2, 3, 4]);
    let pixels = queue.download_image::<u32>(&image)?;
    Ok((0..pixels.len())
        .filter(|index| pixels[*index] != 0)
        .collect())
}

#[test]
fn each_type_of_image_is_filled_and_mapped() -> Result<()> {
    let Some(queue) = image_queue() else {
        return Ok(());
    };
    let (line, plane) = ([[5], [1], [2]], [[5, 3], [1, 1], [2, 2]]);
    let volume = [[5, 3, 3], [1, 1, 1], [2, 2, 2]];
    assert_eq!(marked::<Image1d>(&queue, line)?, [1, 2]);
    assert_eq!(marked::<Image2d>(&queue, plane)?, [6, 7, 11, 12]);
    assert_eq!(
        marked::<Image3d>(&queue, volume)?,
        [21, 22, 26, 27, 36, 37, 41, 42]
    );
    assert_eq!(
        marked::<Image2dArray>(&queue, volume)?,
        [21, 22, 26, 27, 36, 37, 41, 42]
    );
    assert_eq!(marked::<Image1dArray>(&queue, plane)?, [6, 7, 11, 12]);
    assert_eq!(marked::<Image1dBuffer>(&queue, line)?, [1, 2]);
    Ok(())
}

#[test]
fn a_colour_has_the_type_that_kernels_see_and_a_mapping_keeps_writers_away() -> Result<()> {
    let Some(queue) = image_queue() else {
        return Ok(());
    };
    let mut image: Image2d = queue.image(ImageFormat::RGBA8, [1, 1])?;
    let fill = queue.fill_image(&mut image, [0, 0], [1, 1], [1u32; 4]);
    refused(fill, CL_INVALID_VALUE, "is of `f32`, not of `u32`");
    queue.fill_image(&mut image, [0, 0], [1, 1], [1.0, 0.0, 0.2, 1.0])?;
    assert_eq!(queue.download_image::<u8>(&image)?, [255, 0, 51, 255]);
    assert_eq!(
        queue
            .map_image::<u8, _>(&image, [0, 0], [0, 1])?
            .rows()
            .len(),
        0
    );

    std::mem::forget(queue.map_image::<u8, _>(&image, [0, 0], [1, 1])?);
    let fill = queue.fill_image(&mut image, [0, 0], [1, 1], [0.0; 4]);
    refused(fill, CL_INVALID_OPERATION, "overlaps a mapping");
    Ok(())
}

#[test]
fn a_format_for_reading_only_is_read_and_not_written() -> Result<()> {
    let Some(queue) = image_queue() else {
        return Ok(());
    };
    let srgb = ImageFormat::new(ChannelOrder::Srgba, ChannelType::Unorm8);
    let has = |access| Ok::<_, Error>(queue.image_formats_for::<Image2d>(access)?.contains(&srgb));
    if !has(Access::ReadOnly)? || has(Access::WriteOnly)? {
        assert_ne!(device().driver, Driver::Intel);
        skip("the device does not have sRGB for reading only");
        return Ok(());
    }
    let mut image: Image2d = queue.upload_image(srgb, [1, 1], &[188u8; 4])?;
    let sampler = &queue.sampler(Coordinates::Pixels, Addressing::Clamp, Filter::Nearest)?;
    let (mut output, at) = (queue.zeros(1)?, [0.5, 0.5].into());
    // SAFETY: it reads the one pixel, and writes the one element.
    unsafe {
        Sample {
            image: &image,
            sampler,
            at,
            output: &mut output,
        }
        .launch(&queue, 1)
    }?;
    assert!((queue.read_one(&output, 0)? - 0.5).abs() < 0.01);

    let input = &queue.image(ImageFormat::RGBA8, [1, 1])?;
    // SAFETY: both images have the one pixel.
    let launch = unsafe {
        Invert {
            input,
            output: &mut image,
        }
        .launch(&queue, [1, 1])
    };
    let text = "parameter `output`: it is `write_only`, but kernels can only read this image";
    refused(launch, CL_INVALID_ARG_VALUE, text);
    Ok(())
}

#[test]
fn a_read_write_parameter_takes_the_formats_that_the_device_lists() -> Result<()> {
    let Some(queue) = image_queue() else {
        return Ok(());
    };
    let allowed = queue.image_formats_for::<Image2d>(Access::ReadWrite)?;
    if allowed.is_empty() || Brighten::build(&queue).is_err() {
        skip("the device has no read_write images in OpenCL C 2.0");
        return Ok(());
    }
    // SAFETY: the image has the one pixel.
    let brighten = |image: &mut Image2d| unsafe { Brighten { image }.launch(&queue, 1) };
    let mut image = queue.upload_image(ImageFormat::RGBA_F32, [1, 1], &[1.5f32; 4])?;
    brighten(&mut image)?;
    assert_eq!(queue.download_image::<f32>(&image)?, [3.0; 4]);
    let mut others = queue.image_formats::<Image2d>()?;
    others.extend(queue.image_formats_for::<Image2d>(Access::ReadOnly)?);
    for format in others.into_iter().filter(|it| !allowed.contains(it)) {
        let launch = brighten(&mut queue.image(format, [1, 1])?);
        refused(
            launch,
            CL_INVALID_ARG_VALUE,
            "parameter `image`: it is `read_write`, but",
        );
    }
    Ok(())
}
