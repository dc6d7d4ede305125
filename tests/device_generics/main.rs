//! What only Rust has of choices and contracts: generic items, and launches without `unsafe`.
//! What all languages share is in the conformance table.

mod generics;
mod safety;

fn queue() -> clu::Queue {
    clu_testing::device();
    clu::Queue::new().unwrap()
}

#[track_caller]
fn assert_refused<T: std::fmt::Debug>(outcome: clu::Result<T>, part: &str) {
    let error = outcome.unwrap_err().to_string();
    assert!(error.contains(part), "{error}");
}
