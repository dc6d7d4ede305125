//! Local memory as an argument.

use std::any::type_name;
use std::fmt;
use std::marker::PhantomData;

/// Scratch memory for each work-group: the argument for a `local T*`.
pub struct Local<T> {
    len: usize,
    elements: PhantomData<fn() -> T>,
}

impl<T> Local<T> {
    /// Room for this many elements, which may be 0. They start undefined.
    pub const fn new(elements: usize) -> Self {
        Self {
            len: elements,
            elements: PhantomData,
        }
    }

    /// The number of elements.
    pub const fn len(&self) -> usize {
        self.len
    }

    /// Whether it has no elements.
    pub const fn is_empty(&self) -> bool {
        self.len == 0
    }
}

impl<T> Clone for Local<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Local<T> {}

impl<T> fmt::Debug for Local<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Local<{}>({})", type_name::<T>(), self.len)
    }
}
