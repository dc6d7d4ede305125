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
    /// Of the whole program.
    combination: Combination<'static>,
    /// 0 for the whole program.
    part: usize,
}

struct Build {
    key: Key,
    built: OnceLock<Result<BuiltProgram<'static>>>,
}

impl Build {
    #[cold]
    fn make(&self, context: &Context, offer: Option<&Offer<'_>>) -> Result<BuiltProgram<'static>> {
        let Key { device, part, .. } = self.key;
        let combination = self.key.combination.clone().only(part);
        let kept = context.shelf().offer(combination.program());
        let request = Request::new(context, &context.devices()[device], combination)?;
        request.obtain(offer.or(kept.as_ref()))
    }
}

#[derive(Default)]
pub(crate) struct Shelf {
    /// The most recently taken is last.
    builds: Mutex<Vec<Arc<Build>>>,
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
        // A whole build serves the parts that have no build: kernels that share variables stay together.
        let serves = |it: &Arc<Build>| {
            (it.key.device, &it.key.combination, it.key.part) == (key.device, &key.combination, 0)
                && matches!(it.built.get(), Some(Ok(_)))
        };
        let found = builds.iter().rposition(|it| it.key == key);
        let build = match found.or_else(|| builds.iter().rposition(serves)) {
            Some(index) => builds.remove(index),
            None => {
                let built = OnceLock::new();
                Arc::new(Build { key, built })
            }
        };
        builds.push(build.clone());
        let is_unused = |build: &Arc<Build>| Arc::strong_count(build) == 1;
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
        lock(&self.builds).retain(|it| !own.contains(&it.key.combination));
    }

    pub fn keep_offer(&self, program: &ProgramInfo, offer: &Offer<'_>) {
        if !program.choices().is_empty() {
            lock(&self.offers).insert(file_of(program), offer.to_kept());
        }
    }

    fn offer(&self, program: &ProgramInfo) -> Option<Offer<'static>> {
        lock(&self.offers).get(&file_of(program)).cloned()
    }
}

/// A hash table that only grows.
#[derive(Default)]
pub(crate) struct Store {
    buckets: [OnceLock<Box<Entry>>; BUCKETS],
}

/// A build that a store has taken from the shelf, or why there is no such combination.
type Taken = OnceLock<Result<Arc<Build>>>;

struct Entry {
    program: &'static ProgramInfo,
    device: usize,
    whole: Taken,
    /// For each kernel of a split program, its part and the build that it shares with the others there.
    kernels: Box<[(usize, Arc<Taken>)]>,
    next: OnceLock<Box<Entry>>,
}

impl Entry {
    #[cold]
    fn new(context: &Context, device: usize, program: &'static ProgramInfo) -> Box<Self> {
        let combination = context.combination(program);
        let parts = combination.iter().flat_map(Combination::parts);
        let mut taken = HashMap::<usize, Arc<Taken>>::new();
        let kernels = parts.map(|&part| (part, taken.entry(part).or_default().clone()));
        Box::new(Self {
            program,
            device,
            whole: OnceLock::new(),
            kernels: kernels.collect(),
            next: OnceLock::new(),
        })
    }

    #[cold]
    fn take(&self, context: &Context, part: usize) -> Result<Arc<Build>> {
        // The builds of a `.clubin` are whole.
        let is_offered = context.shelf().offer(self.program).is_some();
        Ok(context.shelf().take(Key {
            device: self.device,
            combination: context.combination(self.program)?,
            part: if is_offered { 0 } else { part },
        }))
    }
}

impl Store {
    /// `program` as built for the device at this position in `context`: all of it, or what one
    /// `kernel` needs. An `offer` counts only if it is not built yet.
    #[inline]
    pub fn get(
        &self,
        context: &Context,
        device: usize,
        program: &'static ProgramInfo,
        kernel: Option<usize>,
        offer: Option<&Offer<'_>>,
    ) -> Result<&BuiltProgram<'static>> {
        let mut link = &self.buckets[(ptr::from_ref(program).addr() + device) % BUCKETS];
        loop {
            let entry = link.get_or_init(|| Entry::new(context, device, program));
            if ptr::eq(entry.program, program) && entry.device == device {
                let own = kernel.and_then(|kernel| entry.kernels.get(kernel));
                let (part, taken) = own.map_or((0, &entry.whole), |(part, it)| (*part, &**it));
                let build = taken.get_or_init(|| entry.take(context, part));
                let build = build.as_ref().map_err(Error::clone)?;
                let built = build.built.get_or_init(|| build.make(context, offer));
                return built.as_ref().map_err(Error::clone);
            }
            link = &entry.next;
        }
    }
}
