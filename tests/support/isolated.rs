//! A process of its own for a test that needs another environment.

use std::process::{self, Command};
use std::{env, thread};

use crate::Run;

const CHILD: &str = "CLU_TEST_ISOLATED";
/// Tells a child that ran `body` from one that found no test to run.
const PASSED: i32 = 77;

/// Runs the calling test again in a new process that `prepare` sets up, and there runs `body`.
///
/// What precedes the call runs in both processes, so it must not be what the test is about; what
/// follows runs only in the first. Call it once, on the test's own thread.
#[track_caller]
pub fn isolated(prepare: impl FnOnce(&mut Command) -> &mut Command, body: impl FnOnce()) {
    if env::var_os(CHILD).is_some() {
        body();
        process::exit(PASSED);
    }
    let thread = thread::current();
    let test = thread.name().expect("call it on the test's own thread");
    let mut command = Command::new(env::current_exe().expect("the test binary has a path"));
    command
        .args([test, "--exact", "--nocapture"])
        .env(CHILD, "1");
    // The child exits without dropping its scratch folders, so they go inside one of ours.
    let scratch = crate::Scratch::new();
    command.env("TMPDIR", scratch.path());
    prepare(&mut command).exit_with(PASSED);
}
