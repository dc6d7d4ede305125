//! What Rust's errors hold beside their words, which the conformance table has.

use clu::{Access, ErrorKind, Kernel, LogSeverity, ParameterKind, Queue};

mod kernels {
    clu::include_kernels!("kernels/outcomes.cl");
}

mod unchecked {
    clu::include_kernels!("kernels/outcomes.cl", device_checks(false));
}

fn queue(options: &str) -> Queue {
    clu_testing::device();
    Queue::new().unwrap().with_build_options(options)
}

#[test]
fn a_refusal_has_its_kind_kernel_and_parameter() {
    use ErrorKind::{InterfaceMismatch, MissingKernel};
    let queue = queue("-D NO_EXTENSION -D OTHER_PAIR -D NO_WIDE -D SWAPPED -D MASS=int");
    for (outcome, kind, kernel, parameter) in [
        (
            kernels::Optional::build(&queue),
            MissingKernel,
            "optional",
            None,
        ),
        (kernels::Add::build(&queue), InterfaceMismatch, "add", None),
        (
            kernels::Advance::build(&queue),
            InterfaceMismatch,
            "advance",
            Some("x"),
        ),
        (
            kernels::Subtract::build(&queue),
            InterfaceMismatch,
            "subtract",
            Some("a"),
        ),
        (
            kernels::Weigh::build(&queue),
            InterfaceMismatch,
            "weigh",
            None,
        ),
    ] {
        let error = outcome.unwrap_err();
        assert_eq!(
            (error.kind(), error.kernel(), error.parameter()),
            (kind, Some(kernel), parameter)
        );
    }
    unchecked::Weigh::build(&queue).unwrap();
}

#[test]
fn a_build_error_has_its_messages() {
    let error = kernels::Twice::build(&queue("-D BROKEN")).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Build);
    let message = &error.build_info().unwrap().messages()[0];
    assert_eq!(message.severity(), LogSeverity::Error);
    assert_eq!(
        message.position().unwrap().to_string(),
        "physics/units.h:6:12"
    );
}

#[test]
fn a_program_lists_its_kernels_and_parameters() {
    let program = &kernels::OUTCOMES_CL;
    let names: Vec<&str> = program.kernels().iter().map(|it| it.name()).collect();
    assert_eq!(
        names,
        ["twice", "optional", "add", "advance", "subtract", "weigh"]
    );
    let x = &program.kernel("advance").unwrap().parameters()[0];
    assert_eq!(
        (x.name(), x.type_name(), x.spelled_type()),
        ("x", "long", "wide")
    );
    assert_eq!(
        (x.kind(), x.access(), x.size()),
        (ParameterKind::Buffer, Some(Access::ReadWrite), 8)
    );

    // `clu check` and `clu compile` must see the program that a wrapper embeds.
    let file = clu_testing::repository().join("tests/device_build/kernels/outcomes.cl");
    let unit = clu_codegen::Builder::new().file(file).parse().unwrap();
    assert_eq!(
        &clu_codegen::check::program_info(&unit.programs()[0], ""),
        program
    );
}
