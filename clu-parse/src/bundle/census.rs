//! Facts about all the text that a device could read, whether or not generation did.

use rustc_hash::FxHashMap;

use crate::preprocess::{Preprocessor, literal_header};
use crate::source::file::FileId;
use crate::source::search::{Found, Request};
use crate::source::trace::Outcome;
use crate::text::outline::DirectiveKind;
use crate::text::symbol::Symbol;

pub(crate) struct Census {
    /// How many `#define` and `#undef` lines name each macro, options included.
    settings: FxHashMap<Symbol, usize>,
    /// What each macro-computed include gave, by file and offset; `None` if it gave several files.
    pub(super) computed: FxHashMap<(FileId, u32), Option<Found>>,
}

impl Census {
    /// Loads every file that a literal `#include` in any branch names.
    pub fn take(input: &mut Preprocessor) -> Self {
        let mut settings = FxHashMap::default();
        // The first file holds the language's own macros, which every device has once.
        let mut id = 1;
        while let Some(file) = input.files.all.get(id).cloned() {
            for directive in &file.outline.directives {
                if matches!(directive.kind, DirectiveKind::Define | DirectiveKind::Undef) {
                    *settings
                        .entry(file.macro_name(directive, &mut input.names))
                        .or_default() += 1;
                } else if directive.kind == DirectiveKind::Include
                    && let Some(header) = literal_header(&file, directive)
                {
                    // A file that cannot be had is the bundler's to report.
                    drop(input.files.search(
                        &Request {
                            header,
                            includer: id,
                            resume_at: None,
                        },
                        &mut input.names,
                    ));
                }
            }
            id += 1;
        }

        let mut computed = FxHashMap::default();
        for (position, outcome) in &input.trace.outcomes {
            if let Outcome::Included(found, _) = outcome {
                let (inclusion, offset) = input.trace.locate(*position);
                let known = computed
                    .entry((inclusion.file.id, offset as u32))
                    .or_insert(Some(*found));
                *known = known.filter(|known| known == found);
            }
        }
        Self { settings, computed }
    }

    pub fn times_set(&self, name: Symbol) -> usize {
        self.settings.get(&name).copied().unwrap_or(0)
    }
}
