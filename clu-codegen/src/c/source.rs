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
    let (mut count, mut filled) = (1, 0);
    for (index, line) in source.split_inclusive(|&byte| byte == b'\n').enumerate() {
        for part in line.chunks(PIECE) {
            if filled + part.len() > PIECE {
                out.push_str("    ), (\n");
                (count, filled) = (count + 1, 0);
            }
            filled += part.len();
            out.push_str(INDENT);
            if line_numbers {
                _ = write!(out, "/* {:4} */ ", index + 1);
            }
            out.push('"');
            escape(out, part);
            out.push_str("\"\n");
        }
    }
    out.push_str("    )");
    count
}
