//! Users' comments, made fit to show in generated code.

/// The lines of a comment, without the characters that compilers warn about or take for a line end.
///
/// What ends a comment or is markup in the target language is left to its emitter.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = String> {
    text.trim_matches(['\n', '\r']).lines().map(printable)
}

/// One line of text, with spaces for control characters and nothing invisible.
pub(crate) fn printable(text: &str) -> String {
    let mut line = String::with_capacity(text.len());
    for character in text.trim_end().chars() {
        match character {
            ' '..='~' => line.push(character),
            '\t' => line.push_str("    "),
            '\u{ad}'
            | '\u{200b}'..='\u{200f}'
            | '\u{202a}'..='\u{202e}'
            | '\u{2060}'..='\u{2069}'
            | '\u{feff}' => {}
            _ if character.is_control() || character.is_whitespace() => line.push(' '),
            _ => line.push(character),
        }
    }
    line.truncate(line.trim_end().len());
    line
}

#[cfg(test)]
mod tests {
    #[test]
    fn nothing_invisible_is_left() {
        let lines: Vec<_> = super::lines("\na\rb\u{202e}\tc \r\n\né\0\n").collect();
        assert_eq!(lines, ["a b    c", "", "é"]);
    }
}
