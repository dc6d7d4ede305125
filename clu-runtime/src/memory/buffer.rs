//! Typed views of device memory.

use std::any::type_name;
use std::fmt;
use std::marker::PhantomData;
use std::ops::{Bound, Range, RangeBounds};
use std::sync::Arc;

use super::Storage;
use crate::order::{Intent, Use};
use crate::{Context, Pod, Queue, Result, invalid, sys};

/// An array on the device: the argument for a `global` or `constant` pointer.
///
/// [`Queue::upload`] and [`Queue::zeros`] make one, and it works on every queue of that context.
/// The memory is freed when the last buffer that views it is dropped and the commands that use it
/// have ended.
pub struct Buffer<T> {
    /// `None` if it has no bytes, since OpenCL has no such buffer.
    pub(crate) storage: Option<Arc<Storage>>,
    len: usize,
    elements: PhantomData<fn() -> T>,
}

/// Some bytes of a buffer, at least one.
pub(super) struct Span<'a> {
    pub storage: &'a Arc<Storage>,
    pub bytes: Range<usize>,
}

impl<'a> Span<'a> {
    /// What a command on `queue` does with it.
    pub fn used_by(&self, queue: &Queue, intent: Intent) -> Result<Use<'a>> {
        queue.check_context(self.storage.handle.context(), "the buffer")?;
        Ok(self.storage.region.using(self.bytes.clone(), intent))
    }
}

impl<T> Buffer<T> {
    /// A buffer of no elements. Like every empty buffer, it reaches a kernel as a null pointer.
    pub const fn null() -> Self {
        Self::new(None, 0)
    }

    const fn new(storage: Option<Arc<Storage>>, len: usize) -> Self {
        Self {
            storage,
            len,
            elements: PhantomData,
        }
    }

    /// The number of elements.
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether it has no elements.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// The context that holds it. An empty buffer has none, and suits them all.
    pub fn context(&self) -> Option<&Context> {
        Some(self.storage.as_ref()?.handle.context())
    }

    /// A second handle to the same memory, for a kernel whose input is also its output.
    ///
    /// ```text
    /// let input = values.alias();
    /// unsafe { Scale { input: &input, output: &mut values }.launch(&queue, 1024) }?;
    /// ```
    #[must_use]
    pub fn alias(&self) -> Self {
        Self::new(self.storage.clone(), self.len)
    }

    /// A buffer that views these elements of the same memory.
    ///
    /// It must start at a multiple of [`Device::base_address_alignment`](crate::Device::base_address_alignment)
    /// bytes. Transfers take a range themselves, and have no such limit.
    pub fn sub_buffer(&self, range: impl RangeBounds<usize>) -> Result<Self> {
        let range = self.resolve(range)?;
        let part = self.span(&range).map(|span| span.storage.part(span.bytes));
        Ok(Self::new(part.transpose()?, range.len()))
    }

    /// The same memory as elements of another type, such as `f32` data as [`Float4`](crate::Float4).
    /// It is an error unless they fill it exactly.
    pub fn cast<U: Pod>(&self) -> Result<Buffer<U>> {
        Buffer::view(self.storage.clone())
    }

    pub(crate) fn view(storage: Option<Arc<Storage>>) -> Result<Self> {
        let bytes = storage.as_ref().map_or(0, |storage| storage.bytes);
        if bytes.checked_rem(size_of::<T>()) != Some(0) {
            let (name, size) = (type_name::<T>(), size_of::<T>());
            let message = format!(
                "a buffer of {bytes} bytes is no whole number of `{name}`, which has {size}"
            );
            return Err(invalid(sys::CL_INVALID_BUFFER_SIZE, message));
        }
        Ok(Self::new(storage, bytes / size_of::<T>()))
    }

    /// Without `contents`, the caller writes all of it before anyone can read it.
    pub(super) fn allocate(
        queue: &Queue,
        flags: sys::cl_mem_flags,
        len: usize,
        contents: Option<&[T]>,
    ) -> Result<Self>
    where
        T: Pod,
    {
        let Some(bytes) = len.checked_mul(size_of::<T>()) else {
            let message = format!(
                "{len} elements of `{}` exceed the address space",
                type_name::<T>()
            );
            return Err(invalid(sys::CL_INVALID_BUFFER_SIZE, message));
        };
        let storage = (bytes > 0)
            .then(|| Storage::allocate(queue, flags, bytes, contents.map(bytemuck::cast_slice)));
        Ok(Self::new(storage.transpose()?, len))
    }

    pub(super) fn resolve(&self, range: impl RangeBounds<usize>) -> Result<Range<usize>> {
        resolve(
            range.start_bound().cloned(),
            range.end_bound().cloned(),
            self.len,
        )
    }

    /// The bytes of `count` elements from `offset`; `None` if there are none.
    pub(super) fn span_at(&self, offset: usize, count: usize) -> Result<Option<Span<'_>>> {
        let end = offset
            .checked_add(count)
            .map_or(Bound::Included(usize::MAX), Bound::Excluded);
        Ok(self.span(&resolve(Bound::Included(offset), end, self.len)?))
    }

    /// The bytes of a resolved range; `None` if there are none.
    pub(super) fn span(&self, range: &Range<usize>) -> Option<Span<'_>> {
        let storage = self.storage.as_ref().filter(|_| !range.is_empty())?;
        Some(Span {
            storage,
            bytes: range.start * size_of::<T>()..range.end * size_of::<T>(),
        })
    }
}

fn resolve(start: Bound<usize>, end: Bound<usize>, len: usize) -> Result<Range<usize>> {
    let start = match start {
        Bound::Included(start) => start as u128,
        Bound::Excluded(start) => start as u128 + 1,
        Bound::Unbounded => 0,
    };
    let end = match end {
        Bound::Included(end) => end as u128 + 1,
        Bound::Excluded(end) => end as u128,
        Bound::Unbounded => len as u128,
    };
    if start > end || end > len as u128 {
        let message = format!("elements {start}..{end} do not lie in a buffer of {len}");
        return Err(invalid(sys::CL_INVALID_VALUE, message));
    }
    Ok(start as usize..end as usize)
}

impl<T> Default for Buffer<T> {
    fn default() -> Self {
        Self::null()
    }
}

impl<T> fmt::Debug for Buffer<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Buffer<{}>", type_name::<T>())?;
        f.debug_struct("")
            .field("len", &self.len)
            .field("raw", &self.as_raw())
            .finish()
    }
}

/// A buffer of any element type: the argument for a pointer to `void` or to an incomplete type.
pub trait AnyBuffer: sealed::Sealed + fmt::Debug + Send + Sync {
    /// Its size in bytes.
    fn byte_len(&self) -> usize {
        self.storage().map_or(0, |storage| storage.bytes)
    }
}

mod sealed {
    pub trait Sealed {
        fn storage(&self) -> Option<&super::Storage>;
    }
}

impl<T> AnyBuffer for Buffer<T> {}

impl<T> sealed::Sealed for Buffer<T> {
    #[inline]
    fn storage(&self) -> Option<&Storage> {
        self.storage.as_deref()
    }
}
