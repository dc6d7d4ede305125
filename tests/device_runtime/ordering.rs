//! What a queue waits for, and what it does not.

use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

use clu::*;
use clu_testing::{Driver, Feature, device, skip};

use crate::kernels::{MixIn, Stir};
use crate::support::{Gate, queue};

fn stir(queue: &Queue, values: &Buffer<u32>, salt: u32) -> Result<()> {
    let values = &mut values.alias();
    let len = values.len();
    // SAFETY: there is a work-item for each element.
    unsafe { Stir { values, salt }.launch(queue, len) }
}

fn mix_in(queue: &Queue, from: &Buffer<u32>, to: &mut Buffer<u32>) -> Result<Event> {
    // SAFETY: both buffers have an element.
    unsafe { MixIn { from, to }.enqueue(queue, 1, &[]) }
}

/// The elements from the start of a buffer to where its next sub-buffer may start.
fn step(queue: &Queue) -> usize {
    queue.device().base_address_alignment() / size_of::<u32>()
}

/// Two queues, where the driver lets a test hold one back.
fn two_queues() -> Option<(Queue, Queue)> {
    if device().driver == Driver::Oclgrind {
        skip("Oclgrind runs one command at a time");
        return None;
    }
    Some((queue(), queue()))
}

#[test]
fn every_use_waits_for_a_kernel_on_another_queue() -> Result<()> {
    type Reader = fn(&Queue, &Buffer<u32>) -> Result<u32>;
    let readers: [Reader; 5] = [
        |queue, buffer| queue.read_one(buffer, 0),
        |queue, buffer| Ok(queue.map(&buffer.alias(), ..)?[0]),
        |queue, buffer| Ok(queue.start_download(buffer)?.wait()?[0]),
        |queue, buffer| queue.read_one(&buffer.sub_buffer(..1)?, 0),
        |queue, buffer| {
            let mut to = queue.zeros(1)?;
            mix_in(queue, buffer, &mut to)?;
            queue.read_one(&to, 0)
        },
    ];
    let (first, second) = (queue().with_profiling()?, queue());
    for read in readers {
        let buffer = second.zeros(1)?;
        stir(&first, &buffer, 1)?;
        let gate = Gate::before(&first)?;
        stir(&first, &buffer, 2)?;
        assert_eq!(gate.open_during(|| read(&second, &buffer))?, 5);
    }
    Ok(())
}

/// A command that waited for the gate would hang this test.
#[test]
fn readers_and_writers_of_disjoint_parts_overlap() -> Result<()> {
    let Some((held, free)) = two_queues() else {
        return Ok(());
    };
    let step = step(&held);
    let (shared, mut sum) = (held.upload(&[4])?, held.zeros(1)?);
    let (mut halves, whole) = (held.zeros::<u32>(2)?, held.zeros(2 * step)?);
    let (left, right) = (whole.sub_buffer(..step)?, whole.sub_buffer(step..)?);
    stir(&held, &shared, 0)?;
    held.finish()?;
    let gate = Gate::before(&held)?;
    mix_in(&held, &shared, &mut sum)?;
    held.fill(&mut halves, ..1, 1)?;
    stir(&held, &left, 1)?;

    assert_eq!(free.download(&shared)?, [12]);
    free.write(&mut halves, 1, &[2])?;
    stir(&free, &right, 2)?;
    assert_eq!(free.read_one(&right, 0)?, 2);
    drop(gate);
    assert_eq!(free.download(&halves)?, [1, 2]);
    Ok(())
}

#[test]
fn a_launch_with_an_event_or_foreign_input_is_waited_for_alone() -> Result<()> {
    let Some((compute, transfer)) = two_queues() else {
        return Ok(());
    };
    let (input, mut output) = (transfer.start_upload(vec![1])?, compute.zeros(1)?);
    let own = compute.upload(&[7])?;
    mix_in(&compute, &own, &mut output)?;
    stir(&compute, &input, 0)?;
    let _gate = Gate::unannounced(&compute)?;
    assert_eq!(transfer.download(&input)?, [3]);
    assert_eq!(transfer.download(&output)?, [7]);
    Ok(())
}

#[test]
fn what_a_queue_waits_for_later_does_not_hold_others_back() -> Result<()> {
    let Some((held, free)) = two_queues() else {
        return Ok(());
    };
    let buffer = held.upload(&[1])?;
    stir(&held, &buffer, 0)?;
    let _gate = Gate::before(&held)?;
    assert_eq!(free.download(&buffer)?, [3]);
    Ok(())
}

#[test]
fn a_parent_and_its_sub_buffer_are_ordered_whatever_the_bytes() -> Result<()> {
    let Some((held, other)) = two_queues() else {
        return Ok(());
    };
    let whole = held.zeros::<u32>(2 * step(&held))?;
    let part = whole.sub_buffer(step(&held)..)?;
    for [first, second] in [[&whole, &part], [&part, &whole]] {
        let gate = Gate::before(&held)?;
        let earlier = held.fill(&mut first.alias(), ..1, 1)?;
        let later = other.fill(&mut second.alias(), ..1, 2)?;
        assert!(gate.open_during(|| later.wait().and_then(|()| earlier.is_complete()))?);
    }
    Ok(())
}

