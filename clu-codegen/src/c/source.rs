//! The bundled source as an array of string literals.

use std::fmt::Write;

use super::text::escape;

/// C99 promises strings of 4095 bytes. At four characters to an escape, this also stays below the
/// 16380 that MSVC takes in one literal.
const PIECE: usize = 4000;

/// Writes the array's elements, a literal for each line, and gives their number.
pub(super) fn pieces(out: &mut String, source: &[u8], line_numbers: bool) -> usize {
    const INDENT: &str = "        ";
    // In parentheses, clang does not suspect a missing comma between the literals.
    out.push_str("(\n");
    if source.is_empty() {
        _ = writeln!(out, "{INDENT}\"\"");
    }
    out.reserve(source.len() + source.len() / 2);
    // A piece at a time, since checking each line for UTF-8 would cost more than writing it.
    let mut piece = Vec::new();
    let flush = |out: &mut String, piece: &mut Vec<u8>| {
        out.push_str(str::from_utf8(piece).unwrap_or_default());
        piece.clear();
    };
    let (mut count, mut filled, mut start) = (1, 0, 0);
    let line_ends = memchr::memchr_iter(b'\n', source).map(|feed| feed + 1);
    for (index, end) in line_ends.chain([source.len()]).enumerate() {
        for part in source[start..end].chunks(PIECE) {
            if filled + part.len() > PIECE {
                flush(out, &mut piece);
                out.push_str("    ), (\n");
                (count, filled) = (count + 1, 0);
            }
            filled += part.len();
            piece.extend_from_slice(INDENT.as_bytes());
            if line_numbers {
                piece.extend_from_slice(format!("/* {:4} */ ", index + 1).as_bytes());
            }
            piece.push(b'"');
            escape(&mut piece, part);
            piece.extend_from_slice(b"\"\n");
        }
        start = end;
    }
    flush(out, &mut piece);
    out.push_str("    )");
    count
}
