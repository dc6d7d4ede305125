//! Arguments whose Rust types are forgotten once they have been checked.

use std::any::{TypeId, type_name};

use clu_codegen::model::{self, Scalar, Type};

use crate::data::*;
use crate::{AnyBuffer, Arguments, Checker, Image, Memory};

pub(super) enum Argument<'a> {
    Value(Vec<u8>),
    Buffer(&'a dyn AnyBuffer),
    Image(&'a dyn AnyImage),
    /// One that no contract reads.
    Other(Box<dyn Fn(&mut Arguments<'_>) + 'a>),
}

pub(super) trait AnyImage {
    fn set(&self, arguments: &mut Arguments<'_>);
    fn sides(&self) -> [usize; 3];
    fn memory<'c: 'm, 'm>(&'m self, checker: &Checker<'c>, position: usize) -> Memory<'m>;
}

impl<I: Image> AnyImage for I {
    fn set(&self, arguments: &mut Arguments<'_>) {
        arguments.image(self);
    }

    fn sides(&self) -> [usize; 3] {
        self.object().size
    }

    fn memory<'c: 'm, 'm>(&'m self, checker: &Checker<'c>, position: usize) -> Memory<'m> {
        checker.image(position, Some(self))
    }
}

/// The OpenCL type that `T` stands for, if it is a number or a vector.
fn built_in<T: 'static>() -> Option<Type> {
    macro_rules! table {
        ($($scalar:ident: $lane:ty, $($vector:ty),*;)*) => {$(
            if TypeId::of::<T>() == TypeId::of::<$lane>() {
                return Some(Type::Scalar(Scalar::$scalar));
            }
            let vectors = [$(TypeId::of::<$vector>()),*];
            if let Some(at) = vectors.iter().position(|it| *it == TypeId::of::<T>()) {
                return Some(Type::Vector(Scalar::$scalar, [2, 3, 4, 8, 16][at]));
            }
        )*};
    }
    table! {
        Char: i8, Char2, Char3, Char4, Char8, Char16;
        Uchar: u8, Uchar2, Uchar3, Uchar4, Uchar8, Uchar16;
        Short: i16, Short2, Short3, Short4, Short8, Short16;
        Ushort: u16, Ushort2, Ushort3, Ushort4, Ushort8, Ushort16;
        Int: i32, Int2, Int3, Int4, Int8, Int16;
        Uint: u32, Uint2, Uint3, Uint4, Uint8, Uint16;
        Long: i64, Long2, Long3, Long4, Long8, Long16;
        Ulong: u64, Ulong2, Ulong3, Ulong4, Ulong8, Ulong16;
        Half: Half, Half2, Half3, Half4, Half8, Half16;
        Float: f32, Float2, Float3, Float4, Float8, Float16;
        Double: f64, Double2, Double3, Double4, Double8, Double16;
    }
    None
}

/// Why `T` cannot stand for `ty`, if it cannot. Of a caller's own struct only the size is known.
pub(super) fn mismatch<T: 'static>(program: &model::Program, ty: &Type) -> Option<String> {
    // Anything may lie behind `void*`.
    let size = program.layout(ty)?.size;
    let given = built_in::<T>();
    let own = match ty {
        Type::Enum(id) => &Type::Scalar(program.enumeration(*id).scalar),
        Type::Scalar(Scalar::Bool) => &Type::Scalar(Scalar::Uchar),
        other => other,
    };
    let is_named = match own {
        Type::Scalar(scalar) => scalar.size() <= 8,
        Type::Vector(_, lanes) => matches!(lanes, 2 | 3 | 4 | 8 | 16),
        _ => false,
    };
    let (name, host) = (program.type_name(ty), type_name::<T>());
    let differs = match given {
        Some(given) if is_named => given != *own,
        Some(_) => matches!(own, Type::Record(_)),
        None => is_named && !matches!(ty, Type::Enum(_)),
    };
    if differs {
        return Some(format!("it takes {name}, but was given `{host}`"));
    }
    let bytes = size_of::<T>();
    (bytes as u64 != size).then(|| format!("{name} has {size} bytes, but `{host}` has {bytes}"))
}
