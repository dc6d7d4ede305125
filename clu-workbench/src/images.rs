//! Images and samplers from text.

use clu::bytemuck::pod_collect_to_vec as recast;
use clu::dynamic::Call;
use clu::dynamic::model::{ImageType, Number, Program, Scalar, Type};
use clu::{Addressing, ChannelOrder, ChannelType, Coordinates, Filter, ImageFormat, Queue};

use crate::element::Element;
use crate::files::Format;
use crate::value::Value;
use crate::{Array, Parsed, number};

/// How a channel is stored, for each type that it may be given in.
const CHANNELS: [(Scalar, ChannelType); 6] = [
    (Scalar::Uchar, ChannelType::Unorm8),
    (Scalar::Ushort, ChannelType::Unorm16),
    (Scalar::Half, ChannelType::Half),
    (Scalar::Float, ChannelType::Float),
    (Scalar::Int, ChannelType::Int32),
    (Scalar::Uint, ChannelType::Uint32),
];

macro_rules! images {
    ($($name:ident $axes:literal $is_depth:literal,)*) => {
        /// An image of any type that OpenCL can create.
        #[derive(Debug)]
        pub enum Image {
            $($name(clu::$name),)*
        }

        /// The number of its sides.
        pub fn axes(ty: ImageType) -> Parsed<usize> {
            match ty {
                $(ImageType::$name => Ok($axes),)*
                _ => Err(format!("OpenCL cannot create an {}", ty.name())),
            }
        }

        fn is_depth(ty: ImageType) -> bool {
            false $(|| (ty == ImageType::$name && $is_depth))*
        }

        impl Image {
            /// `pixels` come from [`pixels`] for the same type.
            pub fn upload(queue: &Queue, ty: ImageType, pixels: &Array<'_>) -> clu::Result<Self> {
                let channel = CHANNELS.iter().find(|it| Some(it.0) == pixels.element.scalar());
                let order = match pixels.element.numbers.len() {
                    _ if is_depth(ty) => ChannelOrder::Depth,
                    1 => ChannelOrder::R,
                    _ => ChannelOrder::Rgba,
                };
                let format = ImageFormat::new(order, channel.map_or(ChannelType::Float, |it| it.1));
                let side = |axis: usize| pixels.shape[pixels.shape.len() - 1 - axis];
                match ty {
                    $(ImageType::$name => {
                        let size = std::array::from_fn(side);
                        let image = match channel_size(pixels) {
                            1 => queue.upload_image(format, size, &pixels.bytes),
                            2 => queue.upload_image(format, size, &recast::<u8, u16>(&pixels.bytes)),
                            _ => queue.upload_image(format, size, &recast::<u8, u32>(&pixels.bytes)),
                        };
                        image.map(Self::$name)
                    })*
                    _ => unreachable!("`axes` has refused it"),
                }
            }

            /// `first` is what it was made from.
            pub fn download(&self, queue: &Queue, first: &Array<'_>) -> clu::Result<Vec<u8>> {
                match self {
                    $(Self::$name(image) => match channel_size(first) {
                        1 => queue.download_image(image),
                        2 => Ok(recast(&queue.download_image::<u16>(image)?)),
                        _ => Ok(recast(&queue.download_image::<u32>(image)?)),
                    },)*
                }
            }

            pub fn give<'a>(&'a self, call: Call<'a>, name: &str) -> Call<'a> {
                match self {
                    $(Self::$name(image) => call.image(name, image),)*
                }
            }
        }
    };
}

images! {
    Image1d 1 false,
    Image1dBuffer 1 false,
    Image1dArray 2 false,
    Image2d 2 false,
    Image2dArray 3 false,
    Image2dDepth 2 true,
    Image2dArrayDepth 3 true,
    Image3d 3 false,
}

fn channel_size(pixels: &Array<'_>) -> u64 {
    pixels.element.scalar().map_or(1, Scalar::size)
}

/// Splits the type of the channels off `in.png:uint` or `zeros:64x64:float`.
pub fn split_channel(text: &str) -> (&str, Option<Scalar>) {
    let split = text.rsplit_once(':').and_then(|(rest, last)| {
        let (scalar, _) = CHANNELS.iter().find(|it| it.0.name() == last)?;
        Some((rest, Some(*scalar)))
    });
    split.unwrap_or((text, None))
}

/// The pixels that `text` stands for. What it does not say is as in the image `like`.
pub fn pixels<'a>(
    program: &'a Program,
    ty: ImageType,
    text: &str,
    like: Option<&Array<'_>>,
    seed: u64,
    most_bytes: u64,
) -> Parsed<Array<'a>> {
    let (axes, (text, channel)) = (axes(ty)?, split_channel(text));
    let (value, own, is_single) = match Value::parse(text, most_bytes)? {
        Value::File(grid, format) => {
            let grid = if format == Format::Png {
                grid.into_rgba()
            } else {
                grid
            };
            let (scalar, is_single) = (grid.scalar, grid.shape.len() == axes);
            (Value::File(grid, format), Some(scalar), is_single)
        }
        Value::Pattern(pattern, shape) => {
            let shape = shape.or(like.map(|it| it.shape.clone()));
            let shape = shape.ok_or("it needs a size, as in `zeros:640x480`")?;
            (
                Value::Pattern(pattern, Some(shape)),
                like.and_then(|it| it.element.scalar()),
                is_depth(ty),
            )
        }
        _ => return Err("an image is a `.png` or `.npy` file, or like `zeros:640x480`".into()),
    };
    let is_png = matches!(value, Value::File(_, Format::Png));
    let known = own.filter(|own| CHANNELS.iter().any(|it| it.0 == *own));
    let scalar = channel.or(known).unwrap_or(Scalar::Float);
    let pixel = if is_single {
        Type::Scalar(scalar)
    } else {
        Type::Vector(scalar, 4)
    };
    let mut pixels = value.into_array(&Element::new(program, &pixel), seed, most_bytes)?;
    if pixels.shape.len() != axes {
        let name = ty.name();
        return Err(format!(
            "an {name} has {axes} sides, and pixels of 1 or 4 numbers"
        ));
    }
    // A kernel sees a picture from 0 to 1, however it is stored.
    if let Some(own) = own.filter(|_| is_png && scalar.is_float()) {
        let (samples, white) = (Vec::from_iter(pixels.numbers()), *number::limits(own).end());
        pixels.fill(|at, _| Number::Float(samples[at] / white as f64))?;
    }
    Ok(pixels)
}

/// Reads words like `repeat,linear,normalized`.
pub fn sampler(text: &str) -> Parsed<(Coordinates, Addressing, Filter)> {
    let (mut coordinates, mut addressing, mut filter) = (
        Coordinates::Pixels,
        Addressing::ClampToEdge,
        Filter::Nearest,
    );
    for word in text.split(',') {
        match word {
            "clamp_to_edge" => addressing = Addressing::ClampToEdge,
            "clamp" => addressing = Addressing::Clamp,
            "repeat" => addressing = Addressing::Repeat,
            "mirrored_repeat" => addressing = Addressing::MirroredRepeat,
            "none" => addressing = Addressing::None,
            "nearest" => filter = Filter::Nearest,
            "linear" => filter = Filter::Linear,
            "normalized" => coordinates = Coordinates::Normalized,
            _ => {
                return Err(format!(
                    "`{word}` is none of clamp_to_edge, clamp, repeat, mirrored_repeat, none, nearest, linear and normalized"
                ));
            }
        }
    }
    Ok((coordinates, addressing, filter))
}
