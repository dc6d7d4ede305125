//! Runs one row in one language, and judges it.

use std::fs;
use std::process::Command;

use clu_testing::fake::Fake;
use clu_testing::{Feature, Run, Scratch, device, device_with, shared_dir, skip};

use crate::system::System;
use crate::table::{Language, Row, Topic, here};
use crate::{build, script};

pub fn test(topic: &Topic, name: &str, language: Language) {
    let row = &topic.rows[name];
    if !row.rejected.is_empty() {
        let outcome = build::check(topic, name, language);
        let (pattern, said) = (&row.rejected[&language], outcome.stderr);
        assert_ne!(outcome.code, Some(0), "it compiles");
        assert!(script::matches(pattern, &said), "no `{pattern}` in\n{said}");
        return;
    }
    if !suits_device(row) {
        return;
    }
    let Some(earlier) = &row.after_row else {
        return run(topic, name, language, &Scratch::new());
    };
    for &first in System::chosen().languages() {
        if topic.rows[earlier].is_for(first) {
            let folder = Scratch::new();
            run(topic, earlier, first, &folder);
            run(topic, name, language, &folder);
        }
    }
}

fn suits_device(row: &Row) -> bool {
    if row.remote && !clu_testing::has_remote_hosts() {
        return false;
    }
    let driver = format!("{:?}", device().driver).to_lowercase();
    if !row.drivers.is_empty() && !row.drivers.contains(&driver) {
        skip(&format!("it is for {}", row.drivers.join(", ")));
        return false;
    }
    let feature = |name: &String| match name.as_str() {
        "images" => Feature::Images,
        "pipes" => Feature::Pipes,
        "device queues" => Feature::DeviceQueues,
        "fp16" => Feature::Fp16,
        "fp64" => Feature::Fp64,
        "warnings" => Feature::Warnings,
        other => panic!("no feature is called {other}"),
    };
    device_with(&row.needs.iter().map(feature).collect::<Vec<_>>()).is_some()
}

fn mock(row: &Row) -> Option<Fake> {
    match &row.overlay {
        Some(file) => {
            let source = fs::read_to_string(here("topics").join(file)).unwrap();
            Some(Fake::of_source(&source, &row.mock))
        }
        None if row.mock.is_empty() && row.calls.is_empty() => None,
        None => Some(Fake::named(&row.mock)),
    }
}

fn run(topic: &Topic, name: &str, language: Language, folder: &Scratch) {
    let row = &topic.rows[name];
    let prepare = |command: &mut Command| {
        command.current_dir(folder.path());
        command.env("POCL_CACHE_DIR", shared_dir("pocl-cache"));
        command.env("ASAN_OPTIONS", "verify_asan_link_order=0:detect_leaks=0");
        for (variable, value) in &row.env {
            let path = folder.path().to_str().unwrap();
            command.env(variable, value.replace("{folder}", path));
        }
    };
    for arguments in &row.before {
        row.input.write_to(folder.path());
        let mut command = folder.clu(&[]);
        prepare(command.args(arguments));
        command.succeed();
    }

    let mut command = System::chosen().command(&build::program(topic, language));
    if row.remote {
        command = clu_testing::with_remote_hosts(&command);
    }
    prepare(command.arg(name));
    let mock = mock(row);
    if let Some(mock) = &mock {
        mock.apply(&mut command);
    }
    let mut outcome = command.exit_with(row.exit);
    if System::chosen() == System::Windows {
        outcome.stdout = outcome.stdout.replace("\r\n", "\n");
        outcome.stderr = outcome.stderr.replace("\r\n", "\n");
    }
    let lines = script::lines(&row.script, language);
    if let Err(difference) = script::judge(&lines, &outcome.stdout) {
        panic!("{difference}\n{command:?}\n{}", outcome.stderr);
    }
    for pattern in &row.stderr {
        let said = &outcome.stderr;
        assert!(script::matches(pattern, said), "no `{pattern}` in\n{said}");
    }
    for (function, &count) in &row.calls {
        let calls = mock.as_ref().unwrap().calls(function);
        assert_eq!(calls, count, "calls of {function}");
    }
}
