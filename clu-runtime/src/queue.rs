//! Queues, on the host and on the device.

use std::fmt;
use std::sync::{Arc, OnceLock};

use clu_driver::debug;

use crate::launch::Watch;
use crate::order::Timeline;
use crate::raw::{CommandQueue, EventHandle, QueueHandle};
use crate::tuning::Tuning;
use crate::{Context, Device, Error, ErrorKind, Event, Result, exit, invalid, sys};

/// Runs commands on one device, in the order they are given.
///
/// Clones are the same queue, and may be used from any thread. The work that is left is finished
/// when the last clone is dropped, and when the process exits.
///
/// The queues of a context order themselves: a command that uses a buffer or an image waits, on
/// the device, for the earlier commands of other queues that write what it uses or use what it
/// writes.
///
/// ```no_run
/// let queue = clu::Queue::new()?;
/// let mut numbers = queue.upload(&[1, 2, 3, 4])?;
/// queue.fill(&mut numbers, 2.., 0)?;
/// assert_eq!(queue.download(&numbers)?, [1, 2, 0, 0]);
/// # Ok::<(), clu::Error>(())
/// ```
#[derive(Clone)]
pub struct Queue {
    _variant: Option<Arc<Variant>>,
    owner: Arc<Owner>,
    pub(crate) timeline: Arc<Timeline>,
    pub(crate) context: Context,
    pub(crate) device: Device,
    /// `None` unless launches are guarded, traced or timed.
    pub(crate) watch: Option<Arc<Watch>>,
    pub(crate) tuning: Option<Arc<Tuning>>,
}

/// Shared by all clones of a queue. The last one finishes its commands.
struct Owner {
    timeline: Arc<Timeline>,
    aside: OnceLock<Queue>,
}

impl Drop for Owner {
    fn drop(&mut self) {
        if exit::is_forked() {
            // NVIDIA's driver would wait for the parent's work as the queue is released.
            std::mem::forget(self.timeline.clone());
        } else {
            // Whoever cares about a failure has waited already.
            let _ = self.timeline.finish();
        }
    }
}

/// Shared by the clones of a queue with programs of its own, which its commands may outlive.
struct Variant(Arc<Timeline>, Context);

impl Drop for Variant {
    fn drop(&mut self) {
        if !exit::is_forked() {
            self.0.retire(self.1.clone());
        }
    }
}

impl Queue {
    /// Opens the device that `CLU_DEVICE` names, or else the best one, in a new context.
    pub fn new() -> Result<Self> {
        Self::for_device(&Device::preferred()?)
    }

    /// Opens `device` in a new context.
    pub fn for_device(device: &Device) -> Result<Self> {
        Self::in_context(&Context::for_devices(std::slice::from_ref(device))?, device)
    }

    /// A new queue on a device of `context`. The queues of a context share its memory and programs.
    pub fn in_context(context: &Context, device: &Device) -> Result<Self> {
        Self::open(context, device, 0)
    }

    /// A new queue on the same device and context, whose commands may run beside this one's. It
    /// does not profile.
    pub fn sibling(&self) -> Result<Self> {
        self.open_sibling(0)
    }

    /// A [sibling](Self::sibling) whose events know their [duration](Event::duration).
    pub fn with_profiling(&self) -> Result<Self> {
        self.open_sibling(sys::CL_QUEUE_PROFILING_ENABLE)
    }

    fn open_sibling(&self, properties: sys::cl_command_queue_properties) -> Result<Self> {
        let mut sibling = Self::open(&self.context, &self.device, properties)?;
        sibling.tuning = self.tuning_for_another();
        Ok(sibling)
    }

    /// The same queue, except that it builds programs with these driver options, such as
    /// `-D TILE=16`, in place of any from an earlier call. Memory is shared between the two.
    ///
    /// Asking for the same options again builds nothing: see [`Context::with_build_options`].
    #[must_use]
    pub fn with_build_options(&self, options: &str) -> Self {
        self.with_programs_of(self.context.with_build_options(options))
    }

    /// Like [`with_build_options`](Self::with_build_options), but the options come after those
    /// that it has.
    #[must_use]
    pub fn with_added_build_options(&self, options: &str) -> Self {
        self.with_programs_of(self.context.with_added_build_options(options))
    }

    /// The same queue, with the programs of another view of its context.
    pub(crate) fn with_programs_of(&self, context: Context) -> Self {
        Self {
            _variant: Some(Arc::new(Variant(self.timeline.clone(), context.clone()))),
            owner: self.owner.clone(),
            timeline: self.timeline.clone(),
            context,
            device: self.device.clone(),
            watch: self.watch.clone(),
            tuning: self.tuning_for_another(),
        }
    }

