//! Checks a launch against its kernel's contract. The C runtime takes the same steps.

mod exact;
mod groups;
mod memory;
#[cfg(feature = "tune")]
mod preview;
mod ranges;

use std::fmt;

use clu_driver::{BuiltKernel, Combination};
use clu_interface::Undefined;
use smallvec::SmallVec;

pub use exact::{Exact, Site};
pub use memory::Memory;

use super::{Extent, Range};
use crate::{Device, Error, Result, invalid, sys};

/// The greatest size that a contract accepts unless it says `large`.
const MOST_WITHOUT_LARGE: usize = i32::MAX as usize;

/// The position of each `local` parameter that the contract sizes, and its bytes.
pub(super) type LocalSizes = SmallVec<[(usize, usize); 8]>;

/// Receives the clauses of a contract for one launch. Generated code calls it, in
/// [`Kernel::contract`](super::Kernel::contract).
///
/// The calls come in this order, each only for the clauses that apply in this build:
///
/// 1. [`range`](Self::range) or [`cover`](Self::cover), and no more if [`is_empty`](Self::is_empty);
/// 2. [`local`](Self::local), [`allow_large`](Self::allow_large) and
///    [`allow_offset`](Self::allow_offset);
/// 3. [`settle`](Self::settle), after which the sizes of the launch can be read;
/// 4. [`require`](Self::require), then [`extent`](Self::extent) and
///    [`local_extent`](Self::local_extent);
/// 5. [`finish`](Self::finish).
pub struct Checker<'a> {
    kernel: &'a BuiltKernel<'a>,
    combination: &'a Combination<'a>,
    device: &'a Device,
    /// The caller's, or else the contract's once that is known.
    range: Option<Range>,
    /// The size of a group, for where `range` has none.
    group: Option<Extent>,
    /// Whether the kernel ignores the work-items that rounding up would add.
    rounds_up: bool,
    is_large: bool,
    allows_offset: [bool; 3],
    /// The most work-items in a group that is chosen here.
    budget: usize,
    /// Whether a smaller budget might change the verdict.
    may_retry: bool,
    pub(super) local_sizes: LocalSizes,
    /// In a preview, which knows no work-group: whether a requirement has failed whatever that is.
    #[cfg(feature = "tune")]
    preview: Option<std::cell::Cell<bool>>,
}

impl<'a> Checker<'a> {
    #[inline]
    pub(super) fn new(
        kernel: &'a BuiltKernel<'a>,
        combination: &'a Combination<'a>,
        device: &'a Device,
    ) -> Self {
        Self {
            kernel,
            combination,
            device,
            range: None,
            group: None,
            rounds_up: false,
            is_large: false,
            allows_offset: [false; 3],
            budget: groups::first_budget(kernel),
            may_retry: false,
            local_sizes: LocalSizes::new(),
            #[cfg(feature = "tune")]
            preview: None,
        }
    }

    /// The range that the driver is to get, if `contract` accepts the launch.
    #[inline(always)]
    pub(super) fn run(
        &mut self,
        range: Option<Range>,
        group: Option<Extent>,
        contract: impl Fn(&mut Self) -> Result<()>,
    ) -> Result<Range> {
        let mut first_error = None;
        loop {
            (self.range, self.group) = (range, group);
            let error = match self.attempt(&contract) {
                Ok(range) => return Ok(range),
                Err(error) => first_error.take().unwrap_or(error),
            };
            if !self.may_retry || self.budget == 1 {
                return Err(error);
            }
            first_error = Some(error);
            *self = Self {
                budget: self.budget / 2,
                ..Self::new(self.kernel, self.combination, self.device)
            };
        }
    }

    #[inline]
    fn attempt(&mut self, contract: impl Fn(&mut Self) -> Result<()>) -> Result<Range> {
        if let Some(range) = &mut self.range {
            range.take_group(&self.group);
            if range.global.items() > 0 {
                range.settle(None)?;
            }
        }
        if !self.is_empty() {
            contract(self)?;
        }
        self.range.ok_or_else(no_range)
    }

    /// The position of this build's variant, with the last choice counting fastest.
    #[inline]
    pub fn variant(&self) -> usize {
        self.combination.variant()
    }

    /// The value of the setting, or 0 or 1 for the flag, at this position among the file's choices.
    #[inline]
    pub fn choice(&self, position: usize) -> Exact {
        let value = self.combination.values().get(position);
        value.map_or(Exact::OUT_OF_BOUNDS, |it| (*it).into())
    }

    /// `large`.
    #[inline]
    pub fn allow_large(&mut self) {
        self.is_large = true;
    }

    /// `require(condition)`.
    #[inline]
    pub fn require(&self, condition: Exact, site: Site<'_>) -> Result<()> {
        match condition.result() {
            #[cfg(feature = "tune")]
            Ok(0) | Err(_) if self.previews_past(site) => Ok(()),
            Ok(0) => Err(refusal(
                sys::CL_INVALID_VALUE,
                format_args!("its contract does not hold {site}"),
            )),
            Ok(_) => Ok(()),
            Err(fault) => Err(undefined(fault, site)),
        }
    }
}

impl fmt::Debug for Checker<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Checker")
            .field("kernel", self.kernel)
            .field("range", &self.range)
            .finish_non_exhaustive()
    }
}

#[inline]
fn size(value: Exact, site: Site<'_>) -> Result<usize> {
    match value.result().map(usize::try_from) {
        Ok(Ok(size)) => Ok(size),
        _ => Err(no_size(value, site)),
    }
}

#[cold]
fn no_size(value: Exact, site: Site<'_>) -> Error {
    match value.result() {
        Ok(size @ ..0) => invalid(
            sys::CL_INVALID_VALUE,
            format!("its contract gives the negative size {size} {site}"),
        ),
        other => undefined(other.err().unwrap_or(Undefined::Overflow), site),
    }
}

#[cold]
fn undefined(fault: Undefined, site: Site<'_>) -> Error {
    let verb = match fault {
        Undefined::Overflow => "overflows 64 bits",
        Undefined::DivisionByZero => "divides by zero",
        Undefined::Index => "reads past an array",
    };
    invalid(sys::CL_INVALID_VALUE, format!("its contract {verb} {site}"))
}

#[cold]
pub(super) fn no_range() -> Error {
    invalid(
        sys::CL_INVALID_GLOBAL_WORK_SIZE,
        "its contract states no range, so the launch needs one",
    )
}

#[cold]
fn refusal(code: sys::cl_int, message: fmt::Arguments<'_>) -> Error {
    invalid(code, message.to_string())
}

/// `1 element`, `2 elements`.
fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
