//! The value that a constant has on a queue's device.

use clu_driver::ConstantValue;

use crate::{ProgramInfo, Queue, Result, invalid, sys};

/// A type that [`Queue::constant`] can give: an integer, `f32` or `f64`.
pub trait Number: Sized {
    #[doc(hidden)]
    fn from_constant(value: ConstantValue) -> Option<Self>;
}

macro_rules! integers {
    ($($ty:ty)*) => {$(
        impl Number for $ty {
            fn from_constant(value: ConstantValue) -> Option<Self> {
                match value {
                    ConstantValue::Integer(value) => value.try_into().ok(),
                    ConstantValue::Float(_) => None,
                }
            }
        }
    )*};
}

integers!(i8 u8 i16 u16 i32 u32 i64 u64 isize usize);

impl Number for f64 {
    fn from_constant(value: ConstantValue) -> Option<Self> {
        Some(match value {
            ConstantValue::Integer(value) => value as Self,
            ConstantValue::Float(value) => value,
        })
    }
}

impl Number for f32 {
    fn from_constant(value: ConstantValue) -> Option<Self> {
        f64::from_constant(value).map(|value| value as Self)
    }
}

impl Queue {
    /// The value that a macro, enumerator or `constant` variable has at the end of `program`, on
    /// this queue's device and with its build options. `name` is spelled as in the `.cl` file.
    ///
    /// Each call builds the file once more, or loads that build from the cache, so keep the answer.
    ///
    /// # Errors
    ///
    /// If the program does not build, if it has no such number on this device, or if `T` is an
    /// integer type that cannot hold it.
    pub fn constant<T: Number>(&self, program: &ProgramInfo, name: &str) -> Result<T> {
        let file = program.name();
        let refuse = |message| invalid(sys::CL_INVALID_VALUE, message);
        let value = self.context().constants(program, self.device(), &[name])?[0]
            .ok_or_else(|| refuse(format!("`{file}` has no constant `{name}` on this device")))?;
        T::from_constant(value).ok_or_else(|| {
            refuse(format!(
                "the constant `{name}` of `{file}` does not fit the type that was asked for"
            ))
        })
    }
}
