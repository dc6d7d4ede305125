//! The device that tests run on, and the ledger of tests that it cannot run.
//!
//! `scripts/test` names the driver it selected in `CLU_TEST_DRIVER` and the ledger in
//! `CLU_TEST_SKIPS`, and afterwards looks there for tests that every driver skipped.

use std::fs::OpenOptions;
use std::io::Write;
use std::process::Command;
use std::sync::OnceLock;
use std::{env, io, thread};

use clu_driver::Device;

/// An implementation of OpenCL.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each variant is the driver of its name")]
pub enum Driver {
    Pocl,
    Oclgrind,
    Intel,
    Nvidia,
    Rusticl,
    Other,
}

/// What not every device has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each variant is the feature of its name")]
pub enum Feature {
    Images,
    Pipes,
    DeviceQueues,
    Fp16,
    Fp64,
    /// The log of a build that succeeds has the compiler's warnings.
    Warnings,
    /// A buffer can be used while a released sub-buffer of it is still queued.
    TemporarySubBuffers,
}

/// The device that the runtimes pick by themselves.
#[derive(Debug)]
pub struct TestDevice {
    /// Its name.
    pub name: String,
    /// Its driver.
    pub driver: Driver,
    /// The driver as `scripts/test` names it, which tells versions of PoCL apart.
    pub selected: String,
    device: Device,
}

impl TestDevice {
    fn find() -> Result<Self, String> {
        let device = Device::preferred().map_err(|error| {
            format!("this test needs an OpenCL device (scripts/test installs one): {error}")
        })?;
        let platform = device.platform_name().to_lowercase();
        let known = [
            ("portable computing language", Driver::Pocl),
            ("oclgrind", Driver::Oclgrind),
            ("intel", Driver::Intel),
            ("nvidia", Driver::Nvidia),
            ("rusticl", Driver::Rusticl),
        ];
        let found = known.iter().find(|(word, _)| platform.contains(word));
        let driver = found.map_or(Driver::Other, |&(_, driver)| driver);
        let family = format!("{driver:?}").to_lowercase();
        let selected = env::var("CLU_TEST_DRIVER").unwrap_or(family.clone());
        // `pocl7` is PoCL in a version that starts with 7.
        let version = selected.strip_prefix(&family);
        let is_selected = match selected.as_str() {
            "remote" => driver == Driver::Pocl,
            _ => version.is_some_and(|version| device.driver_version().starts_with(version)),
        };
        if !is_selected {
            return Err(format!(
                "the tests were to run on {selected}, but the device is {device}"
            ));
        }
        Ok(Self {
            name: device.name().to_string(),
            driver,
            selected,
            device,
        })
    }

    /// Whether the device has `feature`.
    pub fn has(&self, feature: Feature) -> bool {
        match feature {
            Feature::Images => self.device.supports_images(),
            Feature::Pipes => self.device.supports_pipes(),
            Feature::DeviceQueues => self.device.supports_device_queues(),
            Feature::Fp16 => self.device.supports_fp16(),
            Feature::Fp64 => self.device.supports_fp64(),
            Feature::Warnings => self.driver != Driver::Rusticl,
            Feature::TemporarySubBuffers => self.selected != "pocl7",
        }
    }
}

/// The device. Call it first in every test that needs one.
///
/// # Panics
///
/// If there is none, or if it is not of the driver that `scripts/test` selected.
#[track_caller]
pub fn device() -> &'static TestDevice {
    static FOUND: OnceLock<Result<TestDevice, String>> = OnceLock::new();
    match FOUND.get_or_init(TestDevice::find) {
        Ok(device) => device,
        Err(message) => panic!("{message}"),
    }
}

/// The device if it has all of `features`. Else the test is reported as skipped, and must return.
#[must_use]
#[track_caller]
pub fn device_with(features: &[Feature]) -> Option<&'static TestDevice> {
    let device = device();
    match features.iter().find(|&&feature| !device.has(feature)) {
        Some(feature) => {
            skip(&format!("the device lacks {feature:?}"));
            None
        }
        None => Some(device),
    }
}

/// Whether the driver is PoCL-Remote. Else the test is reported as skipped, and must return.
#[must_use]
pub fn has_remote_hosts() -> bool {
    let is_remote = device().selected == "remote";
    if !is_remote {
        skip("it is for `scripts/test --driver remote`");
    }
    is_remote
}

/// The program and arguments of `client`, to run with two remote hosts of its own: see `hosts.sh`.
pub fn with_remote_hosts(client: &Command) -> Command {
    let mut command = Command::new(crate::repository().join("tests/support/hosts.sh"));
    command.arg(client.get_program()).args(client.get_args());
    command
}

/// Reports the calling test as skipped on this driver. Call it on the test's own thread.
pub fn skip(reason: &str) {
    let binary = env::current_exe().expect("the test binary has a path");
    let binary = binary.file_name().unwrap_or_default().to_string_lossy();
    let binary = binary.rsplit_once('-').map_or(&*binary, |(name, _)| name);
    let package = env::var("CARGO_PKG_NAME").unwrap_or_default();
    let thread = thread::current();
    let test = thread.name().expect("skip on the test's own thread");
    let driver = &device().selected;

    // Not `eprintln!`, which the harness hides for a test that passes.
    let notice = format!("skipped {test} on {driver}: {reason}\n");
    io::stderr().write_all(notice.as_bytes()).unwrap();
    if let Some(ledger) = env::var_os("CLU_TEST_SKIPS") {
        let line = format!("{package}/{binary}::{test}\t{driver}\t{reason}\n");
        let file = OpenOptions::new().create(true).append(true).open(ledger);
        file.and_then(|mut file| file.write_all(line.as_bytes()))
            .expect("the ledger of skipped tests is writable");
    }
}
