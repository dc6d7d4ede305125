//! What is a hit, and that it behaves as a miss does.

use clu_testing::fake::Fake;
use clu_testing::{Driver, Feature, Run, device, skip};

use crate::probe::{Bench, LANGUAGES, Language, Probe};

#[test]
fn rust_c_and_the_command_share_entries() {
    let bench = Bench::new();
    bench.compile(None, &[]).succeed();
    let entry = bench.entry();
    for reader in LANGUAGES {
        let counter = Fake::new(&[]);
        let mut probe = bench.probe(reader);
        counter.apply(probe.env_remove("CLU_CACHE_SAVE"));
        probe.runs_from("Cache").is("note", "");
        assert_eq!(counter.calls("clCreateProgramWithSource"), 0);
    }
    for writer in LANGUAGES {
        bench.clear();
        bench.probe(writer).runs_from("Source").is("note", "");
        assert_eq!(bench.entry(), entry);
        for reader in LANGUAGES {
            bench.probe(reader).runs_from("Cache");
        }
    }
}

#[test]
fn only_cheap_drivers_save_unasked() {
    let bench = Bench::new();
    for language in LANGUAGES {
        bench.clear();
        let mut never = bench.probe(language);
        never.env("CLU_CACHE_SAVE", "never").runs_from("Source");
        assert!(!bench.cache.exists());

        let mut probe = bench.probe(language);
        let report = probe.env_remove("CLU_CACHE_SAVE").runs_from("Source");
        if matches!(device().driver, Driver::Pocl | Driver::Oclgrind) {
            report.has("note", "only on request");
            assert!(!bench.cache.exists());
        } else {
            probe.runs_from("Cache");
        }
    }
}

#[test]
fn a_changed_header_or_define_is_a_miss() {
    let bench = Bench::new();
    bench.compile(Some("#define FACTOR 4\n"), &[]).succeed();
    bench.compile(None, &["-D", "OFFSET=1"]).succeed();
    assert_eq!(bench.files().len(), 2);
    for language in LANGUAGES {
        let mut probe = bench.probe(language);
        probe.env("CLU_CACHE_SAVE", "never").runs_from("Source");
    }
}

#[test]
fn changed_options_are_a_miss_however_they_are_given() {
    let bench = Bench::new();
    bench.compile(None, &[]).succeed();
    for (language, variable) in LANGUAGES
        .into_iter()
        .zip(["PROBE_OPTIONS", "CLU_BUILD_OPTIONS"])
    {
        let mut probe = bench.probe(language);
        probe.env("CLU_CACHE_SAVE", "never");
        probe.env(variable, "-DOFFSET=1").gives(43, "Source");
    }
    bench
        .compile(None, &["--driver-option", "-DOFFSET=1"])
        .succeed();
    for language in LANGUAGES {
        for variable in ["PROBE_OPTIONS", "CLU_BUILD_OPTIONS"] {
            let mut probe = bench.probe(language);
            probe.env(variable, " -DOFFSET=1\n").gives(43, "Cache");
        }
    }
}

#[test]
fn another_platform_device_or_driver_version_is_a_miss() {
    let bench = Bench::new();
    bench.compile(None, &[]).succeed();
    let fakes = [
        Fake::new(&[]).platform_name("Another platform"),
        Fake::new(&[]).device_name("Another device "),
        Fake::new(&[]).driver_version("999.0"),
    ];
    for fake in &fakes {
        fake.apply(&mut bench.probe(Language::Rust))
            .runs_from("Source");
        fake.apply(&mut bench.probe(Language::C)).runs_from("Cache");
    }
    assert_eq!(bench.files().len(), 4);
}

#[test]
fn a_drivers_own_variables_are_part_of_the_key() {
    let bench = Bench::new();
    let (variable, value, result) = match device().driver {
        Driver::Pocl => ("POCL_EXTRA_BUILD_FLAGS", "-DOFFSET=1", 43),
        Driver::Oclgrind => ("OCLGRIND_BUILD_OPTIONS", "-DOFFSET=1", 43),
        _ => ("CL_CONFIG_USE_VECTORIZER", "false", 42),
    };
    bench.compile(None, &[]).succeed();
    for (language, origin) in [(Language::C, "Source"), (Language::Rust, "Cache")] {
        bench
            .probe(language)
            .env(variable, value)
            .gives(result, origin);
    }
}

#[test]
fn options_that_read_files_bypass_the_cache() {
    let bench = Bench::new();
    for language in LANGUAGES {
        let report = bench
            .probe(language)
            .env("PROBE_OPTIONS", "-w -I .")
            .runs_from("Source");
        report.has("note", "name files");
    }
    assert!(!bench.cache.exists());
}

#[test]
fn a_hit_has_the_verdicts_and_the_log_of_a_miss() {
    let bench = Bench::new();
    let run = |language, origin| {
        let mut probe = bench.probe(language);
        let report = probe
            .env("PROBE_OPTIONS", "-DHIDE -DSWAP -DNOISY")
            .runs_from(origin);
        report.has("optional", "kernel `optional`");
        report.has("subtract", "kernel `subtract`, parameter `a`");
        if device().has(Feature::Warnings) {
            report
                .has("log", "probe.cl:8:")
                .has("log", "noisy as asked");
        }
        report
    };
    let misses = LANGUAGES.map(|language| {
        bench.clear();
        let miss = run(language, "Source");
        (miss, LANGUAGES.map(|reader| run(reader, "Cache")))
    });
    for (writer, (writers_miss, hits)) in misses.iter().enumerate() {
        // Each runtime lays out a log in its own way.
        hits[writer].is("log", &writers_miss.0["log"]);
        for (hit, (readers_miss, _)) in hits.iter().zip(&misses) {
            for key in ["optional", "subtract", "options"] {
                hit.is(key, &readers_miss.0[key]);
            }
        }
    }
}

#[test]
fn each_device_of_a_context_has_its_entry() {
    let bench = Bench::new();
    if device().driver != Driver::Pocl {
        return skip("only PoCL can show two devices");
    }
    let run = |language, origin| {
        let mut probe = bench.probe(language);
        probe.env("POCL_DEVICES", "basic pthread");
        probe.env("PROBE_WHOLE_PLATFORM", "1").runs_from(origin)
    };
    for writer in LANGUAGES {
        bench.clear();
        run(writer, "Source").is("note", "");
        assert_eq!(bench.files().len(), 2);
        for reader in LANGUAGES {
            run(reader, "Cache");
        }
    }
    std::fs::remove_file(&bench.files()[0]).unwrap();
    run(Language::C, "Source");
    assert_eq!(bench.files().len(), 2);
}
