use std::env;
use std::process::Command;

use clu_testing::{Feature, Run, Scratch, device, device_with};

const SAMPLE: &str = "ledger::a_device_that_is_let_through_can_make_a_pipe";

#[test]
fn a_device_that_is_let_through_can_make_a_pipe() {
    if device_with(&[Feature::Pipes]).is_some() {
        let pipe = clu::Queue::new().unwrap().pipe::<u32>(4);
        assert!(pipe.is_ok(), "{pipe:?}");
    }
}

fn sample_test() -> Command {
    let mut test = Command::new(env::current_exe().unwrap());
    test.args(["--exact", SAMPLE]);
    test
}

#[test]
fn a_skip_is_shown_and_recorded_only_where_the_feature_is_missing() {
    let is_missing = !device().has(Feature::Pipes);
    let folder = Scratch::new();
    let ledger = folder.write("ledger", "");
    let outcome = sample_test().env("CLU_TEST_SKIPS", ledger).succeed();
    let notice = format!("skipped {SAMPLE}");
    assert_eq!(outcome.stderr.contains(&notice), is_missing);
    let entry = format!("device_setup::{SAMPLE}\t{}\t", device().selected);
    assert_eq!(folder.read("ledger").contains(&entry), is_missing);
}

#[test]
fn a_test_fails_on_another_driver_than_was_selected() {
    device();
    let outcome = sample_test()
        .env("CLU_TEST_DRIVER", "absent")
        .exit_with(101);
    assert!(outcome.stdout.contains("were to run on absent"));
}

#[test]
fn a_test_fails_without_a_device() {
    let no_drivers = Scratch::new();
    let mut test = sample_test();
    test.env("OCL_ICD_VENDORS", no_drivers.path());
    let outcome = test.env_remove("OCL_ICD_FILENAMES").exit_with(101);
    assert!(outcome.stdout.contains("needs an OpenCL device"));
}

#[test]
fn only_a_test_that_every_driver_skipped_ran_nowhere() {
    let folder = Scratch::new();
    let ledger = folder.write(
        "ledger",
        "ran\tPocl\tone\nran\tPocl\ttwo\nnever\tPocl\tone\nnever\tIntel\ttwo\n",
    );
    let mut script = crate::bash("never_run \"$LEDGER\" 2");
    assert_eq!(script.env("LEDGER", ledger).succeed().stdout, "never\n");
}