#[test]
fn more_commands_than_a_queue_keeps_events_for_are_still_waited_for() -> Result<()> {
    let (first, second) = (queue(), queue());
    let mut buffer = first.zeros::<u32>(1000)?;
    let gate = Gate::before(&first)?;
    for index in 0..1000 {
        first.fill(&mut buffer, index..=index, index as u32 + 1)?;
    }
    let mut early = [0; 100];
    gate.open_during(|| second.read(&buffer, 0, &mut early))?;
    assert!(early.into_iter().eq(1..=100));
    assert!(second.download(&buffer)?.into_iter().eq(1..=1000));
    Ok(())
}

#[test]
fn a_mapping_stays_as_it_is_while_another_thread_launches() -> Result<()> {
    let (launching, mapping) = (queue(), queue());
    let (buffer, is_done) = (launching.zeros(64)?, AtomicBool::new(false));
    let rounds = if device().driver == Driver::Oclgrind {
        20
    } else {
        2000
    };
    thread::scope(|scope| {
        scope.spawn(|| {
            for _ in 0..rounds {
                while let Err(error) = stir(&launching, &buffer, 1) {
                    assert!(error.to_string().contains("overlaps a mapping"), "{error}");
                    thread::yield_now();
                }
            }
            is_done.store(true, Ordering::Relaxed);
        });
        while !is_done.load(Ordering::Relaxed) {
            let mapped = mapping.map(&buffer, ..)?;
            let before = mapped.to_vec();
            launching.finish()?;
            assert_eq!(*mapped, before);
            drop(mapped);
            thread::sleep(std::time::Duration::from_micros(50));
        }
        Ok::<_, Error>(())
    })?;
    let expected = (0..rounds).fold(0u32, |value, _| value.wrapping_mul(3).wrapping_add(1));
    assert_eq!(mapping.download(&buffer)?, [expected; 64]);
    Ok(())
}

#[test]
fn a_repeated_launch_is_refused_under_a_new_mapping() -> Result<()> {
    let queue = queue();
    let buffer = queue.zeros(2)?;
    for mapping_queue in [&queue, &queue.sibling()?] {
        stir(&queue, &buffer, 1)?;
        stir(&queue, &buffer, 1)?;
        let _mapping = mapping_queue.map(&buffer, 1..)?;
        assert_eq!(
            stir(&queue, &buffer, 1).unwrap_err().parameter(),
            Some("values")
        );
    }
    Ok(())
}

/// OpenCL leaves this undefined, but released programs rely on it.
#[test]
fn commands_work_beside_a_mapping_of_other_bytes() -> Result<()> {
    let (queue, other) = (queue(), queue());
    let step = step(&queue);
    for (mapping_queue, maps_the_parent) in [
        (&queue, true),
        (&queue, false),
        (&other, true),
        (&other, false),
    ] {
        let mut whole = queue.upload(&vec![1u32; 2 * step])?;
        let mut mapped = if maps_the_parent {
            whole.alias()
        } else {
            whole.sub_buffer(..step)?
        };
        let mut mapping = mapping_queue.map_mut(&mut mapped, ..step)?;
        mapping[0] = 10;
        queue.write(&mut whole, step, &[2])?;
        queue.fill(&mut whole, step + 1..step + 2, 3)?;
        let rest = whole.sub_buffer(step..)?;
        stir(&queue, &rest, 1)?;
        assert_eq!(queue.read_one(&whole, step)?, 7);
        mapping[1] += mapping[0];
        drop(mapping);
        let all = queue.download(&whole)?;
        assert_eq!(
            (&all[..3], &all[step..step + 3]),
            (&[10, 11, 1][..], &[7, 10, 4][..])
        );
    }
    Ok(())
}

/// A call that waited for the gate would hang this test.
#[test]
fn new_memory_waits_for_no_command() -> Result<()> {
    let Some((held, free)) = two_queues() else {
        return Ok(());
    };
    let _gate = Gate::before(&held)?;
    for len in [1, 1 << 20] {
        assert_eq!(free.read_one(&held.zeros::<u32>(len)?, len - 1)?, 0);
        assert_eq!(free.read_one(&held.pinned_zeros::<u32>(len)?, len - 1)?, 0);
        assert_eq!(free.read_one(&held.upload(&vec![7u32; len])?, len - 1)?, 7);
    }
    if device().has(Feature::Images) {
        let image: Image2d = held.upload_image(ImageFormat::RGBA8, [1, 1], &[9u8; 4])?;
        assert_eq!(free.download_image::<u8>(&image)?, [9; 4]);
    }
    Ok(())
}
