//! Generated wrappers on a device that takes other `#if` branches than generation did.

use clu::{Access, Error, ErrorKind, Kernel, ParameterKind, Queue};

use crate::assert_says;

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

#[track_caller]
fn assert_twice_runs(queue: &Queue) {
    let mut x = queue.upload(&[1, 2, 3]).unwrap();
    // SAFETY: the range is the buffer's length.
    unsafe { kernels::Twice { x: &mut x }.launch(queue, 3) }.unwrap();
    assert_eq!(queue.download(&x).unwrap(), [2, 4, 6]);
}

/// The error of launching `weigh`, which must not have run.
fn weigh_error(options: &str) -> Error {
    let queue = queue(options);
    let mut bodies = queue.zeros::<kernels::Body>(4).unwrap();
    // SAFETY: the buffer holds one body of any of the layouts.
    let launched = unsafe {
        kernels::Weigh {
            bodies: &mut bodies,
        }
        .launch(&queue, 1)
    };
    let bodies = queue.download(&bodies).unwrap();
    assert!(
        clu::bytemuck::cast_slice::<_, u8>(&bodies)
            .iter()
            .all(|&byte| byte == 0)
    );
    launched.unwrap_err()
}

#[test]
fn the_generated_signature_runs_from_whichever_branch() {
    assert_twice_runs(&queue(""));
    assert_twice_runs(&queue("-D OTHER_BODY"));
}

#[test]
fn an_absent_kernel_fails_and_the_others_run() {
    let queue = queue("-D NO_EXTENSION");
    for _ in 0..2 {
        let error = kernels::Optional::build(&queue).unwrap_err();
        assert_eq!(
            (error.kind(), error.kernel()),
            (ErrorKind::MissingKernel, Some("optional"))
        );
    }
    assert_twice_runs(&queue);
}

#[test]
fn a_type_from_another_branch_names_the_option_to_generate_with() {
    let queue = queue("-D OTHER_PAIR");
    let error = kernels::Add::build(&queue).unwrap_err();
    assert_eq!(
        (error.kind(), error.kernel()),
        (ErrorKind::InterfaceMismatch, Some("add"))
    );
    assert_says(error.summary(), &["generate with `-D OTHER_PAIR`"]);
    assert_twice_runs(&queue);
}

#[test]
fn another_parameter_type_names_kernel_parameter_and_cause() {
    let error = kernels::Advance::build(&queue("-D NO_WIDE")).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::InterfaceMismatch);
    assert_eq!(
        (error.kernel(), error.parameter()),
        (Some("advance"), Some("x"))
    );
    let fault = "kernel `advance`, parameter `x`: generated for long, \
                 but this device compiled another type; likely cause:";
    assert_says(error.summary(), &[fault, "-D among the build options"]);
    assert_eq!(error.summary().lines().count(), 1, "{error}");
    assert!(!error.to_string().contains("negative"), "{error}");
}

#[test]
fn swapped_parameters_of_one_type_are_a_fault() {
    let error = kernels::Subtract::build(&queue("-D SWAPPED")).unwrap_err();
    assert_eq!(
        (error.kernel(), error.parameter()),
        (Some("subtract"), Some("a"))
    );
}

#[test]
fn a_define_that_changes_a_layout_stops_the_launch() {
    let error = weigh_error("-D HISTORY=3");
    assert_eq!(error.kind(), ErrorKind::InterfaceMismatch);
    assert_says(error, &["type `Body`", "12 bytes", "-D HISTORY=3"]);
}

#[test]
fn a_define_that_changes_only_a_fields_type_stops_the_launch() {
    let error = weigh_error("-D MASS=int");
    assert_eq!(error.kind(), ErrorKind::InterfaceMismatch);
    assert_says(error.summary(), &["`Body`", "`mass`", "float"]);
    assert_eq!(error.summary().lines().count(), 1, "{error}");
}

#[test]
fn an_option_turns_the_checks_off() {
    unchecked::Weigh::build(&queue("-D MASS=int")).unwrap();
}

#[test]
fn an_error_in_a_nested_header_is_at_its_own_line() {
    let error = weigh_error("-D BROKEN");
    assert_eq!(error.kind(), ErrorKind::Build);
    assert_says(error, &["\nphysics/units.h:6:12: error: ", "missing_unit"]);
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
