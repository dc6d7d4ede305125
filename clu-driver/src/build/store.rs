//! The programs that have been built.
//!
//! A `cl_context` has one [`Shelf`], where builds are kept by program, device and options. Each
//! [`Context`] on it has a [`Store`] of the builds that it has used, which finds them with no lock.

use std::ptr;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use super::obtain::{Offer, Request};
use crate::{BuiltProgram, Context, Error, ProgramInfo, Result};

const BUCKETS: usize = 31;
/// How many builds a shelf keeps besides those that a store holds.
const MOST_UNUSED: usize = 64;

/// What sets one build apart from the others of a `cl_context`.
#[derive(PartialEq)]
struct Key {
    program: usize,
    device: usize,
    options: String,
}

type Build = OnceLock<Result<BuiltProgram<'static>>>;

/// The most recently taken is last.
#[derive(Default)]
pub(crate) struct Shelf(Mutex<Vec<(Key, Arc<Build>)>>);

impl Shelf {
    /// The build for `key`, which may still have to be made.
    fn take(&self, key: Key) -> Arc<Build> {
        let mut builds = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let found = builds.iter().rposition(|(own, _)| *own == key);
        let build = found.map_or_else(Arc::default, |index| builds.remove(index).1);
        builds.push((key, build.clone()));
        let is_unused = |(_, build): &(Key, Arc<Build>)| Arc::strong_count(build) == 1;
        let unused = builds.iter().filter(|it| is_unused(it)).count();
        let oldest = builds.extract_if(.., |it| is_unused(it));
        oldest
            .take(unused.saturating_sub(MOST_UNUSED))
            .for_each(drop);
        build
    }
}

/// A hash table that only grows.
#[derive(Default)]
pub(crate) struct Store {
    buckets: [OnceLock<Box<Entry>>; BUCKETS],
}

struct Entry {
    program: &'static ProgramInfo,
    device: usize,
    built: Arc<Build>,
    next: OnceLock<Box<Entry>>,
}

impl Entry {
    #[cold]
    fn new(context: &Context, device: usize, program: &'static ProgramInfo) -> Box<Self> {
        let key = Key {
            program: ptr::from_ref(program).addr(),
            device,
            options: context.driver_options(program),
        };
        Box::new(Self {
            program,
            device,
            built: context.shelf().take(key),
            next: OnceLock::new(),
        })
    }
}

impl Store {
    /// `program` as built for the device at this position in `context`. An `offer` counts only if
    /// it is not built yet.
    #[inline]
    pub fn get(
        &self,
        context: &Context,
        device: usize,
        program: &'static ProgramInfo,
        offer: Option<&Offer<'_>>,
    ) -> Result<&BuiltProgram<'static>> {
        let mut link = &self.buckets[(ptr::from_ref(program).addr() + device) % BUCKETS];
        loop {
            let entry = link.get_or_init(|| Entry::new(context, device, program));
            if ptr::eq(entry.program, program) && entry.device == device {
                let build =
                    || Request::new(context, &context.devices()[device], program)?.obtain(offer);
                let built = entry.built.get_or_init(build);
                return built.as_ref().map_err(Error::clone);
            }
            link = &entry.next;
        }
    }
}
