//! Runs the example, which checks its own result against the host.

use std::process::Command;

#[test]
fn histogram() {
    let output = Command::new(env!("CARGO_BIN_EXE_histogram"))
        .output()
        .unwrap();
    assert!(output.status.success(), "{output:?}");
    assert!(output.stdout.ends_with(b"as on the host\n"), "{output:?}");
}
