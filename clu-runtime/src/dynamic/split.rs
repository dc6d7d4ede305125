//! Splitting a program whose wrappers were generated without that option.

use crate::{KernelInfo, ProgramInfo, Queue};

impl Queue {
    /// The same queue, except that each kernel of `program` builds only itself and what it calls,
    /// as if it had been generated with `split`. It reads the source, so keep the result.
    ///
    /// It needs the feature `dynamic`.
    #[must_use]
    pub fn with_split(&self, program: &'static ProgramInfo) -> Self {
        let split = |it: &ProgramInfo| {
            let kernels = Vec::from_iter(it.kernels().iter().map(KernelInfo::name));
            clu_codegen::split_source(it.source(), &kernels, it.standard(), it.options())
        };
        // SAFETY: that is how generation splits a source.
        self.with_programs_of(unsafe { self.context().with_split(program, split) })
    }
}
