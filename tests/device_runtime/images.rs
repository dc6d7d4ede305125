//! Images of each type, and samplers.

use clu::sys::*;
use clu::*;
use clu_testing::{Feature, device_with, skip};

use crate::kernels::{Invert, Probe, ProbeBuffer, Sample};
use crate::kernels_2_0::ProbeDepth;
use crate::support::{queue, refused, separate_queue};

const RGBA_U8: ImageFormat = ImageFormat::new(ChannelOrder::Rgba, ChannelType::Uint8);

fn image_queue() -> Option<Queue> {
    device_with(&[Feature::Images]).map(|_| queue())
}

/// Each pixel holds its own index.
fn numbered(count: usize) -> Vec<[u8; 4]> {
    (0..count as u8).map(|index| [index, 1, 2, 3]).collect()
}

fn numbered_image<I: Image>(queue: &Queue, size: I::Size) -> Result<I> {
    let pixels = numbered(size.as_ref().iter().product());
    let blank: I = queue.image(RGBA_U8, size)?;
    assert_eq!(queue.download_image::<u32>(&blank)?, vec![0; pixels.len()]);
    let image: I = queue.upload_image(RGBA_U8, size, &pixels)?;
    assert_eq!(queue.download_image::<[u8; 4]>(&image)?, pixels);
    Ok(image)
}

#[test]
fn a_kernel_reads_each_type_of_image() -> Result<()> {
    let Some(queue) = image_queue() else {
        return Ok(());
    };
    let mut output = queue.zeros(5)?;
    let probe = Probe {
        line: &numbered_image(&queue, [5])?,
        lines: &numbered_image(&queue, [5, 3])?,
        plane: &numbered_image(&queue, [6, 3])?,
        planes: &numbered_image(&queue, [5, 3, 2])?,
        volume: &numbered_image(&queue, [5, 4, 2])?,
        output: &mut output,
    };
    assert_eq!(
        (probe.volume.size(), probe.volume.format()),
        ([5, 4, 2], RGBA_U8)
    );
    // SAFETY: each image has the pixel that is read, and the buffer has 5 elements.
    unsafe { probe.launch(&queue, 1) }?;
    assert_eq!(queue.download(&output)?, [3, 13, 15, 28, 33]);
    Ok(())
}

#[test]
fn an_image_views_a_buffer_and_respects_its_mappings() -> Result<()> {
    let Some(queue) = image_queue() else {
        return Ok(());
    };
    assert_eq!(numbered_image::<Image1dBuffer>(&queue, [5])?.size(), [5]);
    let (mut buffer, mut output) = (queue.upload(&numbered(5))?, queue.zeros(1)?);
    let mut image = Image1dBuffer::from_buffer(&queue, RGBA_U8, &buffer)?;

    let mut mapping = queue.map_mut(&mut buffer, ..)?;
    mapping[3][0] = 99;
    refused(
        queue.write_image(&mut image, [0], [1], &[0u32]),
        CL_INVALID_OPERATION,
        "overlaps a mapping",
    );
    drop(mapping);
    // SAFETY: the image has the pixel that is read, and the buffer has one element.
    unsafe {
        ProbeBuffer {
            image: &image,
            output: &mut output,
        }
        .launch(&queue, 1)
    }?;
    assert_eq!(queue.download(&output)?, [99]);
    refused(
        Image1dBuffer::from_buffer(&queue, ImageFormat::RGBA_F32, &buffer),
        CL_INVALID_IMAGE_SIZE,
        "20 bytes",
    );
    Ok(())
}

#[test]
fn a_kernel_reads_depth_images() -> Result<()> {
    let Some(queue) = image_queue() else {
        return Ok(());
    };
    if !queue.device().has_extension("cl_khr_depth_images") {
        skip("the device lacks depth images");
        return Ok(());
    }
    let format = ImageFormat::new(ChannelOrder::Depth, ChannelType::Float);
    let depths = [0.125f32, 0.25, 0.5, 0.75];
    let (plane, planes) = (
        &queue.upload_image(format, [2, 2], &depths)?,
        &queue.upload_image(format, [2, 1, 2], &depths)?,
    );
    let mut output = queue.zeros(2)?;
    // SAFETY: each image has the pixel that is read, and the buffer has 2 elements.
    unsafe {
        ProbeDepth {
            plane,
            planes,
            output: &mut output,
        }
        .launch(&queue, 1)
    }?;
    assert_eq!(queue.download(&output)?, [0.75, 0.75]);
    Ok(())
}

