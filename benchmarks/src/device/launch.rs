//! Launches of a kernel with 12 arguments, from one thread and from two.

use std::sync::Barrier;
use std::thread;
use std::time::Instant;

use super::native::{self, c_launcher, cpp_launcher, functor_launcher, plain_launcher};
use super::rig::{LANES, Launcher, Rig};
use super::{announced, is_pocl, rust_sides};
use crate::Result;
use crate::measure::{Rounds, medians, seconds};
use crate::report::{Row, Target, print_amount};

const LANGUAGES: [&str; 3] = ["Rust", "C", "C++"];
const PEERS: [&str; 3] = ["`ocl`", "`opencl3`", "`cl::KernelFunctor`"];

/// Launches between two waits for the queue.
pub const BATCH: u32 = 200;

/// What a launch takes on each side, once its result has been checked.
pub fn microseconds<const N: usize>(rig: &Rig, sides: &[(&str, &Launcher); N]) -> Result<[f64; N]> {
    for (name, launch) in sides {
        rig.verify(name, launch)?;
    }
    medians(Rounds::for_seconds(40.0), sides, |(_, launch)| {
        let batch = seconds(|| {
            launch(0, BATCH)?;
            Ok(rig.lanes[0].queue.finish()?)
        });
        Ok(batch? * 1e6 / f64::from(BATCH))
    })
}

/// What a launch may take beside plain C.
pub fn target(device: &clu::Device) -> Target {
    if is_pocl(device) {
        Target::AtMost(1.10)
    } else if device.platform_name().contains("NVIDIA") {
        Target::AtMost(1.03)
    } else {
        Target::None
    }
}

pub fn one_thread() -> Result {
    let device = announced()?;
    let rig = Rig::new(&device)?;
    let sides: [(&str, &Launcher); 8] = [
        (LANGUAGES[0], &rust_sides::ours(&rig)?),
        (LANGUAGES[1], &native::launcher(&rig, &c_launcher)),
        (LANGUAGES[2], &native::launcher(&rig, &cpp_launcher)),
        (PEERS[0], &rust_sides::ocl(&rig)?),
        (PEERS[1], &rust_sides::opencl3(&rig)?),
        (PEERS[2], &native::launcher(&rig, &functor_launcher)),
        ("plain C", &native::launcher(&rig, &plain_launcher)),
        ("plain C again", &native::launcher(&rig, &plain_launcher)),
    ];
    let times = microseconds(&rig, &sides)?;

    let compare = |side: usize, beside: usize, target| {
        let row = Row {
            what: &format!("Launch, {}", sides[side].0),
            beside: sides[beside].0,
            figures: [times[side], times[beside]],
            unit: "µs",
            target,
        };
        row.print();
    };
    let (ours, peers, plain, control) = (0..3, 3..6, 6, 7);
    let target = target(&device);
    ours.clone().for_each(|side| compare(side, plain, target));
    (peers.clone().chain([control])).for_each(|side| compare(side, plain, Target::None));
    if let Some(fastest) = peers.clone().min_by(|&a, &b| times[a].total_cmp(&times[b])) {
        (ours.clone()).for_each(|side| compare(side, fastest, Target::AtMost(1.0)));
    }

    for side in ours.clone().chain(peers) {
        let (name, launch) = sides[side];
        let count = native::allocations(|| launch(0, BATCH))?.count;
        let target = if ours.contains(&side) {
            Target::AtMost(0.0)
        } else {
            Target::None
        };
        let what = format!("Allocations in {BATCH} launches, {name}");
        print_amount(&what, count as f64, target);
    }
    Ok(rig.lanes[0].queue.finish()?)
}

type SharedLauncher<'a> = dyn Fn(usize, u32) -> Result + Sync + 'a;

pub fn two_threads() -> Result {
    let rig = Rig::new(&announced()?)?;
    let sides: [&SharedLauncher; 4] = [
        &rust_sides::ours(&rig)?,
        &native::launcher(&rig, &c_launcher),
        &native::launcher(&rig, &cpp_launcher),
        &native::launcher(&rig, &plain_launcher),
    ];
    for launch in sides {
        rig.verify("a side", launch)?;
    }
    let [ours @ .., plain] = medians(Rounds::for_seconds(8.0), &sides, |launch| {
        launches_per_millisecond(&rig, launch)
    })?;
    for (language, figure) in LANGUAGES.iter().zip(ours) {
        let row = Row {
            what: &format!("Two threads, {language}"),
            beside: "plain C, a kernel object each",
            figures: [figure, plain],
            unit: "launches/ms",
            target: Target::AtLeast(0.9),
        };
        row.print();
    }
    Ok(())
}

/// Of all lanes together, from the first thread's start to the last one's end.
fn launches_per_millisecond(rig: &Rig, launch: &SharedLauncher) -> Result<f64> {
    const COUNT: u32 = 5 * BATCH;
    let barrier = &Barrier::new(LANES);
    let [first, second] = thread::scope(|scope| {
        let threads = [0, 1].map(|lane| {
            let queue = &rig.lanes[lane].queue;
            scope.spawn(move || -> Result<_> {
                barrier.wait();
                let start = Instant::now();
                launch(lane, COUNT)?;
                queue.finish()?;
                Ok(start..Instant::now())
            })
        });
        threads.map(|thread| thread.join().unwrap_or(Err("a thread panicked".into())))
    });
    let (first, second) = (first?, second?);
    let time = first.end.max(second.end) - first.start.min(second.start);
    Ok(f64::from(COUNT) * LANES as f64 / time.as_secs_f64() / 1e3)
}
