//! The clauses on a launch's buffers, images and local memory.

use clu_driver::Quirk;

use super::{Checker, Exact, MOST_WITHOUT_LARGE, Site, counted, size};
use crate::launch::limits::Largest;
use crate::memory::Storage;
use crate::{Access, AnyBuffer, Error, Image, ParameterInfo, ParameterKind, Result, invalid, sys};

/// A buffer or image that is an argument, as a [`Checker`] sees it.
#[derive(Clone, Copy, Debug)]
pub struct Memory<'a> {
    position: usize,
    parameter: &'a ParameterInfo,
    /// `None` if it is empty or not given.
    storage: Option<&'a Storage>,
    sides: &'a [usize; 3],
}

impl Memory<'_> {
    /// `length(x)`: its elements, as the host sees them.
    #[inline]
    pub fn length(self) -> Exact {
        (self.bytes() / element_size(self.parameter)).into()
    }

    /// The width, height or depth of an image: 0, 1 or 2.
    #[inline]
    pub fn side(self, dimension: usize) -> Exact {
        self.sides.get(dimension).map_or(0, |it| *it).into()
    }

    #[inline]
    fn bytes(self) -> usize {
        self.storage.map_or(0, |it| it.bytes)
    }

    #[inline]
    fn is_written(self) -> bool {
        self.parameter.access() != Some(Access::ReadOnly)
    }
}

/// Memory behind `void*` is counted in bytes.
#[inline]
fn element_size(parameter: &ParameterInfo) -> usize {
    parameter.size().max(1) as usize
}

impl<'a> Checker<'a> {
    /// The argument for the `global` or `constant` pointer at this position.
    ///
    /// # Panics
    ///
    /// If the kernel has no parameter there, as do the other methods that take a position.
    #[inline]
    pub fn buffer<'m>(
        &self,
        position: usize,
        buffer: Option<&'m (impl AnyBuffer + ?Sized)>,
    ) -> Memory<'m>
    where
        'a: 'm,
    {
        Memory {
            position,
            parameter: &self.kernel.info().parameters()[position],
            storage: buffer.and_then(|it| it.storage()),
            sides: &[0; 3],
        }
    }

    /// The argument for the image at this position.
    #[inline]
    pub fn image<'m>(&self, position: usize, image: Option<&'m impl Image>) -> Memory<'m>
    where
        'a: 'm,
    {
        let image = image.map(|it| it.object());
        Memory {
            position,
            parameter: &self.kernel.info().parameters()[position],
            storage: image.map(|it| &*it.storage),
            sides: image.map_or(&[0; 3], |it| &it.size),
        }
    }

    /// `x[elements]`, for a buffer.
    #[inline]
    pub fn extent(&self, buffer: Memory<'_>, elements: Exact, site: Site<'_>) -> Result<()> {
        let bytes = self.bytes_of(buffer.parameter, elements);
        if bytes.is_some_and(|it| it <= buffer.bytes()) || self.kernel.lacks(buffer.position) {
            return Ok(());
        }
        let has = buffer.bytes() / element_size(buffer.parameter);
        Err(unmet(buffer.parameter, has, elements, site))
    }

    /// `x[elements]`, for the `local` pointer at this position.
    #[inline]
    pub fn local_extent(&mut self, position: usize, elements: Exact, site: Site<'_>) -> Result<()> {
        if self.kernel.lacks(position) {
            return Ok(());
        }
        let parameter = &self.kernel.info().parameters()[position];
        let Some(bytes) = self.bytes_of(parameter, elements) else {
            return Err(unmet(parameter, usize::MAX, elements, site));
        };
        match self
            .local_sizes
            .iter_mut()
            .find(|(own, _)| *own == position)
        {
            Some((_, greatest)) => *greatest = bytes.max(*greatest),
            None => self.local_sizes.push((position, bytes)),
        }
        Ok(())
    }

    #[inline]
    fn bytes_of(&self, parameter: &ParameterInfo, elements: Exact) -> Option<usize> {
        let elements = usize::try_from(elements.get()?).ok()?;
        (elements <= MOST_WITHOUT_LARGE || self.is_large)
            .then(|| elements.saturating_mul(element_size(parameter)))
    }

    /// Takes every buffer and image, in order, and for each `overlap` the positions of its two
    /// parameters and whether it applies.
    #[inline]
    pub fn finish(&self, objects: &[Memory<'_>], overlaps: &[(usize, usize, bool)]) -> Result<()> {
        if self.may_retry && !self.local_sizes.is_empty() {
            self.check_local_memory()?;
        }
        for object in objects {
            let forbidden = if object.is_written() {
                sys::CL_MEM_READ_ONLY
            } else {
                sys::CL_MEM_WRITE_ONLY
            };
            if object.storage.is_some_and(|it| it.flags & forbidden != 0)
                && object.parameter.kind() == ParameterKind::Buffer
            {
                return Err(forbidden_use(*object));
            }
        }
        for (count, later) in objects.iter().enumerate() {
            let Some(own) = later.storage else { continue };
            for earlier in &objects[..count] {
                if let Some(other) = earlier.storage
                    && other.region.meets(&own.region)
                {
                    let may_be_lost = other.region.is_sibling_of(&own.region)
                        && self.device.has_quirk(Quirk::LosesOverlappingWrites);
                    check_shared(*earlier, *later, overlaps, may_be_lost)?;
                }
            }
        }
        Ok(())
    }

    /// The launch does this too, but by then it is too late to choose a smaller group.
    fn check_local_memory(&self) -> Result<()> {
        let (mut total, mut largest) = (0u64, Largest::default());
        for &(position, bytes) in &self.local_sizes {
            total = total.saturating_add(bytes.max(1) as u64);
            largest.note(bytes, position);
        }
        let outcome = self.kernel.check_local_memory(total);
        outcome.map_err(|error| largest.blame(error, self.kernel.info().parameters()))
    }
}

