//! The clauses on a launch's work-items.

use super::{Checker, Exact, MOST_WITHOUT_LARGE, Site, counted, no_range, refusal, size};
use crate::{Extent, Range, Result, sys};

#[inline]
fn extent(sizes: &[Exact], site: Site<'_>) -> Result<Extent> {
    let mut extent = Extent {
        sides: [1; 3],
        dimensions: sizes.len().clamp(1, 3),
    };
    for (side, value) in extent.sides.iter_mut().zip(sizes) {
        *side = size(*value, site)?;
    }
    Ok(extent)
}

impl Checker<'_> {
    /// `range(sizes)`.
    #[inline]
    pub fn range(&mut self, sizes: &[Exact], site: Site<'_>) -> Result<()> {
        let stated = extent(sizes, site)?;
        let Some(range) = self.offer(stated, site)? else {
            return Ok(());
        };
        range.rounds_up = false;
        let given = range.global;
        if given == stated {
            return Ok(());
        }
        Err(refusal(
            sys::CL_INVALID_GLOBAL_WORK_SIZE,
            format_args!("it needs the global size {stated:?} {site} but was given {given:?}"),
        ))
    }

    /// `cover(sizes)`.
    #[inline]
    pub fn cover(&mut self, sizes: &[Exact], site: Site<'_>) -> Result<()> {
        let stated = extent(sizes, site)?;
        let covers = |given: &Extent| (0..3).all(|axis| given.sides[axis] >= stated.sides[axis]);
        self.rounds_up = (self.offer(stated, site)?).is_none_or(|it| covers(&it.global));
        Ok(())
    }

    /// Gives the caller's range. If there is none, `stated` becomes the range.
    #[inline(always)]
    fn offer(&mut self, stated: Extent, site: Site<'_>) -> Result<Option<&mut Range>> {
        let Some(given) = self.range.as_ref().map(|it| it.global) else {
            self.range = Some(Range::new(stated));
            return Ok(None);
        };
        if given.dimensions == stated.dimensions {
            return Ok(self.range.as_mut());
        }
        let (needed, has) = (counted(stated.dimensions, "dimension"), given.dimensions);
        Err(refusal(
            sys::CL_INVALID_WORK_DIMENSION,
            format_args!("it needs {needed} {site} but the global size {given:?} has {has}"),
        ))
    }

    /// Whether the launch is known to have no work-items. Then it succeeds, and does nothing.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.range
            .as_ref()
            .is_some_and(|range| range.global.sides.contains(&0))
    }

    /// `local(sizes)`.
    #[inline]
    pub fn local(&mut self, sizes: &[Exact], site: Site<'_>) -> Result<()> {
        let is_given = self.group.is_some() || self.range.is_some_and(|it| it.local.is_some());
        if !is_given && self.kernel.required_work_group_size().is_none() {
            self.group = Some(extent(sizes, site)?);
        }
        Ok(())
    }

    /// A clause reads `get_global_offset(dimension)`.
    #[inline]
    pub fn allow_offset(&mut self, dimension: usize) {
        if let Some(allows) = self.allows_offset.get_mut(dimension) {
            *allows = true;
        }
    }

    /// Fixes the range. `reads_groups` says that a clause reads the global size, the local size or
    /// the number of groups.
    pub fn settle(&mut self, reads_groups: bool) -> Result<()> {
        #[cfg(feature = "tune")]
        if self.preview.is_some() {
            return Ok(());
        }
        let required = self.kernel.required_work_group_size();
        let range = self.range.as_mut().ok_or_else(no_range)?;
        range.take_group(&self.group);
        if range.local.is_none() && required.is_none() {
            range.rounds_up = false;
            self.choose_group(reads_groups);
        }
        let range = self.range.as_mut().ok_or_else(no_range)?;
        range.rounds_up |= self.rounds_up;
        let items = range.settle(required)?;
        let global = &range.global;
        // Some drivers would run a smaller last group, which no clause has allowed for.
        if let Some(local) = range.local.as_ref().filter(|_| !range.rounds_up)
            && (0..global.dimensions)
                .any(|axis| !global.sides[axis].is_multiple_of(local.sides[axis]))
        {
            return Err(refusal(
                sys::CL_INVALID_WORK_GROUP_SIZE,
                format_args!(
                    "the global size {global:?} is not a multiple of the local size {local:?}"
                ),
            ));
        }
        let mut reach = items;
        for (axis, offset) in range.offset.iter().flat_map(Extent::as_slice).enumerate() {
            if *offset != 0 && !self.allows_offset[axis] {
                return Err(refusal(
                    sys::CL_INVALID_GLOBAL_OFFSET,
                    format_args!(
                        "its contract allows no global offset in dimension {axis}, but it is {offset}"
                    ),
                ));
            }
            reach = reach.max(offset + global.sides[axis]);
        }
        if reach > MOST_WITHOUT_LARGE && !self.is_large {
            return Err(refusal(
                sys::CL_INVALID_GLOBAL_WORK_SIZE,
                format_args!(
                    "the global size {global:?} reaches past {MOST_WITHOUT_LARGE}, and its contract does not say `large`"
                ),
            ));
        }
        Ok(())
    }

    #[inline]
    fn side(&self, extent: impl Fn(&Range) -> Option<&Extent>, dimension: usize) -> Option<usize> {
        extent(self.range.as_ref()?)?
            .as_slice()
            .get(dimension)
            .copied()
    }

    /// `get_global_size(dimension)`.
    #[inline]
    pub fn global_size(&self, dimension: usize) -> Exact {
        self.side(|it| Some(&it.global), dimension)
            .unwrap_or(1)
            .into()
    }

    /// `get_local_size(dimension)`.
    #[inline]
    pub fn local_size(&self, dimension: usize) -> Exact {
        self.side(|it| it.local.as_ref(), dimension)
            .unwrap_or(1)
            .into()
    }

    /// `get_num_groups(dimension)`.
    #[inline]
    pub fn groups(&self, dimension: usize) -> Exact {
        // The quotient can fit an `i64` where the global size does not.
        let global = self.side(|it| Some(&it.global), dimension);
        let local = self.side(|it| it.local.as_ref(), dimension);
        (global.unwrap_or(1) / local.unwrap_or(1).max(1)).into()
    }

    /// `get_global_offset(dimension)`, which can be read at any time.
    #[inline]
    pub fn global_offset(&self, dimension: usize) -> Exact {
        self.side(|it| it.offset.as_ref(), dimension)
            .unwrap_or(0)
            .into()
    }
}
