//! The driver's argument info against metadata that is wrong in one way at a time.

use clu_driver::ParameterKind::{Buffer, Image, Local, Pipe, Value};
use clu_driver::{
    Access, AddressSpace, ErrorKind, KernelInfo, ParameterInfo, ParameterKind, Verdict,
};
use clu_testing::fake::{Fake, Quirk};
use clu_testing::{Feature, device_with};

use crate::{assert_says, built, context, program};

fn x(kind: ParameterKind, type_name: &str) -> ParameterInfo {
    ParameterInfo::owned("x", kind, type_name, type_name, 0)
}

/// Compiles a kernel for each declaration. It must differ from the metadata as the text says, or
/// agree if there is none.
#[track_caller]
fn compare(options: &str, table: &[(&str, ParameterInfo, &str)]) {
    let mut source = String::from("typedef float real;\n");
    let mut kernels = Vec::new();
    for (index, (declaration, generated, _)) in table.iter().enumerate() {
        source += &format!("kernel void k{index}({declaration}) {{}}\n");
        kernels.push(KernelInfo::owned(
            format!("k{index}"),
            vec![generated.clone()],
            vec![],
        ));
    }
    let context = context().with_build_options(options);
    let built = built(&context, program(&source, kernels)).unwrap();
    for (index, (declaration, _, difference)) in table.iter().enumerate() {
        match built.kernel(index) {
            Ok(_) => assert_eq!(*difference, "", "`{declaration}` passed"),
            Err(error) => {
                assert!(!difference.is_empty(), "`{declaration}`: {error}");
                assert_eq!(error.kind(), ErrorKind::InterfaceMismatch);
                assert_eq!(error.kernel(), Some(&*format!("k{index}")));
                assert_says(error, &[difference, "likely cause"]);
            }
        }
    }
}

#[test]
fn each_kind_of_difference_is_a_fault_of_that_kernel_alone() {
    let floats = || x(Buffer, "float");
    let constants = || floats().with_address_space(AddressSpace::Constant);
    #[rustfmt::skip]
    compare("", &[
        ("global float *x", floats(), ""),
        ("global real *x", ParameterInfo::new("x", Buffer, "float", "real", 4), ""),
        ("constant float *x", constants(), ""),
        ("constant const float *x", constants().with_const(), ""),
        ("local volatile float *restrict x", x(Local, "float").with_volatile().with_restrict(), ""),
        ("const unsigned int x", x(Value, "uint"), ""),
        ("signed char x", x(Value, "char"), ""),
        ("int x, int y", x(Value, "int"), "generated with 1 parameter, but this device compiled 2"),
        ("int y", x(Value, "int"), "`x`: generated as parameter 1, but this device compiled `y` there"),
        ("global float *x", x(Buffer, "double"), "`x`: generated for double, but this device compiled float"),
        ("float4 x", x(Value, "float3"), "for float3, but this device compiled float4"),
        ("local float *x", floats(), "for global memory, but this device compiled local memory"),
        ("global float *x", constants(), "for constant memory, but this device compiled global"),
        ("global float *x", x(Value, "float"), "for a value, but this device compiled global"),
        ("global float *x", floats().with_const(), "with `const`, but this device compiled it without"),
        ("global volatile float *x", floats(), "without `volatile`"),
        ("global float *restrict x", floats(), ""),
    ]);
}

#[test]
fn images_are_compared_by_type_and_access() {
    let Some(_) = device_with(&[Feature::Images]) else {
        return;
    };
    let image = || x(Image, "image2d_t").with_access(Access::ReadOnly);
    #[rustfmt::skip]
    compare("", &[
        ("image2d_t x", image(), ""),
        ("image3d_t x", image(), "for image2d_t, but this device compiled image3d_t"),
        ("write_only image2d_t x", image(), "as read_only, but this device compiled it as write_only"),
        ("image2d_t x", x(Buffer, "float"), "for float, but this device compiled image2d_t"),
    ]);
}

#[test]
fn pipes_are_compared_by_packet_and_access() {
    let Some(_) = device_with(&[Feature::Pipes]) else {
        return;
    };
    let pipe = || x(Pipe, "int").with_access(Access::ReadOnly);
    #[rustfmt::skip]
    compare("-cl-std=CL2.0", &[
        ("read_only pipe int x", pipe(), ""),
        ("read_only pipe int4 x", pipe(), "for int, but this device compiled int4"),
        ("write_only pipe int x", pipe(), "it as write_only"),
        ("global int *x", pipe(), "with `pipe`"),
    ]);
}

#[test]
fn without_argument_info_only_the_count_is_compared() {
    let fake = Fake::new(&[Quirk::NoArgumentInfo]);
    fake.run(|| {
        let int = || x(Value, "int");
        compare(
            "",
            &[
                ("float y", int(), ""),
                ("int x, int y", int(), "compiled 2"),
            ],
        );
        assert!(fake.calls("clGetKernelArgInfo") > 0);
    });
}

#[test]
fn findings_hold_a_verdict_for_each_kernel() {
    let kernel = |name| KernelInfo::owned(name, vec![x(Value, "int")], vec![]);
    let source = "kernel void same(int x) {}\nkernel void other(float x) {}";
    let program = program(source, ["same", "gone", "other"].map(kernel).into());
    let context = context();
    let built = built(&context, program).unwrap();
    let mismatch = Verdict::Mismatch(built.kernel(2).unwrap_err().summary());
    assert_eq!(
        built.findings().unwrap().verdicts,
        [Verdict::Usable, Verdict::Absent, mismatch]
    );
    assert_eq!(built.kernel(2).unwrap_err().parameter(), Some("x"));
}
