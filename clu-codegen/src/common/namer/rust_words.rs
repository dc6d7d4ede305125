//! The words of Rust, in every edition.

/// Words that cannot be identifiers, not even raw ones.
pub(super) fn is_unusable(name: &str) -> bool {
    matches!(name, "_" | "Self" | "crate" | "self" | "super")
}

/// Keywords that `r#` makes identifiers.
#[rustfmt::skip]
pub(super) fn needs_raw(name: &str) -> bool {
    matches!(
        name,
        "abstract" | "as" | "async" | "await" | "become" | "box" | "break" | "const" | "continue"
            | "do" | "dyn" | "else" | "enum" | "extern" | "false" | "final" | "fn" | "for" | "gen"
            | "if" | "impl" | "in" | "let" | "loop" | "macro" | "match" | "mod" | "move" | "mut"
            | "override" | "priv" | "pub" | "ref" | "return" | "static" | "struct" | "trait"
            | "true" | "try" | "type" | "typeof" | "unsafe" | "unsized" | "use" | "virtual"
            | "where" | "while" | "yield"
    )
}
