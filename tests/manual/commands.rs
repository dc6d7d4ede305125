//! Runs each `console` block, and compares what its commands print with what the page shows.

use std::env;
use std::process::Command;

use clu_testing::{Run, Scratch, binary, repository, shared_dir};

use crate::code::folder_with_kernels;
use crate::page::{Block, Page, TUTORIAL, pages};

/// Whether `output` is what is `shown`, where `...` stands for any text.
fn matches(shown: &str, output: &str) -> bool {
    let Some((start, rest)) = shown.split_once("...") else {
        return shown == output;
    };
    output.strip_prefix(start).is_some_and(|output| {
        let mut tails = (0..=output.len()).filter_map(|at| output.get(at..));
        tails.any(|tail| matches(rest, tail))
    })
}

fn shell(files: &Scratch, line: &str) -> Command {
    let path = env::var_os("PATH").unwrap();
    let clu = binary("clu").with_file_name("");
    let path = env::join_paths([clu].into_iter().chain(env::split_paths(&path)));
    let mut command = Command::new("sh");
    command.args(["-c", &format!("exec 2>&1; {line}")]);
    command.current_dir(files.path()).env("PATH", path.unwrap());
    command.env("CLONE", repository()).env("NO_COLOR", "1");
    command.env("CLU_CACHE_DIR", files.join("cache"));
    // As for a `Package`, so that the runtime is not built once more.
    command.env("CARGO_TARGET_DIR", shared_dir("packages"));
    command.envs([
        ("CARGO_INCREMENTAL", "0"),
        ("CARGO_NET_OFFLINE", "true"),
        ("CARGO_PROFILE_DEV_DEBUG", "false"),
    ]);
    command
}

/// A command must fail if it is shown with an error. Where nothing is shown, any output will do.
fn run(block: &Block, files: &Scratch) {
    let text = format!("\n{}", block.text.replace("\\\n", ""));
    let (before, steps) = text.split_once("\n$ ").unwrap_or((&text, ""));
    assert!(before.is_empty(), "{} starts with no command", block.name);
    for step in steps.split("\n$ ") {
        let (line, shown) = step.split_once('\n').unwrap_or((step, ""));
        let fails = shown.lines().any(|line| line.starts_with("error"));
        let output = shell(files, line).exit_with(fails.into()).stdout;
        assert!(
            shown.is_empty() || matches(shown.trim_end(), output.trim_end()),
            "{}: `{line}` printed:\n{output}",
            block.name
        );
    }
}

#[test]
fn dots_stand_for_any_text_and_nothing_else_does() {
    assert!(matches("took ... on ...", "took 2µs\nin all on a CPU"));
    assert!(!matches("took ... on a GPU", "took 2µs on a GPU twice"));
    assert!(!matches("took ...", "it took 2µs"));
}

#[test]
fn the_tutorial_can_be_followed() {
    clu_testing::device();
    let files = Scratch::new();
    // The versions that are at hand without the network.
    let lock = std::fs::read(repository().join("Cargo.lock")).unwrap();
    files.write("Cargo.lock", lock);
    for block in Page::read(TUTORIAL).blocks {
        match (block.language.as_str(), block.file_name()) {
            (_, Some(name)) => _ = files.write(name, &block.text),
            ("console", _) => run(&block, &files),
            ("sh" | "text", _) => {}
            _ => panic!("{} names no file, so nothing tests it", block.name),
        }
    }
}

#[test]
fn commands_print_what_is_shown() {
    clu_testing::device();
    for page in pages().iter().filter(|page| !page.is_tutorial()) {
        let files = folder_with_kernels();
        let blocks = page.blocks.iter();
        for block in blocks.filter(|block| block.language == "console") {
            run(block, &files);
        }
    }
}
