//! The verdicts that a build hands to the cache.

use clu_driver::{KernelInfo, ParameterInfo, ParameterKind, Verdict};

use crate::{built, context, program};

#[test]
fn findings_hold_a_verdict_for_each_kernel() {
    let x = ParameterInfo::new("x", ParameterKind::Value, "int", "int", 4);
    let kernel = |name| KernelInfo::owned(name, vec![x.clone()], vec![]);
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
