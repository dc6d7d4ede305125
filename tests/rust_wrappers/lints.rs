//! Generated files draw no warning from rustc, clippy or rustdoc, and need only the runtime.

use std::fmt::Write;

use clu_codegen::{Builder, Standard};
use clu_testing::{Package, Run, cases};

use crate::snapshots::{generate, kernels};

const STRICT: &str = "//! Wrappers.
#![deny(warnings, missing_docs, missing_debug_implementations, rust_2018_idioms, unused)]
#![deny(unreachable_pub, unused_lifetimes, unused_qualifications, unused_results, unsafe_op_in_unsafe_fn)]
#![deny(missing_copy_implementations, single_use_lifetimes)]
#![deny(clippy::all, clippy::pedantic, clippy::nursery, clippy::undocumented_unsafe_blocks)]
";

/// A library with every input twice: as public API, and private with nothing used.
fn library(edition: u32) -> Package {
    let own = |file: &str| {
        Builder::new()
            .file(kernels().join(file))
            .standard(Standard::Cl2_0)
    };
    let comparisons = ["PartialEq", "Eq", "PartialOrd", "Ord", "Hash"];
    let mut builders = vec![
        own("parameters.cl"),
        own("types.cl"),
        own("comments.cl"),
        own("mirrors.cl")
            .extension("cl_khr_fp16")
            .derive("PartialEq"),
        comparisons
            .into_iter()
            .fold(own("names.cl"), Builder::derive),
        // SAFETY: nothing is launched.
        unsafe { own("choices.cl").derive("PartialEq").vouch_for_contracts() },
        comparisons
            .into_iter()
            .fold(own("awkward_choices.cl").mirror("pair"), Builder::derive),
    ];
    builders.extend(cases().iter().map(|case| case.builder()));

    let name = format!("strict-{edition}");
    let package = Package::new(&name, edition, None, "default-features = false");
    let mut root = STRICT.to_owned();
    for (index, builder) in builders.iter().enumerate() {
        package
            .files
            .write(format!("src/public{index}.rs"), generate(builder));
        writeln!(root, "/// Public.\npub mod public{index};").unwrap();
        writeln!(
            root,
            "mod private{index} {{ include!(\"public{index}.rs\"); }}"
        )
        .unwrap();
    }
    package.files.write("src/lib.rs", root);
    package
}

#[test]
fn clippy_is_silent_in_both_editions() {
    for edition in [2021, 2024] {
        let report = library(edition).cargo("clippy").arg("--quiet").succeed();
        assert!(!report.stderr.contains("src/public"), "{}", report.stderr);
    }
}

#[test]
fn comments_become_documentation_and_nothing_else() {
    let package = library(2024);
    package.cargo("doc").arg("--no-deps").succeed();
    let page =
        clu_testing::shared_dir("packages/doc/strict_2024/public2").join("struct.Commented.html");
    let page = std::fs::read_to_string(page).unwrap();
    for text in [
        "[nowhere]",
        "&lt;b&gt; Vec&lt;T&gt;",
        "<code>closed [span]</code>",
        "kernel void commented(",
    ] {
        assert!(page.contains(text), "no {text:?} in\n{page}");
    }

    let page =
        clu_testing::shared_dir("packages/doc/strict_2024/public5").join("struct.Scale.html");
    let page = std::fs::read_to_string(page).unwrap();
    assert!(page.contains("<li><code>x[n * STEP]</code></li>"), "{page}");

    let tests = package.cargo("test").arg("--doc").succeed();
    assert!(tests.stdout.contains("running 0 tests"), "{}", tests.stdout);
}

#[test]
fn without_the_macro_no_parser_is_built() {
    let package = Package::new("bare", 2024, None, "default-features = false");
    package.files.write("src/lib.rs", "");
    let tree = package.cargo("tree").succeed().stdout;
    assert!(tree.contains("clu-runtime"), "{tree}");
    for absent in ["clu-parse", "clu-codegen", "clu-macros", "proc-macro2"] {
        assert!(!tree.contains(absent), "{tree}");
    }
}
