//! One program in each language, which tries every launch and prints a line for it.

use std::fs::File;
use std::path::PathBuf;
use std::process::Command;

use clu_testing::fake::Fake;
use clu_testing::{Compile, Package, Run, Sanitizer, Scratch, repository, shared_dir};

use crate::contract::{Contract, Launch, SETTING};

pub struct Programs {
    package: Package,
    c_list: String,
    launches: usize,
}

fn input(name: &str) -> PathBuf {
    repository().join("tests/device_contracts/input").join(name)
}

fn comparable(line: &str) -> String {
    match line {
        "" => "nothing".into(),
        // For ids that a `size_t` cannot hold, C blames the offset and Rust the size.
        _ if line.ends_with(" overflow") => line.replace("GLOBAL_OFFSET", "GLOBAL_WORK_SIZE"),
        // Rust names the device's platform too.
        _ => line
            .split(", but ")
            .next()
            .filter(|_| line.contains("local memory"))
            .unwrap_or(line)
            .into(),
    }
}

impl Programs {
    pub fn new(contracts: &[Contract], launches: &[Launch]) -> Self {
        let package = Package::new("random-contracts", 2024, None, "default-features = false");
        let mut source = include_str!("input/k.cl").to_owned();
        let (mut c_list, mut rust_list) = ("-DKERNELS=".to_owned(), vec![]);
        for (index, contract) in contracts.iter().enumerate() {
            source += &format!("#pragma clu kernel k{index}: {contract}\n");
            source += &format!("kernel void k{index}(PARAMETERS) {{}}\n");
            c_list += &format!("KERNEL(k{index}) ");
            let run = if contract.range.is_empty() {
                ""
            } else {
                ", run"
            };
            rust_list.push(format!("kernel!(K{index}{run})"));
        }
        let files: &Scratch = &package.files;
        files.write("k.cl", source);
        files.write(
            "launches",
            launches.iter().map(Launch::line).collect::<String>(),
        );
        files.write("src/kernels.rs", format!("[{}]", rust_list.join(", ")));
        files.write("src/main.rs", std::fs::read(input("main.rs")).unwrap());
        for output in ["src/k.rs", "k.h", "k.hpp"] {
            files.clu(&["gen", "k.cl", "-o", output]).succeed();
        }
        Self {
            package,
            c_list,
            launches: launches.len(),
        }
    }

    /// The lines of Rust, C and C++.
    pub fn run(&self) -> [Vec<String>; 3] {
        let files = &self.package.files;
        self.package.cargo("build").succeed();
        let rust = Command::new(shared_dir("packages").join("debug/random-contracts"));
        let link = |compile: Compile, source, name| {
            let compile = compile
                .include(files.path())
                .arg(&self.c_list)
                .arg(input(source));
            compile.link(files.join(name))
        };
        let c = link(Compile::c().sanitize(Sanitizer::Address), "main.c", "c");
        let cpp = link(Compile::cpp(), "main.cpp", "cpp");

        let recorder = Fake::of_source(include_str!("input/recorder.c"), &[]);
        [rust, c, cpp].map(|mut command| {
            recorder
                .apply(&mut command)
                .env("CLU_BUILD_OPTIONS", format!("-D S={SETTING}"))
                .env("POCL_CACHE_DIR", shared_dir("pocl-cache"))
                .env("ASAN_OPTIONS", "verify_asan_link_order=0:detect_leaks=0")
                .stdin(File::open(files.join("launches")).unwrap());
            let said = command.succeed().stdout;
            let lines: Vec<String> = said.lines().map(comparable).collect();
            assert_eq!(lines.len(), self.launches, "{command:?}");
            lines
        })
    }
}
