//! Users' text as C comments and string literals.

use crate::common::comment;

/// `writeln!` to a `String`, which cannot fail.
macro_rules! put {
    ($out:expr, $($format:tt)*) => {{
        use std::fmt::Write;
        _ = writeln!($out, $($format)*);
    }};
}
pub(super) use put;

/// Where lists are wrapped.
const WIDTH: usize = 100;

/// One line of text that neither ends a comment nor draws a warning inside one.
pub(super) fn comment_text(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for character in comment::printable(text).chars() {
        let joins = match character {
            '/' => safe.ends_with('*') || safe.ends_with("??"),
            '*' => safe.ends_with('/'),
            _ => false,
        };
        if joins {
            safe.push(' ');
        }
        safe.push(character);
    }
    safe
}

/// A documentation comment, or nothing for an empty text.
pub(super) fn doc(out: &mut String, indent: &str, text: &str) {
    let lines: Vec<String> = comment::lines(text).map(|l| comment_text(&l)).collect();
    match &lines[..] {
        [] => {}
        [line] => put!(out, "{indent}/** {line} */"),
        _ => {
            put!(out, "{indent}/**");
            for line in &lines {
                let gap = if line.is_empty() { "" } else { " " };
                put!(out, "{indent} *{gap}{line}");
            }
            put!(out, "{indent} */");
        }
    }
}

/// Appends the inside of a string literal that holds exactly `bytes`, in any compiler mode and
/// source character set.
pub(super) fn escape(out: &mut Vec<u8>, bytes: &[u8]) {
    let is_plain = |byte: &u8| {
        (byte.wrapping_sub(b' ') < 95) & (*byte != b'"') & (*byte != b'\\') & (*byte != b'?')
    };
    let mut rest = bytes;
    loop {
        // Without branches, the compiler tests a block at once.
        let is_all_plain =
            |block: &&[u8; 16]| block.iter().fold(true, |all, it| all & is_plain(it));
        let mut plain = 16 * rest.as_chunks().0.iter().take_while(is_all_plain).count();
        plain += rest[plain..].iter().take_while(|it| is_plain(it)).count();
        out.extend_from_slice(&rest[..plain]);
        let Some((&byte, after)) = rest[plain..].split_first() else {
            return;
        };
        rest = after;
        match byte {
            b'"' | b'\\' => out.extend_from_slice(&[b'\\', byte]),
            b'\n' => out.extend_from_slice(b"\\n"),
            b'\t' => out.extend_from_slice(b"\\t"),
            // Two in a row may start a trigraph.
            b'?' if out.ends_with(b"?") => out.extend_from_slice(b"\\?"),
            b'?' => out.push(byte),
            // Unlike a hexadecimal escape, three octal digits never take in the next character.
            _ => {
                out.push(b'\\');
                out.extend([6, 3, 0].map(|shift| b'0' + (byte >> shift & 7)));
            }
        }
    }
}

pub(super) fn quoted(text: &str) -> String {
    let mut inside = Vec::new();
    escape(&mut inside, text.as_bytes());
    format!("\"{}\"", String::from_utf8_lossy(&inside))
}

/// `head`, the items with commas, and `tail`: on one line if they fit, else an item to a line.
pub(super) fn list(out: &mut String, indent: &str, head: &str, items: &[String], tail: &str) {
    let line = format!("{indent}{head}{}{tail}", items.join(", "));
    if line.len() <= WIDTH || items.is_empty() {
        put!(out, "{line}");
    } else {
        let items = items.join(&format!(",\n{indent}    "));
        put!(out, "{indent}{head}\n{indent}    {items}{tail}");
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn comments_cannot_be_left() {
        assert_eq!(super::comment_text("/*/ a **/ ??/"), "/ * / a ** / ?? /");
    }

    #[test]
    fn literals_are_ascii_without_trigraphs() {
        assert_eq!(super::quoted("???/\"é1\\"), r#""?\?\?/\"\303\2511\\""#);
    }
}
