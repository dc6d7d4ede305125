//! Queues that build a file with settings or source of their own.

use crate::{ProgramInfo, Queue, Result, Settings, Source, invalid, sys};

/// # Settings and source at run time
impl Queue {
    /// The same queue, except that it builds one file with these settings and flags. Each
    /// combination is built when it is first used, and then kept.
    ///
    /// The settings win over a `-D` among the build options. A value that the file does not list
    /// is an error at the launch.
    ///
    /// ```text
    /// let tuned = queue.with_settings(MatmulSettings { tile: 16, ..Default::default() });
    /// Multiply { n, a: &a, b: &b, c: &mut c }.run(&tuned)?;
    /// ```
    #[must_use]
    pub fn with_settings<S: Settings>(&self, settings: S) -> Self {
        match self
            .context
            .with_values(S::PROGRAM, settings.to_values().as_ref())
        {
            (context, true) => self.with_kept_programs_of(context),
            (context, false) => self.with_programs_of(context),
        }
    }

    /// The settings and flags that it builds a file with: those of
    /// [`with_settings`](Self::with_settings), else of the build options, else the defaults.
    ///
    /// # Errors
    ///
    /// One has a value that the file does not list, or that its field cannot hold.
    pub fn settings<S: Settings>(&self) -> Result<S> {
        S::from_values(&self.context.choice_values(S::PROGRAM)?).ok_or_else(|| {
            let message = format!(
                "a setting of `{}` has a value that its field cannot hold",
                S::PROGRAM.name()
            );
            invalid(sys::CL_INVALID_BUILD_OPTIONS, message)
        })
    }

    /// The same queue, except that it builds `program` with `source`, in place of any from an
    /// earlier call. The same source is built once; [`Context::release`](crate::Context::release)
    /// lets that build go.
    ///
    /// Nobody has vouched for such a build, so its kernels run only through `launch`.
    #[must_use]
    pub fn with_source(&self, program: &'static ProgramInfo, source: Source) -> Self {
        self.with_programs_of(self.context.with_source(program, source))
    }
}
