//! What the tuner asks of a launch besides running it.

use std::sync::Arc;

use super::arguments::{Target, Unlisted};
use super::watch::Recorder;
use super::{Arguments, Checker, Launch};
use crate::memory::Storage;
use crate::order::{Intent, Region, Ticket};
use crate::{Error, ParameterInfo, Queue, Result};

/// A buffer or image that a launch may write.
pub(crate) struct Written {
    pub parameter: &'static ParameterInfo,
    /// Its handle and size. The ledger knows it by `region`.
    pub storage: Arc<Storage>,
    pub region: Arc<Region>,
}

impl Launch<'_> {
    /// Sets the arguments to learn which they are. Nothing is enqueued.
    pub(crate) fn written(&self) -> Result<Vec<Written>> {
        let (kernel, combination) = self.find()?;
        let target = Target {
            kernel,
            combination,
            local_sizes: &[],
            is_vouched: self.is_vouched,
        };
        let (lease, mut unlisted) = (kernel.lease()?, Unlisted::new());
        let mut recorder = Recorder::new(self.queue, lease.as_raw());
        // SAFETY: the lease makes the object ours alone, and the recorder outlives the arguments.
        let mut arguments = unsafe {
            let object = recorder.as_raw();
            Arguments::new(self.queue, object, &target, Ticket::NONE, &mut unlisted)
                .set_through(Recorder::set)
        };
        self.call.set(&mut arguments);
        arguments.finish()?;
        // SAFETY: the objects that were set live as long as the launch.
        let given = unsafe { recorder.finish(self.queue, kernel) }?;
        let written = unlisted.into_iter().filter(|it| it.1 == Intent::Write);
        let written = written.filter_map(|(region, _, index)| {
            let parameter = &kernel.info().parameters()[index];
            let own = given
                .iter()
                .find(|it| std::ptr::eq(it.parameter, parameter));
            Some(Written {
                parameter,
                storage: own?.storage.clone()?,
                region,
            })
        });
        Ok(written.collect())
    }

    /// The requirement that rules out the settings of `other`, if that shows without building them.
    pub(crate) fn preview(&self, other: &Queue) -> Option<Error> {
        let combination = other.context().combination(self.program).ok()?;
        let mut checker = Checker::new(self.find().ok()?.0, &combination, other.device());
        checker.preview(self.range, |checker| self.call.check(checker))
    }
}
