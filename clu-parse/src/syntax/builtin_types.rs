//! The type names that OpenCL C declares before a file's first line.

use super::types::Shape;
use crate::Standard;
use crate::model::{ImageType, Scalar};

const ELEMENTS: [Scalar; 11] = {
    use Scalar::*;
    [
        Char, Uchar, Short, Ushort, Int, Uint, Long, Ulong, Half, Float, Double,
    ]
};

pub(super) const LANES: [u32; 5] = [2, 3, 4, 8, 16];

/// Those as wide as an address, which is why a kernel cannot take them by value.
pub(super) const ADDRESS_SIZED: &[(&str, Scalar)] = &[
    ("size_t", Scalar::Ulong),
    ("ptrdiff_t", Scalar::Long),
    ("intptr_t", Scalar::Long),
    ("uintptr_t", Scalar::Ulong),
];

pub(super) fn is_address_sized(shape: &Shape) -> bool {
    let is_named = |name: &str| ADDRESS_SIZED.iter().any(|entry| name.ends_with(entry.0));
    matches!(shape, Shape::Scalar(_, Some(name)) if is_named(name))
}

const ALIASES: &[(&str, Scalar)] = &[("cl_mem_fence_flags", Scalar::Uint)];

const ALIASES_SINCE_2_0: &[(&str, Scalar)] = &[
    ("atomic_int", Scalar::Int),
    ("atomic_uint", Scalar::Uint),
    ("atomic_long", Scalar::Long),
    ("atomic_ulong", Scalar::Ulong),
    ("atomic_half", Scalar::Half),
    ("atomic_float", Scalar::Float),
    ("atomic_double", Scalar::Double),
    ("atomic_flag", Scalar::Int),
    ("atomic_size_t", Scalar::Ulong),
    ("atomic_ptrdiff_t", Scalar::Long),
    ("atomic_intptr_t", Scalar::Long),
    ("atomic_uintptr_t", Scalar::Ulong),
    ("memory_order", Scalar::Uint),
    ("memory_scope", Scalar::Uint),
    ("kernel_enqueue_flags_t", Scalar::Int),
    ("clk_profiling_info", Scalar::Int),
];

const OPAQUE_SINCE_2_0: &[&str] = &["clk_event_t", "ndrange_t", "reserve_id_t"];

pub(super) fn builtin_type(name: &str, standard: Standard) -> Option<Shape> {
    let stem = name.trim_end_matches(|c: char| c.is_ascii_digit());
    if let Some(scalar) = ELEMENTS.into_iter().find(|scalar| scalar.name() == stem) {
        return match &name[stem.len()..] {
            "" => Some(Shape::Scalar(scalar, None)),
            digits @ ("2" | "3" | "4" | "8" | "16") => {
                Some(Shape::Vector(scalar, digits.parse().ok()?, true))
            }
            _ => None,
        };
    }
    let alias = |table: &[(&'static str, Scalar)]| {
        let (name, scalar) = table.iter().find(|entry| entry.0 == name)?;
        Some(Shape::Scalar(*scalar, Some(name)))
    };
    let image = || {
        ImageType::ALL
            .iter()
            .find(|image| image.name() == name)
            .map(|image| Shape::Image(*image))
    };
    let opaque = || {
        OPAQUE_SINCE_2_0
            .iter()
            .find(|known| **known == name)
            .map(|name| Shape::Opaque(name))
    };
    let has_2_0 = standard >= Standard::Cl2_0;
    match name {
        "__fp16" => Some(Shape::Scalar(Scalar::Half, None)),
        "_Float16" => Some(Shape::Scalar(Scalar::Half, Some("_Float16"))),
        "sampler_t" => Some(Shape::Sampler),
        "event_t" => Some(Shape::Opaque("event_t")),
        "queue_t" => has_2_0.then_some(Shape::Queue),
        _ => (alias(ADDRESS_SIZED)
            .or_else(|| alias(ALIASES))
            .or_else(image))
        .or_else(|| has_2_0.then(|| alias(ALIASES_SINCE_2_0).or_else(opaque))?),
    }
}

/// The built-in names that a slip of the hand might have been meant for.
pub(super) fn common_names() -> Vec<String> {
    let vectors = ELEMENTS
        .iter()
        .flat_map(|scalar| LANES.map(|lanes| format!("{}{lanes}", scalar.name())));
    let words = "void unsigned struct const volatile restrict sampler_t kernel __kernel global __global \
        local __local constant __constant read_only __read_only write_only __write_only";
    let others = ELEMENTS.iter().map(|scalar| scalar.name());
    let others = others
        .chain(ImageType::ALL.iter().map(|image| image.name()))
        .chain(words.split(' '));
    others.map(str::to_owned).chain(vectors).collect()
}
