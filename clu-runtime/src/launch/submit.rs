//! Handing a launch to the driver.

use std::fmt;

use clu_driver::{BuiltKernel, Combination};

use super::arguments::{Target, Unlisted};
use super::contract::no_range;
use super::limits::{Refusal, check_group_count};
use super::ready::{Ready, holds};
use super::{Arguments, Checker, Extent, Kernel, Range};
use crate::order::Ticket;
use crate::raw::EventHandle;
use crate::{Error, Event, ProgramInfo, Queue, Result, invalid, sys};

/// Lets one copy of the launch code serve every kernel.
pub(crate) trait Call {
    fn set(&self, arguments: &mut Arguments<'_>);
    fn check(&self, checker: &mut Checker<'_>) -> Result<()>;
}

impl<K: Kernel> Call for K {
    fn set(&self, arguments: &mut Arguments<'_>) {
        self.set_arguments(arguments);
    }

    fn check(&self, checker: &mut Checker<'_>) -> Result<()> {
        self.contract(checker)
    }
}

/// One launch of a kernel, before it is enqueued. `launch`, `run` and their kin are short for it.
///
/// Use it to ask whether a contract accepts a launch, or to give only the size of a work-group:
///
/// ```text
/// let range = Launch::new(&saxpy, &queue, None).local(64).check()?;
/// ```
#[must_use]
pub struct Launch<'a> {
    pub(crate) queue: &'a Queue,
    pub(crate) program: &'static ProgramInfo,
    pub(crate) index: usize,
    pub(crate) call: &'a dyn Call,
    pub(crate) has_contract: bool,
    pub(crate) range: Option<Range>,
    pub(crate) group: Option<Extent>,
    pub(crate) is_vouched: bool,
}

impl<'a> Launch<'a> {
    /// A launch over `range`, or else over the range that the kernel's contract states.
    #[inline]
    pub fn new<K: Kernel>(kernel: &'a K, queue: &'a Queue, range: Option<Range>) -> Self {
        Self::of(K::PROGRAM, K::INDEX, kernel, K::HAS_CONTRACT, queue, range)
    }

    #[inline]
    pub(crate) fn of(
        program: &'static ProgramInfo,
        index: usize,
        call: &'a dyn Call,
        has_contract: bool,
        queue: &'a Queue,
        range: Option<Range>,
    ) -> Self {
        Self {
            queue,
            program,
            index,
            call,
            has_contract,
            range,
            group: None,
            is_vouched: false,
        }
    }

    /// Sets the size of a work-group, unless the range has one.
    #[inline]
    pub fn local(mut self, size: impl Into<Extent>) -> Self {
        self.group = Some(size.into());
        self
    }

    /// Refuses, too, whatever the author of a contract has not vouched for: other build options,
    /// added source, a sampler without an addressing mode, and an object that is partly mapped.
    #[inline]
    pub fn vouched(mut self) -> Self {
        self.is_vouched = true;
        self
    }

    /// Builds the program if need be, checks the contract, and gives the range that the driver
    /// would get. Nothing is enqueued.
    pub fn check(&self) -> Result<Range> {
        let tuned = self.tuned().and_then(|it| it.check_as_given().ok());
        tuned.map_or_else(|| self.check_as_given(), Ok)
    }

    pub(super) fn check_as_given(&self) -> Result<Range> {
        let (kernel, combination) = self.find()?;
        let settled = match self.has_contract {
            true => {
                self.check_contract(&mut Checker::new(kernel, combination, self.queue.device()))
            }
            false => self.settle(kernel),
        };
        settled.map_err(|error| error.with_kernel(kernel.info().name()))
    }

    /// Enqueues it, building its program first if need be. It does not wait.
    ///
    /// # Safety
    /// See [what a launch promises](Kernel#what-a-launch-promises).
    #[inline]
    pub unsafe fn submit(&self) -> Result<()> {
        // SAFETY: the caller vouches for the kernel.
        unsafe { self.run(None) }.map(drop)
    }

    /// Like [`submit`](Self::submit), but it starts only after `wait_for`, and gives an event.
    ///
    /// # Safety
    /// See [what a launch promises](Kernel#what-a-launch-promises).
    pub unsafe fn enqueue(&self, wait_for: &[&Event]) -> Result<Event> {
        // SAFETY: the caller vouches for the kernel.
        match unsafe { self.run(Some(wait_for)) }? {
            Some(handle) => Ok(self.queue.event(handle)),
            None => self.queue.wait_for(wait_for),
        }
    }

    #[inline(always)]
    pub(crate) fn find(&self) -> Result<(&'a BuiltKernel<'static>, &'a Combination<'static>)> {
        if self.index >= self.program.kernels().len() {
            return Err(self.no_such_kernel());
        }
        let context = self.queue.context();
        let program = context.program_of_kernel(self.program, self.index, self.queue.device())?;
        match program.combination().addition() {
            Some(addition) if self.is_vouched => Err(self.not_vouched_for(addition)),
            _ => Ok((program.kernel(self.index)?, program.combination())),
        }
    }

