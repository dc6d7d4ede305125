//! The programs that have been built.
//!
//! A `cl_context` has one [`Shelf`], where builds are kept by device and [`Combination`]. Each
//! [`Context`] on it has a [`Store`] of the builds that it has used, which finds them with no lock.

use std::collections::HashMap;
use std::ptr;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use super::obtain::{Offer, Request};
use crate::tailoring::file_of;
use crate::{BuiltProgram, Combination, Context, Error, ProgramInfo, Result};

const BUCKETS: usize = 31;
/// How many builds a shelf keeps besides those that a store holds.
const MOST_UNUSED: usize = 64;

/// What sets one build apart from the others of a `cl_context`.
#[derive(PartialEq)]
struct Key {
    device: usize,
    combination: Combination<'static>,
}

type Build = OnceLock<Result<BuiltProgram<'static>>>;

#[derive(Default)]
pub(crate) struct Shelf {
    /// The most recently taken is last.
    builds: Mutex<Vec<(Key, Arc<Build>)>>,
    /// The `.clubin` of each file with choices, which may hold combinations that are not built yet.
    offers: Mutex<HashMap<usize, Offer<'static>>>,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Shelf {
    /// The build for `key`, which may still have to be made.
    fn take(&self, key: Key) -> Arc<Build> {
        let mut builds = lock(&self.builds);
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

    /// Takes off the builds that `context` would use for `program`, in any variant.
    pub fn release(&self, context: &Context, program: &'static ProgramInfo) {
        let forms = program.variants().iter().chain([program]);
        let own: Vec<_> = forms.flat_map(|it| context.combination(it)).collect();
        lock(&self.builds).retain(|(key, _)| !own.contains(&key.combination));
    }

    pub fn keep_offer(&self, program: &ProgramInfo, offer: &Offer<'_>) {
        if !program.choices().is_empty() {
            lock(&self.offers).insert(file_of(program), offer.to_kept());
        }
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
        let built = match context.combination(program) {
            Ok(combination) => context.shelf().take(Key {
                device,
                combination,
            }),
            Err(error) => Arc::new(Err(error).into()),
        };
        Box::new(Self {
            program,
            device,
            built,
            next: OnceLock::new(),
        })
    }

    #[cold]
    fn build(&self, context: &Context, offer: Option<&Offer<'_>>) -> Result<BuiltProgram<'static>> {
        let kept = lock(&context.shelf().offers)
            .get(&file_of(self.program))
            .cloned();
        let request = Request::new(
            context,
            &context.devices()[self.device],
            context.combination(self.program)?,
        )?;
        request.obtain(offer.or(kept.as_ref()))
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
                let built = entry.built.get_or_init(|| entry.build(context, offer));
                return built.as_ref().map_err(Error::clone);
            }
            link = &entry.next;
        }
    }
}
