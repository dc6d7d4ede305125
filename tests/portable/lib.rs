//! Generated code of every kind, with none of the tools that the tests depend on.

pub mod mirrors {
    clu::include_kernels!(
        "../rust_wrappers/kernels/mirrors.cl",
        extension("cl_khr_fp16")
    );
}

pub mod parameters {
    clu::include_kernels!("../rust_wrappers/kernels/parameters.cl", standard("CL2.0"));
}

pub mod choices {
    clu::include_kernels!("../rust_wrappers/kernels/choices.cl", unsafe(contracts));
}

pub mod generics {
    clu::include_kernels!("../device_generics/kernels/steps.cl", unsafe(contracts));
}

pub mod contracts {
    clu::include_kernels!("../device_generics/kernels/vouched.cl", unsafe(contracts));
}
