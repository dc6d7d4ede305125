//! How appended checks are read, on bundles that are written here.

use clu_driver::{ErrorKind, KernelInfo};

use crate::{assert_says, built, context, program};

const CHECKS: &str = "#line 1 \"clu_checks\"";

#[test]
fn failed_checks_give_their_messages_once_and_not_the_compilers() {
    let source = format!(
        "kernel void k() {{}}\n{CHECKS}
#ifndef clu_explain
typedef char clu_0[-1]; // clu: kernel `k`: vague
#else
typedef char clu_1[-1]; // clu: kernel `k`, parameter `x`: exact; likely cause: a macro
typedef char clu_2[1]; // clu: type `Fine`: passes
typedef char clu_3[-1]; // clu: type `T`: moved
typedef char clu_4[-1]; // clu: type `T`: moved
#endif\n"
    );
    let error = context().build(program(&source, vec![])).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::InterfaceMismatch);
    assert_eq!((error.kernel(), error.parameter()), (Some("k"), Some("x")));
    assert_eq!(
        error.summary(),
        "kernel `k`, parameter `x`: exact; likely cause: a macro\ntype `T`: moved"
    );
    let shown = format!("{error}{}", error.build_info().unwrap().log());
    assert!(
        !shown.contains("clu_") && !shown.contains("negative"),
        "{shown}"
    );
}

#[test]
fn a_doubtful_check_does_not_stop_a_sound_program() {
    let source = format!(
        "kernel void k() {{}}\n{CHECKS}
#ifndef clu_explain
typedef char clu_0[-1]; // clu: kernel `k`: doubtful
#endif\n"
    );
    let context = context();
    let built = built(&context, program(&source, vec![KernelInfo::new("k", &[])])).unwrap();
    built.kernel(0).unwrap();
    assert!(built.info().options().ends_with(" -D clu_explain"));
}

#[test]
fn an_error_in_the_source_hides_those_it_causes_in_the_checks() {
    let source = format!("nope x;\n{CHECKS}\ntypedef char clu_0[-1]; // clu: type `T`: moved\n");
    let error = context().build(program(&source, vec![])).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Build);
    assert_says(&error, &["main.cl:1:1: error:"]);
    assert!(!error.to_string().contains("clu_"), "{error}");
}

#[test]
fn a_brace_left_open_is_a_build_error_though_it_shows_only_in_the_checks() {
    let source =
        format!("kernel void k() {{\n{CHECKS}\ntypedef char clu_0[1]; // clu: type `T`: moved\n");
    let error = context().build(program(&source, vec![])).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Build, "{error}");
    assert_says(error, &["expected '}'"]);
}

#[test]
fn an_unconfirmed_kernel_fails_alone() {
    let source = format!(
        "kernel void sure() {{}}\nkernel void unsure() {{}}\n{CHECKS}
#if 0
kernel void clu_unconfirmed_sure(void) {{}} // clu: kernel `sure`: not compiled
#endif
kernel void clu_unconfirmed_unsure(void) {{}} // clu: kernel `unsure`: generate with -D X\n"
    );
    let kernels = ["sure", "unsure"].map(|name| KernelInfo::new(name, &[]));
    let context = context();
    let built = built(&context, program(&source, kernels.into())).unwrap();
    built.kernel(0).unwrap();
    let error = built.kernel(1).unwrap_err();
    assert_eq!(error.summary(), "kernel `unsure`: generate with -D X");
}
