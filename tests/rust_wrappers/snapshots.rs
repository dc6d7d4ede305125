//! The text of generated files. Each snapshot is also compiled, as a module of this test.

use std::path::PathBuf;

use clu_codegen::{Builder, Language, Standard};

pub fn kernels() -> PathBuf {
    clu_testing::repository().join("tests/rust_wrappers/kernels")
}

pub fn generate(builder: &Builder) -> String {
    let unit = builder.parse().unwrap();
    unit.emit(Language::Rust, "out.rs").unwrap()
}

/// The appended checks have tests of their own, and would drown the rest.
fn without_checks(file: &str) -> Builder {
    Builder::new()
        .file(kernels().join(file))
        .device_checks(false)
}

pub fn assert_snapshot(name: &str, code: String) {
    insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
        insta::assert_binary_snapshot!(name, code.into_bytes());
    });
}

mod parameters {
    include!("snapshots/parameters.snap.rs");
}

mod types {
    include!("snapshots/types.snap.rs");
}

mod choices {
    include!("snapshots/choices.snap.rs");
}

#[test]
fn choices_and_contracts() {
    assert_snapshot("choices.rs", generate(&without_checks("choices.cl")));
    assert_eq!(choices::ChoicesSettings::default().row(), Some(64));
}

#[test]
fn every_kind_of_parameter() {
    let builder = without_checks("parameters.cl").standard(Standard::Cl2_0);
    assert_snapshot("parameters.rs", generate(&builder));

    let source = builder.parse().unwrap().programs()[0].bundle.clone();
    assert_eq!(parameters::PARAMETERS_CL.source(), source);
}

#[test]
fn types_and_constants() {
    assert_snapshot("types.rs", generate(&without_checks("types.cl")));
    assert_eq!((types::TILE, types::GRAVITY), (16, -9.81));
}