#[cold]
fn unmet(parameter: &ParameterInfo, has: usize, elements: Exact, site: Site<'_>) -> Error {
    let error = size(elements, site).map(|needed| {
        let needs = counted(needed, if parameter.size() == 0 { "byte" } else { "element" });
        let message = match needed > has {
            true => format!("it needs {needs} {site} but has {has}"),
            false => format!("it needs {needs} {site}, which is past {MOST_WITHOUT_LARGE}, and its contract does not say `large`"),
        };
        invalid(sys::CL_INVALID_BUFFER_SIZE, message)
    });
    let (Ok(error) | Err(error)) = error;
    error.with_parameter(parameter.name())
}

#[cold]
fn forbidden_use(buffer: Memory<'_>) -> Error {
    let message = match buffer.is_written() {
        true => "the kernel may write it, but the buffer is CL_MEM_READ_ONLY",
        false => "the kernel only reads it, but the buffer is CL_MEM_WRITE_ONLY",
    };
    invalid(sys::CL_INVALID_ARG_VALUE, message).with_parameter(buffer.parameter.name())
}

#[cold]
fn check_shared(
    earlier: Memory<'_>,
    later: Memory<'_>,
    overlaps: &[(usize, usize, bool)],
    may_be_lost: bool,
) -> Result<()> {
    let (i, j) = (earlier.position, later.position);
    let is_stated = overlaps.contains(&(i, j, true)) || overlaps.contains(&(j, i, true));
    let (first, second) = (earlier.parameter.name(), later.parameter.name());
    let (written, other) = match (earlier.is_written(), later.is_written()) {
        _ if is_stated && !may_be_lost => return Ok(()),
        (false, false) => return Ok(()),
        (true, _) => (first, second),
        (false, true) => (second, first),
    };
    let message = match is_stated {
        true => format!(
            "it is written and overlaps `{other}`, another sub-buffer, so this driver could lose the write; pass one buffer for both"
        ),
        false => format!(
            "it is written and shares memory with `{other}`, and its contract does not say `overlap({first}, {second})`"
        ),
    };
    Err(invalid(sys::CL_MEM_COPY_OVERLAP, message).with_parameter(written))
}
