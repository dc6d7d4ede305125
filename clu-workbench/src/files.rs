//! Arrays as `.npy`, `.png` and `.json` files.

use std::io::Cursor;
use std::path::Path;

use clu::dynamic::model::{Number, Scalar};
use npyz::{DType, Endianness, NpyHeader, Order, WriteOptions, WriterBuilder};
use png::{BitDepth, ColorType, Transformations};

use crate::{Array, Parsed, number};

/// A kind of file that holds an array.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// NumPy's.
    Npy,
    /// A picture.
    Png,
    /// A list of elements.
    Json,
}

const NUMPY_TYPES: [(&str, Scalar); 12] = [
    ("b1", Scalar::Bool),
    ("i1", Scalar::Char),
    ("u1", Scalar::Uchar),
    ("i2", Scalar::Short),
    ("u2", Scalar::Ushort),
    ("i4", Scalar::Int),
    ("u4", Scalar::Uint),
    ("i8", Scalar::Long),
    ("u8", Scalar::Ulong),
    ("f2", Scalar::Half),
    ("f4", Scalar::Float),
    ("f8", Scalar::Double),
];

impl Format {
    /// The one that the extension of `path` names.
    pub fn of(path: &Path) -> Option<Self> {
        match path.extension()?.to_ascii_lowercase().to_str()? {
            "npy" => Some(Self::Npy),
            "png" => Some(Self::Png),
            "json" => Some(Self::Json),
            _ => None,
        }
    }

    /// The bytes of a file that holds `array`.
    ///
    /// # Errors
    ///
    /// Why this kind of file cannot hold it.
    pub fn encode(self, array: &Array<'_>) -> Result<Vec<u8>, String> {
        let mixed = || {
            format!(
                "the numbers in {} differ in type; save it as `.json`",
                array.element.name()
            )
        };
        let scalar = array.element.scalar().ok_or_else(mixed);
        let mut shape = array.shape.clone();
        shape.extend(Some(array.element.numbers.len()).filter(|it| *it != 1));
        match self {
            Self::Json => Ok(format!("{}\n", array.to_json()).into()),
            Self::Npy => encode_npy(array, scalar?, &shape),
            Self::Png => encode_png(array, scalar?, &shape),
        }
    }
}

/// What a file holds: numbers of one type, with no padding.
pub struct Grid {
    pub scalar: Scalar,
    pub shape: Vec<usize>,
    pub bytes: Vec<u8>,
}

impl Grid {
    pub fn len(&self) -> usize {
        self.bytes.len() / self.scalar.size() as usize
    }

    pub fn get(&self, position: usize) -> Number {
        number::read(
            self.scalar,
            &self.bytes[position * self.scalar.size() as usize..],
        )
    }

    fn swap_bytes(&mut self) {
        self.bytes
            .chunks_mut(self.scalar.size() as usize)
            .for_each(<[u8]>::reverse);
    }

    pub fn from_npy(mut file: &[u8]) -> Parsed<Self> {
        let header = NpyHeader::from_reader(&mut file)
            .map_err(|it| format!("it is no `.npy` file: {it}"))?;
        let unknown = || format!("its type {} is not a plain number", header.dtype().descr());
        let DType::Plain(ty) = header.dtype() else {
            return Err(unknown());
        };
        let name = format!("{}{}", ty.type_char().to_str(), ty.size_field());
        let (_, scalar) = *NUMPY_TYPES
            .iter()
            .find(|it| it.0 == name)
            .ok_or_else(unknown)?;
        let shape = Vec::from_iter(header.shape().iter().map(|it| *it as usize));
        if header.order() == Order::Fortran && shape.iter().filter(|it| **it > 1).count() > 1 {
            return Err("it is in Fortran order; save `numpy.ascontiguousarray` of it".into());
        }
        let size = shape
            .iter()
            .try_fold(scalar.size() as usize, |size, it| size.checked_mul(*it));
        let bytes = size
            .and_then(|it| file.get(..it))
            .ok_or("it ends before its last number")?;
        let mut grid = Self {
            scalar,
            shape,
            bytes: bytes.to_vec(),
        };
        if ty.endianness() == Endianness::Big {
            grid.swap_bytes();
        }
        Ok(grid)
    }

