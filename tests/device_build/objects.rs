//! Kernel objects and their limits.

use std::collections::HashSet;

use clu_driver::{ErrorKind, KernelInfo, ParameterInfo, ParameterKind, ProgramInfo};
use clu_testing::fake::Fake;

use crate::{assert_says, built, context, program};

static PROGRAM: ProgramInfo = ProgramInfo::new(
    "limits.cl",
    b"#ifndef WIDTH
      #define WIDTH 4
      #endif
      __attribute__((reqd_work_group_size(WIDTH, 2, 1))) kernel void tiled(global int *out) {
          local int tile[256];
          tile[get_local_id(0)] = out[0];
          barrier(CLK_LOCAL_MEM_FENCE);
          out[get_global_id(0)] = tile[out[1]];
      }
      kernel void normalize(int step) {}",
    const {
        &[
            KernelInfo::new(
                "tiled",
                const {
                    &[ParameterInfo::new(
                        "out",
                        ParameterKind::Buffer,
                        "int",
                        "int",
                        4,
                    )]
                },
            )
            .with_required_work_group_size([4, 2, 1]),
            KernelInfo::new(
                "normalize",
                const {
                    &[ParameterInfo::new(
                        "step",
                        ParameterKind::Value,
                        "int",
                        "int",
                        4,
                    )]
                },
            ),
        ]
    },
);

#[test]
fn the_required_work_group_size_is_the_built_kernels_own() {
    let context = context().with_build_options("-D WIDTH=8");
    let built = built(&context, &PROGRAM).unwrap();
    let required = |index| built.kernel(index).unwrap().required_work_group_size();
    assert_eq!((required(0), required(1)), (Some([8, 2, 1]), None));
}

#[test]
fn local_memory_is_compared_with_the_devices_limit() {
    let context = context();
    let kernel = built(&context, &PROGRAM).unwrap().kernel(0).unwrap();
    assert!(kernel.local_memory() >= 1024, "{}", kernel.local_memory());
    let limit = context.devices()[0].local_memory();
    let room = limit - kernel.local_memory();
    kernel.check_local_memory(room).unwrap();
    assert!(kernel.check_local_memory(u64::MAX).is_err());
    let error = kernel.check_local_memory(room + 1).unwrap_err();
    assert_eq!(error.kernel(), Some("tiled"));
    assert_says(
        error,
        &[
            &format!("needs {} bytes", limit + 1),
            &format!("has {limit}"),
        ],
    );
}

#[test]
fn kernel_objects_are_reused_and_never_shared() {
    let fake = Fake::new(&[]);
    fake.run(|| {
        let context = context();
        let built = built(&context, &PROGRAM).unwrap();
        // PoCL renames this kernel and its parameter.
        let kernel = built.kernel(1).unwrap();
        let created = fake.calls("clCreateKernel");
        let first = kernel.lease().unwrap().as_raw();
        assert!((0..100).all(|_| kernel.lease().unwrap().as_raw() == first));
        assert_eq!(fake.calls("clCreateKernel"), created);

        for _ in 0..2 {
            let held: Vec<_> = (0..40).map(|_| kernel.lease().unwrap()).collect();
            let distinct: HashSet<_> = held.iter().map(|lease| lease.as_raw()).collect();
            assert_eq!(distinct.len(), 40);
            assert_eq!(fake.calls("clCreateKernel"), created + 39);
        }
        assert_eq!(
            built.kernel(2).unwrap_err().kind(),
            ErrorKind::InvalidArgument
        );
    });
}

#[test]
fn a_kernel_that_cannot_be_linked_is_not_blamed_on_an_if() {
    let source = "int undefined(void);\nkernel void k() { printf(\"%d\", undefined()); }";
    let (context, program) = (context(), program(source, vec![KernelInfo::new("k", &[])]));
    // Oclgrind links each kernel when it is created; other drivers fail the build.
    let error = built(&context, program)
        .and_then(|built| built.kernel(0))
        .unwrap_err();
    match error.kind() {
        ErrorKind::MissingKernel => assert_says(error, &["calls a function"]),
        _ => assert_says(error, &["cannot build", "undefined"]),
    }
}
