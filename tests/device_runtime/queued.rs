//! Commands that are still waiting in their queue when the host goes on.

use clu::*;
use clu_testing::{Feature, device, device_with, isolated};

use crate::kernels::{ProbeBuffer, Sample, Scale};
use crate::kernels_2_0::{Consume, Produce, SpawnOn};
use crate::support::{Gate, queue};

/// Runs `body` in a process whose allocator overwrites what is freed.
fn with_freed_memory_spoiled(body: impl FnOnce(&Queue) -> Result<()>) {
    isolated(
        |command| {
            let tunables = "glibc.malloc.perturb=165:glibc.malloc.tcache_count=0";
            command.env("GLIBC_TUNABLES", tunables)
        },
        || body(&queue()).unwrap(),
    );
}

#[test]
fn a_queued_kernel_outlives_its_program() {
    device();
    with_freed_memory_spoiled(|queue| {
        let mut output = queue.zeros(1)?;
        let (input, variant) = (queue.upload(&[5])?, queue.with_build_options("-D FACTOR=3"));
        let gate = Gate::before(queue)?;
        let scale = Scale {
            input: &input,
            output: &mut output,
        };
        // SAFETY: both buffers have one element.
        unsafe { scale.launch(&variant, 1) }?;
        gate.open_during(|| drop(variant));
        assert_eq!(queue.download(&output)?, [15]);
        Ok(())
    });
}

#[test]
fn a_queued_kernel_outlives_its_buffers() {
    let Some(_) = device_with(&[Feature::TemporarySubBuffers]) else {
        return;
    };
    with_freed_memory_spoiled(|queue| {
        let mut output = queue.zeros(1)?;
        let (input, variant) = (queue.upload(&[5])?, queue.with_build_options("-D FACTOR=3"));
        let gate = Gate::before(queue)?;
        let scale = Scale {
            input: &input.sub_buffer(..)?,
            output: &mut output.sub_buffer(..)?,
        };
        // SAFETY: both buffers have one element.
        unsafe { scale.launch(&variant, 1) }?;
        drop((input, gate));
        assert_eq!(queue.map_mut(&mut output, ..)?[0], 15);
        Ok(())
    });
}

#[test]
fn a_queued_kernel_outlives_its_image_and_sampler() {
    let Some(_) = device_with(&[Feature::Images]) else {
        return;
    };
    with_freed_memory_spoiled(|queue| {
        let sampler = || queue.sampler(Coordinates::Normalized, Addressing::Repeat, Filter::Linear);
        let image = queue.upload_image(ImageFormat::RGBA_F32, [2, 1], &[[1.0f32; 4], [3.0; 4]])?;
        let mut output = queue.zeros(1)?;
        let gate = Gate::before(queue)?;
        // SAFETY: it writes one element, and the sampler allows reading anywhere.
        unsafe {
            Sample {
                image: &image,
                sampler: &sampler()?,
                at: [1.5, 0.5].into(),
                output: &mut output,
            }
            .launch(queue, 1)
        }?;
        drop((image, gate));
        assert_eq!(queue.download(&output)?, [2.0]);
        let (first, second) = (sampler()?, sampler()?);
        assert_eq!(first.as_raw(), second.as_raw(), "the context keeps one");
        Ok(())
    });
}

#[test]
fn queued_commands_outlive_an_image_that_views_a_buffer() {
    let Some(_) = device_with(&[Feature::Images]) else {
        return;
    };
    with_freed_memory_spoiled(|queue| {
        let format = ImageFormat::new(ChannelOrder::Rgba, ChannelType::Uint8);
        let from: Image1dBuffer = queue.upload_image(format, [4], &[7u8; 16])?;
        let (mut image, mut output) = (queue.image(format, [4])?, queue.zeros(1)?);
        ProbeBuffer::build(queue)?;
        let gate = Gate::before(queue)?;
        queue.copy_image(&from, [0], [4], &mut image, [0])?;
        // SAFETY: the image has the pixel that is read, and the buffer has one element.
        unsafe {
            ProbeBuffer {
                image: &image,
                output: &mut output,
            }
            .launch(queue, 1)
        }?;
        gate.open_during(|| drop((from, image)));
        assert_eq!(queue.download(&output)?, [7]);
        Ok(())
    });
}

#[test]
fn a_queued_kernel_outlives_its_pipes_and_device_queue() {
    let Some(_) = device_with(&[Feature::Pipes, Feature::DeviceQueues]) else {
        return;
    };
    with_freed_memory_spoiled(|queue| {
        let (mut packets_out, mut vectors_out) = (queue.zeros(1)?, queue.zeros(1)?);
        let mut output = queue.zeros(4)?;
        let gate = Gate::before(queue)?;
        // SAFETY: the one packet has the id 0, and the child has 4 work-items.
        unsafe {
            let (packets, vectors) = (&queue.pipe(1)?, &queue.pipe(1)?);
            Produce { packets, vectors }.launch(queue, 1)?;
            let consume = Consume {
                packets,
                vectors,
                packets_out: &mut packets_out,
                vectors_out: &mut vectors_out,
            };
            consume.launch(queue, 1)?;
            let spawn = SpawnOn {
                on: &queue.device_queue()?,
                output: &mut output,
            };
            spawn.launch(queue, 1)?;
        }
        drop(gate);
        assert_eq!(queue.download(&vectors_out)?, [Int3::new(0, 0, 7)]);
        assert_eq!(queue.download(&output)?, [0, 3, 6, 9]);
        Ok(())
    });
}

#[test]
fn an_image_transfer_waits_for_a_copy_on_another_queue() -> Result<()> {
    let Some(_) = device_with(&[Feature::Images]) else {
        return Ok(());
    };
    let (queue, other) = (queue(), queue());
    let from: Image2d = queue.upload_image(ImageFormat::RGBA8, [1, 1], &[9u8; 4])?;
    let mut to = queue.image(from.format(), [1, 1])?;
    let gate = Gate::before(&queue)?;
    queue.copy_image(&from, [0, 0], [1, 1], &mut to, [0, 0])?;
    let pixels = gate.open_during(|| other.download_image::<u8>(&to));
    assert_eq!(pixels?, [9; 4]);
    Ok(())
}

#[test]
fn queued_transfers_outlive_their_buffers() {
    device();
    with_freed_memory_spoiled(|queue| {
        let part = |values: &[i32]| queue.upload(values)?.sub_buffer(..);
        let (mut from, mut to) = (part(&[1, 2, 3])?, part(&[0; 3])?);
        let mapping = queue.map(&from, 2..)?;
        let gate = Gate::before(queue)?;
        drop(mapping);
        let writing = queue.start_write(&mut from, 0, vec![4])?;
        queue.fill(&mut from, 1..2, 5)?;
        queue.copy(&from, .., &mut to, 0)?;
        let reading = queue.start_read(&to, 0, vec![0; 3])?;
        drop((from, to, gate, writing));
        assert_eq!(reading.wait()?, [4, 5, 3]);
        Ok(())
    });
}

#[test]
fn dropping_a_mutable_mapping_waits_and_unmapping_it_does_not() -> Result<()> {
    let queue = queue();
    let (mut first, mut second) = (queue.zeros::<i32>(1)?, queue.zeros::<i32>(1)?);
    let (unmapped, dropped) = (
        queue.map_mut(&mut first, ..)?,
        queue.map_mut(&mut second, ..)?,
    );
    let gate = Gate::before(&queue)?;
    let earlier = unmapped.unmap()?;
    assert!(gate.open_during(|| {
        drop(dropped);
        earlier.is_complete()
    })?);
    Ok(())
}
