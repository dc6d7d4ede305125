//! The `.clubin` format in the Rust reader and, under sanitizers, in the C reader. No device.

mod command;
mod damage;
mod versions;

use std::path::PathBuf;
use std::process::Command;
use std::sync::OnceLock;

use clu_testing::{Compile, Run, Sanitizer, repository, shared_dir};
use twox_hash::XxHash64;

const FIXTURE: &[u8] = include_bytes!("version1.clubin");
const HEADER: usize = 56;

fn hash(bytes: &[u8]) -> u64 {
    XxHash64::oneshot(0, bytes)
}

/// Where the fixture's binaries begin.
fn index_end() -> usize {
    HEADER + u64::from_le_bytes(FIXTURE[24..32].try_into().unwrap()) as usize
}

/// Makes the checksums of the header and of the index hold, whatever these say.
fn seal(file: &mut [u8], index_end: usize) {
    let index = hash(&file[HEADER..index_end]);
    file[40..48].copy_from_slice(&index.to_le_bytes());
    let header = hash(&file[..48]);
    file[48..HEADER].copy_from_slice(&header.to_le_bytes());
}

/// `reader.c`, which aborts on an allocation of over 1 MiB.
fn c_reader(action: &str) -> Command {
    static PROGRAM: OnceLock<PathBuf> = OnceLock::new();
    let program = PROGRAM.get_or_init(|| {
        let program = shared_dir("clubin").join("reader");
        let source = repository().join("tests/clubin/reader.c");
        let compile = Compile::c().sanitize(Sanitizer::Address).arg(source);
        let compile = compile.args(["-lOpenCL", "-pthread", "-o"]).arg(&program);
        compile.command().succeed();
        program
    });
    let mut command = Command::new(program);
    command.env("ASAN_OPTIONS", "max_allocation_size_mb=1");
    command.arg(action);
    command
}

#[test]
fn both_runtimes_hash_with_xxh64() {
    assert_eq!(hash(b""), 0xef46_db37_51d8_e999);
    assert_eq!(hash(b"abc"), 0x44bc_2cf5_ad77_0999);
    let bytes: Vec<u8> = (0..100usize).map(|i| (i * 37) as u8).collect();
    let line = |size: usize| {
        let hash = XxHash64::oneshot((size * size) as u64, &bytes[..size]);
        format!("{hash:016x}\n")
    };
    let expected: String = (0..100).map(line).collect();
    assert_eq!(c_reader("hash").succeed().stdout, expected);
}

#[test]
fn both_runtimes_key_on_the_same_driver_variables() {
    let names = |path: &str| -> Vec<String> {
        let text = std::fs::read_to_string(repository().join(path)).unwrap();
        let (_, list) = text.split_once("has the same list").unwrap();
        let names = list.lines().skip(2).map(str::trim);
        let names = names.take_while(|line| line.starts_with('"'));
        names.map(str::to_owned).collect()
    };
    let rust = names("clu-driver/src/clubin/target.rs");
    assert!(rust.contains(&"\"POCL_EXTRA_BUILD_FLAGS\",".to_owned()));
    assert_eq!(rust, names("clu-c/src/clubin/restore.c"));
}
