//! The tuner, and the files that it writes. The conformance table applies those in all languages.

mod files;
mod search;

use clu::Queue;

mod ways {
    clu::include_kernels!("kernels/ways.cl", unsafe(contracts));
}

mod sizes {
    clu::include_kernels!("kernels/sizes.cl", unsafe(contracts));
}

/// A queue of one context, so that the tests share their builds.
fn queue() -> Queue {
    static FIRST: std::sync::OnceLock<Queue> = std::sync::OnceLock::new();
    clu_testing::device();
    FIRST
        .get_or_init(|| Queue::new().unwrap())
        .sibling()
        .unwrap()
}

/// Enough for way 0 to take far longer than a busy machine can delay a launch.
fn rounds() -> u32 {
    match clu_testing::device().driver {
        clu_testing::Driver::Oclgrind => 1_000,
        _ => 3_000_000,
    }
}
