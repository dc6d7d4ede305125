//! Trying a contract's requirements on settings that have not been built.

use std::cell::Cell;

use super::{Checker, Site};
use crate::{Error, Range, Result};

/// How a site names what only a built kernel can settle.
const SIZES_OF_A_LAUNCH: [&str; 3] = ["get_global_size(", "get_local_size(", "get_num_groups("];

impl Checker<'_> {
    /// The refusal of a requirement that fails for every work-group size. The checker's kernel may
    /// be of another build, so no other refusal counts.
    pub(in crate::launch) fn preview(
        &mut self,
        range: Option<Range>,
        contract: impl Fn(&mut Self) -> Result<()>,
    ) -> Option<Error> {
        (self.range, self.preview) = (range, Some(Cell::new(false)));
        let refusal = contract(self).err();
        refusal.filter(|_| self.preview.as_ref().is_some_and(Cell::get))
    }

    /// Whether this is a preview, and cannot judge the requirement that seems to fail.
    #[cold]
    pub(super) fn previews_past(&self, site: Site<'_>) -> bool {
        let is_unknown = |name: &str| SIZES_OF_A_LAUNCH.iter().any(|it| name.starts_with(it));
        self.preview.as_ref().is_some_and(|has_failed| {
            has_failed.set(!site.1.iter().any(|(name, _)| is_unknown(name)));
            !has_failed.get()
        })
    }
}