#[test]
fn a_kernel_writes_an_image_of_another_format() -> Result<()> {
    let Some(queue) = image_queue() else {
        return Ok(());
    };
    let input = queue.upload_image(
        ImageFormat::RGBA8,
        [2, 1],
        &[0u8, 255, 0, 255, 255, 255, 0, 0],
    )?;
    let mut output = queue.image(ImageFormat::RGBA_F32, [2, 1])?;
    // SAFETY: there is a work-item for each pixel.
    unsafe {
        Invert {
            input: &input,
            output: &mut output,
        }
        .launch(&queue, input.size())
    }?;
    let pixels: Vec<[f32; 4]> = queue.download_image(&output)?;
    assert_eq!(pixels, [[1.0, 0.0, 1.0, 0.0], [0.0, 0.0, 1.0, 1.0]]);
    Ok(())
}

#[test]
fn every_listed_format_keeps_its_bytes() -> Result<()> {
    let Some(queue) = image_queue() else {
        return Ok(());
    };
    let formats = queue.image_formats::<Image2d>()?;
    assert!(formats.contains(&ImageFormat::RGBA8) && formats.contains(&ImageFormat::RGBA_F32));
    for format in formats {
        fn round_trip<const N: usize>(queue: &Queue, format: ImageFormat) -> Result<()> {
            let pixels = [[1u8; N], [2; N], [3; N], [4; N]];
            let image: Image2d = queue.upload_image(format, [2, 2], &pixels)?;
            assert_eq!(
                queue.download_image::<[u8; N]>(&image)?,
                pixels,
                "{format:?}"
            );
            Ok(())
        }
        match format.pixel_size() {
            1 => round_trip::<1>(&queue, format),
            2 => round_trip::<2>(&queue, format),
            4 => round_trip::<4>(&queue, format),
            8 => round_trip::<8>(&queue, format),
            _ => round_trip::<16>(&queue, format),
        }?;
    }
    Ok(())
}

#[test]
fn boxes_are_read_written_and_copied() -> Result<()> {
    let Some(queue) = image_queue() else {
        return Ok(());
    };
    let mut source: Image2d = queue.image(RGBA_U8, [3, 2])?;
    let mut target: Image2d = queue.image(RGBA_U8, [2, 3])?;
    queue.write_image(&mut source, [1, 0], [2, 2], &[1u32, 2, 3, 4])?;
    queue.write_image(&mut source, [3, 0], [0, 2], &[0u32; 0])?;
    let mut column = [0u32; 2];
    queue.read_image(&source, [2, 0], [1, 2], &mut column)?;
    assert_eq!(column, [2, 4]);
    queue.copy_image(&source, [1, 1], [2, 1], &mut target, [0, 2])?;
    assert_eq!(queue.download_image::<u32>(&target)?, [0, 0, 0, 0, 3, 4]);
    Ok(())
}