    #[cold]
    fn no_such_kernel(&self) -> Error {
        let (file, index) = (self.program.name(), self.index);
        invalid(
            sys::CL_INVALID_KERNEL,
            format!("{file} has no kernel number {index}"),
        )
    }

    #[cold]
    fn not_vouched_for(&self, addition: &str) -> Error {
        let message = format!(
            "a safe launch takes only the options of generation and the file's choices, but this queue builds `{}` with {addition}; `launch` takes any",
            self.program.name()
        );
        invalid(sys::CL_INVALID_BUILD_OPTIONS, message)
            .with_kernel(self.program.kernels()[self.index].name())
    }

    #[inline(always)]
    fn check_contract(&self, checker: &mut Checker<'_>) -> Result<Range> {
        checker.run(self.range, self.group, |checker| self.call.check(checker))
    }

    /// The range of a kernel without a contract.
    #[inline(always)]
    fn settle(&self, kernel: &BuiltKernel) -> Result<Range> {
        let mut range = self.range.ok_or_else(no_range)?;
        range.take_group(&self.group);
        range.settle(kernel.required_work_group_size())?;
        Ok(range)
    }

    /// Gives an event if there is a wait list, even an empty one, and the range has work-items.
    pub(super) unsafe fn run(&self, wait_for: Option<&[&Event]>) -> Result<Option<EventHandle>> {
        if self.queue.tuning.is_some()
            // SAFETY: the caller vouches for the kernel.
            && let Some(outcome) = unsafe { self.run_tuned(wait_for) }
        {
            return outcome;
        }
        let (kernel, combination) = self.find()?;
        let named = |error: Error| error.with_kernel(kernel.info().name());
        let mut checker;
        let mut target = Target {
            kernel,
            combination,
            local_sizes: &[],
            is_vouched: self.is_vouched,
        };
        let mut range = if self.has_contract {
            checker = Checker::new(kernel, combination, self.queue.device());
            let checked = self.check_contract(&mut checker);
            let range = checked.map_err(|error| named(self.first_fault(&target, error)))?;
            target.local_sizes = &checker.local_sizes;
            range
        } else {
            self.settle(kernel).map_err(named)?
        };
        // SAFETY: the caller vouches for the kernel.
        unsafe { self.hand_over(&target, &mut range, wait_for) }.map_err(named)
    }

    /// A missing argument would pass for a short one, so its own fault comes before the `refusal`.
    #[cold]
    fn first_fault(&self, target: &Target<'_>, refusal: Error) -> Error {
        // SAFETY: nothing is enqueued for an empty range.
        let outcome = unsafe { self.hand_over(target, &mut Range::new(0), None) };
        outcome.err().unwrap_or(refusal)
    }

    #[inline(always)]
    unsafe fn hand_over(
        &self,
        target: &Target<'_>,
        range: &mut Range,
        wait_for: Option<&[&Event]>,
    ) -> Result<Option<EventHandle>> {
        let (queue, kernel, items) = (self.queue, target.kernel, range.global.items());
        let parameters = kernel.info().parameters();
        check_group_count(range, items, kernel, queue.device())?;
        let lease = kernel.lease()?;
        let mut ticket = queue.timeline.current();
        loop {
            let mut unlisted = Unlisted::new();
            // SAFETY: the kernel was verified, and the lease makes it ours alone.
            let mut arguments =
                unsafe { Arguments::new(queue, lease.as_raw(), target, ticket, &mut unlisted) };
            self.call.set(&mut arguments);
            arguments.finish()?;
            if items == 0 {
                return Ok(None);
            }
            let ready = Ready {
                queue,
                object: lease.as_raw(),
                is_vouched: self.is_vouched,
                refusal: Refusal {
                    kernel,
                    device: queue.device(),
                    parameters,
                    range,
                    constant: arguments.constant,
                },
            };
            if let Some(watch) = &queue.watch {
                // SAFETY: the caller vouches for the kernel.
                return unsafe { watch.launch(&ready, target, self.call, wait_for) };
            }
            if unlisted.is_empty() && wait_for.is_none() {
                let mut tail = queue.timeline.tail();
                if holds(ticket, queue) {
                    tail.note_command();
                    // SAFETY: the caller vouches for the kernel.
                    return unsafe { ready.enqueue(&[], false) };
                }
            // SAFETY: as above.
            } else if let Some(event) = unsafe { ready.enter(&unlisted, ticket, wait_for) }? {
                return Ok(event);
            }
            // Another thread has ended the passes. Without any, the second try cannot fail so.
            ticket = Ticket::NONE;
        }
    }
}

impl fmt::Debug for Launch<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Launch")
            .field("program", &self.program.name())
            .field("index", &self.index)
            .field("range", &self.range)
            .finish_non_exhaustive()
    }
}
