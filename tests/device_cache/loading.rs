//! Programs that load a `.clubin`.

use std::fs;

use clu_testing::fake::{Fake, Quirk};
use clu_testing::{Compile, Run};

use crate::probe::{Bench, LANGUAGES, Probe, source};

#[test]
fn a_path_or_bytes_give_the_program_without_a_compiler_or_a_cache() {
    let bench = Bench::new();
    bench.compile(None, &["-o", "good.clubin"]).succeed();
    for language in LANGUAGES {
        for variable in ["PROBE_FILE", "PROBE_BYTES"] {
            let counter = Fake::new(&[]);
            let mut probe = bench.probe(language);
            counter.apply(probe.env(variable, "good.clubin"));
            probe
                .runs_from("Clubin")
                .is("fallback", "")
                .is("reason", "");
            assert_eq!(counter.calls("clCreateProgramWithSource"), 0);
        }
    }
    assert!(!bench.cache.exists());
}

#[test]
fn a_file_that_does_not_fit_gives_way_and_tells_why() {
    let bench = Bench::new();
    let stale = Some("#define FACTOR 4\n");
    bench.compile(stale, &["-o", "stale"]).succeed();
    let tuned = ["-o", "tuned", "--driver-option", "-DOFFSET=1"];
    bench.compile(None, &tuned).succeed();
    let older = Fake::new(&[]).driver_version("0.1");
    older
        .apply(&mut bench.compile(None, &["-o", "older"]))
        .succeed();
    bench.compile(None, &["-o", "good"]).succeed();
    let mut damaged = fs::read(bench.scratch.join("good")).unwrap();
    *damaged.last_mut().unwrap() ^= 1;
    bench.scratch.write("damaged", damaged);

    for language in LANGUAGES {
        bench.clear();
        let refusing = Fake::new(&[Quirk::RefusedBinaries]);
        let mut probe = bench.probe(language);
        let report = refusing
            .apply(probe.env("PROBE_FILE", "good"))
            .runs_from("Source");
        report
            .is("fallback", "Refused")
            .has("reason", "CL_INVALID_BINARY");

        for (file, kind, reason) in [
            ("missing", "Unreadable", "it cannot be read: No such file"),
            (
                ".",
                "Unreadable",
                "it cannot be read: it is not a regular file",
            ),
            ("probe.cl", "Foreign", "it is not a .clubin file"),
            ("damaged", "Damaged", "it is damaged: a binary fails"),
            ("stale", "Source", "it was compiled from another source"),
            ("tuned", "Options", "it was compiled with `-cl-std=CL1.2"),
            ("older", "Device", "it has no binary for"),
        ] {
            let report = bench
                .probe(language)
                .env("PROBE_FILE", file)
                .runs_from("Cache");
            report
                .is("fallback", kind)
                .has("reason", &format!("{file}: {reason}"));
        }
    }
}

#[test]
fn cpp_loads_a_path_or_bytes() {
    let bench = Bench::new();
    bench.compile(None, &["-o", "good.clubin"]).succeed();
    bench.clu(&["gen", "probe.cl", "-o", "probe.hpp"]).succeed();
    let compile = Compile::cpp()
        .include(bench.scratch.path())
        .arg(source("probe.cpp"));
    let mut program = compile.link(bench.scratch.join("cpp"));
    let output = program
        .arg(bench.scratch.join("good.clubin"))
        .succeed()
        .stdout;
    let empty = "01the .clubin: it is damaged: it ends inside its header";
    assert_eq!(output, format!("10\n10\n{empty}\n"));
}
