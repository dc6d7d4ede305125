//! The tests of `input/embedded.cpp`, with exceptions and without, under AddressSanitizer and UBSan.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;

use clu_testing::{Compile, Driver, Feature, Run, Sanitizer, device, device_with, skip};

use crate::{built_once, input};

const MODES: [&str; 2] = ["exceptions", "no-exceptions"];

fn compile(headers: &Path, folder: &Path) {
    for mode in MODES {
        let compile = Compile::cpp().sanitize(Sanitizer::Address).include(headers);
        let compile = compile.arg(format!("-f{mode}")).arg(input("embedded.cpp"));
        compile.link(folder.join(mode));
    }
}

fn programs() -> [PathBuf; 2] {
    static BUILT: OnceLock<PathBuf> = OnceLock::new();
    let folder = BUILT.get_or_init(|| built_once("bump.hpp", &["embedded.cpp"], compile));
    MODES.map(|mode| folder.join(mode))
}

macro_rules! in_both_forms {
    ($($test:ident $(needs $feature:ident)?,)*) => {$(
        #[test]
        fn $test() {
            let Some(_) = device_with(&[$(Feature::$feature)?]) else {
                return;
            };
            for program in programs() {
                Command::new(program).arg(stringify!($test)).succeed();
            }
        }
    )*};
}

in_both_forms! {
    a_failure_stops_the_rest,
    an_owned_program_is_freed,
    handles_and_host_memory,
    members_and_temporaries needs TemporarySubBuffers,
}

#[test]
fn a_failure_outside_attempt() {
    for program in programs() {
        let mut command = Command::new(program);
        let outcome = command.arg("a_failure_outside_attempt").outcome();
        assert!(outcome.code.is_none() && outcome.stderr.contains("has no work-items"));
    }
}

#[test]
fn only_chosen_devices_build() {
    if device().driver != Driver::Pocl {
        return skip("only PoCL can be given several devices");
    }
    let mut command = Command::new(&programs()[0]);
    command.env("POCL_DEVICES", "pthread pthread pthread");
    command.arg("only_chosen_devices_build").succeed();
}