#[test]
fn wrong_sizes_and_formats_are_explained() -> Result<()> {
    let Some(queue) = image_queue() else {
        return Ok(());
    };
    let mut image: Image2d = queue.image(RGBA_U8, [3, 2])?;
    let short = queue.upload_image::<Image2d>(RGBA_U8, [3, 2], &[0u8; 23]);
    refused(short, CL_INVALID_VALUE, "24 of `u8`, but the slice has 23");
    refused(
        queue.download_image::<u16>(&image),
        CL_INVALID_VALUE,
        "`u16` has 2 bytes",
    );
    let outside = queue.write_image(&mut image, [2, 0], [2, 1], &[0u32; 2]);
    refused(
        outside,
        CL_INVALID_VALUE,
        "[2, 1] pixels from [2, 0] do not lie in an image of [3, 2]",
    );
    refused(
        queue.image::<Image2d>(RGBA_U8, [0, 2]),
        CL_INVALID_IMAGE_SIZE,
        "[0, 2]",
    );
    refused(
        queue.image::<Image2d>(RGBA_U8, [usize::MAX, 2]),
        CL_INVALID_IMAGE_SIZE,
        "image2d_t",
    );
    refused(
        queue.image::<Image2d>(RGBA_U8, [1 << 24, 1 << 24]),
        CL_INVALID_IMAGE_SIZE,
        "[16777216, 16777216]",
    );
    let other_format = queue.image(ImageFormat::RGBA8, [3, 2])?;
    refused(
        queue.copy_image(&other_format, [0, 0], [1, 1], &mut image, [0, 0]),
        CL_IMAGE_FORMAT_MISMATCH,
        "Unorm8",
    );
    refused(
        separate_queue().download_image::<u32>(&image),
        CL_INVALID_CONTEXT,
        "the image belongs",
    );

    let not_depth = queue.image::<Image2dDepth>(RGBA_U8, [1, 1]).unwrap_err();
    assert!(
        not_depth
            .to_string()
            .contains("image2d_depth_t with channels Rgba"),
        "{not_depth}"
    );
    assert_eq!(
        queue
            .image::<Image2dMsaa>(RGBA_U8, [1, 1])
            .unwrap_err()
            .kind(),
        ErrorKind::Unsupported
    );
    Ok(())
}

#[test]
fn a_sampler_decides_what_lies_between_and_beyond_pixels() -> Result<()> {
    use {Addressing::*, Coordinates::*, Filter::*};
    let Some(queue) = image_queue() else {
        return Ok(());
    };
    let image = queue.upload_image(ImageFormat::RGBA_F32, [2, 1], &[[1.0f32; 4], [3.0; 4]])?;
    let mut output = queue.zeros(1)?;
    for (coordinates, addressing, filter, x, expected) in [
        (Pixels, None, Nearest, 1.25, 3.0),
        (Pixels, ClampToEdge, Linear, 1.0, 2.0),
        (Pixels, ClampToEdge, Nearest, 5.0, 3.0),
        (Pixels, Clamp, Nearest, 5.0, 0.0),
        (Normalized, Repeat, Nearest, 1.25, 1.0),
        (Normalized, MirroredRepeat, Nearest, 1.25, 3.0),
    ] {
        let sampler = queue.sampler(coordinates, addressing, filter)?;
        let sample = Sample {
            image: &image,
            sampler: &sampler,
            at: [x, 0.5].into(),
            output: &mut output,
        };
        // SAFETY: it writes one element, and reads outside the image only where the sampler allows.
        unsafe { sample.launch(&queue, 1) }?;
        assert_eq!(
            queue.download(&output)?,
            [expected],
            "{addressing:?} {filter:?}"
        );
    }
    refused(
        queue.sampler(Pixels, Repeat, Nearest),
        CL_INVALID_VALUE,
        "needs `Coordinates::Normalized`",
    );
    Ok(())
}

#[test]
fn parts_of_every_type_of_image_are_written_copied_and_read() -> Result<()> {
    /// Moves the second pixel of the last row, in the last layer, to the last.
    fn check<I: Image<Size = [usize; N]>, const N: usize>(queue: &Queue) -> Result<()> {
        let (mut from, mut to): (I, I) =
            (queue.image(RGBA_U8, [3; N])?, queue.image(RGBA_U8, [3; N])?);
        let (mut source, mut target) = ([2; N], [2; N]);
        (source[0], target[0]) = (1, 2);
        queue.write_image(&mut from, source, [1; N], &[7u32])?;
        queue.copy_image(&from, source, [1; N], &mut to, target)?;
        let mut expected = vec![0u32; 3usize.pow(N as u32) - 1];
        expected.push(7);
        assert_eq!(queue.download_image::<u32>(&to)?, expected, "{to:?}");
        let mut pixel = [0u32];
        queue.read_image(&to, target, [1; N], &mut pixel)?;
        assert_eq!(pixel, [7], "{to:?}");
        Ok(())
    }
    let Some(queue) = image_queue() else {
        return Ok(());
    };
    check::<Image1d, 1>(&queue)?;
    check::<Image1dBuffer, 1>(&queue)?;
    check::<Image1dArray, 2>(&queue)?;
    check::<Image2d, 2>(&queue)?;
    check::<Image2dArray, 3>(&queue)?;
    check::<Image3d, 3>(&queue)
}
