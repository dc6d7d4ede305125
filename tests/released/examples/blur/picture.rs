//! Pictures in memory and as PNG files.

use std::error::Error;
use std::fs::File;
use std::io::{BufReader, BufWriter};
use std::path::Path;

use png::{ColorType, Decoder, Encoder, Transformations};

/// Red, green, blue and alpha, row after row.
pub struct Picture {
    pub size: [usize; 2],
    pub pixels: Vec<[u8; 4]>,
}

impl Picture {
    pub fn read(path: &Path) -> Result<Self, Box<dyn Error>> {
        let mut decoder = Decoder::new(BufReader::new(File::open(path)?));
        decoder.set_transformations(Transformations::normalize_to_color8());
        let mut reader = decoder.read_info()?;
        let mut bytes = vec![
            0;
            reader
                .output_buffer_size()
                .ok_or("the picture is too large")?
        ];
        let frame = reader.next_frame(&mut bytes)?;
        let pixels = bytes[..frame.buffer_size()].chunks(frame.color_type.samples());
        Ok(Self {
            size: [frame.width as usize, frame.height as usize],
            pixels: pixels.map(to_rgba).collect(),
        })
    }

    pub fn write(&self, path: &Path) -> Result<(), Box<dyn Error>> {
        let [width, height] = self.size;
        let mut encoder = Encoder::new(
            BufWriter::new(File::create(path)?),
            width as u32,
            height as u32,
        );
        encoder.set_color(ColorType::Rgba);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(self.pixels.as_flattened())?;
        Ok(writer.finish()?)
    }

    /// The pixel at a position, or the nearest one on the edge.
    pub fn clamped(&self, x: i32, y: i32) -> [u8; 4] {
        let [width, height] = self.size;
        self.pixels
            [(y.max(0) as usize).min(height - 1) * width + (x.max(0) as usize).min(width - 1)]
    }
}

fn to_rgba(samples: &[u8]) -> [u8; 4] {
    match *samples {
        [grey] => [grey, grey, grey, u8::MAX],
        [grey, alpha] => [grey, grey, grey, alpha],
        [red, green, blue] => [red, green, blue, u8::MAX],
        _ => [samples[0], samples[1], samples[2], samples[3]],
    }
}
