//! Sharing objects with `opencl3`, in both directions.

use std::error::Error;
use std::mem::ManuallyDrop;
use std::ptr::null_mut;

use clu::sys::*;
use clu::{
    Addressing, Buffer, Context, Coordinates, ErrorKind, Event, Filter, Image2d, Image2dMsaa,
    Image3d, ImageFormat, Kernel, Queue, Sampler,
};
use clu_testing::{Feature, device, device_with};
use opencl3::command_queue::CommandQueue;
use opencl3::memory::ClMem;

use crate::kernels::Scale;
use crate::support::{queue, refused, separate_queue};

type Outcome = Result<(), Box<dyn Error>>;

fn their_context() -> Result<opencl3::context::Context, Box<dyn Error>> {
    device();
    let device = opencl3::device::Device::new(clu::Device::preferred()?.as_raw());
    Ok(opencl3::context::Context::from_device(&device)?)
}

#[test]
fn objects_of_opencl3_are_adopted_and_outlive_their_owners() -> Outcome {
    let their_context = their_context()?;
    let their_queue = CommandQueue::create_default(&their_context, 0)?;
    // SAFETY: the handles are live, and the buffer has 3 elements, written before they are read.
    unsafe {
        let mut theirs = opencl3::memory::Buffer::<i32>::create(
            &their_context,
            CL_MEM_READ_WRITE,
            3,
            null_mut(),
        )?;
        let their_event =
            their_queue.enqueue_write_buffer(&mut theirs, CL_TRUE, 0, &[1, 2, 3], &[])?;

        let context = Context::from_raw(their_context.get())?;
        let queue = Queue::from_raw(&context, their_queue.get())?;
        let mut ours = Buffer::<i32>::from_raw(&context, theirs.get())?;
        let written = Event::from_raw(&context, their_event.get())?;
        Scale {
            input: &ours.alias(),
            output: &mut ours,
        }
        .enqueue(&queue, 3, &[&written])?;

        let mut seen = [0; 3];
        their_queue.enqueue_read_buffer(&theirs, CL_TRUE, 0, &mut seen, &[])?;
        assert_eq!(seen, [2, 4, 6]);
        drop((their_event, theirs, their_queue, their_context));
        assert_eq!(queue.download(&ours)?, seen);
    }
    Ok(())
}

#[test]
fn opencl3_works_on_our_objects() -> Outcome {
    let queue = queue();
    let mut ours = queue.zeros::<i32>(2)?;
    let filled = queue.fill(&mut ours, .., 7)?;
    queue.flush()?;
    // The wrappers of opencl3 take over a reference, and ours are only lent.
    let their_context = ManuallyDrop::new(opencl3::context::Context::new(
        queue.context().as_raw(),
        &[queue.device().as_raw()],
    ));
    let mut theirs = ManuallyDrop::new(opencl3::memory::Buffer::<i32>::new(ours.as_raw()));
    let (lent_queue, own_queue) = (
        ManuallyDrop::new(CommandQueue::new(queue.as_raw(), 3)),
        CommandQueue::create_default(&their_context, 0)?,
    );
    let mut seen = [0; 2];
    // SAFETY: the buffer has 2 elements, and both calls block.
    unsafe {
        own_queue.enqueue_read_buffer(&theirs, CL_TRUE, 0, &mut seen, &[filled.as_raw()])?;
        lent_queue.enqueue_write_buffer(&mut theirs, CL_TRUE, 4, &[8], &[])?;
    }
    assert_eq!((seen, queue.download(&ours)?), ([7, 7], vec![7, 8]));
    Ok(())
}

#[test]
fn an_out_of_order_queue_is_refused() -> Outcome {
    let their_context = their_context()?;
    let theirs =
        CommandQueue::create_default(&their_context, CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE)?;
    // SAFETY: the handles are live.
    let error = unsafe { Queue::from_raw(&Context::from_raw(their_context.get())?, theirs.get()) }
        .unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Unsupported);
    Ok(())
}

#[test]
fn a_raw_buffer_is_checked() -> Outcome {
    let (queue, other) = (queue(), separate_queue());
    let step = queue.device().base_address_alignment();
    let whole = queue.zeros::<u8>(step + 6)?;
    let part = whole.sub_buffer(step..)?;
    // SAFETY: the handles are live or null, and only one side maps.
    unsafe {
        assert_eq!(
            *queue.map(
                &Buffer::<u16>::from_raw(queue.context(), part.as_raw())?,
                ..
            )?,
            [0; 3]
        );
        assert!(Buffer::<u8>::from_raw(queue.context(), null_mut())?.is_empty());
        refused(
            Buffer::<u32>::from_raw(queue.context(), part.as_raw()),
            CL_INVALID_BUFFER_SIZE,
            "6 bytes",
        );
        refused(
            Buffer::<u8>::from_raw(other.context(), part.as_raw()),
            CL_INVALID_CONTEXT,
            "another context",
        );
        refused(
            Queue::from_raw(other.context(), queue.as_raw()),
            CL_INVALID_CONTEXT,
            "another context",
        );
    }
    Ok(())
}

#[test]
fn a_raw_image_must_be_of_its_kind() -> Outcome {
    let Some(_) = device_with(&[Feature::Images]) else {
        return Ok(());
    };
    let queue = queue();
    let (context, buffer) = (queue.context(), queue.zeros::<u8>(4)?);
    let image: Image2d = queue.upload_image(ImageFormat::RGBA8, [2, 1], &[5u32, 6])?;
    let sampler = queue.sampler(Coordinates::Pixels, Addressing::Clamp, Filter::Nearest)?;
    // SAFETY: the handles are live or null.
    unsafe {
        let adopted = Image2d::from_raw(context, image.as_raw())?;
        assert_eq!(
            (adopted.size(), adopted.format()),
            ([2, 1], ImageFormat::RGBA8)
        );
        assert_eq!(queue.download_image::<u32>(&adopted)?, [5, 6]);
        assert_eq!(
            Sampler::from_raw(context, sampler.as_raw())?.as_raw(),
            sampler.as_raw()
        );

        refused(
            Image2d::from_raw(context, buffer.as_raw()),
            CL_INVALID_MEM_OBJECT,
            "not an image2d_t",
        );
        refused(
            Image2d::from_raw(context, null_mut()),
            CL_INVALID_VALUE,
            "null",
        );
        refused(
            Image3d::from_raw(context, image.as_raw()),
            CL_INVALID_MEM_OBJECT,
            "not an image3d_t",
        );
        refused(
            Image2dMsaa::from_raw(context, image.as_raw()),
            CL_INVALID_MEM_OBJECT,
            "not an image2d_msaa_t",
        );
        refused(
            Buffer::<u8>::from_raw(context, image.as_raw()),
            CL_INVALID_MEM_OBJECT,
            "not a buffer",
        );
    }
    Ok(())
}
