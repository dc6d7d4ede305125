//! Blurs a PNG picture with images and a sampler.
//!
//! `cargo run --example blur -- examples/blur/rings.png blurred.png`

mod picture;

use std::error::Error;
use std::path::PathBuf;

use clu::{Addressing, Coordinates, Filter, Image2d, ImageFormat, Queue};
use kernels::{BoxBlur, RADIUS};
use picture::Picture;

mod kernels {
    clu::include_kernels!("blur.cl");
}

fn main() -> Result<(), Box<dyn Error>> {
    let paths: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let [input, output] = &paths[..] else {
        return Err("usage: blur INPUT.png OUTPUT.png".into());
    };
    let sharp = Picture::read(input)?;
    let blurred = blur(&Queue::new()?, &sharp)?;
    check(&sharp, &blurred);
    blurred.write(output)?;
    println!(
        "{:?} pixels blurred into {}, as on the host",
        sharp.size,
        output.display()
    );
    Ok(())
}

fn blur(queue: &Queue, picture: &Picture) -> clu::Result<Picture> {
    let size = picture.size;
    let input: Image2d = queue.upload_image(ImageFormat::RGBA8, size, &picture.pixels)?;
    let mut output: Image2d = queue.image(ImageFormat::RGBA8, size)?;
    let edges = queue.sampler(
        Coordinates::Pixels,
        Addressing::ClampToEdge,
        Filter::Nearest,
    )?;
    // SAFETY: there is a work-item for each pixel, and the sampler keeps reads inside the image.
    unsafe {
        BoxBlur {
            input: &input,
            edges: &edges,
            output: &mut output,
        }
        .launch(queue, size)
    }?;
    Ok(Picture {
        size,
        pixels: queue.download_image(&output)?,
    })
}

fn check(sharp: &Picture, blurred: &Picture) {
    for (index, pixel) in blurred.pixels.iter().enumerate() {
        let (x, y) = (
            (index % sharp.size[0]) as i32,
            (index / sharp.size[0]) as i32,
        );
        let row = |y| (x - RADIUS..=x + RADIUS).map(move |x| sharp.clamped(x, y));
        let around: Vec<[u8; 4]> = (y - RADIUS..=y + RADIUS).flat_map(row).collect();
        for (channel, value) in pixel.iter().enumerate() {
            let sum: f32 = around.iter().map(|pixel| f32::from(pixel[channel])).sum();
            let error = f32::from(*value) - sum / around.len() as f32;
            assert!(error.abs() <= 1.0, "pixel {x}, {y} is off by {error}");
        }
    }
}
