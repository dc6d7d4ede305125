//! When programs are built and freed, and with which options.

use std::sync::Barrier;
use std::thread;

use clu_driver::{BuildStatus, ErrorKind, KernelInfo, ParameterInfo, ParameterKind, ProgramInfo};
use clu_testing::fake::Fake;
use clu_testing::{Driver, device, skip};

use crate::{assert_says, built, context, program};

static IDLE: ProgramInfo = ProgramInfo::new(
    "idle.cl",
    b"kernel void idle(int n) {}",
    const {
        &[KernelInfo::new(
            "idle",
            const {
                &[ParameterInfo::new(
                    "n",
                    ParameterKind::Value,
                    "int",
                    "int",
                    4,
                )]
            },
        )]
    },
);

#[test]
fn sixteen_threads_cause_one_build_and_the_context_frees_it() {
    let fake = Fake::new(&[]);
    fake.run(|| {
        let context = context();
        assert_eq!(fake.calls("clBuildProgram"), 0);
        let start = Barrier::new(16);
        thread::scope(|scope| {
            for _ in 0..16 {
                scope.spawn(|| {
                    start.wait();
                    let program = built(&context, &IDLE).unwrap();
                    program.kernel(0).unwrap().lease().unwrap();
                });
            }
        });
        assert_eq!(fake.calls("clBuildProgram"), 1);

        let clone = context.clone();
        drop(context);
        assert_eq!(fake.calls("clReleaseProgram"), 0);
        drop(clone);
        assert_eq!(fake.calls("clReleaseProgram"), 1);
        assert_eq!(fake.calls("clReleaseKernel"), fake.calls("clCreateKernel"));
        assert_eq!(fake.calls("clReleaseContext"), 1);
    });
}

#[test]
fn a_failed_build_is_remembered_with_device_options_and_log() {
    let fake = Fake::new(&[]);
    fake.run(|| {
        let context = context().with_build_options("-D UNUSED=1");
        let program = program("kernel void k() { nope = 1; }", vec![]);
        let first = context.build(program).unwrap_err();
        assert_eq!(first.kind(), ErrorKind::Build);
        assert_eq!(first.code_name(), Some("CL_BUILD_PROGRAM_FAILURE"));
        assert_says(
            &first,
            &[
                &device().name,
                "-D UNUSED=1",
                "main.cl:1:19: error:",
                "nope",
            ],
        );

        let second = context.build(program).unwrap_err();
        assert_eq!(second.to_string(), first.to_string());
        let info = context.build_info(program, &context.devices()[0]).unwrap();
        assert_eq!(info.status(), BuildStatus::Failed);
        assert_eq!(fake.calls("clBuildProgram"), 1);
        assert_eq!(fake.calls("clReleaseProgram"), 1);
    });
}

#[test]
fn bad_options_are_errors() {
    let context = context();
    let error = context
        .with_build_options("-D A\0")
        .build(&IDLE)
        .unwrap_err();
    assert_eq!(error.kind(), ErrorKind::InvalidArgument);
    let error = context
        .with_build_options("-no-such-option")
        .build(&IDLE)
        .unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Build);
    assert_says(error, &["-no-such-option"]);
}

#[test]
fn a_language_version_that_the_device_lacks_is_named() {
    if device().driver != Driver::Oclgrind {
        return skip("the device has OpenCL C 3.0");
    }
    static NEWER: ProgramInfo =
        ProgramInfo::new("newer.cl", b"kernel void k() {}", &[]).with_standard("CL3.0");
    let error = context().build(&NEWER).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Unsupported, "{error}");
    assert_says(error, &["`newer.cl`", "lacks OpenCL C 3.0"]);
}
