//! Finds, in the text alone, where a device might meet a pragma or a macro of a contract.

use std::collections::BTreeSet;

use memchr::memmem;
use rustc_hash::{FxHashMap, FxHashSet};

use super::wrappers::Wrappers;
use crate::preprocess::Preprocessor;
use crate::source::file::SourceFile;
use crate::source::trace::Place;
use crate::text::lexer::{is_name_byte, word_at};
use crate::text::outline::DirectiveKind;
use crate::text::symbol::Symbol;

/// The branches that together give a pragma: its own, and those of the macros that make it.
pub(crate) type Route = BTreeSet<Place>;

/// Routes through macros multiply. Past this many, each further branch is a route of its own.
const MOST_ROUTES: usize = 1024;

/// The branches, read or not, in which something that matters to a contract stands.
#[derive(Default)]
pub(crate) struct Sites {
    /// Of `#define` and `#undef`, by macro.
    pub macros: FxHashMap<Symbol, BTreeSet<Place>>,
    /// Of `clu kernel`, and of macros that give it, by the kernel; `None` where it is not written out.
    pub pragmas: FxHashMap<Option<Symbol>, BTreeSet<Route>>,
}

impl Sites {
    pub fn find(input: &mut Preprocessor) -> Self {
        let mut sites = Self::default();
        let files = input.files.all[input.files.main..].to_vec();
        let places: Vec<Vec<Place>> = files.iter().map(|file| places(file)).collect();
        let mut wrappers = Wrappers::default();
        for (file, places) in files.iter().zip(&places) {
            for (directive, place) in file.outline.directives.iter().zip(places) {
                if matches!(directive.kind, DirectiveKind::Define | DirectiveKind::Undef) {
                    let name = file.macro_name(directive, &mut input.names);
                    sites.macros.entry(name).or_default().insert(*place);
                    let line = &file.text()[directive.operands()];
                    wrappers.note(word_at(line, 0), *place, line);
                }
            }
        }
        // The words that make a pragma: `clu` itself, then each macro that has such a word in it.
        let mut waiting = vec![(b"clu".as_slice(), Route::new())];
        let mut seen = FxHashSet::default();
        while let Some((word, before)) = waiting.pop() {
            for (file, places) in files.iter().zip(&places) {
                let (text, directives) = (file.text(), &file.outline.directives);
                let mut searched = 0;
                for offset in memmem::find_iter(text, word) {
                    if word_at(text, offset) != word || offset > 0 && is_name_byte(text[offset - 1])
                    {
                        continue;
                    }
                    let next = directives.partition_point(|it| (it.end as usize) < offset);
                    let directive = directives
                        .get(next)
                        .filter(|it| it.start as usize <= offset);
                    let named = kernels_after(&text[offset + word.len()..]);
                    let mut route = before.clone();
                    let mut kernels = vec![None];
                    match directive.map(|it| (it.kind, word_at(text, it.operand as usize))) {
                        // One definition of a macro does not lead through another.
                        Some((DirectiveKind::Define, maker)) if maker == word => route.clear(),
                        // The macro's argument may hold the rest, so `kernel` need not follow.
                        Some((DirectiveKind::Define, maker)) => {
                            let mut onward = Route::new();
                            if seen.len() < MOST_ROUTES {
                                onward.extend(before.iter().chain([&places[next]]));
                            }
                            if seen.insert((maker, onward.clone())) {
                                waiting.push((maker, onward));
                            }
                        }
                        _ if word == b"clu" && named.is_none() => continue,
                        Some((DirectiveKind::Pragma, _)) => {
                            if let Some(named) = named.filter(|it| !it.is_empty()) {
                                let symbols = named.iter().map(|it| input.names.intern(it));
                                kernels = symbols.map(Some).collect();
                            }
                        }
                        _ => {}
                    }
                    route.insert(places[next]);
                    let after_last = next.checked_sub(1).map_or(0, |it| directives[it].end);
                    let start = directive.map_or(after_last, |it| it.start) as usize;
                    let around = wrappers.open_after(&text[searched.max(start)..offset]);
                    searched = offset;
                    for kernel in kernels {
                        let routes = sites.pragmas.entry(kernel).or_default();
                        routes.insert(route.clone());
                        routes.extend(around.iter().map(|it| &route | &Route::from([*it])));
                    }
                }
            }
        }
        sites
    }
}

/// The names after `kernel`, if `text` may start with that. There are none if a comment hides them.
fn kernels_after(text: &[u8]) -> Option<Vec<&[u8]>> {
    let text = text.trim_ascii_start();
    if text.starts_with(b"/*") {
        return Some(Vec::new());
    }
    let rest = text.strip_prefix(b"kernel")?;
    let is_listed = |byte: &u8| is_name_byte(*byte) || b", \t".contains(byte);
    Some(match rest.iter().position(|byte| !is_listed(byte)) {
        Some(end) if rest[end] == b':' => {
            let names = rest[..end].split(|byte| *byte == b',');
            names.map(<[u8]>::trim_ascii).collect()
        }
        _ => Vec::new(),
    })
}

/// The branch of the text before each directive, and of that after the last.
fn places(file: &SourceFile) -> Vec<Place> {
    let mut open = Vec::new();
    let mut places = vec![(file.id, None)];
    for (index, directive) in file.outline.directives.iter().enumerate() {
        if directive.kind.continues_group() || directive.kind == DirectiveKind::Endif {
            open.pop();
        }
        if directive.kind.continues_group() || directive.kind.opens_group() {
            open.push(index);
        }
        places.push((file.id, open.last().copied()));
    }
    places
}
