//! The context, queues and buffers that every side uses, so that none gets better ones.

use std::ffi::CString;

use ocl::core::DeviceId;

use crate::Result;

pub const SOURCE: &str = include_str!("../../kernels/twelve.cl");
pub const LANES: usize = 2;

/// Enqueues so many launches on the lane of this number.
pub type Launcher<'a> = dyn Fn(usize, u32) -> Result + 'a;

/// What one thread launches with. These are `ocl`'s types, since it alone cannot adopt handles.
pub struct Lane {
    pub queue: ocl::Queue,
    /// `total`, `x`, `y` and `z`.
    pub buffers: [ocl::Buffer<u32>; 4],
}

pub struct Rig {
    pub context: ocl::Context,
    pub source: CString,
    pub lanes: [Lane; LANES],
}

impl Lane {
    fn new(context: &ocl::Context) -> Result<Self> {
        let queue = ocl::Queue::new(context, context.devices()[0], None)?;
        let buffer = |value: u32| {
            let builder = ocl::Buffer::builder().queue(queue.clone());
            builder.len(1).fill_val(value).build()
        };
        let buffers = [buffer(0)?, buffer(100)?, buffer(200)?, buffer(300)?];
        Ok(Self { queue, buffers })
    }

    fn total(&self) -> Result<u32> {
        let mut total = [0];
        self.buffers[0].read(&mut total[..]).enq()?;
        Ok(total[0])
    }
}

impl Rig {
    pub fn new(device: &clu::Device) -> Result<Self> {
        // SAFETY: the device is live.
        let device = ocl::Device::from(unsafe { DeviceId::from_raw(device.as_raw()) });
        let ocl::enums::DeviceInfoResult::Platform(platform) =
            device.info(ocl::enums::DeviceInfo::Platform)?
        else {
            return Err("the device has no platform".into());
        };
        let mut builder = ocl::Context::builder();
        let context = builder.platform(platform.into()).devices(device).build()?;
        Ok(Self {
            lanes: [Lane::new(&context)?, Lane::new(&context)?],
            source: CString::new(SOURCE)?,
            context,
        })
    }

    /// Makes sure that a side runs the kernel as often as it is told, with all its arguments.
    pub fn verify(&self, name: &str, launch: &Launcher) -> Result {
        const COUNT: u32 = 10;
        let expected = (0..COUNT).map(|step| 600 + step + (1..=7).sum::<u32>());
        let expected: u32 = expected.sum();
        for (index, lane) in self.lanes.iter().enumerate() {
            let before = lane.total()?;
            launch(index, COUNT)?;
            let added = lane.total()?.wrapping_sub(before);
            if added != expected {
                return Err(format!("{name} added {added}, not {expected}").into());
            }
        }
        Ok(())
    }
}
