//! What a pixel holds.

use crate::sys;

macro_rules! coded_enum {
    ($(#[$doc:meta])* $name:ident { $($(#[$variant_doc:meta])* $variant:ident = $code:ident, $number:literal;)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum $name {
            $($(#[$variant_doc])* $variant,)*
        }

        impl $name {
            fn from_code(code: u32) -> Option<Self> {
                match code {
                    $(sys::$code => Some(Self::$variant),)*
                    _ => None,
                }
            }

            fn code(self) -> u32 {
                match self {
                    $(Self::$variant => sys::$code,)*
                }
            }

            /// The channels of an order, or the bytes of a type.
            fn size(self) -> usize {
                match self {
                    $(Self::$variant => $number,)*
                }
            }
        }
    };
}

coded_enum! {
    /// The channels of a pixel, in the order that memory holds them.
    ChannelOrder {
        /// Red.
        R = CL_R, 1;
        /// Alpha.
        A = CL_A, 1;
        /// Red, green.
        Rg = CL_RG, 2;
        /// Red, alpha.
        Ra = CL_RA, 2;
        /// Red, green, blue; only with the packed channel types.
        Rgb = CL_RGB, 3;
        /// Red, green, blue, alpha.
        Rgba = CL_RGBA, 4;
        /// Blue, green, red, alpha.
        Bgra = CL_BGRA, 4;
        /// Alpha, red, green, blue.
        Argb = CL_ARGB, 4;
        /// Alpha, blue, green, red.
        Abgr = CL_ABGR, 4;
        /// One value, read as all four channels.
        Intensity = CL_INTENSITY, 1;
        /// One value, read as red, green and blue.
        Luminance = CL_LUMINANCE, 1;
        /// The one channel of a depth image.
        Depth = CL_DEPTH, 1;
        /// Red, green, blue in the sRGB colour space, and alpha.
        Srgba = CL_sRGBA, 4;
        /// Blue, green, red in the sRGB colour space, and alpha.
        Sbgra = CL_sBGRA, 4;
    }
}

coded_enum! {
    /// How a channel is stored, and what a kernel reads it as.
    ChannelType {
        /// `u8`, read as a float from 0 to 1.
        Unorm8 = CL_UNORM_INT8, 1;
        /// `u16`, read as a float from 0 to 1.
        Unorm16 = CL_UNORM_INT16, 2;
        /// `i8`, read as a float from -1 to 1.
        Snorm8 = CL_SNORM_INT8, 1;
        /// `i16`, read as a float from -1 to 1.
        Snorm16 = CL_SNORM_INT16, 2;
        /// `u8`.
        Uint8 = CL_UNSIGNED_INT8, 1;
        /// `u16`.
        Uint16 = CL_UNSIGNED_INT16, 2;
        /// `u32`.
        Uint32 = CL_UNSIGNED_INT32, 4;
        /// `i8`.
        Int8 = CL_SIGNED_INT8, 1;
        /// `i16`.
        Int16 = CL_SIGNED_INT16, 2;
        /// `i32`.
        Int32 = CL_SIGNED_INT32, 4;
        /// [`Half`](crate::Half).
        Half = CL_HALF_FLOAT, 2;
        /// `f32`.
        Float = CL_FLOAT, 4;
        /// A whole pixel in a `u16`: 5, 6 and 5 bits.
        Packed565 = CL_UNORM_SHORT_565, 2;
        /// A whole pixel in a `u16`: 5 bits for each colour.
        Packed555 = CL_UNORM_SHORT_555, 2;
        /// A whole pixel in a `u32`: 10 bits for each colour.
        Packed101010 = CL_UNORM_INT_101010, 4;
    }
}

/// The channels of an image and how they are stored.
///
/// [`Queue::image_formats`](crate::Queue::image_formats) lists those that a device has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ImageFormat {
    order: ChannelOrder,
    channel_type: ChannelType,
}

impl ImageFormat {
    /// Four bytes, read as floats from 0 to 1: the usual format of pictures.
    pub const RGBA8: Self = Self::new(ChannelOrder::Rgba, ChannelType::Unorm8);
    /// Four floats.
    pub const RGBA_F32: Self = Self::new(ChannelOrder::Rgba, ChannelType::Float);
    /// One float.
    pub const R_F32: Self = Self::new(ChannelOrder::R, ChannelType::Float);

    /// The format with these channels, each of this type.
    pub const fn new(order: ChannelOrder, channel_type: ChannelType) -> Self {
        Self {
            order,
            channel_type,
        }
    }

    /// Its channels.
    pub fn order(self) -> ChannelOrder {
        self.order
    }

    /// How each is stored.
    pub fn channel_type(self) -> ChannelType {
        self.channel_type
    }

    /// The size of a pixel in bytes.
    pub fn pixel_size(self) -> usize {
        match self.channel_type {
            ChannelType::Packed565 | ChannelType::Packed555 | ChannelType::Packed101010 => {
                self.channel_size()
            }
            _ => self.channel_size() * self.order.size(),
        }
    }

    pub(super) fn channel_size(self) -> usize {
        self.channel_type.size()
    }

    pub(crate) fn from_raw(raw: sys::cl_image_format) -> Option<Self> {
        Some(Self::new(
            ChannelOrder::from_code(raw.image_channel_order)?,
            ChannelType::from_code(raw.image_channel_data_type)?,
        ))
    }

    pub(super) fn to_raw(self) -> sys::cl_image_format {
        sys::cl_image_format {
            image_channel_order: self.order.code(),
            image_channel_data_type: self.channel_type.code(),
        }
    }
}
