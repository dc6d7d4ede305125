//! Bounds that keep time, memory and stack small on any input.

pub(crate) const MIB: usize = 1 << 20;

pub(crate) const FILE_BYTES: usize = 32 * MIB;
pub(crate) const BUNDLE_BYTES: usize = 64 * MIB;
/// Of the appended checks, which come on top of that.
pub(crate) const CHECK_BYTES: usize = 128 * MIB;
pub(crate) const INCLUDE_DEPTH: usize = 200;
/// Of brackets, expressions, types and macro calls.
pub(crate) const NESTING: usize = 256;
pub(crate) const EXPANDED_TOKENS: usize = 50_000_000;
/// Of one macro, while looking for its value. All of them together get `EXPANDED_TOKENS` again.
pub(crate) const CONSTANT_TOKENS: usize = 100_000;
/// Of one declaration, without its body or initializer list.
pub(crate) const DECLARATION_TOKENS: usize = 8_000_000;
/// Of macros, types, members, constants, variables, kernels and their parameters together.
pub(crate) const DECLARED_NAMES: usize = 1_000_000;
/// How much text is searched for doc comments. Many declarations can share one long comment.
pub(crate) const COMMENT_BYTES: usize = 64 * MIB;
/// The largest object that a 64-bit compiler lays out, since it counts in bits.
pub(crate) const TYPE_BYTES: u64 = (1 << 61) - 1;
/// Of one `#pragma clu`, and of each list in it once macros are expanded.
pub(crate) const PRAGMA_TOKENS: usize = 2048;
/// Of brackets and `?` there.
pub(crate) const PRAGMA_NESTING: usize = 64;
/// Of one variant or setting.
pub(crate) const LISTED_VALUES: usize = 256;
pub(crate) const CHOICES: usize = 256;
/// Of the combinations of all variants' values.
pub(crate) const VARIANTS: usize = 64;
/// Of operators and operands in what follows from settings and flags.
pub(crate) const CONDITION_PARTS: usize = 4096;
/// Of all passes over a file with choices together.
pub(crate) const PASS_BYTES: usize = 256 * MIB;
/// Of following all branches and definitions, beyond which a file is not split.
pub(crate) const SPLIT_STEPS: usize = 20_000_000;
/// Of macro calls there.
pub(crate) const SPLIT_NESTING: usize = 128;
pub(crate) const ERRORS: usize = 30;
pub(crate) const WARNINGS: usize = 30;

pub(crate) fn nesting_message(what: &str) -> String {
    format!("{what} are nested deeper than the limit of {NESTING}")
}

pub(crate) fn names_message() -> String {
    let limit = DECLARED_NAMES / 1_000_000;
    format!("the source declares more than the limit of {limit} million names")
}

pub(crate) fn bundle_message() -> String {
    format!(
        "the source with its includes is larger than the limit of {} MiB",
        BUNDLE_BYTES / MIB
    )
}
