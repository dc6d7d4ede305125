//! Says what a character that starts no token is, and what was probably meant.

/// The message and the help for a stray token.
pub(crate) fn explain(spelling: &[u8]) -> (String, Option<&'static str>) {
    let literal = spelling.strip_prefix(b"L").unwrap_or(spelling);
    if let Some(quote @ (b'"' | b'\'')) = literal.first() {
        return (
            format!("this {} is not closed on its line", char::from(*quote)),
            None,
        );
    }
    let character = match (std::str::from_utf8(spelling), spelling) {
        (Ok(text), _) => text.chars().next().unwrap_or_default(),
        // The usual suspects as Windows-1252 has them.
        (_, [0xa0]) => '\u{a0}',
        (_, [0x91 | 0x92]) => '\u{2019}',
        (_, [0x93 | 0x94]) => '\u{201d}',
        (_, [0x96 | 0x97]) => '\u{2013}',
        _ => {
            let message = format!("byte 0x{:02X} in code is not UTF-8", spelling[0]);
            return (
                message,
                Some("such bytes may stand only in comments and literals"),
            );
        }
    };
    let (name, help) = match character {
        '\u{a0}' | '\u{202f}' | '\u{2007}' => ("a non-breaking space", "use a plain space"),
        '\u{2000}'..='\u{200a}' | '\u{3000}' => ("a typographic space", "use a plain space"),
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{ad}' => ("an invisible character", "remove it"),
        '\u{2018}'..='\u{201b}' => ("a typographic quote", "use a plain '"),
        '\u{201c}'..='\u{201f}' => ("a typographic quote", "use a plain \""),
        '\u{2010}'..='\u{2015}' | '\u{2212}' => ("a typographic dash", "use a plain -"),
        '\u{feff}' => (
            "a byte-order mark",
            "remove it: it may stand only at a file's start",
        ),
        '\u{1a}' => ("a Ctrl-Z", "remove it: it may stand only at a file's end"),
        _ if character.is_control() => ("a control character", "remove it"),
        _ => {
            return (
                format!("stray `{character}` (U+{:04X}) in code", character as u32),
                None,
            );
        }
    };
    (
        format!("{name} (U+{:04X}) in code", character as u32),
        Some(help),
    )
}
