//! No false alarm on any of the sample inputs.

use clu_codegen::check::KernelStatus;
use clu_codegen::{Style, render};

use crate::context;

#[test]
fn every_kernel_of_every_case_is_confirmed() {
    let context = context();
    for case in clu_testing::cases() {
        let report = case.builder().parse().unwrap().check(&context).remove(0);
        let shown = render(&report.diagnostics, Style::Plain);
        assert!(report.passed(), "{}:\n{shown}", case.name);
        let kernels = report.kernels.iter();
        let confirmed = kernels.filter(|(_, status)| *status == KernelStatus::Confirmed);
        let expected = case.expected["kernels"].as_array().unwrap();
        assert_eq!(confirmed.count(), expected.len(), "{}", case.name);
    }
}
