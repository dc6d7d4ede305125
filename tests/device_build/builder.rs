//! A build script that verifies its kernels on a device.

use clu_codegen::Builder;
use clu_testing::fake::{Fake, Quirk};
use clu_testing::{Scratch, device};

use crate::assert_says;

#[test]
fn a_fault_on_the_device_stops_generation_only_on_request() {
    device();
    let scratch = Scratch::new();
    let source = "kernel void k(global int *x)\n{\n    *x = VALUE;\n}\n";
    let builder = Builder::new().file(scratch.write("k.cl", source));
    let (verifying, output) = (builder.clone().verify_on_device(true), scratch.join("k.rs"));

    let error = verifying.generate_to(&output).unwrap_err();
    assert_says(error, &["k.cl:3:10", "*x = VALUE;", "^^^^^"]);
    assert!(!output.exists());

    builder.generate_to(&output).unwrap();
    verifying.define("VALUE=1").generate_to(&output).unwrap();
}

#[test]
fn verifying_without_a_device_fails() {
    Fake::new(&[Quirk::NoPlatform]).run(|| {
        let scratch = Scratch::new();
        let builder = Builder::new().file(scratch.write("k.cl", "kernel void k() {}"));
        builder.generate_to(scratch.join("k.rs")).unwrap();
        let error = builder
            .verify_on_device(true)
            .generate_to(scratch.join("k.rs"))
            .unwrap_err();
        assert_says(error, &["cannot verify", "no OpenCL platform"]);
    });
}

#[test]
fn no_device_is_asked_on_docs_rs_or_for_another_machine() {
    Fake::new(&[Quirk::NoPlatform]).run(|| {
        let scratch = Scratch::new();
        let builder = Builder::new().file(scratch.write("k.cl", "kernel void k() {}"));
        let builder = builder.verify_on_device(true);
        let generates_with = |name: &str, value: &str| {
            // SAFETY: this process runs this one test.
            unsafe { std::env::set_var(name, value) };
            builder.generate_to(scratch.join("k.rs")).is_ok()
        };
        assert!(!generates_with("HOST", "x86_64-unknown-linux-gnu"));
        assert!(generates_with("TARGET", "aarch64-linux-android"));
        assert!(!generates_with("TARGET", "x86_64-unknown-linux-gnu"));
        assert!(generates_with("DOCS_RS", "1"));
    });
}
