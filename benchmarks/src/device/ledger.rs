//! How the time to enqueue grows with the commands that are pending on one buffer.

use opencl3::event::{Event, create_user_event, set_user_event_status};

use super::announced;
use crate::Result;
use crate::measure::{Rounds, medians, seconds};
use crate::report::{Row, Target};

const COUNTS: [usize; 2] = [20_000, 2_000];

pub fn run() -> Result {
    let first = clu::Queue::for_device(&announced()?)?;
    let both = [first.clone(), first.sibling()?];
    for (what, queues) in [
        ("on one queue", &both[..1]),
        ("on two queues in turn", &both[..]),
    ] {
        let figures = medians(Rounds::exactly(9), &COUNTS, |&count| {
            // Each sample has as many fills, so that a busy machine slows both sides alike.
            let batches = COUNTS[0] / count;
            let time: Result<f64> = (0..batches).map(|_| fills(queues, count)).sum();
            Ok(time? / batches as f64)
        })?;
        let row = Row {
            what: &format!("20,000 pending fills of distinct ranges, {what}"),
            beside: "2,000 of them",
            figures: figures.map(|time| time * 1e3),
            unit: "ms",
            target: Target::AtMost(12.0),
        };
        row.print();
    }
    Ok(())
}

/// The seconds that it takes to enqueue so many fills, while a user event holds them all back.
fn fills(queues: &[clu::Queue], count: usize) -> Result<f64> {
    let context = queues[0].context();
    let mut buffer = queues[0].zeros::<u32>(count)?;
    let gate = create_user_event(context.as_raw()).map_err(|code| format!("no user event: {code}"));
    let gate = Event::new(gate?);
    // SAFETY: the event is live.
    let adopted = unsafe { clu::Event::from_raw(context, gate.get()) }?;
    for queue in queues {
        queue.wait_for(&[&adopted])?;
    }
    let time = seconds(|| {
        for (index, queue) in (0..count).zip(queues.iter().cycle()) {
            queue.fill(&mut buffer, index..=index, index as u32)?;
        }
        Ok(())
    });
    set_user_event_status(gate.get(), clu::sys::CL_COMPLETE)
        .map_err(|code| format!("cannot set the user event: {code}"))?;
    if !queues[0].download(&buffer)?.into_iter().eq(0..count as u32) {
        return Err("the fills left other values".into());
    }
    time
}
