//! Queues, on the host and on the device.

use std::fmt;
use std::sync::Arc;

use crate::raw::{CommandQueue, EventHandle, QueueHandle};
use crate::{Context, Device, Error, ErrorKind, Event, Result, invalid, sys};

/// Runs commands on one device, in the order they are given.
///
/// Clones are the same queue, and may be used from any thread. The work that is left is finished
/// when the last clone is dropped, and when the main thread or the one that opened the queue ends
/// or exits the process.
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
    // First, so that it is dropped before the programs in `context`.
    pub(crate) _variant: Option<Arc<Variant>>,
    pub(crate) commands: Arc<CommandQueue>,
    pub(crate) context: Context,
    pub(crate) device: Device,
}

/// Shared by the clones of a queue whose programs may go while its command queue lives on. NVIDIA
/// crashes on a queued kernel that has been released, so the last clone finishes the commands.
pub(crate) struct Variant(Arc<CommandQueue>);

impl Drop for Variant {
    fn drop(&mut self) {
        // A failure shows at the queue's next use.
        let _ = self.0.finish();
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
        Self::in_context(&self.context, &self.device)
    }

    /// A [sibling](Self::sibling) whose events know their [duration](Event::duration).
    pub fn with_profiling(&self) -> Result<Self> {
        Self::open(&self.context, &self.device, sys::CL_QUEUE_PROFILING_ENABLE)
    }

    /// The same queue, except that it builds programs anew with these driver options, such as
    /// `-D TILE=16`, in place of any from an earlier call. Memory is shared between the two. Keep
    /// the result: it holds those programs, and dropping its last clone waits for the queue.
    #[must_use]
    pub fn with_build_options(&self, options: &str) -> Self {
        Self {
            _variant: Some(Arc::new(Variant(self.commands.clone()))),
            context: self.context.with_build_options(options),
            ..self.clone()
        }
    }

    fn open(
        context: &Context,
        device: &Device,
        properties: sys::cl_command_queue_properties,
    ) -> Result<Self> {
        if !context.devices().contains(device) {
            let message = format!("{} is not a device of this context", device.name());
            return Err(invalid(sys::CL_INVALID_DEVICE, message));
        }
        Ok(Self {
            _variant: None,
            commands: CommandQueue::new(QueueHandle::on_host(context, device, properties)?),
            context: context.clone(),
            device: device.clone(),
        })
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
        self.commands.flush()
    }

    /// Blocks until the commands so far have ended.
    pub fn finish(&self) -> Result<()> {
        self.commands.finish()
    }

    /// An event that ends when the commands so far have.
    pub fn marker(&self) -> Result<Event> {
        self.wait_for(&[])
    }

    /// Holds later commands back until `events`, from any queue of the context, have ended. The
    /// host does not block.
    pub fn wait_for(&self, events: &[&Event]) -> Result<Event> {
        let handles: Result<Vec<_>> = events.iter().map(|event| event.prepare_for(self)).collect();
        Ok(self.event(self.commands.marker(&handles?)?))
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
            queue: Arc::downgrade(&self.commands),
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
            .field("raw", &self.commands.as_raw())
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