    /// Rows, columns and channels.
    pub fn from_png(file: &[u8], most_bytes: u64) -> Parsed<Self> {
        let damaged = |error| format!("it is no `.png` file: {error}");
        let mut decoder = png::Decoder::new(Cursor::new(file));
        decoder.set_transformations(Transformations::EXPAND);
        let mut reader = decoder.read_info().map_err(damaged)?;
        let size = reader
            .output_buffer_size()
            .filter(|it| *it as u64 <= most_bytes);
        let mut bytes =
            vec![0; size.ok_or_else(|| format!("it is over the limit of {most_bytes} bytes"))?];
        let frame = reader.next_frame(&mut bytes).map_err(damaged)?;
        bytes.truncate(frame.buffer_size());
        let scalar = match frame.bit_depth {
            BitDepth::Sixteen => Scalar::Ushort,
            _ => Scalar::Uchar,
        };
        let shape = vec![
            frame.height as usize,
            frame.width as usize,
            frame.color_type.samples(),
        ];
        let mut grid = Self {
            scalar,
            shape,
            bytes,
        };
        grid.swap_bytes();
        Ok(grid)
    }

    /// A picture with red, green, blue and alpha, whichever channels it had.
    pub fn into_rgba(self) -> Self {
        let (size, channels) = (self.scalar.size() as usize, self.shape[2]);
        let order = [[0, 0, 0, 4], [0, 0, 0, 1], [0, 1, 2, 4], [0, 1, 2, 3]][channels - 1];
        let opaque = &[0xff; 2][..size];
        let pixels = self.bytes.chunks(size * channels);
        let samples =
            pixels.flat_map(|pixel| order.map(|at| pixel.chunks(size).nth(at).unwrap_or(opaque)));
        Self {
            bytes: samples.flatten().copied().collect(),
            shape: vec![self.shape[0], self.shape[1], 4],
            scalar: self.scalar,
        }
    }
}

fn encode_npy(array: &Array<'_>, scalar: Scalar, shape: &[usize]) -> Parsed<Vec<u8>> {
    let known = NUMPY_TYPES.iter().find(|it| it.1 == scalar);
    let (name, _) = known.ok_or_else(|| format!("NumPy has no {}", scalar.name()))?;
    let order = if scalar.size() == 1 { '|' } else { '<' };
    let ty = format!("{order}{name}")
        .parse()
        .map_err(|it| format!("{it}"))?;
    let shape = Vec::from_iter(shape.iter().map(|it| *it as u64));
    let options = WriteOptions::new_header_only()
        .dtype(DType::Plain(ty))
        .shape(&shape);
    let mut file = options
        .writer(Vec::new())
        .write_header_only()
        .map_err(|it| it.to_string())?;
    array
        .packed()
        .for_each(|(_, bytes)| file.extend_from_slice(bytes));
    Ok(file)
}

/// Floats go from 0 to 1, and integers other than `ushort` from 0 to 255.
fn encode_png(array: &Array<'_>, scalar: Scalar, shape: &[usize]) -> Parsed<Vec<u8>> {
    let (height, width, color) = match *shape {
        [height, width] | [height, width, 1] => (height, width, ColorType::Grayscale),
        [height, width, 2] => (height, width, ColorType::GrayscaleAlpha),
        [height, width, 3] => (height, width, ColorType::Rgb),
        [height, width, 4] => (height, width, ColorType::Rgba),
        _ => Err("it has no width and height; give them as in `zeros:640x480`")?,
    };
    let scale = if scalar.is_float() { 255.0 } else { 1.0 };
    let (depth, samples) = match scalar {
        Scalar::Ushort => (
            BitDepth::Sixteen,
            Vec::from_iter(array.numbers().flat_map(|it| (it as u16).to_be_bytes())),
        ),
        _ => (
            BitDepth::Eight,
            Vec::from_iter(array.numbers().map(|it| (it * scale).round() as u8)),
        ),
    };
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width as u32, height as u32);
    encoder.set_color(color);
    encoder.set_depth(depth);
    let written = encoder.write_header().and_then(|mut writer| {
        writer.write_image_data(&samples)?;
        writer.finish()
    });
    written.map_err(|it| it.to_string())?;
    Ok(file)
}
