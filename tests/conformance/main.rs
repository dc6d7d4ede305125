//! The table of behaviours in `topics/`: each row is a test in Rust, in C and in C++.
//! README.md says how to add one.

mod build;
mod run;
mod script;
mod system;
mod table;
mod translate;

use std::process::ExitCode;
use std::{env, thread};

use libtest_mimic::{Arguments, Failed, Trial};

use system::System;
use table::Topic;

fn main() -> ExitCode {
    let mut trials = Vec::new();
    for topic in Topic::all().leak().iter() {
        for (place, (name, row)) in topic.rows.iter().enumerate() {
            for &language in System::chosen().languages() {
                let test = format!("{}::{name}::{}", topic.name, language.key());
                // The ledger of skipped tests knows a test by its thread's name.
                let thread = thread::Builder::new().name(test.clone());
                let trial = Trial::test(test, move || {
                    let running = thread.spawn(move || run::test(topic, name, language))?;
                    running.join().map_err(|_| Failed::without_message())
                });
                let trial = trial.with_ignored_flag(!row.is_for(language));
                trials.push(((language, place), trial));
            }
        }
    }
    // So topics compile side by side, and later languages find their kernels in the driver's cache.
    trials.sort_by_key(|(order, _)| *order);
    let mut trials = Vec::from_iter(trials.into_iter().map(|(_, trial)| trial));
    // The library takes one filter, where Cargo's harness takes several.
    let mut words: Vec<String> = env::args().collect();
    let count = words[1..]
        .iter()
        .take_while(|it| !it.starts_with('-'))
        .count();
    if count > 1 {
        let filters: Vec<String> = words.drain(1..=count).collect();
        trials.retain(|trial| filters.iter().any(|filter| trial.name().contains(filter)));
    }
    libtest_mimic::run(&Arguments::from_iter(words), trials).exit_code()
}
