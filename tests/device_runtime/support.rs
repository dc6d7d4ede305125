//! What these tests share.

use std::fmt::Debug;
use std::sync::OnceLock;

use clu::{Error, Queue, Result};
use clu_testing::{device, isolated};

/// A queue of the test's own, in a context that all share so that each program is built once.
pub fn queue() -> Queue {
    static FIRST: OnceLock<Queue> = OnceLock::new();
    FIRST.get_or_init(separate_queue).sibling().unwrap()
}

/// A queue in a new context.
pub fn separate_queue() -> Queue {
    device();
    Queue::new().unwrap()
}

/// Asserts that `result` is an error with this code, whose message has `text`.
#[track_caller]
pub fn refused<T: Debug>(result: Result<T>, code: i32, text: &str) -> Error {
    let error = result.expect_err("it should be refused");
    assert_eq!(error.code(), Some(code), "{error}");
    assert!(error.to_string().contains(text), "{error}");
    error
}

/// Runs `body` with no other test in its process.
#[track_caller]
pub fn alone(body: impl FnOnce() -> Result<()>) {
    device();
    isolated(|command| command, || body().unwrap());
}
