//! Launches of the kernel with 12 arguments under a contract, and with settings.

use super::launch::{BATCH, microseconds, target};
use super::native::{self, c_checked_launcher, cpp_checked_launcher, plain_launcher};
use super::rig::{Launcher, Rig};
use super::{announced, rust_sides};
use crate::Result;
use crate::report::{Row, Target, print_amount};

mod kernels {
    clu::include_kernels!("kernels/checked.cl", "kernels/chosen.cl", unsafe(contracts));
}

const SETTINGS: kernels::ChosenSettings = kernels::ChosenSettings { tile: 16 };

/// A side that gives `launch` each kernel in turn, with the number of its lane.
macro_rules! side {
    ($lanes:ident, $kernel:ident, $launch:expr) => {
        &|lane: usize, count: u32| -> Result {
            let [total, x, y, z] = &$lanes[lane].1;
            let total = &mut total.alias();
            let (a, b, c, d, e, f, g) = (1, 2, 3, 4.0, 5.0, 6, 7);
            for step in 0..count {
                $launch(
                    kernels::$kernel {
                        total,
                        x,
                        y,
                        z,
                        step,
                        a,
                        b,
                        c,
                        d,
                        e,
                        f,
                        g,
                    },
                    lane,
                )?;
            }
            Ok(())
        }
    };
}

pub fn run() -> Result {
    let device = announced()?;
    let rig = Rig::new(&device)?;
    let lanes = rust_sides::adopt(&rig)?;
    let kept = Vec::from_iter(lanes.iter().map(|it| it.0.with_settings(SETTINGS)));
    let checked = |kernel: kernels::Checked, lane: usize| kernel.run(&lanes[lane].0);
    // SAFETY: the kernel uses one element of each buffer.
    let launch = |kernel: kernels::Chosen, queue: &clu::Queue| unsafe { kernel.launch(queue, 1) };
    let on_kept = |kernel: kernels::Chosen, lane: usize| launch(kernel, &kept[lane]);
    let on_new = |kernel: kernels::Chosen, lane: usize| {
        launch(kernel, &lanes[lane].0.with_settings(SETTINGS))
    };
    let sides: [(&str, &Launcher); 7] = [
        ("a contract, Rust", side!(lanes, Checked, checked)),
        (
            "a contract, C",
            &native::launcher(&rig, &c_checked_launcher),
        ),
        (
            "a contract, C++",
            &native::launcher(&rig, &cpp_checked_launcher),
        ),
        (
            "settings that are kept, Rust",
            side!(lanes, Chosen, on_kept),
        ),
        (
            "settings chosen each time, Rust",
            side!(lanes, Chosen, on_new),
        ),
        ("plain C again", &native::launcher(&rig, &plain_launcher)),
        ("plain C", &native::launcher(&rig, &plain_launcher)),
    ];
    let [ours @ .., control, plain] = microseconds(&rig, &sides)?;
    let compare = |name: &str, time, target| {
        let row = Row {
            what: &format!("Launch with {name}"),
            beside: "plain C",
            figures: [time, plain],
            unit: "µs",
            target,
        };
        row.print();
    };
    for ((name, launch), time) in sides.iter().zip(ours) {
        compare(name, time, target(&device));
        let count = native::allocations(|| launch(0, BATCH))?.count;
        let what = format!("Allocations in {BATCH} launches with {name}");
        print_amount(&what, count as f64, Target::AtMost(0.0));
    }
    compare(sides[5].0, control, Target::None);
    Ok(rig.lanes[0].queue.finish()?)
}
