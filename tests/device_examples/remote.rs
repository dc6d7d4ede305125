//! The example `spread`, with two remote hosts.

use std::process::Command;

use clu_testing::{Run, example, has_remote_hosts, with_remote_hosts};

/// What a script prints, which has the example as `$0`. `None` if the test is skipped.
fn printed_by(script: &str) -> Option<String> {
    has_remote_hosts().then_some(())?;
    let mut command = Command::new("timeout");
    command.args(["100", "bash", "-o", "pipefail", "-c", script]);
    command.arg(example("spread").get_program());
    let printed = with_remote_hosts(&command).succeed().stdout;
    assert!(printed.ends_with("agree with the host's\n"), "{printed}");
    Some(printed)
}

#[test]
fn every_device_takes_a_share() {
    let Some(printed) = printed_by(r#""$0""#) else {
        return;
    };
    let counts = ["(local, ", "(remote, ", ": 0 of", "then"].map(|it| printed.matches(it).count());
    assert_eq!(counts, [1, 2, 0, 0], "{printed}");
}

#[test]
fn the_local_device_finishes_the_job_when_a_host_dies() {
    let script = r#""$0" | { read -r; kill -9 "$(</run/host0.pid)"; cat; }"#;
    let Some(printed) = printed_by(script) else {
        return;
    };
    let lost = printed.matches("a remote host is out of reach").count();
    assert_eq!(lost, 2, "{printed}");
}
