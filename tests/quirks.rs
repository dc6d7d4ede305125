//! The two runtimes hold the same table of driver quirks.

use std::fs;

use clu_testing::repository;

/// Each row as its quirks, without case or underscores, and then the name of its platform.
fn rows(path: &str) -> Vec<(Vec<String>, String)> {
    let text = fs::read_to_string(repository().join(path)).unwrap();
    let (_, table) = text
        .split_once("By the start of the platform's name")
        .unwrap();
    let (_, table) = table.split_once(" = ").unwrap();
    let (table, _) = table.split_once(';').unwrap();
    let pieces: Vec<&str> = table.split('"').collect();
    let row = |pair: &[&str]| {
        let names = pair[0]
            .replace("CLU_QUIRK_", "")
            .replace('_', "")
            .to_lowercase();
        let names = names
            .split(|c: char| !c.is_alphanumeric())
            .filter(|name| !name.is_empty());
        (names.map(str::to_owned).collect(), pair[1].to_owned())
    };
    pieces.chunks_exact(2).map(row).collect()
}

#[test]
fn both_runtimes_have_the_same_rows() {
    let rust = rows("clu-driver/src/quirks.rs");
    let is_known = |(quirks, name): &(Vec<String>, String)| {
        name == "Oclgrind" && quirks.iter().any(|quirk| quirk == "notthreadsafe")
    };
    assert!(rust.iter().any(is_known), "{rust:?}");
    assert_eq!(rust, rows("clu-c/src/quirks.c"));
}
