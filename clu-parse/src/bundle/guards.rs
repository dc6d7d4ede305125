//! How a file protects itself against being read twice.

use super::Bundler;
use crate::source::file::FileId;
use crate::text::outline::DirectiveKind;

#[derive(Clone, Copy, Default)]
pub(super) struct Protection {
    /// It has a `#pragma once`, perhaps in a conditional.
    pub has_once: bool,
    /// It has `_Pragma("once")` instead.
    pub is_once_by_operator: bool,
    /// It has an include guard whose macro nothing else sets.
    pub has_guard: bool,
    /// Once a device has started on it, including it again does nothing.
    pub is_read_once: bool,
}

/// The guard that takes the place of a file's `#pragma once`.
pub(super) fn once_macro(file: FileId) -> String {
    format!("clu_once_{file}")
}

impl Bundler<'_, '_> {
    pub(super) fn protection(&mut self, id: FileId) -> Protection {
        if let Some(known) = self.protections.get(&id) {
            return *known;
        }
        let file = self.input.files.all[id].clone();
        let mut protection = Protection::default();
        let (mut depth, mut has_included) = (0, false);
        for directive in &file.outline.directives {
            let mut protects = false;
            match directive.kind {
                kind if kind.opens_group() => depth += 1,
                kind if kind.is_include() => has_included = true,
                DirectiveKind::Endif => depth -= 1,
                DirectiveKind::Pragma if directive.is_once(file.text()) => {
                    protection.has_once = true;
                    protects = depth == 0;
                }
                DirectiveKind::Define if depth == 1 && !has_included && !protection.has_guard => {
                    let name = file.macro_name(directive, &mut self.input.names);
                    protects = file.guard.is_some_and(|guard| guard.name == name)
                        && self.census.times_set(name) == 1;
                    protection.has_guard = protects;
                }
                _ => {}
            }
            protection.is_read_once |= protects && !has_included;
        }
        if !protection.has_once && self.input.once.contains(&id) {
            protection = Protection {
                has_once: true,
                is_once_by_operator: true,
                is_read_once: true,
                ..protection
            };
        }
        self.protections.insert(id, protection);
        protection
    }
}
