//! From the bytes of one file to its directives and tokens.

pub(crate) mod decode;
#[rustfmt::skip]
mod lexeme;
pub(crate) mod lexer;
pub(crate) mod outline;
pub(crate) mod raw_string;
pub(crate) mod splice;
pub(crate) mod stray;
pub(crate) mod symbol;
pub(crate) mod token;

/// Text as a string: UTF-8 if it is that, else Latin-1.
pub(crate) fn readable(bytes: &[u8]) -> String {
    match std::str::from_utf8(bytes) {
        Ok(text) => text.to_owned(),
        Err(_) => bytes.iter().copied().map(char::from).collect(),
    }
}

/// `text` as a C string literal that no trigraph or line end can disturb.
pub(crate) fn quoted(text: &str) -> String {
    let mut literal = String::from('"');
    for character in text.chars() {
        match character {
            '"' | '\\' => literal.extend(['\\', character]),
            '?' if literal.ends_with('?') => literal += "\\077",
            _ if character.is_ascii_control() => literal += &format!("\\{:03o}", character as u8),
            _ => literal.push(character),
        }
    }
    literal + "\""
}
