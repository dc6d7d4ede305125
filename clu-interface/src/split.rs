//! The table that starts a split bundle, whose functions stand under conditions on one macro.
//!
//! ```text
//! // clu split 5f1c0e9a77b2d340 1 2 2 | ## include helper scale
//! ```
//!
//! It has the [id](source_id) of the plain bundle, the part of each kernel, and the words by which
//! text that generation has not seen could reach what a part leaves out.

use std::fmt;

/// The macro that picks a part. Without it, or with 0, all of the file is built.
pub const PART_MACRO: &str = "clu_part";

const HEAD: &str = "// clu split ";

/// How a bundle is split. It displays as the bundle's first line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SplitTable<'a> {
    /// The id of the bundle before it was split.
    pub id: u64,
    /// For each kernel, in order, the number of its part, from 1.
    pub parts: Vec<usize>,
    /// A build whose options or added source have one of these is not split.
    pub words: Vec<&'a str>,
}

impl<'a> SplitTable<'a> {
    /// The table of `source`, if it is split.
    pub fn read(source: &'a [u8]) -> Option<Self> {
        let rest = source.strip_prefix(HEAD.as_bytes())?;
        let line = str::from_utf8(rest.split(|&byte| byte == b'\n').next()?).ok()?;
        let (numbers, words) = line.split_once(" | ")?;
        let (id, parts) = numbers.split_once(' ')?;
        let parts = parts.split(' ').map(|it| it.parse().ok());
        Some(Self {
            id: u64::from_str_radix(id, 16).ok()?,
            parts: parts.collect::<Option<_>>()?,
            words: words.split_whitespace().collect(),
        })
    }

    /// Whether `text` has none of the words, so that it can be built with any part.
    pub fn admits(&self, text: &str) -> bool {
        let is_in_name = |c: char| c.is_ascii_alphanumeric() || c == '_';
        let mentions = |word: &&str| {
            text.match_indices(word).any(|(at, _)| {
                let (before, after) = (&text[..at], &text[at + word.len()..]);
                let is_inside = before.ends_with(is_in_name) && !before.ends_with("-D");
                !word.starts_with(is_in_name) || !(is_inside || after.starts_with(is_in_name))
            })
        };
        text.is_empty() || !self.words.iter().any(mentions)
    }
}

impl fmt::Display for SplitTable<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{HEAD}{:016x}", self.id)?;
        self.parts.iter().try_for_each(|it| write!(f, " {it}"))?;
        writeln!(f, " | {}", self.words.join(" "))
    }
}

/// A hash of a bundle that stays the same when it is split: FNV-1a of the plain one.
pub fn source_id(source: &[u8]) -> u64 {
    let step = |hash: u64, byte: &u8| (hash ^ u64::from(*byte)).wrapping_mul(0x100_0000_01b3);
    let plain = || source.iter().fold(0xcbf2_9ce4_8422_2325, step);
    SplitTable::read(source).map_or_else(plain, |table| table.id)
}
