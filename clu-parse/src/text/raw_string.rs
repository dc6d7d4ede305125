//! Unwraps a file that a C++ host pastes into a string: `R"( ... )"`, in one piece or several.

use memchr::{memchr_iter, memmem, memrchr};

use super::lexer::{is_blank, skip_space};

/// The text of the strings, each line under its number, if the file starts with a raw string. Any
/// other file is returned as it is. The error completes "the file …".
pub(crate) fn unwrap(file: Vec<u8>) -> Result<Vec<u8>, String> {
    let mut at = skip_space(&file, 0, file.len());
    if delimiter(&file[at..]).is_none() {
        return Ok(file);
    }
    let line = |at: usize| memchr_iter(b'\n', &file[..at]).count() + 1;
    let (mut text, mut copied) = (Vec::with_capacity(file.len()), 0);
    while let Some((delimiter, opening)) = delimiter(&file[at..]) {
        let (start, closing) = (at + opening, [b")", delimiter, b"\""].concat());
        let length = memmem::find(&file[start..], &closing).ok_or_else(|| {
            format!(
                "has a raw string that starts on line {} and is never closed",
                line(at)
            )
        })?;
        keep_lines(&file[copied..start], &mut text);
        text.extend_from_slice(&file[start..start + length]);
        copied = start + length;
        at = skip_space(&file, copied + closing.len(), file.len());
    }
    // The host's declaration may end in this file.
    if file.get(at) == Some(&b';') {
        at = skip_space(&file, at + 1, file.len());
    }
    if at < file.len() {
        return Err(format!(
            "is a C++ raw string, but has other code on line {}",
            line(at)
        ));
    }
    if text.last() != Some(&b'\n') {
        text.push(b'\n');
    }
    Ok(text)
}

/// What stands between `R"` and `(`, and the length of that whole opening.
fn delimiter(text: &[u8]) -> Option<(&[u8], usize)> {
    let rest = text
        .strip_prefix(b"u8")
        .unwrap_or(text)
        .strip_prefix(b"R\"")?;
    let ends = |byte: &u8| !byte.is_ascii_graphic() || b"()\\".contains(byte);
    let length = rest.iter().take(17).position(ends)?;
    (rest[length] == b'(').then_some((&rest[..length], text.len() - rest.len() + length + 1))
}

/// Stands in for `gap`, which lies between two pieces, without changing what they mean together.
fn keep_lines(gap: &[u8], text: &mut Vec<u8>) {
    let filled = |text: &[u8]| text.iter().rposition(|byte| !is_blank(*byte));
    // No gap needs a look further back than a line's indentation.
    let tail = &text[text.len().saturating_sub(200)..];
    let is_between_lines = match filled(tail) {
        None => tail.len() == text.len(),
        Some(last) => {
            let before = filled(&tail[..last]).map(|before| tail[before]);
            tail[last] == b'\n' && before != Some(b'\\')
        }
    };
    let line_end: &[u8] = if is_between_lines { b"\n" } else { b"\\\n" };
    text.extend(line_end.repeat(memchr_iter(b'\n', gap).count()));
    if is_between_lines {
        let columns = gap.len() - memrchr(b'\n', gap).map_or(0, |last| last + 1);
        text.resize(text.len() + columns, b' ');
    }
}
