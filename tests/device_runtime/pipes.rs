//! Pipes and device queues.

use clu::sys::*;
use clu::{Arguments, DeviceQueue, ErrorKind, Float3, Int3, Kernel, Pipe, ProgramInfo, Result};
use clu_testing::{Feature, device, device_with, skip};

use crate::kernels_2_0::*;
use crate::support::{queue, refused};

#[test]
fn structs_and_vectors_pass_through_pipes() -> Result<()> {
    let Some(_) = device_with(&[Feature::Pipes]) else {
        return Ok(());
    };
    const COUNT: usize = 16;
    let queue = queue();
    let (packets, vectors) = (&queue.pipe(COUNT)?, &queue.pipe(COUNT)?);
    let (mut packets_out, mut vectors_out) = (queue.zeros(COUNT)?, queue.zeros(COUNT)?);
    // SAFETY: every id that is sent is an index of the buffers.
    unsafe {
        Produce { packets, vectors }.launch(&queue, COUNT)?;
        Consume {
            packets,
            vectors,
            packets_out: &mut packets_out,
            vectors_out: &mut vectors_out,
        }
        .launch(&queue, COUNT)?;
    }
    let packet = |id| Packet::new(id, Float3::new(id.into(), 2.0 * f32::from(id), 0.5));
    assert_eq!(
        queue.download(&packets_out)?,
        Vec::from_iter((0..COUNT as u16).map(packet))
    );
    assert_eq!(
        queue.download(&vectors_out)?,
        Vec::from_iter((0..COUNT as i32).map(|id| Int3::new(id, -id, 7)))
    );
    Ok(())
}

/// Gives `produce` a pipe that generated code would not compile with.
struct WrongPackets<'a>(&'a Pipe<i32>);

impl Kernel for WrongPackets<'_> {
    const PROGRAM: &'static ProgramInfo = Produce::PROGRAM;
    const INDEX: usize = Produce::INDEX;

    fn set_arguments(&self, arguments: &mut Arguments<'_>) {
        arguments.pipe(self.0).pipe(self.0);
    }
}

#[test]
fn a_wrong_packet_size_never_reaches_the_driver() -> Result<()> {
    let Some(_) = device_with(&[Feature::Pipes]) else {
        return Ok(());
    };
    let queue = queue();
    let (pipe, buffer) = (queue.pipe::<i32>(8)?, queue.zeros::<i32>(8)?);
    // SAFETY: the handles are live, and the launch is refused.
    unsafe {
        assert_eq!(
            Pipe::<i32>::from_raw(queue.context(), pipe.as_raw())?.capacity(),
            8
        );
        refused(
            Pipe::<Packet>::from_raw(queue.context(), pipe.as_raw()),
            CL_INVALID_ARG_VALUE,
            "packets of 4 bytes",
        );
        refused(
            Pipe::<i32>::from_raw(queue.context(), buffer.as_raw()),
            CL_INVALID_MEM_OBJECT,
            "not a pipe",
        );
        let error = refused(
            WrongPackets(&pipe).launch(&queue, 1),
            CL_INVALID_ARG_VALUE,
            "32 bytes, not 4",
        );
        assert_eq!((error.call(), error.parameter()), (None, Some("packets")));
    }
    refused(queue.pipe::<i32>(0), CL_INVALID_PIPE_SIZE, "0 packets");
    refused(
        queue.pipe::<i32>(1 << 30),
        CL_INVALID_PIPE_SIZE,
        "the limit is",
    );
    refused(
        queue.pipe::<i32>(usize::MAX),
        CL_INVALID_PIPE_SIZE,
        "packets of 4 bytes",
    );
    Ok(())
}

#[test]
fn a_kernel_enqueues_on_a_device_queue() -> Result<()> {
    let Some(_) = device_with(&[Feature::DeviceQueues]) else {
        return Ok(());
    };
    let queue = queue();
    queue.default_device_queue()?;
    let own = queue.device_queue()?;
    let mut output = queue.zeros(4)?;
    // SAFETY: the handles are live, and each child has 4 work-items.
    unsafe {
        let adopted = DeviceQueue::from_raw(queue.context(), own.as_raw())?;
        SpawnOn {
            on: &adopted,
            output: &mut output,
        }
        .launch(&queue, 1)?;
        assert_eq!(queue.download(&output)?, [0, 3, 6, 9]);
        SpawnOnDefault {
            output: &mut output,
        }
        .launch(&queue, 1)?;
        assert_eq!(queue.download(&output)?, [0, 5, 10, 15]);
        refused(
            DeviceQueue::from_raw(queue.context(), queue.as_raw()),
            CL_INVALID_DEVICE_QUEUE,
            "on the host",
        );
    }
    Ok(())
}

#[test]
fn a_device_without_them_says_so() {
    if device().has(Feature::Pipes) || device().has(Feature::DeviceQueues) {
        return skip("the device has pipes or device queues");
    }
    let queue = queue();
    for (error, feature) in [
        (queue.pipe::<i32>(1).unwrap_err(), "pipes"),
        (queue.device_queue().unwrap_err(), "device queues"),
    ] {
        assert_eq!(error.kind(), ErrorKind::Unsupported);
        assert_eq!(
            error.to_string(),
            format!("{} does not support {feature}", device().name)
        );
    }
}
