//! Events, wait lists and profiled times.

use std::time::Duration;

use clu::sys::{CL_INVALID_CONTEXT, CL_PROFILING_INFO_NOT_AVAILABLE};
use clu::{Buffer, Event, Kernel, Queue, Result};
use clu_testing::{Driver, device, skip};

use crate::kernels::Scale;
use crate::support::{queue, refused, separate_queue};

/// Doubles every element in place.
fn double(queue: &Queue, values: &mut Buffer<i32>, wait_for: &[&Event]) -> Result<Event> {
    let input = values.alias();
    // SAFETY: there is a work-item for each element, and the tests order their queues.
    unsafe {
        Scale {
            input: &input,
            output: values,
        }
        .enqueue(queue, input.len(), wait_for)
    }
}

#[test]
fn a_wait_list_orders_two_queues() -> Result<()> {
    let (first, second) = (queue(), queue());
    let mut values = first.zeros(64)?;
    let filled = first.fill(&mut values, .., 1)?;
    let doubled = double(&second, &mut values, &[&filled])?;
    // Longer than any list that fits on the stack.
    let again = double(&first, &mut values, &[&doubled; 40])?;
    second.wait_for(&[&again])?;
    assert_eq!(second.download(&values)?, [4; 64]);
    assert!(again.is_complete()? && doubled.is_complete()? && filled.is_complete()?);
    Ok(())
}

#[test]
fn an_event_of_another_context_is_refused() -> Result<()> {
    let (queue, foreign) = (queue(), separate_queue().marker()?);
    let text = "an event in the wait list belongs to another context";
    refused(queue.wait_for(&[&foreign]), CL_INVALID_CONTEXT, text);
    refused(
        double(&queue, &mut queue.zeros(1)?, &[&foreign]),
        CL_INVALID_CONTEXT,
        text,
    );
    Ok(())
}

#[test]
fn a_profiling_queue_times_its_commands() -> Result<()> {
    let queue = queue().with_profiling()?;
    let mut values = queue.zeros(4096)?;
    let (first, second) = (
        double(&queue, &mut values, &[])?,
        double(&queue, &mut values, &[])?,
    );
    let profile = first.profile()?;
    assert!(
        profile.queued <= profile.submitted && profile.submitted <= profile.started,
        "{profile:?}"
    );
    assert!(profile.ended <= second.profile()?.started);
    assert_eq!(first.duration()?, profile.ended - profile.started);
    assert!(first.duration()? > Duration::ZERO);
    Ok(())
}

#[test]
fn a_plain_queue_says_how_to_get_times() -> Result<()> {
    if matches!(device().driver, Driver::Oclgrind | Driver::Rusticl) {
        skip("the driver answers for every command");
        return Ok(());
    }
    let queue = queue();
    let event = double(&queue, &mut queue.zeros(1)?, &[])?;
    refused(
        event.duration(),
        CL_PROFILING_INFO_NOT_AVAILABLE,
        "Queue::with_profiling",
    );
    Ok(())
}
