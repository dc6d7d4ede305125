//! The tests of `input/embedded.cpp`, with exceptions and without, under AddressSanitizer and UBSan.

use std::path::PathBuf;
use std::process::Command;
use std::sync::OnceLock;

use clu_testing::{Compile, Driver, Run, Sanitizer, device, shared_dir, skip};

use crate::{folder_with, input};

fn programs() -> &'static [PathBuf; 2] {
    static BUILT: OnceLock<[PathBuf; 2]> = OnceLock::new();
    BUILT.get_or_init(|| {
        let headers = folder_with("bump.hpp");
        ["-fexceptions", "-fno-exceptions"].map(|mode| {
            let program = shared_dir("embedded").join(&mode[2..]);
            let compile = Compile::cpp().sanitize(Sanitizer::Address).arg(mode);
            let compile = compile.include(headers.path()).arg(input("embedded.cpp"));
            compile.link(&program);
            program
        })
    })
}

macro_rules! in_both_forms {
    ($($test:ident,)*) => {$(
        #[test]
        fn $test() {
            device();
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
    members_and_temporaries,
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