    /// The same for a view that its own context keeps, and whose programs therefore outlive it.
    pub(crate) fn with_kept_programs_of(&self, context: Context) -> Self {
        Self {
            _variant: self._variant.clone(),
            owner: self.owner.clone(),
            timeline: self.timeline.clone(),
            context,
            device: self.device.clone(),
            watch: self.watch.clone(),
            tuning: self.tuning_for_another(),
        }
    }

    fn open(
        context: &Context,
        device: &Device,
        mut properties: sys::cl_command_queue_properties,
    ) -> Result<Self> {
        if !context.devices().contains(device) {
            let message = format!("{} is not a device of this context", device.name());
            return Err(invalid(sys::CL_INVALID_DEVICE, message));
        }
        if debug::modes().profile {
            properties |= sys::CL_QUEUE_PROFILING_ENABLE;
        }
        let handle = QueueHandle::on_host(context, device, properties)?;
        Ok(Self::around(handle, device.clone()))
    }

    pub(crate) fn around(handle: QueueHandle, device: Device) -> Self {
        let context = handle.context().clone();
        let timeline = Timeline::new(CommandQueue(handle));
        exit::register(&timeline);
        Self {
            _variant: None,
            owner: Arc::new(Owner {
                timeline: timeline.clone(),
                aside: OnceLock::new(),
            }),
            timeline,
            context,
            device,
            watch: Watch::asked(),
            tuning: None,
        }
    }

    /// A sibling for commands that must not wait behind this queue's.
    pub(crate) fn aside(&self) -> Result<&Self> {
        if let Some(aside) = self.owner.aside.get() {
            return Ok(aside);
        }
        let aside = Self::in_context(self.timeline.commands.context(), &self.device)?;
        Ok(self.owner.aside.get_or_init(|| aside))
    }

    /// The context that holds its memory and programs.
    pub fn context(&self) -> &Context {
        &self.context
    }

    /// The device that runs its commands.
    pub fn device(&self) -> &Device {
        &self.device
    }

    /// Hands the commands so far to the device, without waiting for them.
    pub fn flush(&self) -> Result<()> {
        self.timeline.commands.flush()
    }

    /// Blocks until the commands so far have ended.
    pub fn finish(&self) -> Result<()> {
        self.timeline.finish()
    }

    /// An event that ends when the commands so far have.
    pub fn marker(&self) -> Result<Event> {
        self.wait_for(&[])
    }

    /// Holds later commands back until `events`, from any queue of the context, have ended. The
    /// host does not block.
    pub fn wait_for(&self, events: &[&Event]) -> Result<Event> {
        let handles: Result<Vec<_>> = events.iter().map(|event| event.prepare_for(self)).collect();
        Ok(self.event(self.timeline.marker(&handles?)?))
    }

    /// The queue for a `queue_t` parameter. The context has one for each device.
    pub fn device_queue(&self) -> Result<DeviceQueue> {
        self.open_on_device(0)
    }

    /// The queue that `get_default_queue()` returns in a kernel. Call this once before such a
    /// kernel runs; the context keeps the queue.
    pub fn default_device_queue(&self) -> Result<DeviceQueue> {
        self.open_on_device(sys::CL_QUEUE_ON_DEVICE_DEFAULT)
    }

    fn open_on_device(&self, properties: sys::cl_command_queue_properties) -> Result<DeviceQueue> {
        self.require(self.device.supports_device_queues(), "device queues")?;
        let handle = QueueHandle::on_device(&self.context, &self.device, properties)?;
        Ok(DeviceQueue {
            handle: Arc::new(handle),
            device: self.device.clone(),
        })
    }

    pub(crate) fn event(&self, handle: EventHandle) -> Event {
        Event {
            handle,
            queue: Arc::downgrade(&self.timeline),
            listener: Default::default(),
        }
    }

    pub(crate) fn require(&self, supported: bool, feature: &str) -> Result<()> {
        if supported {
            return Ok(());
        }
        let message = format!("{} does not support {feature}", self.device.name());
        Err(Error::new(ErrorKind::Unsupported, message))
    }

    #[inline]
    pub(crate) fn check_context(&self, context: &Context, subject: &str) -> Result<()> {
        if *context == self.context {
            return Ok(());
        }
        Err(foreign(subject))
    }
}

#[cold]
fn foreign(subject: &str) -> Error {
    let message = format!(
        "{subject} belongs to another context than the queue; to share it, make the second queue \
         with `Queue::sibling` or `Queue::in_context`"
    );
    invalid(sys::CL_INVALID_CONTEXT, message)
}

impl fmt::Debug for Queue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Queue")
            .field("raw", &self.as_raw())
            .field("device", &self.device.name())
            .finish_non_exhaustive()
    }
}

/// A queue that kernels enqueue on: the argument for a `queue_t`. See [`Queue::device_queue`].
#[derive(Clone, Debug)]
pub struct DeviceQueue {
    pub(crate) handle: Arc<QueueHandle>,
    pub(crate) device: Device,
}
