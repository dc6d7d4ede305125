//! The tuner, and the files that it writes. The conformance table applies those in all languages.

mod files;
mod search;

use clu::Queue;
use clu_testing::fake::Fake;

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

/// A library whose times for kernels are fixed, so that a test knows which candidate is quickest.
fn fixed_clock() -> Fake {
    Fake::of_source(include_str!("clock.c"), &[])
}
