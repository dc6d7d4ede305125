//! Finds the macros that take the words of a pragma as an argument. Each could drop or change it.

use std::collections::BTreeSet;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::source::trace::Place;
use crate::text::lexer::is_name_byte;

#[derive(Default)]
pub(super) struct Wrappers<'a> {
    /// The branch and the text of each `#define` and `#undef`, by macro.
    lines: FxHashMap<&'a [u8], Vec<(Place, &'a [u8])>>,
    /// The answers of [`Self::reach`].
    reached: FxHashMap<&'a [u8], BTreeSet<Place>>,
}

impl<'a> Wrappers<'a> {
    pub fn note(&mut self, name: &'a [u8], place: Place, line: &'a [u8]) {
        self.lines.entry(name).or_default().push((place, line));
    }

    /// The branches that decide on the macros whose calls are still open at the end of `text`.
    pub fn open_after(&mut self, text: &'a [u8]) -> BTreeSet<Place> {
        let mut open = Vec::new();
        for piece in text.split_inclusive(|byte| b"()".contains(byte)) {
            if let Some(before) = piece.strip_suffix(b"(") {
                open.push(words(before.trim_ascii_end()).next_back());
            } else if piece.ends_with(b")") {
                open.pop();
            }
        }
        let mut places = BTreeSet::new();
        for name in open.into_iter().flatten() {
            places.extend(self.reach(name));
        }
        places
    }

    /// The branches that set this macro, or any that its definitions name in turn.
    fn reach(&mut self, name: &'a [u8]) -> &BTreeSet<Place> {
        self.reached.entry(name).or_insert_with(|| {
            let (mut places, mut seen) = (BTreeSet::new(), FxHashSet::default());
            let mut waiting = vec![name];
            while let Some(name) = waiting.pop() {
                for (place, line) in self.lines.get(name).into_iter().flatten() {
                    places.insert(*place);
                    waiting.extend(words(line).filter(|word| seen.insert(*word)));
                }
            }
            places
        })
    }
}

fn words(text: &[u8]) -> impl DoubleEndedIterator<Item = &[u8]> {
    text.split(|byte| byte.is_ascii() && !is_name_byte(*byte))
}
