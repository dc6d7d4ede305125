//! Bad entries, and writers that race or die.

use std::fs;
use std::os::unix::process::ExitStatusExt;
use std::process::Stdio;

use clu::Clubin;
use clu_testing::Run;
use clu_testing::fake::{Fake, Quirk};

use crate::probe::{Bench, LANGUAGES, Probe, Report};

#[test]
fn a_damaged_entry_never_reaches_the_driver_and_is_replaced() {
    let bench = Bench::new();
    bench.compile(None, &[]).succeed();
    let entry = bench.entry();
    let good = fs::read(&entry).unwrap();
    let mut altered = good.clone();
    altered[good.len() - 100] ^= 4;
    for language in LANGUAGES {
        for bad in [&[], &good[..good.len() - 1], &altered] {
            fs::write(&entry, bad).unwrap();
            let counter = Fake::new(&[]);
            let mut probe = bench.probe(language);
            counter.apply(probe.env_remove("CLU_CACHE_SAVE"));
            probe.runs_from("Source").has("note", "it is damaged");
            assert_eq!(counter.calls("clCreateProgramWithBinary"), 0);
            Clubin::verify(&entry).unwrap();
        }
        bench.probe(language).runs_from("Cache");
    }
}

#[test]
fn a_refused_entry_is_replaced() {
    let bench = Bench::new();
    for language in LANGUAGES {
        bench.compile(None, &[]).succeed();
        let has_json = || {
            let entry = Clubin::verify(bench.entry()).unwrap();
            entry.kernel_json("scale").is_some()
        };
        assert!(has_json());
        let fake = Fake::new(&[Quirk::RefusedBinaries]);
        let mut probe = bench.probe(language);
        fake.apply(probe.env_remove("CLU_CACHE_SAVE"));
        probe.runs_from("Source").has("note", "the driver refused");
        assert!(!has_json(), "only `clu compile` saves the JSON");
    }
}

#[test]
fn eight_processes_share_a_cold_cache_while_one_is_killed_mid_write() {
    let bench = Bench::new();
    for victim_language in LANGUAGES {
        bench.clear();
        // The victim must miss in order to write, whoever is first: the driver refuses its hits.
        let refusing = Fake::new(&[Quirk::RefusedBinaries]);
        let mut victim = bench.faulty_probe(victim_language, "killed");
        refusing.apply(&mut victim);
        victim.env("LD_PRELOAD", "./libkilled.so libfake_opencl.so");
        let mut victim = victim.stdout(Stdio::null()).spawn().unwrap();
        let others: Vec<_> = (LANGUAGES.into_iter().cycle().take(7))
            .map(|language| {
                bench
                    .probe(language)
                    .stdout(Stdio::piped())
                    .spawn()
                    .unwrap()
            })
            .collect();
        for other in others {
            let output = other.wait_with_output().unwrap();
            assert!(output.status.success());
            Report::parse(&String::from_utf8_lossy(&output.stdout)).is("result", "42");
        }
        assert_eq!(victim.wait().unwrap().signal(), Some(9));

        // The victim may have removed the entry last of all, so one more run may have to build.
        bench.probe(victim_language).succeed();
        bench.probe(victim_language).runs_from("Cache");
        let [entry, torn] = bench.files().try_into().unwrap();
        Clubin::verify(entry).unwrap();
        assert_eq!(torn.extension().unwrap(), "tmp");
        assert!(Clubin::verify(&torn).is_err() && torn.metadata().unwrap().len() > 0);
        bench.clu(&["cache", "clear"]).succeed();
        assert!(bench.files().is_empty());
    }
}

#[test]
fn the_c_runtime_saves_restores_and_replaces_under_sanitizers() {
    let bench = Bench::new();
    let mut probe = bench.sanitized_probe();
    probe.env("PROBE_OPTIONS", "-DHIDE -DSWAP -DNOISY");
    probe.runs_from("Source");
    probe.runs_from("Cache");
    let entry = fs::read(bench.entry()).unwrap();
    fs::write(bench.entry(), &entry[..entry.len() / 2]).unwrap();
    probe.env("PROBE_FILE", bench.entry());
    probe.runs_from("Source").is("fallback", "Damaged");
    probe.runs_from("Clubin");
}
