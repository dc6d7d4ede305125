//! Any bytes, as up to three files, give a program or an error; and a bundle reads as its source did.

#![no_main]

use std::path::Path;

use clu_parse::model::Program;
use clu_parse::{MemoryLoader, Options, Standard};

fn parameter_counts(program: &Program) -> Vec<usize> {
    program
        .kernels
        .iter()
        .map(|kernel| kernel.parameters.len())
        .collect()
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let files = ["main.cl", "a.h", "b.h"]
        .into_iter()
        .zip(bytes.split(|byte| *byte == b'`'));
    let loader = files.fold(MemoryLoader::default(), |loader, (name, text)| {
        loader.with(name, text)
    });
    let mut options = Options::default();
    options.standard = if bytes.len().is_multiple_of(2) {
        Standard::Cl1_2
    } else {
        Standard::Cl2_0
    };
    let main = Path::new("main.cl");
    if clu_parse::parse(main, &options, &loader).is_err() {
        return;
    }
    options.device_checks = false;
    let program = clu_parse::parse(main, &options, &loader).expect("checks add no error");
    let alone = MemoryLoader::default().with(main, program.bundle.clone());
    let again = clu_parse::parse(main, &options, &alone).expect("a bundle can be read");
    assert_eq!(parameter_counts(&again), parameter_counts(&program));
});
