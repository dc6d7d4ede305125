//! Contexts that build one file with settings or source of their own.

use std::ptr;
use std::sync::{Arc, OnceLock};

use crate::{Context, ProgramInfo, Source};

/// So many choices of settings find their context again without a lock or an allocation.
const REMEMBERED: usize = 16;

/// What a context adds to one file.
#[derive(Clone)]
pub(crate) struct Tailoring {
    file: usize,
    /// For each choice, its integer if the settings have one.
    pub settings: Vec<Option<i64>>,
    pub source: Source,
    /// What stands in for the source of a file that was not split at generation.
    pub split_source: Option<Arc<[u8]>>,
}

/// The contexts that were made of one by `with_settings`. It keeps them as long as it lives.
#[derive(Default)]
pub(crate) struct Offspring([OnceLock<Context>; REMEMBERED]);

/// What all variants of a file, and nothing else, have in common.
pub(crate) fn file_of(program: &ProgramInfo) -> usize {
    ptr::from_ref(program.variants().first().unwrap_or(program)).addr()
}

/// The settings and flags of one file. Generated code implements it for `KSettings`.
pub trait Settings: Sized {
    /// The file.
    const PROGRAM: &'static ProgramInfo;

    /// The integer of each of the file's choices, or `None` to leave it to the build options.
    fn to_values(&self) -> impl AsRef<[Option<i64>]>;

    /// The settings with these integers, if its fields can hold them.
    fn from_values(values: &[Option<i64>]) -> Option<Self>;
}

impl Context {
    /// A context with the same devices, buffers and options that builds one file with `settings`.
    /// They win over a `-D` among the options. A value that the file does not list is an error when
    /// the file is first used.
    #[must_use]
    pub fn with_settings<S: Settings>(&self, settings: S) -> Self {
        self.with_values(S::PROGRAM, settings.to_values().as_ref())
            .0
    }

    /// Also tells whether this context keeps the other's programs as long as it lives.
    #[doc(hidden)]
    pub fn with_values(
        &self,
        program: &'static ProgramInfo,
        values: &[Option<i64>],
    ) -> (Self, bool) {
        let make = || self.with_values_once(program, values);
        // Only the first step is remembered, so that a chain of calls holds no chain of contexts.
        if self.tailoring(program).is_none() {
            let is_it = |it: &&Self| {
                it.tailoring(program)
                    .is_some_and(|it| it.settings == values)
            };
            let mut offspring = self.offspring().0.iter().map(|slot| slot.get_or_init(make));
            if let Some(known) = offspring.find(is_it) {
                return (known.clone(), true);
            }
        }
        (make(), false)
    }

    /// The same, without taking one of the places that this context remembers.
    #[doc(hidden)]
    #[must_use]
    pub fn with_values_once(&self, program: &'static ProgramInfo, values: &[Option<i64>]) -> Self {
        self.tailored(program, |it| it.settings = values.to_vec())
    }

    /// A context with the same devices, buffers, options and settings that builds `program` with
    /// `source`, in place of any from an earlier call.
    ///
    /// The build is kept as those of [`with_build_options`](Self::with_build_options) are, until
    /// [`release`](Self::release) is called.
    #[must_use]
    pub fn with_source(&self, program: &'static ProgramInfo, source: Source) -> Self {
        self.tailored(program, |it| it.source = source)
    }

    /// A context that builds the file of `program` from what `split` makes of it, if anything.
    ///
    /// # Safety
    ///
    /// That must be the source of the program that `split` is given, with nothing changed but its
    /// division into parts.
    #[doc(hidden)]
    #[must_use]
    pub unsafe fn with_split(
        &self,
        program: &'static ProgramInfo,
        split: impl FnOnce(&ProgramInfo) -> Option<Vec<u8>>,
    ) -> Self {
        // Anyone can write a `ProgramInfo` that lists another's variants, and so stands for its file.
        let source = split(program.variants().first().unwrap_or(program));
        self.tailored(program, |it| it.split_source = source.map(Arc::from))
    }

    /// Stops keeping the builds of `program`, in any variant, with this context's options, settings
    /// and source. They are freed with the last context that has used them, which its queues and buffers hold.
    pub fn release(&self, program: &'static ProgramInfo) {
        self.shelf().release(self, program);
    }

    #[inline]
    pub(crate) fn tailoring(&self, program: &ProgramInfo) -> Option<&Tailoring> {
        let file = file_of(program);
        self.tailorings().iter().find(|it| it.file == file)
    }

    fn tailored(&self, program: &ProgramInfo, change: impl FnOnce(&mut Tailoring)) -> Self {
        let mut own = self
            .tailoring(program)
            .cloned()
            .unwrap_or_else(|| Tailoring {
                file: file_of(program),
                settings: Vec::new(),
                source: Source::new(),
                split_source: None,
            });
        change(&mut own);
        let others = self.tailorings().iter().filter(|it| it.file != own.file);
        let mut all: Vec<_> = others.cloned().collect();
        all.push(own);
        self.with_tailorings(all)
    }
}
