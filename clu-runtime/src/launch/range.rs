//! The work-items of a launch.

use std::fmt;

use crate::{Error, Result, invalid, sys};

/// A size or an offset in one to three dimensions: `1024`, `[w, h]` or `[w, h, d]`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Extent {
    /// 1 in the dimensions that it lacks.
    pub(crate) sides: [usize; 3],
    pub(super) dimensions: usize,
}

impl Extent {
    /// A number for each dimension.
    #[inline]
    pub fn as_slice(&self) -> &[usize] {
        &self.sides[..self.dimensions]
    }

    pub(super) fn items(&self) -> usize {
        self.sides.into_iter().fold(1, usize::saturating_mul)
    }
}

macro_rules! extent_from {
    ($($source:ty: $pattern:pat => $dimensions:literal, $sides:expr;)*) => {$(
        impl From<$source> for Extent {
            #[inline]
            fn from($pattern: $source) -> Self {
                Self { sides: $sides, dimensions: $dimensions }
            }
        }

        impl From<$source> for Range {
            #[inline]
            fn from(global: $source) -> Self {
                Self::new(global)
            }
        }
    )*};
}

extent_from! {
    usize: x => 1, [x, 1, 1];
    [usize; 1]: [x] => 1, [x, 1, 1];
    [usize; 2]: [x, y] => 2, [x, y, 1];
    [usize; 3]: sides => 3, sides;
}

impl fmt::Debug for Extent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.as_slice() {
            [only] => only.fmt(f),
            sides => sides.fmt(f),
        }
    }
}

/// How many work-items a launch has, and how they are grouped.
///
/// `1024`, `[w, h]` and `[w, h, d]` convert into one. A launch of no work-items does nothing.
///
/// ```
/// let range = clu::Range::new([1920, 1080]).local([16, 16]).round_up();
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct Range {
    pub(super) global: Extent,
    pub(super) local: Option<Extent>,
    pub(super) offset: Option<Extent>,
    pub(crate) rounds_up: bool,
    /// Whether `global` counts work-groups, until it is settled.
    in_groups: bool,
}

impl Range {
    /// This many work-items, in groups of the kernel's `reqd_work_group_size`, or else of the
    /// driver's choice.
    #[inline]
    pub fn new(global: impl Into<Extent>) -> Self {
        Self {
            global: global.into(),
            local: None,
            offset: None,
            rounds_up: false,
            in_groups: false,
        }
    }

    /// This many work-groups, each of `size`.
    #[inline]
    pub fn groups(count: impl Into<Extent>, size: impl Into<Extent>) -> Self {
        Self {
            in_groups: true,
            ..Self::new(count).local(size)
        }
    }

    /// Sets the size of a work-group.
    #[inline]
    pub fn local(self, size: impl Into<Extent>) -> Self {
        Self {
            local: Some(size.into()),
            ..self
        }
    }

    /// Sets the first global id.
    #[inline]
    pub fn offset(self, offset: impl Into<Extent>) -> Self {
        Self {
            offset: Some(offset.into()),
            ..self
        }
    }

    /// Rounds the global size up to whole work-groups, if their size is given or required. The
    /// kernel must ignore the work-items that this adds.
    #[inline]
    pub fn round_up(self) -> Self {
        Self {
            rounds_up: true,
            ..self
        }
    }

    /// Its work-items, or its work-groups if it was made by [`groups`](Self::groups).
    pub fn global_size(&self) -> Extent {
        self.global
    }

    /// The size of its work-groups, unless that is left open.
    pub fn local_size(&self) -> Option<Extent> {
        self.local
    }

    /// Makes it the range that the driver is given, and refuses what some drivers would crash on.
    /// Gives the number of work-items.
    #[inline]
    pub(super) fn settle(&mut self, required: Option<[usize; 3]>) -> Result<usize> {
        if let (None, None, None) = (required, &self.local, &self.offset) {
            return self.items();
        }
        self.settle_groups(required)?;
        self.items()
    }

    /// Takes `group` for the local size, unless it has one.
    #[inline]
    pub(super) fn take_group(&mut self, group: &Option<Extent>) {
        if self.local.is_none() && group.is_some() {
            self.local = *group;
        }
    }

    #[inline(never)]
    fn settle_groups(&mut self, required: Option<[usize; 3]>) -> Result<()> {
        if let Some(required) = required {
            self.require(required)?;
        }
        if let Some(local) = self.local {
            self.check_dimensions(local, "local size")?;
            if local.sides.contains(&0) {
                return Err(invalid(
                    sys::CL_INVALID_WORK_GROUP_SIZE,
                    format!("the local size {local:?} has no work-items"),
                ));
            }
            if std::mem::take(&mut self.in_groups) {
                self.global.sides = self.combine(local, usize::checked_mul)?;
            } else if self.rounds_up {
                self.global.sides = self.combine(local, usize::checked_next_multiple_of)?;
            }
        }
        if let Some(offset) = self.offset {
            self.check_dimensions(offset, "offset")?;
            self.combine(offset, usize::checked_add)?;
        }
        Ok(())
    }

    #[inline]
    fn items(&self) -> Result<usize> {
        let [width, height, depth] = self.global.sides;
        let items = width
            .checked_mul(height)
            .and_then(|area| area.checked_mul(depth));
        match items {
            Some(items) => Ok(items),
            None if depth == 0 => Ok(0),
            None => Err(self.overflow()),
        }
    }

    fn require(&mut self, required: [usize; 3]) -> Result<()> {
        let dimensions = self.global.dimensions;
        let message = match self.local {
            Some(local) if local.sides != required => {
                format!(
                    "the local size is {local:?}, but the kernel requires work-groups of {required:?}"
                )
            }
            None if required[dimensions..].iter().any(|side| *side != 1) => format!(
                "the global size {:?} has too few dimensions for the required work-groups of {required:?}",
                self.global
            ),
            _ => {
                self.local.get_or_insert(Extent {
                    sides: required,
                    dimensions,
                });
                return Ok(());
            }
        };
        Err(invalid(sys::CL_INVALID_WORK_GROUP_SIZE, message))
    }

    fn check_dimensions(&self, other: Extent, role: &str) -> Result<()> {
        if other.dimensions == self.global.dimensions {
            return Ok(());
        }
        let message = format!(
            "the global size {:?} and the {role} {other:?} differ in their number of dimensions",
            self.global
        );
        Err(invalid(sys::CL_INVALID_WORK_DIMENSION, message))
    }

    fn combine(
        &self,
        other: Extent,
        operation: impl Fn(usize, usize) -> Option<usize>,
    ) -> Result<[usize; 3]> {
        let mut sides = self.global.sides;
        for (side, other) in sides.iter_mut().zip(other.as_slice()) {
            *side = operation(*side, *other).ok_or_else(|| self.overflow())?;
        }
        Ok(sides)
    }

    #[cold]
    fn overflow(&self) -> Error {
        let message = format!("the ids of the global size {:?} overflow", self.global);
        invalid(sys::CL_INVALID_GLOBAL_WORK_SIZE, message)
    }
}
