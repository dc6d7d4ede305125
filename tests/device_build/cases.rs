//! No false alarm on any of the sample inputs.

use clu_codegen::check::KernelStatus;
use clu_codegen::{Style, render};
use clu_testing::{Case, Driver, Feature, Scratch, device};

use crate::{assert_says, context};

#[test]
fn every_kernel_of_every_case_is_confirmed() {
    let context = context();
    let check = |case: &Case| {
        let report = case.builder().parse().unwrap().check(&context).remove(0);
        let shown = render(&report.diagnostics, Style::Plain);
        (report, shown)
    };
    let scratch = Scratch::new();
    for mut case in clu_testing::cases() {
        if device().driver == Driver::Nvidia && case.name == "args-images-samplers" {
            // Its compiler misses an image's access in a typedef, so the copy spells that out.
            assert_says(check(&case).1, &["Invalid image type"]);
            let source = std::fs::read_to_string(case.dir.join(&case.file)).unwrap();
            let spelled = source.replace("canvas_t dst", "write_only image2d_t dst");
            scratch.write(&case.file, spelled);
            case.dir = scratch.path().into();
        }
        if !device().has(Feature::Fp64) && case.name == "preproc-device-macros" {
            // Generation assumes doubles, so here the alarm is a true one.
            assert_says(check(&case).1, &["answers `#ifdef cl_khr_fp64`"]);
            continue;
        }
        let (report, shown) = check(&case);
        assert!(report.passed(), "{}:\n{shown}", case.name);
        let kernels = report.kernels.iter();
        let confirmed = kernels.filter(|(_, status)| *status == KernelStatus::Confirmed);
        let expected = case.expected["kernels"].as_array().unwrap();
        assert_eq!(confirmed.count(), expected.len(), "{}", case.name);
    }
}
