//! Undoes what editors and systems add to a file when they save it.

use memchr::memchr;

const CTRL_Z: u8 = 0x1a;

/// The file's text without a byte-order mark or closing Ctrl-Z, with every line ending in LF.
/// UTF-16 becomes UTF-8; all other bytes are kept. The error completes "the file …".
pub(crate) fn decode(mut bytes: Vec<u8>) -> Result<Vec<u8>, &'static str> {
    match bytes[..] {
        [0xef, 0xbb, 0xbf, ..] => drop(bytes.drain(..3)),
        [0xff, 0xfe, ..] => bytes = from_utf16(&bytes[2..], u16::from_le_bytes)?,
        [0xfe, 0xff, ..] => bytes = from_utf16(&bytes[2..], u16::from_be_bytes)?,
        _ => {}
    }
    let is_content = |byte: &u8| *byte != CTRL_Z && !byte.is_ascii_whitespace();
    let tail = bytes
        .iter()
        .rposition(is_content)
        .map_or(0, |last| last + 1);
    if let Some(mark) = memchr(CTRL_Z, &bytes[tail..]) {
        bytes.truncate(tail + mark);
    }
    let mut text = with_line_feeds(bytes);
    if text.last() != Some(&b'\n') {
        text.push(b'\n');
    }
    Ok(text)
}

fn from_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<Vec<u8>, &'static str> {
    let (pairs, odd_byte) = bytes.as_chunks();
    let units: Vec<u16> = pairs.iter().copied().map(unit).collect();
    match String::from_utf16(&units) {
        Ok(text) if odd_byte.is_empty() => Ok(text.into_bytes()),
        _ => Err("starts like UTF-16 but is damaged; save it again as UTF-8"),
    }
}

fn with_line_feeds(bytes: Vec<u8>) -> Vec<u8> {
    if memchr(b'\r', &bytes).is_none() {
        return bytes;
    }
    let mut text = Vec::with_capacity(bytes.len() + 1);
    let mut rest = &bytes[..];
    while let Some(at) = memchr(b'\r', rest) {
        text.extend_from_slice(&rest[..at]);
        rest = &rest[at + 1..];
        if rest.first() != Some(&b'\n') {
            text.push(b'\n');
        }
    }
    text.extend_from_slice(rest);
    text
}
