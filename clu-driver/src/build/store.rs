//! The programs of a context: a hash table that only grows, so that reading it takes no lock.

use std::ptr;
use std::sync::OnceLock;

use super::obtain::{Offer, Request};
use crate::{BuiltProgram, Context, Error, ProgramInfo, Result};

const BUCKETS: usize = 31;

#[derive(Default)]
pub(crate) struct Store {
    buckets: [OnceLock<Box<Entry>>; BUCKETS],
}

struct Entry {
    program: &'static ProgramInfo,
    device: usize,
    built: OnceLock<Result<BuiltProgram<'static>>>,
    next: OnceLock<Box<Entry>>,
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
            let entry = link.get_or_init(|| {
                Box::new(Entry {
                    program,
                    device,
                    built: OnceLock::new(),
                    next: OnceLock::new(),
                })
            });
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
