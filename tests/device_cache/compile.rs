//! `clu compile`, and `clu inspect` of what it writes.

use std::fs::{self, File};
use std::thread;

use clu_testing::fake::Fake;
use clu_testing::{Case, Run, device};
use serde_json::{Value, json};

use crate::probe::{Bench, LANGUAGES, Language, Probe};

fn inspect(bench: &Bench, file: &str) -> Value {
    let output = bench.clu(&["inspect", "--json", file]).succeed().stdout;
    serde_json::from_str(&output).unwrap()
}

fn devices(bench: &Bench, file: &str) -> Vec<Value> {
    let document = inspect(bench, file);
    let binaries = document["binaries"].as_array().unwrap().iter();
    binaries.map(|binary| binary["device"].clone()).collect()
}

#[test]
fn inspect_gives_the_kernel_json_of_the_source() {
    let bench = Bench::new();
    let case = Case::named("layout-vec3-nested");
    bench.scratch.copy(&case.dir, ".");
    bench
        .clu(&["compile", &case.file, "-o", "out.bin"])
        .succeed();
    let kernels = &inspect(&bench, &case.file)["kernels"];
    assert_eq!(&inspect(&bench, "out.bin")["kernels"], kernels);

    let text = bench.clu(&["inspect", "out.bin"]).succeed().stdout;
    assert!(text.contains(&device().name), "{text}");
    let heading = format!("kernel {}", kernels[0]["name"].as_str().unwrap());
    assert!(text.contains(&heading), "{text}");
}

#[test]
fn inspect_shows_an_entry_that_a_program_saved() {
    let bench = Bench::new();
    bench.probe(Language::C).runs_from("Source");
    let document = inspect(&bench, bench.entry().to_str().unwrap());
    let out = json!({
        "name": "out", "kind": "buffer", "address_space": "global", "access": "read_write",
        "size": 4, "type_name": "int", "spelled_type": "int",
    });
    assert_eq!(document["kernels"][0]["params"][1], out);
}

#[test]
fn a_device_is_added_to_a_file_unless_that_is_stale() {
    let bench = Bench::new();
    let output = ["-o", "probe.clubin"];
    let other = Fake::new(&[]).device_name("Other");
    other.apply(&mut bench.compile(None, &output)).succeed();
    for _ in 0..2 {
        bench.compile(None, &output).succeed();
        assert_eq!(devices(&bench, output[1]), ["Other", &device().name]);
    }
    for language in LANGUAGES {
        let mut probe = bench.probe(language);
        probe.env("PROBE_FILE", output[1]).runs_from("Clubin");
        other.apply(&mut probe).runs_from("Clubin");
    }
    let note = bench
        .compile(Some("#define FACTOR 4\n"), &output)
        .succeed()
        .stderr;
    assert!(note.contains("replacing all binaries"), "{note}");
    assert_eq!(devices(&bench, output[1]), [device().name.as_str()]);
}

#[test]
fn commands_that_run_at_once_all_add_their_device() {
    let bench = Bench::new();
    let names = ["A", "B", "C", "D", "E", "F"];
    let fakes = names.map(|name| Fake::new(&[]).device_name(name));
    // All are made before any starts, since making one writes the source anew.
    let mut commands = names.map(|_| bench.compile(None, &["-o", "new/all.clubin"]));
    thread::scope(|scope| {
        for (fake, command) in fakes.iter().zip(&mut commands) {
            scope.spawn(|| fake.apply(command).succeed());
        }
    });
    let mut found = devices(&bench, "new/all.clubin");
    found.sort_by_key(ToString::to_string);
    assert_eq!(found, names);
    assert_eq!(fs::read_dir(bench.scratch.join("new")).unwrap().count(), 1);
}

#[test]
fn a_clubin_goes_through_pipes() {
    let bench = Bench::new();
    let file = || {
        File::options()
            .create(true)
            .append(true)
            .read(true)
            .open(bench.scratch.join("piped"))
    };
    bench
        .compile(None, &["-o", "-"])
        .stdout(file().unwrap())
        .succeed();
    let shown = bench
        .clu(&["inspect", "-"])
        .stdin(file().unwrap())
        .succeed();
    assert!(shown.stdout.contains(&device().name), "{shown:?}");
}

#[test]
fn a_kernel_that_the_device_lacks_is_a_warning() {
    let bench = Bench::new();
    let mut compile = bench.compile(None, &["-o", "probe.clubin"]);
    compile.env("CLU_BUILD_OPTIONS", "-DHIDE -DSWAP -DNOISY");
    let note = compile.succeed().stderr;
    assert!(note.contains("warning: kernel `optional`"), "{note}");
    let binary = &inspect(&bench, "probe.clubin")["binaries"][0];
    assert_eq!(binary["unusable_kernels"], json!(["optional", "subtract"]));
}

#[test]
fn a_driver_option_warns_if_it_changes_the_interface() {
    let bench = Bench::new();
    for (option, changes) in [("-DOFFSET=1", false), ("-DSWAP", true), ("-DHIDE", true)] {
        let mut compile = bench.compile(None, &["-o", "probe.clubin", "--driver-option", option]);
        let note = compile.succeed().stderr;
        assert_eq!(note.contains("CLU_BUILD_OPTIONS"), changes, "{note}");
    }
}

#[test]
fn a_failure_leaves_earlier_files_untouched() {
    let bench = Bench::new();
    bench.compile(None, &["-o", "probe.clubin"]).succeed();
    let read = || fs::read(bench.scratch.join("probe.clubin")).unwrap();
    let before = read();
    let mut broken = bench.compile(Some("#define FACTOR undeclared\n"), &["-o", "probe.clubin"]);
    let error = broken.exit_with(1).stderr;
    assert!(error.contains("probe.cl:11"), "{error}");
    assert_eq!(read(), before);

    bench.scratch.write("notes.txt", "mine");
    let error = bench
        .compile(None, &["-o", "notes.txt"])
        .exit_with(1)
        .stderr;
    assert!(error.contains("will not replace `notes.txt`"), "{error}");
    assert_eq!(bench.scratch.read("notes.txt"), "mine");

    bench
        .compile(None, &["probe.cl", "-o", "both.clubin"])
        .exit_with(2);
    let error = bench
        .compile(None, &[])
        .env("CLU_CACHE_DIR", "off")
        .exit_with(1)
        .stderr;
    assert!(error.contains("the cache is off"), "{error}");
}
