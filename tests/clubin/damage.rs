//! Every truncation, every flipped byte, and every false field under a true checksum.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

use clu::{Clubin, ErrorKind};
use clu_testing::{Run, Scratch};

use crate::{FIXTURE, c_reader, index_end, seal};

thread_local! {
    static LARGEST_ALLOCATION: Cell<usize> = const { Cell::new(0) };
}

struct Watching;

// SAFETY: the system's allocator does the work.
unsafe impl GlobalAlloc for Watching {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        LARGEST_ALLOCATION.set(LARGEST_ALLOCATION.get().max(layout.size()));
        // SAFETY: the caller's promises are passed on.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, memory: *mut u8, layout: Layout) {
        // SAFETY: as above.
        unsafe { System.dealloc(memory, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Watching = Watching;

/// The digit that `reader.c` prints for such a file.
fn judge(file: &[u8]) -> char {
    LARGEST_ALLOCATION.set(0);
    let outcome = Clubin::from_bytes(file);
    assert!(LARGEST_ALLOCATION.get() <= FIXTURE.len());
    let Err(error) = outcome else {
        return '0';
    };
    assert_eq!(error.kind(), ErrorKind::InvalidClubin);
    match error.to_string() {
        text if text.contains("not a .clubin") => '2',
        text if text.contains("it is damaged") => '3',
        text if text.contains("format version") => '4',
        text => panic!("{text}"),
    }
}

#[test]
fn both_readers_refuse_all_damage_and_agree_on_false_fields() {
    assert_eq!(judge(FIXTURE), '0');
    let truncated: String = (0..FIXTURE.len())
        .map(|end| judge(&FIXTURE[..end]))
        .collect();
    assert_eq!(truncated, "3".repeat(FIXTURE.len()));

    let flip = |at: usize, mask: u8| {
        let mut file = FIXTURE.to_vec();
        file[at] ^= mask;
        file
    };
    let flipped = (0..FIXTURE.len()).map(|at| judge(&flip(at, 1 << (at % 8))));
    let flipped: String = flipped.collect();
    assert_eq!(flipped, "2".repeat(8) + &"3".repeat(FIXTURE.len() - 8));

    // This makes each length and count in turn as large as 2 GiB or 8 EiB. A changed name passes.
    let forged = (8..index_end()).map(|at| {
        let mut file = flip(at, 0x7f);
        seal(&mut file, index_end());
        judge(&file)
    });
    let forged: String = forged.collect();
    assert!(
        forged.starts_with(&("4".repeat(4) + &"3".repeat(20))),
        "{forged}"
    );

    let scratch = Scratch::new();
    let in_c = c_reader("sweep")
        .arg(scratch.write("file", FIXTURE))
        .succeed();
    assert_eq!(in_c.stdout, truncated + &flipped + &forged);
}

#[test]
fn metadata_is_read_without_the_binaries() {
    let scratch = Scratch::new();
    let mut file = FIXTURE.to_vec();
    file[index_end()..].fill(0);
    // A sparse file of 1 GiB, which neither reader may load.
    let length = 1u64 << 30;
    file[16..24].copy_from_slice(&length.to_le_bytes());
    seal(&mut file, index_end());
    let path = scratch.write("large.clubin", &file);
    let opened = std::fs::File::options().write(true).open(&path);
    opened.unwrap().set_len(length).unwrap();

    LARGEST_ALLOCATION.set(0);
    let clubin = Clubin::open(&path).unwrap();
    assert!(LARGEST_ALLOCATION.get() <= FIXTURE.len());
    assert_eq!(clubin.kernel("sample").unwrap().parameters().len(), 4);
    let listing = c_reader("list").arg(&path).succeed().stdout;
    assert!(listing.contains("\nsample "), "{listing}");
}

#[test]
fn opening_a_bad_file_names_it_and_the_cause() {
    let scratch = Scratch::new();
    let mut altered = FIXTURE.to_vec();
    altered[index_end() - 1] ^= 1;
    for (path, cause) in [
        (scratch.join("missing"), "it cannot be read: No such file"),
        (scratch.join("."), "it cannot be read: it is not a regular"),
        (scratch.write("empty", ""), "it is damaged: it ends inside"),
        (scratch.write("text", "kernel"), "it is not a .clubin file"),
        (
            scratch.write("cut", &FIXTURE[..99]),
            "it is damaged: it has 99",
        ),
        (
            scratch.write("altered", altered),
            "it is damaged: its index",
        ),
    ] {
        let expected = format!("{}: {cause}", path.display());
        let in_rust = Clubin::open(&path).unwrap_err().to_string();
        let in_c = c_reader("list").arg(&path).exit_with(1).stdout;
        assert!(in_rust.starts_with(&expected), "{in_rust}");
        assert!(in_c.starts_with(&expected), "{in_c}");
    }
}
